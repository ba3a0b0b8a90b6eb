package ui

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/picturefile"
	"github.com/tableside/tableside/wasm/internal/save"
)

// chosenLimit is the size of the largest file that is scaled down, in bytes.
const chosenLimit = 30 << 20

// pictures is what a tab knows of the pictures that the browser stores. pictures.js is the other half.
type pictures struct {
	// stored holds every hash, and is nil until the browser has listed them.
	stored  map[string]bool
	listing bool
	// loaded holds those that have been read. One that is on its way is nil, and one that the browser lacks is empty.
	loaded map[string][]byte
	// waiting runs once none is on its way.
	waiting Action
}

// OnPicture is the attribute that has a file input's picture scaled down and stored, and hands it to an action.
func (v *View) OnPicture(input string, use func(*Tx, picturefile.Picture) error) g.Node {
	return g.Group{h.Accept("image/*"), h.Data("scales", ""), h.Data("limit", strconv.Itoa(chosenLimit)), v.on("file", input, func(event Event) {
		v.session.perform(attempt{anytime: true, action: func(tx *Tx) error {
			picture, err := chosenPicture(tx.Before(), event)
			if err != nil {
				return words.Error("that file cannot be used: {cause}", "cause", err)
			}
			tx.KeepPicture(picture, event.File)
			if len(tx.Before().Unreadables()) == 0 {
				tx.Ask("dropUnusedPictures", hashesOf(save.PicturesOf(tx.Before().Records()))...)
			}
			return use(tx, picture)
		}})
	})}
}

// chosenPicture reads an event that holds either a JPEG, or a word for why the browser could make none.
func chosenPicture(store *save.Store, event Event) (picturefile.Picture, error) {
	switch event.Value {
	case "large":
		return picturefile.Picture{}, words.Error("it is larger than {size} MB", "size", chosenLimit>>20)
	case "empty":
		return picturefile.Picture{}, words.Error("it is empty")
	case "unreadable":
		return picturefile.Picture{}, words.Error("the picture is damaged, or of a kind that this browser cannot open; try a JPEG or a PNG")
	}
	picture, err := picturefile.New(event.File)
	total := picture.Bytes
	for _, other := range save.PicturesOf(store.Records()) {
		total += other.Bytes
	}
	if total > picturefile.TotalLimit {
		return picture, words.Error("this phone’s pictures would pass {size} MB; delete a card that has one, and empty the bin", "size", picturefile.TotalLimit>>20)
	}
	return picture, err
}

func hashesOf(pictures []picturefile.Picture) (hashes []string) {
	for _, picture := range pictures {
		hashes = append(hashes, picture.Hash)
	}
	return hashes
}

func storeEffect(picture picturefile.Picture, jpeg []byte) Effect {
	return Effect{"storePicture", []string{picture.Hash, base64.StdEncoding.EncodeToString(jpeg)}}
}

// forgetLack has a picture read again that the browser did not have when it was last asked.
func (p *pictures) forgetLack(hash string) {
	if jpeg := p.loaded[hash]; jpeg != nil && len(jpeg) == 0 {
		delete(p.loaded, hash)
	}
}

// KeepPicture has the browser store a picture, once the action succeeds.
func (tx *Tx) KeepPicture(picture picturefile.Picture, jpeg []byte) {
	tx.effects = append(tx.effects, storeEffect(picture, jpeg))
	tx.session.pictures.forgetLack(picture.Hash)
}

// KeepPicture has the browser store a picture that another phone has sent.
func (s *Session) KeepPicture(picture picturefile.Picture, jpeg []byte) {
	s.effects = append(s.effects, storeEffect(picture, jpeg))
	s.pictures.forgetLack(picture.Hash)
	// If the browser has no room, asking for the picture again would not help.
	if s.pictures.stored != nil {
		s.pictures.stored[picture.Hash] = true
	}
}

// LacksPicture reports whether the browser is known not to have a picture.
func (s *Session) LacksPicture(picture picturefile.Picture) bool {
	if !s.pictures.listing {
		s.pictures.listing, s.effects = true, append(s.effects, Effect{Name: "listPictures"})
	}
	return s.pictures.stored != nil && !s.pictures.stored[picture.Hash]
}

// ReadPicture returns a stored picture. It is nil while the browser is still reading it, and empty if there is none.
func (s *Session) ReadPicture(hash string) []byte {
	jpeg, asked := s.pictures.loaded[hash]
	if !asked {
		s.pictures.loaded[hash], s.effects = nil, append(s.effects, Effect{"readPicture", []string{hash}})
	}
	return jpeg
}

// WithPictures is the action that reads the pictures of some records, and then hands on those that the browser has.
func WithPictures(records []*save.Record, use func(tx *Tx, pictures map[string][]byte) error) Action {
	var action Action
	action = func(tx *Tx) error {
		found, hashes := map[string][]byte{}, hashesOf(save.PicturesOf(records))
		for _, hash := range hashes {
			if jpeg := tx.session.ReadPicture(hash); len(jpeg) > 0 {
				found[hash] = jpeg
			}
		}
		if slices.ContainsFunc(hashes, func(hash string) bool { return tx.session.pictures.loaded[hash] == nil }) {
			tx.session.pictures.waiting = action
			return nil
		}
		for _, hash := range hashes {
			delete(tx.session.pictures.loaded, hash)
		}
		return use(tx, found)
	}
	return action
}

// hearPicture takes the browser's answer to "readPicture".
func (s *Session) hearPicture(hash string, jpeg []byte) (redraw bool) {
	s.pictures.loaded[hash] = append([]byte{}, jpeg...)
	waiting := s.pictures.waiting
	if s.pictures.waiting = nil; waiting != nil {
		s.perform(attempt{action: waiting, anytime: true})
	}
	return waiting != nil && s.pictures.waiting == nil
}

// hearPictureList takes the browser's answer to "listPictures".
func (s *Session) hearPictureList(hashes string) {
	s.pictures.stored = map[string]bool{}
	for hash := range strings.FieldsSeq(hashes) {
		s.pictures.stored[hash] = true
	}
}
