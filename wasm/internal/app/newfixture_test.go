package app_test

import (
	"flag"
	"fmt"
	"strconv"
	"testing"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/save"
)

var writeFixture = flag.Bool("write-fixture", false, "write the fixture of the unreleased format again")

// writeNewestFixture imports the fixture before it on two phones, and plays on with all that the format has gained since.
func writeNewestFixture(t *testing.T) {
	gm, other := apptest.Open(t, "#/sample"), apptest.Open(t, "#/")
	gm.Import(fixture(strconv.Itoa(save.Version-1)).read(t, "backup.json"))
	startCampaign(gm, "Sunday")
	ann, bob, cy := recruit(gm, "Ann"), recruit(gm, "Bob"), recruit(gm, "Cy")
	gm.Go("#/psrc/drops")
	gm.Tap("Roll drops")
	apptest.Exchange(gm, other)
	other.Go("#/campaigns")
	other.Tap("Sunday")
	for _, p := range []*apptest.Phone{gm, other} {
		p.Go("#/psrc/mission")
		p.Tap("Accept a mission", "Teleport down", "Teleport home", "Collect the pay", "Drops", "Ann gets")
		p.Go(ann)
		p.Tap("Lower HP", "Lower TP")
	}
	other.Go(bob)
	other.Type("HP", "4")
	gm.Go("#/psrc/mission")
	gm.Tap("Hospital", "Accept a mission", "Teleport down", "Night falls", "The party is lost", "Respawn Cy", "Bond with the MAG")
	gm.Go("#/psrc/mission")
	gm.Tap("Respawn Bob", "Bond with the MAG")
	gm.Go("#/psrc/mission")
	gm.Tap("Accept a mission")
	for _, p := range []*apptest.Phone{gm, other} {
		p.Go(ann)
		p.Type("Meseta", "700")
	}
	gm.Import(other.Export())
	gm.Go(cy)
	gm.Tap("Delete")
	for _, game := range []string{"psrc", "techarcana", "ysgarth"} {
		host, player := apptest.Open(t, "#/campaigns"), apptest.Open(t, "#/new/"+game)
		player.Type("Name", "Dee")
		player.Tap("Create")
		if game == "ysgarth" {
			player.Tap("Add skill")
			player.Enter("Skill", "Climb")
			player.Tap("Close")
		}
		host.Import(player.Export())
		apptest.Seat(host, player)
		tellAStory(host, player)
		gm.Import(host.Export())
		gm.Import(player.Export())
	}
	gm.Go("#/campaigns")
	gm.Tap("Sunday")
	guest := apptest.Open(t, "#/")
	apptest.Seat(gm, guest)
	tellAStory(gm, guest)
	gm.Go("#/dice")
	gm.Enter("Dice", "4d6kh3")
	gm.Go(bob)
	gm.Tap("Share")
	gm.WriteFixture(fmt.Sprint("testdata/", save.Version))
}

func tellAStory(gm, player *apptest.Phone) {
	gm.Go("#/story")
	gm.Tap("New card")
	gm.Type("Title", "Relay 7")
	gm.Type("Text", "The door is **locked**.")
	gm.Type("Secret", "Varga is inside.")
	gm.Type("Segments of its clock", "4")
	gm.Tap("Save", "Show to players", "Fill a segment", "Ask for a roll", "Ask")
	apptest.Relay(gm, player)
	player.Go("#/journal")
	player.Type("Entry", "We found the relay.")
	player.Tap("Add")
	apptest.Relay(gm, player)
}
