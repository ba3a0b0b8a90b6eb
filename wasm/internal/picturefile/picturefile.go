// Package picturefile checks the pictures that records show, and names each by its hash.
package picturefile

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

const (
	// Limit is the size of the largest picture that is stored, in bytes, once it has been scaled down.
	Limit = 1 << 20
	// TotalLimit keeps a backup of every picture within backup.FileLimit.
	TotalLimit = 30 << 20
	hashBytes  = 16
)

// A Picture stands in a record for a JPEG, which is stored apart from the records, under its hash.
type Picture struct {
	Hash  string `json:"hash"`
	Bytes int    `json:"bytes"`
}

// New checks a JPEG, and returns what stands for it.
func New(jpeg []byte) (Picture, error) {
	if !bytes.HasPrefix(jpeg, []byte("\xff\xd8\xff")) {
		return Picture{}, words.Error("it is not a picture")
	}
	sum := sha256.Sum256(jpeg)
	picture := Picture{hex.EncodeToString(sum[:hashBytes]), len(jpeg)}
	return picture, picture.Check()
}

// Check refuses what New could not have made. The zero value, which is no picture, passes.
func (p Picture) Check() error {
	switch {
	case p == Picture{}:
		return nil
	case p.Bytes > Limit:
		return words.Error("the picture is larger than {size} MB", "size", Limit>>20)
	case p.Bytes < 1 || len(p.Hash) != 2*hashBytes || strings.Trim(p.Hash, "0123456789abcdef") != "":
		return words.Error("the name of a picture is damaged")
	}
	return nil
}
