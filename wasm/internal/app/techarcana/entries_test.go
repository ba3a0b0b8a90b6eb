package techarcana_test

import (
	"slices"
	"strings"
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

func TestAnEditOnOneSheetReachesOthersOnlyWhenAsked(t *testing.T) {
	p := openOru(t, nil)
	addWeapon(p, "Maul", "4")
	oru := p.Address
	create(p, "Dace", nil)
	dace := p.Address
	damageOf := func(sheet, want string) {
		t.Helper()
		p.Go(sheet)
		assert.Contains(t, p.Text(), "Strength · "+want+" Moderate")
	}
	p.Tap("Add a weapon", "Maul from your entries", "Edit Maul")
	assert.Contains(t, p.Text(), "also changes: your entries, Oru.")
	p.Type("Damage", "5")
	p.Tap("Save for all", "Edit Maul")
	p.Enter("Damage", "6")
	damageOf(oru, "5")

	p.Go("#/techarcana/entries")
	p.Tap("Edit Maul")
	assert.Contains(t, p.Text(), "This also changes it for Oru.")
	p.Enter("Damage", "7")
	damageOf(oru, "7")
	damageOf(dace, "6")
}

func TestARenamedPowerKeepsItsUsesAndItsBoost(t *testing.T) {
	p := apptest.Open(t, "#/new/techarcana")
	p.Tap("Add a race")
	p.Type("Name of its power", "Glide")
	p.Enter("Race name", "Skimmer")
	create(p, "Oru", nil)
	sheet := p.Address
	p.Tap("Add a power", "Raise Boost")
	p.Enter("Power name", "Rage")
	p.Tap("Use Rage", "Use Glide", "Edit Rage")
	p.Enter("Power name", "Fury")
	p.Go("#/techarcana/entries")
	p.Tap("Edit Skimmer")
	p.Enter("Name of its power", "Soar")
	p.Go(sheet)
	assert.Subset(t, p.Buttons(), []string{"Use Fury 0 left", "Use Soar 0 left", "Strength 2"})
	p.Tap("New scene")
	assert.Contains(t, p.Status(), "Ends: Fury")
}

func TestAWeaponFollowsATraitWhoseEntryIsGone(t *testing.T) {
	p := apptest.Open(t, "#/new/techarcana")
	p.Tap("Add an Ability or Capability")
	p.Enter("Trait name", "Brawk")
	p.Tap("Close")
	create(p, "Oru", map[string]string{"Brawk": "3"})
	sheet := p.Address
	p.Tap("Add a weapon")
	p.Type("Capability", "Brawk")
	p.Enter("Weapon name", "Maul")
	p.Go("#/techarcana/entries")
	p.Tap("Delete Brawk")
	p.Go(sheet)
	p.Tap("Build", "Change or remove a trait", "Brawk to change")
	p.Enter("Trait name", "Brawl")
	p.Tap("Brawl to change", "Take off this sheet")
	assert.Contains(t, p.Text(), "It is at level 3")
	p.Tap("Close", "Play")
	assert.Contains(t, p.Text(), "Maul 4 dice")
}

func TestTheExcerptsTraitsKeepTheirNamesAndKinds(t *testing.T) {
	p := openOru(t, nil)
	p.Tap("Build", "Add an Ability or Capability")
	p.Enter("Trait name", "endurance")
	assert.Contains(t, p.Status(), "already has Endurance")
	p.Tap("Change or remove a trait", "Resolve to change")
	assert.NotContains(t, p.Boxes(), "Trait name")
	p.Type("Group", "Social")
	p.Tap("Save")
	assert.Contains(t, p.Text(), "Endurance − + Social Resolve")
}

func TestARaceIsSavedAsItsEntryNowStands(t *testing.T) {
	p := apptest.Open(t, "#/new/techarcana")
	p.Tap("Add a race")
	p.Enter("Race name", "Skimer")
	p.Go("#/techarcana/entries")
	p.Tap("Edit Skimer")
	p.Type("Size of the race", "Small")
	p.Enter("Race name", "Skimmer")
	create(p, "Oru", nil)
	p.Go("#/")
	assert.Contains(t, p.Text(), "Small Skimmer")
}

// handOver shares a character from one phone to another, and leaves both on the sheet.
func handOver(from, to *apptest.Phone, sheet string) {
	from.Go(sheet)
	from.Tap("Share")
	to.Go(strings.TrimPrefix(from.Value("Link"), "https://example.test/table/"))
	to.Tap("Accept")
	from.Go(sheet)
	to.Go(sheet)
}

func TestTwoPhonesChangesAreMerged(t *testing.T) {
	player, gm := openOru(t, nil), apptest.Open(t, "#/")
	sheet := player.Address
	addWeapon(player, "Maul", "4")
	handOver(player, gm, sheet)
	player.Tap("Use Physical boost", "Edit Maul")
	player.Enter("Weapon name", "Great maul")
	gm.Tap("Edit Maul")
	gm.Enter("Damage", "d10")
	for _, phone := range []*apptest.Phone{player, gm} {
		addWeapon(phone, "Knife", "2")
		phone.Type("Willpower", "1")
		phone.Tap("Wounds")
		phone.Type("Minor", "3")
	}

	handOver(gm, player, sheet)
	assert.Equal(t, []string{"1", "1"}, []string{player.Value("Minor"), player.Value("Moderate")})
	player.Tap("Play")
	assert.Subset(t, player.Buttons(), []string{"Edit Great maul", "Edit Knife", "Edit Knife 2", "Use Physical boost 2 left"})
	assert.Contains(t, player.Text(), "Willpower 0/3")
	assert.Contains(t, player.Text(), "Strength · d10 Moderate")
	player.Go("#/techarcana/entries")
	assert.Contains(t, player.Text(), "Great maul Strength · d10 Moderate")
}

func TestANewerPackUpdatesASheetsCopy(t *testing.T) {
	author, friend := openOru(t, nil), openOru(t, nil)
	sheet := friend.Address
	send := func() {
		author.Go("#/pack/techarcana")
		author.Tap("Maul")
		friend.Go(strings.TrimPrefix(author.Value("Link"), "https://example.test/table/"))
		author.Tap("Maul")
	}
	addWeapon(author, "Maul", "2d10")
	send()
	friend.Tap("Accept")
	friend.Go(sheet)
	friend.Tap("Add a weapon", "Maul from your entries")
	author.Go("#/techarcana/entries")
	author.Tap("Edit Maul")
	author.Type("Damage", "4d10")
	author.Tap("Save")
	send()
	assert.Contains(t, friend.Text(), "2d10 Moderate → 4d10 Moderate")
	friend.Tap("Accept")
	friend.Go(sheet)
	assert.Contains(t, friend.Text(), "4d10 Moderate")
}
