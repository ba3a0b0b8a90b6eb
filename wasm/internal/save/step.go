package save

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/words"
)

// undoDepth is how many actions can be taken back.
const undoDepth = 100

// mostScreens keeps a large import from listing all of its records.
const mostScreens = 30

// An UndoInfo describes an action, for undo.
type UndoInfo struct {
	Label string
	// Screen is the address where its result was seen.
	Screen string
	// Run, if set, makes one step of the actions in a row that share it, such as the keystrokes in one field.
	Run string
	// Foreign marks another phone's work, which this one does not undo.
	Foreign bool
	// Rolled marks a roll. Even if it changes no record, it is the thing that Undo takes back next.
	Rolled bool
}

// A StepInfo describes a step of undo.
type StepInfo struct {
	Label string `json:"label"`
	// Screens are the addresses that show what it did, and Campaigns those whose records it changed.
	Screens   []string `json:"screens"`
	Campaigns []string `json:"campaigns,omitempty"`
	// OnlyRolled marks a roll that changed nothing.
	OnlyRolled bool `json:"onlyRolled,omitempty"`
}

// A step is one action, as the moves that redo it.
type step struct {
	StepInfo
	Moves []move `json:"moves"`
	run   string
}

func (st *step) add(m move) {
	if record := cmp.Or(m.after, m.before); record != nil {
		if record.kind.describe().device {
			return
		}
		if address := record.Address(); address != "" && len(st.Screens) < mostScreens {
			st.Screens = append(st.Screens, address)
		}
		if record.Campaign != "" && !slices.Contains(st.Campaigns, record.Campaign) {
			st.Campaigns = append(st.Campaigns, record.Campaign)
		}
	}
	// Undoing a creation sends it to the bin, where a reload cannot lose it.
	if m.Added = m.Before == ""; m.Added && m.after.kind.describe().bin && m.after.Binned == 0 {
		binned := m.after.envelope
		binned.Binned = binned.Changed
		m.Before = binned.text()
	}
	st.Moves = append(st.Moves, m)
}

// info names a step that had no words of its own after what it changed.
func (st *step) info() StepInfo {
	const mostTitles = 3
	info := st.StepInfo
	if info.Label != "" {
		return info
	}
	var titles []string
	for _, m := range st.Moves {
		if record := cmp.Or(m.after, m.before); record != nil && len(titles) < mostTitles {
			titles = append(titles, record.Title())
		}
	}
	info.Label = words.T("a change to {names}", "names", words.List(titles))
	if m := st.Moves[0]; m.before != nil && m.after != nil {
		info.Label += briefly(Differences(m.before, m.after))
	}
	return info
}

// briefly words the first of some differences, in brackets.
func briefly(differences []Difference) string {
	const longest = 40
	if len(differences) == 0 {
		return ""
	}
	d := differences[0]
	if both := d.Mine + d.Theirs; d.Writing || utf8.RuneCountInString(both) > longest || strings.Contains(both, "\n") {
		return " (" + d.Label + ")"
	}
	return " (" + words.Lead(d.Label) + cmp.Or(d.Mine, words.T("none")) + " → " + cmp.Or(d.Theirs, words.T("none")) + ")"
}

// continuedBy reports whether next is more typing in the same field.
func (st *step) continuedBy(next step) bool {
	return next.run != "" && next.run == st.run && slices.EqualFunc(st.Moves, next.Moves, func(a, b move) bool {
		return a.Key == b.Key && a.After == b.Before
	})
}

func (s *Store) remember(done step, rolled bool) {
	if done.OnlyRolled = len(done.Moves) == 0; done.OnlyRolled && !rolled {
		return
	}
	if s.forgetRoll(); done.OnlyRolled {
		done.Label, done.run = cmp.Or(done.Label, words.T("a roll")), ""
		s.undo = append(s.undo, done)
		return
	}
	s.redo = nil
	if last := len(s.undo) - 1; last >= 0 && s.undo[last].continuedBy(done) {
		for i, m := range done.Moves {
			earlier := &s.undo[last].Moves[i]
			earlier.After, earlier.after = m.After, m.after
		}
		return
	}
	s.undo = append(slices.Delete(s.undo, 0, max(len(s.undo)+1-undoDepth, 0)), done)
}

// forgetRoll drops a roll from the end of undo, once something else has been done. It is no longer in sight to be cleared.
func (s *Store) forgetRoll() {
	if last := len(s.undo) - 1; last >= 0 && s.undo[last].OnlyRolled {
		s.undo = s.undo[:last]
	}
}
