package psrc

import (
	"fmt"
	"math/big"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

// A Task is a kind of action outside combat, with the attribute that it adds.
type Task struct {
	Name string
	Stat Stat
}

// Tasks lists the four kinds.
func Tasks() []Task {
	return []Task{{"Athletic", ATP}, {"Mental", MST}, {"Technical", ATA}, {"Social", DFP}}
}

// A Difficulty is a named total to reach.
type Difficulty struct {
	Name   string
	Target int
}

// Difficulties lists the scale, easiest first.
func Difficulties() []Difficulty {
	return []Difficulty{
		{Name: "Automatic", Target: 3},
		{Name: "Simple", Target: 7},
		{Name: "Routine", Target: 11},
		{Name: "Difficult", Target: 15},
		{Name: "Really difficult", Target: 19},
		{Name: "Nearly impossible", Target: 23},
		{Name: "Impossible", Target: 27},
	}
}

// TaskChance is the chance that the character reaches a target.
func (c *Character) TaskChance(task Task, target int, prepared bool) *big.Rat {
	return c.taskRoll(task, target, prepared).chance()
}

// CanAttempt says why the character cannot try a task, or nil.
func (c *Character) CanAttempt(task Task) error {
	if task.Stat == ATP && c.has(Cold) {
		return fmt.Errorf("%s is COLD, and cannot move for an Athletic task", c.Name)
	}
	return c.conscious()
}

// conscious refuses what neither the dead nor those who are DOWN can do.
func (c *Character) conscious() error {
	if c.Down() && !c.Dead {
		return fmt.Errorf("%s is DOWN, and can do nothing until revived", c.Name)
	}
	return c.alive()
}

// Attempt rolls a task.
func (c *Character) Attempt(task Task, target int, prepared bool, source *dice.Source) rules.Report {
	action := c.taskRoll(task, target, prepared)
	faces := roll(source, actionDice, task.Name+" task")
	success := action.total(faces) >= target
	verdict := "failure"
	if success {
		verdict = "success"
	}
	return rules.Report{
		Title: fmt.Sprintf("%s task: %s", task.Name, verdict), Tone: kit.Tone(success),
		Steps: []rules.Step{{Faces: faces, Text: action.working(faces)}},
	}
}

// RollTask rolls a task whose target only the GM may know.
func (c *Character) RollTask(task Task, source *dice.Source) (total int, step rules.Step) {
	action := c.taskRoll(task, 0, false)
	faces := roll(source, actionDice, task.Name+" task")
	return action.total(faces), rules.Step{Faces: faces, Text: action.sum(faces)}
}

func (c *Character) taskRoll(task Task, target int, prepared bool) actionRoll {
	return actionRoll{label: task.Stat.String(), bonus: c.Stat(task.Stat).Value, prepared: prepared, target: target}
}
