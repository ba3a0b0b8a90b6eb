package protocol

import (
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// OfferShared adds a campaign's shared sheets to what a phone shows another.
func OfferShared(state mirror.State, store *save.Store, game ruleset.Game, campaign string) {
	for _, kind := range game.Shared {
		for _, record := range store.ListIn(kind, campaign) {
			state[string(record.Key())] = record.Shared()
		}
	}
}

// TakeShared merges another phone's shared sheets into a campaign's. Where two cannot be merged, the GM's stands.
func (t *Connection) TakeShared(s *ui.Session, o *Received, game ruleset.Game, campaign string) (refusals []string) {
	for _, record := range o.Shared {
		if !slices.ContainsFunc(game.Shared, record.Is) {
			continue
		}
		if err := t.TakeIn(s, campaign, record.In(campaign), Kind.Only(s.Store).Joined); err != nil {
			refusals = append(refusals, words.PortableSentence(words.Error("a shared sheet cannot be stored: {why}", "why", err)))
		}
	}
	return refusals
}
