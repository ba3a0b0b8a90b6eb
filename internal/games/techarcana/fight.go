package techarcana

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

const maxSeats = 60

// A Fight is the saved state of a combat. Its characters are saved on their own, and [Fight.Open] brings the two together.
type Fight struct {
	fight.State
	// Members has an entry for each seat, and for each character who has left one.
	Members []*Member `json:"members,omitempty"`
}

// A Member is what the game keeps for one fighter. It holds a foe, or else its ID is that of a saved character.
type Member struct {
	ID  string     `json:"id"`
	Foe *Character `json:"foe,omitempty"`
	Turn
}

// Member finds one by id, or nil.
func (f *Fight) Member(id string) *Member {
	if at := slices.IndexFunc(f.Members, func(m *Member) bool { return m.ID == id }); at >= 0 {
		return f.Members[at]
	}
	return nil
}

// Enrol readies a foe, or with none the character of that id, to be seated by a [fight.Join].
func (f *Fight) Enrol(id string, foe *Character) {
	if f.Member(id) == nil {
		f.Members = append(f.Members, &Member{ID: id, Foe: foe})
	}
}

// Check reports an impossible value.
func (f *Fight) Check() error {
	if slices.Contains(f.Members, nil) {
		return errors.New("a fighter is missing")
	}
	faults := []error{f.CheckState(maxSeats)}
	for _, m := range f.Members {
		if faults = append(faults, m.check()); m.Foe != nil {
			faults = append(faults, m.Foe.Check())
		}
	}
	return cmp.Or(faults...)
}

// Open readies the fight to be played. It writes through to the characters, and passes over any for whom find returns nil.
func (f *Fight) Open(find func(id string) *Character) *fight.Fight {
	return fight.Open(&f.State, battle{f, find})
}

// A battle is the game's [fight.Rules] for one fight.
type battle struct {
	saved *Fight
	find  func(id string) *Character
}

// BodyOf gives the numbers of someone in one of this game's fights.
func BodyOf(who *fight.Fighter) Fighter { return who.Body.(Fighter) }

func (b battle) Fighter(id string) *fight.Fighter {
	m := b.saved.Member(id)
	if m == nil {
		return nil
	}
	sheet := m.Foe
	if sheet == nil {
		sheet = b.find(id)
	}
	if sheet == nil {
		return nil
	}
	return &fight.Fighter{Name: sheet.Name, Foe: m.Foe != nil, Body: Fighter{sheet, &m.Turn}}
}

func (b battle) TurnOrder() fight.TurnOrder {
	return fight.TurnOrder{
		RollOnJoining: true,
		Initiative: func(f *fight.Fight, who *fight.Fighter) (*int, rules.Step, error) {
			total, rolled := BodyOf(who).Sheet.RollInitiative(f.Dice)
			return &total, rolled, nil
		},
		Tiebreak: func(who *fight.Fighter) int { return BodyOf(who).Sheet.Initiative().Value },
		StartRound: func(f *fight.Fight) {
			for _, m := range b.saved.Members {
				if m.newRound(); !f.Has(m.ID) {
					m.Turn = Turn{}
				}
			}
		},
		Left: func(_ *fight.Fight, id string) {
			b.saved.Members = slices.DeleteFunc(b.saved.Members, func(m *Member) bool { return m.ID == id && m.Foe != nil })
		},
	}
}

// The actions of a command. The first three have the id of a weapon, spell or Capability in the option "with".
const (
	attackAction    = "attack"
	castAction      = "cast"
	taskAction      = "task"
	focusAction     = "focus"
	moveAction      = "move"
	buyAction       = "buy action"
	stabiliseAction = "stabilise"
	opposeAction    = "oppose"
)

func (b battle) Resolve(f *fight.Fight, who *fight.Fighter, targets []*fight.Fighter, c fight.Command) error {
	var target *fight.Fighter
	var victim *Character
	if len(targets) > 0 {
		target, victim = targets[0], BodyOf(targets[0]).Sheet
	}
	event, err := BodyOf(who).resolve(c, victim, f.Dice)
	if err != nil {
		return err
	}
	if event.Actor = who.Who(); event.Effects != nil && target != nil {
		event.Effects[0].Target = target.Who()
	}
	f.Tell(event)
	return nil
}

func (f Fighter) resolve(c fight.Command, victim *Character, source *dice.Source) (event fight.Event, err error) {
	sheet, how, with := f.Sheet, f.circumstances(c.Options), c.Options[withOption]
	switch c.Action {
	case attackAction:
		if at := slices.IndexFunc(sheet.Weapons, func(w Weapon) bool { return w.ID == with }); at >= 0 {
			if err := f.ActToRoll(); err != nil {
				return event, err
			}
			return sheet.Attack(sheet.Weapons[at], victim, how, source)
		}
	case castAction:
		if at := slices.IndexFunc(sheet.Magic.Spells, func(s KnownSpell) bool { return s.ID == with }); at >= 0 {
			return f.Cast(sheet.Magic.Spells[at].Spell, victim, how, source)
		}
	case taskAction:
		if err := f.ActToRoll(); err != nil {
			return event, err
		}
		return sheet.Attempt(c.Options[abilityOption], with, how, source)
	case focusAction:
		return fight.Event{Kind: focused}, f.TakeAim()
	case moveAction:
		return fight.Event{Kind: moved}, f.Act()
	case buyAction:
		return fight.Event{Kind: boughtAction}, f.BuyAction()
	case stabiliseAction:
		return f.Stabilise(source)
	case opposeAction:
		return sheet.Oppose(c.Number, source)
	case string(Minor), string(Moderate), string(Severe):
		return sheet.TakeDamage(Severity(c.Action), min(max(c.Number, 0), MaxAmount), source), nil
	}
	return event, errors.New("that is no longer on the sheet")
}

// Damaging is the command that has a fighter take damage from something that is not in the fight.
func Damaging(id string, severity Severity, amount int) fight.Command {
	return fight.Command{Do: fight.OutOfTurn, Actor: id, Targets: []string{id}, Action: string(severity), Number: amount}
}

// Opposing is the command that has a fighter oppose a mental effect of so many successes.
func Opposing(id string, against int) fight.Command {
	return fight.Command{Do: fight.OutOfTurn, Actor: id, Action: opposeAction, Number: against}
}

// Status gives turns to someone incapacitated until they are stable.
func (f Fighter) Status() fight.Status {
	switch {
	case f.Sheet.State() == Conscious:
		return fight.Standing
	case f.Sheet.NeedsStabilising():
		return fight.Dying
	}
	return fight.Out
}

// Card shows the fighter in a fight.
func (f Fighter) Card(in *fight.Fight, self *fight.Fighter) fight.Card {
	c := f.Sheet
	card := fight.Card{Health: c.Health().Value, MaxHealth: c.MaxHealth(), Conditions: c.Conditions(), Spent: f.ActionsLeft() == 0}
	var notes []string
	if self.Initiative != nil {
		card.Stats = fmt.Sprint("init ", *self.Initiative)
	}
	if in.Begun() && c.State() == Conscious {
		notes = append(notes, countActions(f.ActionsLeft()))
	}
	for _, severity := range []Severity{Minor, Moderate} {
		if count := c.Wounds.Of(severity); count > 0 {
			notes = append(notes, fmt.Sprint(count, " ", capital(severity)))
		}
	}
	if casting := f.casting(); casting != "" {
		card.Conditions = append(card.Conditions, casting)
	}
	card.Note = strings.Join(notes, " · ")
	return card
}

// casting describes a spell in progress, and is empty if there is none.
func (f Fighter) casting() string {
	for _, known := range f.Sheet.Magic.Spells {
		if needed := f.ActionsToCast(known.Spell); needed < known.Actions {
			text := fmt.Sprintf("casting %s, %d to go", known.Name, needed)
			if extra := f.ForSpell(Circumstances{}).Willpower; extra > 0 {
				text += ", +" + numeral.Count(extra, "die", "dice")
			}
			return text
		}
	}
	return ""
}

// Facts lists what the GM may override.
func (f Fighter) Facts() (facts []fight.Fact) {
	c := f.Sheet
	add := func(label string, value any) {
		facts = append(facts, fight.Fact{Label: label, Value: fmt.Sprint(value)})
	}
	for _, severity := range Severities() {
		facts = append(facts, fight.Fact{Label: capital(severity), Value: strconv.Itoa(c.Wounds.Of(severity)), Health: severity == Severe})
	}
	for _, rating := range c.Traits {
		add(rating.Name, c.Level(rating.Name))
	}
	for _, weapon := range c.Weapons {
		add(weapon.Name+" damage", weapon.Damage)
	}
	add("size", capital(c.Size()))
	add("Willpower", c.WillpowerLeft())
	add("Arcane Points", c.Magic.Points)
	add("actions left", f.ActionsLeft())
	return facts
}

func countActions(n int) string { return numeral.Count(n, "action", "actions") }
