package fight

import (
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
)

// An Event is something that happened in a fight.
type Event struct {
	// Serial counts a fight's events from 1. An event that is undone gives up its number.
	Serial int  `json:"n,omitempty"`
	Kind   Kind `json:"kind,omitempty"`
	Actor  Who  `json:"actor,omitzero"`
	// Action names what was used, and Grade is the game's id for how well it went.
	Action  string   `json:"action,omitempty"`
	Grade   string   `json:"grade,omitempty"`
	Number  int      `json:"number,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
	// Tone says whether it is good or bad for the party.
	Tone rules.Tone `json:"tone,omitempty"`
	// Aside marks routine, which needs no headline when it follows something else.
	Aside bool `json:"aside,omitempty"`
	// Steps are the groups of dice. Everyone sees the faces of one that has a label; of its working they see only what is for players.
	Steps []rules.Step `json:"steps,omitempty"`
	// Passages are the book's words on it.
	Passages []rules.Passage `json:"passages,omitempty"`
	// Replaces is the Serial of an event whose result this one has changed.
	Replaces int `json:"replaces,omitempty"`
	// Title is for what arrives as words: a line from an older release's log, or a roll made on a sheet. Only the GM sees it.
	Title string `json:"title,omitempty"`
}

// A Who is a fighter as an event remembers them, even after they have left.
type Who struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
	Foe  bool   `json:"foe,omitempty"`
}

// A Kind is a sort of event. A game adds its own, and words them.
type Kind string

// The engine's kinds.
const (
	RoundBegan       Kind = "round"
	InitiativeRolled Kind = "initiative"
	TurnEnded        Kind = "turn ended"
	TookTurn         Kind = "took turn"
	Joined           Kind = "joined"
	Left             Kind = "left"
	Reordered        Kind = "reordered"
	ConditionGiven   Kind = "condition given"
	ConditionEnded   Kind = "condition ended"
	Overridden       Kind = "override"
	Finished         Kind = "finished"
	Reopened         Kind = "reopened"
)

// An Effect is what an event did to one fighter.
type Effect struct {
	Kind   EffectKind `json:"kind"`
	Target Who        `json:"target"`
	// What names the condition, the type of damage, or the number that changed.
	What   string `json:"what,omitempty"`
	Amount int    `json:"amount,omitempty"`
	// Grade is the game's word for how it went for this target.
	Grade string `json:"grade,omitempty"`
	// Down is the game's id for the state that the target fell into.
	Down string `json:"down,omitempty"`
	// From and To are the target's own numbers, which a foe keeps to itself.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// An EffectKind is a sort of effect.
type EffectKind string

// The kinds of effect.
const (
	// Named says only who was concerned.
	Named      EffectKind = "named"
	Missed     EffectKind = "missed"
	Harmed     EffectKind = "harmed"
	Healed     EffectKind = "healed"
	Afflicted  EffectKind = "afflicted"
	Unaffected EffectKind = "unaffected"
	// Changed is one of the target's numbers, and HealthChanged one that their health rests on.
	Changed       EffectKind = "changed"
	HealthChanged EffectKind = "health changed"
)

// First is the event's first effect, or the zero Effect.
func (e Event) First() Effect {
	if len(e.Effects) == 0 {
		return Effect{}
	}
	return e.Effects[0]
}

// A Wording puts a game's own kinds of event into words. It must cope with any part of an event being left out.
type Wording struct {
	Headline func(Event) string
	// Breakdown may be nil, or give nil.
	Breakdown func(Event) *rules.Breakdown
}

// Report puts an event into words.
func (game Wording) Report(e Event) rules.Report {
	kept := rules.Report{Title: e.Title, Tone: e.Tone, Steps: e.Steps, Passages: e.Passages}.Retold()
	e.Title = kept.Title
	kept.Title = game.headline(e)
	if game.Breakdown != nil {
		kept.Breakdown = game.Breakdown(e)
	}
	return kept
}

// Reports words the events of one command. An aside joins the working of the event before it.
func (game Wording) Reports(events []Event) (reports []rules.Report) {
	for _, e := range events {
		report := game.Report(e)
		if !e.Aside || reports == nil {
			reports = append(reports, report)
			continue
		}
		last := &reports[len(reports)-1]
		if report.Steps == nil {
			report.Steps = []rules.Step{{Text: report.Title}}
		}
		last.Steps = slices.Concat(last.Steps, report.Steps)
	}
	return reports
}

func (game Wording) headline(e Event) string {
	if e.Title != "" {
		return e.Title
	}
	name := e.Actor.Name
	switch e.Kind {
	case RoundBegan:
		return words.T("Round {round} begins", "round", e.Number)
	case InitiativeRolled:
		return words.T("Initiative")
	case TurnEnded:
		return words.T("{name} ends the turn", "name", name)
	case TookTurn:
		return words.T("{name} takes the turn", "name", name)
	case Joined:
		return words.N(len(e.Effects), "{names} joins the fight", "{names} join the fight", "names", Names(e.Effects))
	case Left:
		return words.T("{name} leaves the fight", "name", name)
	case Reordered:
		if e.Number < 0 {
			return words.T("Override: {name} goes earlier", "name", name)
		}
		return words.T("Override: {name} goes later", "name", name)
	case ConditionGiven:
		return words.T("{name} is {condition}", "name", name, "condition", e.Action)
	case ConditionEnded:
		return words.T("{name} is no longer {condition}", "name", name, "condition", e.Action)
	case Overridden:
		return overrideHeadline(e.First())
	case Finished:
		return finishHeadline(Outcome(e.Grade), e.Number)
	case Reopened:
		return words.T("The fight is reopened")
	}
	if game.Headline == nil {
		return name
	}
	return game.Headline(e)
}

// Names lists the targets of some effects.
func Names(effects []Effect) string {
	names := make([]string, len(effects))
	for i, effect := range effects {
		names[i] = effect.Target.Name
	}
	return words.List(names)
}

func overrideHeadline(effect Effect) string {
	if effect.From == "" && effect.To == "" {
		return words.T("{name} loses {amount} health", "name", effect.Target.Name, "amount", effect.Amount)
	}
	return words.T("Override: {name}'s {what} {from} → {to}", "name", effect.Target.Name, "what", effect.What, "from", effect.From, "to", effect.To)
}

func finishHeadline(outcome Outcome, rounds int) string {
	switch outcome {
	case Won:
		return words.N(rounds, "The fight is over: won in {count} round", "The fight is over: won in {count} rounds")
	case Lost:
		return words.N(rounds, "The fight is over: lost in {count} round", "The fight is over: lost in {count} rounds")
	default:
		return words.N(rounds, "The fight is over: ended in {count} round", "The fight is over: ended in {count} rounds")
	}
}
