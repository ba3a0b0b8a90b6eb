package twophones

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// keyOf is the key of the record at an address such as "#/psrc/character/ID".
func keyOf(address string) save.Key {
	return save.Key(strings.Replace(strings.TrimPrefix(address, "#/"), "/", ".", 1))
}

func create(p *apptest.Phone, game, name string) (address string) {
	p.Go("#/new/" + game)
	p.Type("Name", name)
	p.Tap("Create")
	return p.Address
}

// recruit makes a PS:RC character with 11 HP and 1,000 meseta.
func recruit(p *apptest.Phone, name string) (address string) {
	address = create(p, "psrc", name)
	p.Type("Meseta", "1000")
	return address
}

// pair returns two phones that have one campaign, with Ann's sheet on show.
func pair(t *testing.T, prepare ...func(*apptest.Phone)) (gm, player *apptest.Phone, ann string) {
	gm, player = apptest.Open(t, "#/"), apptest.Open(t, "#/")
	ann = recruit(gm, "Ann")
	for _, step := range prepare {
		step(gm)
	}
	apptest.Exchange(gm, player)
	gm.Go(ann)
	player.Go(ann)
	return gm, player, ann
}

func kill(p *apptest.Phone, address string) {
	p.Go(address)
	p.Type("HP", "0")
	p.UseRealDice()
	p.Tap("Teleport to the hospital")
	p.Faces(1)
	p.UseRealDice()
}

func respawn(p *apptest.Phone, address string) {
	p.Go(address)
	p.Tap("Respawn", "Bond with the MAG")
}

func gearOf(t *testing.T, p *apptest.Phone, address string) int {
	var data struct{ Gear []any }
	require.NoError(t, json.Unmarshal(p.Store.Record(keyOf(address)).Data, &data))
	return len(data.Gear)
}

// The parts of an author's file, as the generator describes them.
const (
	vigour  = `{"ID":"vigour","Label":"Vigour","Type":"meter","Max":"10"}`
	gold    = `{"ID":"gold","Label":"Money","Type":"number","Start":"200"}`
	coins   = `{"ID":"coins","Label":"Money","Type":"number","Start":"200","Was":["gold"]}`
	luck    = `{"ID":"luck","Label":"Luck","Type":"number","Start":"10"}`
	fortune = `{"ID":"fortune","Label":"Luck","Type":"number","Start":"10","Was":["luck"]}`
	rest    = `{"ID":"rest","Label":"Rest","Set":[{"Path":"vigour","To":"@vigour.max"}]}`
)

// authored is a game whose one sheet has these fields and actions.
func authored(parts ...string) *sheet.Game {
	var fields, actions []string
	for _, part := range parts {
		if strings.Contains(part, `"Set"`) {
			actions = append(actions, part)
		} else {
			fields = append(fields, part)
		}
	}
	game, err := sheet.Load(`{"ID":"own","Title":"Own","Sheets":[{"ID":"hero","Label":"Hero","Fields":[` + strings.Join(fields, ",") + `],"Actions":[` + strings.Join(actions, ",") + `]}]}`)
	if err != nil {
		panic(err)
	}
	return game
}

// openOwn reads the game again on each reload, so a test may change it as an author would.
func openOwn(t *testing.T, game **sheet.Game) *apptest.Phone {
	return apptest.OpenSession(t, "#/", func(storage, tab save.Storage) *ui.Session {
		return app.New(app.Config{Storage: storage, Tab: tab, Dice: dice.Seeded(1), Clock: apptest.Clock, Title: "Own", Own: *game})
	})
}
