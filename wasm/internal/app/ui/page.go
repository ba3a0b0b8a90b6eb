package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/wasm/internal/merge"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/widget"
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
	return Route{Pattern: pattern, Show: func(v *View) Page {
		if value, found := kind.Get(v, v.Args[0]); found {
			record := v.Record(kind.Key(v.Args[0]))
			v.visit(record)
			page := show(v, v.Args[0], value)
			if slices.ContainsFunc(v.session.Played, func(game Game) bool { return game.Characters == save.AnyKind(kind) }) && v.Address() == record.Address() {
				page.Tools = g.Group{page.Tools, h.A(h.Href("#/share/"+string(record.Key())), widget.ShareIcon.Named("Share"))}
				if fight := v.seatedIn(record.Key()); fight != nil {
					page.Beside = fight.Address()
				}
			}
			page.Body = g.Group{v.Questions(record), page.Body}
			return page
		}
		if fault := v.Fault(kind.Key(v.Args[0])); fault != nil {
			return Missing("This " + kind.Noun + " is kept, but cannot be opened. " + Sentence(fault))
		}
		return Missing("This " + kind.Noun + " is not on this device, or has been deleted.")
	}}
}

// Questions keeps in sight what merging two phones' changes has left to settle.
func (v *View) Questions(record *save.Record) g.Node {
	return g.Map(record.Questions(), func(question merge.Question) g.Node {
		var answers g.Group
		for i, answer := range question.Answers {
			answers = append(answers, v.Button(Button{Label: answer, Key: fmt.Sprint(record.Key(), question.Path, i), Do: func(tx *Tx) error {
				tx.Answer(record.Key(), question, i)
				tx.Note("Settled: " + answer)
				return nil
			}}))
		}
		return h.Div(h.Class("card warning stack screen-only"), h.P(g.Text(Capital(question.Text))), Buttons(answers))
	})
}

// Missing is the page for something that is not there.
func Missing(why string) Page {
	return Page{Title: "Not here", Back: "#/", Body: g.Group{
		h.P(g.Text(why)),
		Grid(Link("Party", "#/"), Link("Look in the bin", "#/bin")),
	}}
}
