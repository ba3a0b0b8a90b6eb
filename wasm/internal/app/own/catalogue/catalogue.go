// Package catalogue searches, filters and sorts the foes and entries of an author's game.
package catalogue

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/core/sheet"
)

// An Item is one thing in the list.
type Item struct {
	Key, Name string
	// Address leads to its text in the book. The GM's own has its OwnText instead.
	Address, OwnText string
	*sheet.Reading
	// foldedName and foldedAll are what a search looks in. cells holds the fields that have been asked for.
	foldedName, foldedAll string
	cells                 map[string]*Cell
}

// A Cell is an item's value for one field. It has no words if the item has no value.
type Cell struct {
	Words    []string
	Number   float64
	IsNumber bool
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

// NewItem makes one of a Reading of its values.
func NewItem(key, name, address string, r *sheet.Reading) *Item {
	var texts []string
	for _, f := range r.Sheet().Fields {
		if f.Type == sheet.Words || f.Type == sheet.Choice {
			texts = append(texts, r.Text(f))
		}
	}
	return &Item{Key: key, Name: name, Address: address, Reading: r, foldedName: folded(name), foldedAll: folded(name + "\n" + strings.Join(texts, "\n"))}
}

// Cell gives the item's value for the field with this id.
func (it *Item) Cell(id string) *Cell {
	if c := it.cells[id]; c != nil {
		return c
	}
	c := &Cell{}
	switch f := it.Sheet().Field(id); {
	case f == nil || f.InBook && !it.Gives(f) && f.Type != sheet.Switch:
	case f.Tags:
		c.Words = sheet.SplitTags(it.Text(f))
	case f.Counts() || f.Type == sheet.Derived:
		n, err := it.Exact(f)
		c.Words, c.Number, c.IsNumber = []string{n.Mixed()}, n.Float(), err == nil
	case it.Shown(f) != "":
		c.Words = []string{it.Shown(f)}
	}
	if it.cells == nil {
		it.cells = map[string]*Cell{}
	}
	it.cells[id] = c
	return c
}

func (c *Cell) compare(other *Cell) int {
	if c.IsNumber && other.IsNumber {
		return cmp.Compare(c.Number, other.Number)
	}
	return slices.CompareFunc(c.Words, other.Words, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
}

// A Catalogue is some items in the order of their names, and the fields that they have.
type Catalogue struct {
	Items  []*Item
	Fields []*sheet.Field
	// Facets holds the values of each field that has few enough for a menu.
	Facets map[string][]string
}

// New sorts the items, and finds their facets.
func New(items []*Item, fields []*sheet.Field) *Catalogue {
	const mostValues, mostFacets, longest = 30, 6, 40
	slices.SortStableFunc(items, func(a, b *Item) int { return strings.Compare(a.foldedName, b.foldedName) })
	c := &Catalogue{Items: items, Facets: map[string][]string{}}
	for _, f := range fields {
		if f.Hidden || f.Type == sheet.List || slices.ContainsFunc(c.Fields, func(other *sheet.Field) bool { return other.ID == f.ID }) {
			continue
		}
		c.Fields = append(c.Fields, f)
		values, uses := map[string]*Cell{}, 0
		for i := 0; i < len(items) && len(values) <= mostValues && len(c.Facets) < mostFacets; i++ {
			one := items[i].Cell(f.ID)
			for _, word := range one.Words {
				// A book may write "Evocation" on one page and "evocation" on the next.
				if uses++; values[strings.ToLower(word)] == nil && len(word) <= longest {
					values[strings.ToLower(word)] = &Cell{[]string{word}, one.Number, one.IsNumber}
				}
			}
		}
		if len(values) > 1 && len(values) <= mostValues && uses > len(values) {
			for _, key := range slices.SortedStableFunc(maps.Keys(values), func(a, b string) int { return cmp.Or(values[a].compare(values[b]), strings.Compare(a, b)) }) {
				c.Facets[f.ID] = append(c.Facets[f.ID], values[key].Words[0])
			}
		}
	}
	return c
}

// A Sifting is how the list is searched, filtered and sorted. Sort, Filter and the keys of Only are ids of fields.
type Sifting struct {
	Find, Sort, Filter, Holds string
	Only                      map[string]string
	Descending                bool
	From, To                  int
	// All shows the items that do not suit too, and Open is the key of the one whose text is shown.
	All  bool
	Open string
}

func (how *Sifting) passes(it *Item, sought []string) bool {
	for _, word := range sought {
		if !strings.Contains(it.foldedAll, word) {
			return false
		}
	}
	for id, wanted := range how.Only {
		if !slices.ContainsFunc(it.Cell(id).Words, func(word string) bool { return strings.EqualFold(word, wanted) }) {
			return false
		}
	}
	if how.Filter == "" {
		return true
	} else if c := it.Cell(how.Filter); c.IsNumber {
		return float64(how.From) <= c.Number && c.Number <= float64(how.To)
	}
	return slices.ContainsFunc(it.Cell(how.Filter).Words, func(word string) bool { return strings.Contains(folded(word), folded(how.Holds)) })
}

// Sift lists the items that pass. Unless a field sorts them, those found by their names come first.
func (how *Sifting) Sift(items []*Item) []*Item {
	sought, whole := strings.Fields(folded(how.Find)), strings.TrimSpace(folded(how.Find))
	var named, others []*Item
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

// Sorted gives the items in the chosen order.
func (how *Sifting) Sorted(items []*Item) []*Item {
	items = slices.Clone(items)
	if how.Sort != "" {
		slices.SortStableFunc(items, func(a, b *Item) int { return a.Cell(how.Sort).compare(b.Cell(how.Sort)) })
	}
	if how.Descending {
		slices.Reverse(items)
	}
	return items
}
