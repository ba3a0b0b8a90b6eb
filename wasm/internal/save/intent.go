package save

import (
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/merge"
)

// Reset says that the change sets these amounts of a record to a value whatever they were, as a rest does.
// Two phones that both do so have done it once. A path that ends in "*" stands for all that start so.
func (c *Change) Reset(key Key, paths ...string) {
	if intent := c.intents[key]; len(paths) > 0 && c.draft(key) != nil {
		intent.Resets = append(intent.Resets, paths...)
		c.intents[key] = intent
	}
}

// Once says that the change to a record happens only once, and names the occasion: that death, that mission, that drop.
// It reports false if the record has had that change already, which the caller must then not make again.
func (c *Change) Once(key Key, occasion string) (first bool) {
	record := c.current(key)
	if record == nil || record.History.Had(occasion) {
		return false
	}
	intent := c.intents[key]
	intent.Occasion = occasion
	c.intents[key] = intent
	return c.draft(key) != nil
}

// Had reports whether the record has had a change on this occasion.
func (r *Record) Had(occasion string) bool { return r.History.Had(occasion) }

// GiveBackRepeats follows an import. Where two of these records have had an occasion that starts with merge.Sole,
// the same one keeps it on every phone, and the other gives it back. It returns those others.
func (c *Change) GiveBackRepeats(records []*Record) (losers []*Record) {
	if len(c.whole) == 0 {
		return nil
	}
	taken := map[string]bool{}
	for _, record := range slices.SortedStableFunc(slices.Values(records), byAge) {
		if record.soleOccasions == nil {
			record.soleOccasions = append([]string{}, record.History.SoleOccasions()...)
		}
		for _, id := range record.soleOccasions {
			if taken[id] {
				c.revise(record.Key(), func(writer string, version *merge.Version) { version.GiveBack(writer, id) })
				losers = append(losers, record)
			}
			taken[id] = true
		}
	}
	return losers
}

// A revision makes a record's next version.
type revision func(*Record) (*Record, error)

// A lineage is how a draft came about, where that was not just by editing the stored record.
// It is kept as steps, so that they can be taken again under a new writer's name.
type lineage struct {
	start, latest *Record
	steps         []revision
}

func (l *lineage) take(step revision) (err error) {
	l.steps = append(l.steps, step)
	l.latest, err = step(l.latest)
	return err
}

func (l *lineage) retake() error {
	steps := l.steps
	l.steps, l.latest = nil, l.start
	for _, step := range steps {
		if err := l.take(step); err != nil {
			return err
		}
	}
	return nil
}

// Merge takes in a merge.
func (c *Change) Merge(m Merge) {
	key := m.Mine.Key()
	c.lineages[key] = &lineage{m.Mine, m.Result, []revision{func(mine *Record) (*Record, error) { return c.store.merged(mine, m.Theirs), nil }}}
	draft := m.Result.clone()
	draft.Binned, draft.Changed = 0, c.store.stamp()
	c.drafts[key], c.whole[key] = draft, true
	c.restoreCampaign(draft)
}

// revise drafts a record whose history is changed directly.
func (c *Change) revise(key Key, change func(writer string, version *merge.Version)) {
	draft := c.draft(key)
	if draft == nil {
		c.fault = words.Error("that is no longer here")
		return
	}
	if c.lineages[key] == nil {
		c.lineages[key] = &lineage{start: c.store.records[key], latest: c.store.records[key]}
	}
	l, intent := c.lineages[key], c.intents[key]
	delete(c.intents, key)
	err := l.take(func(old *Record) (*Record, error) {
		edited, err := c.store.edit(draft, old, intent)
		if err != nil {
			return nil, err
		}
		return c.store.rewritten(edited, func(writer string, version *merge.Version) *merge.Version {
			change(writer, version)
			return version
		}), nil
	})
	if err != nil {
		c.fault = err
		return
	}
	c.drafts[key] = l.latest.clone()
}

// edit checks a draft, and makes it the version that follows an old one, if there is one.
func (s *Store) edit(draft, old *Record, intent merge.Intent) (*Record, error) {
	record, err := newRecord(draft.kind, draft.envelope, draft.value)
	if err != nil || old == nil {
		return record, err
	}
	if err := checkGrowth(record, old); err != nil {
		return nil, err
	}
	return s.following(record, old, intent), nil
}
