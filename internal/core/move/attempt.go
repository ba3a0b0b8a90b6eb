// Package move makes the rolls and actions of an author's game, and works out their exact chances.
//
// An [Attempt] is one [sheet.Move] in the hands of one [Body]. [Attempt.Chances] says what to expect of it,
// [Attempt.Play] rolls it and applies what comes of it, and [Attempt.Revise] changes that result where the game allows.
// A sheet, a fight, the forecast, the Dice tab and the command all make their moves here.
package move

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
)

// An Attempt is a move that someone is about to make. It follows changes to their sheet, so it can be played again and again.
type Attempt struct {
	*sheet.Move
	Actor *Body
	// Row is nil unless the move is made with a row of a list, as an attack is with a weapon.
	Row *sheet.Reading
	// Answers holds those to the move's questions, and to [Attempt.TargetQuestions].
	Answers *sheet.Reading
	// Quiet is for a simulation. It leaves out the working, and has each result take the place of the last.
	Quiet bool

	// dice has those that are rolled once for all targets first.
	dice     []*die
	throws   []throw
	needs    *formula
	perTurn  *formula
	set      []*setting
	outcomes []*outcome
	marks    []mark
	after    []*revision
	// aboutTarget holds each thing that the move reads of its target, once.
	aboutTarget []*binding
	mistakes    []sheet.Mistake
	// harmedField is the actor's health, if this move is how they take damage.
	harmedField *sheet.Field

	// target is whom the formulas now read, and rolled is what each of the dice now shows.
	target *Body
	rolled []Rolled
	// leeway is nil unless chances are being counted. It says how far each of the dice could rise with no change in what has been worked out.
	leeway []int
	// judged says when shows was last worked out.
	judged sheet.Memo
	shows  bool
	// These are reused, which spares a simulation most of its allocations.
	planned plan
	last    Result
}

// A die is one of a move's named rolls, which may be of many dice, or of none.
type die struct {
	name, label string
	place       int
	once        bool
	*formula
	// totalled marks one whose total some formula reads, and ranked one whose single dice some formula reads.
	totalled, ranked bool
	// shown is how a comparison writes its latest roll, if not by its name.
	shown string
}

// variable is its number for [notation.Formula.SteadyValue].
func (d *die) variable() int { return d.place + 1 }

// Rolled is what came of one of a move's named rolls.
type Rolled struct {
	Total int `json:"total"`
	// Kept holds the dice that were not dropped, the highest first.
	Kept []int `json:"kept,omitempty"`
	// Secret marks a total that rests on a foe's numbers.
	Secret bool `json:"secret,omitempty"`
}

type outcome struct {
	*sheet.Outcome
	when, deal, heal *formula
	set              []*setting
}

type mark struct {
	name string
	when *formula
}

// New readies a move. The row may be nil, and so may the answers.
func New(m *sheet.Move, actor *Body, row *sheet.Reading, answers *sheet.Values) *Attempt {
	a := &Attempt{Move: m, Actor: actor, Row: row}
	a.bind()
	a.Answers = actor.Within(slices.Concat(m.Ask, a.TargetQuestions(nil)), cmp.Or(answers, &sheet.Values{}))
	a.rolled = make([]Rolled, len(a.dice))
	return a
}

// Plain readies dice that are no move of the sheet's, such as those beside a field. The row may be nil.
func Plain(label string, rolled *sheet.Text, actor *Body, row *sheet.Reading) *Attempt {
	return New(&sheet.Move{Named: sheet.Named{Label: label}, Dice: rolled}, actor, row, nil)
}

// Each readies a move for every row that it can be made with, or else once.
func Each(m *sheet.Move, actor *Body) (all []*Attempt) {
	if m.Each == nil {
		return []*Attempt{New(m, actor, nil, nil)}
	}
	rows := actor.Rows(actor.Sheet().Field(m.Each.Value))
	if len(rows) == 0 {
		return nil
	}
	rolled := New(m, actor, rows[0], nil).ColumnsOfDice()
	for _, row := range rows {
		// A rope in a list of gear has no dice, and so no attack.
		if rolled == nil || slices.ContainsFunc(rolled, func(column *sheet.Field) bool { return row.Text(column) != "" }) {
			all = append(all, New(m, actor, row, nil))
		}
	}
	return all
}

// Shows reports whether the move appears now.
func (a *Attempt) Shows() bool {
	in := cmp.Or(a.Row, a.Actor.Reading)
	in.Remember(&a.judged, func() { a.shows = in.Shows(a.Named) })
	return a.shows
}

// With is the same move with other answers.
func (a *Attempt) With(answers *sheet.Values) *Attempt { return New(a.Move, a.Actor, a.Row, answers) }

// ColumnsOfDice lists the row's columns whose dice the move rolls.
func (a *Attempt) ColumnsOfDice() (columns []*sheet.Field) {
	for _, f := range a.formulas() {
		for _, name := range f.names {
			if name.rolls && name.from == fromSheet && name.ref.IsLocal() {
				columns = append(columns, name.ref.Field())
			}
		}
	}
	return columns
}

// deciding lists the formulas that choose the outcome and the marks.
func (a *Attempt) deciding() (all []*formula) {
	for _, d := range a.dice {
		all = append(all, d.formula)
	}
	for _, o := range a.outcomes {
		all = append(all, o.when)
	}
	for _, m := range a.marks {
		all = append(all, m.when)
	}
	return slices.DeleteFunc(all, func(f *formula) bool { return f == nil })
}

// formulas lists those that decide a result and its amounts.
func (a *Attempt) formulas() []*formula {
	all := a.deciding()
	for _, o := range a.outcomes {
		all = append(all, o.deal, o.heal)
	}
	return slices.DeleteFunc(all, func(f *formula) bool { return f == nil })
}

// Key tells the attempt from any other of its sheet.
func (a *Attempt) Key() string {
	key := "roll " + a.ID
	if a.Actor.Sheet().Action(a.ID) == a.Move {
		key = "action " + a.ID
	}
	if a.Row != nil {
		key += " " + a.Row.ID
	}
	return key
}

// RowName is that of the row which the move is made with, or "".
func (a *Attempt) RowName() string {
	if a.Each == nil {
		return ""
	}
	return a.Row.RowName(slices.IndexFunc(a.Actor.Rows(a.Actor.Sheet().Field(a.Each.Value)), func(row *sheet.Reading) bool { return row.ID == a.Row.ID }))
}

// Title is the move's label, with its row.
func (a *Attempt) Title() string {
	if a.Each == nil {
		return a.Label
	}
	return a.Label + " · " + a.RowName()
}

// TargetQuestions lists what must be asked because these targets cannot say. With none, that is all that the move reads of one.
func (a *Attempt) TargetQuestions(targets []*Body) (asked []*sheet.Field) {
	for _, b := range a.aboutTarget {
		if len(targets) == 0 || slices.ContainsFunc(targets, func(target *Body) bool { return !b.isOn(target) }) {
			asked = append(asked, b.ref.Field())
		}
	}
	return asked
}

// Questions lists all that is asked when there is no target. It leaves out what only a branch that is not taken would read of one.
func (a *Attempt) Questions() []*sheet.Field {
	a.target = nil
	return slices.Concat(a.Ask, slices.DeleteFunc(a.TargetQuestions(nil), func(asked *sheet.Field) bool {
		named := slices.DeleteFunc(a.formulas(), func(f *formula) bool {
			return !slices.ContainsFunc(f.names, func(b binding) bool { return b.ref.Field() == asked })
		})
		return len(named) > 0 && !slices.ContainsFunc(named, func(f *formula) bool { return a.mayRead(f, asked) })
	}))
}

// FromTarget gives the answer that a target's own numbers give to one of the move's questions, if they do.
func FromTarget(asked *sheet.Field, target *Body) (n int, answered bool) {
	if asked.Target == nil || target == nil {
		return 0, false
	}
	n, err := target.Value(asked.Target)
	return n, err == nil
}

// Possible is Allowed without the reason.
func (a *Attempt) Possible(target *Body) bool {
	if a.target = target; a.needs == nil {
		return true
	}
	n, err := a.value(a.needs)
	return err == nil && n > 0
}

// Rolls reports a move that rolls dice to decide what it does.
func (a *Attempt) Rolls() bool {
	return slices.ContainsFunc(a.formulas(), func(f *formula) bool { return f.rolls })
}

// Allowed says why the move cannot be made against a target now, unless it can. The target may be nil.
func (a *Attempt) Allowed(target *Body) error {
	a.target = target
	return a.allows(a.Label, a.needs)
}

func (a *Attempt) allows(label string, needs *formula) error {
	if needs == nil {
		return nil
	}
	if n, err := a.value(needs); err != nil {
		return sheet.Cause(label, err)
	} else if n > 0 {
		return nil
	}
	var reasons []string
	for i := range needs.names {
		if name := &needs.names[i]; !a.isSecret(name) {
			reasons = append(reasons, words.T("{name} is {value}", "name", a.label(name), "value", needs.values[i].Mixed()))
		}
	}
	if slices.Sort(reasons); reasons == nil {
		return words.Error("{move} is not possible now", "move", label)
	}
	return words.Error("{move} is not possible while {reasons}", "move", label, "reasons", words.All(slices.Compact(reasons)))
}

// TimesATurn is how often the forecast makes the move in one turn.
func (a *Attempt) TimesATurn() int {
	const most = 20
	if a.perTurn == nil {
		return 1
	}
	n, _ := a.value(a.perTurn) // What cannot be worked out is made once.
	return min(max(n, 1), most)
}
