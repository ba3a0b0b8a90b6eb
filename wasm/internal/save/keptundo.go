package save

import (
	"encoding/json"
	"slices"
)

// Undo outlasts a reload or an update, in the tab's own storage.
const (
	undoKey       = "undo"
	keptUndoLimit = 500_000 // characters of record text
)

type keptStep struct {
	Label   string   `json:"label"`
	Screens []string `json:"screens"`
	Moves   []move   `json:"moves"`
}

// KeepUndo leaves the latest steps of undo in the tab's own storage. If that fails, only they are lost.
func (s *Store) KeepUndo(tab Storage) {
	s.readKeptUndo()
	var steps []keptStep
	size := 0
	for _, st := range slices.Backward(s.undo) {
		for _, m := range st.moves {
			size += len(m.Before) + len(m.After)
		}
		// Unsaved work ends with the page, and its steps with it.
		if size > keptUndoLimit || len(s.unsaved) > 0 {
			break
		}
		steps = append(steps, keptStep{st.describe(), st.screens, st.moves})
	}
	var text []byte
	if steps != nil {
		text, _ = json.Marshal(steps) // Strings always encode.
	}
	_ = tab.Set(undoKey, string(text))
}

// LoadUndo takes up the steps that KeepUndo left. They are read only when needed, to keep the start quick.
func (s *Store) LoadUndo(tab Storage) { s.keptUndo, _ = tab.Get(undoKey) }

func (s *Store) readKeptUndo() {
	var steps []keptStep
	if json.Unmarshal([]byte(s.keptUndo), &steps) == nil {
		for _, st := range steps[:min(len(steps), undoDepth-len(s.undo))] {
			s.undo = slices.Insert(s.undo, 0, step{label: st.Label, screens: st.Screens, moves: st.Moves})
		}
	}
	s.keptUndo = ""
}
