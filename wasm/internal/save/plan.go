package save

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
)

// A Plan sorts incoming records by what merging them would do.
type Plan struct {
	// New records are not here, or only in the bin. Same ones are here already.
	New, Same []*Record
	// Held records would replace one from a newer version, which must stay untouched.
	Held      []*Record
	Merges    []Merge
	Conflicts []Conflict
}

// A Conflict is two different versions of one record that cannot be merged.
type Conflict struct {
	Mine, Theirs *Record
}

// Plan compares incoming records with those here, by id.
func (s *Store) Plan(incoming []*Record) Plan {
	var plan Plan
	copies := s.twinIDs(incoming)
	for _, theirs := range s.housed(incoming) {
		_ = s.refresh(theirs.Key())
		mine := s.records[theirs.Key()]
		same := mine != nil && bytes.Equal(mine.Data, theirs.Data)
		merged, unmerged := (*Merge)(nil), errUnrelated
		if mine != nil && theirs.Binned == 0 {
			merged, unmerged = s.mergeOf(mine, theirs)
		}
		switch covered := same || unmerged == nil; {
		case errors.Is(s.faults[theirs.Key()], ErrNewer):
			plan.Held = append(plan.Held, theirs)
		case mine == nil && copies[theirs.ID]:
			plan.Same = append(plan.Same, theirs)
		case mine == nil:
			plan.New = append(plan.New, theirs)
		case merged != nil && unmerged == nil:
			plan.Merges = append(plan.Merges, *merged)
		case covered && s.InBin(mine) && theirs.Binned == 0 && !binnedAmong(incoming, theirs):
			back := mine.clone()
			back.Binned = 0
			plan.New = append(plan.New, back)
		case covered, theirs.Binned != 0, s.Stored(Key(theirs.Kind+"/"+theirs.twinID())) != nil:
			plan.Same = append(plan.Same, theirs)
		default:
			plan.Conflicts = append(plan.Conflicts, Conflict{mine, theirs})
		}
	}
	return plan
}

// twinIDs holds the ids that another phone would have given to its copies of the records here.
func (s *Store) twinIDs(incoming []*Record) map[string]bool {
	ids := map[string]bool{}
	for _, theirs := range incoming {
		if mine := s.Record(theirs.Key()); mine != nil {
			ids[mine.twinID()] = true
		}
	}
	return ids
}

func binnedAmong(records []*Record, member *Record) bool {
	return slices.ContainsFunc(records, func(r *Record) bool { return r.Binned != 0 && r.Key() == Campaigns.Key(member.Campaign) })
}

// HandedOver suits a party or a pack to this phone. Its house rules are for the campaign that the phone's own characters
// are in, or else the current one. Of a party, a phone that has some of the characters takes only those.
func (s *Store) HandedOver(incoming []*Record) (kept []*Record) {
	home := map[string]string{}
	for _, theirs := range incoming {
		if mine := s.Record(theirs.Key()); mine != nil && mine.Campaign != "" && !mine.kind.describe().single {
			home[theirs.Campaign] = mine.Campaign
		}
	}
	for _, theirs := range incoming {
		switch {
		case theirs.kind.describe().single, theirs.kind.describe().material:
			theirs = theirs.In(cmp.Or(home[theirs.Campaign], s.shelfFor(theirs.kind).campaign, theirs.Campaign))
		case home[theirs.Campaign] != "" && s.Record(theirs.Key()) == nil:
			continue
		default:
			theirs = theirs.In(cmp.Or(s.shelfFor(theirs.kind).campaign, theirs.Campaign))
		}
		kept = append(kept, theirs)
	}
	return kept
}

// housed settles the campaign of each incoming record. One that is here stays where it is. A lone newcomer joins
// the current campaign, unless its own is here or comes with it.
func (s *Store) housed(incoming []*Record) []*Record {
	comes := map[string]int{}
	for _, record := range incoming {
		if record.Kind == Campaigns.Name {
			comes[record.ID] += 2
		} else if record.kind.describe().inCampaign {
			comes[record.Campaign]++
		}
	}
	housed := slices.Clone(incoming)
	for i, theirs := range incoming {
		home := theirs.Campaign
		if mine := s.Stored(theirs.Key()); mine != nil {
			home = mine.Campaign
		} else if comes[home] == 1 && s.Campaign(home) == nil && !theirs.kind.describe().single {
			home = cmp.Or(s.shelfFor(theirs.kind).campaign, home)
		}
		if home != theirs.Campaign && theirs.Binned == 0 {
			housed[i] = theirs.In(home)
		}
	}
	return housed
}

// Take adds an incoming record. A different one with its id goes to the bin.
func (c *Change) Take(theirs *Record) {
	mine := c.current(theirs.Key())
	if mine != nil && !bytes.Equal(mine.Data, theirs.Data) {
		c.binCopy(mine, words.T("replaced"))
	}
	c.drafts[theirs.Key()], c.lineages[theirs.Key()], c.whole[theirs.Key()] = theirs.clone(), &lineage{start: theirs, latest: theirs}, true
	// A campaign that arrives in the bin stays there.
	if _, arriving := c.drafts[Campaigns.Key(theirs.Campaign)]; !arriving {
		c.restoreCampaign(theirs)
	}
}

// Decline keeps the version that is here, and puts the incoming one in the bin.
func (c *Change) Decline(conflict Conflict) { c.binCopy(conflict.Theirs, words.T("not taken")) }

// CanKeepBoth is false for a record that there is only ever one of.
func (c Conflict) CanKeepBoth() bool {
	return !c.Theirs.kind.describe().single && c.Theirs.Kind != Campaigns.Name
}

// KeepBoth adds the incoming version beside the one that is here, and returns it.
func (c *Change) KeepBoth(conflict Conflict) *Record {
	twin := conflict.Theirs.duplicate(words.T("imported"))
	c.Take(twin)
	return twin
}
