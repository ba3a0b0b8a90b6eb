package move

import (
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/core/sheet"
)

// Check finds what is wrong with a game's moves, once [sheet.Game.Check] has been through the rest.
func Check(g *sheet.Game) (mistakes []sheet.Mistake) {
	fault := func(line int, format string, values ...any) {
		mistakes = append(mistakes, sheet.Mistake{Line: line, Message: fmt.Sprintf(format, values...)})
	}
	var conditions []string
	for _, c := range g.Fight.Conditions {
		conditions = append(conditions, c.Name)
		for _, set := range c.Turn {
			if _, err := g.SettableOnSome(set.Path); err != nil {
				fault(set.To.Line, "%v", err)
			}
		}
	}
	for _, s := range g.Sheets {
		moves := s.Moves()
		for _, c := range g.Fight.Conditions {
			moves = append(moves, turnMove(c, s))
		}
		for _, m := range moves {
			if a := Blank(m, s); a != nil {
				mistakes = append(mistakes, a.mistakes...)
			}
			for _, o := range m.Outcomes {
				for _, name := range slices.Concat(o.Give, o.End) {
					if g.Condition(name.Value) == nil {
						fault(name.Line, "there is no condition “%.60s” under the fight's “conditions”%s", name.Value, sheet.Suggest(name.Value, "", conditions))
					}
				}
			}
		}
		if m := s.Action(g.Fight.Damage.String()); m != nil && (m.Each != nil || m.Targets != "" || slices.ContainsFunc(m.Outcomes, func(o *sheet.Outcome) bool { return o.Deal != nil })) {
			fault(m.Line, "“%s” takes a fight's damage, so it cannot have “each”, “targets” or “deal”", m.ID)
		}
	}
	return mistakes
}

// Blank readies a move for a sheet with no values, which shows what the move asks. It is nil if its "each" names no list.
func Blank(m *sheet.Move, s *sheet.Sheet) *Attempt {
	actor := &Body{Reading: s.Read(&sheet.Values{})}
	if m.Each == nil {
		return New(m, actor, nil, nil)
	} else if list := s.Field(m.Each.Value); list != nil && list.Type == sheet.List {
		return New(m, actor, actor.Within(list.Columns, &sheet.Values{}), nil)
	}
	return nil
}
