package ui

import (
	"net/url"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/wasm/internal/save"
)

// A View is what a screen is drawn from. It is a save.Reader; only a Tx may change records.
type View struct {
	*save.Store
	// Args holds the parts of the address that the route's "*" matched.
	Args   []string
	Query  url.Values
	Device Device
	// Games is false for a site that has only dice and rules.
	Games bool
	// Printing asks for the whole of a sheet, with nothing folded or tabbed away.
	Printing bool

	session *Session
	// about is the start of the keys that are being made.
	about      string
	handlers   map[string]func(Event)
	sharedKeys []string
	fields     []Field
	fieldCount map[string]int
	work       func(inSight string) (redraw bool)
	hasStatus  bool
	// besideAddress is that of the screen drawn next to this one, if any.
	besideAddress string
}

// Later asks for a slice of long work, a few milliseconds' worth, to run once the page is idle.
// It runs again and again until it returns true, and then the screen is drawn again.
// It is told which of the parts that are marked as [Pending] are in sight.
func (v *View) Later(slice func(inSight []int) (redraw bool)) {
	v.work = func(numbers string) bool {
		var inSight []int
		for text := range strings.FieldsSeq(numbers) {
			if n, err := strconv.Atoi(text); err == nil {
				inSight = append(inSight, n)
			}
		}
		return slice(inSight)
	}
}

// Pending is the attribute of a part that waits for long work.
func Pending(number int) g.Node { return g.Attr("data-pending", strconv.Itoa(number)) }

type memo struct {
	key   string
	value any
}

// Memo keeps one computed value for each slot, until its key or the screen changes.
func Memo[T any](v *View, slot, key string, compute func() T) T {
	kept, found := v.session.memos[slot]
	if !found || kept.key != key {
		kept = memo{key, compute()}
		v.session.memos[slot] = kept
	}
	return kept.value.(T)
}

// Address is that of the screen, without its query.
func (v *View) Address() string { return v.session.address() }

func (s *Session) address() string {
	path, _, _ := strings.Cut(s.path, "?")
	return "#/" + path
}
