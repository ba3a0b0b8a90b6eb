package authored

import (
	"cmp"
	"strconv"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/internal/core/sheet"
)

// movesAtOnce is how many of an actor's buttons fit under the fighters.
const movesAtOnce = 5

// The pages of the menu. Any other is the key of a move, whose questions it asks.
const allMovesPage, damagePage, amountOption = "moves", "damage", "amount"

// A move is a roll or an action of a fighter's, and where its names are read.
type move struct {
	*sheet.Move
	key string
	in  *sheet.Reading
}

// moves lists what a fighter can do: dice from their page, their rows and their fields, then rolls and actions.
func (b battle) moves(f Body) (all []move) {
	const mostRows = 12
	own := f.Sheet()
	add := func(key, label string, in *sheet.Reading, rolled *sheet.Text) {
		if rolled.String() != "" {
			all = append(all, move{&sheet.Move{Named: sheet.Named{Label: label}, Dice: rolled}, key, in})
		}
	}
	diceOf := func(in *sheet.Reading, field *sheet.Field) *sheet.Text {
		if !in.Shows(field.Named) {
			return nil
		} else if field.HoldsDice() {
			return in.Dice(field)
		}
		return field.Roll
	}
	if f.Foe != nil {
		for i, roll := range f.Foe.Rolls {
			add("page "+strconv.Itoa(i), words.Capital(cmp.Or(roll.Label, words.In("a throw of dice", "Roll"))), f.Reading, &sheet.Text{Value: roll.Dice})
		}
	}
	for _, list := range own.Fields {
		for i := 0; list.Type == sheet.List && f.Shows(list.Named) && i < len(f.Rows(list)) && len(all) < mostRows; i++ {
			row, before := f.Rows(list)[i], len(all)
			for _, column := range list.Columns {
				add("row "+row.ID+" "+column.ID, row.RowName(i)+" "+words.Label(column.Label), row, diceOf(row, column))
			}
			if len(all) == before+1 {
				all[before].Label = row.RowName(i)
			}
		}
	}
	for _, m := range own.Rolls {
		if f.Shows(m.Named) {
			all = append(all, move{m, MoveKey(own, m), f.Reading})
		}
	}
	for _, field := range own.Fields {
		add("field "+field.ID, field.Label, f.Reading, diceOf(f.Reading, field))
	}
	for _, m := range own.Actions {
		if m.ID != b.Fight.Damage.String() && f.Shows(m.Named) {
			all = append(all, move{m, MoveKey(own, m), f.Reading})
		}
	}
	return all
}

func (m move) option(asked *sheet.Field) string { return m.key + " " + asked.ID }

// fromTarget is the answer that the target's own numbers give to a question, if any.
func fromTarget(asked *sheet.Field, targets []*fight.Fighter) (n int, answered bool) {
	if asked.Target == nil || len(targets) == 0 {
		return 0, false
	}
	n, err := BodyOf(targets[0]).Value(asked.Target)
	return n, err == nil
}

// answers reads those that were given. The target gives those that it can, and the rest are as they start.
func (m move) answers(options fight.Options, targets []*fight.Fighter) (answers sheet.Values) {
	form := m.in.Asking(m.Move, &answers)
	for _, asked := range m.Ask {
		text, given := options[m.option(asked)]
		given = given && !asked.Hidden
		n, answered := fromTarget(asked, targets)
		switch low, high := form.Range(asked); {
		case given && asked.Type == sheet.Switch:
			form.SetNumber(asked, options.Number(m.option(asked), 0, 1))
		case given && asked.Counts():
			form.SetNumber(asked, options.Number(m.option(asked), low, high))
		case given:
			form.SetText(asked, text)
		case answered:
			form.SetNumber(asked, n)
		}
	}
	return answers
}

func (b battle) Menu(f *fight.Fight, actor *fight.Fighter, targets []*fight.Fighter, plan fight.Plan) fight.Menu {
	menu := fight.Menu{MostTargets: 1, StaysOpen: true, Pending: actor != nil && b.saved.Rolled > 0}
	if menu.Pending && len(actor.Targets) > 0 && f.Fighter(actor.Targets[0]) != nil {
		targets = []*fight.Fighter{f.Fighter(actor.Targets[0])}
	}
	targets = targets[max(len(targets)-1, 0):]
	menu.Targets = fight.IDs(targets)
	var last []fight.Offer
	if len(targets) > 0 {
		if plan.Page == damagePage {
			b.damageForm(&menu, targets[0], plan)
			return menu
		}
		last = append(last, fight.Offer{Key: damagePage, Label: words.T("Damage"), Opens: damagePage, Focus: words.T("Amount"), GMOnly: true})
	}
	if !f.Begun() {
		last = append(last, fight.Offer{Key: "begin", Label: words.T("Begin"), Primary: true, Command: fight.Command{Do: fight.StartRound}})
	}
	if actor == nil {
		menu.Add(fight.Flowing, last...)
		return menu
	}
	var offers []fight.Offer
	for _, m := range b.moves(BodyOf(actor)) {
		if plan.Page == m.key && m.Ask != nil {
			b.questions(&menu, m, actor, targets, plan)
			return menu
		}
		offers = append(offers, b.offer(m, actor, targets))
	}
	if plan.Page == allMovesPage {
		menu.Panel, menu.Heading = true, actor.Name
		menu.Add(fight.Flowing, offers...)
		return menu
	}
	if len(offers) > movesAtOnce+1 {
		offers = append(offers[:movesAtOnce], fight.Offer{Key: allMovesPage, Label: words.T("More"), Opens: allMovesPage})
	}
	if menu.Pending && len(targets) > 0 {
		menu.Add(fight.Flowing, fight.Offer{
			Key: "deal " + targets[0].ID, Label: words.T("Deal {amount} to {name}", "amount", b.saved.Rolled, "name", targets[0].Name), Primary: true,
			Command: fight.Command{Do: fight.Act, Actor: actor.ID, Action: hurtAction, Targets: menu.Targets, Number: b.saved.Rolled},
		})
	}
	if last = append(last, fight.EndTurnOffer(actor)); !b.HasInitiative() {
		last = append(last, fight.Offer{Key: "end side", Label: words.T("End side’s turn"), GMOnly: true, Command: fight.Command{Do: fight.EndSide, Actor: actor.ID}})
	}
	menu.Add(fight.Flowing, offers...)
	menu.Add(fight.Flowing, last...)
	return menu
}

// offer is a move's button. It opens the move's questions, unless the target answers them all.
func (b battle) offer(m move, actor *fight.Fighter, targets []*fight.Fighter) fight.Offer {
	answers := m.answers(nil, targets)
	offer := fight.Offer{Key: m.key, Label: m.Label}
	if m.Dice != nil {
		expr, err := m.in.Asking(m.Move, &answers).Expr(m.Dice)
		if err != nil || rolls.Shown(expr).Goal() != nil || len(b.Chance(expr)) > 1 {
			offer.Notes = []string{b.ChanceText(expr, err)}
		} else {
			offer.Notes = []string{sheet.Brief(expr)}
		}
	}
	for _, asked := range m.Ask {
		if _, answered := fromTarget(asked, targets); !answered {
			if offer.Opens = m.key; m.Dice == nil {
				offer.Focus = m.Ask[0].Label
			}
			return offer
		}
	}
	offer.Command = fight.Command{Do: fight.Act, Actor: actor.ID, Action: m.key, Targets: fight.IDs(targets)}
	return offer.RefusedBy(m.in.Asking(m.Move, &answers).Allows(m.Move))
}

func (b battle) questions(menu *fight.Menu, m move, actor *fight.Fighter, targets []*fight.Fighter, plan fight.Plan) {
	answers := m.answers(plan.Options, targets)
	form := m.in.Asking(m.Move, &answers)
	submit := fight.Offer{Key: "submit " + m.key, Label: words.T("Apply"), Primary: true, Command: fight.Command{
		Do: fight.Act, Actor: actor.ID, Action: m.key, Targets: fight.IDs(targets), Options: plan.Options,
	}}
	if m.Dice != nil {
		submit.Label, submit.Notes = words.T("Roll"), []string{b.ChanceText(form.Expr(m.Dice))}
	}
	if menu.Panel, menu.Heading = true, m.Label; m.Hint != "" {
		menu.Hint(m.Hint)
	}
	for _, asked := range m.Ask {
		// What a foe's numbers answer is the GM's secret.
		_, answered := fromTarget(asked, targets)
		row, input := fight.Row{Hint: asked.Hint}, fight.Input{Option: m.option(asked), Label: asked.Label, GMOnly: answered}
		n, _ := form.Number(asked) // A start that cannot be worked out leaves a number to type.
		switch {
		case asked.Hidden || asked.Type == sheet.Derived:
			continue
		case asked.Type == sheet.Switch:
			row.Offers = []fight.Offer{fight.Switch(input.Option, asked.Label, n > 0)}
			row.Offers[0].GMOnly = answered
		case asked.Counts():
			input.Min, input.Max = form.Range(asked)
			input.Value = strconv.Itoa(n)
		default:
			input.Value, input.Text = form.Text(asked), asked.Type != sheet.Choice
			for _, name := range asked.OptionNames() {
				input.Choices = append(input.Choices, fight.Choice{Value: name, Label: name})
			}
		}
		if row.Offers == nil {
			row.Inputs = []fight.Input{input}
		}
		menu.Rows, submit.Spends = append(menu.Rows, row), append(submit.Spends, input.Option)
	}
	menu.Add(fight.Flowing, submit)
}

func (b battle) damageForm(menu *fight.Menu, target *fight.Fighter, plan fight.Plan) {
	amount := b.saved.Rolled
	if plan.Options[amountOption] != "" {
		amount = plan.Options.Number(amountOption, 0, sheet.Largest)
	}
	change := func(action, label string) fight.Offer {
		return fight.Offer{Key: action, Label: label, Primary: action == hurtAction, GMOnly: true, Spends: []string{amountOption}, Command: fight.Command{
			Do: fight.OutOfTurn, Actor: target.ID, Action: action, Targets: []string{target.ID}, Number: amount,
		}}
	}
	menu.Panel, menu.Heading = true, target.Name
	menu.Rows = []fight.Row{{
		Inputs: []fight.Input{{Option: amountOption, Label: words.T("Amount"), Value: strconv.Itoa(amount), Max: sheet.Largest, GMOnly: true}},
		Offers: []fight.Offer{change(healAction, words.T("Heal")), change(hurtAction, words.T("Deal damage"))},
	}}
}
