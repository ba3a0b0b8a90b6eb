package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
)

func TestTheGMsRollsAreShownOnlyIfTheyConcernTheTable(t *testing.T) {
	n := newTable(t, "Ann")
	gm, ann := n.phones[0], n.phones[1]
	gm.Go("#/psrc/tables")
	gm.Type("Name", "SECRET traitors")
	gm.Type("Paste a list or a table", "SECRET butler\nSECRET cook")
	gm.Tap("Add the table", "Roll")
	gm.Go("#/psrc/tables")
	gm.Tap("Roll")
	gm.Go(n.sheets[1])
	gm.Tap("Athletic")
	n.settle()
	assert.NotContains(t, n.toPlayers.String(), "SECRET")
	assert.Contains(t, ann.Status(), "Athletic")
}

func TestAPlayersFirstScreenShowsTheGMsGame(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, ann := n.phones[0], n.phones[1]
	gm.Go("#/psrc/mission")
	gm.Type("Mission's name", "Silence in the caves")
	gm.Tap("Accept a mission")
	gm.Go(n.sheets[2])
	gm.Tap("Timed effects and healing", "HOT")
	gm.Go(n.sheets[1])
	gm.Type("Meseta", "1300")
	ann.Go("#/")
	n.settle()
	assert.Regexp(t, "With you Bob HUmar · level 1 · HP 11/11 HOT \\d .*Silence in the caves", ann.Text())
	assert.NotContains(t, ann.Text(), "No mission")
	assert.Equal(t, "The GM changed Ann Meseta 1,000 → 1,300", ann.Status())
}

func TestPlayersHearHowTheFightEnded(t *testing.T) {
	n := newTable(t, "Ann")
	n.startFight("Add Old Mudback")
	n.phones[0].Tap("Options", "End the fight")
	n.settle()
	assert.Equal(t, "The fight is over: ended in 1 round", n.phones[1].Status())
}

func TestOnlyTheGMsHouseRulesCount(t *testing.T) {
	n := newTable(t, "Ann")
	gm, ann, system := n.phones[0], n.phones[1], psrc.System()
	var choices []string
	for _, ruling := range system.Rulings {
		if len(ruling.Options) > 1 {
			choices = append(choices, ruling.Options[1].Text)
		}
	}
	n.connect(1, "down")
	for i, p := range n.phones {
		p.Go("#/house-rules/psrc")
		p.Tap(choices[i])
	}
	require.NotEqual(t, ruleset.House(gm.Store, system), ruleset.House(ann.Store, system))
	n.connect(1, "up")
	n.settle()
	ann.Tap(choices[1])
	assert.Equal(t, "At a table, the GM sets the house rules.", ann.Status())
	assert.Equal(t, ruleset.House(gm.Store, system), ruleset.House(ann.Store, system))

	gm.Tap(choices[2])
	n.settle()
	assert.Equal(t, ruleset.House(gm.Store, system), ruleset.House(ann.Store, system))
}

func TestTheFeedNamesARollerOnce(t *testing.T) {
	for title, want := range map[string]string{"Ann: Monomate": "Ann: Monomate", "3d6: 11": "Ann · 3d6: 11"} {
		assert.Equal(t, want, protocol.FeedEntry{Who: "Ann", Title: title}.Report(ruleset.Game{}).Title)
	}
}
