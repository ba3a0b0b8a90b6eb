package own

import (
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/own/catalogue"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// This is the one list that shows foes, a compendium's entries and the GM's own: it searches, filters, sorts and opens them.

// rowsWhileTyping is more than a phone shows above its keyboard, and few enough to draw for every key.
const rowsWhileTyping = 15

// A browser draws a catalogue, with the GM's own items before it.
type browser struct {
	*game
	v *ui.View
	*catalogue.Catalogue
	own []*catalogue.Item
	// name tells this list from any other on the screen. label and prompt are those of its search box.
	name, label, prompt string
	// suits, if set, says which items are offered first. suitsLabel is the name of that filter.
	suits      func(*catalogue.Item) bool
	suitsLabel string
	// action draws an item's button, which stands beside it, or above its text while it is open.
	action func(it *catalogue.Item, open bool) g.Node
}

var siftings = ui.Local[map[string]catalogue.Sifting]{Name: "lists"}

func (b *browser) draw() g.Node {
	how := new(siftings.Get(b.v)[b.name])
	draft := control.Draft{View: b.v, Keep: func(tx *ui.Tx) error {
		all := map[string]catalogue.Sifting{}
		maps.Copy(all, siftings.Get(tx))
		all[b.name] = *how
		return siftings.Set(tx, all)
	}}
	items := b.Items
	if how.Sort != "" || how.Descending {
		// Sorting is the slow part, so it is not done again for each key.
		items = ui.Memo(b.v, "sorted "+b.name, how.Sort+strconv.FormatBool(how.Descending), func() []*catalogue.Item { return how.Sorted(b.Items) })
	}
	found := append(how.Sift(b.own), how.Sift(items)...)
	var others []*catalogue.Item
	if b.suits != nil && !how.All {
		others = slices.DeleteFunc(slices.Clone(found), b.suits)
		// A name that is typed is always found, so nothing in the book seems to be missing.
		if found = slices.DeleteFunc(found, func(it *catalogue.Item) bool { return !b.suits(it) }); how.Find == "" && len(found) > 0 {
			others = nil
		}
	}
	first := rowsAtOnce
	if how.Find != "" {
		first = rowsWhileTyping
	}
	shown, more := paged(b.v, b.name, len(found)+len(others), first)
	cards := func(items []*catalogue.Item, most int) g.Node {
		return g.Map(items[:min(len(items), max(most, 0))], func(it *catalogue.Item) g.Node { return b.card(it, how, draft) })
	}
	return b.v.About("browse "+b.name, func() g.Node {
		return g.Group{
			draft.Text(control.Text{Key: "find", Label: b.label, Placeholder: b.prompt, Search: true, Next: true}, &how.Find), b.chips(how, draft),
			b.written(cards(found, shown), g.If(others != nil && shown > len(found), widget.Hint(words.T("These are not among those offered first:"))), cards(others, shown-len(found))),
			g.If(shown == 0, widget.Hint(words.T("Nothing matches."))), more,
		}
	})
}

// chips are the filters that take one tap, and then the rest.
func (b *browser) chips(how *catalogue.Sifting, draft control.Draft) g.Node {
	suits := control.Button{Label: b.suitsLabel, Key: "suits", Do: func(tx *ui.Tx) error { return control.Setter(draft, &how.All)(tx, !how.All) }}
	menus := g.Map(b.Fields, func(f *sheet.Field) g.Node {
		if b.Facets[f.ID] == nil && how.Only[f.ID] == "" {
			return nil
		}
		options := []control.Option[string]{{Label: f.Label}}
		for _, value := range b.Facets[f.ID] {
			options = append(options, control.Option[string]{Value: value, Label: widget.When(f.Type != sheet.Words && f.Type != sheet.Choice, f.Label+" ") + value})
		}
		menu := control.Choice[string]{Key: "only", Label: words.T("Only: {field}", "field", f.Label), HideLabel: true, Value: how.Only[f.ID], Options: options, Set: func(tx *ui.Tx, value string) error {
			only := map[string]string{}
			maps.Copy(only, how.Only)
			if only[f.ID] = value; value == "" {
				delete(only, f.ID)
			}
			return control.Setter(draft, &how.Only)(tx, only)
		}}
		return h.Div(h.Class(widget.Classes("facet", widget.When(how.Only[f.ID] != "", "set"))), b.v.About(f.ID, func() g.Node { return menu.Menu(b.v) }))
	})
	return g.Group{
		h.Div(h.Class("facets"), g.Iff(b.suits != nil, func() g.Node { return suits.Toggle(b.v, !how.All) }), menus),
		g.Iff(b.Fields != nil, func() g.Node {
			return control.Fold(b.v, "filters", words.T("Sort and filter"), func() g.Node { return b.sieve(how, draft) })
		}),
	}
}

func (b *browser) sieve(how *catalogue.Sifting, draft control.Draft) g.Node {
	options := func(first string) []control.Option[string] {
		all := []control.Option[string]{{Label: first}}
		for _, f := range b.Fields {
			all = append(all, control.Option[string]{Value: f.ID, Label: f.Label})
		}
		return all
	}
	span := func(id string) (low, high float64) {
		low, high = math.Inf(1), math.Inf(-1)
		for _, it := range b.Items {
			if c := it.Cell(id); c.IsNumber {
				low, high = min(low, c.Number), max(high, c.Number)
			}
		}
		return low, high
	}
	filter := control.Choice[string]{Key: "filter by", Label: words.T("Filter by"), Value: how.Filter, Options: options(words.T("Nothing")), Set: func(tx *ui.Tx, id string) error {
		how.Filter, how.Holds = id, ""
		if low, high := span(id); low <= high {
			how.From, how.To = int(math.Floor(low)), int(math.Ceil(high))
		}
		return draft.Keep(tx)
	}}
	sort := control.Choice[string]{Key: "sort by", Label: words.T("Sort by"), Value: how.Sort, Options: options(words.T("Name")), Set: control.Setter(draft, &how.Sort)}
	controls := g.Group{widget.Grid(sort.Menu(b.v), filter.Menu(b.v))}
	if low, high := span(how.Filter); low <= high {
		controls = append(controls, widget.Grid(
			draft.Stepper(words.T("From"), -sheet.Largest, sheet.Largest, &how.From), draft.Stepper(words.T("To"), -sheet.Largest, sheet.Largest, &how.To)))
	} else if how.Filter != "" {
		controls = append(controls, draft.Text(control.Text{Key: "holds", Label: words.T("Holds"), Next: true}, &how.Holds))
	}
	return append(controls, draft.Switch(words.T("Highest first"), "", &how.Descending))
}

// card shows an item in a line. A tap on that opens its text.
func (b *browser) card(it *catalogue.Item, how *catalogue.Sifting, draft control.Draft) g.Node {
	return b.v.About(it.Key, func() g.Node {
		open := how.Open == it.Key
		name := h.Button(h.Type("button"), h.Class("grow"), h.Aria("expanded", strconv.FormatBool(open)),
			b.v.OnTap("open", func(tx *ui.Tx) error { return control.Setter(draft, &how.Open)(tx, widget.When(!open, it.Key)) }),
			h.B(g.Text(it.Name+" ")), h.Small(g.Text(b.detail(it, open))))
		if !open {
			return h.Div(h.Class("card row entry"), name, b.action(it, false))
		}
		return h.Div(h.Class("card on stack entry"), name,
			h.Div(h.Class("options even"), g.If(it.Address != "", widget.Link(words.T("Open the page"), it.Address)), b.action(it, true)),
			bookText(it.Address, it.OwnText))
	})
}

// detail words an item's first few values, or all of them.
func (b *browser) detail(it *catalogue.Item, whole bool) string {
	const few, longest = 3, 60
	parts := []string{widget.When(it.Address == "", words.T("Homebrew"))}
	for _, f := range b.Fields {
		if !whole && len(parts) > few {
			break
		}
		switch text := words.List(it.Cell(f.ID).Words); {
		case text == "":
		case f.Type == sheet.Switch:
			if on, _ := it.Number(it.Sheet().Field(f.ID)); on != 0 {
				parts = append(parts, f.Label)
			}
		case whole || f.Type != sheet.Words && f.Type != sheet.Choice:
			parts = append(parts, f.Label+widget.When(!it.Cell(f.ID).IsNumber && whole, ":")+" "+text)
		default:
			parts = append(parts, clip(text, longest)+widget.When(len([]rune(text)) > longest, "…"))
		}
	}
	return widget.Facts(parts...)
}

// bookText shows an entry's own words. Those of the book are fetched from its page by a script, so the app need not carry them.
func bookText(address, text string) g.Node {
	if address == "" {
		return g.If(text != "", h.P(h.Class("own-text"), g.Text(text)))
	}
	// With an id, it is left alone for as long as it is drawn the same.
	return h.Div(h.ID("text-"+strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(address))), 36)), g.El("book-text", h.Class("prose"), h.Data("address", address)))
}
