package own

import (
	"cmp"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// This is the one list that shows foes, a compendium's entries and the GM's own: it searches, filters, sorts and opens them.

// rowsWhileTyping is more than a phone shows above its keyboard, and few enough to draw for every key.
const rowsWhileTyping = 15

// An item is one thing in the list.
type item struct {
	key, name string
	// address leads to its text in the book. The GM's own has its text instead.
	address, text string
	*sheet.Reading
	// foldedName and foldedAll are what a search looks in. cells holds the fields that have been asked for.
	foldedName, foldedAll string
	cells                 map[string]*cell
}

// A cell is an item's value for one field. It has no words if the item has no value.
type cell struct {
	words    []string
	number   float64
	isNumber bool
}

// plainLetters lets a search be typed without its accents.
var plainLetters = func() *strings.Replacer {
	var pairs []string
	for group := range strings.FieldsSeq("aáàâäãåą cçćč dďđ eéèêëęě iíìîï lł nñńň oóòôöõøő rř sśš tť uúùûüůű yýÿ zźżž '’") {
		for _, accented := range group[1:] {
			pairs = append(pairs, string(accented), group[:1])
		}
	}
	return strings.NewReplacer(pairs...)
}()

func folded(text string) string { return plainLetters.Replace(strings.ToLower(text)) }

func newItem(key, name, address string, r *sheet.Reading) *item {
	var texts []string
	for _, f := range r.Sheet().Fields {
		if f.Type == sheet.Words || f.Type == sheet.Choice {
			texts = append(texts, r.Text(f))
		}
	}
	return &item{key: key, name: name, address: address, Reading: r, foldedName: folded(name), foldedAll: folded(name + "\n" + strings.Join(texts, "\n"))}
}

func (it *item) cell(id string) *cell {
	if c := it.cells[id]; c != nil {
		return c
	}
	c := &cell{}
	switch f := it.Sheet().Field(id); {
	case f == nil || f.InBook && !it.Gives(f) && f.Type != sheet.Switch:
	case f.Tags:
		c.words = sheet.SplitTags(it.Text(f))
	case f.Counts() || f.Type == sheet.Derived:
		n, err := it.Exact(f)
		c.words, c.number, c.isNumber = []string{n.Mixed()}, n.Float(), err == nil
	case it.Shown(f) != "":
		c.words = []string{it.Shown(f)}
	}
	if it.cells == nil {
		it.cells = map[string]*cell{}
	}
	it.cells[id] = c
	return c
}

func (c *cell) compare(other *cell) int {
	if c.isNumber && other.isNumber {
		return cmp.Compare(c.number, other.number)
	}
	return slices.CompareFunc(c.words, other.words, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
}

// A catalogue is some items in the order of their names, and the fields that they have.
type catalogue struct {
	items  []*item
	fields []*sheet.Field
	// facets holds the values of each field that has few enough for a menu.
	facets map[string][]string
}

func newCatalogue(items []*item, fields []*sheet.Field) *catalogue {
	const mostValues, mostFacets, longest = 30, 6, 40
	slices.SortStableFunc(items, func(a, b *item) int { return strings.Compare(a.foldedName, b.foldedName) })
	c := &catalogue{items: items, facets: map[string][]string{}}
	for _, f := range fields {
		if f.Hidden || f.Type == sheet.List || slices.ContainsFunc(c.fields, func(other *sheet.Field) bool { return other.ID == f.ID }) {
			continue
		}
		c.fields = append(c.fields, f)
		values, uses := map[string]*cell{}, 0
		for i := 0; i < len(items) && len(values) <= mostValues && len(c.facets) < mostFacets; i++ {
			one := items[i].cell(f.ID)
			for _, word := range one.words {
				if uses++; values[word] == nil && len(word) <= longest {
					values[word] = &cell{[]string{word}, one.number, one.isNumber}
				}
			}
		}
		if len(values) > 1 && len(values) <= mostValues && uses > len(values) {
			c.facets[f.ID] = slices.SortedFunc(maps.Keys(values), func(a, b string) int { return cmp.Or(values[a].compare(values[b]), strings.Compare(a, b)) })
		}
	}
	return c
}

// A sifting is how the list is searched, filtered and sorted. Sort, Filter and the keys of Only are ids of fields.
type sifting struct {
	Find, Sort, Filter, Holds string
	Only                      map[string]string
	Descending                bool
	From, To                  int
	// All shows the items that do not suit too, and Open is the key of the one whose text is shown.
	All  bool
	Open string
}

func (how *sifting) passes(it *item, sought []string) bool {
	for _, word := range sought {
		if !strings.Contains(it.foldedAll, word) {
			return false
		}
	}
	for id, wanted := range how.Only {
		if !slices.Contains(it.cell(id).words, wanted) {
			return false
		}
	}
	if how.Filter == "" {
		return true
	} else if c := it.cell(how.Filter); c.isNumber {
		return float64(how.From) <= c.number && c.number <= float64(how.To)
	}
	return slices.ContainsFunc(it.cell(how.Filter).words, func(word string) bool { return strings.Contains(folded(word), folded(how.Holds)) })
}

// sift lists the items that pass. Unless a field sorts them, those found by their names come first.
func (how *sifting) sift(items []*item) []*item {
	sought, whole := strings.Fields(folded(how.Find)), strings.TrimSpace(folded(how.Find))
	var named, others []*item
	for _, it := range items {
		switch {
		case !how.passes(it, sought):
		case strings.Contains(it.foldedName, whole):
			named = append(named, it)
		default:
			others = append(others, it)
		}
	}
	return append(named, others...)
}

// A browser draws a catalogue, with the GM's own items before it.
type browser struct {
	*game
	v *ui.View
	*catalogue
	own []*item
	// name tells this list from any other on the screen. label and prompt are those of its search box.
	name, label, prompt string
	// suits, if set, says which items are offered first. suitsLabel is the name of that filter.
	suits      func(*item) bool
	suitsLabel string
	// action draws an item's button, which stands beside it, or above its text while it is open.
	action func(it *item, open bool) g.Node
}

var siftings = ui.Local[map[string]sifting]{Name: "lists"}

func (b *browser) draw() g.Node {
	how := new(siftings.Get(b.v)[b.name])
	draft := control.Draft{View: b.v, Keep: func(tx *ui.Tx) error {
		all := map[string]sifting{}
		maps.Copy(all, siftings.Get(tx))
		all[b.name] = *how
		return siftings.Set(tx, all)
	}}
	items := b.items
	if how.Sort != "" || how.Descending {
		// Sorting is the slow part, so it is not done again for each key.
		items = ui.Memo(b.v, "sorted "+b.name, how.Sort+strconv.FormatBool(how.Descending), func() []*item { return how.sorted(b.items) })
	}
	found := append(how.sift(b.own), how.sift(items)...)
	var others []*item
	if b.suits != nil && !how.All {
		others = slices.DeleteFunc(slices.Clone(found), b.suits)
		// A name that is typed is always found, so nothing in the book seems to be missing.
		if found = slices.DeleteFunc(found, func(it *item) bool { return !b.suits(it) }); how.Find == "" && len(found) > 0 {
			others = nil
		}
	}
	first := rowsAtOnce
	if how.Find != "" {
		first = rowsWhileTyping
	}
	shown, more := paged(b.v, b.name, len(found)+len(others), first)
	cards := func(items []*item, most int) g.Node {
		return g.Map(items[:min(len(items), max(most, 0))], func(it *item) g.Node { return b.card(it, how, draft) })
	}
	return b.v.About("browse "+b.name, func() g.Node {
		return g.Group{
			draft.Text(control.Text{Key: "find", Label: b.label, Placeholder: b.prompt, Search: true, Next: true}, &how.Find), b.chips(how, draft),
			b.written(cards(found, shown), g.If(others != nil && shown > len(found), widget.Hint(words.T("These are not among those offered first:"))), cards(others, shown-len(found))),
			g.If(shown == 0, widget.Hint(words.T("Nothing matches."))), more,
		}
	})
}

func (how *sifting) sorted(items []*item) []*item {
	items = slices.Clone(items)
	if how.Sort != "" {
		slices.SortStableFunc(items, func(a, b *item) int { return a.cell(how.Sort).compare(b.cell(how.Sort)) })
	}
	if how.Descending {
		slices.Reverse(items)
	}
	return items
}

// chips are the filters that take one tap, and then the rest.
func (b *browser) chips(how *sifting, draft control.Draft) g.Node {
	suits := control.Button{Label: b.suitsLabel, Key: "suits", Do: func(tx *ui.Tx) error { return control.Setter(draft, &how.All)(tx, !how.All) }}
	menus := g.Map(b.fields, func(f *sheet.Field) g.Node {
		if b.facets[f.ID] == nil && how.Only[f.ID] == "" {
			return nil
		}
		options := []control.Option[string]{{Label: f.Label}}
		for _, value := range b.facets[f.ID] {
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
		g.Iff(b.fields != nil, func() g.Node {
			return control.Fold(b.v, "sort and filter", words.T("Sort and filter"), func() g.Node { return b.sieve(how, draft) })
		}),
	}
}

func (b *browser) sieve(how *sifting, draft control.Draft) g.Node {
	options := func(first string) []control.Option[string] {
		all := []control.Option[string]{{Label: first}}
		for _, f := range b.fields {
			all = append(all, control.Option[string]{Value: f.ID, Label: f.Label})
		}
		return all
	}
	span := func(id string) (low, high float64) {
		low, high = math.Inf(1), math.Inf(-1)
		for _, it := range b.items {
			if c := it.cell(id); c.isNumber {
				low, high = min(low, c.number), max(high, c.number)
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
func (b *browser) card(it *item, how *sifting, draft control.Draft) g.Node {
	return b.v.About(it.key, func() g.Node {
		open := how.Open == it.key
		name := h.Button(h.Type("button"), h.Class("grow"), h.Aria("expanded", strconv.FormatBool(open)),
			b.v.OnTap("open", func(tx *ui.Tx) error { return control.Setter(draft, &how.Open)(tx, widget.When(!open, it.key)) }),
			h.B(g.Text(it.name+" ")), h.Small(g.Text(b.detail(it, open))))
		if !open {
			return h.Div(h.Class("card row entry"), name, b.action(it, false))
		}
		return h.Div(h.Class("card on stack entry"), name,
			h.Div(h.Class("options even"), g.If(it.address != "", widget.Link(words.T("Open the page"), it.address)), b.action(it, true)),
			bookText(it.address, it.text))
	})
}

// detail words an item's first few values, or all of them.
func (b *browser) detail(it *item, whole bool) string {
	const few, longest = 3, 60
	parts := []string{widget.When(it.address == "", words.T("Homebrew"))}
	for _, f := range b.fields {
		if !whole && len(parts) > few {
			break
		}
		switch text := strings.Join(it.cell(f.ID).words, ", "); {
		case text == "":
		case f.Type == sheet.Switch:
			if on, _ := it.Number(it.Sheet().Field(f.ID)); on != 0 {
				parts = append(parts, f.Label)
			}
		case whole || f.Type != sheet.Words && f.Type != sheet.Choice:
			parts = append(parts, f.Label+widget.When(!it.cell(f.ID).isNumber && whole, ":")+" "+text)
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
