package own

import (
	"cmp"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/authored"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/numbering"
)

// A fightView draws the GM's parts of one fight. What it holds is only read.
type fightView struct {
	*game
	v     *ui.View
	id    string
	state *fight.Fight
}

func (o *game) fightPage(v *ui.View, id string, f *fightRecord) ui.Page {
	if f.Result != nil {
		return combat.FinishedPage(v, o.battles, o.fights, id, widget.Link(words.T("Party"), "#/"))
	}
	s := fightView{o, v, id, o.battles.Open(v, id)}
	adding := g.Group{widget.Link(words.T("Add foes"), "#/"+o.ID+"/foes/"+id)}
	for _, c := range o.characters.All(v) {
		if !f.Has(c.ID) {
			adding = append(adding, control.Button{
				Label: words.T("Add {name}", "name", c.Value.Name), Key: "join " + c.ID, Do: o.battles.Do(id, fight.Command{Do: fight.Join, Targets: []string{c.ID}}),
			}.Draw(v))
		}
	}
	return o.battles.Page(v, id, f.Name, s.state, combat.GMTools{
		Forecast: s.forecast(), Extras: widget.Buttons(adding), Panel: s.fighterPanel, Options: func() g.Node { return combat.Options(v, o.fights, id) },
	})
}

// forecast is nil for a game whose moves deal no damage.
func (s fightView) forecast() g.Node {
	if !s.Deals() || s.state.Begun() && !s.state.Contested() {
		return nil
	}
	var idle []string
	for _, who := range s.state.Fighters {
		if !who.Down() && !authored.BodyOf(who).Attacks() {
			idle = append(idle, numbering.Unnumbered(who.Name))
		}
	}
	return g.Group{
		combat.Forecast(s.v, s.id, s.state, widget.Hint(authored.Tactic()), false),
		g.If(idle != nil && s.state.Contested(), widget.Hint(words.T("With no move that deals damage, these do nothing in the forecast: {names}", "names", words.Tally(idle)))),
	}
}

// holder lets a fighter's values be changed by hand.
func (s fightView) holder(who *fight.Fighter) *holder {
	return &holder{s.game, s.v, who.Name, authored.BodyOf(who).Reading, func(tx *ui.Tx, edit func(*sheet.Reading) error) error {
		if !who.Foe {
			return s.editCharacter(tx, who.ID, edit)
		}
		foe := s.fights.Edit(tx, s.id).Foes[who.ID]
		if foe == nil {
			return words.Error("that fighter has left the fight")
		}
		return edit(s.SheetOf(foe.Sheet).Read(&foe.Values))
	}}
}

func (s fightView) fighterPanel(who *fight.Fighter) g.Node {
	o, body, address := s.holder(who), authored.BodyOf(who), s.characters.Screen+who.ID
	if who.Foe {
		address = s.fights.Screen + s.id + "/" + who.ID
	}
	do := func(verb fight.Verb, n int) ui.Action {
		return s.battles.Do(s.id, fight.Command{Do: verb, Actor: who.ID, Number: n})
	}
	health, borne := s.Health(body.Sheet()), kit.Texts(who.Conditions, func(c fight.Condition) string { return c.Name })
	initiative := control.Number{Key: "initiative", Label: words.T("Initiative"), Value: *cmp.Or(who.Initiative, new(0)), Min: -sheet.Largest, Max: sheet.Largest,
		Set: func(tx *ui.Tx, n int) error { return do(fight.SetInitiative, n)(tx) }}
	return s.v.Panel(who.Name, ui.OpenPanel.Reset, widget.Hint(stats(body.Reading, health)),
		widget.Grid(
			g.Iff(health != nil, func() g.Node { return s.v.About(health.ID, func() g.Node { return o.number(health).Stepper(s.v) }) }),
			g.Iff(s.HasInitiative(), func() g.Node { return initiative.Field(s.v) }),
		),
		s.conditionButtons(s.v, borne, func(name string, on bool) ui.Action { return s.battles.Do(s.id, s.marking(who.ID, name, on)) }),
		widget.Buttons(
			widget.Link(words.T("Sheet"), address), s.conditionRules(borne),
			g.If(who.Foe, control.Button{Label: words.T("Add another"), Key: "another", Repeats: true, Do: func(tx *ui.Tx) error {
				_, _, err := s.addFoe(tx, s.id, like(body.Foe))
				return err
			}}.Draw(s.v)),
			g.If(s.state.Begun() && who != s.state.Actor(), control.Button{Label: words.T("Act now"), Key: "act now", Do: ui.Closing(do(fight.TakeTurn, 0))}.Draw(s.v)),
			control.Button{Label: words.T("Remove"), Key: "remove", Style: control.Danger, Do: ui.Closing(do(fight.Leave, 0))}.Draw(s.v),
		),
	)
}

// foePage is the whole sheet of a foe in a fight.
func (o *game) foePage(v *ui.View, id string, f *fightRecord) ui.Page {
	s := fightView{o, v, id, o.battles.Open(v, id)}
	who := s.state.Fighter(v.Args[1])
	if who == nil || !who.Foe {
		return ui.Page{Redirect: o.fights.Screen + id}
	}
	sheetOf, page := (*subject)(s.holder(who)), f.Foes[who.ID].Page
	return ui.Page{Title: who.Name, Subtitle: widget.Facts(sheetOf.Sheet().Label, f.Name), Tab: widget.FightTab, Back: o.fights.Screen + id, Dock: sheetOf.panel(), Body: g.Group{
		sheetOf.whole(),
		control.Text{Key: "name", Label: words.T("Name"), Value: who.Name, Required: true, Set: func(tx *ui.Tx, name string) error {
			if edited := o.fights.Edit(tx, id).Foes[who.ID]; edited != nil {
				edited.Name = name
			}
			return nil
		}}.Draw(v),
		sheetOf.rollAgain(),
		// An imported record could hold any address, so only one that the book has is linked.
		widget.Buttons(g.If(o.foeAt(page) != nil, widget.Link(words.T("Read its page"), page)), widget.Link(words.T("Back to the fight"), o.fights.Screen+id)),
	}}
}
