package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tableside/tableside/internal/base/words"
)

// FileLimit is the size of the largest backup that is read, in bytes. A browser stores about 5 million characters, of up to 3 bytes each,
// and pictures grow by a third as text.
const FileLimit = 20<<20 + AllPicturesLimit*4/3

const backupFormat = "tableside-backup"

type backup struct {
	Format     string            `json:"format"`
	Version    int               `json:"version"`
	HandOver   bool              `json:"handOver,omitempty"`
	Records    []json.RawMessage `json:"records"`
	Unreadable []Unreadable      `json:"unreadable,omitempty"`
	Pictures   map[string][]byte `json:"pictures,omitempty"`
}

// Shared is the record as it leaves the phone.
func (r *Record) Shared() json.RawMessage {
	shared := r.envelope
	shared.Writer, shared.Edits, shared.SetAside = "", "", nil
	return json.RawMessage(shared.text())
}

// ReadShared checks a record from another phone.
func (s *Store) ReadShared(text []byte) (*Record, error) {
	record, err := s.read(text)
	if err == nil {
		record.Writer, record.Edits, record.SetAside = "", "", nil
	}
	return record, err
}

func (c Contents) backup() backup {
	file := backup{Format: backupFormat, Version: Version, HandOver: c.HandOver, Records: []json.RawMessage{}, Pictures: c.Pictures}
	for _, record := range c.Records {
		file.Records = append(file.Records, record.Shared())
	}
	return file
}

func (b backup) text() string {
	// Its records are valid JSON, so this cannot fail.
	text, _ := json.MarshalIndent(b, "", " ")
	// Indentation must not make a full storage too large to import.
	if len(text) >= FileLimit {
		text, _ = json.Marshal(b)
	}
	return string(text) + "\n"
}

// Backup is a file of every record: saved or not, in the bin or not, readable or not.
func (s *Store) Backup() string { return s.BackupWith(nil) }

// BackupWith is Backup with the records' pictures.
func (s *Store) BackupWith(pictures map[string][]byte) string {
	file := Contents{Records: append(s.Records(), s.Vanished()...), Pictures: pictures}.backup()
	file.Unreadable = s.Unreadables()
	return file.text()
}

// File is a backup of these records alone.
func (c Contents) File() string { return c.backup().text() }

// WithNeeds returns records, followed by those that must travel with them. A campaign brings all of itself.
func (s *Store) WithNeeds(keys ...Key) []*Record {
	var records []*Record
	seen := map[Key]bool{}
	for queue := slices.Clone(keys); len(queue) > 0; queue = queue[1:] {
		key := queue[0]
		if seen[key] {
			continue
		}
		seen[key] = true
		record := s.Record(key)
		if id, whole := strings.CutPrefix(string(key), Campaigns.Name+"/"); whole && s.Campaign(id) != nil {
			members := s.Members(id)
			for _, member := range members {
				queue = append(queue, member.Key())
			}
			if record == nil {
				// An implied campaign passes its check.
				record, _ = newRecord(Campaigns, envelope{ID: id, Created: members[0].Created, Changed: members[0].Created}, s.Campaign(id))
			}
		}
		if record != nil {
			records = append(records, record)
			queue = append(queue, record.kind.needsOf(record.value)...)
		}
	}
	return records
}

// Contents is what a backup holds.
type Contents struct {
	Records []*Record
	// Pictures holds JPEGs by their hashes. A link has none.
	Pictures map[string][]byte
	// HandOver marks a party or a pack, which is meant for whichever campaign the receiver plays it in.
	HandOver bool
	// Unreadable counts the texts that neither the exporting app nor this one can read.
	Unreadable int
}

// ReadBackup checks a whole file. It changes nothing.
func (s *Store) ReadBackup(raw []byte) (Contents, error) {
	file, err := parseBackup(raw)
	if err != nil {
		return Contents{}, err
	}
	contents := Contents{HandOver: file.HandOver, Pictures: file.Pictures}
	seen := map[Key]*Record{}
	add := func(record *Record) {
		if seen[record.Key()] == nil && !record.kind.describe().device {
			seen[record.Key()] = record
			contents.Records = append(contents.Records, record)
		}
	}
	for i, text := range file.Records {
		record, err := s.ReadShared(text)
		if err != nil {
			return Contents{}, words.Error("{pointTo} cannot be read: {cause}", "pointTo", pointTo(i, text), "cause", err)
		}
		if twin := seen[record.Key()]; twin != nil && !bytes.Equal(twin.Data, record.Data) {
			return Contents{}, words.Error("{pointTo} has the same id as an earlier record", "pointTo", pointTo(i, text))
		}
		add(record)
	}
	// What the exporting app could not read may have come from this version.
	for _, kept := range file.Unreadable {
		if record, err := s.ReadShared([]byte(kept.Text)); err == nil {
			add(record)
		} else {
			contents.Unreadable++
		}
	}
	if contents.HandOver {
		contents.Records = s.handedOver(contents.Records)
	}
	return contents, nil
}

func parseBackup(raw []byte) (*backup, error) {
	if len(raw) > FileLimit {
		return nil, words.Error("it is larger than {fileLimit} MB", "fileLimit", FileLimit>>20)
	}
	text, valid, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), raw)
	switch text = bytes.TrimRight(text, " \t\r\n"); {
	case err != nil && valid > 0 && !utf8.FullRune(raw[valid:]):
		return nil, errCut
	case err != nil:
		return nil, words.Error("it is not UTF-8 text, as a Tableside backup is")
	case len(text) == 0:
		return nil, words.Error("it is empty")
	case !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
		return nil, words.Error("it is not a Tableside backup")
	}

	var file backup
	err = json.Unmarshal(text, &file)
	var mistyped *json.UnmarshalTypeError
	switch {
	case err != nil && !errors.As(err, &mistyped):
		return nil, explainJSON(err, text)
	case file.Format != backupFormat:
		return nil, words.Error("it is not a Tableside backup")
	case file.Version > Version:
		return nil, ErrNewer
	case err != nil:
		return nil, explainJSON(err, text)
	case file.Version < 1 || file.Records == nil:
		return nil, words.Error("it has no version or no list of records")
	}
	return &file, checkPictures(file.Pictures)
}

// pointTo names a faulty record as well as its text allows.
func pointTo(index int, text []byte) string {
	var record struct{ Data struct{ Name string } }
	_ = json.Unmarshal(text, &record) // Whatever it can fill in will do.
	return words.T("record {index} ({name})", "index", index+1, "name", words.Clip(cmp.Or(record.Data.Name, words.T("no name")), 80))
}
