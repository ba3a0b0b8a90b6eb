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
		"{die} dropped": {"{die} odrzucona"}, "{face} rerolled to {die}": {"{face} przerzucona na {die}"}, "{face} taken as {die}": {"{face} jako {die}"},
		"{working} against {goal}": {"{working} przeciw {goal}"}, "Highest die {value}": {"Najwyższa kość {value}"},
		"Made {name}": {"Utworzono: {name}"}, "Added {name}": {"Dodano: {name}"}, "{name} takes {amount}": {"{name} otrzymuje {amount}"},
		"Damage: {working}": {"Obrażenia: {working}"}, "D&D attack": {"Atak w D&D"}, "Critical hit": {"Trafienie krytyczne"},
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

func TestDiceInANameKeepTheirLetter(t *testing.T) {
	speak(t, polish)
	for written, shown := range map[string]string{
		"Droid d20 · Save: d20 (4) + d4 (1) = 5": "Droid d20 · Save: k20 (4) + k4 (1) = 5", "Potion 2d4: 5": "Potion 2d4: 5",
		"d20 vs d8: 3": "k20 vs k8: 3", "Will 4 against 2d6kh1 (3, 1)": "Will 4 against 2k6kh1 (3, 1)",
	} {
		assert.Equal(t, shown, DiceInReport(written))
		assert.Equal(t, written, InEnglish(shown))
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
	for english, told := range map[string]string{
		"Sword of Doom: 3, success":                              "Sword of Doom: 3, sukces",
		"(17, 3 dropped, 1 rerolled to 2 dropped, 1 taken as 2)": "(17, 3 odrzucona, 1 przerzucona na 2 odrzucona, 1 jako 2)",
		"Ward against evil (4, 1 dropped) = 4 against Will 12":   "Ward against evil (4, 1 odrzucona) = 4 przeciw Will 12",
		"Highest die 5 against 6":                                "Najwyższa kość 5 przeciw 6",
		"Droid k20 · Damage: Burn 6 / 2 = 3":                     "Droid k20 · Obrażenia: Burn 6 / 2 = 3",
		"Made Rolled Oats":                                       "Utworzono: Rolled Oats",
		"Made Man takes 3":                                       "Made Man otrzymuje 3",
		"D&D attack: Critical hit":                               "Atak w D&D: Trafienie krytyczne",
	} {
		assert.Equal(t, told, Retell(english))
		assert.Equal(t, told, Retell(told))
		assert.Equal(t, english, InEnglish(told))
	}
	assert.Equal(t, "2d6: 3, success", InEnglish("2k6: 3, sukces"))
}

func TestAUsersTextThatLooksLikeAReportIsLeftAlone(t *testing.T) {
	speak(t, polish)
	for _, text := range []string{
		"Sword of Doom: 3", "Added damage: 7", "Made Man · Siła: 12", "Added weight k6 (4)", "Hope, success", "Ward against evil: 3",
		"Sword (anvil dropped)", "Smite: Critical hit", "The river takes ...", strings.Repeat("1 rerolled to 1 as ", 10_000) + "x",
	} {
		assert.Equal(t, text, Retell(text))
	}
	assert.Equal(t, "Made Man dołącza", Recall("Made Man dołącza"), "this phone has not spoken English")
}

func TestTypedDiceAreStoredWithADAndTheCommandKeepsToEnglish(t *testing.T) {
	speak(t, polish)
	assert.Equal(t, "4d4+d6 kwas", Notation("4k4+k6 kwas"))
	assert.Equal(t, "Ann cannot act", English(Error("{name} cannot act", "name", "Ann")))
}
