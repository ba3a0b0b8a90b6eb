package save

import (
	"bytes"
	"cmp"
	"errors"

	"github.com/tableside/tableside/wasm/internal/merge"
)

// version opens a record's history. That was checked as the record was read.
func (r *Record) version() *merge.Version {
	version, _ := merge.Open(r.kind.fields(), r.Data, r.History)
	return version
}

// Seen is the latest change that the record holds of each writer.
func (r *Record) Seen() map[string]int { return cmp.Or(r.History, &merge.History{}).Seen }

// Origin is the same for all copies of a record that can be merged.
func (r *Record) Origin() string {
	if r.History != nil {
		return r.History.Origin
	}
	return merge.OriginOf(r.Data)
}

// writer names this copy of the record. A copy that is imported gets a new name, so none is ever used in two places.
func (r *Record) writer() string { return cmp.Or(r.Writer, NewRowID()) }

// settled makes the record that a version comes to, held to the game's rules.
func settled(like *Record, version *merge.Version) (*Record, error) {
	record, err := mended(like, version.Data())
	if err == nil {
		record.History = version.History(record.Data)
	}
	return record, err
}

func mended(like *Record, data []byte) (*Record, error) {
	value, err := like.kind.decode(data)
	if err != nil {
		return nil, err
	}
	like.kind.mend(value)
	return newRecord(like.kind, like.envelope, value)
}

// following gives an edited record its history: that of the old one, and one change more.
func (s *Store) following(r, old *Record, deed string) (*Record, error) {
	r.History, r.Writer, r.Edits = old.History, old.Writer, old.Edits
	if r.kind.fields() == nil || bytes.Equal(r.Data, old.Data) {
		return r, nil
	}
	var version *merge.Version
	if s.editedKey == old.Key() {
		version, _ = s.edited.Reopen(old.Data, old.History) // It was checked as the record was read.
	} else {
		version = old.version()
	}
	s.edited, s.editedKey = version, old.Key()
	if r.Writer = old.writer(); version.Edit(r.Writer, r.Data, deed) {
		return settled(r, version)
	}
	r.History = version.History(r.Data)
	return r, nil
}

// A Merge is two versions of a record with a common history, of which theirs has something new.
type Merge struct {
	Mine, Theirs *Record
	// Result counts every change. Overlaps are the amounts that might be counted once instead.
	Result   *Record
	Overlaps []merge.Overlap
}

var errUnrelated = errors.New("the two versions have no history in common")

// mergeOf returns nil and no error if theirs has nothing new.
func mergeOf(mine, theirs *Record) (*Merge, error) {
	if mine.kind.fields() == nil || mine.Origin() != theirs.Origin() {
		return nil, errUnrelated
	}
	if merge.Covers(mine.Seen(), theirs.Seen()) {
		// The same history with other data has been edited by hand.
		if merge.Covers(theirs.Seen(), mine.Seen()) && !bytes.Equal(mine.Data, theirs.Data) {
			return nil, errUnrelated
		}
		return nil, nil
	}
	m := &Merge{Mine: mine, Theirs: theirs, Overlaps: merge.Overlaps(mine.version(), theirs.version())}
	var err error
	m.Result, err = settled(mine, merge.Join(mine.version(), theirs.version()))
	return m, err
}

// Merge takes in a merge, counting once the overlaps that it is given.
func (c *Change) Merge(m Merge, once ...merge.Overlap) {
	c.revise(m.Result, func(version *merge.Version) {
		for _, overlap := range once {
			version.CountOnce(overlap)
		}
	})
	if draft := c.drafts[m.Result.Key()]; draft != nil {
		draft.Binned = 0
		c.whole[draft.Key()] = true
		c.restoreCampaign(draft)
	}
}

// CountOnce corrects a record for an overlap that has been merged already.
func (c *Change) CountOnce(key Key, overlap merge.Overlap) {
	c.revise(c.current(key), func(version *merge.Version) { version.CountOnce(overlap) })
}

// Questions lists what merging has left for the user to settle.
func (r *Record) Questions() []merge.Question {
	if len(r.Seen()) < 2 {
		return nil
	}
	return r.version().Questions()
}

// Answer settles one of a record's questions.
func (c *Change) Answer(key Key, question merge.Question, answer int) {
	if record := c.current(key); record != nil {
		record = record.clone()
		record.Writer = record.writer()
		c.revise(record, func(version *merge.Version) { version.Answer(record.Writer, question.Path, answer) })
	}
}

// revise drafts a record whose history is changed directly.
func (c *Change) revise(record *Record, change func(*merge.Version)) {
	if record == nil {
		c.fault = errors.New("that is no longer here")
		return
	}
	version := record.version()
	change(version)
	revised, err := settled(record, version)
	if err != nil {
		c.fault = err
		return
	}
	revised.Changed = c.store.stamp()
	c.drafts[record.Key()], c.bases[record.Key()] = revised.clone(), revised
}

// reverted is a record without the change from before to after, as a new change of its own.
func (s *Store) reverted(now, before, after *Record) (record *Record, err error) {
	if bytes.Equal(now.Data, after.Data) {
		// What was stored before needs no mending, which could cost it a value that today's rules have no room for.
		record, err = newRecord(now.kind, now.envelope, before.clone().value)
	} else {
		record, err = mended(now, merge.Revert(now.kind.fields(), now.Data, before.Data, after.Data))
	}
	if err != nil {
		return nil, err
	}
	if before.Binned != after.Binned {
		record.Binned = before.Binned
	}
	if before.Campaign != after.Campaign {
		record.Campaign = before.Campaign
	}
	return s.following(record, now, "Undo")
}
