package save

import (
	"encoding/json"
	"slices"
)

// Undo and Redo outlast a reload or an update, in the tab's own storage. Each list is kept with its next step first.
const (
	undoKey       = "undo"
	redoKey       = "redo"
	keptUndoLimit = 500_000 // characters of record text
)

// KeepUndo leaves the nearest steps of undo and redo in the tab's own storage. If that fails, only they are lost.
func (s *Store) KeepUndo(tab Storage) {
	s.readKeptUndo()
	for key, steps := range map[string][]step{undoKey: s.undo, redoKey: s.redo} {
		// Unsaved work ends with the page, and its steps with it.
		if len(s.unsaved) > 0 {
			steps = nil
		}
		_ = tab.Set(key, writeSteps(steps))
	}
}

func writeSteps(steps []step) string {
	var kept []step
	size := 0
	for _, st := range slices.Backward(steps) {
		for _, m := range st.Moves {
			size += len(m.Before) + len(m.After)
		}
		if size > keptUndoLimit {
			break
		}
		st.StepInfo = st.info()
		kept = append(kept, st)
	}
	if kept == nil {
		return ""
	}
	text, _ := json.Marshal(kept) // Strings always encode.
	return string(text)
}

func readSteps(text string) (steps []step) {
	if json.Unmarshal([]byte(text), &steps) != nil {
		return nil
	}
	steps = slices.DeleteFunc(steps, func(st step) bool { return st.Label == "" })
	slices.Reverse(steps)
	return steps
}

// LoadUndo takes up the steps that KeepUndo left. Those of undo are read only when needed, to keep the start quick.
func (s *Store) LoadUndo(tab Storage) {
	s.keptUndo, _ = tab.Get(undoKey)
	redo, _ := tab.Get(redoKey)
	s.redo = readSteps(redo)
}

func (s *Store) readKeptUndo() {
	if s.keptUndo == "" {
		return
	}
	since := s.undo
	if s.undo, s.keptUndo = readSteps(s.keptUndo), ""; len(since) > 0 {
		s.forgetRoll()
	}
	s.undo = append(s.undo, since...)
	s.undo = s.undo[max(len(s.undo)-undoDepth, 0):]
}
