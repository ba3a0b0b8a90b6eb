package markdown

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tableside/tableside/site/internal/book"
)

// anchors holds a page's ids.
type anchors struct {
	// repeats counts, for each id, the later requests for it.
	repeats map[string]int
	// byKey finds the first id with a loose key.
	byKey map[string]string
}

func newAnchors() anchors { return anchors{map[string]int{}, map[string]string{}} }

// claim returns id, numbered as GitHub does if it is taken. Links may also find it by name.
func (a anchors) claim(id, name string) string {
	unique := id
	// The frame's own ids are taken from the start. All but the tray's have a colon, which no content's can.
	for a.has(unique) || unique == "tray" {
		a.repeats[id]++
		unique = id + "-" + strconv.Itoa(a.repeats[id])
	}
	a.repeats[unique] = 0
	for _, key := range []string{looseKey(name), looseKey(unique)} {
		if a.byKey[key] == "" {
			a.byKey[key] = unique
		}
	}
	return unique
}

func (a anchors) has(id string) bool {
	_, found := a.repeats[id]
	return found
}

// find returns the id that a link's fragment means, whichever tool's spelling it has, or "".
func (a anchors) find(fragment string) string {
	if a.has(fragment) {
		return fragment
	}
	if id := slug(fragment); a.has(id) && !strings.HasPrefix(fragment, "^") {
		return id
	}
	if id := a.byKey[looseKey(fragment)]; id != "" {
		return id
	}
	// VuePress numbers a repeated heading from 2.
	if name, isSecond := strings.CutSuffix(fragment, "-2"); isSecond && a.byKey[looseKey(name+"-1")] != "" {
		return a.byKey[looseKey(name+"-1")]
	}
	if strings.EqualFold(fragment, "top") { // which every browser knows
		return fragment
	}
	// Obsidian names a subheading as Heading#Subheading.
	if _, rest, nested := strings.Cut(fragment, "#"); nested {
		return a.find(rest)
	}
	return ""
}

// slug spells a heading as GitHub's anchors do.
func slug(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r):
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// looseKey keeps only letters, digits and a block's caret, without case or accents.
func looseKey(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '^' || unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(text))
}

// A crossReference is a link to a fragment, which cannot be checked until its page is rendered.
type crossReference struct {
	target  book.Target
	address string // of the target's page, as the link has it
	place   book.Problem
}

// Anchor returns the id that a link's fragment means on the page, or "".
func (b *Body) Anchor(fragment string) string { return b.anchors.find(fragment) }

// CheckFragments points the body's links at the ids that their pages really have, and warns of the rest.
func (b *Body) CheckFragments(bodies map[*book.Page]*Body) {
	var mends []string
	for _, link := range b.crossing {
		fragment := link.target.Fragment
		id := bodies[link.target.Page].anchors.find(fragment)
		if id == fragment {
			continue
		}
		mended := ` href="` + link.address + "#" + book.Escape(id) + `"`
		if id == "" {
			link.place.Message = fmt.Sprintf("broken link: “%s” has no heading or block “%s”", link.target.Page.Title, fragment)
			// One definition of a link may be included in many pages.
			if link.address == "" {
				link.place.Cause = "#" + fragment
			}
			b.Warnings = append(b.Warnings, link.place)
			if mended = ` href="` + link.address + `"`; link.address == "" {
				mended = ""
			}
		}
		mends = append(mends, ` href="`+link.address+"#"+book.Escape(fragment)+`"`, mended)
	}
	if mends != nil {
		b.HTML = []byte(strings.NewReplacer(mends...).Replace(string(b.HTML)))
	}
}
