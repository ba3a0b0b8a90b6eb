package control

import (
	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// RealDiceButton switches between rolling for the user and asking for the faces on the table.
func RealDiceButton(v *ui.View) g.Node {
	return Button{Label: words.T("Real dice"), Key: "real dice", Do: func(tx *ui.Tx) error {
		settings := ui.Settings.EditOnly(tx)
		settings.RealDice = !settings.RealDice
		return nil
	}}.Toggle(v, ui.Settings.Only(v).RealDice)
}

// TableSwitches are the settings that matter during play: real dice, and keeping the screen awake.
func TableSwitches(v *ui.View) g.Node {
	settings := ui.Settings.Only(v)
	awake := Switch{Label: words.T("Keep the screen awake"), Key: "keep the screen awake", On: settings.KeepAwake, Set: func(tx *ui.Tx, on bool) error {
		ui.Settings.EditOnly(tx).KeepAwake = on
		return nil
	}}
	if !v.Device.CanWake {
		awake.Hint = words.T("Not possible here: it needs https and a recent browser.")
	} else if v.Device.WakeRefused {
		awake.Hint = words.T("The browser has refused, perhaps to save the battery.")
	}
	return g.Group{
		Switch{Label: words.T("Real dice"), Key: "real dice", Hint: words.T("Every roll asks for the faces on the table."), On: settings.RealDice,
			Set: func(tx *ui.Tx, on bool) error {
				ui.Settings.EditOnly(tx).RealDice = on
				return nil
			}}.Draw(v),
		awake.Draw(v),
	}
}
