package psrc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func TestUndoingAFellingBlowKeepsTheAim(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	startFight(p, "Add Thicket Hound", "Add Burr Tick")
	p.Tap("Burr Tick", "Energy Blade")
	p.Faces(3, 3, 3, 6)
	require.Contains(t, p.Status(), "Burr Tick, DOWN")
	p.Tap("Cally", "Undo")
	assert.Contains(t, p.Text(), "Cally, on Burr Tick")
}

func TestTheForecastRestartsOnlyWhenTheFightsNumbersChange(t *testing.T) {
	p := realDiceTable(t)
	sheet := enlist(p, "Cally", "HUmar")
	startFight(p, "Add Thicket Hound")
	p.Settle()
	other := p.NewTab()
	other.Go(sheet)
	other.Type("Notes", "Owes Rook a drink")
	other.Type("Meseta", "12")
	p.Send(ui.Event{Type: "refresh"})
	p.Tap("Options")
	p.Type("Name", "At the relay")
	assert.Contains(t, p.Text(), "that someone falls · about")
	p.Tap("Edit Cally", "Lower HP")
	assert.Contains(t, p.Text(), "updating…")
}
