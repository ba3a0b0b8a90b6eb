package authored_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/authored"
	"github.com/tableside/tableside/rules/dice"
)

// brawl has one sheet for both sides, and a shared one. Its rolls go in at %s.
const brawl = `{"ID": "brawl", "Fight": {"Health": "hp", "Damage": "hit", "Conditions": [
		{"Name": "Frail", "Rounds": 5, "Add": [{"Path": "hp.max", "To": "-15"}]}, {"Name": "Shaken", "Add": [{"Path": "armour", "To": "-@stress"}]}]},
	"Sheets": [{"ID": "hero", "Rolls": [%s],
		"Fields": [{"ID": "hp", "Label": "HP", "Type": "meter", "Max": "20"}, {"ID": "armour", "Label": "Armour", "Type": "number", "Start": "7"},
			{"ID": "stress", "Label": "Stress", "Type": "number", "Start": "0"}, {"ID": "kind", "Label": "Kind", "Type": "text", "Tags": true, "Start": "undead"}],
		"Actions": [{"ID": "hit", "Label": "Take a hit", "Ask": [{"ID": "amount", "Label": "Amount", "Type": "number", "Asked": true}],
			"Set": [{"Path": "hp", "To": "@hp - @amount"}, {"Path": "crew.heat", "To": "@crew.heat + 1"}]}]},
		{"ID": "crew", "Shared": true, "Fields": [{"ID": "heat", "Label": "Heat", "Type": "number", "Start": "0"}]}]}`

// A bout has Ada about to act against an ogre and a rat.
type bout struct {
	*fight.Fight
	t    *testing.T
	crew *sheet.Values
}

func newBout(t *testing.T, rolls string) bout {
	description, err := sheet.Load(fmt.Sprintf(brawl, rolls))
	require.NoError(t, err)
	b, saved := bout{t: t, crew: &sheet.Values{}}, &authored.Fight{Foes: map[string]*authored.Foe{"ogre": {Name: "Ogre", Sheet: "hero"}, "rat": {Name: "Rat", Sheet: "hero"}}}
	b.Fight = authored.New(description).Open(saved,
		func(id string) (string, *sheet.Reading) { return id, description.Sheets[0].Read(&sheet.Values{}) },
		func(s *sheet.Sheet) *sheet.Reading { return s.Read(b.crew) })
	b.do(fight.Command{Do: fight.Join, Targets: []string{"Ada", "ogre", "rat"}})
	b.do(fight.Command{Do: fight.StartRound})
	return b
}

func (b bout) do(c fight.Command, faces ...int) fight.Event {
	source := dice.Given(faces...)
	events, err := b.Apply(c, source)
	require.NoError(b.t, err)
	require.NoError(b.t, source.Err())
	return append(events, fight.Event{})[0]
}

func act(action string, targets ...string) fight.Command {
	return fight.Command{Do: fight.Act, Actor: "Ada", Action: action, Targets: targets}
}

// playersMenu is all that Ada's phone is sent of it.
func (b bout) playersMenu() string {
	text, err := json.Marshal(fight.Viewer{Owns: []string{"Ada"}}.Sees(b.Fight, fight.Plan{}).Menu)
	require.NoError(b.t, err)
	return string(text)
}

func TestAFoesNumberIsOnNoButtonAndInNoRevisionsWorking(t *testing.T) {
	b := newBout(t, `{"ID": "jab", "Label": "Jab", "Targets": "one", "Outcomes": [{"Deal": "d8 - @target.armour"}]},
		{"ID": "hex", "Label": "Hex", "Targets": "one", "Rolled": [{"Path": "save", "To": "d2 + @target.armour"}], "Outcomes": [{"Name": "Done"}],
			"After": [{"ID": "push", "Label": "Push", "Rolled": [{"Path": "save", "To": "@save - d4"}]}]}`)
	assert.NotContains(t, b.playersMenu(), "7")
	b.do(act("roll hex", "ogre"), 1)
	heard, _ := fight.Viewer{}.Hears(b.do(act("after push", "ogre"), 3))
	require.Len(t, heard.Steps, 1)
	assert.Empty(t, heard.Steps[0].ForPlayer)
}

func TestWhatAFoeHasIsNotInAPlayersWorking(t *testing.T) {
	b := newBout(t, `{"ID": "smite", "Label": "Smite", "Targets": "one", "Dice": "d20",
		"Outcomes": [{"Name": "Hit", "When": "@roll + 3 * has(@target.kind, \"undead\") > 10"}, {"Name": "Miss"}]}`)
	heard, _ := fight.Viewer{}.Hears(b.do(act("roll smite", "ogre"), 9))
	require.Len(t, heard.Steps, 1)
	assert.Equal(t, "d20 (9)", heard.Steps[0].ForPlayer)
}

func TestAMoveShowsNoChancesUntilItHasItsTarget(t *testing.T) {
	b := newBout(t, `{"ID": "cut", "Label": "Cut", "Targets": "one", "Dice": "d20", "Outcomes": [{"Name": "Hit", "When": "@roll > @target.armour"}, {"Name": "Miss"}]}`)
	assert.Contains(t, b.playersMenu(), "Hit 65%")
	b.do(fight.Command{Do: fight.Leave, Actor: "ogre"})
	b.do(fight.Command{Do: fight.Leave, Actor: "rat"})
	assert.NotContains(t, b.playersMenu(), "%")
}

func TestEachTargetBuildsOnWhatTheLastSetOnASharedSheet(t *testing.T) {
	b := newBout(t, `{"ID": "roar", "Label": "Roar", "Targets": "many", "Outcomes": [{"Deal": "1"}]}`)
	b.do(act("roll roar", "ogre", "rat"))
	b.do(act("roll roar", "ogre", "rat"))
	assert.Equal(t, 4, b.crew.Numbers["heat"])
}

func TestAPlainTotalCanBeChangedUntilItIsDealt(t *testing.T) {
	b := newBout(t, `{"ID": "smash", "Label": "Smash", "Dice": "d8 - 1", "After": [{"ID": "a", "Label": "Again", "Reroll": ["roll"]}, {"ID": "b", "Label": "Once more", "Reroll": ["roll"]}]}`)
	b.do(act("roll smash", "ogre"), 1)
	b.do(act("after a", "ogre"), 6)
	assert.Regexp(t, "Once more.*Deal 5 to Ogre", b.playersMenu())
	b.do(fight.Command{Do: fight.Act, Actor: "Ada", Action: "hurt", Targets: []string{"ogre"}, Number: 5})
	assert.NotContains(t, b.playersMenu(), "Once more")
}

func TestWhatAConditionAddsFollowsTheNumbersThatItNames(t *testing.T) {
	b := newBout(t, `{"ID": "taunt", "Label": "Taunt", "Targets": "one", "Set": [{"Path": "target.stress", "To": "@target.stress + 1"}],
		"Outcomes": [{"Name": "Firm", "When": "@target.armour > 5"}, {"Name": "Cowed"}]}`)
	b.do(fight.Command{Do: fight.GiveCondition, Actor: "ogre", Action: "Shaken"})
	for _, want := range []string{"Firm", "Firm", "Cowed"} {
		assert.Equal(t, want, b.do(act("roll taunt", "ogre")).First().Grade)
	}
}

func TestEverySimulatedFightStartsFromTheSameHealth(t *testing.T) {
	b := newBout(t, `{"ID": "wither", "Label": "Wither", "Targets": "one", "Outcomes": [{"Give": ["Frail"]}]}, {"ID": "cut", "Label": "Cut", "Targets": "one", "Outcomes": [{"Deal": "1"}]}`)
	rules, restore := b.Rules.(fight.Tactician).Sandbox()
	simulated := bout{Fight: fight.Open(b.State, rules), t: t}
	simulated.do(act("roll wither", "ogre"))
	simulated.do(act("roll cut", "ogre"))
	restore()
	simulated.do(fight.Command{Do: fight.EndCondition, Actor: "ogre", Action: "Frail"})
	ogre := authored.BodyOf(simulated.Fighter("ogre"))
	health, err := ogre.Number(ogre.Sheet().Field("hp"))
	require.NoError(t, err)
	assert.Equal(t, 20, health)
}

func TestARevisionPutsBackTheRoundsThatAConditionHadLeft(t *testing.T) {
	for _, does := range []string{"Give", "End"} {
		b := newBout(t, `{"ID": "hex", "Label": "Hex", "Targets": "one", "Dice": "d2", "Outcomes": [{"Name": "Hit", "When": "@roll = 2", "`+does+`": ["Frail"]}, {"Name": "Miss"}],
			"After": [{"ID": "again", "Label": "Again", "Reroll": ["roll"]}]}`)
		b.do(fight.Command{Do: fight.GiveCondition, Actor: "ogre", Action: "Frail", Number: 2})
		b.do(act("roll hex", "ogre"), 2)
		b.do(act("after again", "ogre"), 1)
		assert.Equal(t, []fight.Condition{{Name: "Frail", Turns: 2}}, b.Fighter("ogre").Conditions, does)
	}
}

func TestAPlayerCannotAnswerForAFoe(t *testing.T) {
	for name, show := range map[string]string{"with a box on the GM's phone": "", "with no box": `, "Show": "@stress > 0"`} {
		b := newBout(t, `{"ID": "cut", "Label": "Cut", "Targets": "one", "Dice": "d20", "Outcomes": [{"Name": "Hit", "When": "@roll > @guard"}, {"Name": "Miss"}],
			"Ask": [{"ID": "guard", "Label": "Guard", "Type": "number", "Asked": true, "Target": "@armour"`+show+`}]}`)
		plan := fight.Plan{Page: "roll cut", TakenAt: b.Latest(), Options: fight.Options{"roll cut guard": "1"}}
		command, err := fight.Viewer{Owns: []string{"Ada"}}.Command(b.Fight, b.View().Turn, plan, "submit roll cut")
		require.NoError(t, err, name)
		assert.Equal(t, "Miss", b.do(command, 5).First().Grade, name)
	}
}

func TestHelpComesFirstForAFriendAndTheNextBlowIsNotAimedAtThem(t *testing.T) {
	b := newBout(t, `{"ID": "cut", "Label": "Cut", "Targets": "one", "Outcomes": [{"Deal": "1"}]},
		{"ID": "mend", "Label": "Mend", "Targets": "one", "Friendly": true, "Outcomes": [{"Heal": "1"}]}`)
	plan := fight.Plan{Targets: []string{"Ada"}, AimedAt: b.Latest()}
	assert.Equal(t, "Mend", b.Menu(plan).Rows[0].Offers[0].Label)
	b.do(act("roll mend", "Ada"))
	assert.Equal(t, "Cut", b.Menu(plan).Rows[0].Offers[0].Label)
	assert.Equal(t, []string{"ogre"}, b.Menu(plan).Targets)
}

func TestABlowCountsInFullThoughItsTargetHadLessHealth(t *testing.T) {
	b := newBout(t, `{"ID": "crush", "Label": "Crush", "Targets": "one", "Outcomes": [{"Deal": "33"}]}`)
	assert.Contains(t, authored.Wording.Headline(b.do(act("roll crush", "rat"))), "Rat: takes 33, and is down")
}

func TestDamageCountsWhatIsAbsorbedButNotWhatSpillsOverTwice(t *testing.T) {
	for sets, want := range map[string]int{
		`{"Path": "armour", "To": "max(0, @armour - @amount)"}, {"Path": "hp", "To": "@hp - max(0, @amount - @armour)"}`: 30,
		`{"Path": "hp", "To": "@hp - (@amount - 4)"}, {"Path": "armour", "To": "@armour - (@amount - 4 - @hp)"}`:         26,
	} {
		description, err := sheet.Load(strings.Replace(fmt.Sprintf(brawl, ""), `{"Path": "hp", "To": "@hp - @amount"}, {"Path": "crew.heat", "To": "@crew.heat + 1"}`, sets, 1))
		require.NoError(t, err)
		through, _, err := (&move.Body{Reading: description.Sheets[0].Read(&sheet.Values{})}).ChangeHealth(false, 30, dice.Given())
		require.NoError(t, err)
		assert.Equal(t, want, through, sets)
	}
}

func TestAMoveThatOnlyGivesAConditionNamesEachWhoGetsIt(t *testing.T) {
	b := newBout(t, `{"ID": "hex", "Label": "Hex", "Targets": "many", "Outcomes": [{"Give": ["Shaken"]}]}`)
	report := authored.Wording.Report(b.do(act("roll hex", "ogre", "Ada")))
	assert.Equal(t, "Ada · Hex → Ogre; Ada. Ogre now Shaken, Ada now Shaken", report.Title)
	assert.Nil(t, report.Breakdown)
}
