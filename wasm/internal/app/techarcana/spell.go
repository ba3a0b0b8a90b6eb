package techarcana

import (
	"cmp"
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

var blankSpell = entry{Spell: ta.Spell{Element: ta.Fire, Cost: 1, Circle: 1, Actions: 1, Damage: blankDamage}}

func spellFields(draft control.Draft, spell *ta.Spell) g.Node {
	return g.Group{
		widget.Grid(
			menu(draft, "Element", ta.Elements(), &spell.Element), draft.Text(control.Text{Label: "Range"}, &spell.Range),
			draft.Stepper("Cost in Arcane Points", 0, ta.MaxAmount, &spell.Cost), draft.Stepper("Casting actions", 1, ta.MaxLevel, &spell.Actions),
			draft.Stepper("Circle", 1, ta.MaxLevel, &spell.Circle),
			h.Div(h.Class("row field-row"), widget.Hint(fmt.Sprintf("Learning it takes at least %d days.", spell.StudyDays()))),
		),
		damageFields(draft, &spell.Damage),
		draft.Text(control.Text{Label: "Effect", Lines: true}, &spell.Effect),
	}
}

func spellDetail(s *ta.Spell) string {
	return widget.Facts(fmt.Sprintf("%s, circle %d", label(s.Element), s.Circle), s.Range,
		numeral.Count(s.Cost, "point", "points"), numeral.Count(s.Actions, "action", "actions"), s.Damage.String(), fmt.Sprintf("%d days to learn", s.StudyDays()))
}

// A study is how a spell is being learned, if not with a rank.
type study struct {
	Apart bool
	Price int
}

var studying = ui.Local[study]{Name: "study", Lasts: true}

func studyFields(v *ui.View) g.Node {
	terms, draft := control.DraftOf(v, &studying)
	fields := g.Group{draft.Switch("Studied apart from a rank", "", &terms.Apart)}
	if terms.Apart {
		fields = append(fields, draft.Stepper("Price in experience, as the GM sets it", 0, ta.MaxAmount, &terms.Price))
	}
	return fields
}

func learn(tx *ui.Tx, c *ta.Character, spell ta.Spell) error {
	terms := studying.Get(tx)
	if !terms.Apart {
		terms.Price = 0
	}
	return cmp.Or(tx.Tell(c.Learn(ta.KnownSpell{Spell: spell, Studied: terms.Apart}, terms.Price)), studying.Reset(tx))
}
