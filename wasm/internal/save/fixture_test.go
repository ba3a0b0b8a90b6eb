package save

import (
	"errors"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/save/savetest"
)

type hero struct {
	Name  string `json:"name"`
	Gold  int    `json:"gold"`
	Spell string `json:"spell,omitempty"`
}

type spell struct {
	Name string `json:"name"`
}

var (
	spells = &Kind[spell]{Name: "test.spell", Noun: "spell", Title: func(s *spell) *string { return &s.Name }}
	heroes = &Kind[hero]{
		Name: "test.hero", Noun: "hero", Bin: true,
		Title: func(h *hero) *string { return &h.Name },
		Facts: func(h *hero) []Fact { return []Fact{{Label: "Gold", Text: strconv.Itoa(h.Gold)}} },
		Needs: func(h *hero) []Key { return []Key{spells.Key(h.Spell)} },
		Check: func(h *hero) error {
			if h.Gold < 0 {
				return errors.New("gold cannot be negative")
			}
			return nil
		},
	}
	lamp = &Kind[struct{ Lit bool }]{Name: "lamp", Noun: "lamp", Device: true}
)

func clock() int64 { return 1e12 }

func open(storage Storage) *Store {
	return Open(storage, clock, heroes, spells, lamp)
}

func fresh() (*Store, *savetest.Storage) {
	storage := savetest.New()
	return open(storage), storage
}

func commit(t testing.TB, s *Store, edit func(*Change)) {
	t.Helper()
	change := s.Begin()
	edit(change)
	require.NoError(t, change.Commit(UndoInfo{}))
}

func add(t testing.TB, s *Store, h hero) (id string) {
	t.Helper()
	commit(t, s, func(c *Change) { id = heroes.Add(c, h) })
	return id
}

func setGold(t testing.TB, s *Store, id string, gold int) {
	t.Helper()
	commit(t, s, func(c *Change) { heroes.Edit(c, id).Gold = gold })
}

func all(s *Store) []hero {
	var list []hero
	for _, entry := range heroes.All(s) {
		list = append(list, *entry.Value)
	}
	return list
}

func undo(t *testing.T, s *Store) {
	t.Helper()
	_, err := s.Undo()
	require.NoError(t, err)
}
