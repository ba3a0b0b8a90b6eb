package psrc_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// realDiceTable opens the app with every roll waiting for its faces.
func realDiceTable(t *testing.T) *apptest.Phone {
	p := apptest.Open(t, "#/")
	p.UseRealDice()
	return p
}

// enlist makes a character with 3 meseta and perhaps a MAG's four scores, and returns the sheet's address.
func enlist(p *apptest.Phone, name string, kind psrc.Type, mag ...int) string {
	p.Go("#/new/psrc")
	p.Type("Name", name)
	p.Tap(kind.Guild().Name(), string(kind.Race()))
	if kind.Female() {
		p.Tap("Female")
	}
	if mag != nil {
		p.Tap("Brought from paper")
		for i, attribute := range psrc.Attributes() {
			p.Type(attribute.String(), strconv.Itoa(mag[i]))
		}
		p.Tap("Brought from paper")
	}
	p.Tap("Create")
	p.Faces(1, 1, 1)
	return p.Address
}

func stockUp(p *apptest.Phone, potions ...string) {
	p.Tap("Add a potion")
	p.Tap(potions...)
	p.Tap("Close")
}

func TestEveryTypeStartsWithItsKit(t *testing.T) {
	kits := map[psrc.Guild]string{psrc.Hunter: "Energy Blade", psrc.Ranger: "Energy Gun", psrc.Focus: "Fire Wand"}
	p := realDiceTable(t)
	for _, kind := range psrc.Types() {
		enlist(p, "Kit", kind)
		assert.Contains(t, p.Text(), string(kind)+" · level 1 · 3 meseta")
		p.Tap("Gear")
		assert.Contains(t, p.Buttons(), "Equipped "+kits[kind.Guild()])
		assert.Contains(t, p.Buttons(), "Equipped Frame")
		p.Tap("Play")
		assert.Equal(t, kind.Guild() == psrc.Focus, strings.Contains(p.Text(), "Zonde"), kind)
	}
}

func TestCreationPreviewsTheType(t *testing.T) {
	p := apptest.Open(t, "#/new/psrc")
	p.Tap("Newman", "Female")
	assert.Contains(t, p.Text(), "This HUnewearl has Energy Blade")
	assert.Subset(t, p.Buttons(), []string{"ATP 1", "EVP 11", "Max HP 10", "Max TP 7"})

	p.Tap("Create")
	assert.Equal(t, "New HUnewearl", p.Value("Name"))
}

func TestAttributesFollowTheMAGAndExplainThemselves(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUnewearl")
	p.Type("DEF", "3")
	p.Type("POW", "4")
	p.Tap("EVP 13")
	assert.Contains(t, p.Text(), "DEF 3 × 100% (Newman)")
	p.Tap("MAG")
	assert.Contains(t, p.Buttons(), "Max HP 12")
	assert.Equal(t, "10", p.Value("HP"), "a rising maximum heals nothing")

	p.Tap("Change type", "Android")
	assert.Contains(t, p.Text(), "HUcaseal · level 4")
}

func TestEditsAreSavedRefusedAndUndone(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUnewearl")
	p.Type("Notes", "Owes <b>Ione</b>")
	p.Type("HP", "4")
	p.Type("HP", "11")
	assert.Contains(t, p.Text(), "HP must be from 0 to 10")

	reloaded := p.NewTab()
	assert.Equal(t, "4", reloaded.Value("HP"))
	assert.Equal(t, "Owes <b>Ione</b>", reloaded.Value("Notes"))

	p.Tap("Undo")
	assert.Equal(t, "10", p.Value("HP"))
}

func TestTasksShowTheirChanceAndRoll(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUnewearl")
	assert.Subset(t, p.Buttons(), []string{"Athletic ATP 1 63%", "Mental MST 0 50%", "Technical ATA 0 50%", "Social DFP 1 63%"})

	p.Type("Difficulty", "Difficult")
	p.Tap("Prepare the task", "Athletic ATP 1 26%")
	p.Faces(6, 4, 3)
	assert.Contains(t, p.Status(), "Athletic task: success")

	p.Type("HP", "0")
	p.Tap("Athletic")
	assert.Contains(t, p.Status(), "Cally is DOWN")
}

func TestFeedingShowsItsChanceAndWhatWouldChange(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUnewearl", 4, 3, 6, 2)
	stockUp(p, "Monomate", "Monomate", "Monofluid")
	assert.Contains(t, p.Text(), "feed for POW 5: level 4 → 5, ATP 6 → 7")

	p.Tap("Feed Monomate 33%")
	p.Faces(4)
	assert.Equal(t, "4", p.Value("POW"))
	p.Tap("Feed Monomate")
	p.Faces(5)
	assert.Equal(t, "5", p.Value("POW"))
	assert.NotContains(t, p.Buttons(), "Use Monomate")

	p.Tap("Feed Monofluid 0%")
	assert.Contains(t, p.Status(), "cannot beat MIND 6")
	assert.Contains(t, p.Text(), "Monofluid ×1")
}

func TestPotionsWorkOnOneselfAndOnFriends(t *testing.T) {
	p := realDiceTable(t)
	ione := enlist(p, "Ione", "FOnewearl")
	p.Type("HP", "0")
	enlist(p, "Cally", "HUnewearl")
	stockUp(p, "Monomate", "Moon Atomizer", "Moon Atomizer")
	p.Type("HP", "3")
	p.Tap("Use Monomate")
	p.Faces(5)
	assert.Equal(t, "8", p.Value("HP"))

	p.Tap("Use Moon Atomizer")
	assert.Contains(t, p.Text(), "Cally is not DOWN")
	p.Tap("Ione takes it")
	p.Faces(6, 1)

	p.Type("HP", "0")
	p.Tap("Moon Atomizer from the MAG")
	p.Faces(4, 2)
	assert.Equal(t, []string{"4", "2"}, []string{p.Value("HP"), p.Value("TP")})
	p.Go(ione)
	assert.Equal(t, []string{"6", "1"}, []string{p.Value("HP"), p.Value("TP")})
}

func TestTimedEffectsOnASheet(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUnewearl")
	stockUp(p, "Monofene")
	p.Tap("Timed effects and healing", "HOT", "Deband", "Zalure")
	p.Type("Zalure EVP", "5")
	assert.Contains(t, p.Buttons(), "EVP 9")

	p.Tap("Burn")
	p.Faces(4)
	assert.Equal(t, "6", p.Value("HP"))

	p.Tap("−1 turn of Deband", "Use Monofene", "Cally takes it")
	p.Faces(1)
	assert.NotContains(t, p.Buttons(), "Burn")
	assert.Contains(t, p.Text(), "Deband · 2 turns")
	assert.Contains(t, p.Text(), "Zalure · 2 turns")

	p.Tap("End Zalure")
	assert.Contains(t, p.Buttons(), "EVP 14")
}

func TestAPrintedSheetHasEverything(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Ione", "FOnewearl")
	stockUp(p, "Difluid")
	p.Type("Notes", "Afraid of the dark")
	p.Send(ui.Event{Type: "print", Value: "start"})
	for _, want := range []string{"3 meseta", "Mental +1", "Difluid ×1", "Fire Wand", "Zonde 2 TP", "Afraid of the dark"} {
		require.Contains(t, p.Text(), want)
	}
}
