package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

var polish = &Language{
	Tag: "pl", Group: " ", GroupFrom: 5, Decimal: ",", Percent: "#%",
	Plurals: "20111222222222222222" + strings.Repeat("2211122222", 9) + "2222222222" + strings.Repeat("2211122222", 8),
	Messages: map[string][]string{
		dieLetterKey: {"k"}, "{count} round": {"{count} runda", "{count} rundy", "{count} rund"}, "Undo": {"Cofnij"},
		"{roll}, success": {"{roll}, sukces"}, "{field} of {entry}": {"{field} ({entry})"}, "{name} cannot act": {"{name} nie może działać"},
	},
}

func speak(t *testing.T, language *Language) {
	before := Use(language)
	t.Cleanup(func() { Use(before) })
}

func TestALanguageHasItsOwnFormsAndFallsBackToEnglish(t *testing.T) {
	speak(t, polish)
	for count, want := range map[int]string{0: "0 rund", 1: "1 runda", 3: "3 rundy", 12: "12 rund", 22: "22 rundy", 1001: "1001 rund", 12345: "12 345 rund"} {
		assert.Equal(t, want, N(count, "{count} round", "{count} rounds"))
	}
	assert.Equal(t, "2 turns", N(2, "{count} turn", "{count} turns"))
	assert.Equal(t, "Name", In("of a character", "Name"))
	assert.Equal(t, "Ekwipunek", Label("Ekwipunek"))
}

func TestOnlyADiesLetterChanges(t *testing.T) {
	speak(t, polish)
	for written, shown := range map[string]string{
		"3d6+d%": "3k6+k%", "4d6d1": "4k6d1", "(2)D8!d1": "(2)D8!d1", "4dF": "4dF", "R2-D2: 2D6": "R2-D2: 2k6", "d20 adv # d6 of mud": "k20 adv # d6 of mud", "@mod2": "@mod2", "6#4d6dl1": "6#4k6dl1",
	} {
		assert.Equal(t, shown, Dice(written))
	}
}

func TestPortableTextIsWordedByWhoeverGetsIt(t *testing.T) {
	var sent string
	Portable(func() {
		sent = "Undo · " + N(3, "{count} round", "{count} rounds") + " " + Dice("2d6") + " " + Decimal("3.5")
	})
	refusal := PortableSentence(Error("{name} cannot act", "name", "Undo {name}"))
	assert.Equal(t, "Undo · 3 rounds 2d6 3.5", Local(sent))
	speak(t, polish)
	assert.Equal(t, "Undo · 3 rundy 2k6 3,5", Local(sent))
	assert.Equal(t, "Undo {name} nie może działać.", Local(refusal))
	for end := range sent {
		assert.False(t, IsPortable(Local(sent[:end])+Local(sent[end:])))
	}
	doubling := strings.Repeat(opens+"{a}{a}{a}{a}{a}{a}{a}{a}"+parts+parts+"a"+parts, 15) + "x" + strings.Repeat(closes, 15)
	assert.Less(t, len(Local(doubling)), 1<<20)
}

func TestAKeptReportIsRetoldAroundAUsersText(t *testing.T) {
	speak(t, polish)
	assert.Equal(t, "Sword of Doom: 3, sukces", Retell("Sword of Doom: 3, success"))
	assert.Equal(t, "Sword of Doom: 3", Retell("Sword of Doom: 3"))
	assert.Equal(t, "2d6: 3, success", InEnglish("2k6: 3, sukces"))
}
