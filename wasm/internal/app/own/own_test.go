package own_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/find"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// lantern is a game as the generator describes it.
func lantern(t testing.TB) *sheet.Game {
	text, err := os.ReadFile("testdata/lantern.json")
	require.NoError(t, err)
	game, err := sheet.Load(string(text))
	require.NoError(t, err)
	return game
}

// open reads the game again on each reload, so a test may change it as an author would.
func open(t testing.TB, game *sheet.Game, address string) *apptest.Phone {
	return apptest.OpenSession(t, address, func(storage, tab save.Storage) *ui.Session {
		return app.New(app.Config{Storage: storage, Tab: tab, Dice: dice.Seeded(1), Clock: apptest.Clock, Title: game.Title, Own: game})
	})
}

// wren has Might 13, 7 hit points, a worn coat and a spear.
func wren(t testing.TB, game *sheet.Game) *apptest.Phone {
	phone := open(t, game, "#/new/"+game.ID)
	phone.UseRealDice()
	phone.Tap("Create")
	phone.Faces(1, 4, 4, 5, 3, 3, 3, 2, 3, 8)
	return phone
}

func TestACharacterIsRolledWholeInOneTap(t *testing.T) {
	phone := wren(t, lantern(t))
	assert.Contains(t, phone.Status(), "Made Wren")
	assert.Contains(t, phone.Status(), "Gear: Spear, Slots 2, Damage d8")
	assert.Equal(t, []string{"13", "7", "One singed eyebrow"}, []string{phone.Value("Might"), phone.Value("Hit points"), phone.Value("Look")})
	assert.Subset(t, phone.Buttons(), []string{"Bonus 1", "Load 4", "Armour 1", "Roll Might 65%", "d8 Spear damage mean 4.5"})
	assert.Contains(t, phone.Name("Explore"), "Lost 28% Slow 44% Swift 28%")
	phone.Tap("Load 4")
	assert.Contains(t, phone.Text(), "Padded coat 2, Spear 2")

	phone.Tap("Roll again", "Might again")
	phone.Faces(6, 6, 6)
	assert.Equal(t, []string{"18", "10"}, []string{phone.Value("Might"), phone.Value("Hit points")})
}

func TestACharacterNeedsNoName(t *testing.T) {
	game := lantern(t)
	game.Sheets[0].Name = nil
	phone := open(t, game, "#/")
	for _, want := range []string{"Made Delver 1", "Made Delver 2"} {
		phone.Go("#/new/lantern")
		phone.Tap("Create")
		assert.Contains(t, phone.Status(), want)
	}
}

func TestAnActionIsHeldToItsRangeAndUndoneWhole(t *testing.T) {
	phone := wren(t, lantern(t))
	phone.Tap("Tired", "Take damage")
	phone.Enter("Amount", "4")
	assert.Contains(t, phone.Status(), "Hit points 7 → 4")
	phone.Tap("Rest")
	phone.Faces(6)
	assert.Contains(t, phone.Status(), "Hit points 4 → 7, Tired yes → no")
	phone.Tap("Undo")
	assert.Equal(t, "4", phone.Value("Hit points"))
	assert.Contains(t, phone.Name("Explore"), "2d6 + 1 - 1")

	phone.Type("Level", "2")
	assert.Equal(t, "4", phone.Value("Hit points"))
	phone.Type("Might", "1")
	assert.Equal(t, "2", phone.Value("Hit points"))
	assert.NotContains(t, phone.Text(), "No longer")
}

func TestAFormulaThatFailsLeavesTheRestWorking(t *testing.T) {
	game := lantern(t)
	game.Sheets[0].Field("bonus").Formula = &sheet.Text{Value: "6 / (@level - 2)"}
	phone := wren(t, game)
	phone.Type("Level", "2")
	assert.Subset(t, phone.Buttons(), []string{"Bonus –", "Load 4"})
	assert.Contains(t, phone.Text(), "Bonus cannot be worked out: this is a division by zero")
	phone.Type("Level", "3")
	assert.Contains(t, phone.Buttons(), "Bonus 6")
}

func TestNoChangeToTheFileDropsAValue(t *testing.T) {
	game := lantern(t)
	phone := wren(t, game)
	phone.Type("Level", "9")

	*game = *lantern(t)
	fields := game.Sheets[0].Fields
	field := func(id string) *sheet.Field {
		return fields[slices.IndexFunc(fields, func(f *sheet.Field) bool { return f.ID == id })]
	}
	field("calling").Options, field("level").Max = field("calling").Options[1:], &sheet.Text{Value: "5"}
	field("look").Type, field("gear").Columns = sheet.Switch, field("gear").Columns[:5]
	field("wits").Named, field("wits").Roll = sheet.Named{ID: "cunning", Label: "Cunning", Was: []string{"wits"}}, nil
	phone.Reload()
	phone.Type("Notes", "Still here")
	phone.Tap("Look")
	assert.Equal(t, []string{"9", "5"}, []string{phone.Value("Cunning"), phone.Value("Level")})
	for _, kept := range []string{"No longer on this sheet", "Calling Scout", "Level 9", "Look One singed eyebrow", "Gear, Spear, damage d8"} {
		assert.Contains(t, phone.Text(), kept)
	}

	game.Sheets[0] = &sheet.Sheet{Named: sheet.Named{ID: "other"}}
	phone.Reload()
	assert.Contains(t, phone.Text(), "might 13")

	*game = *lantern(t)
	phone.Reload()
	assert.Equal(t, []string{"9", "One singed eyebrow"}, []string{phone.Value("Level"), phone.Value("Look")})

	game.Sheets[0].Field("level").Max = &sheet.Text{Value: "5"}
	phone.Reload()
	phone.Type("Level", "4")
	assert.Contains(t, phone.Text(), "Level 9")
}

func TestLabelsAreTextAndAnIDMayBeInAnyScript(t *testing.T) {
	game := lantern(t)
	game.ID, game.Sheets[0].Field("bonus").Label = "灯", "<i>Bonus</i>"
	phone := wren(t, game)
	assert.Contains(t, phone.Buttons(), "<i>Bonus</i> 1")
	phone.Go("#/new/%E7%81%AF/beast")
	phone.Enter("Name", "Mule")
	phone.Reload()
	assert.Equal(t, "6", phone.Value("HP"))
}

func enlist(phone *apptest.Phone, foe string) {
	phone.Send(ui.Event{Type: "enlist", Value: "rules/bestiary/" + foe + "/"})
}

func TestAFightIsPlayedToItsEnd(t *testing.T) {
	phone := wren(t, lantern(t))
	enlist(phone, "wick-moth")
	enlist(phone, "wick-moth")
	phone.Go("#/fight")
	phone.Tap("Begin")
	phone.Faces(10, 20, 1)
	assert.Contains(t, phone.Text(), "Wick moth's turn Round 1")
	phone.Tap("More", "Bite")
	phone.Faces(4)
	phone.Tap("Deal 4 to Wren")
	assert.Contains(t, phone.Status(), "Wren takes 3: Hit points 7 → 4")

	phone.Tap("End turn", "Wick moth 2", "Strike 50%")
	phone.Faces(11)
	assert.Contains(t, phone.Status(), "success")
	phone.Tap("Spear")
	phone.Faces(11, 5)
	phone.Tap("End turn")
	assert.Contains(t, phone.Text(), "Wick moth's turn Round 2")
	phone.Tap("Edit Wick moth", "Prone")
	phone.Type("HP", "0")
	phone.Tap("Close", "End the fight")
	assert.Contains(t, phone.Text(), "Won in 2 rounds")
	phone.Tap("Options", "Duplicate")
	assert.Contains(t, phone.Name("Wick moth 2"), "3/3")
}

func TestWithoutInitiativeTheSidesTakeTurns(t *testing.T) {
	game := lantern(t)
	game.Fight.Initiative, game.Sheet("trap").Initiative = nil, nil
	phone := wren(t, game)
	phone.Go("#/lantern/foes")
	phone.Tap("Add Echo", "New beast")
	phone.Type("Name", "Rat")
	phone.Type("Might", "3")
	phone.Tap("Back to the fight", "Edit Rat", "Add another", "Close", "Edit Rat 2")
	assert.Contains(t, phone.Text(), "Might 3")
	assert.Equal(t, "Rat ×2", find.Records(phone.Store, "rat")[0].Snippet)
	phone.Tap("Close", "Begin", "End turn", "Rat")
	assert.Contains(t, phone.Text(), "Rat's turn Round 1")
	phone.Tap("End side’s turn")
	assert.Contains(t, phone.Text(), "Wren's turn Round 2")
}

func TestAFightersCardShowsWhatElsePutsThemDown(t *testing.T) {
	game := lantern(t)
	game.Fight.Down = &sheet.Text{Value: "@hp + @might = 0"}
	phone := wren(t, game)
	enlist(phone, "wick-moth")
	phone.Go("#/fight")
	phone.Tap("Edit Wick moth")
	phone.Type("HP", "0")
	assert.Equal(t, "Wick moth Might 6 0/3", phone.Name("Wick moth"))
}

func TestFoesAreFilteredAndSortedByAnyField(t *testing.T) {
	phone := open(t, lantern(t), "#/lantern/foes")
	phone.Tap("Sort and filter", "Highest first")
	phone.Type("Sort by", "Defence")
	phone.Type("Filter by", "HP")
	phone.Type("From", "4")
	assert.Regexp(t, "Slate crab .* Echo", phone.Text())
	assert.NotContains(t, phone.Text(), "Wick moth")
}

func TestRandomPlayNeverFaults(t *testing.T) {
	for seed := range uint64(4) {
		random, phone := rand.New(rand.NewPCG(seed, 1)), open(t, lantern(t), "#/new/lantern")
		phone.Tap("Create")
		places := []string{phone.Address, "#/fight", "#/fight", "#/lantern/foes", "#/new/lantern"}
		for range 400 {
			buttons, boxes := phone.ButtonsExcept("Real dice"), phone.Boxes()
			switch n := random.IntN(20); {
			case n == 0:
				phone.Go(places[random.IntN(len(places))])
			case n == 1:
				enlist(phone, "echo")
			case n < 4 && len(boxes) > 0:
				phone.Type(boxes[random.IntN(len(boxes))], []string{"0", "3", "999999999", "d6+@might"}[random.IntN(4)])
			case len(buttons) > 0:
				phone.Tap(buttons[random.IntN(len(buttons))])
			}
			require.Empty(t, phone.SharedKeys())
		}
	}
}

func TestASheetPrintsAndBelongsToItsCampaign(t *testing.T) {
	phone := wren(t, lantern(t))
	phone.Send(ui.Event{Type: "print", Value: "start"})
	for _, line := range []string{"Hit points 7/7", "Bonus 1", "Spear Slots 2 · Damage d8", "Explore 2d6 + 1"} {
		assert.Contains(t, phone.Text(), line)
	}
	phone.Send(ui.Event{Type: "print", Value: "end"})
	phone.Go("#/campaigns")
	phone.Type("Name", "Second night")
	phone.Tap("Create")
	enlist(phone, "echo")
	phone.Go("#/fight")
	assert.NotContains(t, phone.Text(), "Wren")
	phone.Go("#/campaigns")
	phone.Tap("Lantern")
	enlist(phone, "echo")
	phone.Go("#/fight")
	assert.Contains(t, phone.Text(), "Wren")
}

func TestTwoPhonesChangesToASheetAreMerged(t *testing.T) {
	player, gm := wren(t, lantern(t)), open(t, lantern(t), "#/backup")
	gm.Choose("Import", player.Export())
	gm.Go(player.Address)
	gm.Type("Hit points", "0")
	gm.Tap("Tired")
	player.Type("Wits", "0")
	gm.Go("#/backup")
	gm.Choose("Import", player.Export())
	gm.Tap("Accept")
	gm.Go(player.Address)
	assert.Equal(t, []string{"0", "0"}, []string{gm.Value("Hit points"), gm.Value("Wits")})
	assert.Contains(t, gm.Name("Explore"), "2d6 + 1 - 1")
}

func BenchmarkAnEditOnTheLargestSheet(b *testing.B) {
	game := changed(b, func(game *sheet.Game) {
		s := game.Sheets[0]
		for i := len(s.Fields); i < sheet.MaxFields; i++ {
			f := &sheet.Field{Named: sheet.Named{ID: fmt.Sprint("f", i), Label: fmt.Sprint("Field ", i)}, Type: sheet.Number, Start: &sheet.Text{Value: "3"}}
			if i%2 == 1 {
				f.Type, f.Start, f.Formula = sheet.Derived, nil, &sheet.Text{Value: fmt.Sprint("@f", i-1, " + @bonus + sum(@gear.guard)")}
			}
			s.Fields = append(s.Fields, f)
		}
		s.Field("gear").Rows = slices.Repeat(s.Field("gear").Rows, sheet.MaxRows-1)
	})
	phone := open(b, game, "#/new/lantern")
	phone.Tap("Create")
	require.Contains(b, phone.Text(), "450 left")
	require.NotContains(b, phone.Text(), "There is no", "every formula must be worked out")
	n := 0
	for b.Loop() {
		n++
		phone.Handle(ui.Event{Type: "control", Key: "might/Might:change", Value: strconv.Itoa(20 + n%2)})
	}
	phone.Reload()
	require.Equal(b, strconv.Itoa(20+n%2), phone.Value("Might"))
}

func TestHalfGivenAnswersOutlastAnotherPanelAndClosingTheApp(t *testing.T) {
	phone := wren(t, lantern(t))
	phone.Tap("Take damage")
	phone.Type("Amount", "3")
	phone.Tap("Strike")
	phone = phone.NewTab()
	phone.Tap("Take damage")
	assert.Equal(t, "3", phone.Value("Amount"))
	phone.Tap("Apply", "Take damage")
	assert.Equal(t, "0", phone.Value("Amount"))
}
