package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func TestEachPhoneAtATableSpeaksItsOwnLanguage(t *testing.T) {
	polish := &words.Language{Tag: "pl", Messages: map[string][]string{
		"the letter of a die, as in 3d6\x04d": {"k"}, "End turn": {"Zakończ turę"}, "Damage: {working}": {"Obrażenia: {working}"},
		"takes {amount}": {"otrzymuje {amount}"}, "{name} · {move}: {total}, success": {"{name} · {move}: {total}, sukces"},
	}}
	german := &words.Language{Tag: "de", Percent: "# %", Messages: map[string][]string{
		"the letter of a die, as in 3d6\x04d": {"W"}, "End turn": {"Zug beenden"}, "Damage: {working}": {"Schaden: {working}"},
		"takes {amount}": {"erleidet {amount}"}, "{roll}, success": {"{roll}, Erfolg"},
		// A user's text that happens to be one of our messages stays as it is.
		"Spear": {"Speer"},
	}}
	gm, ann := openLantern(t, "#/table", nil), openLantern(t, "#/new/lantern", nil)
	ann.UseRealDice()
	ann.Tap("Create")
	ann.Faces(1, 6, 6, 6, 3, 3, 3, 2, 3, 8)
	wren := ann.Address
	gm.Language, ann.Language = polish, german
	apptest.Seat(gm, ann)
	n := &network{t: t, phones: []*apptest.Phone{gm, ann}, cut: map[int]bool{}}
	gm.UseRealDice()
	gm.Go("#/lantern/foes")
	gm.Tap("Add Slate crab", "To the fight", "Begin")
	gm.Faces(20, 1)
	n.settle()
	ann.Go("#/fight")
	n.settle()
	assert.Regexp(t, "Strike 60 % .*Wren: W4 .*Zug beenden", ann.Text())
	assert.Regexp(t, "Strike 60% .*Wren: k4 .*Zakończ turę", gm.Text())

	n.tap(1, "Spear")
	for _, face := range []int{12, 5} {
		ann.Faces(face)
		n.settle()
	}
	assert.Regexp(t, `otrzymuje 5.*k20 \(12\)`, gm.Text())
	assert.Regexp(t, `erleidet 5.*W20 \(12\).*Schaden: W8`, ann.Text())

	ann.Go(wren)
	ann.Tap("Roll Might")
	ann.Faces(3)
	n.settle()
	assert.Contains(t, ann.Text(), "Might: 3, Erfolg")
	gm.Go("#/table")
	assert.Contains(t, gm.Text(), "Might: 3, sukces")

	ann.Go("#/fight")
	ann.Language = nil
	ann.Send(ui.Event{Type: "language"})
	n.settle()
	assert.Regexp(t, "Strike 60% .*End turn", ann.Text())
	assert.False(t, words.IsPortable(ann.Text()+gm.Text()))
}

func TestABuiltInGameStaysInEnglish(t *testing.T) {
	p := apptest.Open(t, "#/new/psrc")
	p.Language = &words.Language{Tag: "fr", Group: " ", Messages: map[string][]string{"Undo": {"Annuler"}}}
	p.Tap("Create")
	assert.NotContains(t, p.Text(), "Annuler")
	p.Go("#/settings")
	assert.Contains(t, p.Text(), "Annuler")
}
