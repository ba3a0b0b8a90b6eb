package protocol_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
)

func TestTheFeedNamesARollerOnceInAnyLanguagesPunctuation(t *testing.T) {
	for title, want := range map[string]string{
		"Ann: 3": "Ann: 3", "Ann\u00a0: 3": "Ann\u00a0: 3", "Ann：3": "Ann：3", "Ann, Might: 3": "Ann, Might: 3", "Annoy: 3": "Ann · Annoy: 3",
	} {
		assert.Equal(t, want, protocol.FeedEntry{Who: "Ann", Title: title}.Report(ruleset.Game{}).Title)
	}
}
