package fight

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
)

// A Verb is what a command does.
type Verb string

// The verbs.
const (
	// StartRound begins the fight, or a round that is due.
	StartRound Verb = "start round"
	// Act is the game's Action, on the actor's own turn. OutOfTurn is one that anyone can do, or suffer, at any time.
	Act       Verb = "act"
	OutOfTurn Verb = "out of turn"
	// Aim changes the Targets of an action that is half done.
	Aim Verb = "aim"
	// EndSide ends the turn for all of the actor's side. TakeTurn gives it to the actor, even if they have had one.
	EndTurn  Verb = "end turn"
	EndSide  Verb = "end side"
	TakeTurn Verb = "take turn"
	// PlayFoes plays every foe whose turn is next, by the game's tactic.
	PlayFoes Verb = "play foes"
	// Join seats the Targets. Leave unseats the actor, and Vanish does so until their sheet comes back.
	Join   Verb = "join"
	Leave  Verb = "leave"
	Vanish Verb = "vanish"
	// Reorder moves the actor one place, earlier if Number is negative.
	Reorder       Verb = "reorder"
	SetInitiative Verb = "set initiative"
	SetRound      Verb = "set round"
	// GiveCondition puts the one named by Action on the actor for Number turns, or with none, until EndCondition.
	GiveCondition Verb = "give condition"
	EndCondition  Verb = "end condition"
	Finish        Verb = "finish"
	Reopen        Verb = "reopen"
)

// A Command is one change to a fight. It is only data, so a tap, another phone and a simulation take the same path.
type Command struct {
	Do      Verb
	Actor   string
	Action  string
	Targets []string
	Number  int
	Options Options
}

// Apply carries out a command, and returns what happened. After an error the fight may be half changed, and must be dropped.
func (f *Fight) Apply(c Command, source *dice.Source) ([]Event, error) {
	f.Dice, f.events = source, nil
	err := f.apply(c)
	return f.events, err
}

func (f *Fight) apply(c Command) error {
	if (f.Result != nil) != (c.Do == Reopen) {
		if f.Result == nil {
			return words.Error("this fight is not over")
		}
		return words.Error("this fight is over")
	}
	switch c.Do {
	case StartRound:
		return f.start()
	case PlayFoes:
		return f.playFoes()
	case Join:
		return f.join(c.Targets)
	case SetRound:
		f.Round = min(max(c.Number, 1), MaxRound)
	case Finish:
		f.finish()
	case Reopen:
		f.Result = nil
		f.Tell(Event{Kind: Reopened})
	case Vanish:
		f.leave(Who{ID: c.Actor, Name: c.Action}, true)
	default:
		actor := f.Fighter(c.Actor)
		if actor == nil {
			return words.Error("that fighter has left the fight")
		}
		return f.applyTo(actor, c)
	}
	return nil
}

func (f *Fight) applyTo(actor *Fighter, c Command) error {
	switch c.Do {
	case Act, Aim, EndTurn, EndSide:
		// A simulation has just asked whose turn it is.
		if !f.Quiet && f.Actor() != actor {
			return words.Error("it is not {name}'s turn", "name", actor.Name)
		}
		f.Turn = actor.ID
		return f.play(actor, c)
	case OutOfTurn:
		return f.resolve(actor, c)
	case TakeTurn:
		if !f.Begun() || f.order.OneAction && actor.Status() == Out {
			return words.Error("{name} cannot act now", "name", actor.Name)
		}
		f.giveTurn(actor)
		f.Tell(Event{Kind: TookTurn, Actor: actor.Who()})
	case Leave:
		f.leave(actor.Who(), false)
	case Reorder:
		f.reorder(actor, c.Number)
	case SetInitiative:
		before := *cmp.Or(actor.Initiative, new(0))
		actor.Initiative = new(c.Number)
		f.placeByInitiative(actor)
		f.override(Effect{Kind: Changed, Target: actor.Who(), What: words.T("initiative"), From: numeral.Format(before), To: numeral.Format(c.Number)})
	case GiveCondition, EndCondition:
		f.setCondition(actor, Condition{Name: c.Action, Turns: max(c.Number, 0)}, c.Do == GiveCondition)
	default:
		return words.Error("that cannot be done in a fight")
	}
	return nil
}

func (f *Fight) start() error {
	switch actor := f.Actor(); {
	case actor != nil:
		return words.Error("{name} has yet to act", "name", actor.Name)
	case f.order.OneAction && !f.Contested():
		return words.Error("a fight needs a character and a monster who can act")
	case len(f.Fighters) == 0:
		return words.Error("add a character or a foe first")
	}
	f.startRound()
	err := f.rollInitiative()
	f.advance(true)
	return err
}

// play is a command of the fighter whose turn it is.
func (f *Fight) play(actor *Fighter, c Command) error {
	switch c.Do {
	case Aim:
		actor.Targets = slices.Clone(c.Targets)
		return nil
	case Act:
		if err := f.resolve(actor, c); err != nil {
			return err
		}
		actor.Targets = append(actor.Targets[:0], c.Targets...)
		if len(f.targets) > 0 && f.targets[0].Foe != actor.Foe {
			f.Aimed[actor.side()] = c.Targets[0]
		}
		if !f.order.OneAction {
			return nil
		}
	default:
		f.Tell(Event{Kind: TurnEnded, Actor: actor.Who()})
	}
	for _, who := range f.Fighters {
		if who == actor || c.Do == EndSide && who.Foe == actor.Foe && !who.Acted {
			f.endTurn(who)
		}
	}
	err := f.rollInitiative()
	f.advance(true)
	return err
}

func (f *Fight) resolve(actor *Fighter, c Command) error {
	f.targets = f.targets[:0]
	for _, id := range c.Targets {
		target := f.Fighter(id)
		if target == nil {
			return words.Error("that fighter has left the fight")
		}
		f.targets = append(f.targets, target)
	}
	return f.Rules.Resolve(f, actor, f.targets, c)
}

func (f *Fight) join(ids []string) error {
	actor, event := f.Actor(), Event{Kind: Joined}
	var newcomers []*Fighter
	for _, id := range ids {
		who := f.Rules.Fighter(id)
		if who == nil {
			return words.Error("that character is no longer here")
		} else if f.Has(id) {
			continue
		}
		who.Seat = &Seat{ID: id}
		if at := placeOf(f.Absent, id); at >= 0 {
			who.Seat = f.Absent[at]
			who.Missing, f.Absent = false, slices.Delete(f.Absent, at, at+1)
		} else {
			newcomers = append(newcomers, who)
		}
		f.Seats, f.Fighters = append(f.Seats, who.Seat), append(f.Fighters, who)
		f.conditionsChanged(who)
		f.placeByInitiative(who)
		event.Effects = append(event.Effects, Effect{Kind: Named, Target: who.Who()})
	}
	if !f.Begun() || event.Effects == nil {
		return nil
	}
	if f.Tell(event); actor != nil {
		f.Turn = actor.ID
	}
	if !f.order.RollOnJoining {
		return nil
	}
	err := f.rollInitiative()
	for _, who := range newcomers {
		who.Acted = f.Place(who.ID) < f.Place(f.Turn)
	}
	return err
}

func (f *Fight) leave(who Who, missing bool) {
	at, actor := f.Place(who.ID), f.Actor()
	if at < 0 {
		return
	}
	if seat := f.Seats[at]; !who.Foe && (missing || f.Begun()) {
		seat.Missing, f.Absent = missing, append(f.Absent, seat)
	}
	f.Seats = slices.Delete(f.Seats, at, at+1)
	f.Fighters = slices.DeleteFunc(f.Fighters, func(other *Fighter) bool { return other.ID == who.ID })
	if f.order.Left != nil {
		f.order.Left(f, who.ID)
	}
	if !f.Begun() {
		return
	}
	if who.Name != "" {
		f.Tell(Event{Kind: Left, Actor: who})
	}
	if f.Turn == who.ID || actor != nil && actor.ID == who.ID {
		// Where the start of a round rolls dice, it waits for a tap of its own.
		f.advance(!f.order.OneAction)
	}
}

// reorder swaps neighbours. One who goes later in their own turn hands it on, and keeps what is left of theirs.
func (f *Fight) reorder(who *Fighter, by int) {
	actor, from := f.Actor(), slices.Index(f.Fighters, who)
	to := from + cmp.Compare(by, 0)
	if to < 0 || to >= len(f.Fighters) || to == from {
		return
	}
	f.Fighters[from], f.Fighters[to] = f.Fighters[to], f.Fighters[from]
	f.reseat(f.Fighters)
	if f.Tell(Event{Kind: Reordered, Actor: who.Who(), Number: to - from}); who == actor && by > 0 {
		f.advance(true)
	}
}

func (f *Fight) setCondition(who *Fighter, condition Condition, given bool) {
	event := Event{Kind: ConditionEnded, Actor: who.Who(), Action: condition.Name}
	if f.Mark(who, condition, given); given {
		event.Kind, event.Number = ConditionGiven, condition.Turns
	}
	f.Tell(event)
}

// Mark gives a fighter a condition, or ends it, and leaves it to the caller to tell of that.
func (f *Fight) Mark(who *Fighter, condition Condition, given bool) {
	if who.Conditions = slices.DeleteFunc(who.Conditions, func(had Condition) bool { return had.Name == condition.Name }); given {
		who.Conditions = append(who.Conditions, condition)
	}
	f.conditionsChanged(who)
}

func (f *Fight) finish() {
	result := &Result{Outcome: f.Outcome(), Rounds: f.Round}
	for _, who := range f.Fighters {
		if who.Foe {
			result.Foes = append(result.Foes, who.Name)
		} else if who.Down() {
			result.Fallen = append(result.Fallen, who.Name)
		}
	}
	f.Result = result
	f.Tell(Event{Kind: Finished, Grade: string(result.Outcome), Number: f.Round, Tone: map[Outcome]rules.Tone{Won: rules.Good, Lost: rules.Bad}[result.Outcome]})
}
