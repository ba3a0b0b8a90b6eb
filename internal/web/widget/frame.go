// Package widget draws what the app and the reference both show, as the same HTML.
package widget

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
)

// A Tab is one of the bottom bar's places.
type Tab string

// The tabs, in order.
const (
	PartyTab Tab = "party"
	FightTab Tab = "fight"
	DiceTab  Tab = "dice"
	RulesTab Tab = "rules"
)

// A TabBar says which places a site has. One without Games has only dice and rules.
type TabBar struct {
	Games, Fights bool
	// Rules is the address where the rules open, if not at their first page.
	Rules string
}

// Draw is the bottom bar. Root leads from the page to the site's root, and is empty in the app.
func (bar TabBar) Draw(root string, current Tab) g.Node {
	tab := func(name Tab, label, address string, icon Icon) g.Node {
		return h.A(h.Href(root+address), g.If(name == current, h.Aria("current", "true")), icon.Picture(), g.Text(label))
	}
	return h.Nav(g.If(root == "", h.ID("tabs")), h.Class("tabs"), h.Aria("label", words.T("Main")),
		g.If(bar.Games, tab(PartyTab, words.T("Party"), "#/", partyIcon)),
		g.If(bar.Fights, tab(FightTab, words.T("Fight"), "#/fight", fightIcon)),
		tab(DiceTab, words.T("Dice"), "#/dice", diceIcon),
		tab(RulesTab, words.T("Rules"), cmp.Or(bar.Rules, "rules/"), rulesIcon),
	)
}

// Tray is where a page shows and announces its latest result.
func Tray(result g.Node) g.Node {
	return h.Div(h.ID("tray"), h.Class("tray"), h.Role("status"), result)
}

// An Icon is a line drawing on a grid of 24 by 24, as the data of an SVG path.
type Icon string

// The icons.
const (
	partyIcon Icon = "M9 5a3 3 0 1 0 0 6a3 3 0 0 0 0-6M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 3 5"
	fightIcon Icon = "M20 4l-1 5-8 8-4-4 8-8zM5 11l8 8M8 16l-4 4"
	diceIcon  Icon = "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 8l5 8H7z"
	rulesIcon Icon = "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14"

	BackIcon   Icon = "M15 5l-7 7 7 7"
	CloseIcon  Icon = "M6 6l12 12M18 6L6 18"
	RedoIcon   Icon = "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3"
	ShareIcon  Icon = "M12 15V4M8 7l4-4 4 4M8 11H5v9h14v-9h-3"
	SearchIcon Icon = "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5L20 20"
)

// Named draws the icon as the whole content of a button or link with this name.
func (icon Icon) Named(name string) g.Node {
	return g.Group{
		h.Class("button icon"), h.Aria("label", name), h.Title(name),
		icon.Picture(),
	}
}

// Picture draws the icon, to stand beside a word.
func (icon Icon) Picture() g.Node {
	return h.SVG(g.Attr("viewBox", "0 0 24 24"), h.Aria("hidden", "true"), g.El("path", g.Attr("d", string(icon))))
}
