package sheet

import "slices"

// A Move is a roll or an action. It asks, sees that what it Needs holds, rolls its dice, chooses an outcome, and then changes things.
// Package move makes it.
type Move struct {
	Named
	Ask   []*Field `json:",omitempty"`
	Needs *Text    `json:",omitempty"`
	// Dice is one formula. A move has that or else Rolled, whose paths name them. Once are rolled before either, for all targets.
	Dice         *Text        `json:",omitempty"`
	Once, Rolled []Assignment `json:",omitempty"`
	Set          []Assignment `json:",omitempty"`
	// Each is the list whose rows it is made with.
	Each    *Text   `json:",omitempty"`
	Targets Targets `json:",omitempty"`
	// Friendly aims it at the roller's own side.
	Friendly bool       `json:",omitempty"`
	Outcomes []*Outcome `json:",omitempty"`
	// Marks are conditions by name, which are called out beside any outcome.
	Marks []Assignment `json:",omitempty"`
	// After holds the ways to change a result. Each has new dice by name in Rolled, or names those to Reroll.
	After  []*Move `json:",omitempty"`
	Reroll []*Text `json:",omitempty"`
	// Offered says when a fight offers it, and PerTurn how often the forecast makes it.
	Offered Offered `json:",omitempty"`
	PerTurn *Text   `json:",omitempty"`
}

// Targets says how many a move takes. It is empty for none.
type Targets string

// The numbers of targets.
const (
	OneTarget   Targets = "one"
	ManyTargets Targets = "many"
)

// Offered says when a fight offers a move.
type Offered string

// The times. By default, a move is at hand if it suits a fight, and otherwise under More.
const (
	AtHand       Offered = "true"
	NotInFights  Offered = "false"
	OnlyWhenDown Offered = "down"
)

// An Outcome is one way that a move can go. A move with nothing to choose between has one with no Name.
type Outcome struct {
	Name             string       `json:",omitempty"`
	When, Deal, Heal *Text        `json:",omitempty"`
	Give, End        []*Text      `json:",omitempty"`
	Set              []Assignment `json:",omitempty"`
	// Text is what to show. Page, if set, is the address that the generator has taken it from.
	Text string `json:",omitempty"`
	Page *Text  `json:",omitempty"`
}

// An Assignment gives a formula to a name: a new value to a field, or dice to be rolled.
type Assignment struct {
	Path string
	To   *Text
	// Label, if set, is what people call named dice.
	Label string `json:",omitempty"`
}

// IsPlain reports a move that rolls one formula at most, with no target and no outcomes but that formula's own.
func (m *Move) IsPlain() bool {
	return m.Once == nil && m.Rolled == nil && m.Each == nil && m.Targets == "" && m.Outcomes == nil && m.Marks == nil
}

// Deals reports a move that can deal damage to a target.
func (m *Move) Deals() bool {
	return m.Targets != "" && slices.ContainsFunc(m.Outcomes, func(o *Outcome) bool { return o.Deal != nil })
}

// Changes reports a move that can change a sheet.
func (m *Move) Changes() bool {
	return m.Set != nil || slices.ContainsFunc(m.After, (*Move).Changes) || slices.ContainsFunc(m.Outcomes, func(o *Outcome) bool {
		return o.Set != nil || m.Targets == "" && (o.Deal != nil || o.Heal != nil || o.Give != nil || o.End != nil)
	})
}

// Amount is the first number that a move asks for, or nil.
func (m *Move) Amount() *Field { return first(m.Ask, Number) }

// Moves lists a sheet's rolls, and then its actions.
func (s *Sheet) Moves() []*Move { return slices.Concat(s.Rolls, s.Actions) }
