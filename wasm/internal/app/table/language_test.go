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
		"the letter of a die, as in 3d6\x04d": {"k"}, "End turn": {"Zakończ turę"},
		"{name} takes {amount}": {"{name} otrzymuje {amount}"}, "{roll}, success": {"{roll}, sukces"},
		"Deal {amount} to {name}": {"Zadaj {amount} → {name}"}, "that turn has passed": {"ta tura minęła"},
	}}
	german := &words.Language{Tag: "de", Percent: "# %", Messages: map[string][]string{
		"the letter of a die, as in 3d6\x04d": {"W"}, "End turn": {"Zug beenden"},
		"{name} takes {amount}": {"{name} erleidet {amount}"}, "{roll}, success": {"{roll}, Erfolg"},
		"Deal {amount} to {name}": {"{amount} an {name}"},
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
	assert.Regexp(t, "Spear W8 Strike 60 % .*Zug beenden", ann.Text())
	assert.Regexp(t, "Spear k8 Strike 60% .*Zakończ turę", gm.Text())

	ann.Tap("Spear")
	n.settle()
	ann.Faces(5)
	n.settle()
	ann.Tap("5 an Slate crab")
	n.settle()
	assert.Contains(t, gm.Text(), "Slate crab otrzymuje 5")
	assert.Contains(t, ann.Text(), "Slate crab erleidet 5")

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
	assert.Regexp(t, "Spear d8 Strike 60% .*End turn", ann.Text())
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
