package psrc

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// A character looks after anyone who is down to this fraction of their HP.
const woundedDivisor = 3

// A tactic gives orders in a simulated fight. The monsters page of the reference states it.
type tactic struct {
	fighters []*Fighter
	house    rules.HouseRules
	source   *dice.Source
	// The slices are reused from turn to turn.
	foes    []*Fighter
	patient [1]*Fighter
	attacks []*Action
	targets []string
}

// Choose plays a turn by the tactic.
func (b *battle) Choose(f *fight.Fight, actor *fight.Fighter) fight.Command {
	t := &b.tactic
	t.house, t.source, t.targets = b.house, f.Dice, t.targets[:0]
	// No one joins or leaves a simulated fight.
	if t.fighters == nil || !f.Quiet {
		t.fighters = nil
		for _, who := range f.Fighters {
			t.fighters = append(t.fighters, BodyOf(who))
		}
	}
	order := t.order(BodyOf(actor))
	if order.Action == nil {
		return fight.Command{Do: fight.EndTurn, Actor: actor.ID}
	}
	for _, target := range order.Targets {
		t.targets = append(t.targets, target.ID)
	}
	return fight.Command{Do: fight.Act, Actor: actor.ID, Action: order.Action.ID, Targets: t.targets}
}

// Sandbox copies what a fight wears down.
func (b *battle) Sandbox() (fight.Tactician, func()) {
	var start, copies []*Fighter
	for _, seat := range b.saved.Seats {
		if f := b.find(seat.ID); f != nil {
			start, copies = append(start, f.copy()), append(copies, f.copy())
		}
	}
	find := func(id string) *Fighter {
		return copies[slices.IndexFunc(copies, func(f *Fighter) bool { return f.ID == id })]
	}
	return &battle{saved: b.saved, house: b.house, find: find}, func() {
		for i, f := range copies {
			f.HP, f.TP, f.Effects = start[i].HP, start[i].TP, slices.Clone(start[i].Effects)
			maps.Copy(f.potions, start[i].potions)
		}
	}
}

func (f *Fighter) copy() *Fighter {
	twin := *f
	twin.Vitals, twin.potions = &Vitals{HP: f.HP, TP: f.TP, Effects: slices.Clone(f.Effects)}, maps.Clone(f.potions)
	if f.Character != nil {
		twin.Character = &Character{Dead: f.dead()}
	}
	return &twin
}

// Fingerprint leaves out names, notes, money and whatever else no roll reads.
func (b *battle) Fingerprint() string {
	var text strings.Builder
	fmt.Fprint(&text, b.house)
	for _, seat := range b.saved.Seats {
		if f := b.find(seat.ID); f != nil {
			fmt.Fprint(&text, *f.Vitals, f.stats, f.resistances, f.android, f.potions, f.dead())
			for _, action := range f.actions {
				fmt.Fprintf(&text, "%v%v%v%v", action.Attack, action.Technique, action.Potion, action.adds != nil)
			}
		}
	}
	return text.String()
}

func (t *tactic) order(actor *Fighter) Order {
	t.foes = t.foes[:0]
	for _, f := range t.fighters {
		if f.Opposes(actor) && !f.Down() {
			t.foes = append(t.foes, f)
		}
	}
	if order := t.care(actor); order.Action != nil {
		return order
	}
	if len(t.foes) == 0 || actor.Down() || actor.has(Cold) {
		return Order{}
	}
	if actor.isMonster() {
		return t.lashOut(actor)
	}
	return t.focus(actor)
}

// care revives or heals whoever on a character's side most needs it.
func (t *tactic) care(actor *Fighter) Order {
	if actor.isMonster() {
		return Order{}
	}
	var best Order
	for _, ally := range t.fighters {
		if ally.isMonster() || ally.dead() || ally.HP*woundedDivisor > ally.stats[HP] {
			continue
		}
		if best.Action != nil && ally.HP >= t.patient[0].HP {
			continue
		}
		if action := actor.remedy(ally); action != nil {
			t.patient[0] = ally
			best = Order{Action: action, Targets: t.patient[:]}
		}
	}
	return best
}

// remedy prefers a technique to a potion, and the strongest of either.
func (f *Fighter) remedy(ally *Fighter) *Action {
	does, kind := heals, Mate
	if ally.Down() {
		does, kind = revives, Atomizer
	}
	var best *Action
	for i := range f.actions {
		action := &f.actions[i]
		if t := action.Technique; t != nil && t.does == does && action.TP <= f.TP && (best == nil || t.dice > best.Technique.dice) {
			best = action
		}
	}
	if best != nil {
		return best
	}
	if (f.Down() || f.has(Cold)) && !f.is(ally) {
		return nil
	}
	return f.potion(kind)
}

// focus sets a character's most damaging action on the monsters with the least HP.
func (t *tactic) focus(actor *Fighter) Order {
	slices.SortStableFunc(t.foes, func(a, b *Fighter) int { return a.HP - b.HP })
	best, most := Order{}, -1.0
	for i := range actor.actions {
		action := &actor.actions[i]
		if !action.Hostile() || action.TP > actor.TP {
			continue
		}
		targets, worth := t.foes[:min(action.Targets, len(t.foes))], 0.0
		for _, target := range targets {
			worth += t.worth(actor, action, target)
		}
		if worth > most {
			best, most = Order{Action: action, Targets: targets}, worth
		}
	}
	return best
}

// worth ranks an action by its chance to hit times the damage of an average roll.
func (t *tactic) worth(actor *Fighter, action *Action, target *Fighter) float64 {
	if action.Technique != nil && action.Technique.does == burns && target.has(Hot) {
		return 0
	}
	attack := actor.strike(action, target, false, t.house)
	return attack.aim.roughChance() * float64(attack.harm.damage(attack.harm.dice*(sides+1)/2))
}

// lashOut sets any of a monster's attacks and hostile techniques on any of the party.
func (t *tactic) lashOut(actor *Fighter) Order {
	t.attacks = t.attacks[:0]
	for i := range actor.actions {
		if actor.actions[i].Hostile() {
			t.attacks = append(t.attacks, &actor.actions[i])
		}
	}
	if len(t.attacks) == 0 {
		return Order{}
	}
	action := t.attacks[t.pick(len(t.attacks))]
	count := min(action.Targets, len(t.foes))
	for i := range count {
		j := i + t.pick(len(t.foes)-i)
		t.foes[i], t.foes[j] = t.foes[j], t.foes[i]
	}
	return Order{Action: action, Targets: t.foes[:count]}
}

func (t *tactic) pick(n int) int {
	if n == 1 {
		return 0
	}
	return t.source.Roll(1, n, "")[0] - 1
}
