package move

import (
	"errors"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolls"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/core/working"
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

	// fullHarm is the damage that the actor took, even past the end of their health.
	fullHarm int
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

// Marked is a condition that a move has given, renewed or ended.
type Marked struct {
	Who       string `json:"who,omitempty"`
	Condition string `json:"condition"`
	Ended     bool   `json:"ended,omitempty"`
	// Had and RoundsLeft say how it stood before, so that a revision can put it back.
	Had        bool `json:"had,omitempty"`
	RoundsLeft int  `json:"roundsLeft,omitempty"`
}

// A throw is the rolling of one of a move's named dice, by its own formula or a revision's.
type throw struct {
	*die
	by *formula
}

// Play rolls the move against each target, and applies all that comes of it. After an error, the sheets must be dropped.
// A move that takes targets and is given none only says what it would deal.
func (a *Attempt) Play(targets []*Body, source *dice.Source) (*Result, error) {
	result := a.newResult(max(len(targets), 1))
	for i := range result.Verdicts {
		if err := a.Allowed(targetAt(targets, i)); err != nil {
			return nil, err
		}
	}
	if err := a.judge(result, a.throws, targets, source); err != nil {
		return nil, err
	}
	return result, a.apply(result, targets, source)
}

// PlayWithout is Play with no target, for a sheet that is only partly known. What the move needs, and any change that meets an excused error, are left out.
func (a *Attempt) PlayWithout(excused func(error) bool, source *dice.Source) (*Result, error) {
	result := &Result{Verdicts: make([]Verdict, 1)}
	if err := a.judge(result, a.throws, nil, source); err != nil {
		return nil, err
	}
	if err := a.apply(result, nil, source); err != nil && !excused(err) {
		return nil, err
	}
	return result, nil
}

func (a *Attempt) newResult(verdicts int) *Result {
	if !a.Quiet || cap(a.last.Verdicts) < verdicts {
		result := &Result{Verdicts: make([]Verdict, verdicts)}
		if a.Quiet {
			a.last.Verdicts = result.Verdicts
		}
		return result
	}
	r := &a.last
	r.Verdicts, r.Changes, r.Marked, r.Steps, r.fullHarm = r.Verdicts[:verdicts], r.Changes[:0], r.Marked[:0], nil, 0
	return r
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
		var earlier *Decided
		if result.Revised != nil {
			earlier = new(verdict.Decided)
			verdict.Dice = slices.Clone(verdict.Dice)
		} else if verdict.Dice == nil {
			verdict.Dice = make([]Rolled, len(a.dice))
		}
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
	if a.Quiet && !t.ranked {
		n, _, err := a.roll(t.by, source)
		a.rolled[t.place].Total = n
		return nil, err
	}
	expr, err := a.expr(t.by)
	if err != nil {
		return nil, err
	}
	var roll dice.Roll
	a.namingDice(source, a.nameOf(t.die), !t.once, func() { roll = rolls.Shown(expr).Roll(source) })
	// A revision may name the die that it changes, which is then as secret as it was.
	if a.rolled[t.place] = (Rolled{Total: sheet.Worth(roll), Secret: a.rolled[t.place].Secret}); t.ranked {
		a.rolled[t.place].Kept = keptDice(roll)
	}
	if a.Quiet {
		return nil, nil
	}
	if t.Text == a.Dice {
		result.Roll = new(roll)
	}
	return a.explainDie(t.die, t.by, roll), nil
}

// namingDice makes a roll. If real dice run out during it, it says what they are wanted for, since several targets may each need the same ones.
func (a *Attempt) namingDice(source *dice.Source, label string, isPerTarget bool, roll func()) {
	if a.Quiet {
		roll()
		return
	}
	earlier := source.Err()
	roll()
	short, ranOut := errors.AsType[*dice.Shortage](source.Err())
	if !ranOut || errors.Is(earlier, short) {
		return
	}
	move := a.Title()
	if a.target != nil && a.Targets != "" && isPerTarget {
		move += " → " + a.target.Name
	}
	parts := slices.DeleteFunc([]string{a.Actor.Name, move, label}, func(part string) bool { return part == "" })
	short.Purpose, short.Whose = working.Tidy(short.Purpose), strings.Join(slices.Compact(parts), " · ")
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
	slices.Sort(kept)
	slices.Reverse(kept)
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
func (a *Attempt) decide(verdict *Verdict, earlier *Decided, steps []rules.Step, source *dice.Source) ([]rules.Step, error) {
	for _, o := range a.outcomes {
		if o.when != nil {
			a.load(o.when)
		}
	}
	chosen, err := a.choose()
	if err != nil {
		return nil, err
	}
	verdict.Name, verdict.Outcome, verdict.chosen, verdict.Marks, verdict.Deal, verdict.Heal = "", nil, nil, nil, 0, 0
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
	for _, amount := range [...]struct {
		formula     *formula
		sent        *int
		label, line words.Message
	}{{o.deal, &verdict.Deal, words.Message("Damage"), words.Message("Damage: {working}")}, {o.heal, &verdict.Heal, words.Message("Healing"), words.Message("Healing: {working}")}} {
		f := amount.formula
		if f == nil {
			continue
		} else if earlier != nil && earlier.Name == o.Name && f.isSameFor(earlier.Dice, verdict.Dice) {
			// A revision that leaves the outcome as it was does not roll its damage again.
			if *amount.sent = earlier.Heal; f == o.deal {
				*amount.sent = earlier.Deal
			}
			continue
		}
		var n int
		var roll *dice.Roll
		a.namingDice(source, o.Name, true, func() { n, roll, err = a.roll(f, source) })
		if *amount.sent = min(max(n, 0), sheet.Largest); err != nil {
			return nil, err
		} else if !a.Quiet {
			step := a.explain(func(working string) string { return amount.line.With("working", working) }, f, *roll, numeral.Format(n))
			step.Label = string(amount.label)
			steps = append(steps, step)
		}
	}
	return steps, nil
}

// isSameFor reports whether the dice that a formula names are the same in two rolls.
func (f *formula) isSameFor(one, other []Rolled) bool {
	return !slices.ContainsFunc(f.names, func(b binding) bool {
		return b.from == fromDice && (one[b.die.place].Total != other[b.die.place].Total || !slices.Equal(one[b.die.place].Kept, other[b.die.place].Kept))
	})
}

// roll gives what a formula is worth, which need not have dice. A quiet attempt keeps no roll.
func (a *Attempt) roll(f *formula, source *dice.Source) (int, *dice.Roll, error) {
	if !f.rolls && a.Quiet {
		n, err := a.value(f)
		return n, nil, err
	}
	expr, err := a.expr(f)
	if err != nil {
		return 0, nil, err
	} else if a.Quiet {
		return sheet.Worth(expr.Roll(source)), nil, nil
	}
	roll := expr.Roll(source)
	return sheet.Worth(roll), &roll, nil
}
