package ui

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
)

// longestQuoted is how much of a field's value a message repeats.
const longestQuoted = 200

// An entry is text on its way from a field to an action.
type entry struct {
	field *Field
	text  string
	// unfinished says that more keystrokes may follow.
	unfinished bool
}

// A problem is a refused entry, which stays in its field until it is mended.
type problem struct {
	Typed   string `json:"typed"`
	Message string `json:"message"`
	// Quiet holds the message back from a field that was only emptied on the way to new text.
	Quiet bool `json:"quiet,omitempty"`
	// Lasts marks writing, which is too dear to drop when the screen is left.
	Lasts bool `json:"lasts,omitempty"`
}

// typing is the keystrokes in one field since it was entered. They are one step of undo.
type typing struct {
	field, name string
	// before holds the Locals as they were.
	before map[localKey]any
}

// OnEntry sends a field's text to set: on leaving it or on Enter, and if it is live, on every keystroke.
func (v *View) OnEntry(field *Field, live bool, set func(*Tx, string) error) g.Node {
	s := v.session
	on := func(event string, unfinished bool) g.Node {
		return v.on(event, field.Key, func(e Event) {
			if s.typing.field != field.ID {
				s.typings++
				s.typing = typing{field.ID, strconv.Itoa(s.typings), map[localKey]any{}}
			}
			action := func(tx *Tx) error {
				if s.run.overtaken && e.Value != field.Value {
					return words.Error("another phone changed {label} to “{value}”; edit it again to replace that", "label", field.Label, "value", words.Clip(field.Value, longestQuoted))
				}
				return set(tx, e.Value)
			}
			s.perform(attempt{action, true, &entry{field, e.Value, unfinished}})
			if s.midKeystrokes = unfinished; !unfinished {
				s.typing = typing{}
			}
		})
	}
	if live {
		return g.Group{on("input", true), on("change", false)}
	}
	return on("change", false)
}

func (s *Session) problems() map[string]problem {
	if s.tabState.Problems[s.path] == nil {
		s.tabState.Problems[s.path] = map[string]problem{}
	}
	return s.tabState.Problems[s.path]
}

func (s *Session) acceptEntry(e *entry, edited map[localKey]any) {
	delete(s.problems(), e.field.ID)
	for key := range edited {
		if _, noted := s.typing.before[key]; !noted && s.typing.before != nil {
			s.typing.before[key] = s.locals[key]
		}
	}
}

// refuseEntry also takes back the keystrokes that led up to it: "12" was only on the way to "122",
// and "A" is what is left of a name that was being cleared. Notes keep what fitted.
func (s *Session) refuseEntry(e *entry, err error) {
	blank := strings.TrimSpace(e.text) == ""
	s.problems()[e.field.ID] = problem{e.text, words.Sentence(err), e.unfinished && blank, e.field.Writing && !blank}
	if !e.field.Lines {
		s.Store.Retract(s.typing.name)
		s.setLocals(s.typing.before)
		s.keepDrafts(s.typing.before)
	}
}

// checkFresh refuses a field whose value another tab changed while this one showed the old.
func (s *Session) checkFresh(shown Field) error {
	s.draw()
	for _, fresh := range s.view.fields {
		if fresh.ID == shown.ID && fresh.Value != shown.Value {
			return words.Error("another tab changed {label} to “{value}”; edit it again to replace that", "label", fresh.Label, "value", words.Clip(fresh.Value, longestQuoted))
		}
	}
	return nil
}

// pointToProblem shows every refused field's message, moves to the first, and reports whether there is one.
func (s *Session) pointToProblem() bool {
	var first string
	for _, field := range s.view.fields {
		if fault, faulty := s.problems()[field.ID]; faulty {
			fault.Quiet = false
			s.problems()[field.ID], first = fault, cmp.Or(first, field.ID)
		}
	}
	if first != "" {
		s.effects = append(s.effects, Effect{"focus", []string{first}})
	}
	return first != ""
}

// dropHiddenProblems forgets those whose fields have left the screen.
func (s *Session) dropHiddenProblems() {
	maps.DeleteFunc(s.problems(), func(id string, _ problem) bool {
		return !s.printing && !slices.ContainsFunc(s.view.fields, func(field Field) bool { return field.ID == id })
	})
}
