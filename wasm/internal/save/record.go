package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/saveformat"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/deepcopy"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/strictjson"
)

// A Key is "KIND/ID": where a record is stored, and what imports merge by.
type Key string

// Kind is the name of the record's kind.
func (k Key) Kind() string {
	kind, _, _ := strings.Cut(string(k), "/")
	return kind
}

// ID is the record's id within its kind.
func (k Key) ID() string {
	_, id, _ := strings.Cut(string(k), "/")
	return id
}

// IDs lists the ids in some keys.
func IDs(keys []Key) (ids []string) {
	for _, key := range keys {
		ids = append(ids, key.ID())
	}
	return ids
}

// ErrNewer marks a record or file that only a later Tableside can read.
var ErrNewer = words.Error("it comes from a newer version of Tableside; update the app to open it")

// Version is that of the format: of records, backups and links alike.
const Version = saveformat.Version

// latestTime is the start of the year 10000.
const latestTime = 253402300800000

// An envelope is a record as it is stored and exported. Times are Unix milliseconds.
type envelope struct {
	Version  int    `json:"version"`
	Kind     string `json:"kind"`
	ID       string `json:"id"`
	Campaign string `json:"campaign,omitempty"`
	Created  int64  `json:"created"`
	Changed  int64  `json:"changed"`
	Binned   int64  `json:"binned,omitempty"`
	// Writer names this copy in its History, and Edits tags its latest edits. Neither leaves the phone, and nor does SetAside.
	SetAside []setAside      `json:"setAside,omitempty"`
	Edits    string          `json:"edits,omitempty"`
	Writer   string          `json:"writer,omitempty"`
	History  *merge.History  `json:"history,omitempty"`
	Data     json.RawMessage `json:"data"`
}

func (e envelope) text() string {
	// The data is compact JSON already, and Marshal would scan all of it again.
	data := e.Data
	e.Data = nil
	header, _ := json.Marshal(e) // Strings and numbers always encode.
	return strings.TrimSuffix(string(header), "null}") + string(data) + "}"
}

// A Record is a checked value in its kind's current version. It is never changed.
type Record struct {
	envelope
	kind  AnyKind
	value any
	// These are empty until they are asked for.
	questions     []merge.Question
	soleOccasions []string
	shared        string
}

// Key is where the record is stored.
func (r *Record) Key() Key { return Key(r.Kind + "/" + r.ID) }

// Game is the id of the record's game, or empty.
func (r *Record) Game() string { return gameOf(r.Kind) }

// Noun is what people call a record of this kind.
func (r *Record) Noun() string { return r.kind.describe().noun.String() }

// Title is the record's name, or else its noun.
func (r *Record) Title() string {
	if name := r.kind.nameOf(r.value); name != nil {
		return *name
	}
	return r.Noun()
}

// Summary is a line that describes the record, or empty.
func (r *Record) Summary() string { return r.kind.summaryOf(r.value) }

// Is reports whether the record is of a kind.
func (r *Record) Is(kind AnyKind) bool { return r.Kind == kind.describe().name }

// IsDeviceOnly reports whether the record belongs to this phone alone.
func (r *Record) IsDeviceOnly() bool { return r.kind.describe().device }

// In returns the record as part of another campaign.
func (r *Record) In(campaign string) *Record {
	moved := &Record{envelope: r.envelope, kind: r.kind, value: r.value}
	if moved.Campaign = campaign; r.kind.describe().single {
		moved.ID = shelf{r.Kind, campaign}.onlyID()
	}
	return moved
}

// Size is about how many characters of storage the record takes.
func (r *Record) Size() int { return utf8.RuneCountInString(r.text()) }

// Value points to the record's data, which the caller must not change.
func (r *Record) Value() any { return r.value }

// Facts puts the record in words.
func (r *Record) Facts() []Fact {
	return append([]Fact{{Label: words.T("Name"), Text: r.Title()}}, r.kind.factsOf(r.value)...)
}

// Address is the screen that shows the record, or empty.
func (r *Record) Address() string {
	if screen := r.kind.describe().screen; screen != "" {
		return screen + r.ID
	}
	return ""
}

func newRecord(kind AnyKind, header envelope, value any) (*Record, error) {
	taken := map[string]bool{"": true}
	for _, id := range kind.rowsOf(value) {
		// A row that was copied from another gets an id of its own.
		if taken[*id] {
			*id = NewRowID()
		}
		taken[*id] = true
	}
	if err := checkValue(kind, value); err != nil {
		return nil, err
	}
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	header.Version, header.Kind, header.Data = Version, kind.describe().name, data
	return &Record{envelope: header, kind: kind, value: value}, nil
}

func checkValue(kind AnyKind, value any) error {
	taken := map[string]bool{}
	for _, id := range kind.rowsOf(value) {
		if taken[*id] || !validID(*id) {
			return words.Error("“{value}” is not an id that one row alone has", "value", words.Clip(*id, 60))
		}
		taken[*id] = true
	}
	if err := checkSizes(kind.sizesOf(value)); err != nil {
		return err
	}
	return kind.check(value)
}

// read checks a record's text, and migrates it in memory.
func (s *Store) read(text []byte) (*Record, error) {
	var header envelope
	err := json.Unmarshal(text, &header)
	kind, known := s.kinds[header.Kind]
	switch {
	case header.Version > Version:
		return nil, ErrNewer
	case err != nil:
		return nil, strictjson.Explain(err, text)
	case header.Version < 1 || header.Kind == "":
		return nil, words.Error("it has no version or no kind")
	case !known:
		return nil, words.Error("“{kind}” is an unknown game or kind of record, so perhaps {errNewer}", "kind", words.Clip(header.Kind, 60), "errNewer", ErrNewer)
	case !validID(header.ID), header.Writer != "" && !validID(header.Writer):
		return nil, words.Error("“{id}” is not an id", "id", words.Clip(header.ID, 60))
	case min(header.Created, header.Changed, header.Binned) < 0 || max(header.Created, header.Changed, header.Binned) > latestTime:
		return nil, words.Error("one of its dates is impossible")
	case header.Binned != 0 && !kind.describe().bin && !kind.describe().single:
		return nil, words.Error("a {noun} cannot be in the bin", "noun", kind.describe().noun)
	case header.Version > 1 && kind.describe().inCampaign != validID(header.Campaign):
		return nil, words.Error("its campaign is missing or out of place")
	case !bytes.HasPrefix(header.Data, []byte("{")):
		return nil, words.Error("its data is missing")
	}
	value, err := kind.decode(header.Data)
	if err != nil {
		return nil, err
	}
	record, err := adopt(kind, header, value)
	if err == nil && record.History != nil {
		if _, err = merge.Open(kind.fields(), record.Data, record.History); err != nil {
			return nil, err
		}
	}
	return record, err
}

// adopt makes a record of a value that has just been decoded.
func adopt(kind AnyKind, header envelope, value any) (*Record, error) {
	written, err := json.Marshal(value)
	if err = cmp.Or(err, strictjson.CheckNothingMissing(header.Data, written)); err != nil {
		return nil, err
	}
	if header.Version < Version {
		return upgraded(kind, header, value)
	}
	if slices.ContainsFunc(kind.rowsOf(value), func(id *string) bool { return *id == "" }) {
		nameRows(kind, header.ID, value)
		return newRecord(kind, header, value)
	}
	if err := checkValue(kind, value); err != nil {
		return nil, err
	}
	header.Data = written
	return &Record{envelope: header, kind: kind, value: value}, nil
}

// idLetters are those that an address carries unchanged.
const idLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

func validID(id string) bool {
	return id != "" && len(id) <= 64 && strings.Trim(id, idLetters) == ""
}

func (r *Record) clone() *Record {
	return &Record{envelope: r.envelope, kind: r.kind, value: deepcopy.Of(r.value)}
}

// twinID is the id of a copy. It follows from the original, so copying twice makes one copy.
func (r *Record) twinID() string { return digest(r.ID + string(r.Data)) }

// duplicate returns a copy with a note on its name. Of a kind that cannot have two, the copy is in the bin, or nil for the device's own.
func (r *Record) duplicate(note string) *Record {
	if r.kind.describe().device {
		return nil
	}
	twin := r.clone()
	twin.ID, twin.Writer, twin.Edits, twin.SetAside, twin.History = r.twinID(), "", "", nil, nil
	if r.kind.describe().single {
		twin.Binned = max(r.Changed, 1)
	}
	if name := twin.kind.nameOf(twin.value); name != nil {
		*name += " (" + note + ")"
	}
	if renamed, err := newRecord(twin.kind, twin.envelope, twin.value); err == nil {
		return renamed
	}
	// The name has no room for the note.
	return &Record{envelope: twin.envelope, kind: r.kind, value: r.value}
}
