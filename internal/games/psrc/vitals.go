package psrc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/games/kit"
)

// A Condition is a kind of timed effect.
type Condition string

// The timed effects.
const (
	Hot    Condition = "HOT"
	Cold   Condition = "COLD"
	Deband Condition = "Deband"
	Shifta Condition = "Shifta"
	Zalure Condition = "Zalure"
	Jellen Condition = "Jellen"
)

// Conditions lists the timed effects, the harmful ones first.
func Conditions() []Condition { return []Condition{Hot, Cold, Zalure, Jellen, Deband, Shifta} }

// Harmful reports whether the bearer would be rid of it.
func (c Condition) Harmful() bool { return c != Deband && c != Shifta }

// Stats lists the attributes that the condition changes, in the order of an Effect's Amounts.
func (c Condition) Stats() []Stat {
	switch c {
	case Deband, Zalure:
		return []Stat{DFP, EVP}
	case Shifta, Jellen:
		return []Stat{ATP, ATA}
	default:
		return nil
	}
}

// An Effect is a condition that someone bears.
type Effect struct {
	Condition Condition `json:"condition"`
	Turns     int       `json:"turns"`
	// Dice is what HOT burns for.
	Dice int `json:"dice,omitempty"`
	// Amounts is how far each of the condition's Stats rises or falls.
	Amounts [2]int `json:"amounts,omitzero"`
}

// Summary says what the effect does, as in "DFP −5, EVP −9".
func (e Effect) Summary() string {
	switch e.Condition {
	case Hot:
		return fmt.Sprintf("burns for %dd each round", e.Dice)
	case Cold:
		return "cannot move or attack, and takes half damage"
	default:
		var changes []string
		for _, stat := range e.Condition.Stats() {
			changes = append(changes, stat.String()+" "+numeral.Signed(e.change(stat)))
		}
		return strings.Join(changes, ", ")
	}
}

func (e Effect) change(stat Stat) int {
	at := slices.Index(e.Condition.Stats(), stat)
	switch {
	case at < 0:
		return 0
	case e.Condition.Harmful():
		return -e.Amounts[at]
	default:
		return e.Amounts[at]
	}
}

func (e Effect) check() error {
	if !slices.Contains(Conditions(), e.Condition) {
		return fmt.Errorf("there is no condition “%.40s”", e.Condition)
	}
	name, fewestDice := string(e.Condition), 0
	if e.Condition == Hot {
		fewestDice = 1
	}
	return cmp.Or(
		kit.Within(name+" turns", e.Turns, 1, MaxScore),
		kit.Within(name+" dice", e.Dice, fewestDice, MaxDice),
		kit.Within(name+" amount", e.Amounts[0], 0, MaxScore),
		kit.Within(name+" amount", e.Amounts[1], 0, MaxScore))
}

// Vitals is what a fight wears down, in a character or a monster.
type Vitals struct {
	HP      int      `json:"hp"`
	TP      int      `json:"tp"`
	Effects []Effect `json:"effects,omitempty"`
}

// Down reports that no HP is left.
func (v *Vitals) Down() bool { return v.HP == 0 }

// Effect finds the effect of a condition. It has no turns if the condition is not borne.
func (v *Vitals) Effect(condition Condition) Effect {
	for _, effect := range v.Effects {
		if effect.Condition == condition {
			return effect
		}
	}
	return Effect{Condition: condition}
}

// SetEffect overrides a condition. With no turns, it ends.
func (v *Vitals) SetEffect(effect Effect) error {
	if effect.Turns != 0 {
		if v.Down() {
			return fmt.Errorf("no one who is DOWN can bear %s", effect.Condition)
		}
		if err := effect.check(); err != nil {
			return err
		}
	}
	v.put(effect)
	return nil
}

func (v *Vitals) put(effect Effect) {
	at := slices.IndexFunc(v.Effects, func(e Effect) bool { return e.Condition == effect.Condition })
	switch {
	case effect.Turns > 0 && at >= 0:
		v.Effects[at] = effect
	case effect.Turns > 0:
		v.Effects = append(v.Effects, effect)
	case at >= 0 && len(v.Effects) == 1:
		v.Effects = nil
	case at >= 0:
		v.Effects = slices.Delete(v.Effects, at, at+1)
	}
}

func (v *Vitals) has(condition Condition) bool { return v.Effect(condition).Turns > 0 }

// shorten takes turns off a condition, and returns those that are left.
func (v *Vitals) shorten(condition Condition, turns int) int {
	effect := v.Effect(condition)
	effect.Turns = max(effect.Turns-turns, 0)
	v.put(effect)
	return effect.Turns
}

// setHP holds HP within range. Going DOWN takes all TP and ends every effect.
func (v *Vitals) setHP(hp, most int) {
	v.HP = min(max(hp, 0), most)
	if v.Down() {
		*v = Vitals{}
	}
}

func (v *Vitals) check(maxHP, maxTP int) error {
	if err := cmp.Or(kit.Within("HP", v.HP, 0, maxHP), kit.Within("TP", v.TP, 0, maxTP)); err != nil {
		return err
	}
	if v.Down() && (v.TP > 0 || len(v.Effects) > 0) {
		return errors.New("no one who is DOWN has TP or timed effects")
	}
	for i, effect := range v.Effects {
		if err := effect.check(); err != nil {
			return err
		}
		if slices.ContainsFunc(v.Effects[:i], func(e Effect) bool { return e.Condition == effect.Condition }) {
			return fmt.Errorf("%s is listed twice", effect.Condition)
		}
	}
	return nil
}
