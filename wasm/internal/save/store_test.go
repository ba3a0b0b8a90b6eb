package save

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/rolllog"
)

func TestRecordsReloadInOrder(t *testing.T) {
	s, storage := fresh()
	want := []hero{{Name: "Zed"}, {Name: `Zoë 100% "Lucky" <b>`}, {Name: "Abe"}}
	for _, h := range want {
		add(t, s, h)
	}
	assert.Equal(t, want, all(open(storage)))
	assert.Len(t, storage.Texts, 3)
}

func TestARefusedChangeChangesNothing(t *testing.T) {
	s, storage := fresh()
	ann, bob := add(t, s, hero{Name: "Ann"}), add(t, s, hero{Name: "Bob"})
	before := maps.Clone(storage.Texts)

	change := s.Begin()
	heroes.Edit(change, ann).Gold += 5
	heroes.Edit(change, bob).Gold -= 5
	require.EqualError(t, change.Commit(UndoInfo{}), "gold cannot be negative")

	change = s.Begin()
	heroes.Edit(change, ann).Gold++
	heroes.Edit(change, "nobody").Gold++
	require.EqualError(t, change.Commit(UndoInfo{}), "that hero is no longer here")

	assert.Equal(t, before, storage.Texts)
	assert.Equal(t, []hero{{Name: "Ann"}, {Name: "Bob"}}, all(s))
}

func TestTheBinRestores(t *testing.T) {
	s, storage := fresh()
	ann := add(t, s, hero{Name: "Ann", Gold: 3})
	commit(t, s, func(c *Change) { heroes.Delete(c, ann) })
	s = open(storage)
	assert.Empty(t, all(s))
	commit(t, s, func(c *Change) { c.Restore(heroes.Key(ann)) })
	assert.Equal(t, []hero{{Name: "Ann", Gold: 3}}, all(open(storage)))
}

func TestDamagedTextIsKeptEvenWhenItsKeyIsReused(t *testing.T) {
	s, storage := fresh()
	ann := add(t, s, hero{Name: "Ann"})
	add(t, s, hero{Name: "Bob"})
	file, key := export(s), string(heroes.Key(ann))
	half := storage.Texts[key][:len(storage.Texts[key])/2]
	storage.Texts[key] = half

	s = open(storage)
	assert.Equal(t, []hero{{Name: "Bob"}}, all(s))
	require.EqualError(t, s.Fault(Key(key)), "it is cut short")

	importAll(t, s, file)
	s = open(storage)
	assert.Equal(t, []hero{{Name: "Ann"}, {Name: "Bob"}}, all(s))
	require.Len(t, s.Unreadables(), 1)
	assert.Equal(t, half, s.Unreadables()[0].Text)
}

func TestANewerRecordIsLeftUntouched(t *testing.T) {
	s, storage := fresh()
	ann := add(t, s, hero{Name: "Ann"})
	commit(t, s, func(c *Change) { lamp.EditOnly(c).Lit = true })
	file := export(s)
	for key, text := range storage.Texts {
		storage.Texts[key] = strings.Replace(text, `"version":3`, `"version":99,"binned":"never"`, 1)
	}
	before := maps.Clone(storage.Texts)

	s = open(storage)
	require.ErrorIs(t, s.Fault(heroes.Key(ann)), ErrNewer)
	assert.Len(t, importAll(t, s, file).Held, 1)
	commit(t, s, func(c *Change) {
		lamp.EditOnly(c).Lit = true
		heroes.Delete(c, ann)
	})
	assert.True(t, lamp.Only(s).Lit, "the device's own records go on working in memory")
	change := s.Begin()
	change.Destroy(heroes.Key(ann))
	require.Error(t, change.Commit(UndoInfo{}))
	assert.Equal(t, before, storage.Texts)
}

func TestAnOlderRecordMigratesAndKeepsItsOriginalUntilWritten(t *testing.T) {
	_, storage := fresh()
	original := `{"version":1,"kind":"test.hero","id":"a","created":1,"changed":1,"data":{"name":"Ann","gold":700}}`
	storage.Texts["test.hero/a"] = original
	later := *heroes
	later.Upgrades = map[int]Upgrade[hero]{1: func(h *hero, _ *merge.History, _ []byte) { h.Gold /= 100 }}

	s := Open(storage, clock, &later)
	assert.Equal(t, []hero{{Name: "Ann", Gold: 7}}, all(s))
	storage.Refuse = func(string) error { return errors.New("full") }
	setGold(t, s, "a", 8)
	assert.Equal(t, original, storage.Texts["test.hero/a"])

	storage.Refuse = nil
	s.Refresh()
	assert.Contains(t, storage.Texts["test.hero/a"], `"version":3`)
	assert.Equal(t, []hero{{Name: "Ann", Gold: 8}}, all(Open(storage, clock, &later)))
}

func TestAStaleTabBuildsOnNewerWork(t *testing.T) {
	first, storage := fresh()
	ann := add(t, first, hero{Name: "Ann"})
	second := open(storage)
	setGold(t, first, ann, 5)
	commit(t, second, func(c *Change) { heroes.Edit(c, ann).Name = "Anna" })
	assert.Equal(t, []hero{{Name: "Anna", Gold: 5}}, all(open(storage)))

	_, err := first.Undo()
	require.ErrorContains(t, err, "has newer work")
	assert.Equal(t, []hero{{Name: "Anna", Gold: 5}}, all(open(storage)))
}

func TestUnsavedWorkSurvivesAnotherTabsWrite(t *testing.T) {
	first, storage := fresh()
	ann := add(t, first, hero{Name: "Ann"})
	storage.Refuse = func(string) error { return errors.New("full") }
	setGold(t, first, ann, 5)
	storage.Refuse = nil
	setGold(t, open(storage), ann, 9)

	first.Refresh()
	assert.ElementsMatch(t, []hero{{Name: "Ann", Gold: 9}, {Name: "Ann (unsaved copy)", Gold: 5}}, all(open(storage)))
}

func TestATradeIsSavedWholeOrNotAtAll(t *testing.T) {
	untraded := []hero{{Name: "Ann", Gold: 10}, {Name: "Bob"}}
	traded := []hero{{Name: "Ann"}, {Name: "Bob", Gold: 10}}
	// Storage fails at each write in turn: just once, or from then on, as when the tab dies.
	for failing := 1; failing <= 4; failing++ {
		for _, lasting := range []bool{false, true} {
			s, storage := fresh()
			ann, bob := add(t, s, untraded[0]), add(t, s, untraded[1])
			writes := 0
			storage.Refuse = func(string) error {
				if writes++; writes == failing || lasting && writes > failing {
					return errors.New("full")
				}
				return nil
			}
			commit(t, s, func(c *Change) { heroes.Edit(c, ann).Gold, heroes.Edit(c, bob).Gold = 0, 10 })
			require.Equal(t, lasting, s.Failure() != nil, "a write that fails once is tried again")
			assert.Equal(t, traded, all(s))

			storage.Refuse = nil
			assert.Contains(t, [][]hero{untraded, traded}, all(open(storage)), "write %d, lasting %v", failing, lasting)
			s.Refresh()
			require.NoError(t, s.Failure())
			assert.Equal(t, traded, all(open(storage)))
		}
	}
}

func TestEmptyingTheBinFreesAFullStorage(t *testing.T) {
	s, storage := fresh()
	big := add(t, s, hero{Name: strings.Repeat("x", 2000)})
	storage.Quota = storage.Size()
	add(t, s, hero{Name: "Ann"})
	commit(t, s, func(c *Change) { heroes.Delete(c, big) })
	require.Error(t, s.Failure())
	assert.Contains(t, export(s), "Ann")

	commit(t, s, func(c *Change) { c.Destroy(heroes.Key(big)) })
	require.NoError(t, s.Failure())
	assert.Equal(t, []hero{{Name: "Ann"}}, all(open(storage)))
}

func TestTheLogIsBoundedAndGivesWayToRecords(t *testing.T) {
	s, storage := fresh()
	for range 2000 {
		s.Log(rules.Report{Title: "An earlier roll"})
	}
	s.Log(rules.Report{Title: "The last roll"})
	assert.LessOrEqual(t, storage.Size(), rolllog.Limit)
	assert.Equal(t, "The last roll", s.Rolls()[0].Title)

	storage.Quota = storage.Size()
	add(t, s, hero{Name: "Ann"})
	require.NoError(t, s.Failure())
	assert.Len(t, all(open(storage)), 1)
}
