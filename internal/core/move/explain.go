package move

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/core/working"
	"github.com/tableside/tableside/rules/dice"
)

// label is what people call a name.
func (a *Attempt) label(b *binding) string {
	if b.from == fromDice {
		return b.die.label
	}
	in, ref := a.source(b)
	if b.from == fromTarget && in == a.Answers {
		return b.label
	}
	return in.Label(ref)
}

// isSecret reports a name whose value is, or comes from, a number that the players may not see.
func (a *Attempt) isSecret(b *binding) bool {
	switch {
	case a.target == nil || !a.target.Secret:
		return false
	case b.from == fromDice:
		return a.rolled[b.die.place].Secret
	}
	return b.from == fromTarget && !b.isCondition || b.from == fromAnswers && b.ref.Field().Target != nil || b.sought != nil && a.isSecret(b.sought)
}

func (a *Attempt) namesSecret(f *formula) bool {
	return slices.ContainsFunc(f.names, func(b binding) bool { return a.isSecret(&b) })
}

// marked is what stands for one of a formula's names in a line of working.
func (a *Attempt) marked(line *working.Line, f *formula, i int) string {
	b, n := &f.names[i], f.values[i]
	name := working.Name{Notation: f.notation(i), Secret: a.isSecret(b)}
	switch {
	case b.err != nil:
		return sheet.NoValue
	case b.rolls && b.held != nil && b.Function != notation.DiceOnly:
		in, ref := a.source(b)
		in, held, _ := in.DiceAt(ref) // It has just been read.
		return "(" + in.Marked(line, held) + ")"
	case b.rolls || b.Function == notation.Has:
		return name.Notation
	case b.rank != nil:
		name.Shown = rankInWords(b.place, n.Over)
		if len(a.dice) > 1 {
			name.Shown = b.die.label + " · " + name.Shown
		}
	case b.from == fromDice:
		name.Shown = b.die.shown
	default:
		if in, ref := a.source(b); b.from != fromTarget || in != a.Answers {
			name.Shown = in.Described(ref, n)
		}
		name.Label = a.label(b)
	}
	if name.Shown == "" {
		name.Shown = a.label(b) + " " + n.Mixed()
	}
	return line.Mark(name)
}

func rankInWords(rank, value int) string {
	switch rank {
	case 1:
		return words.T("Highest die {value}", "value", value)
	case 2:
		return words.T("Second highest {value}", "value", value)
	}
	return words.T("Die number {rank} from the top, {value}", "rank", rank, "value", value)
}

// labelled starts a line of working with a label, unless that is empty or starts it already.
func labelled(label string) func(string) string {
	return func(working string) string {
		if strings.HasPrefix(working, label+" ") {
			return working
		}
		return words.Labelled(label, working)
	}
}

// explain is the step for a formula that has just been rolled or worked out. Heading puts its line into words.
func (a *Attempt) explain(heading func(working string) string, f *formula, roll dice.Roll, total string) rules.Step {
	line := &working.Line{}
	text := line.Sum(f.parsed.Spliced(func(i int) string { return a.marked(line, f, i) }), roll, total)
	step := sheet.StepOf(roll, heading(text))
	if !a.Actor.Secret && !a.namesSecret(f) {
		step.ForPlayer = words.InEnglish(step.Text)
	}
	return step
}

// explainDie also notes how comparisons are to write it: dice with nothing added stand as they are, and any other by its name.
// There is no step for one that rolled nothing and adds nothing.
func (a *Attempt) explainDie(d *die, f *formula, roll dice.Roll) *rules.Step {
	rolled, total := &a.rolled[d.place], numeral.Format(roll.Total)
	if d.shown = ""; d.ranked && !d.totalled {
		total = ""
	}
	step, isSole := a.explain(labelled(""), f, roll, total), len(a.dice) == 1
	if rolled.Secret = a.namesSecret(f); isBare(roll) && !strings.Contains(step.Text, " = ") {
		d.shown = step.Text
	}
	if step.Label = a.Label; d.Text != a.Dice && (!isSole || d.shown == "") {
		step = a.explain(labelled(d.label), f, roll, total)
		step.Label = d.label
	} else if a.harmedField != nil && d.Text != a.Dice {
		step.Label = d.label // Under "Take damage", a save would pass for the damage.
	}
	if len(step.Faces) == 0 && roll.Total == 0 && d.Text != a.Dice {
		return nil
	}
	return &step
}

// nameOf is a die's label, unless it is the move's only one and has no name.
func (a *Attempt) nameOf(d *die) string {
	if d.Text == a.Dice {
		return ""
	}
	return d.label
}

// isBare reports a roll whose total is the one die that it kept.
func isBare(roll dice.Roll) bool {
	kept := keptDice(roll)
	return len(roll.Terms) == 1 && len(kept) == 1 && kept[0] == roll.Total && roll.Goal == nil
}

func (f *formula) namesOne() bool { return f == nil || len(f.names) == 1 }

// explainChoice adds the comparisons that chose an outcome: its own, or for the last resort, those of one before it.
// A line that begins with a die takes the place of that die's own.
func (a *Attempt) explainChoice(chosen int, steps []rules.Step) []rules.Step {
	if chosen < 0 && steps == nil {
		return nil // Nothing was rolled, and nothing came of it.
	} else if chosen < 0 {
		chosen = len(a.outcomes)
	}
	if chosen == len(a.outcomes) || a.outcomes[chosen].when == nil {
		chosen--
		// Missing one fixed face, such as a fumble's, says less than missing the score or target of the outcome before.
		if chosen > 0 && !strings.ContainsAny(a.Outcomes[chosen].When.String(), "<>") && a.outcomes[chosen].when.namesOne() && !a.outcomes[chosen-1].when.namesOne() {
			chosen--
		}
	}
	if chosen < 0 {
		return steps
	}
	f, line := a.outcomes[chosen].when, &working.Line{}
	// A "has" is written as a bare 1 or 0, so the line cannot tell that it is secret.
	public := !a.Actor.Secret && !slices.ContainsFunc(f.names, func(b binding) bool { return b.Function == notation.Has && a.isSecret(&b) })
	for _, compared := range line.Comparisons(f.parsed.Written(func(i int) string { return a.marked(line, f, i) })) {
		at := slices.IndexFunc(steps, func(step rules.Step) bool {
			return slices.ContainsFunc(a.dice, func(d *die) bool {
				return d.shown != "" && strings.HasSuffix(step.Text, d.shown) && strings.HasPrefix(compared.Text, d.shown) && !strings.Contains(step.Text, " = ")
			})
		})
		if at < 0 && compared.Trivial && slices.ContainsFunc(steps, func(step rules.Step) bool { return strings.HasPrefix(step.Text, compared.Left+" +") }) {
			continue // An earlier line has shown that die.
		} else if at < 0 {
			at, steps = len(steps), append(steps, rules.Step{})
		}
		if steps[at].Text = compared.Text; public && compared.Public != "" {
			steps[at].ForPlayer = words.InEnglish(compared.Public)
		}
	}
	return steps
}
