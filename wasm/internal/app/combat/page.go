// Package combat holds what every game's fight screens share.
package combat

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A Fight is the frame that every game's fight is drawn in.
type Fight struct {
	// Phase is a line such as "Round 2 · players' turn".
	Name, Phase string
	// Banner stands above the sides, and Extras below them.
	Banner, Extras g.Node
	Sides          []Side
	Log            Log
	// Controls lie under the thumb.
	Controls func() g.Node
	// Options joins the fight's settings: renaming and deleting it, say.
	Options func() g.Node
}

// A Side is a list of fighters: a team, or everyone in initiative order.
type Side struct {
	Heading  string
	Fighters []Fighter
	// Footer follows the fighters: a button that adds one, say.
	Footer g.Node
}

// A Fighter is one card of a fight.
type Fighter struct {
	ID string
	// Note follows the name in small type, and Stats comes before the health.
	Name, Note, Stats string
	Conditions        []string
	Health, MaxHealth int
	Foe               bool
	// Acting marks whose turn it is, and Spent one who has acted or is out of the fight.
	Acting, Targeted, Spent bool
	// Tap picks the fighter. Edit opens whatever overrides its numbers.
	Tap, Edit ui.Action
}

// roomyFight is the most fighters who each get a full row on a phone.
const roomyFight = 4

// Page draws a fight.
func Page(v *ui.View, f Fight) ui.Page {
	return ui.Page{
		Title: f.Name, Subtitle: f.Phase, Tab: widget.FightTab, Wide: true, Crowded: true,
		Body: g.Group{
			f.Banner,
			Sides(v, f.Sides...),
			f.Extras,
			control.Fold(v, "log", "Log", func() g.Node { return fightLog(f.Log) }),
			control.Fold(v, "options", "Options", func() g.Node {
				return g.Group{control.TableSwitches(v), g.Iff(f.Options != nil, f.Options), widget.Link("All fights", "#/fights")}
			}),
		},
		Dock: f.Controls(),
	}
}

// Sides draws the fighters.
func Sides(v *ui.View, sides ...Side) g.Node {
	count := 0
	for _, side := range sides {
		count += len(side.Fighters)
	}
	return widget.Columns(g.Map(sides, func(side Side) g.Node {
		return widget.Section(side.Heading, h.Div(h.Class(widget.Classes("fighters", widget.When(count > roomyFight, "crowd"))),
			ui.Each(v, side.Fighters, func(f Fighter) string { return f.ID }, func(f Fighter) g.Node { return fighter(v, f) })), side.Footer)
	}))
}

func fighter(v *ui.View, f Fighter) g.Node {
	class := widget.Classes("card fighter", widget.When(f.Foe, "foe"), widget.When(f.Acting, "acting"), widget.When(f.Targeted, "targeted"), widget.When(f.Spent, "spent"))
	return h.Div(h.ID("fighter-"+f.ID), h.Class(class),
		h.Button(h.Type("button"), h.Aria("pressed", strconv.FormatBool(f.Targeted)), v.OnTap("pick", f.Tap),
			h.Span(h.Class("row"),
				h.Span(h.Class("grow"),
					h.B(g.Text(f.Name+" ")),
					g.If(f.Acting, h.Span(h.Class("unseen"), g.Text("acting "))),
					g.If(f.Note != "", h.Small(g.Text(f.Note+" "))),
					g.Map(f.Conditions, func(condition string) g.Node { return g.Group{widget.Chip(condition), g.Text(" ")} }),
				),
				h.Small(g.Text(f.Stats+" ")),
				g.If(f.MaxHealth > 0, h.B(g.Text(numeral.Format(f.Health)+"/"+numeral.Format(f.MaxHealth)))),
			),
			g.If(f.MaxHealth > 0, widget.Bar(f.Health, f.MaxHealth)),
		),
		g.If(f.Edit != nil, h.Button(h.Type("button"), h.Class("more"), h.Aria("label", "Edit "+f.Name), v.OnTap("edit", f.Edit), g.Text("⋯"))),
	)
}

func fightLog(log Log) g.Node {
	if len(log) == 0 {
		return widget.Hint("Nothing has happened yet.")
	}
	var entries g.Group
	for _, report := range slices.Backward(log) {
		entries = append(entries, widget.Card(widget.Report(report)))
	}
	return entries
}

// Aim is the targets after a tap on a fighter, the latest last. Up to most of them stay.
// A tap on the latest drops it, unless it is the only one: there is always a target.
func Aim(targets []string, tapped string, most int) []string {
	others := slices.DeleteFunc(slices.Clone(targets), func(id string) bool { return id == tapped })
	if len(others) > 0 && targets[len(targets)-1] == tapped {
		return others
	}
	return append(others[max(len(others)+1-most, 0):], tapped)
}
