package roller

import (
	"maps"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// gameMoves are the rolls of some games that notation alone gets wrong. They are moves, just as an author writes them.
func gameMoves() []*sheet.Move {
	formula := func(text string) *sheet.Text { return &sheet.Text{Value: text} }
	number := func(id, label string, start, least, most int) *sheet.Field {
		return &sheet.Field{
			Named: sheet.Named{ID: id, Label: label}, Type: sheet.Number, Asked: true,
			Start: formula(strconv.Itoa(start)), Min: formula(strconv.Itoa(least)), Max: formula(strconv.Itoa(most)),
		}
	}
	when := func(name, condition string) *sheet.Outcome {
		return &sheet.Outcome{Name: name, When: formula(condition)}
	}
	trait := &sheet.Field{Named: sheet.Named{ID: "trait", Label: words.T("Trait die")}, Type: sheet.Choice, Asked: true, Start: formula("8")}
	for _, sides := range []string{"4", "6", "8", "10", "12"} {
		trait.Options = append(trait.Options, sheet.Option{Name: sides, Numbers: map[string]*sheet.Text{"": formula(sides)}})
	}
	return []*sheet.Move{{
		Named: sheet.Named{ID: "attack", Label: words.T("D&D attack")},
		Ask:   []*sheet.Field{number("bonus", words.T("Bonus"), 5, -20, 40), number("armour", words.T("Armor class"), 15, 1, 50)},
		Dice:  formula("d20"),
		Outcomes: []*sheet.Outcome{
			when(words.T("Critical hit"), "@roll = 20"), when(words.In("outcome of a roll", "Hit"), "@roll + @bonus >= @armour and @roll > 1"), {Name: words.In("outcome of a roll", "Miss")},
		},
	}, {
		Named: sheet.Named{ID: "cthulhu", Label: words.T("Call of Cthulhu")},
		Ask:   []*sheet.Field{number("skill", words.T("Skill"), 45, 0, 200)},
		Dice:  formula("d100"),
		Outcomes: []*sheet.Outcome{
			when(words.T("Critical"), "@roll = 1"), when(words.T("Fumble"), "@roll >= if(@skill < 50, 96, 100)"),
			when(words.T("Extreme success"), "@roll <= @skill / 5"), when(words.T("Hard success"), "@roll <= @skill / 2"),
			when(words.T("Regular success"), "@roll <= @skill"), {Name: words.T("Failure")},
		},
	}, {
		Named: sheet.Named{ID: "blades", Label: words.T("Blades in the Dark")},
		Ask:   []*sheet.Field{number("pool", words.T("Number of dice"), 3, 0, 12)},
		Dice:  formula("if(@pool > 0, (@pool)d6, 2d6kl1)"),
		Outcomes: []*sheet.Outcome{
			when(words.T("Critical"), "nth(@roll, 2) = 6"), when(words.T("Full success"), "nth(@roll, 1) = 6"),
			when(words.T("Partial success"), "nth(@roll, 1) >= 4"), {Name: words.T("Bad outcome")},
		},
	}, {
		Named: sheet.Named{ID: "savage", Label: words.T("Savage Worlds")},
		Ask:   []*sheet.Field{trait, number("modifier", words.T("Modifier"), 0, -20, 20)},
		// The higher of the trait die and the Wild Die is 1 only if both are.
		Dice: formula("{d(@trait)!, d6!}kh1"),
		Outcomes: []*sheet.Outcome{
			when(words.T("Critical failure"), "@roll = 1"), when(words.T("Three raises or more"), "@roll + @modifier >= 16"),
			when(words.T("Two raises"), "@roll + @modifier >= 12"), when(words.T("One raise"), "@roll + @modifier >= 8"),
			when(words.T("Success"), "@roll + @modifier >= 4"), {Name: words.T("Failure")},
		},
	}, {
		Named: sheet.Named{ID: "ironsworn", Label: words.T("Ironsworn")},
		Ask:   []*sheet.Field{number("stat", words.T("Stat"), 2, 0, 10), number("adds", words.T("Adds"), 0, -10, 10)},
		Rolled: []sheet.Assignment{
			{Path: "action", Label: words.T("Action score"), To: formula("min(10, d6 + @stat + @adds)")},
			{Path: "a", Label: words.T("Challenge die"), To: formula("d10")}, {Path: "b", Label: words.T("Challenge die"), To: formula("d10")},
		},
		Outcomes: []*sheet.Outcome{
			when(words.T("Strong hit"), "@action > @a and @action > @b"), when(words.T("Weak hit"), "@action > @a or @action > @b"), {Name: words.In("outcome of a roll", "Miss")},
		},
		Marks: []sheet.Assignment{{Path: words.In("two dice that are the same", "Match"), To: formula("@a = @b")}},
	}}
}

// moveAnswers holds the numbers that were last given for each move, by its id.
var moveAnswers = ui.Local[map[string]sheet.Values]{Name: "move answers"}

const movePanelName = "move"

func readyMove(m *sheet.Move, answers *sheet.Values) *move.Attempt {
	return move.New(m, &move.Body{Reading: (&sheet.Sheet{}).Read(&sheet.Values{})}, nil, answers)
}

func moveButtons(v *ui.View) g.Node {
	return g.Map(gameMoves(), func(m *sheet.Move) g.Node {
		var asks []string
		for _, asked := range m.Ask {
			asks = append(asks, asked.Label)
		}
		return control.Button{Label: m.Label, Key: "move " + m.ID, Notes: []string{words.List(asks)}, Do: ui.OpenPanel.Becomes(ui.Opened{Name: movePanelName, Who: m.ID})}.Draw(v)
	})
}

// movePanel asks for a move's numbers, and stays open for the next roll. It is nil unless one is open.
func movePanel(v *ui.View) g.Node {
	open := ui.OpenPanel.Get(v)
	if open.Name != movePanelName {
		return nil
	}
	all := gameMoves()
	m := all[max(slices.IndexFunc(all, func(m *sheet.Move) bool { return m.ID == open.Who }), 0)]
	a := readyMove(m, new(moveAnswers.Get(v)[m.ID].Clone()))
	answer := func(tx *ui.Tx, set func(*sheet.Reading)) error {
		answers := map[string]sheet.Values{}
		maps.Copy(answers, moveAnswers.Get(tx))
		changed := answers[m.ID].Clone()
		set(readyMove(m, &changed).Answers)
		answers[m.ID] = changed
		return moveAnswers.Set(tx, answers)
	}
	roll := func(tx *ui.Tx) error {
		result, err := a.Play(nil, tx.Dice)
		if err == nil {
			state.Edit(tx).last = nil
			tx.Ask("top")
			tx.Say(a.Report(result))
		}
		return err
	}
	chance, _ := a.Chances(nil, sheet.ChanceBudget) // These are all small.
	return v.Panel(m.Label, ui.OpenPanel.Reset, v.About(m.ID, func() g.Node {
		return v.Form(roll, func() g.Node {
			return g.Group{
				widget.Grid(g.Map(m.Ask, func(asked *sheet.Field) g.Node { return question(v, a.Answers, asked, answer) })),
				h.Div(h.Class("shares"), control.Shares(move.PossibleOnly(chance))),
				control.Button{Label: words.T("Roll"), Key: "roll move", Repeats: true, Style: control.Primary}.Draw(v),
			}
		})
	}))
}

func question(v *ui.View, answers *sheet.Reading, asked *sheet.Field, answer func(*ui.Tx, func(*sheet.Reading)) error) g.Node {
	if asked.Type == sheet.Choice {
		menu := control.Choice[string]{Key: asked.ID, Label: asked.Label, Value: answers.Text(asked), Set: func(tx *ui.Tx, sides string) error {
			return answer(tx, func(r *sheet.Reading) { r.SetText(asked, sides) })
		}}
		for _, sides := range asked.OptionNames() {
			menu.Options = append(menu.Options, control.Option[string]{Value: sides, Label: words.Dice("d" + sides)})
		}
		return menu.Menu(v)
	}
	n := control.Number{Key: asked.ID, Label: asked.Label, Live: true, Set: func(tx *ui.Tx, n int) error {
		return answer(tx, func(r *sheet.Reading) { r.SetAnswer(asked, n) })
	}}
	n.Value, _ = answers.Number(asked) // Each has a start.
	n.Min, n.Max = answers.Range(asked)
	return n.Stepper(v)
}
