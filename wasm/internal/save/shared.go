package save

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/wasm/internal/picturefile"
)

// Shared is the record's text as it leaves the phone.
func (r *Record) Shared() string {
	// A live table asks for every seated character's after each change to any.
	if r.shared == "" {
		shared := r.envelope
		shared.Writer, shared.Edits, shared.SetAside = "", "", nil
		r.shared = shared.text()
	}
	return r.shared
}

// ReadShared checks a record from another phone.
func (s *Store) ReadShared(text []byte) (*Record, error) {
	record, err := s.read(text)
	if err == nil {
		record.Writer, record.Edits, record.SetAside = "", "", nil
	}
	return record, err
}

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

// PicturesOf lists the pictures that records show, each once.
func PicturesOf(records []*Record) (pictures []picturefile.Picture) {
	for _, record := range records {
		if picture := record.kind.pictureOf(record.value); picture.Hash != "" && !slices.Contains(pictures, picture) {
			pictures = append(pictures, picture)
		}
	}
	return pictures
}
