package psrc

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

// A battle is the game's [fight.Rules] for one fight.
type battle struct {
	saved *Fight
	house rules.HouseRules
	find  func(id string) *Fighter
	// These are reused from turn to turn.
	scene   scene
	tactic  tactic
	targets []*Fighter
}

// Open readies the fight to be played. It writes through to the characters, and passes over any for whom find returns nil.
func (f *Fight) Open(find func(id string) *Character, house rules.HouseRules) *fight.Fight {
	return fight.Open(&f.State, &battle{saved: f, house: house, find: func(id string) (found *Fighter) {
		if foe := f.Foe(id); foe != nil {
			found = foe.Monster.fighter(&foe.Vitals)
		} else if c := find(id); c != nil {
			found = c.Fighter(house)
		} else {
			return nil
		}
		found.ID = id
		return found
	}})
}

// BodyOf gives the numbers of someone in one of this game's fights.
func BodyOf(who *fight.Fighter) *Fighter { return who.Body.(*Fighter) }

func (b *battle) Fighter(id string) *fight.Fighter {
	if f := b.find(id); f != nil {
		return &fight.Fighter{Name: f.Name, Foe: f.isMonster(), Body: f}
	}
	return nil
}

func (b *battle) TurnOrder() fight.TurnOrder {
	return fight.TurnOrder{
		BySide: true, OneAction: true, StartRound: b.startRound, StartTurn: b.startTurn,
		EndTurn: func(f *fight.Fight, who *fight.Fighter) { b.sceneIn(f).endTurn(BodyOf(who)) },
		Left: func(f *fight.Fight, id string) {
			b.saved.Foes = slices.DeleteFunc(b.saved.Foes, func(foe Foe) bool { return foe.ID == id })
			// The foes who stay have moved in memory, and are still being written through to.
			for _, who := range f.Side(true) {
				BodyOf(who).Vitals = &b.saved.Foe(who.ID).Vitals
			}
		},
	}
}

func (b *battle) sceneIn(f *fight.Fight) *scene {
	b.scene.source, b.scene.house, b.scene.fight = f.Dice, b.house, f
	return &b.scene
}

func (b *battle) startRound(f *fight.Fight) {
	for _, foes := range [...]bool{false, true} {
		for _, who := range f.Fighters {
			if body := BodyOf(who); who.Foe == foes && body.has(Hot) {
				b.sceneIn(f).burn(body)
			}
		}
	}
	if b.house.Option(initiativeRule) != "rolled" || !f.Contested() {
		return
	}
	players, monsters := roll(f.Dice, actionDice, "the players' initiative"), roll(f.Dice, actionDice, "the monsters' initiative")
	f.FoesFirst = dice.Sum(monsters) > dice.Sum(players)
	f.Tell(fight.Event{Kind: fight.InitiativeRolled, Aside: true, Steps: []rules.Step{
		{Label: "players", Faces: players, Text: fmt.Sprint("Initiative for the players: ", dice.Sum(players))},
		{Label: "monsters", Faces: monsters, Text: fmt.Sprint("Initiative for the monsters: ", dice.Sum(monsters))},
	}})
}

// startTurn passes over a fighter who cannot attack, and has no potion or technique to fall back on.
func (b *battle) startTurn(f *fight.Fight, who *fight.Fighter) bool {
	body, why := BodyOf(who), frozen
	if !body.has(Cold) {
		if why = unopposed; slices.ContainsFunc(f.Fighters, func(other *fight.Fighter) bool { return other.Foe != who.Foe && !other.Down() }) {
			return true
		}
	}
	if slices.ContainsFunc(body.actions, func(action Action) bool { return !action.Hostile() && body.hindrance(&action, body) == nil }) {
		return true
	}
	f.Tell(fight.Event{Kind: why, Actor: who.Who(), Aside: true})
	return false
}

// The options of a command. Picks holds conditions, with a space between each two.
const (
	preparedOption = "prepared"
	picksOption    = "picks"
)

// Command is the order as data.
func (order Order) Command(actor *Fighter) fight.Command {
	if order.Action == nil {
		return fight.Command{Do: fight.EndTurn, Actor: actor.ID}
	}
	c := fight.Command{Do: fight.Act, Actor: actor.ID, Action: order.Action.ID, Targets: kit.Texts(order.Targets, func(f *Fighter) string { return f.ID }), Options: fight.Options{}}
	if order.Prepared {
		c.Options[preparedOption] = "1"
	}
	if order.Picks != nil {
		c.Options[picksOption] = strings.Join(kit.Texts(order.Picks, func(pick Condition) string { return string(pick) }), " ")
	}
	return c
}

func (b *battle) Resolve(f *fight.Fight, who *fight.Fighter, targets []*fight.Fighter, c fight.Command) error {
	if done, err := resolveMoveOrTask(f, who, c); done {
		return err
	}
	actor := BodyOf(who)
	action, err := actor.Action(c.Action)
	if err != nil {
		return err
	}
	b.targets = b.targets[:0]
	for _, target := range targets {
		b.targets = append(b.targets, BodyOf(target))
	}
	order := Order{Action: action, Targets: b.targets, Prepared: c.Options[preparedOption] == "1"}
	if picks, given := c.Options[picksOption]; given {
		order.Picks = slices.DeleteFunc(Conditions(), func(condition Condition) bool { return !slices.Contains(strings.Fields(picks), string(condition)) })
	}
	if err := actor.Refusal(order); err != nil {
		return err
	}
	b.sceneIn(f).perform(actor, order)
	return nil
}

// Status counts someone who is DOWN as still in the fight while their MAG has an atomizer to give.
func (f *Fighter) Status() fight.Status {
	switch {
	case !f.Down():
		return fight.Standing
	case !f.isMonster() && !f.dead() && f.potion(Atomizer) != nil:
		return fight.Rescuable
	}
	return fight.Out
}

// potion finds the strongest potion of a kind that the fighter holds, or nil.
func (f *Fighter) potion(kind PotionKind) (best *Action) {
	for i := range f.actions {
		action := &f.actions[i]
		if p := action.Potion; p != nil && p.Kind == kind && f.potions[action.ID] > 0 && (best == nil || p.Dice > best.Potion.Dice) {
			best = action
		}
	}
	return best
}

// Card shows the fighter in a fight.
func (f *Fighter) Card(_ *fight.Fight, self *fight.Fighter) fight.Card {
	card := fight.Card{Emblem: f.emblem(), Look: f.look, Stats: fmt.Sprint("EVP ", f.Stat(EVP)), Health: f.HP, MaxHealth: f.Stat(HP), Conditions: Chips(f.Effects), Spent: self.Acted}
	var notes []string
	switch {
	case f.dead():
		card.Conditions = []string{"dead"}
	case f.Down():
		card.Conditions = []string{"DOWN"}
	case self.Acted:
		notes = []string{"acted"}
	}
	if f.Down() && f.isMonster() {
		card.Tap = fight.TapEdits
	}
	if !f.isMonster() && !f.Down() && slices.ContainsFunc(f.actions, func(action Action) bool { return action.Technique != nil }) {
		notes = append(notes, fmt.Sprint("TP ", f.TP))
	}
	card.Note = strings.Join(notes, " · ")
	return card
}

// emblem goes by a monster's attack, and is empty if that says nothing.
func (f *Fighter) emblem() string {
	if f.Character != nil {
		return f.Character.Emblem()
	} else if f.android {
		return "machine"
	}
	if len(f.actions) == 0 || f.actions[0].Attack == nil {
		return ""
	} else if element := f.actions[0].Attack.Element; element != Physical {
		return Technique{Element: element}.Emblem()
	}
	return map[string]string{"Bite": "beast", "Tusks": "beast", "Nip": "bug", "Icicle claw": "claw"}[f.actions[0].Name]
}

// Emblem names the picture of the character's guild.
func (c *Character) Emblem() string {
	return [...]string{"blade", "sight", "bolt"}[max(slices.Index(Guilds(), c.Type.Guild()), 0)]
}

// Emblem names the picture of the technique's line.
func (t Technique) Emblem() string {
	return map[Element]string{Physical: "leaf", Fire: "flame", Ice: "frost", Lightning: "bolt", Light: "star", Dark: "moon"}[t.Element]
}

// Chips gives each effect with its turns, as in "HOT 2".
func Chips(effects []Effect) []string {
	return kit.Texts(effects, func(effect Effect) string { return fmt.Sprint(effect.Condition, " ", effect.Turns) })
}

// Facts lists what the GM may override.
func (f *Fighter) Facts() []fight.Fact {
	facts := []fight.Fact{
		{Label: "HP", Value: strconv.Itoa(f.HP), Health: true}, {Label: "TP", Value: strconv.Itoa(f.TP)},
		{Label: "effects", Value: cmp.Or(strings.Join(Chips(f.Effects), ", "), "none")},
	}
	for _, stat := range Stats() {
		label := stat.String()
		if stat == HP || stat == TP {
			label = "Max " + label
		}
		facts = append(facts, fight.Fact{Label: label, Value: strconv.Itoa(f.stats[stat])})
	}
	return facts
}
