package authored_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/fight/fighttest"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/authored"
	"github.com/tableside/tableside/rules/dice"
)

// skirmish has a roll of damage, a roll that asks a question, and armour. Its initiative goes in at %s.
const skirmish = `{"ID": "skirmish", "Fight": {%s "Health": "hp", "Damage": "hit"}, "Sheets": [{"ID": "hero",
	"Fields": [{"ID": "hp", "Label": "HP", "Type": "meter", "Max": "20"}, {"ID": "armour", "Label": "Armour", "Type": "number", "Start": "2"}],
	"Rolls": [{"ID": "cut", "Label": "Cut", "Dice": "d8"},
		{"ID": "feint", "Label": "Feint", "Dice": "d20 vs 10 + @risk", "Ask": [{"ID": "risk", "Label": "Risk", "Type": "number", "Asked": true}]}],
	"Actions": [{"ID": "hit", "Label": "Take a hit", "Ask": [{"ID": "amount", "Label": "Amount", "Type": "number", "Asked": true}],
		"Set": [{"Path": "hp", "To": "@hp - max(0, @amount - @armour)"}]}]}]}`

func TestTheFightSuite(t *testing.T) {
	for name, initiative := range map[string]string{"by side": "", "by initiative": `"Initiative": "d20",`} {
		t.Run(name, func(t *testing.T) {
			fighttest.Run(t, func(t *testing.T) fighttest.Prepared { return prepare(t, initiative) })
		})
	}
}

func prepare(t *testing.T, initiative string) fighttest.Prepared {
	description, err := sheet.Load(fmt.Sprintf(skirmish, initiative))
	require.NoError(t, err)
	game, hero := authored.New(description), description.Sheets[0]
	party := map[string]*sheet.Values{"Ada": {}, "Bran": {}}
	f := &authored.Fight{Foes: map[string]*authored.Foe{"ogre": {Name: "Ogre → chief", Sheet: "hero"}, "rat": {Name: "Rat", Sheet: "hero"}}}
	open := func() *fight.Fight {
		return game.Open(f, func(id string) (string, *sheet.Reading) { return id, hero.Read(party[id]) }, nil)
	}
	_, err = open().Apply(fight.Command{Do: fight.Join, Targets: []string{"Ada", "Bran", "ogre", "rat"}}, nil)
	require.NoError(t, err)
	return fighttest.Prepared{
		Open: open, Saved: []any{party, f}, Wording: authored.Wording, Check: func() error { return f.CheckState(authored.MostFighters) },
		Fell: func(who *fight.Fighter) { authored.BodyOf(who).SetNumber(hero.Field("hp"), 0) },
	}
}

func TestDamageIsReportedAsItGotThrough(t *testing.T) {
	for amount, want := range map[int][2]string{
		2:  {"Ogre → chief takes no harm", "Ogre → chief takes no harm"},
		5:  {"Ogre → chief takes 3: HP 20 → 17", "Ogre → chief takes 3"},
		22: {"Ogre → chief takes 20: HP 20 → 0, and is down", "Ogre → chief takes 20, and is down"},
	} {
		events, err := prepare(t, "").Open().Apply(fight.Command{Do: fight.OutOfTurn, Actor: "ogre", Action: "hurt", Targets: []string{"ogre"}, Number: amount}, dice.Given())
		require.NoError(t, err)
		heard, _ := fight.Viewer{}.Hears(events[0])
		assert.Equal(t, want, [2]string{authored.Wording.Report(events[0]).Title, authored.Wording.Report(heard).Title})
	}
}
