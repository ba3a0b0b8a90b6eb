package ui

import (
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/save"
)

// Preferences are the choices that belong to one device.
type Preferences struct {
	// Theme is "light", "dark", or empty to follow the system. early.js reads it too.
	Theme string `json:"theme,omitempty"`
	// Language is the tag of one that the user chose, or empty for the book's. early.js and language.js read it too.
	Language  string `json:"language,omitempty"`
	RealDice  bool   `json:"realDice,omitempty"`
	KeepAwake bool   `json:"keepAwake,omitempty"`
	// LastBackup is in Unix milliseconds.
	LastBackup int64 `json:"lastBackup,omitempty"`
	// CurrentCampaigns holds "GAME/ID" of each game's campaign, the current one first. house-rules.js reads it too.
	CurrentCampaigns []string `json:"inHand,omitempty"`
}

// Settings is the record of the device's Preferences.
var Settings = &save.Kind[Preferences]{Name: "settings", Noun: words.Message("set of settings"), Device: true}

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

// noteBackup runs once the browser has taken a backup, and not if the user backs out of sharing it.
func noteBackup(tx *Tx) error {
	Settings.EditOnly(tx).LastBackup = tx.Now
	return nil
}
