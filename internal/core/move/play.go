package move

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
)

// A Result is what came of a move.
type Result struct {
	// Verdicts has one for each target, or else one for the roller.
	Verdicts []Verdict
	Changes  []Change
	Marked   []Marked
	// Revised lists the ids of the changes that have been made after the roll.
	Revised []string
	// Roll is that of a move whose dice are one formula.
	Roll  *dice.Roll
	Steps []rules.Step
}

// A Verdict is how a move went against one target.
type Verdict struct {
	Decided
	Target string
	// Outcome is nil where none holds.
	Outcome *sheet.Outcome
	Marks   []string
	// Harm and Healed are what got through.
	Harm, Healed int
	// Aftermath is the outcome of the target's own action for taking damage, if that has any.
	Aftermath string

	chosen *outcome
}

// Decided is what the dice decided against one target: the name of the outcome, and the damage and healing that it sent.
type Decided struct {
	Dice []Rolled `json:"dice,omitempty"`
	Name string   `json:"outcome,omitempty"`
	Deal int      `json:"deal,omitempty"`
	Heal int      `json:"heal,omitempty"`
}

// A Change is one value that a move has changed, of the Body that has the id Who.
type Change struct {
	Who string
	sheet.Change
}

// Marked is a condition that a move has given to someone who lacked it, or has ended.
type Marked struct {
	Who       string `json:"who,omitempty"`
	Condition string `json:"condition"`
	Ended     bool   `json:"ended,omitempty"`
}

// A throw is the rolling of one of a move's named dice, by its own formula or a revision's.
type throw struct {
	*die
	by *formula
}

func (a *Attempt) throws() []throw {
	all := make([]throw, len(a.dice))
	for i, d := range a.dice {
		all[i] = throw{d, d.formula}
	}
	return all
}

// Play rolls the move against each target, and applies all that comes of it. After an error, the sheets must be dropped.
// A move that takes targets and is given none only says what it would deal.
func (a *Attempt) Play(targets []*Body, source *dice.Source) (*Result, error) {
	result := &Result{Verdicts: make([]Verdict, max(len(targets), 1))}
	for i := range result.Verdicts {
		if err := a.Allowed(targetAt(targets, i)); err != nil {
			return nil, err
		}
	}
	if err := a.judge(result, a.throws(), targets, source); err != nil {
		return nil, err
	}
	return result, a.apply(result, targets, source)
}

// PlayWithout is Play with no target, for a sheet that is only partly known. What the move needs, and any change that meets an excused error, are left out.
func (a *Attempt) PlayWithout(excused func(error) bool, source *dice.Source) (*Result, error) {
	result := &Result{Verdicts: make([]Verdict, 1)}
	if err := a.judge(result, a.throws(), nil, source); err != nil {
		return nil, err
	}
	if err := a.apply(result, nil, source); err != nil && !excused(err) {
		return nil, err
	}
	return result, nil
}

func targetAt(targets []*Body, i int) *Body {
	if len(targets) == 0 {
		return nil
	}
	return targets[i]
}

// judge makes the throws for each verdict, and finds its outcome. A verdict that has dice already keeps those that are not thrown.
func (a *Attempt) judge(result *Result, throws []throw, targets []*Body, source *dice.Source) error {
	for i := range result.Verdicts {
		verdict := &result.Verdicts[i]
		if a.target = targetAt(targets, i); a.target != nil {
			verdict.Target = a.target.ID
		}
		earlier := *verdict
		verdict.Dice = make([]Rolled, len(a.dice))
		copy(verdict.Dice, earlier.Dice)
		a.rolled = verdict.Dice
		var steps []rules.Step
		for _, t := range throws {
			if t.once && i > 0 {
				a.rolled[t.place] = result.Verdicts[0].Dice[t.place]
			} else if step, err := a.throw(t, result, source); err != nil {
				return sheet.Cause(a.Label, err)
			} else if t.once && step != nil {
				result.Steps = append(result.Steps, *step)
			} else if step != nil {
				steps = append(steps, *step)
			}
		}
		steps, err := a.decide(verdict, earlier, steps, source)
		if err != nil {
			return sheet.Cause(a.Label, err)
		}
		for _, step := range steps {
			if len(targets) > 1 {
				step = stepFor(a.target.Name, step)
			}
			result.Steps = append(result.Steps, step)
		}
	}
	return nil
}

// stepFor says which of several targets a step is about.
func stepFor(name string, step rules.Step) rules.Step {
	for _, text := range []*string{&step.Text, &step.ForPlayer, &step.Label} {
		if *text != "" {
			*text = name + " · " + *text
		}
	}
	return step
}

func (a *Attempt) throw(t throw, result *Result, source *dice.Source) (*rules.Step, error) {
	expr, err := a.expr(t.by)
	if err != nil {
		return nil, err
	}
	roll := rolls.Shown(expr).Roll(source)
	a.rolled[t.place] = Rolled{Total: sheet.Worth(roll), Kept: keptDice(roll)}
	if a.Quiet {
		return nil, nil
	}
	if t.Text == a.Dice {
		result.Roll = new(roll)
	}
	return a.explainDie(t.die, t.by, roll), nil
}

// keptDice lists those of a roll that were not dropped, the highest first.
func keptDice(roll dice.Roll) (kept []int) {
	for _, term := range roll.Terms {
		for _, d := range term.Dice {
			if !d.Dropped {
				kept = append(kept, d.Value)
			}
		}
	}
	slices.SortFunc(kept, func(a, b int) int { return cmp.Compare(b, a) })
	return kept
}

// choose gives the place of the first outcome that holds, or -1. Its formulas must have been loaded.
func (a *Attempt) choose() (int, error) {
	for i, o := range a.outcomes {
		if o.when == nil {
			return i, nil
		} else if n, err := a.loadedValue(o.when); n > 0 || err != nil {
			return i, err
		}
	}
	return -1, nil
}

// decide finds the outcome, the marks and the amounts, and adds their working to that of the dice.
func (a *Attempt) decide(verdict *Verdict, earlier Verdict, steps []rules.Step, source *dice.Source) ([]rules.Step, error) {
	for _, o := range a.outcomes {
		if o.when != nil {
			a.load(o.when)
		}
	}
	chosen, err := a.choose()
	if err != nil {
		return nil, err
	}
	*verdict = Verdict{Target: verdict.Target, Decided: Decided{Dice: verdict.Dice}}
	for _, m := range a.marks {
		if n, err := a.value(m.when); err != nil {
			return nil, err
		} else if n > 0 {
			verdict.Marks = append(verdict.Marks, m.name)
		}
	}
	if !a.Quiet {
		steps = a.explainChoice(chosen, steps)
	}
	if chosen < 0 {
		return steps, nil
	}
	o := a.outcomes[chosen]
	verdict.chosen, verdict.Outcome, verdict.Name = o, o.Outcome, o.Name
	amount := func(f *formula, before int, label words.Message) (n int) {
		if f == nil || err != nil {
			return 0
		} else if earlier.Dice != nil && earlier.Name == o.Name && f.isSameFor(earlier.Dice, verdict.Dice) {
			// A revision that leaves the outcome as it was does not roll its damage again.
			return before
		}
		var roll dice.Roll
		if n, roll, err = a.roll(f, source); err == nil && !a.Quiet {
			step := a.explain(label.String(), f, roll, numeral.Format(n))
			step.Label = label.String()
			steps = append(steps, step)
		}
		return min(max(n, 0), sheet.Largest)
	}
	verdict.Deal, verdict.Heal = amount(o.deal, earlier.Deal, words.Message("Damage")), amount(o.heal, earlier.Heal, words.Message("Healing"))
	return steps, err
}

// isSameFor reports whether the dice that a formula names are the same in two rolls.
func (f *formula) isSameFor(one, other []Rolled) bool {
	return !slices.ContainsFunc(f.names, func(b binding) bool {
		return b.from == fromDice && (one[b.die.place].Total != other[b.die.place].Total || !slices.Equal(one[b.die.place].Kept, other[b.die.place].Kept))
	})
}

// roll gives what a formula is worth, which need not have dice.
func (a *Attempt) roll(f *formula, source *dice.Source) (n int, roll dice.Roll, err error) {
	if !f.rolls && a.Quiet {
		n, err = a.value(f)
		return n, roll, err
	}
	expr, err := a.expr(f)
	if err != nil {
		return 0, roll, err
	}
	roll = expr.Roll(source)
	return sheet.Worth(roll), roll, nil
}
