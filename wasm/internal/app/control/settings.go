package control

import (
	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// RealDiceButton switches between rolling for the user and asking for the faces on the table.
func RealDiceButton(v *ui.View) g.Node {
	return Button{Label: "Real dice", Do: func(tx *ui.Tx) error {
		settings := ui.Settings.EditOnly(tx)
		settings.RealDice = !settings.RealDice
		return nil
	}}.Toggle(v, ui.Settings.Only(v).RealDice)
}

// TableSwitches are the settings that matter during play: real dice, and keeping the screen awake.
func TableSwitches(v *ui.View) g.Node {
	settings := ui.Settings.Only(v)
	awake := Switch{Label: "Keep the screen awake", On: settings.KeepAwake, Set: func(tx *ui.Tx, on bool) error {
		ui.Settings.EditOnly(tx).KeepAwake = on
		return nil
	}}
	if !v.Device.CanWake {
		awake.Hint = "Not possible here: it needs https and a recent browser."
	} else if v.Device.WakeRefused {
		awake.Hint = "The browser has refused, perhaps to save the battery."
	}
	return g.Group{
		Switch{Label: "Real dice", Hint: "Every roll asks for the faces on the table.", On: settings.RealDice,
			Set: func(tx *ui.Tx, on bool) error {
				ui.Settings.EditOnly(tx).RealDice = on
				return nil
			}}.Draw(v),
		awake.Draw(v),
	}
}
