package combat

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// menu draws what the acting fighter can do.
func (s Screen) menu(v *ui.View) g.Node {
	menu := s.View.Menu
	if menu == nil || len(menu.Rows) == 0 && !menu.Panel {
		return nil
	}
	if menu.Panel {
		return v.Panel(menu.Heading, s.revising(func(plan *fight.Plan) { plan.Page = "" }), g.If(menu.Detail != "", widget.Hint(menu.Detail)), s.form(v, menu.Rows))
	}
	heading, rows := g.If(menu.Heading != "", h.H2(h.Class("label turn"), h.Aria("live", "polite"), g.Text(menu.Heading))), menu.Rows
	if rows[0].Layout == fight.BesideHeading {
		heading, rows = h.Div(h.Class("row beside-heading"), widget.Caption(menu.Heading, menu.Detail), s.buttons(v, rows[0].Offers, "")), rows[1:]
	}
	return g.Group{heading, s.rows(v, rows, "")}
}

// form lets Enter take the main offer of a page that has something to type in.
func (s Screen) form(v *ui.View, rows []fight.Row) g.Node {
	typed := false
	for _, row := range rows {
		typed = typed || slices.ContainsFunc(row.Inputs, func(input fight.Input) bool { return input.Choices == nil })
		if at := slices.IndexFunc(row.Offers, func(offer fight.Offer) bool { return offer.Primary }); typed && at >= 0 {
			return v.Form(s.take(row.Offers[at]), func() g.Node { return s.rows(v, rows, row.Offers[at].Key) })
		}
	}
	return s.rows(v, rows, "")
}

func (s Screen) rows(v *ui.View, rows []fight.Row, submits string) g.Node {
	return g.Map(rows, func(row fight.Row) g.Node {
		inputs := ui.Each(v, row.Inputs, func(input fight.Input) string { return input.Option }, func(input fight.Input) g.Node { return s.input(v, input) })
		class := cmp.Or(map[fight.Layout]string{fight.Actions: "grid orders", fight.Compact: "options compact"}[row.Layout], "options")
		return g.Group{
			g.If(row.Hint != "", widget.Hint(row.Hint)),
			g.If(len(inputs) == 1, inputs), g.If(len(inputs) > 1, h.Div(h.Class("options modifiers"), inputs)),
			g.If(len(row.Offers) > 0, h.Div(h.Class(class), s.buttons(v, row.Offers, submits))),
		}
	})
}

func (s Screen) buttons(v *ui.View, offers []fight.Offer, submits string) g.Node {
	return g.Map(offers, func(offer fight.Offer) g.Node {
		button := control.Button{Label: offer.Label, Key: offer.Key, Notes: offer.Notes, Repeats: offer.Repeats}
		linedUp := s.Plan.Options[linedUpOption] == offer.Key
		if linedUp {
			button.Notes = append(slices.Clip(button.Notes), words.T("lined up"))
		}
		if linedUp || offer.Primary && !s.Waiting && !s.offersLinedUp() {
			button.Style = control.Primary
		}
		if offer.Key != submits {
			button.Do = s.take(offer)
		}
		switch {
		case s.Stale && offer.Option == "" && offer.Opens == "":
			button.Notes, button.Refusal = []string{"…"}, errStale()
		case offer.Refusal != "":
			button.Refusal = errors.New(offer.Refusal)
		}
		if offer.Option != "" {
			return button.Toggle(v, offer.On)
		}
		return button.Draw(v)
	})
}

// linedUpOption holds the key of the offer that a player chose while waiting.
const linedUpOption = "lined up"

func (s Screen) offersLinedUp() bool {
	return slices.ContainsFunc(s.View.Menu.Rows, func(row fight.Row) bool {
		return slices.ContainsFunc(row.Offers, func(offer fight.Offer) bool { return offer.Key == s.Plan.Options[linedUpOption] })
	})
}

func errStale() error { return words.Error("waiting for the GM's phone to give the chance") }

func (s Screen) input(v *ui.View, input fight.Input) g.Node {
	set := func(tx *ui.Tx, value string) error { return s.setting(input.Option, value)(tx) }
	if typed, given := s.Plan.Options[input.Option]; given && s.Stale {
		input.Value = typed
	}
	switch {
	case input.Choices != nil:
		menu := control.Choice[string]{Key: input.Option, Label: input.Label, Value: input.Value, Set: set}
		for _, choice := range input.Choices {
			menu.Options = append(menu.Options, control.Option[string]{Value: choice.Value, Label: choice.Label})
		}
		return menu.Menu(v)
	case input.Text:
		return control.Text{Key: input.Option, Label: input.Label, Value: input.Value, Set: set}.Draw(v)
	}
	n, _ := strconv.Atoi(input.Value) // What is no number counts as 0.
	return control.Number{Key: input.Option, Label: input.Label, Value: n, Min: input.Min, Max: input.Max, Live: true, Set: func(tx *ui.Tx, n int) error {
		return set(tx, strconv.Itoa(n))
	}}.Stepper(v)
}

// revising is the action that changes a copy of the plan.
func (s Screen) revising(change func(*fight.Plan)) ui.Action {
	return func(tx *ui.Tx) error {
		plan := s.Plan
		plan.Options = maps.Collect(maps.All(plan.Options))
		change(&plan)
		return s.Revise(tx, plan)
	}
}

func (s Screen) setting(option, value string) ui.Action {
	return s.revising(func(plan *fight.Plan) { plan.Options[option] = value })
}

// take is what tapping an offer does.
func (s Screen) take(offer fight.Offer) ui.Action {
	switch {
	case offer.Option != "":
		return func(tx *ui.Tx) error {
			tx.MakeUndoable(offer.Label)
			return s.setting(offer.Option, offer.Value)(tx)
		}
	case offer.Opens != "":
		return func(tx *ui.Tx) error {
			tx.Focus(offer.Focus)
			return s.revising(func(plan *fight.Plan) { plan.Page = offer.Opens })(tx)
		}
	case s.Waiting:
		// The targets are kept with it, since the party's aim may move on before the turn comes.
		return s.revising(func(plan *fight.Plan) { plan.Options[linedUpOption], plan.Targets = offer.Key, s.targets() })
	}
	return func(tx *ui.Tx) error {
		if s.Stale {
			return errStale()
		}
		if q := offer.Question; q != nil {
			if err := tx.Confirm(q.Heading, q.Detail, q.Yes); err != nil {
				return err
			}
		}
		if err := s.Play(tx, s.Plan, offer.Key); err != nil {
			return err
		}
		RevealTargets(tx, s.View.BySide)
		return s.revising(func(plan *fight.Plan) {
			plan.Page = ""
			maps.DeleteFunc(plan.Options, func(option, _ string) bool { return slices.Contains(offer.Spends, option) })
		})(tx)
	}
}

// RevealTargets scrolls them clear of the result and the buttons, whose heights change with every turn.
func RevealTargets(tx *ui.Tx, wholeSide bool) {
	if wholeSide {
		tx.Ask("reveal", ".fighters:has(.targeted)")
	} else {
		tx.Ask("reveal", ".fighter.targeted")
	}
}
