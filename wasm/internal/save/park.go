package save

import (
	"encoding/json"
	"slices"
)

// A rule is looked up on another page, which ends the app. Parking lets undo outlast that.
const (
	parkKey   = "undo"
	parkLimit = 500_000 // characters of record text
)

type parkedStep struct {
	Label string `json:"label"`
	Moves []move `json:"moves"`
}

// Park leaves the latest steps of undo in the tab's own storage. If that fails, only they are lost.
func (s *Store) Park(tab Storage) {
	s.unpark()
	var steps []parkedStep
	size := 0
	for _, st := range slices.Backward(s.undo) {
		for _, m := range st.moves {
			size += len(m.Before) + len(m.After)
		}
		// Unsaved work ends with the page, and its steps with it.
		if size > parkLimit || len(s.unsaved) > 0 {
			break
		}
		steps = append(steps, parkedStep{st.describe(), st.moves})
	}
	var text []byte
	if steps != nil {
		text, _ = json.Marshal(steps) // Strings always encode.
	}
	_ = tab.Set(parkKey, string(text))
}

// Resume takes up the steps that Park left. They are read only when needed, to keep the start quick.
func (s *Store) Resume(tab Storage) { s.parked, _ = tab.Get(parkKey) }

func (s *Store) unpark() {
	var steps []parkedStep
	if json.Unmarshal([]byte(s.parked), &steps) == nil {
		for _, st := range steps[:min(len(steps), undoDepth-len(s.undo))] {
			s.undo = slices.Insert(s.undo, 0, step{label: st.Label, moves: st.Moves})
		}
	}
	s.parked = ""
}
