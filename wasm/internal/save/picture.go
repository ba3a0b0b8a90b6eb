package save

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

const (
	// PictureLimit is the size of the largest picture that is stored, in bytes, once it has been scaled down.
	PictureLimit = 1 << 20
	// AllPicturesLimit keeps a backup of every picture within FileLimit.
	AllPicturesLimit = 30 << 20
	hashBytes        = 16
)

// A Picture stands in a record for a JPEG, which is stored apart from the records, under its hash.
type Picture struct {
	Hash  string `json:"hash"`
	Bytes int    `json:"bytes"`
}

// NewPicture checks a JPEG, and returns what stands for it.
func NewPicture(jpeg []byte) (Picture, error) {
	if !bytes.HasPrefix(jpeg, []byte("\xff\xd8\xff")) {
		return Picture{}, words.Error("it is not a picture")
	}
	sum := sha256.Sum256(jpeg)
	picture := Picture{hex.EncodeToString(sum[:hashBytes]), len(jpeg)}
	return picture, picture.Check()
}

// Check refuses what NewPicture could not have made. The zero value, which is no picture, passes.
func (p Picture) Check() error {
	switch {
	case p == Picture{}:
		return nil
	case p.Bytes > PictureLimit:
		return words.Error("the picture is larger than {size} MB", "size", PictureLimit>>20)
	case p.Bytes < 1 || len(p.Hash) != 2*hashBytes || strings.Trim(p.Hash, "0123456789abcdef") != "":
		return words.Error("the name of a picture is damaged")
	}
	return nil
}

// PicturesOf lists the pictures that records show, each once.
func PicturesOf(records []*Record) (pictures []Picture) {
	for _, record := range records {
		if picture := record.kind.pictureOf(record.value); picture.Hash != "" && !slices.Contains(pictures, picture) {
			pictures = append(pictures, picture)
		}
	}
	return pictures
}
