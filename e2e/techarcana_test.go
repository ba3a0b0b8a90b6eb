package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/e2e/internal/browser"
)

// techarcanaCaster makes a character with a Capability, a weapon and a spell of their own, and calls look on each form.
func techarcanaCaster(t *testing.T, name string, look func(p *browser.Page, screen string)) *browser.Page {
	p := browser.Open(t, "#/new/techarcana")
	p.Enter("Name", name)
	p.Enter("Strength", "9")
	p.See("2 over the budget of 12")
	p.Tap("Raise Arcane Lore", "Add an Ability or Capability")
	p.Enter("Trait name", "Brawl")
	p.Tap("Close", "Raise Brawl", "Add a race")
	p.Type("Name of its power", "Glide")
	look(p, "race")
	p.Tap("Close")
	look(p, "creation")

	p.Tap("Create", "Add a weapon")
	p.Type("Weapon name", "Maul")
	p.Choose("Capability", "Brawl")
	p.Type("Damage", "d10")
	look(p, "weapon")
	p.Tap("Add the new weapon", "Magic", "Add a spell")
	p.Type("Spell name", "Cinder")
	look(p, "spell")
	p.Type("Damage", "2")
	p.Tap("Add the new spell")
	p.Enter("Maximum", "5")
	return p
}

func TestTechArcanaSession(t *testing.T) {
	t.Parallel()
	p := techarcanaCaster(t, "Oru", func(*browser.Page, string) {})
	p.Tap("Cast Cinder")
	p.SeeValue("Arcane Points", "4")

	p.Tap("Play", "Agility", "Brawl")
	p.SeeIn("[role=status]", "Agility + Brawl")

	p.Tap("Wounds")
	p.Enter("Minor", "1000")
	p.See("Minor must be from 0 to 999")
	p.Enter("Minor", "25")
	p.SeeValue("Minor", "0")
	p.Tap("Raise Severe", "Raise Severe")
	p.Reload()
	p.See("Health 3/6")
	p.See("difficulty +2")
	assert.Equal(t, 1, sheetsOfPaper(p))

	p.Go("#/fights")
	p.Tap("New fight in TechArcana", "Add foes", "Add to the fight", "Start the fight", "Edit Oru", "Their turn", "Close", "Add foes")
	p.DoubleTap("Add to the fight")
	p.See("Oru: 2 actions left")
	p.Tap("Foe 2", "Maul")
	p.See("Oru: 1 action left")
	p.Reload()
	p.See("on Foe")
	p.DoubleTap("End turn")
	p.See("on Oru")
}

func TestTechArcanaScreensAreAccessible(t *testing.T) {
	t.Parallel()
	name := "Zoë <b> " + strings.Repeat("Goraganthor", 6)
	audit := func(p *browser.Page, screen string) { p.Audit("techarcana-" + screen) }
	p := techarcanaCaster(t, name, audit)
	audit(p, "magic")
	p.Tap("Play", "Why these numbers", "Brawl")
	audit(p, "play")
	p.Tap("Build", "Spend experience", "Correct the totals", "Change or remove a trait")
	audit(p, "build")
	p.Tap("Wounds")
	p.Enter("Severe", "6")
	audit(p, "wounds")
	p.Tap("Lower Severe")

	p.Go("#/techarcana/entries")
	audit(p, "entries")

	p.Go("#/fights")
	p.Tap("New fight in TechArcana", "Add foes")
	audit(p, "foes")
	p.Tap("Add to the fight")
	audit(p, "prepared")
	p.Tap("Start the fight")
	audit(p, "started")
	p.Tap("Edit "+name, "Their turn")
	audit(p, "fighter")
	p.Tap("Close", "Foe")
	audit(p, "fight")
	p.Tap("Spell")
	audit(p, "casting")
	p.Tap("Close", "Other roll")
	audit(p, "task")
	p.Tap("Close", "Options", "End the fight")
	audit(p, "over")
}
