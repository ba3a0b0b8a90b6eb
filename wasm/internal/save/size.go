package save

import (
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/words"
)

// A Size is how long one of a record's texts or lists is, and the most that an edit may make it.
// A merge may make it longer, so that nothing which either phone wrote is lost.
type Size struct {
	Label       string
	Count, Most int
}

// TextSize is the Size of a text.
func TextSize(label, text string, most int) Size {
	return Size{words.T("the length of {label}", "label", label), utf8.RuneCountInString(text), most}
}

// mergeRoom is how many times its limit a text or list can come to by merging: more than a full table could make it.
const mergeRoom = 20

func (s Size) refusal() error {
	return words.Error("{label} is {count}, but can be at most {most}", "label", s.Label, "count", s.Count, "most", s.Most)
}

// checkSizes refuses what no merge could have made.
func checkSizes(sizes []Size) error {
	for _, size := range sizes {
		if size.Count > mergeRoom*size.Most {
			return size.refusal()
		}
	}
	return nil
}

// checkGrowth refuses an edit that takes something past its limit, or further past it.
func checkGrowth(edited, old *Record) error {
	had := map[string]int{}
	for _, size := range old.kind.sizesOf(old.value) {
		had[size.Label] = size.Count
	}
	for _, size := range edited.kind.sizesOf(edited.value) {
		if size.Count > max(size.Most, had[size.Label]) {
			return size.refusal()
		}
	}
	return nil
}
