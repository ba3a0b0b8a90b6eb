package table_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// openLantern opens an author's game. Each time that the app starts, any change is made to its first sheet.
func openLantern(t *testing.T, address string, change *func(*sheet.Sheet)) *apptest.Phone {
	description, err := os.ReadFile("../own/testdata/lantern.json")
	require.NoError(t, err)
	return apptest.OpenSession(t, address, func(storage, tab save.Storage) *ui.Session {
		game, err := sheet.Load(string(description))
		require.NoError(t, err)
		if change != nil && *change != nil {
			(*change)(game.Sheets[0])
			changed, err := json.Marshal(game)
			require.NoError(t, err)
			game, err = sheet.Load(string(changed))
			require.NoError(t, err)
		}
		return app.New(app.Config{Storage: storage, Tab: tab, Dice: dice.Seeded(1), Clock: apptest.Clock, Own: game})
	})
}

func TestAddingAFoeFromTheListShowsPlayersNothing(t *testing.T) {
	gm, ann := openLantern(t, "#/table", nil), openLantern(t, "#/new/lantern", nil)
	ann.Tap("Create")
	apptest.Seat(gm, ann)
	n := &network{t: t, phones: []*apptest.Phone{gm, ann}, cut: map[int]bool{}}
	for range 2 {
		gm.Go("#/fights")
		gm.Tap("New fight")
	}
	gm.Go("#/lantern/foes")
	gm.Tap("Add Slate crab", "Add Slate crab", "To the fight")
	n.settle()
	assert.Contains(t, gm.Text(), "Slate crab 2")
	assert.NotContains(t, n.toPlayers.String(), "Slate")
	gm.Tap("Begin")
	n.settle()
	assert.Contains(t, n.toPlayers.String(), "Slate")
}

func TestAnAuthorsGameIsPlayedAtATable(t *testing.T) {
	gm, ann := openLantern(t, "#/table", nil), openLantern(t, "#/new/lantern", nil)
	ann.UseRealDice()
	ann.Tap("Create")
	ann.Faces(1, 6, 6, 6, 3, 3, 3, 2, 3, 8)
	wren := ann.Address
	apptest.Seat(gm, ann)
	n := &network{t: t, phones: []*apptest.Phone{gm, ann}, cut: map[int]bool{}}

	gm.UseRealDice()
	gm.Go("#/lantern/foes")
	gm.Tap("Add Slate crab", "To the fight", "Begin")
	gm.Faces(20, 1)
	n.settle()
	ann.Go("#/fight")
	n.settle()
	assert.NotContains(t, n.toPlayers.String(), "Pincer")
	assert.Regexp(t, "In order · tap to target Wren acting .*Slate crab unhurt", ann.Text())
	ann.Tap("Spear")
	n.settle()
	ann.Faces(2)
	n.settle()
	assert.Contains(t, ann.Status(), "Slate crab: Miss")
	n.tap(1, "Flare the lamp")
	for _, face := range []int{12, 5} {
		ann.Faces(face)
		n.settle()
	}
	assert.Contains(t, gm.Status(), "d20 (12) + To hit 5 = 17 against Defence 14")
	n.tap(1, "End turn")
	assert.Contains(t, gm.Name("Slate crab"), "4/9")
	assert.Contains(t, ann.Text(), "Slate crab: Hit, takes 5. Lamp oil 4 → 3")
	assert.Contains(t, ann.Text(), "d20 (12) + To hit 5 = 17")
	assert.NotRegexp(t, "9 → 4|Defence 14", n.toPlayers.String())
	gm.Tap("Attack")
	gm.Faces(1, 4)
	n.settle()
	ann.Go(wren)
	assert.Equal(t, "7", ann.Value("Hit points"))
	assert.Contains(t, ann.Buttons(), "Bleeding ✕ ends it")

	n.tap(0, "End turn")
	assert.Equal(t, "6", ann.Value("Hit points"))
	n.tap(1, "Bleeding ✕")
	assert.NotContains(t, gm.Name("Wren"), "Bleeding")
}

func TestASharedSheetReachesEveryPhoneAndAllEditIt(t *testing.T) {
	gm, ann, bob := openLantern(t, "#/table", nil), openLantern(t, "#/new/lantern", nil), openLantern(t, "#/new/lantern", nil)
	n := &network{t: t, phones: []*apptest.Phone{gm, ann, bob}, cut: map[int]bool{}}
	for _, player := range n.phones[1:] {
		player.Tap("Create")
	}
	apptest.Seat(gm, ann)
	bob.Go(apptest.Invitation)
	bob.Tap("Join")
	gm.Send(ui.Event{Type: "link", Key: "up 2"})
	bob.Send(ui.Event{Type: "link", Key: "up gm"})
	n.settle()
	for _, phone := range n.phones {
		phone.Go("#/")
		phone.Tap("Company")
	}
	allSee := func(rations, mules string) {
		t.Helper()
		n.settle()
		for _, phone := range n.phones {
			assert.Equal(t, []string{rations, mules}, []string{phone.Value("Rations"), phone.Value("Mules")})
			assert.Empty(t, phone.Alert())
		}
	}
	// Each makes the record before hearing of the other's.
	ann.Tap("Lower Rations", "Lower Rations")
	bob.Tap("Lower Rations")
	allSee("5", "0")
	gm.Type("Mules", "2")
	allSee("5", "2")
	bob.Tap("Raise Rations")
	allSee("6", "2")
}

func TestTheDiceThatMakeAFoeStayWithTheGM(t *testing.T) {
	rollsHealth := func(s *sheet.Sheet) {
		for i := range s.Game().Foes {
			s.Game().Foes[i].Starts = []sheet.Assignment{{Path: "hp", To: &sheet.Text{Value: "2d6+1"}}}
		}
	}
	gm, ann := openLantern(t, "#/table", &rollsHealth), openLantern(t, "#/new/lantern", &rollsHealth)
	ann.Tap("Create")
	apptest.Seat(gm, ann)
	n := &network{t: t, phones: []*apptest.Phone{gm, ann}, cut: map[int]bool{}}
	gm.Go("#/lantern/foes")
	gm.Tap("Add Slate crab", "Add Slate crab")
	assert.Contains(t, gm.Status(), "from 2d6+1")
	n.settle()
	assert.NotContains(t, n.toPlayers.String(), "joins")
}
