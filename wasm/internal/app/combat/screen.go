package combat

import (
	"cmp"
	"slices"
	"strconv"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A Screen is the one fight screen. The GM's is drawn from the whole fight, and a player's from what they may see.
type Screen struct {
	Game *Game
	View fight.View
	// Plan is what has been tapped this turn, and Revise keeps a change to it.
	Plan   fight.Plan
	Revise func(tx *ui.Tx, plan fight.Plan) error
	// Play takes up the offer that has a key.
	Play func(tx *ui.Tx, plan fight.Plan, key string) error
	// Stale says that the menu is for an earlier plan, so its chances must not be shown or played.
	Stale bool
	// Waiting says that the menu is for a turn to come, so a tap only lines an offer up.
	Waiting bool
	// gm applies any command. It is nil on a player's phone.
	gm func(fight.Command) ui.Action
}

// Plans holds those of the latest few turns, so that taking a move back also brings back where it was aimed.
type Plans []TurnPlan

// A TurnPlan is a plan for one turn.
type TurnPlan struct {
	Turn string `json:"turn"`
	fight.Plan
}

// For finds a turn's plan, which is empty if nothing has been tapped.
func (plans Plans) For(turn string) fight.Plan {
	if at := slices.IndexFunc(plans, func(p TurnPlan) bool { return p.Turn == turn }); at >= 0 {
		return plans[at].Plan
	}
	return fight.Plan{}
}

// With returns a copy that has this plan first.
func (plans Plans) With(turn string, plan fight.Plan) Plans {
	const kept = 12
	others := slices.DeleteFunc(slices.Clone(plans), func(p TurnPlan) bool { return p.Turn == turn })
	return append(Plans{{turn, plan}}, others[:min(len(others), kept-1)]...)
}

// roomyFight is the most fighters who each get a full row on a phone.
const roomyFight = 4

// Page draws the fighters, then whatever follows them, with the menu under the thumb.
func (s Screen) Page(v *ui.View, title, subtitle string, below ...g.Node) ui.Page {
	return ui.Page{
		Title: title, Subtitle: subtitle, Tab: widget.FightTab, Wide: true, Crowded: s.View.Round > 0,
		Body: g.Group{s.sides(v), s.lookAtTarget(), g.Group(below)},
		Dock: v.About(s.View.Turn, func() g.Node { return s.menu(v) }),
	}
}

func (s Screen) targets() []string {
	switch {
	case s.View.Menu == nil:
		return nil
	case s.Stale && s.Plan.Targets != nil:
		return s.Plan.Targets
	}
	return s.View.Menu.Targets
}

func (s Screen) sides(v *ui.View) g.Node {
	type side struct {
		heading string
		cards   []fight.Card
	}
	sides := []side{{heading: words.T("In order")}}
	if s.View.BySide || s.View.Round == 0 {
		sides = []side{{heading: words.T("Party")}, {heading: cmp.Or(s.Game.Foes, words.T("Foes"))}}
	}
	var fallen []fight.Card
	party, foes := &sides[0], &sides[len(sides)-1]
	for _, card := range s.View.Cards {
		switch {
		case !card.Foe:
			party.cards = append(party.cards, card)
		case card.Down && party != foes:
			fallen = append(fallen, card)
		default:
			foes.cards = append(foes.cards, card)
		}
	}
	foes.cards = append(foes.cards, fallen...)
	if acting, opposed := s.View.Acting(), foes; acting.Acting && s.View.Menu != nil {
		if acting.Foe {
			opposed = party
		}
		opposed.heading = words.T("{side} · tap to target", "side", opposed.heading)
	}
	return widget.Columns(g.Map(sides, func(side side) g.Node {
		return g.If(side.cards != nil, widget.Section(side.heading, h.Div(h.Class(widget.Classes("fighters", widget.When(len(s.View.Cards) > roomyFight, "crowd"), widget.When(s.gm == nil, "portraits"))),
			ui.Each(v, side.cards, func(card fight.Card) string { return card.ID }, func(card fight.Card) g.Node { return s.card(v, card) }))))
	}))
}

// narrowStats is how many characters of statistics fit on two lines of a card that stands beside others.
const narrowStats = 28

func (s Screen) card(v *ui.View, f fight.Card) g.Node {
	targeted := slices.Contains(s.targets(), f.ID)
	class := widget.Classes("card fighter", widget.When(f.Foe, "foe"), widget.When(f.Acting, "acting"), widget.When(targeted, "targeted"), widget.When(f.Spent, "spent"),
		widget.When(utf8.RuneCountInString(f.Stats) > narrowStats, "wide"))
	return h.Div(h.ID("fighter-"+f.ID), h.Class(class),
		h.Button(h.Type("button"), h.Aria("pressed", strconv.FormatBool(targeted)), v.OnTap("pick", s.tap(f)),
			h.Span(h.Class("row"),
				h.Span(h.Class("grow"), emblemOf(f),
					h.B(g.Text(f.Name+" ")),
					g.If(f.Acting, h.Span(h.Class("unseen"), g.Text(words.T("acting")+" "))),
					g.If(f.Note != "", h.Small(g.Text(f.Note+" "))),
					g.Map(f.Conditions, func(condition string) g.Node { return g.Group{widget.Chip(condition), g.Text(" ")} }),
				),
				h.Small(g.Text(cmp.Or(f.Stats, woundsInWords(f.Wounds))+" ")),
				g.If(f.MaxHealth > 0, h.B(g.Text(numeral.Format(f.Health)+"/"+numeral.Format(f.MaxHealth)))),
			),
			g.If(f.MaxHealth > 0, widget.Bar(f.Health, f.MaxHealth)),
		),
		g.If(s.gm != nil, h.Button(h.Type("button"), h.Class("more"), h.Aria("label", words.T("Edit {name}", "name", f.Name)), v.OnTap("edit", EditFighter(f.ID)), g.Text("⋯"))),
	)
}

func woundsInWords(wounds fight.Wounds) string {
	switch wounds {
	case fight.Unhurt:
		return words.T("unhurt")
	case fight.Hurt:
		return words.T("hurt")
	case fight.BadlyHurt:
		return words.T("badly hurt")
	case fight.Fallen:
		return words.T("fallen")
	}
	return ""
}

// tap is what tapping a card does. It is nearly always to aim.
func (s Screen) tap(card fight.Card) ui.Action {
	menu := s.View.Menu
	switch {
	case menu == nil && card.Look != "":
		return s.revising(func(plan *fight.Plan) { plan.Targets = []string{card.ID} })
	case menu == nil:
		return func(*ui.Tx) error { return words.Error("it is not your turn") }
	case s.gm != nil && card.Tap == fight.TapGivesTurn:
		return s.gm(fight.Command{Do: fight.TakeTurn, Actor: card.ID})
	case s.gm != nil && (card.Tap == fight.TapEdits || menu.MostTargets == 0):
		return EditFighter(card.ID)
	}
	return ui.Closing(func(tx *ui.Tx) error {
		plan, aimed := s.Plan, s.targets()
		if menu.OnlyTapped {
			aimed = slices.DeleteFunc(slices.Clone(aimed), func(id string) bool { return plan.AimedAt < menu.ActedAt || !slices.Contains(plan.Targets, id) })
		}
		if plan.Targets, plan.AimedAt = fight.Tapped(aimed, card.ID, menu.MostTargets), s.View.Latest; !menu.StaysOpen {
			plan.Page = ""
		}
		if err := s.Revise(tx, plan); err != nil || !menu.Pending {
			return err
		}
		return s.Play(tx, plan, fight.AimKey)
	})
}
