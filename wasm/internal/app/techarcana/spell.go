package techarcana

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/numeral"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var spells = &shelf[ta.Spell]{
	kind:  entryKind("spell", func(s *ta.Spell) *string { return &s.Name }, spellDetail),
	draft: ui.Local[ta.Spell]{Initial: ta.Spell{Element: ta.Fire, Cost: 1, Circle: 1, Actions: 1, Damage: blankDamage}},
	entry: func(s *ta.Spell) *ta.Entry { return &s.Entry },
	copies: func(c *ta.Character) []*ta.Spell {
		return pointers(c.Magic.Spells, func(known *ta.KnownSpell) *ta.Spell { return &known.Spell })
	},
	give:  learn,
	terms: studyFields,
	take: func(c *ta.Character, id string) {
		c.Magic.Spells = slices.DeleteFunc(c.Magic.Spells, func(s ta.KnownSpell) bool { return s.ID == id })
	},
	fields: func(f form[ta.Spell], _ *ta.Character) g.Node {
		return g.Group{
			ui.Grid(
				choice(f, "Element", ta.Elements(), func(s *ta.Spell) *ta.Element { return &s.Element }).Menu(f.v),
				f.text(ui.Text{Label: "Range"}, func(s *ta.Spell) *string { return &s.Range }),
				f.stepper("Cost in Arcane Points", 0, ta.MaxAmount, func(s *ta.Spell) *int { return &s.Cost }),
				f.stepper("Casting actions", 1, ta.MaxLevel, func(s *ta.Spell) *int { return &s.Actions }),
				f.stepper("Circle", 1, ta.MaxLevel, func(s *ta.Spell) *int { return &s.Circle }),
			),
			ui.Hint(fmt.Sprintf("Learning it takes at least %d days.", f.value.StudyDays())),
			damageFields(inside(f, func(s *ta.Spell) *ta.Damage { return &s.Damage })),
			f.text(ui.Text{Label: "Effect", Lines: true}, func(s *ta.Spell) *string { return &s.Effect }),
		}
	},
}

func spellDetail(s *ta.Spell) string {
	return facts(fmt.Sprintf("%s, circle %d", label(s.Element), s.Circle), s.Range,
		numeral.Count(s.Cost, "point", "points"), countActions(s.Actions), s.Damage.String(), fmt.Sprintf("%d days to learn", s.StudyDays()))
}

// A study is how a spell is being learned, if not with a rank.
type study struct {
	apart bool
	price int
}

var studying ui.Local[study]

func studyFields(v *ui.View) g.Node {
	f := localForm(v, &studying)
	return g.Group{
		v.Switch(ui.Switch{Label: "Studied apart from a rank", On: f.value.apart, Set: func(tx *ui.Tx, on bool) error {
			return f.set(tx, study{apart: on})
		}}),
		g.Iff(f.value.apart, func() g.Node {
			return f.stepper("Price in experience, as the GM sets it", 0, ta.MaxAmount, func(s *study) *int { return &s.price })
		}),
	}
}

func learn(tx *ui.Tx, c *ta.Character, spell ta.Spell) error {
	terms := studying.Get(tx)
	return cmp.Or(tx.Tell(c.Learn(ta.KnownSpell{Spell: spell, Studied: terms.apart}, terms.price)), studying.Reset(tx))
}
