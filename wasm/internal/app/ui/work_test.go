package ui_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func keystrokes(phone *apptest.Phone, label string, texts ...string) {
	for _, text := range texts {
		phone.Keystroke(label, text)
	}
}

func TestAnEventNamesItsControlWhereverThatHasMoved(t *testing.T) {
	phone := openPurse(t)
	raise := phone.TapEvent("Raise Coins")
	phone.Type("Owner", strings.Repeat("x", save.NameLength+1))
	phone.Tap("Put back")
	phone.Send(raise)
	phone.Send(raise)
	assert.Equal(t, "2", phone.Value("Coins"))

	phone.Go("#/away/1")
	phone.Send(raise)
	assert.Equal(t, 2, purses.Only(phone.Store).Coins)
}

func TestEveryActionWaitsForARefusedField(t *testing.T) {
	for _, typed := range []string{"", "500", "lots"} {
		phone := openPurse(t)
		phone.Type("Coins", typed)
		phone.Effects = nil
		phone.Tap("Gamble", "Raise Coins")
		assert.Empty(t, phone.Storage.Texts, typed)
		assert.Contains(t, phone.Effects, ui.Effect{Name: "focus", Args: []string{"field-Coins-1"}})
		phone.Tap("Put back Coins", "Gamble")
		assert.Contains(t, phone.Status(), "Won")
	}
}

func TestKeystrokesOnTheWayToARefusedEntryAreTakenBack(t *testing.T) {
	phone := openPurse(t)
	phone.Type("Owner", "Ann")
	keystrokes(phone, "Owner", "An", "A", "")
	assert.Equal(t, "Ann", purses.Only(phone.NewTab().Store).Owner)
	keystrokes(phone, "Owner", "B", "Bo")
	phone.Tap("Undo")
	assert.Equal(t, "Ann", phone.Value("Owner"))

	phone.Type("Gambles", "5")
	keystrokes(phone, "Gambles", "1", "12", "122")
	assert.Contains(t, phone.Text(), "Gambles: 5")
	assert.Equal(t, "122", phone.Value("Gambles"))
}

func TestUnsavedWorkOutlastsALookAwayAndAReload(t *testing.T) {
	phone := openPurse(t)
	long := strings.Repeat("x", save.NameLength+1)
	phone.Type("Gambles", "7")
	phone.Tap("Real dice", "Gamble")
	phone.Faces(6, 5)
	assert.Contains(t, phone.Text(), "the stake is in")
	assert.NotContains(t, phone.Text(), "the prize is in")
	phone.Tap("Raise Coins")
	assert.Contains(t, phone.Status(), "Enter the rest of the dice first")
	phone.Type("Owner", long)

	phone.Go("#/away/1")
	phone.Reload()
	phone.Tap("Back")
	assert.Equal(t, long, phone.Value("Owner"))
	phone.Faces(50)
	assert.Equal(t, []string{"61", "8"}, []string{phone.Value("Coins"), phone.Value("Gambles")})
}

func TestAQuestionHoldsTheActionAndLapses(t *testing.T) {
	phone := openPurse(t)
	phone.Tap("Raise Coins", "Spend all")
	assert.Equal(t, "1", phone.Value("Coins"))
	phone.Type("Coins", "9")
	assert.NotContains(t, phone.Text(), "Spend it all?")

	phone.Tap("Spend all")
	phone.Go("#/away/1")
	phone.Tap("Back")
	assert.NotContains(t, phone.Text(), "Spend it all?")
	phone.Tap("Spend all", "Spend")
	assert.Equal(t, "0", phone.Value("Coins"))
}

func TestUndoAsksBeforeItReachesOutOfSight(t *testing.T) {
	phone := openPurse(t)
	phone.Tap("Raise Coins")
	phone.Go("#/away/1")
	phone.Reload()
	phone.Tap("Undo")
	assert.Contains(t, phone.Text(), "Undo on another screen? A change to purse.")
	assert.Equal(t, 1, purses.Only(phone.Store).Coins)
	phone.Tap("Undo it")
	assert.Zero(t, purses.Only(phone.Store).Coins)
}

func TestTheArrowLeadsBackTheWayTheUserCame(t *testing.T) {
	phone := openPurse(t)
	for _, address := range []string{"#/away/1", "#/away/2", "#/away/3"} {
		phone.Go(address)
	}
	for _, want := range []string{"#/away/2", "#/away/1", "#/"} {
		phone.Tap("Back")
		assert.Equal(t, want, phone.Address)
	}
}

func TestSumsAndArrowsReadFromTheRightInSuchALanguage(t *testing.T) {
	defer words.Use(words.Use(&words.Language{Tag: "he", Direction: "rtl"}))
	for text, want := range map[string]string{
		"כוח 2 - מגן 1 = 1": "כוח [2] - מגן [1] = [1]", "2d6 + 1 = 7": "[2d6 + 1 = 7]",
		"חנית → זאב: כוח 3 → 2": "חנית ← זאב: כוח [3 → 2]", "Spear → זאב": "Spear ← זאב",
	} {
		phone := openPurse(t)
		phone.Type("Owner", text+" ·")
		html := phone.Handle(ui.Event{Type: "refresh"}).HTML
		assert.Contains(t, strings.NewReplacer(`<bdi dir="ltr">`, "[", "</bdi>", "]").Replace(html), ">"+want)
	}
}

func TestAUsersTextCannotReorderTheNumbersAroundIt(t *testing.T) {
	for owner, want := range map[string]string{
		"דוד לוי":    "<bdi>דוד לוי</bdi> has 21",
		"Ann\u202e":  ">Ann has 21",
		"<علي> & co": "&lt;<bdi>علي</bdi>&gt; &amp; co has 21",
	} {
		phone := openPurse(t)
		phone.Type("Owner", owner)
		phone.Type("Coins", "21")
		assert.Contains(t, phone.Handle(ui.Event{Type: "refresh"}).HTML, want)
		assert.Equal(t, owner, phone.Value("Owner"))
	}
}
