package combat

import (
	"strings"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// An Override is something about a fighter, before an action and after it.
type Override struct{ Who, What, From, To string }

// LogOverrides writes in a fight's log what an action changed outside any turn, unless the action has written there itself.
func LogOverrides[T any](tx *ui.Tx, fights *save.Kind[T], id string, overrides func() []Override) {
	before, existed := fights.Get(tx.Before(), id)
	now, exists := fights.Get(tx, id)
	if !existed || !exists || len(any(now).(AnyFight).FightHistory().Log) != len(any(before).(AnyFight).FightHistory().Log) {
		return
	}
	for _, o := range overrides() {
		if o.From == o.To {
			continue
		}
		log := &any(fights.Edit(tx, id)).(AnyFight).FightHistory().Log
		if tx.Reports() != nil {
			log.Add(tx.Reports()[0])
			return
		}
		lead := "Override: " + o.Who + "'s " + o.What + " "
		// Taps on a minus are one override.
		if last := len(*log) - 1; last >= 0 && strings.HasPrefix((*log)[last].Title, lead) {
			o.From, _, _ = strings.Cut((*log)[last].Title[len(lead):], " → ")
			*log = (*log)[:last]
		}
		log.Add(rules.Report{Title: lead + o.From + " → " + o.To})
	}
}
