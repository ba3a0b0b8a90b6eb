package psrc

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/games/kit"
)

// A turn is a move and an action, a prepared action, or two moves. Moving is a value of preparedOption, so that it rules Prepare out.
const (
	moving           = "move"
	moveTwice        = "move twice"
	tasksPage        = "tasks"
	difficultyOption = "difficulty"
)

func (t turn) moves() bool { return t.plan.Options[preparedOption] == moving }

// stances are the two things that can go with an action.
func (t turn) stances() []fight.Offer {
	move := fight.Offer{Key: "option move", Label: "Move", Notes: []string{"no +1"}, Option: preparedOption, Value: moving, On: t.moves()}
	if t.moves() {
		move.Value = "0"
	}
	return []fight.Offer{fight.Switch(preparedOption, "Prepare", t.plan.Options[preparedOption] == "1", "stay, +1"), move.RefusedBy(t.actor.canMove())}
}

func (f *Fighter) canMove() error {
	switch {
	case f.Down():
		return fmt.Errorf("%s is DOWN and cannot move", f.Name)
	case f.has(Cold):
		return fmt.Errorf("%s is COLD and cannot move", f.Name)
	}
	return nil
}

// lastOffer spends the turn without an action.
func (t turn) lastOffer(actor *fight.Fighter) fight.Offer {
	if !t.moves() {
		return fight.EndTurnOffer(actor)
	}
	return fight.Offer{Key: moveTwice, Label: "Move twice", Command: fight.Command{Do: fight.Act, Actor: actor.ID, Action: moveTwice}}
}

// taskMenu offers a character the four tasks, at the difficulty that the GM names.
func (t turn) taskMenu(menu *fight.Menu) {
	const routine = 2
	target, c := Difficulties()[routine].Target, t.actor.Character
	difficulty := fight.Input{Option: difficultyOption, Label: "Difficulty"}
	for _, level := range Difficulties() {
		value := strconv.Itoa(level.Target)
		if difficulty.Choices = append(difficulty.Choices, fight.Choice{Value: value, Label: level.Name + " · " + value}); value == t.plan.Options[difficultyOption] {
			target = level.Target
		}
	}
	difficulty.Value = strconv.Itoa(target)
	row, stance := fight.Row{Inputs: []fight.Input{difficulty}}, t.plan.Options[preparedOption]
	for _, task := range Tasks() {
		row.Offers = append(row.Offers, fight.Offer{
			Key: "task " + task.Name, Label: task.Name, Notes: []string{numeral.Percent(c.TaskChance(task, target, stance == "1"), 0)},
			Command: fight.Command{Do: fight.Act, Actor: t.actor.ID, Action: task.Name, Options: fight.Options{difficultyOption: difficulty.Value, preparedOption: stance}},
		}.RefusedBy(c.CanAttempt(task)))
	}
	menu.Panel, menu.Heading, menu.Detail = true, t.actor.Name+" tries a task", "Anything but an attack, such as forcing a door. It takes the turn."
	menu.Rows = append(menu.Rows, row)
}

// resolveMoveOrTask tells of any move, and reports whether the command needs nothing more.
func resolveMoveOrTask(f *fight.Fight, who *fight.Fighter, c fight.Command) (done bool, err error) {
	actor := BodyOf(who)
	if c.Action == moveTwice || c.Options[preparedOption] == moving {
		if err := actor.canMove(); err != nil {
			return true, err
		}
		if c.Action == moveTwice {
			f.Tell(fight.Event{Kind: moved, Actor: who.Who(), Number: 2})
			return true, nil
		}
		f.Tell(fight.Event{Kind: moved, Actor: who.Who(), Number: 1})
	}
	if c.Options[difficultyOption] == "" {
		return false, nil
	}
	at := slices.IndexFunc(Tasks(), func(task Task) bool { return task.Name == c.Action })
	if at < 0 || actor.isMonster() {
		return true, fmt.Errorf("%s cannot try that task", actor.Name)
	}
	task := Tasks()[at]
	if err := actor.Character.CanAttempt(task); err != nil {
		return true, err
	}
	report := actor.Character.Attempt(task, c.Options.Number(difficultyOption, 0, MaxScore), c.Options[preparedOption] == "1", f.Dice)
	event := fight.Event{Kind: attempted, Actor: who.Who(), Action: task.Name, Grade: "failure", Tone: report.Tone, Steps: report.Steps}
	if event.Steps[0].Label = "task"; report.Tone == kit.Tone(true) {
		event.Grade = "success"
	}
	f.Tell(event)
	return true, nil
}
