package ui

import (
	"cmp"

	"github.com/tableside/tableside/internal/base/words"
)

// speak keeps a built-in game's screens in English, as its book is. It returns a function that goes back to the user's language.
func (s *Session) speak() (done func()) {
	if words.Current().Messages == nil || s.Translated == nil {
		return func() {}
	}
	route, _ := s.route()
	game := route.game
	if campaign := s.Store.Campaign(s.shownCampaign()); campaign != nil {
		game = campaign.Game
	}
	if game == "" || s.Translated(game) {
		return func() {}
	}
	before := words.Use(nil)
	return func() { words.Use(before) }
}

// noteLanguage tells the page what language a frame is in, and which the user wants.
func (s *Session) noteLanguage(frame *Frame) {
	spoken := words.Current()
	frame.Language, frame.Lang, frame.Dir = Settings.Only(s.Store).Language, cmp.Or(spoken.Tag, "en"), cmp.Or(spoken.Direction, "ltr")
}

// languageChanged drops what was worded in the one before.
func (s *Session) languageChanged() {
	clear(s.memos)
	s.show()
}

// languageFailed goes back to the language that Settings named before.
func (s *Session) languageFailed(before string) {
	s.perform(attempt{anytime: true, action: func(tx *Tx) error {
		Settings.EditOnly(tx).Language = before
		return nil
	}})
	s.refuse(words.Error("that language is not stored on this device, and could not be fetched; try again with a connection"))
}
