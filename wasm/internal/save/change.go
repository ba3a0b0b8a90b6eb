package save

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/deepcopy"
	"github.com/tableside/tableside/wasm/internal/merge"
)

// A Change gathers edits to several records. Nothing happens until it is committed.
type Change struct {
	store *Store
	// drafts holds the edited records, whose data is out of date, and nil for a destroyed one.
	drafts map[Key]*Record
	reread map[Key]bool
	fault  error
	// whole marks the drafts that came from another phone.
	whole    map[Key]bool
	lineages map[Key]*lineage
	intents  map[Key]merge.Intent
	// implied holds, as they were, the records that existed without being stored.
	implied   map[Key]*Record
	mustFit   bool
	destroyed []Key
	// started is the campaign that the change has begun, and joined the one that it has added to.
	started, joined string
}

// Begin starts a Change.
func (s *Store) Begin() *Change {
	if s.readFailure != nil {
		s.reread(math.MaxInt)
	}
	s.settleJournal(journalPatience)
	return &Change{
		store: s, drafts: map[Key]*Record{}, reread: map[Key]bool{}, whole: map[Key]bool{},
		lineages: map[Key]*lineage{}, intents: map[Key]merge.Intent{}, implied: map[Key]*Record{},
	}
}

// Err reports an edit of a record that is gone.
func (c *Change) Err() error { return c.fault }

func (c *Change) change() *Change { return c }

// current rereads storage, once for each key, so that a stale tab builds on newer work instead of replacing it.
func (c *Change) current(key Key) *Record {
	if draft, drafted := c.drafts[key]; drafted {
		return draft
	}
	if !c.reread[key] {
		c.reread[key] = c.store.refresh(key) == nil
	}
	return c.store.records[key]
}

func (c *Change) value(key Key) any {
	if record := c.current(key); record != nil && !c.store.InBin(record) {
		return record.value
	}
	return nil
}

func (c *Change) list(kind AnyKind) []*Record {
	at := c.shelfFor(kind)
	list := slices.DeleteFunc(slices.Clone(c.store.shelved(at)), func(r *Record) bool {
		_, drafted := c.drafts[r.Key()]
		return drafted
	})
	for _, draft := range c.drafts {
		if draft != nil && (shelf{draft.Kind, draft.Campaign}) == at && draft.Binned == 0 {
			list = append(list, draft)
		}
	}
	slices.SortStableFunc(list, byAge)
	return list
}

// List returns a kind's records with the edits so far, oldest first. An edited one's Data is out of date.
func (c *Change) List(kind AnyKind) []*Record { return c.list(kind) }

// Touched lists the campaigns of a game whose records the change has edited, moved in or moved out. An empty id stands for the game's other records.
func (c *Change) Touched(game string) (campaigns []string) {
	for key, draft := range c.drafts {
		for _, record := range []*Record{draft, c.store.Stored(key)} {
			if record != nil && gameOf(record.Kind) == game && !slices.Contains(campaigns, record.Campaign) {
				campaigns = append(campaigns, record.Campaign)
			}
		}
	}
	slices.Sort(campaigns)
	return campaigns
}

// Imports reports whether the change takes in another phone's version of a record.
func (c *Change) Imports(key Key) bool { return c.whole[key] }

// Edits reports whether the change holds a draft of a record.
func (c *Change) Edits(key Key) bool {
	_, drafted := c.drafts[key]
	return drafted
}

func (c *Change) draft(key Key) *Record {
	record := c.current(key)
	if _, drafted := c.drafts[key]; drafted || record == nil {
		return record
	}
	c.drafts[key] = record.clone()
	c.drafts[key].Changed = c.store.stamp()
	return c.drafts[key]
}

func (c *Change) edit(key Key) any {
	if draft := c.draft(key); draft != nil && draft.Binned == 0 {
		return draft.value
	}
	return nil
}

// EditValue is a Kind's Edit for a record of any kind. It is nil if the record is gone.
func (c *Change) EditValue(key Key) any { return c.edit(key) }

func (c *Change) put(kind AnyKind, id string, value any) *Record {
	now := c.store.stamp()
	draft := &Record{envelope: envelope{Kind: kind.describe().name, ID: id, Campaign: c.campaignFor(kind), Created: now, Changed: now}, kind: kind, value: value}
	c.drafts[draft.Key()] = draft
	return draft
}

// imply treats a new draft as an edit of a record that was always there, so that Undo and merging go back to that, and not to nothing.
func (c *Change) imply(draft *Record) {
	if record, err := newRecord(draft.kind, draft.envelope, deepcopy.Of(draft.value)); err == nil {
		c.implied[draft.Key()] = record
	}
}

// Delete removes a record, to the bin if its kind has one.
func (c *Change) Delete(key Key) {
	switch draft := c.draft(key); {
	case draft == nil:
	case draft.kind.describe().bin:
		draft.Binned = draft.Changed
	default:
		c.drafts[key] = nil
	}
}

// Restore takes a record out of the bin. Where there is only ever one, it changes places with that.
func (c *Change) Restore(key Key) {
	draft := c.draft(key)
	if draft == nil {
		c.fault = words.Error("that is no longer in the bin")
		return
	}
	if draft.Binned = 0; draft.kind.describe().single {
		c.drafts[key] = nil
		draft.ID = shelf{draft.Kind, draft.Campaign}.onlyID()
		c.binCopy(c.current(draft.Key()), words.T("replaced"))
		c.drafts[draft.Key()] = draft
	}
	c.restoreCampaign(draft)
}

// binCopy keeps in the bin a version that another is preferred to.
func (c *Change) binCopy(replaced *Record, note string) {
	if replaced == nil {
		return
	}
	if d := replaced.kind.describe(); d.bin || d.single {
		twin := replaced.duplicate(note)
		twin.Binned = c.store.stamp()
		c.drafts[twin.Key()] = twin
	}
}

// Erase removes for good a record whose substance the same change keeps elsewhere.
func (c *Change) Erase(key Key) { c.drafts[key] = nil }

// Destroy removes for good a record in the bin, or damaged text.
func (c *Change) Destroy(key Key) {
	if c.value(key) != nil || errors.Is(c.store.faults[key], ErrNewer) {
		c.fault = words.Error("another tab has changed this, so nothing was destroyed")
	}
	c.drafts[key], c.destroyed = nil, append(c.destroyed, key)
	if id, whole := strings.CutPrefix(string(key), Campaigns.Name+"/"); whole {
		for _, member := range c.store.Members(id) {
			c.drafts[member.Key()], c.destroyed = nil, append(c.destroyed, member.Key())
		}
	}
}

// MustFit has Commit refuse the change if storage does. It suits an import, which exists elsewhere,
// and would otherwise hold up every later save.
func (c *Change) MustFit() { c.mustFit = true }

// Commit checks and saves the change as one step of undo, unless it changes nothing.
// A failure to save is no error here: the change holds in memory, and Failure says so.
func (c *Change) Commit(info UndoInfo) error {
	if c.fault != nil {
		return c.fault
	}
	s, again := c.store, false
	wasSaving := s.Failure() == nil
	moves, err := s.save(func() ([]move, error) {
		defer func() { again = true }()
		return c.moves(info.Label, again)
	})
	if err != nil {
		return err
	}
	if cause := s.failure; cause != nil && c.mustFit && wasSaving {
		s.takeBack(moves)
		s.flush()
		return words.Error("it cannot be stored, because {cause}. Nothing was changed", "cause", cause)
	}
	done := step{StepInfo: StepInfo{Label: info.Label, Screens: []string{info.Screen}}, run: info.Run}
	for _, m := range moves {
		if implied := c.implied[m.Key]; implied != nil && m.after != nil {
			if m.before, m.Before = implied, implied.text(); sameRecord(implied, m.after) {
				continue
			}
		}
		done.add(m)
	}
	if !info.Foreign {
		s.remember(done, info.Rolled)
	}
	return nil
}

// moves checks and encodes the drafts that differ from the store.
func (c *Change) moves(label string, again bool) (moves []move, err error) {
	s, changed := c.store, map[Key]*Record{}
	for key, draft := range c.drafts {
		if s.load(key); draft == nil {
			if s.texts[key] != "" {
				changed[key] = nil
			}
		} else if changed[key], err = c.finish(key, label, again); err != nil {
			return nil, err
		} else if old := s.records[key]; old != nil && sameRecord(old, changed[key]) {
			delete(changed, key)
		}
	}
	for _, key := range c.destroyed {
		s.destroyed[key] = true
	}
	for _, key := range slices.Sorted(maps.Keys(changed)) {
		m := move{Key: key, Before: s.texts[key], Whole: c.whole[key], before: s.records[key], after: changed[key]}
		if errors.Is(s.faults[key], ErrNewer) {
			s.shadow(m.after)
			continue
		}
		if !m.Whole {
			s.watch(m.before, m.after)
		}
		if m.after != nil {
			m.After = m.after.text()
		}
		moves = append(moves, m)
	}
	return moves, nil
}

func (c *Change) finish(key Key, label string, again bool) (*Record, error) {
	draft, old, intent := c.drafts[key], cmp.Or(c.store.records[key], c.implied[key]), c.intents[key]
	if errors.Is(c.store.faults[key], ErrNewer) && !draft.kind.describe().device {
		return nil, words.Error("the saved {noun} must stay as it is: {errNewer}", "noun", draft.Noun(), "errNewer", ErrNewer)
	}
	if l := c.lineages[key]; l != nil {
		if again {
			if err := l.retake(); err != nil {
				return nil, err
			}
		}
		old = l.latest
	}
	intent.Label = label
	return c.store.edit(draft, old, intent)
}

func sameRecord(a, b *Record) bool {
	return a.Binned == b.Binned && a.Campaign == b.Campaign && a.History == b.History && bytes.Equal(a.Data, b.Data)
}

// NewID returns an id for a record, which no other phone will make.
func NewID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// NewRowID returns an id for a row. It is short, since it has only its record's rows to differ from, and must fit a QR code.
func NewRowID() string { return shortID(NewID()) }

// RowIDFor is the id that every phone gives to a row which it makes on this occasion.
func RowIDFor(occasion string) string { return shortID(digest(occasion)) }

func shortID(id string) string { return id[max(len(id)-6, 0):] }
