package authored

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/sheet"
)

// areaTargets is how many opponents the tactic takes a move for many targets to catch.
const areaTargets = 3

// Tactic says how the forecast plays, and how foes play themselves. It is ours, and no book's.
func Tactic() string {
	return words.T("Our tactic: everyone makes the move that deals the most damage on average. The party picks the foe with the least health, and foes pick at random. A move for many catches up to {most}. No one heals or flees.", "most", areaTargets)
}

// A tactician is a battle that can play itself.
type tactician struct{ *battle }

func (t tactician) Choose(f *fight.Fight, actor *fight.Fighter) fight.Command {
	body, done := BodyOf(actor), fight.Command{Do: fight.EndTurn, Actor: actor.ID}
	if actor.Down() {
		if o := body.moveWhenDown(); o != nil && o.Targets == "" && t.saved.Moves == 0 {
			return fight.Command{Do: fight.Act, Actor: actor.ID, Action: o.key}
		}
		return done
	}
	var targets []*fight.Fighter
	for _, o := range t.bestAttacks(f, actor) {
		if t.saved.Moves > 0 && t.saved.Moves >= o.TimesATurn() {
			// The turn is spent once the best move that is left has been made as often as it may.
			if o.Shows() {
				break
			}
			continue
		}
		if targets == nil {
			targets = t.chooseTargets(f, actor)
		}
		if len(targets) > 0 && o.Shows() && o.Possible(BodyOf(targets[0]).Body) {
			if o.Targets == sheet.OneTarget {
				targets = targets[:1]
			}
			return fight.Command{Do: fight.Act, Actor: actor.ID, Action: o.key, Targets: fight.IDs(targets)}
		}
	}
	return done
}

// opponents lists those who stand, in a slice that the next call reuses.
func (t tactician) opponents(f *fight.Fight, actor *fight.Fighter) []*fight.Fighter {
	standing := t.standing[:0]
	for _, who := range f.Fighters {
		if who.Foe != actor.Foe && !who.Down() {
			standing = append(standing, who)
		}
	}
	t.standing = standing
	return standing
}

// chooseTargets gives as many opponents as any move takes, the first choice first.
func (t tactician) chooseTargets(f *fight.Fight, actor *fight.Fighter) []*fight.Fighter {
	standing := t.opponents(f, actor)
	if actor.Foe && len(standing) > 1 {
		first := f.Dice.Roll(1, len(standing), "")[0] - 1
		standing = append(standing[first:], standing[:first]...)
	} else {
		slices.SortStableFunc(standing, func(a, b *fight.Fighter) int { return BodyOf(a).health - BodyOf(b).health })
	}
	return standing[:min(len(standing), areaTargets)]
}

// Attacks reports whether the fighter has any move that deals damage.
func (b *Body) Attacks() bool {
	return slices.ContainsFunc(b.options(), func(o *option) bool { return o.isAttack() && o.Shows() })
}

func (o *option) isAttack() bool { return o.Deals() && !o.Friendly && !isForTheDown(o.Move) }

// bestAttacks ranks the fighter's moves that deal damage, once, against the first opponent who stands.
func (t tactician) bestAttacks(f *fight.Fight, self *fight.Fighter) []*option {
	b := BodyOf(self)
	if b.ranked {
		return b.attacks
	}
	b.attacks = slices.DeleteFunc(slices.Clone(b.options()), func(o *option) bool { return !o.isAttack() })
	standing := t.opponents(f, self)
	if b.ranked = true; len(b.attacks) < 2 || len(standing) == 0 {
		return b.attacks
	}
	worth := map[*option]float64{}
	for _, o := range b.attacks {
		if worth[o] = o.AverageDeal(BodyOf(standing[0]).Body) * float64(o.TimesATurn()); o.Targets == sheet.ManyTargets {
			worth[o] *= float64(min(len(standing), areaTargets))
		}
	}
	slices.SortStableFunc(b.attacks, func(one, other *option) int { return cmp.Compare(worth[other], worth[one]) })
	return b.attacks
}

func (t tactician) Sandbox() (fight.Tactician, func()) {
	shared := map[*sheet.Sheet]*sheet.Reading{}
	copied := &battle{Game: t.Game, saved: &Fight{}, shared: shared, bodies: map[string]*Body{}}
	var restores []func()
	copied.editShared = func(s *sheet.Sheet) *sheet.Reading { return shared[s] }
	for _, s := range t.Sheets {
		if s.Shared {
			shared[s] = t.SharedReading(s).Clone()
			restores = append(restores, shared[s].Rehearse())
		}
	}
	for id, body := range t.bodies {
		values := body.Clone()
		restores = append(restores, values.Rehearse())
		copied.newBody(id, body.Name, values, body.Foe)
	}
	return tactician{copied}, func() {
		for _, restore := range restores {
			restore()
		}
		if copied.saved.ThisTurn = (ThisTurn{Moves: t.saved.Moves}); copied.changedShared {
			copied.sharedChanged()
			copied.changedShared = false
		}
	}
}

func (t tactician) Fingerprint() string {
	var text strings.Builder
	for _, id := range slices.Sorted(maps.Keys(t.bodies)) {
		fmt.Fprint(&text, id, t.bodies[id].Values())
	}
	for _, s := range t.Sheets {
		if s.Shared {
			fmt.Fprint(&text, t.SharedReading(s).Values())
		}
	}
	fmt.Fprint(&text, t.saved.Moves)
	return text.String()
}
