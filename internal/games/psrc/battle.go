package psrc

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// MaxRound is where the count of rounds stops.
const MaxRound = 9999

// A Battle is a Fight with its characters at hand. It writes through to both,
// and is good until someone joins, leaves or is edited.
type Battle struct {
	// Fighters lists the party, and then the monsters.
	Fighters []*Fighter
	fight    *Fight
	house    rules.HouseRules
}

// An Outcome is how a battle stands.
type Outcome int

// A battle is lost only when no MAG has an atomizer left to give.
const (
	Undecided Outcome = iota
	Won
	Lost
)

// Battle looks up the fight's characters, and passes over any for whom find returns nil.
func (f *Fight) Battle(find func(id string) *Character, house rules.HouseRules) *Battle {
	b := &Battle{fight: f, house: house}
	seat := func(fighter *Fighter, seat *Seat) {
		fighter.ID, fighter.acted = seat.ID, &seat.Acted
		b.Fighters = append(b.Fighters, fighter)
	}
	for i := range f.Party {
		if c := find(f.Party[i].ID); c != nil {
			seat(c.Fighter(house), &f.Party[i])
		}
	}
	for i := range f.Foes {
		foe := &f.Foes[i]
		seat(foe.Monster.fighter(&foe.Vitals), &foe.Seat)
	}
	return b
}

// Fighter finds someone in the battle, or nil.
func (b *Battle) Fighter(id string) *Fighter {
	for _, f := range b.Fighters {
		if f.ID == id {
			return f
		}
	}
	return nil
}

// Outcome says whether either side has fallen.
func (b *Battle) Outcome() Outcome {
	var party, monsters bool
	for _, f := range b.Fighters {
		if f.inPlay() {
			party, monsters = party || !f.isMonster(), monsters || f.isMonster()
		}
	}
	switch {
	case !party:
		return Lost
	case !monsters:
		return Won
	default:
		return Undecided
	}
}

// inPlay reports whether the fighter still gets turns: on their feet, or able to be rescued by their MAG.
func (f *Fighter) inPlay() bool { return !f.Down() || !f.dead() && f.potion(Atomizer) != nil }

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

// idleness says why a fighter's turn passes by itself: they cannot attack, and have no potion or technique to fall back on.
// It is empty if the turn is worth playing.
func (b *Battle) idleness(f *Fighter) (why string) {
	switch {
	case f.has(Cold):
		why = " is COLD and loses the turn"
	case !slices.ContainsFunc(b.Fighters, func(other *Fighter) bool { return other.Opposes(f) && !other.Down() }):
		why = " has no one to attack"
	}
	if why == "" || slices.ContainsFunc(f.actions, func(action Action) bool { return !action.Hostile() && f.hindrance(&action, f) == nil }) {
		return ""
	}
	return why
}

// Current is whose turn it is. It is nil when the battle is decided, or a round has yet to start.
func (b *Battle) Current() *Fighter {
	if b.fight.Round == 0 || b.Outcome() != Undecided {
		return nil
	}
	if b.fight.Chosen != "" {
		if chosen := b.Fighter(b.fight.Chosen); chosen != nil && chosen.inPlay() {
			return chosen
		}
	}
	next := b.waiting(b.fight.MonstersUp)
	if next == nil && b.fight.MonstersUp == b.fight.MonstersFirst {
		return b.waiting(!b.fight.MonstersUp)
	}
	return next
}

func (b *Battle) waiting(monsters bool) *Fighter {
	for _, f := range b.Fighters {
		if f.isMonster() == monsters && !*f.acted && f.inPlay() {
			return f
		}
	}
	return nil
}

// Choose gives someone the next turn, even if they have had one.
func (b *Battle) Choose(f *Fighter) error {
	if !f.inPlay() {
		return fmt.Errorf("%s is DOWN and cannot act", f.Name)
	}
	b.fight.Chosen, *f.acted = f.ID, false
	return nil
}

// Play carries out the current fighter's order. It then moves on to the
// next who can act, through the start of a new round if need be.
func (b *Battle) Play(order Order, source *dice.Source) (rules.Report, error) {
	actor := b.Current()
	if actor == nil {
		return rules.Report{}, errors.New("it is no one's turn")
	}
	if err := actor.Refusal(order); err != nil {
		return rules.Report{}, err
	}
	s := newScene(source, b.house)
	b.play(s, actor, order)
	return *s.report, nil
}

// StartRound begins the fight, or a round that is due because those yet to act have left or fallen.
func (b *Battle) StartRound(source *dice.Source) (rules.Report, error) {
	if b.Outcome() != Undecided {
		return rules.Report{}, errors.New("a fight needs a character and a monster who can act")
	}
	if actor := b.Current(); actor != nil {
		return rules.Report{}, fmt.Errorf("%s has yet to act", actor.Name)
	}
	s := newScene(source, b.house)
	b.advance(s)
	s.report.Title, s.report.Steps = s.report.Steps[0].Text, s.report.Steps[1:]
	return *s.report, nil
}

func (b *Battle) play(s *scene, actor *Fighter, order Order) {
	s.takeTurn(actor, order)
	*actor.acted, b.fight.Chosen = true, ""
	b.advance(s)
}

func (b *Battle) advance(s *scene) {
	for b.Outcome() == Undecided {
		next := b.Current()
		if next == nil {
			b.newRound(s)
			continue
		}
		b.fight.MonstersUp = next.isMonster()
		why := b.idleness(next)
		if why == "" {
			return
		}
		s.tell(nil, func() string { return next.Name + why })
		s.endTurn(next)
		*next.acted = true
	}
}

func (b *Battle) newRound(s *scene) {
	fight := b.fight
	fight.Round, fight.Chosen, fight.MonstersFirst = min(fight.Round+1, MaxRound), "", false
	s.tell(nil, func() string { return fmt.Sprintf("Round %d begins", fight.Round) })
	for _, f := range b.Fighters {
		*f.acted = false
		if f.has(Hot) {
			s.burn(f)
		}
	}
	if b.house.Option(initiativeRule) == "rolled" && b.Outcome() == Undecided {
		players, monsters := roll(s.source, actionDice, "the players' initiative"), roll(s.source, actionDice, "the monsters' initiative")
		fight.MonstersFirst = dice.Sum(monsters) > dice.Sum(players)
		s.tell(players, func() string { return fmt.Sprint("Initiative for the players: ", dice.Sum(players)) })
		s.tell(monsters, func() string { return fmt.Sprint("Initiative for the monsters: ", dice.Sum(monsters)) })
	}
	fight.MonstersUp = fight.MonstersFirst
}
