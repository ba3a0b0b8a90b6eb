package save

import (
	"strings"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/words"
)

// The most characters in a name and in notes.
const (
	NameLength  = 100
	NotesLength = 20_000
)

// CheckName refuses a record's name that its field would refuse.
func CheckName(name string) error { return CheckEntry(words.T("the name"), name, true, NameLength) }

// NotesSize is the Size of a record's notes.
func NotesSize(notes string) Size { return TextSize(words.T("the notes"), notes, NotesLength) }

// CheckText refuses text that is too long.
func CheckText(label, text string, limit int) error { return CheckEntry(label, text, false, limit) }

// CheckEntry refuses text that is too long, or missing where it is required.
func CheckEntry(label, text string, required bool, limit int) error {
	switch length := utf8.RuneCountInString(text); {
	case required && strings.TrimSpace(text) == "":
		return words.Error("{label} needs some text", "label", label)
	case length > limit:
		return words.Error("{label} has {length} characters, and takes at most {limit}", "label", label, "length", length, "limit", limit)
	}
	return nil
}

// RowIDs points to the id of each row, for a Kind's Rows.
func RowIDs[T any](rows []T, id func(*T) *string) []*string {
	ids := make([]*string, len(rows))
	for i := range rows {
		ids[i] = id(&rows[i])
	}
	return ids
}
