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
	gm.Go("#/dice")
	gm.Enter("Dice", "4d6kh3")
	gm.Go("#/table")
	gm.Tap("Start a table")
	gm.Go(bob)
	gm.Tap("Share")
	gm.WriteFixture(fmt.Sprint("testdata/", save.Version))
}
