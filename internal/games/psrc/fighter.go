package psrc

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/tableside/tableside/internal/core/rules"
)

// A Fighter is a character or monster as the combat rules see it.
// What happens to it is written through to the Vitals and potions of its origin.
type Fighter struct {
	ID, Name string
	*Vitals
	// Character is nil for a monster.
	Character *Character

	stats       [len(statRules)]int
	resistances Resistances
	android     bool
	look        string
	actions     []Action
	potions     map[string]int
	// offstage marks a Target, whose HP and effects are not ours to know.
	offstage bool
}

// An Action is something that a fighter can do with a turn: attack, cast or use a potion.
type Action struct {
	// ID tells it from the fighter's other actions.
	ID, Name string
	// TP is what it costs, and Targets the most that it may take.
	TP, Targets int
	// One of these is set.
	Attack    *Attack
	Technique *Technique
	Potion    *Potion

	// adds is the attribute that an attack adds to its damage, if any.
	adds *Stat
}

// Hostile reports whether the action takes an attack roll.
func (a *Action) Hostile() bool {
	return a.Attack != nil || a.Technique != nil && a.Technique.hostile()
}

// Cures reports whether the action works on conditions that the player picks, as Anti and the fenes do.
func (a *Action) Cures() bool {
	return a.Potion != nil && a.Potion.Kind == Fene || a.Technique != nil && a.Technique.does == cures
}

// Fighter readies the character for combat.
func (c *Character) Fighter(house rules.HouseRules) *Fighter {
	f := &Fighter{Name: c.Name, Vitals: &c.Vitals, Character: c, android: c.Type.Race() == Android, potions: c.Potions}
	for _, stat := range Stats() {
		f.stats[stat] = c.Type.stat(stat, c.MAG)
	}
	for _, element := range Elements() {
		f.resistances[element] = c.Resistance(element, house).Value
	}
	if weapon, armed := c.InPlaceOf(Gear{Kind: Blade}); armed {
		action := attackAction(0, weapon.attack())
		if rule := weaponRules[weapon.Kind]; rule.adds {
			action.adds = &rule.stat
		}
		f.actions = append(f.actions, action)
	}
	f.learn(knownTechniques(c.Techniques, c.Homebrew))
	for _, potion := range c.HeldPotions() {
		f.actions = append(f.actions, Action{ID: potion.Key(), Name: potion.Name, Targets: 1, Potion: new(potion)})
	}
	return f
}

func (m *Monster) fighter(vitals *Vitals) *Fighter {
	f := &Fighter{Name: m.Name, Vitals: vitals, resistances: m.Resistances, android: m.Android, look: m.Look}
	f.stats = [...]int{DFP: m.DFP, MST: m.MST, ATA: m.ATA, EVP: m.EVP, LCK: m.LCK, HP: m.HP, TP: 0}
	for i, attack := range m.Attacks {
		action := attackAction(i, attack)
		action.adds = new(ATP)
		f.actions = append(f.actions, action)
	}
	f.learn(knownTechniques(m.Techniques, m.Homebrew))
	return f
}

// Fighter stands in for the target, so that a lone sheet can act on it.
func (t Target) Fighter(name string) *Fighter {
	monster := Monster{Name: name, HP: MaxMonsterHP, EVP: t.EVP, Resistances: t.Resistances, Android: t.Android}
	f := monster.fighter(&Vitals{HP: MaxMonsterHP})
	f.offstage = true
	if t.Cold {
		f.put(Effect{Condition: Cold, Turns: 1})
	}
	return f
}

// attackID starts the ID of an attack's action.
const attackID = "attack-"

func attackAction(index int, attack Attack) Action {
	return Action{ID: attackID + strconv.Itoa(index), Name: cmp.Or(attack.Name, "Attack"), Targets: 1, Attack: &attack}
}

func (f *Fighter) learn(known []Technique) {
	for _, technique := range known {
		action := Action{ID: technique.Key(), Name: technique.Name, Targets: technique.Targets, Technique: new(technique)}
		if f.Character != nil {
			action.TP = technique.TP
		}
		f.actions = append(f.actions, action)
	}
}

// Actions lists the fighter's attacks, then techniques, then potions.
func (f *Fighter) Actions() []Action { return f.actions }

// Action finds an action by its ID.
func (f *Fighter) Action(id string) (*Action, error) {
	for i := range f.actions {
		if f.actions[i].ID == id {
			return &f.actions[i], nil
		}
	}
	return nil, fmt.Errorf("%s has no %.40s", f.Name, id)
}

// Stat is an attribute as it stands, timed effects included.
func (f *Fighter) Stat(stat Stat) int { return f.modified(stat, f.stats[stat]) }

// modified applies timed effects. They take nothing below 0, nor a monster's negative bonus any lower.
func (f *Fighter) modified(stat Stat, score int) int {
	floor := min(score, 0)
	for _, effect := range f.Effects {
		score += effect.change(stat)
	}
	return max(score, floor)
}

// Reduction is what the fighter takes off damage of an element.
func (f *Fighter) Reduction(element Element) int {
	if element == Physical {
		return f.Stat(DFP) + f.resistances[Physical]
	}
	return f.resistances[element]
}

// Opposes reports whether the two are on different sides.
func (f *Fighter) Opposes(other *Fighter) bool { return f.isMonster() != other.isMonster() }

func (f *Fighter) isMonster() bool { return f.Character == nil }

func (f *Fighter) dead() bool { return f.Character != nil && f.Character.Dead }

// Damage writes an attack's damage as it stands, as in "2d+6".
func (f *Fighter) Damage(action *Action) string {
	attack := *action.Attack
	attack.Bonus = f.damageBonus(action)
	return attack.summary()
}

func (f *Fighter) damageBonus(action *Action) int {
	if action.adds == nil {
		return 0
	}
	return f.modified(*action.adds, f.stats[*action.adds]+action.Attack.Bonus)
}
