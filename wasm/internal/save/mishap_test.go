package save

import (
	"errors"
	"maps"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save/savetest"
)

// dying runs an action whose tab dies after so many writes.
func dying(storage *savetest.Storage, writes int, action func()) {
	storage.Refuse = func(string) error {
		if writes--; writes < 0 {
			return errors.New("dead")
		}
		return nil
	}
	action()
	storage.Refuse = nil
}

func crowd(t *testing.T) (file string, size int) {
	s, storage := fresh()
	for i := range 20 {
		add(t, s, hero{Name: strconv.Itoa(i) + awkward + awkward + awkward})
	}
	return export(s), storage.Size()
}

func TestAnOpenTabFinishesTheTradeOfOneThatDied(t *testing.T) {
	s, storage := fresh()
	ann, bob := add(t, s, hero{Name: "Ann", Gold: 10}), add(t, s, hero{Name: "Bob"})
	other, unread := open(storage), open(storage)
	other.ReadSome()
	require.NotNil(t, unread.Record(heroes.Key(ann)))
	dying(storage, 2, func() {
		commit(t, s, func(c *Change) { heroes.Edit(c, ann).Gold, heroes.Edit(c, bob).Gold = 0, 10 })
	})
	other.Refresh()
	assert.Equal(t, []hero{{Name: "Ann", Gold: 10}, {Name: "Bob"}}, all(other), "half a trade is never shown")
	assert.Equal(t, []hero{{Name: "Ann"}, {Name: "Bob", Gold: 10}}, all(unread), "nor by a tab that had read only one side")

	commit(t, other, func(c *Change) { heroes.Edit(c, ann).Name, heroes.Edit(c, bob).Name = "A", "B" })
	assert.Equal(t, []hero{{Name: "A"}, {Name: "B", Gold: 10}}, all(open(storage)))
}

func TestAnInterruptedImportIsTakenBack(t *testing.T) {
	file, _ := crowd(t)
	s, storage := fresh()
	dying(storage, 7, func() { importAll(t, s, file) })
	assert.Empty(t, all(open(storage)))
	assert.Empty(t, storage.Texts)
}

func TestADamagedJournalHarmsNothing(t *testing.T) {
	for _, journal := range []string{`[{"key":"test.he`, `null`, `{}`, `[null,{"key":7}]`} {
		s, storage := fresh()
		add(t, s, hero{Name: "Ann"})
		before := maps.Clone(storage.Texts)
		storage.Texts[journalKey] = journal
		require.NoError(t, open(storage).Failure())
		assert.Equal(t, before, storage.Texts)
	}
}

func TestAnImportNeedsLittleMoreRoomThanItKeeps(t *testing.T) {
	file, size := crowd(t)
	s, storage := fresh()
	storage.Quota = size * 3 / 2
	importAll(t, s, file)
	assert.Len(t, all(open(storage)), 20)
}

func TestAnImportThatDoesNotFitIsRefusedWhole(t *testing.T) {
	file, size := crowd(t)
	s, storage := fresh()
	storage.Quota = size / 2
	change := s.Begin()
	change.MustFit()
	for _, record := range readAll(t, s, file) {
		change.Take(record)
	}
	require.ErrorContains(t, change.Commit(UndoInfo{}), "storage is full. Nothing was changed")
	assert.Empty(t, storage.Texts)
	assert.False(t, s.CanUndo())

	add(t, s, hero{Name: "Ann"})
	require.NoError(t, s.Failure())
	assert.Equal(t, []hero{{Name: "Ann"}}, all(open(storage)))
}

func TestAnotherTabLeavesAnImportToFinish(t *testing.T) {
	file, _ := crowd(t)
	s, storage := fresh()
	other, writes := open(storage), 0
	storage.Refuse = func(string) error {
		if writes++; writes == 7 {
			commit(t, other, func(c *Change) { lamp.EditOnly(c).Lit = true })
		}
		return nil
	}
	importAll(t, s, file)
	assert.Len(t, all(open(storage)), 20)
}

func TestAnotherTabsImportIsReadInSlices(t *testing.T) {
	s, storage := fresh()
	other := open(storage)
	commit(t, s, func(c *Change) {
		for range refreshSlice * 3 / 2 {
			heroes.Add(c, hero{Name: "Ann"})
		}
	})
	assert.False(t, other.RefreshSome())
	assert.Len(t, all(other), refreshSlice)
	assert.True(t, other.RefreshSome())
	assert.Equal(t, all(s), all(other))
}

func TestAStaleTabCannotDestroyWhatLeftTheBin(t *testing.T) {
	stale, storage := fresh()
	ann := heroes.Key(add(t, stale, hero{Name: "Ann"}))
	commit(t, stale, func(c *Change) { c.Delete(ann) })
	commit(t, open(storage), func(c *Change) { c.Restore(ann) })

	change := stale.Begin()
	change.Destroy(ann)
	require.ErrorContains(t, change.Commit(UndoInfo{}), "nothing was destroyed")
	assert.Len(t, all(open(storage)), 1)
}

func TestStorageThatCannotBeReadIsReportedAndNotWrittenOver(t *testing.T) {
	s, storage := fresh()
	ann := add(t, s, hero{Name: "Ann"})
	setGold(t, open(storage), ann, 9)
	before := maps.Clone(storage.Texts)

	storage.Unreadable = errors.New("blocked")
	blind := open(storage)
	require.Error(t, blind.Failure())
	setGold(t, s, ann, 5)
	require.Error(t, s.Failure())
	assert.Equal(t, before, storage.Texts)

	storage.Unreadable = nil
	add(t, blind, hero{Name: "Bob"})
	require.NoError(t, blind.Failure())
	assert.Len(t, all(blind), 2)
}

func TestClearedRecordsWaitInTheOpenTab(t *testing.T) {
	s, storage := fresh()
	add(t, s, hero{Name: "Ann"})
	file := export(s)
	clear(storage.Texts)
	s.Refresh()
	assert.Empty(t, storage.Texts)
	assert.Equal(t, file, export(s))

	importAll(t, s, file)
	assert.Empty(t, s.Vanished())
}

func TestAnEditThatAnotherTabWroteOverIsMadeAgain(t *testing.T) {
	merged := *heroes
	merged.Merge = merge.Fields{"gold": {Sort: merge.Amount}}
	storage := savetest.New()
	first := Open(storage, clock, &merged)
	var ann string
	commit(t, first, func(c *Change) { ann = merged.Add(c, hero{Name: "Ann"}) })
	for round := 1; round <= 2*tagsKept; round++ {
		// The second tab has yet to see what the first writes next.
		late := savetest.New()
		maps.Copy(late.Texts, storage.Texts)
		for _, tab := range []*Store{first, first, Open(late, clock, &merged)} {
			commit(t, tab, func(c *Change) { merged.Edit(c, ann).Gold++ })
		}
		maps.Copy(storage.Texts, late.Texts)
		first.Refresh()
		first.Refresh()
		require.Equal(t, 3*round, all(Open(storage, clock, &merged))[0].Gold)
	}
}
