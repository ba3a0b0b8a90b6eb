package e2e

import (
	"testing"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// handOver exports from one phone, and opens the file on the other.
func handOver(from, to *browser.Page) {
	from.Go("#/backup")
	name, file := from.Download("Export")
	to.Go("#/backup")
	to.Upload("Import", name, file)
}

func TestWhatTwoPhonesDidApartIsAskedAboutOnBoth(t *testing.T) {
	t.Parallel()
	gm, player := withCharacters(t, "Cally"), browser.Open(t, "#/")
	sheet := browser.Eval[string](gm, "location.hash")
	gm.Tap("Gear")
	gm.Enter("Meseta", "500")
	handOver(gm, player)
	player.See("Imported")
	for _, p := range []*browser.Page{gm, player} {
		p.Go(sheet)
		p.Enter("HP", "6")
		p.Tap("Gear")
		p.Enter("Meseta", "400")
	}
	gm.Go("#/psrc/mission")
	gm.DoubleTap("Hospital")

	handOver(player, gm)
	gm.See("HP was set to 11 on one phone")
	gm.Audit("import with questions")
	gm.Tap("Accept")
	handOver(gm, player)
	player.Tap("Accept")
	player.Go(sheet)
	player.Reload()
	player.SeeValue("HP", "11")
	player.Audit("sheet with questions")
	player.DoubleTap("Once: 400")
	player.SeeValue("Meseta", "400")
	player.Tap("Undo")
	player.SeeValue("Meseta", "300")
	player.Reload()
	player.Tap("Redo")
	player.SeeValue("Meseta", "400")
}

func TestBackAndReloadKeepToACampaign(t *testing.T) {
	t.Parallel()
	p := withCharacters(t, "Ann", "Bob")
	p.Go("#/campaigns")
	p.Enter("Name", "Tuesday")
	addCharacter(p, "Cy")
	p.Go("#/")
	p.Tap("More", "Bob", "Gear", "Shop", "Party")
	p.SeeIn("h1", "Tuesday")
	p.Back()
	p.Reload()
	p.SeeIn("#heading", "Bob")
	p.Audit("another campaign's shop")

	other := browser.Open(t, "#/backup")
	other.Tap("Choose campaigns")
	p.Go("#/backup")
	name, file := p.Download("Export")
	other.Upload("Import", name, file)
	other.Tap("Tuesday")
	other.Audit("choosing campaigns")
	other.Tap("Accept")
	other.Go("#/")
	other.See("Bob")
	other.NotSee("Cy")
}
