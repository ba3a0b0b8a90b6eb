package psrc

import (
	"errors"
	"math"
	"sort"

	"github.com/tableside/tableside/internal/core/rules"
)

// A Role is how much of a fight one monster is meant to be. Roles are ours.
type Role int

// The roles, weakest first.
const (
	Minion Role = iota
	Grunt
	Elite
	Boss
)

var roleRules = [...]struct {
	name string
	// perCharacter is how many of them make a fight; a boss comes alone.
	perCharacter float64
	// toBeHit and toHit are the 3d rolls that the party and the monster should need.
	toBeHit, toHit float64
	// rounds is how long the party should take to fell them all.
	rounds float64
	// toll is the share of the party's HP that they should take meanwhile.
	toll float64
	// levelsPerDie is how often the attack gains a die.
	levelsPerDie int
}{
	Minion: {"Minion", 2, 8, 12, 1.5, 0.22, 12},
	Grunt:  {"Grunt", 1, 9, 11, 2.5, 0.32, 8},
	Elite:  {"Elite", 0.5, 10, 10, 3, 0.38, 6},
	Boss:   {"Boss", 0, 10, 9, 4, 0.46, 5},
}

// Roles lists the four roles.
func Roles() []Role { return []Role{Minion, Grunt, Elite, Boss} }

func (r Role) String() string { return roleRules[r].name }

// Count is how many monsters of the role make a fight for a party of this size.
func (r Role) Count(party int) int {
	return min(max(int(roleRules[r].perCharacter*float64(party)), 1), maxFoes)
}

// Fit makes a monster of the role to suit the living of a party, as they are when rested.
func (r Role) Fit(party []*Character, house rules.HouseRules) (Monster, error) {
	var team []*Fighter
	for _, c := range living(party) {
		rested := *c
		rested.Effects = nil
		team = append(team, rested.Fighter(house))
	}
	if team == nil {
		return Monster{}, errors.New("a monster is fitted to a party, so choose at least one living character")
	}
	sum := func(of func(*Fighter) float64) (total float64) {
		for _, f := range team {
			total += of(f)
		}
		return total
	}
	size, count := float64(len(team)), float64(r.Count(len(team)))
	average := func(stat Stat) float64 { return sum(func(f *Fighter) float64 { return float64(f.Stat(stat)) }) / size }
	rule, level := roleRules[r], PartyLevel(Levels(party), house).Value

	monster := Monster{
		Name: rule.name, DFP: level * int(r) / 6, LCK: int(r),
		EVP: score(average(ATA) + rule.toBeHit), ATA: score(average(EVP) - rule.toHit),
		Attacks: []Attack{{Name: "Strike", Dice: min(1+level/rule.levelsPerDie, 3)}},
	}
	foe := monster.fighter(&Vitals{HP: 1})
	dealt := sum(func(f *Fighter) float64 { return f.output(foe, house) })
	monster.HP = min(max(int(math.Round(dealt*rule.rounds/count)), 1), MaxMonsterHP)

	// Felled one by one, about half of them are standing in an average round.
	attacks := rule.rounds * (count + 1) / 2
	attack := foe.actions[0].Attack
	monster.Attacks[0].Bonus = sort.Search(MaxScore, func(bonus int) bool {
		attack.Bonus = bonus
		return attacks*sum(func(f *Fighter) float64 { return foe.output(f, house) })/size >= rule.toll*average(HP)*size
	})
	return monster, nil
}

func score(ideal float64) int { return min(max(int(math.Round(ideal)), 0), MaxScore) }

// output is the mean damage of the fighter's best attack on one target.
func (f *Fighter) output(target *Fighter, house rules.HouseRules) float64 {
	best := 0.0
	for i := range f.actions {
		if action := &f.actions[i]; action.Hostile() {
			damage, _ := f.Odds(action, target, false, house).Damage.Float64()
			best = max(best, damage)
		}
	}
	return best
}
