// Package fight runs a fight in any game: commands go in, and events come out.
//
// A [State] is what is saved. [Open] joins it to a game's [Rules], and the [Fight] that it returns is changed only by
// [Fight.Apply]. The GM's taps, a player's moves and the forecast are all a [Command]. What came of one is a list of
// [Event], which is put into words only when it is drawn. [Fight.View] is what a screen is drawn from, and a [Viewer]
// cuts that and the events down to what one player may see.
package fight

import (
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// Rules are a game's part in a fight.
type Rules interface {
	TurnOrder() TurnOrder
	// Fighter finds whoever has an id, and leaves the Seat to the engine. It returns nil for one who is gone.
	Fighter(id string) *Fighter
	// Menu offers what the actor can do to the targets, with the chances. It changes nothing.
	// The actor is nil before the fight begins, and between turns.
	Menu(f *Fight, actor *Fighter, targets []*Fighter, plan Plan) Menu
	// Resolve carries out an Act or an OutOfTurn, and tells what happens. The actor and targets are in the fight.
	Resolve(f *Fight, actor *Fighter, targets []*Fighter, c Command) error
}

// A TurnOrder says how a game's turns go round. Any of its functions may be nil.
type TurnOrder struct {
	// BySide has one whole side act, and then the other. Otherwise fighters act by initiative.
	BySide bool
	// OneAction ends a turn with its action, or as its fighter falls. No one has a turn once a side is beaten.
	OneAction bool
	// MixedTargets lets fighters of both sides be aimed at together.
	MixedTargets bool
	// Initiative rolls a fighter's. It returns a nil total for one who has none. A higher Tiebreak goes first.
	Initiative func(f *Fight, who *Fighter) (total *int, rolled rules.Step, err error)
	Tiebreak   func(who *Fighter) int
	// RollOnJoining has a newcomer roll at once, and wait if their place has gone by. Otherwise they roll as the turn ends.
	RollOnJoining bool
	// StartRound may set FoesFirst. StartTurn reports whether the turn is worth playing.
	StartRound func(f *Fight)
	StartTurn  func(f *Fight, who *Fighter) bool
	EndTurn    func(f *Fight, who *Fighter)
	// TurnGiven is called as the turn changes hands, in order or not.
	TurnGiven func(f *Fight, who *Fighter)
	// ConditionsChanged is called as a fighter is seated, and after each change to their conditions.
	ConditionsChanged func(who *Fighter)
	// Left lets the game drop what it keeps for someone.
	Left func(f *Fight, id string)
}

// A Fighter is whoever is in a seat.
type Fighter struct {
	*Seat
	Name string
	Foe  bool
	Body
}

// A Body is a fighter's numbers, which only the game understands.
type Body interface {
	Status() Status
	// Card gives the health, notes and conditions to show. The engine fills in the rest.
	Card(f *Fight, self *Fighter) Card
	// Facts lists what the log should notice when it is changed by hand.
	Facts() []Fact
}

// A Status says whether a fighter is down, and what follows from that.
type Status int

// The statuses, from best to worst.
const (
	Standing Status = iota
	// Rescuable is down, but has turns and keeps their side in the fight.
	Rescuable
	// Dying is down, but has turns.
	Dying
	Out
)

// Down reports whether the fighter is off their feet.
func (who *Fighter) Down() bool { return who.Status() != Standing }

// Who names the fighter in an event.
func (who *Fighter) Who() Who { return Who{ID: who.ID, Name: who.Name, Foe: who.Foe} }

func (who *Fighter) side() int {
	if who.Foe {
		return 1
	}
	return 0
}

// A Fight is a State with its fighters at hand. It writes through to both.
type Fight struct {
	*State
	Rules Rules
	// Fighters are in the order of their seats, without those who are gone.
	Fighters []*Fighter
	// Dice are those of the command that is being applied.
	Dice *dice.Source
	// Quiet marks a simulated fight, in which a game need build no events.
	Quiet bool

	order   TurnOrder
	events  []Event
	targets []*Fighter
}

// Open joins a saved state to a game's rules.
func Open(state *State, game Rules) *Fight {
	f := &Fight{State: state, Rules: game, order: game.TurnOrder()}
	for _, seat := range state.Seats {
		if who := game.Fighter(seat.ID); who != nil {
			who.Seat, f.Fighters = seat, append(f.Fighters, who)
			f.conditionsChanged(who)
		}
	}
	return f
}

func (f *Fight) conditionsChanged(who *Fighter) {
	if f.order.ConditionsChanged != nil {
		f.order.ConditionsChanged(who)
	}
}

// Fighter finds someone in the fight, or nil.
func (f *Fight) Fighter(id string) *Fighter {
	for _, who := range f.Fighters {
		if who.ID == id {
			return who
		}
	}
	return nil
}

// Side lists the foes, or the party.
func (f *Fight) Side(foes bool) []*Fighter {
	return slices.DeleteFunc(slices.Clone(f.Fighters), func(who *Fighter) bool { return who.Foe != foes })
}

// fightsOn reports whether a side has anyone to keep it in the fight.
func (f *Fight) fightsOn(foes bool) bool {
	for _, who := range f.Fighters {
		if who.Foe == foes && who.Status() <= Rescuable {
			return true
		}
	}
	return false
}

// Outcome says whether a side is beaten. One that has no fighters at all is not.
func (f *Fight) Outcome() Outcome {
	switch {
	case !f.fightsOn(false) && len(f.Side(false)) > 0:
		return Lost
	case f.fightsOn(false) && !f.fightsOn(true) && len(f.Side(true)) > 0:
		return Won
	}
	return Undecided
}

// Contested reports whether both sides can fight on.
func (f *Fight) Contested() bool { return f.fightsOn(false) && f.fightsOn(true) }

// Tell adds an event to the log, and to those that Apply returns. Give its tone as the actor would feel it.
func (f *Fight) Tell(event Event) {
	if f.Quiet {
		return
	}
	if event.Actor.Foe {
		event.Tone = map[rules.Tone]rules.Tone{rules.Good: rules.Bad, rules.Bad: rules.Good}[event.Tone]
	}
	if f.events = append(f.events, event); f.Begun() {
		f.record(event)
	}
}
