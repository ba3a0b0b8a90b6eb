package ui

import (
	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/wasm/internal/save"
)

// Preferences are the choices that belong to one device.
type Preferences struct {
	// Theme is "light", "dark", or empty to follow the system. early.js reads it too.
	Theme     string `json:"theme,omitempty"`
	RealDice  bool   `json:"realDice,omitempty"`
	KeepAwake bool   `json:"keepAwake,omitempty"`
	// LastBackup is in Unix milliseconds.
	LastBackup int64 `json:"lastBackup,omitempty"`
	// InHand holds "GAME/ID" of each game's campaign, the one in hand first. house-rules.js reads it too.
	InHand []string `json:"inHand,omitempty"`
}

// Settings is the record of the device's Preferences.
var Settings = &save.Kind[Preferences]{Name: "settings", Noun: "set of settings", Device: true}

// A Device is what the browser can do.
type Device struct {
	// Root is the full address of the site.
	Root      string `json:"root"`
	Secure    bool   `json:"secure"`
	Installed bool   `json:"installed"`
	Persisted bool   `json:"persisted"`
	CanShare  bool   `json:"canShare"`
	CanWake   bool   `json:"canWake"`
	// WakeRefused says that the browser has just declined to keep the screen awake, as it may to save the battery.
	WakeRefused bool `json:"wakeRefused"`
	// Wide says that there is room for two screens side by side.
	Wide bool `json:"wide"`
}

// RealDiceButton switches between rolling for the user and asking for the faces on the table.
func (v *View) RealDiceButton() g.Node {
	return v.Toggle(Button{Label: "Real dice", Do: func(tx *Tx) error {
		settings := Settings.EditOnly(tx)
		settings.RealDice = !settings.RealDice
		return nil
	}}, Settings.Only(v).RealDice)
}

// TableSwitches are the settings that matter during play: real dice, and keeping the screen awake.
func (v *View) TableSwitches() g.Node {
	settings := Settings.Only(v)
	awake := Switch{Label: "Keep the screen awake", On: settings.KeepAwake, Set: func(tx *Tx, on bool) error {
		Settings.EditOnly(tx).KeepAwake = on
		return nil
	}}
	if !v.Device.CanWake {
		awake.Hint = "Not possible here: it needs https and a recent browser."
	} else if v.Device.WakeRefused {
		awake.Hint = "The browser has refused, perhaps to save the battery."
	}
	return g.Group{
		v.Switch(Switch{Label: "Real dice", Hint: "Every roll asks for the faces on the table.", On: settings.RealDice,
			Set: func(tx *Tx, on bool) error {
				Settings.EditOnly(tx).RealDice = on
				return nil
			}}),
		v.Switch(awake),
	}
}

// noteBackup runs once the browser has taken a backup, and not if the user backs out of sharing it.
func noteBackup(tx *Tx) error {
	Settings.EditOnly(tx).LastBackup = tx.Now
	return nil
}
