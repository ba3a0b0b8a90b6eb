package move

import (
	"fmt"
	"slices"
	"time"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
)

// A revision is a way to change a result after the roll, such as a reroll.
type revision struct {
	*sheet.Move
	needs  *formula
	throws []throw
	set    []*setting
}

func (a *Attempt) bindRevision(m *sheet.Move) *revision {
	r := &revision{Move: m, needs: a.bindFixed(m.Needs, "needs"), set: a.bindSettings(m.Set)}
	by := make([]*formula, len(a.dice))
	var names []string
	for _, d := range a.dice {
		names = append(names, d.name)
	}
	place := func(name string, where *sheet.Text) int {
		at := slices.Index(names, name)
		if at < 0 {
			a.mistake(where, fmt.Errorf("“%s” has no dice called “%.60s”%s", a.ID, name, sheet.Suggest(name, "", names)))
		}
		return at
	}
	for _, name := range m.Reroll {
		if at := place(name.Value, name); at >= 0 {
			by[at] = a.dice[at].formula
		}
	}
	for _, one := range m.Rolled {
		if at := place(one.Path, one.To); at >= 0 {
			by[at] = a.bindFormula(one.To, a.columns())
		}
	}
	for i, d := range a.dice {
		// A sum of other dice follows them. One that has dice of its own is not rolled again unasked.
		if by[i] == nil && !d.rolls && slices.ContainsFunc(d.names, func(b binding) bool { return b.from == fromDice && by[b.die.place] != nil }) {
			by[i] = d.formula
		}
		if by[i] != nil {
			r.throws = append(r.throws, throw{d, by[i]})
		}
	}
	return r
}

// Revisable is as much of a Result as must be saved to take it back, and so to revise it.
type Revisable struct {
	Verdicts []Decided    `json:"verdicts"`
	Changes  []Difference `json:"changes,omitempty"`
	Marked   []Marked     `json:"marked,omitempty"`
	Revised  []string     `json:"revised,omitempty"`
}

// A Difference is a Change as it is saved.
type Difference struct {
	Who string `json:"who,omitempty"`
	sheet.Difference
}

// Revisable gives what to save of the result.
func (r *Result) Revisable() Revisable {
	saved := Revisable{Marked: r.Marked, Revised: r.Revised}
	for _, verdict := range r.Verdicts {
		saved.Verdicts = append(saved.Verdicts, verdict.Decided)
	}
	for _, change := range r.Changes {
		saved.Changes = append(saved.Changes, Difference{change.Who, change.Difference})
	}
	return saved
}

// A Revision is a change that can be made to a result now, with the chances of what it leads to.
type Revision struct {
	*sheet.Move
	Chance sheet.Chance
}

// Revisions lists the changes that the game allows to a result. There are none once anything that the move changed has changed again.
func (a *Attempt) Revisions(last *Revisable, targets []*Body) (open []Revision) {
	if a.after == nil {
		return nil
	}
	// They are judged on the sheets as they were before the move, which only copies can show.
	copies := map[*Body]*Body{}
	copyOf := func(b *Body) *Body {
		if copies[b] == nil {
			copies[b] = &Body{ID: b.ID, Name: b.Name, Reading: b.Clone()}
		}
		return copies[b]
	}
	targets = slices.Clone(targets)
	for i, target := range targets {
		targets[i] = copyOf(target)
	}
	actor, row := copyOf(a.Actor), a.Row
	if row != nil {
		row = actor.Row(actor.Sheet().Field(a.Each.Value), row.ID)
	}
	before := New(a.Move, actor, row, new(a.Answers.Values()))
	if before.takeBack(last, targets) != nil {
		return nil
	}
	for _, r := range before.after {
		if before.offers(r, last, targets) == nil {
			chance, _ := before.count(r.throws, revisionBudget) // Without odds it can still be made.
			open = append(open, Revision{r.Move, PossibleOnly(chance)})
		}
	}
	return open
}

// revisionBudget is small, since most revisions roll one or two dice again.
const revisionBudget = 5 * time.Millisecond

// offers says why a revision cannot be made, unless it can. It leaves the attempt at the first verdict that allows it.
func (a *Attempt) offers(r *revision, last *Revisable, targets []*Body) (err error) {
	if slices.Contains(last.Revised, r.ID) {
		return words.Error("{move} has been used on this roll", "move", r.Label)
	}
	for i, verdict := range last.Verdicts {
		a.target, a.rolled = targetAt(targets, i), slices.Clone(verdict.Dice)
		if err = a.allows(r.Label, r.needs); err == nil {
			break
		}
	}
	return err
}

// Revise takes a result back, changes its dice, and applies what then comes of it. After an error, the sheets must be dropped.
func (a *Attempt) Revise(last *Revisable, id string, targets []*Body, source *dice.Source) (*Result, error) {
	at := slices.IndexFunc(a.after, func(r *revision) bool { return r.ID == id })
	if at < 0 {
		return nil, errTooLate()
	}
	if err := a.takeBack(last, targets); err != nil {
		return nil, err
	} else if err := a.offers(a.after[at], last, targets); err != nil {
		return nil, err
	}
	result := &Result{Revised: append(slices.Clone(last.Revised), id)}
	for _, decided := range last.Verdicts {
		result.Verdicts = append(result.Verdicts, Verdict{Decided: decided})
	}
	if err := a.judge(result, a.after[at].throws, targets, source); err != nil {
		return nil, err
	}
	return result, a.apply(result, targets, source)
}

// RevisedTitle adds to a move's title the label of its result's latest revision, if it has had one.
func (a *Attempt) RevisedTitle(title string, result *Result) string {
	for _, m := range a.After {
		if n := len(result.Revised); n > 0 && result.Revised[n-1] == m.ID {
			return title + " · " + m.Label
		}
	}
	return title
}

func errTooLate() error { return words.Error("that roll can no longer be changed") }

// takeBack undoes a result's changes, the latest first.
func (a *Attempt) takeBack(last *Revisable, targets []*Body) error {
	if len(last.Verdicts) != max(len(targets), 1) || slices.ContainsFunc(last.Verdicts, func(v Decided) bool { return len(v.Dice) != len(a.dice) }) {
		return errTooLate()
	}
	bodies := map[string]*Body{a.Actor.ID: a.Actor}
	for _, target := range targets {
		bodies[target.ID] = target
	}
	for _, marked := range slices.Backward(last.Marked) {
		who, c := bodies[marked.Who], a.Actor.Sheet().Game().Condition(marked.Condition)
		if who == nil || c == nil {
			return errTooLate()
		}
		who.mark(c.Name, marked.Had, max(marked.RoundsLeft, 0))
	}
	for _, change := range slices.Backward(last.Changes) {
		if who := bodies[change.Who]; who == nil || !who.Revert(change.Difference) {
			return errTooLate()
		}
	}
	return nil
}
