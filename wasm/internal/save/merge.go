package save

import (
	"bytes"
	"errors"
)

// A Plan sorts incoming records by what merging them would do.
type Plan struct {
	// New records are not here, or only in the bin. Same ones are here already.
	New, Same []*Record
	// Held records would replace one from a newer version, which must stay untouched.
	Held      []*Record
	Conflicts []Conflict
}

// A Conflict is two different versions of one record.
type Conflict struct {
	Mine, Theirs *Record
}

// Plan compares incoming records with those here, by id.
func (s *Store) Plan(incoming []*Record) Plan {
	var plan Plan
	for _, theirs := range incoming {
		_ = s.refresh(theirs.Key())
		mine := s.records[theirs.Key()]
		same := mine != nil && bytes.Equal(mine.Data, theirs.Data)
		switch {
		case errors.Is(s.faults[theirs.Key()], ErrNewer):
			plan.Held = append(plan.Held, theirs)
		case mine == nil, same && mine.Binned != 0 && theirs.Binned == 0:
			plan.New = append(plan.New, theirs)
		case same, theirs.Binned != 0, s.keptBoth(theirs):
			plan.Same = append(plan.Same, theirs)
		default:
			plan.Conflicts = append(plan.Conflicts, Conflict{mine, theirs})
		}
	}
	return plan
}

func (s *Store) keptBoth(theirs *Record) bool {
	twin := theirs.duplicate(importedNote)
	return twin != nil && s.Record(twin.Key()) != nil
}

const importedNote = "imported"

// Take adds an incoming record, in place of any with its id.
func (c *Change) Take(theirs *Record) { c.drafts[theirs.Key()] = theirs.clone() }

// CanKeepBoth is false for a record that there is only ever one of.
func (c Conflict) CanKeepBoth() bool { return c.Theirs.ID != only }

// KeepBoth adds the incoming version beside the one that is here, and returns it.
func (c *Change) KeepBoth(conflict Conflict) *Record {
	twin := conflict.Theirs.duplicate(importedNote)
	c.Take(twin)
	return twin
}
