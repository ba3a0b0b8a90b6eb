package psrc

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// An Order is what a fighter means to do with a turn. The zero Order lets the turn pass.
type Order struct {
	Action   *Action
	Targets  []*Fighter
	Prepared bool
	// Picks are the conditions that Anti or a fene works on. Left nil, they are the harmful ones.
	Picks []Condition
}

// Act carries out an order, and ends the fighter's turn.
func (f *Fighter) Act(order Order, source *dice.Source, house rules.HouseRules) (rules.Report, error) {
	if err := f.Refusal(order); err != nil {
		return rules.Report{}, err
	}
	s := &scene{source: source, house: house}
	s.perform(f, order)
	s.endTurn(f)
	return s.report(), nil
}

// Burn is the start of a round for a fighter outside a battle.
func (f *Fighter) Burn(source *dice.Source) (rules.Report, error) {
	if !f.has(Hot) {
		return rules.Report{}, fmt.Errorf("%s is not HOT", f.Name)
	}
	s := &scene{source: source}
	s.burn(f)
	return s.report(), nil
}

// CanUse says why the character cannot use a potion on a target, or nil.
func (c *Character) CanUse(potion string, target *Character, picks []Condition) error {
	_, _, err := c.potionOrder(potion, target, picks)
	return err
}

// Use spends a potion outside a fight, where no turn passes. A nil target is an ally whose HP is counted elsewhere.
func (c *Character) Use(potion string, target *Character, picks []Condition, source *dice.Source) (rules.Report, error) {
	user, order, err := c.potionOrder(potion, target, picks)
	if err != nil {
		return rules.Report{}, err
	}
	s := &scene{source: source}
	s.perform(user, order)
	return s.report(), nil
}

func (c *Character) potionOrder(potion string, target *Character, picks []Condition) (*Fighter, Order, error) {
	user, taker := c.Fighter(nil), Target{}.Fighter("an ally")
	if target != nil {
		taker = target.Fighter(nil)
	}
	action, err := user.Action(potion)
	if err != nil {
		return nil, Order{}, err
	}
	order := Order{Action: action, Targets: []*Fighter{taker}, Picks: picks}
	return user, order, user.Refusal(order)
}

// Refusal says why the fighter cannot carry out an order, or nil.
func (f *Fighter) Refusal(order Order) error {
	action := order.Action
	switch {
	case action == nil:
		return nil
	case f.dead():
		return fmt.Errorf("%s is dead", f.Name)
	case len(order.Targets) == 0:
		return errors.New("choose a target first")
	case len(order.Targets) > action.Targets:
		return fmt.Errorf("%s takes only %s", action.Name, numeral.Count(action.Targets, "target", "targets"))
	}
	if err := f.hindrance(action, order.Targets[0]); err != nil {
		return err
	}
	for i, target := range order.Targets {
		if slices.ContainsFunc(order.Targets[:i], target.is) {
			return fmt.Errorf("%s can be a target only once", target.Name)
		}
		if err := target.unfit(order, f); err != nil {
			return err
		}
	}
	return nil
}

func (f *Fighter) is(other *Fighter) bool { return f.Vitals == other.Vitals }

// hindrance is what stands in the way on the actor's own side.
func (f *Fighter) hindrance(action *Action, target *Fighter) error {
	byMAG := action.Potion != nil && f.is(target)
	switch {
	case f.Down() && !byMAG:
		return fmt.Errorf("%s is DOWN, and can only take an atomizer from the MAG", f.Name)
	case f.has(Cold) && action.Hostile():
		return fmt.Errorf("%s is COLD and cannot attack", f.Name)
	case f.has(Cold) && action.Potion != nil && !byMAG:
		return fmt.Errorf("%s is COLD, and the MAG gives potions only to its host", f.Name)
	case action.Potion != nil && f.potions[action.ID] == 0:
		return fmt.Errorf("%s has no %s", f.Name, action.Name)
	case action.TP > f.TP:
		return fmt.Errorf("%s costs %d TP, and %s has %d", action.Name, action.TP, f.Name, f.TP)
	}
	return nil
}

// unfit says why an order would be wasted on this target.
func (f *Fighter) unfit(order Order, actor *Fighter) error {
	action := order.Action
	potionOf := func(kind PotionKind) bool { return action.Potion != nil && action.Potion.Kind == kind }
	casts := func(does outcome) bool { return action.Technique != nil && action.Technique.does == does }
	switch {
	case f.offstage:
		return nil
	case f.dead():
		return fmt.Errorf("%s is dead", f.Name)
	case f.Down() && action.Hostile():
		return fmt.Errorf("%s is already DOWN", f.Name)
	case f.Down() && !potionOf(Atomizer) && !casts(revives):
		return fmt.Errorf("%s is DOWN, so only an atomizer or Reverser helps", f.Name)
	case !f.Down() && potionOf(Atomizer):
		return fmt.Errorf("%s is not DOWN", f.Name)
	case action.Hostile() && f.is(actor):
		return fmt.Errorf("%s needs someone else to attack", f.Name)
	case f.HP == f.stats[HP] && (potionOf(Mate) || casts(heals) || casts(revives)):
		return fmt.Errorf("%s has lost no HP", f.Name)
	case f.TP == f.stats[TP] && potionOf(Fluid):
		return fmt.Errorf("%s has spent no TP", f.Name)
	case action.Cures() && len(f.Effects) == 0:
		return fmt.Errorf("%s has no timed effect", f.Name)
	case action.Cures() && len(f.picked(order)) == 0:
		return fmt.Errorf("pick one of the effects on %s", f.Name)
	}
	return nil
}

// picked lists the fighter's conditions that an order would work on.
func (f *Fighter) picked(order Order) []Condition {
	var picked []Condition
	for _, effect := range f.Effects {
		if slices.Contains(order.Picks, effect.Condition) || order.Picks == nil && effect.Condition.Harmful() {
			picked = append(picked, effect.Condition)
		}
	}
	return picked
}
