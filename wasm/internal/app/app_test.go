package app_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/games"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

func create(phone *apptest.Phone, game, name string) {
	phone.Go("#/new/" + game)
	phone.Type("Name", name)
	phone.Tap("Create")
}

func TestEveryGameMakesACharacterThatTravels(t *testing.T) {
	const name = `Zoë 100% "Lucky" <b>`
	for _, system := range games.All() {
		t.Run(system.ID, func(t *testing.T) {
			phone := apptest.Open(t, "#/")
			create(phone, system.ID, name)
			phone = phone.NewTab()
			sheet := phone.Text()
			assert.Contains(t, sheet, name)
			phone.Go("#/share/" + string(phone.Store.Records()[0].Key()))

			friend := apptest.Open(t, "#/receive")
			friend.Type("Paste the link here", phone.Value("Link"))
			friend.Tap("Accept", "Party", name)
			assert.Equal(t, sheet, friend.NewTab().Text())
		})
	}
}

func TestTheSampleIsOnlyForAnEmptyPhone(t *testing.T) {
	phone := apptest.Open(t, "#/new/ysgarth")
	phone.Enter("Name", "Bran")
	phone.Go("#/sample")
	assert.Equal(t, "#/", phone.Address)
	assert.NotContains(t, phone.Text(), "Cally")
}

func TestAWideScreenPlaysTheFightBesideASheet(t *testing.T) {
	phone := apptest.OpenSampleFight(t)
	phone.Widen()
	phone.Tap("Party", "Rook")
	sheet := phone.Address
	phone.Tap("End turn")
	assert.Equal(t, sheet, phone.Address)
	assert.Contains(t, phone.Text(), "Rook, on Moss Hound")
	phone.Tap("Undo")
	assert.Contains(t, phone.Text(), "Cally, on Moss Hound", "what is in sight is undone without a question")
	phone.Settle()
	assert.NotContains(t, phone.Text(), "Playing the fight out")
	phone.Tap("Moss Hound 2", "Whole screen")
	assert.Contains(t, phone.Text(), "Cally, on Moss Hound 2")
}

func TestASheetAndTheFightBesideItEachHaveAPanel(t *testing.T) {
	phone := apptest.OpenSampleFight(t)
	phone.Widen()
	phone.Tap("Party", "Rook", "Edit Moss Hound 2", "Add a potion")
	assert.Subset(t, phone.Buttons(), []string{"Act now", "Dimate ×0"})
}

func TestTheFightTabOpensTheFightInPlay(t *testing.T) {
	phone := apptest.Open(t, "#/fight")
	assert.Equal(t, "#/fights", phone.Address)
	phone.Tap("Party", "Try a sample", "Hounds at the ford", "Start the fight")
	playing := phone.Address
	phone.Go("#/fights")
	phone.Tap("New fight")
	require.NotEqual(t, playing, phone.Address)
	phone.Tap("Party", "Fight")
	assert.Equal(t, playing, phone.Address)
}

func TestAHouseRuleIsSavedAndUndone(t *testing.T) {
	for _, system := range games.All() {
		for _, ruling := range system.Rulings {
			for _, option := range ruling.Options[min(len(ruling.Options), 1):] {
				phone := apptest.Open(t, "#/house-rules/"+system.ID)
				phone.Tap(option.Text)
				assert.Equal(t, option.ID, ruleset.House(phone.NewTab().Store, system).Option(ruling))
				phone.Tap("Undo")
				assert.Equal(t, ruling.Options[0].ID, ruleset.House(phone.Store, system).Option(ruling))
			}
		}
	}
}

func TestASiteWithoutGamesOpensOnItsBook(t *testing.T) {
	phone := apptest.OpenSession(t, "#/", func(storage, tab save.Storage) *ui.Session {
		return app.New(app.Config{
			Storage: storage, Tab: tab, Dice: dice.Seeded(1), Clock: apptest.Clock, Title: "Another book", Cover: &widget.Cover{Opening: "Its cover."},
		})
	})
	assert.Contains(t, phone.Text(), "Its cover.")
	assert.NotContains(t, phone.Text(), "Party")
	phone.Tap("Dice", "Backup")
	assert.Contains(t, phone.Text(), "holds your favourite rolls")
	phone.Tap("Back", "Settings")
	assert.Contains(t, phone.Text(), "Theme")
	phone.Go("#/new/psrc")
	assert.Contains(t, phone.Text(), "No screen has this address")
}

// BenchmarkEdit changes one character's HP, saves it and draws the sheet, with few or many stored.
func BenchmarkEdit(b *testing.B) {
	for _, stored := range []int{5, 500} {
		b.Run(strconv.Itoa(stored), func(b *testing.B) {
			phone := apptest.Open(b, "#/")
			for i := range stored {
				create(phone, "psrc", "Hunter "+strconv.Itoa(i))
			}
			phone.Tap("Lower HP")
			taps := []ui.Event{phone.TapEvent("Lower HP"), phone.TapEvent("Raise HP")}
			before := phone.Store.Revision()
			for i := 0; b.Loop(); i++ {
				phone.Handle(taps[i%2])
			}
			require.Equal(b, b.N, phone.Store.Revision()-before, "every tap must be an edit")
		})
	}
}
