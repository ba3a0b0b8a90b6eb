package fight

import (
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
)

// A Viewer is a player. What they may see of a fight is all decided in this file, by copying field by field,
// so a new field stays with the GM until it is added here.
type Viewer struct {
	// Owns holds the ids of their characters.
	Owns []string
	// FoeHealth lets them see it in numbers.
	FoeHealth bool
}

// Sees gives the fight as the viewer may see it. On their turn it has the menu for their plan.
func (v Viewer) Sees(f *Fight, plan Plan) View {
	all := f.View()
	seen := View{Round: all.Round, Turn: all.Turn, Latest: all.Latest, BySide: all.BySide}
	for _, card := range all.Cards {
		seen.Cards = append(seen.Cards, v.card(card))
	}
	if acting := all.Acting(); !acting.Foe && slices.Contains(v.Owns, acting.ID) {
		seen.Menu = playersMenu(f.Menu(plan))
	} else if waiting := v.nextToAct(f); waiting != nil {
		seen.Next = playersMenu(f.Rules.Menu(f, waiting, f.aim(waiting, plan), plan))
	}
	return seen
}

// nextToAct is the viewer's character whose turn comes soonest, in a game where a turn is one choice, and so can be made early.
func (v Viewer) nextToAct(f *Fight) (next *Fighter) {
	if !f.order.OneAction || f.Actor() == nil {
		return nil
	}
	for _, who := range f.Side(false) {
		if slices.Contains(v.Owns, who.ID) && who.Status() != Out && (next == nil || next.Acted && !who.Acted) {
			next = who
		}
	}
	return next
}

// Command finds what a player's tap stands for. They can do only what their menu offers.
func (v Viewer) Command(f *Fight, turn string, plan Plan, key string) (Command, error) {
	plan = withoutGMOptions(f, plan)
	seen := v.Sees(f, plan)
	if seen.Menu == nil || seen.Turn != turn {
		return Command{}, words.Error("that turn has passed")
	}
	// Where a turn holds several actions, the GM may have played this one for a phone that was out of reach.
	actor := seen.Acting()
	if !f.order.OneAction && f.LastActed(actor.ID) > plan.TakenAt {
		return Command{}, words.Error("the GM played for {name} before that move arrived, so it was not made", "name", actor.Name)
	}
	return seen.Menu.Offered(key, actor.ID, plan)
}

func (v Viewer) card(c Card) Card {
	seen := Card{Who: c.Who, Emblem: c.Emblem, Look: c.Look, Conditions: c.Conditions, Down: c.Down, Acting: c.Acting, Spent: c.Spent}
	if !c.Foe || v.FoeHealth {
		seen.Health, seen.MaxHealth = c.Health, c.MaxHealth
	}
	if !c.Foe && slices.Contains(v.Owns, c.ID) {
		seen.Note, seen.Stats = c.Note, c.Stats
	} else if c.Down || c.Foe && !v.FoeHealth {
		seen.Wounds = c.wounds()
	}
	return seen
}

// withoutGMOptions drops whatever a player's plan says of the options that only the GM may set.
func withoutGMOptions(f *Fight, plan Plan) Plan {
	plan.Options = maps.Clone(plan.Options)
	for _, row := range f.Menu(plan).Rows {
		for _, input := range row.Inputs {
			if input.GMOnly {
				delete(plan.Options, input.Option)
			}
		}
		for _, offer := range row.Offers {
			if offer.GMOnly {
				delete(plan.Options, offer.Option)
			}
		}
	}
	return plan
}

func playersMenu(m Menu) *Menu {
	seen := &Menu{
		Heading: m.Heading, Detail: m.Detail, Panel: m.Panel, StaysOpen: m.StaysOpen, Pending: m.Pending,
		Targets: m.Targets, MostTargets: m.MostTargets, OnlyTapped: m.OnlyTapped, ActedAt: m.ActedAt,
	}
	for _, row := range m.Rows {
		seen.Rows = append(seen.Rows, Row{
			Layout: row.Layout, Hint: row.Hint,
			Inputs: slices.DeleteFunc(slices.Clone(row.Inputs), func(input Input) bool { return input.GMOnly }),
			Offers: slices.DeleteFunc(slices.Clone(row.Offers), func(offer Offer) bool { return offer.GMOnly }),
		})
	}
	return seen
}

// Hears gives an event as the viewer may see it, and whether they see it at all.
func (v Viewer) Hears(e Event) (Event, bool) {
	seen := Event{Serial: e.Serial, Kind: e.Kind, Actor: e.Actor, Action: e.Action, Grade: e.Grade, Number: e.Number, Tone: e.Tone, Aside: e.Aside, Passages: e.Passages}
	for _, step := range e.Steps {
		if step.Label != "" && len(step.Faces) > 0 {
			seen.Steps = append(seen.Steps, rules.Step{Label: step.Label, Faces: step.Faces, ForPlayer: words.InEnglish(step.ForPlayer)})
		} else if step.ForPlayer != "" {
			seen.Steps = append(seen.Steps, rules.Step{ForPlayer: words.InEnglish(step.ForPlayer)})
		}
	}
	for _, effect := range e.Effects {
		if shown, visible := v.effect(effect, e.Kind == Overridden); visible {
			seen.Effects = append(seen.Effects, shown)
		}
	}
	return seen, e.Kind != "" && (e.Kind != Overridden || seen.Effects != nil)
}

// effect shows, of what was changed by hand, only health. Of a foe's it shows only a loss: a rise may be its whole new maximum.
func (v Viewer) effect(e Effect, byHand bool) (Effect, bool) {
	seen := Effect{Kind: e.Kind, Target: e.Target, What: e.What, Amount: e.Amount, Grade: e.Grade, Down: e.Down}
	inNumbers := !e.Target.Foe || v.FoeHealth && e.Kind == HealthChanged
	if inNumbers {
		seen.From, seen.To = e.From, e.To
	}
	switch e.Kind {
	case Changed:
		return seen, inNumbers && !byHand
	case HealthChanged:
		return seen, inNumbers || byHand && e.Amount > 0
	default:
		return seen, true
	}
}
