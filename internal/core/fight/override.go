package fight

import (
	"slices"

	"github.com/tableside/tableside/internal/core/rules"
)

// A Fact is one of a fighter's numbers, as it is shown. Health marks one that their health rests on.
type Fact struct {
	Label, Value string
	Health       bool
}

// Overrides compares a fight before and after a change that was no command, such as typing in a number.
func Overrides(before, after *Fight) (effects []Effect) {
	for _, now := range after.Fighters {
		was := before.Fighter(now.ID)
		if was == nil {
			continue
		}
		old := was.Facts()
		for _, fact := range now.Facts() {
			at := slices.IndexFunc(old, func(other Fact) bool { return other.Label == fact.Label })
			if at < 0 || old[at].Value == fact.Value {
				continue
			}
			effect := Effect{Kind: Changed, Target: now.Who(), What: fact.Label, From: old[at].Value, To: fact.Value}
			if fact.Health {
				effect.Kind, effect.Amount = HealthChanged, was.Card(before, was).Health-now.Card(after, now).Health
			}
			effects = append(effects, effect)
		}
	}
	return effects
}

// LogOverrides records such changes. Where a roll on a sheet caused them, its report is their headline.
func (s *State) LogOverrides(effects []Effect, cause *rules.Report) {
	if cause != nil {
		s.record(Event{Kind: Overridden, Effects: effects, Title: cause.Title, Steps: cause.Steps})
		return
	}
	for _, effect := range effects {
		s.override(effect)
	}
}

// override makes one event of several taps on the same minus.
func (s *State) override(effect Effect) {
	if !s.Begun() {
		return
	}
	if len(s.Log) > 0 {
		last := &s.Log[len(s.Log)-1]
		if earlier := last.First(); last.Kind == Overridden && last.Title == "" && earlier.Target.ID == effect.Target.ID && earlier.What == effect.What {
			effect.From, effect.Amount = earlier.From, earlier.Amount+effect.Amount
			last.Effects = []Effect{effect}
			return
		}
	}
	s.record(Event{Kind: Overridden, Effects: []Effect{effect}})
}
