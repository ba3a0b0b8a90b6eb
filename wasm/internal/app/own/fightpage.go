package own

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// offersAtOnce is how many of an actor's buttons fit under the fighters.
const offersAtOnce = 5

var (
	aimedAt = ui.Local[string]{Name: "target"}
	amount  = ui.Local[int]{Name: "amount"}
)

// A scene is a fight as it is drawn. The actor and the target may be nil.
type scene struct {
	*game
	*fight
	v             *ui.View
	id            string
	all           []*fighter
	actor, target *fighter
}

func (o *game) scene(v *ui.View, id, aim string) *scene {
	f, _ := o.fights.Get(v, id)
	s := &scene{game: o, fight: f, v: v, id: id, all: o.fighters(v, f)}
	s.actor, s.target = called(s.all, f.Turn), called(s.all, aim)
	// With no pick, it is the first who stands on the other side.
	for _, one := range s.all {
		if s.target == nil && !one.down && (one.Foe != nil) == (s.actor == nil || s.actor.Foe == nil) {
			s.target = one
		}
	}
	return s
}

func (s *scene) command(c command) ui.Action { return s.do(s.id, c) }

// passing is an action after which the target is picked afresh.
func (s *scene) passing(c command) ui.Action {
	return func(tx *ui.Tx) error { return cmp.Or(s.command(c)(tx), aimedAt.Reset(tx), ui.OpenPanel.Reset(tx)) }
}

func (o *game) fightPage(v *ui.View, id string, f *fight) ui.Page {
	if f.Result != nil {
		return combat.FinishedPage(v, o.fights, id, widget.Link("Party", "#/"))
	}
	s := o.scene(v, id, aimedAt.Get(v))
	phase := "Not begun"
	if f.Begun() {
		phase = "Round " + numeral.Format(f.Round)
	}
	if s.actor != nil {
		phase += " · " + s.actor.name + "’s turn"
	}
	return combat.Page(v, combat.Fight{Name: f.Name, Phase: phase, Sides: s.sides(), Log: f.Log, Controls: s.controls, Options: func() g.Node {
		return g.Group{
			g.If(f.Begun(), control.Button{Label: "End the fight", Key: "call off", Do: s.command(command{Do: finish})}.Draw(v)),
			combat.Options(v, o.fights, id),
		}
	}})
}

func (s *scene) card(one *fighter) combat.Fighter {
	card := combat.Fighter{
		ID: one.id(), Name: one.name, Conditions: one.Conditions, Foe: one.Foe != nil,
		Acting: one == s.actor, Targeted: one == s.target, Spent: one.Acted || one.down,
		Tap: aimedAt.Becomes(one.id()), Edit: ui.OpenPanel.Becomes(ui.Opened{Name: "fighter", Who: one.id()}),
	}
	if card.Health, card.MaxHealth = s.health(one.Reading); one.down {
		card.Note = "down"
	}
	if one.Initiative != nil {
		card.Stats = "init " + numeral.Format(*one.Initiative)
	}
	if health := s.Health(one.Sheet()); health != nil && health.Fills() {
		card.Stats = widget.Facts(health.Label+" "+one.Shown(health), card.Stats)
	}
	card.Stats = widget.Facts(s.vitals(one), card.Stats)
	// When the sides take turns, those of one side act in any order.
	if !s.hasInitiative() && s.actor != nil && one != s.actor && !card.Spent && card.Foe == (s.actor.Foe != nil) {
		card.Tap = s.command(command{Do: takeTurn, Actor: one.id()})
	}
	return card
}

// vitals words what else decides whether a fighter is down, such as a score that damage spills into.
func (s *scene) vitals(one *fighter) string {
	own := one.Sheet()
	var parts []string
	for _, f := range own.Naming(cmp.Or(own.Down, s.Fight.Down)) {
		if f != s.Health(own) && f.Type != sheet.List && !f.Hidden {
			parts = append(parts, f.Label+" "+one.Shown(f))
		}
	}
	return widget.Facts(parts...)
}

func (s *scene) sides() []combat.Side {
	adding := g.Group{widget.Link("Add foes", "#/"+s.ID+"/foes/"+s.id)}
	for _, c := range s.characters.All(s.v) {
		if !s.Has(c.ID) {
			adding = append(adding, control.Button{Label: "Add " + c.Value.Name, Key: "join " + c.ID, Do: s.command(command{Do: join, Target: c.ID})}.Draw(s.v))
		}
	}
	sides := []combat.Side{{Heading: "Party"}, {Heading: "Foes", Footer: widget.Buttons(adding)}}
	if s.hasInitiative() && s.Begun() {
		sides = []combat.Side{{Heading: "In order", Footer: widget.Buttons(adding)}}
	}
	for _, one := range s.all {
		side := &sides[0]
		if one.Foe != nil {
			side = &sides[len(sides)-1]
		}
		side.Fighters = append(side.Fighters, s.card(one))
	}
	return slices.DeleteFunc(sides, func(side combat.Side) bool { return side.Fighters == nil && side.Footer == nil })
}

func (s *scene) controls() g.Node {
	if panel := s.panel(ui.OpenPanel.Get(s.v)); panel != nil {
		return panel
	}
	button := func(label string, style control.Style, do ui.Action) g.Node {
		return control.Button{Label: label, Style: style, Do: do}.Draw(s.v)
	}
	damage := g.Iff(s.target != nil, func() g.Node {
		return button("Damage", "", func(tx *ui.Tx) error {
			tx.Focus("Amount")
			return cmp.Or(amount.Set(tx, s.Rolled), ui.OpenPanel.Set(tx, ui.Opened{Name: "damage", Who: s.target.id()}))
		})
	})
	switch {
	case !s.Begun():
		return widget.Buttons(damage, button("Begin", control.Primary, s.passing(command{Do: begin})))
	case s.actor == nil:
		return widget.Buttons(damage, button("Next turn", "", s.passing(command{Do: endTurn})), button("End the fight", control.Primary, s.command(command{Do: finish})))
	}
	offers, more := s.offers(s.actor), g.Node(nil)
	if len(offers) > offersAtOnce+1 {
		offers, more = offers[:offersAtOnce], button("More", "", ui.OpenPanel.Becomes(ui.Opened{Name: "offers"}))
	}
	return g.Group{
		g.Iff(s.Rolled > 0 && s.target != nil, func() g.Node {
			return button(s.dealing(), control.Primary, s.command(command{Do: hurt, Target: s.target.id(), Amount: s.Rolled}))
		}),
		g.If(outcome(s.all) != journal.Ended, button("End the fight", control.Primary, s.command(command{Do: finish}))),
		widget.Buttons(s.offerButtons(offers), more),
		widget.Buttons(damage, button("End turn", "", s.passing(command{Do: endTurn, Actor: s.Turn})),
			g.If(!s.hasInitiative(), button("End side’s turn", "", s.passing(command{Do: endSide, Actor: s.Turn})))),
	}
}

func (s *scene) dealing() string { return "Deal " + numeral.Format(s.Rolled) + " to " + s.target.name }

func (s *scene) offerButtons(offers []offer) g.Node {
	return s.v.About(s.Turn, func() g.Node {
		return g.Map(offers, func(one offer) g.Node {
			answers, complete := one.answers(s.target)
			do := ui.Closing(s.command(command{Do: use, Actor: s.Turn, What: one.key, Answers: answers}))
			if !complete {
				do = ask(one.key, one.Move, answers)
			}
			return control.Button{Label: one.Label, Key: one.key, Notes: s.notes(one, answers), Do: do, Refusal: refusal(one.in, one.Move)}.Draw(s.v)
		})
	})
}

func (s *scene) holder(one *fighter) *holder {
	return &holder{s.game, s.v, one.name, one.Reading, func(tx *ui.Tx, edit func(*sheet.Reading) error) error {
		return s.editFighter(tx, s.id, one.id(), edit)
	}}
}

func (s *scene) panel(open ui.Opened) g.Node {
	who := called(s.all, open.Who)
	switch {
	case open.Name == "offers" && s.actor != nil:
		return s.v.Panel(s.actor.name, ui.OpenPanel.Reset, widget.Buttons(s.offerButtons(s.offers(s.actor))))
	case open.Name == "ask" && s.actor != nil:
		if m := moveCalled(s.actor.Sheet(), open.Who); m != nil {
			return s.holder(s.actor).questions(m, s.command(command{Do: use, Actor: s.Turn, What: open.Who, Answers: answering.InPanel(s.v).Get(s.v)}))
		}
	case open.Name == "damage" && who != nil:
		change := func(how verb) ui.Action {
			return ui.Closing(s.command(command{Do: how, Target: open.Who, Amount: amount.Get(s.v)}))
		}
		return s.v.Panel(who.name, ui.OpenPanel.Reset, s.v.Form(change(hurt), func() g.Node {
			return g.Group{
				control.Number{Label: "Amount", Value: amount.Get(s.v), Max: sheet.Largest, Live: true, Set: amount.Set}.Stepper(s.v),
				widget.Grid(control.Button{Label: "Heal", Do: change(heal)}.Draw(s.v), control.Button{Label: "Deal damage", Style: control.Primary}.Draw(s.v)),
			}
		}))
	case open.Name == "fighter" && who != nil:
		return s.v.About("edit "+open.Who, func() g.Node { return s.fighterPanel(who) })
	}
	return nil
}

func (s *scene) fighterPanel(one *fighter) g.Node {
	o, id, address := s.holder(one), one.id(), s.characters.Screen+one.id()
	if one.Foe != nil {
		address = s.fights.Screen + s.id + "/" + id
	}
	health := s.Health(one.Sheet())
	conditions := slices.Clone(s.Fight.Conditions)
	for _, had := range one.Conditions {
		if !slices.Contains(conditions, had) {
			conditions = append(conditions, had)
		}
	}
	initiative := control.Number{Label: "Initiative", Value: *cmp.Or(one.Initiative, new(0)), Min: -sheet.Largest, Max: sheet.Largest, Set: func(tx *ui.Tx, n int) error {
		return s.command(command{Do: rank, Target: id, Amount: n})(tx)
	}}
	return s.v.Panel(one.name, ui.OpenPanel.Reset, widget.Hint(stats(one.Reading, health)),
		widget.Grid(
			g.Iff(health != nil, func() g.Node { return s.v.About(health.ID, func() g.Node { return o.number(health).Stepper(s.v) }) }),
			g.Iff(s.hasInitiative(), func() g.Node { return initiative.Field(s.v) }),
		),
		widget.Buttons(g.Map(conditions, func(name string) g.Node {
			return control.Button{Label: name, Key: "mark " + name, Do: s.command(command{Do: mark, Target: id, What: name})}.Toggle(s.v, slices.Contains(one.Conditions, name))
		})),
		widget.Buttons(
			widget.Link("Sheet", address),
			g.If(one.Foe != nil, control.Button{Label: "Add another", Repeats: true, Do: func(tx *ui.Tx) error {
				_, _, err := s.addFoe(tx, s.id, one.Foe.like())
				return err
			}}.Draw(s.v)),
			g.If(s.Begun() && one != s.actor, control.Button{Label: "Act now", Do: s.passing(command{Do: takeTurn, Actor: id})}.Draw(s.v)),
			control.Button{Label: "Remove", Style: control.Danger, Do: ui.Closing(s.command(command{Do: leave, Target: id}))}.Draw(s.v),
		),
	)
}

// foePage is the whole sheet of a foe in a fight.
func (o *game) foePage(v *ui.View, id string, _ *fight) ui.Page {
	s := o.scene(v, id, "")
	one := called(s.all, v.Args[1])
	if one == nil || one.Foe == nil {
		return ui.Page{Redirect: o.fights.Screen + id}
	}
	sheetOf := (*subject)(s.holder(one))
	return ui.Page{Title: one.name, Subtitle: widget.Facts(one.Sheet().Label, s.Name), Tab: widget.FightTab, Back: o.fights.Screen + id, Dock: sheetOf.panel(), Body: g.Group{
		sheetOf.body(),
		control.Text{Label: "Name", Value: one.name, Required: true, Set: func(tx *ui.Tx, name string) error {
			if edited := o.fights.Edit(tx, id).seat(one.id()); edited != nil {
				edited.Foe.Name = name
			}
			return nil
		}}.Draw(v),
		sheetOf.rollAgain(),
		// An imported record could hold any address, so only one that the book has is linked.
		widget.Buttons(g.If(o.foeAt(one.Foe.Page) != nil, widget.Link("Read its page", one.Foe.Page)), widget.Link("Back to the fight", o.fights.Screen+id)),
	}}
}
