package save

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestUndoAndRedoRestoreStorageExactly(t *testing.T) {
	s, storage := fresh()
	ann := add(t, s, hero{Name: "Ann"})
	states := []map[string]string{maps.Clone(storage.Texts)}
	for gold := 1; gold <= undoDepth; gold++ {
		setGold(t, s, ann, gold)
		states = append(states, maps.Clone(storage.Texts))
	}
	for i := undoDepth - 1; i >= 0; i-- {
		undo(t, s)
		assert.Equal(t, states[i], storage.Texts)
	}
	assert.False(t, s.CanUndo())
	for _, state := range states[1:] {
		_, err := s.Redo()
		require.NoError(t, err)
		assert.Equal(t, state, storage.Texts)
	}
}

func TestWhatAddsNoStep(t *testing.T) {
	first, storage := fresh()
	ann := add(t, first, hero{Name: "Ann", Gold: 2})
	s := open(storage)
	setGold(t, s, ann, 2)
	commit(t, s, func(c *Change) { lamp.EditOnly(c).Lit = true })
	assert.False(t, s.CanUndo())
	assert.True(t, lamp.Only(open(storage)).Lit)
}

func TestARunOfTypingIsOneStep(t *testing.T) {
	s, _ := fresh()
	ann := add(t, s, hero{Name: "A"})
	for _, name := range []string{"An", "Ann", "Anna"} {
		change := s.Begin()
		heroes.Edit(change, ann).Name = name
		require.NoError(t, change.Commit(UndoInfo{Run: "name"}))
	}
	undo(t, s)
	assert.Equal(t, []hero{{Name: "A"}}, all(s))
}

func TestUndoingACreationLeavesItInTheBin(t *testing.T) {
	s, storage := fresh()
	add(t, s, hero{Name: "Ann"})
	undo(t, s)
	s = open(storage)
	assert.Empty(t, all(s))
	require.Len(t, s.Records(), 1)
	assert.NotZero(t, s.Records()[0].Binned)
}

func TestUndoOutlastsLeavingThePage(t *testing.T) {
	s, storage := fresh()
	_, tab := fresh()
	leaveAndReturn := func() {
		s.KeepUndo(tab)
		s = open(storage)
		s.LoadUndo(tab)
	}
	leaveAndReturn()
	assert.False(t, s.CanUndo())

	ann := add(t, s, hero{Name: "Ann"})
	for gold := 1; gold <= 3; gold++ {
		setGold(t, s, ann, gold)
		leaveAndReturn()
	}
	for gold := 2; gold >= 0; gold-- {
		undo(t, s)
		assert.Equal(t, []hero{{Name: "Ann", Gold: gold}}, all(s))
	}
}
