package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A Page is one drawing of a screen.
type Page struct {
	Title, Subtitle string
	// TitleLink makes the title a link.
	TitleLink string
	// Tab is the bottom bar's current place; the party if empty.
	Tab widget.Tab
	// Back, such as "#/", gives the top bar an arrow. It leads the way that the user came, or failing that, here.
	Back string
	// Tools join the top bar, Body scrolls, and Dock stays under the thumb.
	Tools, Body, Dock g.Node
	// Result, if set, is drawn in the tray in place of its last report. See [View.IsShowing].
	Result g.Node
	// Wide lets the page fill a tablet or laptop.
	Wide bool
	// Beside is the address of a screen to show next to this one, where there is room.
	Beside string
	// Crowded keeps the result short on a small screen, for a page whose body must stay in sight.
	Crowded bool
	// Redirect, such as "#/fights", sends the user on.
	Redirect string
}

// A Route gives the screen for the addresses that match its pattern.
type Route struct {
	// Pattern is what follows "#/". Each "*" stands for one part, which View.Args holds.
	Pattern string
	Show    func(*View) Page
	// Enter, if set, runs as the user arrives.
	Enter Action

	// inCampaign marks a screen that shows one of a game's campaigns, or if that is empty, any campaign.
	inCampaign bool
	game       string
	// member is set where the first part that "*" matches is the id of a record in that campaign. It gives the record's key.
	member func(id string) save.Key
}

func (r Route) match(path string) (args []string, matches bool) {
	want, got := strings.Split(r.Pattern, "/"), strings.Split(path, "/")
	if len(want) != len(got) {
		return nil, false
	}
	for i, part := range want {
		if part == "*" {
			args = append(args, got[i])
		} else if !strings.EqualFold(part, got[i]) {
			return nil, false
		}
	}
	return args, true
}

// RecordRoute shows one record at its kind's Screen.
func RecordRoute[T any](kind *save.Kind[T], show func(v *View, id string, value *T) Page) Route {
	return RecordRouteAt(strings.TrimPrefix(kind.Screen, "#/")+"*", kind, show)
}

// RecordRouteAt shows the record whose id is the pattern's first "*", or says that it is gone.
func RecordRouteAt[T any](pattern string, kind *save.Kind[T], show func(v *View, id string, value *T) Page) Route {
	route := Route{Pattern: pattern, Show: func(v *View) Page {
		if value, found := kind.Get(v, v.Args[0]); found {
			page := show(v, v.Args[0], value)
			if v.session.Decorate != nil {
				v.session.Decorate(v, v.Record(kind.Key(v.Args[0])), &page)
			}
			return page
		}
		if fault := v.Fault(kind.Key(v.Args[0])); fault != nil {
			return Missing(words.T("This {noun} is kept, but cannot be opened. {fault}", "noun", kind.Noun, "fault", words.Sentence(fault)))
		}
		return Missing(words.T("This {noun} is not on this device, or has been deleted.", "noun", kind.Noun))
	}}
	if kind.InCampaign {
		route.member = kind.Key
	}
	return route
}

// Missing is the page for something that is not there.
func Missing(why string) Page {
	return Page{Title: words.T("Not here"), Back: "#/", Body: g.Group{
		h.P(g.Text(why)),
		widget.Grid(widget.Link(words.T("Party"), "#/"), widget.Link(words.T("Look in the bin"), "#/bin")),
	}}
}
