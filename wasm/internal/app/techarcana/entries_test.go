package techarcana_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func TestEntriesServeTheNextCharacter(t *testing.T) {
	p := apptest.Open(t, "#/new/techarcana")
	p.Tap("Add a race")
	p.Type("Name of its power", "Glide")
	p.Type("In each", "Scene")
	p.Type("Extra Ability points", "4")
	p.Enter("Race name", "Skimmer")
	p.Tap("Add an Ability or Capability")
	p.Enter("Trait name", "Brawl")
	p.Enter("Trait name", "Climb")
	assert.Equal(t, "Added Climb", p.Status())
	p.Tap("Close")
	create(p, "Oru", map[string]string{"Brawl": "2"})
	assert.Contains(t, p.Text(), "Glide 1 a scene")

	p.Go("#/new/techarcana")
	assert.NotContains(t, p.Text(), "Brawl")
	p.Type("Race", "Skimmer")
	p.Tap("Add an Ability or Capability", "All of these", "Close")
	assert.Contains(t, p.Text(), "Abilities 6 of 14")
	assert.Equal(t, []string{"0", "0"}, []string{p.Value("Brawl"), p.Value("Climb")})
}

func TestAnEditReachesEverySheetAndADeletionNone(t *testing.T) {
	p := openOru(t, nil)
	oru := p.Address
	p.Tap("Build", "Add an Ability or Capability")
	p.Enter("Trait name", "Brawk")
	p.Tap("Play", "Add a weapon")
	p.Type("Capability", "Brawk")
	p.Enter("Weapon name", "Maul")

	p.Go("#/techarcana/entries")
	p.Tap("Edit Brawk")
	p.Enter("Trait name", "Brawl")
	p.Tap("Edit Maul")
	p.Enter("Damage", "2d6")
	p.Tap("Delete Maul")
	p.Go(oru)
	assert.Contains(t, p.Text(), "Strength + Brawl · 2d6 Moderate")

	p.Tap("Edit Maul", "Take off this sheet")
	assert.NotContains(t, p.Buttons(), "Edit Maul")
}

func TestABadEntryIsRefusedAndKept(t *testing.T) {
	p := openOru(t, nil)
	addWeapon(p, "Maul", "lots")
	assert.Contains(t, p.Text(), "The damage is neither dice nor a number")
	assert.Equal(t, "Maul", p.Value("Weapon name"))
	p.Enter("Damage", "4")

	addWeapon(p, "maul", "5")
	assert.Contains(t, p.Status(), "already have a weapon named “maul”")
}

func TestEntriesTravelWithTheirCharacter(t *testing.T) {
	p := openOru(t, nil)
	addWeapon(p, "Pike", "3")
	create(p, "Dace", nil)
	addWeapon(p, "Maul", "4")
	p.Tap("Build", "Share", "Export the file")

	other := apptest.Open(t, "#/backup")
	download := p.Effects[slices.IndexFunc(p.Effects, func(effect ui.Effect) bool { return effect.Name == "download" })]
	other.Choose("Import", []byte(download.Args[1]))
	other.Go("#/techarcana/entries")
	assert.Contains(t, other.Buttons(), "Edit Maul")
	assert.NotContains(t, other.Buttons(), "Edit Pike")
}
