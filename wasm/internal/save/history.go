package save

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// undoDepth is how many actions can be taken back.
const undoDepth = 100

// mostScreens keeps a large import from listing all of its records.
const mostScreens = 30

// A Deed describes an action, for undo.
type Deed struct {
	Label string
	// Screen is the address where its result was seen.
	Screen string
	// Run, if set, makes one step of the actions in a row that share it, such as the keystrokes in one field.
	Run string
	// Foreign marks another phone's work, which this one does not undo.
	Foreign bool
}

// A step is one action, as the moves that redo it.
type step struct {
	label, run string
	titles     []string
	// screens are the addresses that show what it did.
	screens []string
	moves   []move
}

func (st *step) add(m move) {
	if record := cmp.Or(m.after, m.before); record != nil {
		if record.kind.describe().device {
			return
		}
		st.titles = append(st.titles, record.Title())
		if address := record.Address(); address != "" && len(st.screens) < mostScreens {
			st.screens = append(st.screens, address)
		}
	}
	// Undoing a creation sends it to the bin, where a reload cannot lose it.
	if m.Before == "" && m.after.kind.describe().bin && m.after.Binned == 0 {
		binned := m.after.envelope
		binned.Binned = binned.Changed
		m.Before = binned.text()
	}
	st.moves = append(st.moves, m)
}

func (st *step) describe() string {
	if st.label != "" {
		return st.label
	}
	return "a change to " + strings.Join(st.titles[:min(len(st.titles), 3)], ", ")
}

// continuedBy reports whether next is more typing in the same field.
func (st *step) continuedBy(next step) bool {
	return next.run != "" && next.run == st.run && slices.EqualFunc(st.moves, next.moves, func(a, b move) bool {
		return a.Key == b.Key && a.After == b.Before
	})
}

func (s *Store) remember(done step) {
	if len(done.moves) == 0 {
		return
	}
	s.redo = nil
	if last := len(s.undo) - 1; last >= 0 && s.undo[last].continuedBy(done) {
		for i, m := range done.moves {
			earlier := &s.undo[last].moves[i]
			earlier.After, earlier.after = m.After, m.after
		}
		return
	}
	s.undo = append(slices.Delete(s.undo, 0, max(len(s.undo)+1-undoDepth, 0)), done)
}

// CanUndo reports whether there is a step to take back.
func (s *Store) CanUndo() bool { return len(s.undo) > 0 || s.keptUndo != "" }

// CanRedo reports whether there is an undone step to take again.
func (s *Store) CanRedo() bool { return len(s.redo) > 0 }

// NextUndo describes the step that Undo would take back, and lists the screens that show it.
func (s *Store) NextUndo() (label string, screens []string) {
	s.readKeptUndo()
	return lastOf(s.undo)
}

// NextRedo is NextUndo for Redo.
func (s *Store) NextRedo() (label string, screens []string) { return lastOf(s.redo) }

func lastOf(steps []step) (label string, screens []string) {
	if len(steps) == 0 {
		return "nothing", nil
	}
	return steps[len(steps)-1].describe(), steps[len(steps)-1].screens
}

// Retract takes back the latest steps if they belong to this run, and leaves no trace of them.
func (s *Store) Retract(run string) {
	for run != "" && len(s.undo) > 0 && s.undo[len(s.undo)-1].run == run {
		_, _ = s.travel(&s.undo, new([]step)) // Another tab's newer work stands.
	}
}

// Undo takes back the last step, and describes it.
func (s *Store) Undo() (string, error) {
	s.readKeptUndo()
	return s.travel(&s.undo, &s.redo)
}

// Redo takes the last undone step again, and describes it.
func (s *Store) Redo() (string, error) { return s.travel(&s.redo, &s.undo) }

func (s *Store) travel(from, to *[]step) (string, error) {
	if len(*from) == 0 {
		return "", errors.New("there is no step left")
	}
	s.settleJournal(journalPatience)
	last := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	last.moves, last.run = reversed(last.moves), ""
	writes := slices.Clone(last.moves)
	for i := range writes {
		if !s.fit(&writes[i]) {
			return "", fmt.Errorf("another tab or phone has newer work, so this step was skipped: %s", last.describe())
		}
	}
	for _, m := range writes {
		s.write(m.Key, m.After, m.after)
	}
	*to = append(*to, last)
	s.flush()
	return last.describe(), nil
}

// fit suits a move to the record as it now stands, and reports whether it can be made.
// A record that is merged keeps later work by others, and its history goes forward even as its data goes back.
func (s *Store) fit(m *move) bool {
	_ = s.refresh(m.Key)
	now, untouched := s.records[m.Key], s.texts[m.Key] == m.Before
	if now == nil || now.kind.fields() == nil || m.Before == "" || m.Whole && untouched {
		return untouched
	}
	from, err := s.known(m.before, m.Before)
	if m.After == "" || err != nil {
		return err == nil && bytes.Equal(now.Data, from.Data)
	}
	to, err := s.known(m.after, m.After)
	if err == nil {
		m.after, err = s.reverted(now, to, from)
	}
	if err == nil {
		m.After = m.after.text()
	}
	return err == nil
}

func (s *Store) known(record *Record, text string) (*Record, error) {
	if record != nil {
		return record, nil
	}
	return s.read([]byte(text))
}
