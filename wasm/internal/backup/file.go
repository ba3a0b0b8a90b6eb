// Package backup writes records as a file or a link, and reads them back. docs/save-format.md gives the format.
package backup

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/picturefile"
	"github.com/tableside/tableside/wasm/internal/save"
	"github.com/tableside/tableside/wasm/internal/strictjson"
)

// FileLimit is the size of the largest backup that is read, in bytes. A browser stores about 5 million characters, of up to 3 bytes each,
// and pictures grow by a third as text.
const FileLimit = 20<<20 + picturefile.TotalLimit*4/3

const backupFormat = "tableside-backup"

type backup struct {
	Format     string            `json:"format"`
	Version    int               `json:"version"`
	HandOver   bool              `json:"handOver,omitempty"`
	Records    []json.RawMessage `json:"records"`
	Unreadable []save.Unreadable `json:"unreadable,omitempty"`
	Pictures   map[string][]byte `json:"pictures,omitempty"`
}

func (c Contents) backup() backup {
	file := backup{Format: backupFormat, Version: save.Version, HandOver: c.HandOver, Records: []json.RawMessage{}, Pictures: c.Pictures}
	for _, record := range c.Records {
		file.Records = append(file.Records, json.RawMessage(record.Shared()))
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

// Everything is a file of every record, with these pictures: saved or not, in the bin or not, readable or not.
func Everything(store *save.Store, pictures map[string][]byte) string {
	file := Contents{Records: append(store.Records(), store.Vanished()...), Pictures: pictures}.backup()
	file.Unreadable = store.Unreadables()
	return file.text()
}

// File is a backup of these records alone.
func (c Contents) File() string { return c.backup().text() }

// Contents is what a backup holds.
type Contents struct {
	Records []*save.Record
	// Pictures holds JPEGs by their hashes. A link has none.
	Pictures map[string][]byte
	// HandOver marks a party or a pack, which is meant for whichever campaign the receiver plays it in.
	HandOver bool
	// Unreadable counts the texts that neither the exporting app nor this one can read.
	Unreadable int
}

// Read checks a whole file. It changes nothing.
func Read(store *save.Store, raw []byte) (Contents, error) {
	file, err := parse(raw)
	if err != nil {
		return Contents{}, err
	}
	contents := Contents{HandOver: file.HandOver, Pictures: file.Pictures}
	seen := map[save.Key]*save.Record{}
	add := func(record *save.Record) {
		if seen[record.Key()] == nil && !record.IsDeviceOnly() {
			seen[record.Key()] = record
			contents.Records = append(contents.Records, record)
		}
	}
	for i, text := range file.Records {
		// Reading scans a record several times, and is far quicker if its data is spelled as this version writes it.
		var compact bytes.Buffer
		_ = json.Compact(&compact, text) // It has been decoded.
		record, err := store.ReadShared(compact.Bytes())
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
		if record, err := store.ReadShared([]byte(kept.Text)); err == nil {
			add(record)
		} else {
			contents.Unreadable++
		}
	}
	if contents.HandOver {
		contents.Records = store.HandedOver(contents.Records)
	}
	return contents, nil
}

func parse(raw []byte) (*backup, error) {
	if len(raw) > FileLimit {
		return nil, words.Error("it is larger than {fileLimit} MB", "fileLimit", FileLimit>>20)
	}
	text, valid, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), raw)
	switch text = bytes.TrimRight(text, " \t\r\n"); {
	case err != nil && valid > 0 && !utf8.FullRune(raw[valid:]):
		return nil, strictjson.ErrCut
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
		return nil, strictjson.Explain(err, text)
	case file.Format != backupFormat:
		return nil, words.Error("it is not a Tableside backup")
	case file.Version > save.Version:
		return nil, save.ErrNewer
	case err != nil:
		return nil, strictjson.Explain(err, text)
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

func checkPictures(pictures map[string][]byte) error {
	for hash, jpeg := range pictures {
		if picture, err := picturefile.New(jpeg); err != nil || picture.Hash != hash {
			return words.Error("a picture in it is damaged")
		}
	}
	return nil
}
