package combat

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// An Ending is a finished fight as a player may see it.
type Ending struct {
	ID      string        `json:"id"`
	Outcome fight.Outcome `json:"outcome"`
	Rounds  int           `json:"rounds,omitempty"`
	Party   []fight.Deeds `json:"party,omitempty"`
	Loot    []Drop        `json:"loot,omitempty"`
}

// A Drop is loot that waits to be shared out.
type Drop struct {
	Name   string  `json:"name"`
	Detail string  `json:"detail,omitempty"`
	Emblem string  `json:"emblem,omitempty"`
	Claims []Claim `json:"claims,omitempty"`
}

// A Claim is a way for one character to have a drop. Its action never leaves the GM's phone, which looks it up by the Key.
type Claim struct {
	fight.Offer
	Do ui.Action `json:"-"`
}

// Ending sums up a finished fight, with the loot that some characters could claim.
func (game *Game) Ending(v *ui.View, record *save.Record, characters []string) Ending {
	result := StateOf(record).Result
	ending := Ending{ID: record.ID, Outcome: result.Outcome, Rounds: result.Rounds, Party: game.Open(v, record.ID).Deeds()}
	if game.Loot != nil && characters != nil {
		ending.Loot = game.Loot(v, record.ID, characters)
	}
	return ending
}

// Claimed is the action that a claim's key stands for.
func (e Ending) Claimed(key string) (ui.Action, error) {
	for _, drop := range e.Loot {
		for _, claim := range drop.Claims {
			if claim.Key == key && claim.Refusal == "" {
				return claim.Do, nil
			}
		}
	}
	return nil, words.Error("that drop has gone")
}

// Headline is Victory or Defeat, for a fight that had a winner.
func (e Ending) Headline() string {
	switch e.Outcome {
	case fight.Won:
		return words.T("Victory")
	case fight.Lost:
		return words.T("Defeat")
	}
	return words.T("The fight is over")
}

// Verdict words the outcome, as in "Won in 3 rounds".
func (e Ending) Verdict() string {
	return (&journal.Result{Outcome: journal.Outcome(e.Outcome), Rounds: e.Rounds}).Verdict()
}

// Heroes draws what each of the party did.
func (e Ending) Heroes() g.Node {
	return h.Div(h.Class("heroes"), g.Map(e.Party, func(hero fight.Deeds) g.Node {
		return h.Div(h.Class("card"), widget.FighterEmblem(hero.Emblem, hero.Name, false), h.B(g.Text(hero.Name+" ")),
			h.Small(g.Text(widget.Facts(
				widget.When(hero.Dealt > 0, words.T("dealt {damage}", "damage", hero.Dealt)),
				widget.When(hero.Felled > 0, words.T("felled {count}", "count", hero.Felled)),
			)+" ")))
	}))
}
