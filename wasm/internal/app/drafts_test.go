package app_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func TestAHalfBuiltCharacterOutlastsClosingTheApp(t *testing.T) {
	for _, game := range []string{"psrc", "techarcana", "ysgarth"} {
		p := apptest.Open(t, "#/new/"+game)
		p.Keystroke("Name", "Half")
		p = p.NewTab()
		assert.Equal(t, "Half", p.Value("Name"), game)
		p.Tap("Create")
		p.Go("#/new/" + game)
		assert.Empty(t, p.NewTab().Value("Name"), game)
		drafts, _ := p.Storage.Get("drafts")
		assert.Empty(t, drafts, game)
	}
}

func TestAHalfFilledEntryOutlastsAnotherPanelAndClosingTheApp(t *testing.T) {
	for _, c := range []struct{ address, add, field, other string }{
		{"#/psrc/homebrew", "Add a weapon", "Homebrew name", "Add a potion"},
		{"#/techarcana/entries", "Add a spell", "Spell name", "Add a weapon"},
		{"#/new/ysgarth", "Add skill", "Skill", "Add characteristic"},
	} {
		p := apptest.Open(t, c.address)
		if c.address == "#/new/ysgarth" {
			p.Enter("Name", "Una")
		}
		p.Tap(c.add)
		p.Enter(c.field, "First")
		p.Tap(c.add)
		p.Keystroke(c.field, "Half")
		p.Tap("Edit First")
		p.Keystroke(c.field, "Renamed")
		p.Tap(c.other)

		p = p.NewTab()
		p.Tap(c.add)
		assert.Equal(t, "Half", p.Value(c.field), c.address)
		p.Tap("Edit First")
		assert.Equal(t, "Renamed", p.Value(c.field), c.address)
		p.Tap("Close", "Edit First")
		assert.Equal(t, "First", p.Value(c.field), "closing an edit cancels it")
	}
}

func TestAnOldEditNeverUndoesALaterChange(t *testing.T) {
	p := apptest.Open(t, "#/psrc/homebrew")
	p.Tap("Add a weapon")
	p.Enter("Homebrew name", "Rime")
	p.Tap("Edit Rime")
	p.Type("Dice", "5")
	p.Tap("Save", "Edit Rime")
	p.Keystroke("Homebrew name", "Frost")
	p.Tap("Add a potion", "Undo", "Edit Rime")
	assert.Equal(t, "2", p.Value("Dice"))
}
