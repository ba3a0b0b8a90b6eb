package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// NameField is the id of every compendium's first field, and of the first column of a list that is picked from one.
const NameField = "name"

// A Compendium is a kind of entry in the book, such as spells or classes.
type Compendium struct {
	Named
	Fields []*Field

	game *Game
	// sheet reads an entry as a character is read.
	sheet   *Sheet
	entries []*Entry
	byName  map[string]*Entry
}

// An Entry is one thing in a compendium: the book's, or the GM's own.
type Entry struct {
	// Key is what a sheet stores. It is the Name, followed by its Place where several share one.
	Key, Name, Place string
	// Address is that of its text in the book. The GM's own has its Text instead.
	Address, Text string
	// Values holds what is given for each of the compendium's fields, in their order. A switch is 1 or 0.
	Values []string

	of *Compendium
}

// Compendium finds one, or returns nil.
func (g *Game) Compendium(id string) *Compendium {
	if at := slices.IndexFunc(g.Compendiums, func(c *Compendium) bool { return c.ID == id }); at >= 0 {
		return g.Compendiums[at]
	}
	return nil
}

// Source is the compendium that a choice or list is picked from, or nil.
func (f *Field) Source() *Compendium { return f.source }

// Address is that of the compendium's page, from the site's root.
func (c *Compendium) Address() string { return "compendium/" + c.ID + "/" }

// Fold is a name as it is compared: letter case, spacing and the style of an apostrophe make no difference.
func Fold(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.Join(strings.Fields(name), " "), "’", "'"))
}

func placed(name, place string) string { return name + " (" + place + ")" }

// SetEntries gives the compendium the book's entries, and each of those its Key.
func (c *Compendium) SetEntries(entries []*Entry) {
	names, repeats, keys := map[string]int{}, map[string]int{}, map[string]bool{}
	for _, e := range entries {
		names[Fold(e.Name)]++
	}
	for _, e := range entries {
		if e.of, e.Key = c, e.Name; names[Fold(e.Name)] > 1 {
			e.Key = placed(e.Name, e.Place)
		}
		for wanted := e.Key; keys[Fold(e.Key)]; repeats[wanted]++ {
			e.Key = wanted + " " + strconv.Itoa(2+repeats[wanted])
		}
		keys[Fold(e.Key)] = true
	}
	c.entries, c.byName = append([]*Entry{}, entries...), nil
}

// Pack writes every compendium's entries into the game, a line for each with tabs between its parts.
// The app splits that many times faster than it would decode JSON.
func (g *Game) Pack() {
	var text strings.Builder
	for _, c := range g.Compendiums {
		for _, e := range c.entries {
			key := e.Key
			if key == e.Name {
				key = ""
			}
			text.WriteString(strings.Join(slices.Concat([]string{key, e.Place, e.Address}, e.Values), "\t") + "\n")
		}
		text.WriteString("\f")
	}
	g.Entries = text.String()
}

// Entries lists the book's, in its order.
func (c *Compendium) Entries() []*Entry {
	const before = 3
	g := c.game
	if c.entries != nil || g == nil {
		return c.entries
	}
	if g.quotedEntries != "" {
		g.Entries, _ = strconv.Unquote(g.quotedEntries) // Go reads every escape that encoding/json writes.
		g.quotedEntries = ""
	}
	parts, at := strings.Split(g.Entries, "\f"), slices.Index(g.Compendiums, c)
	if c.entries = []*Entry{}; at >= len(parts) {
		return c.entries
	}
	for line := range strings.Lines(parts[at]) {
		if cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t"); len(cells) == before+len(c.Fields) {
			c.entries = append(c.entries, &Entry{Key: cmp.Or(cells[0], cells[before]), Name: cells[before], Place: cells[1], Address: cells[2], Values: cells[before:], of: c})
		}
	}
	return c.entries
}

// Entry finds one of the book's by its key or its name, or returns nil.
func (c *Compendium) Entry(name string) *Entry {
	if name == "" {
		return nil
	}
	if c.byName == nil {
		c.byName = make(map[string]*Entry, len(c.Entries()))
		for _, e := range c.entries {
			c.byName[e.Key] = e
		}
	}
	if e, known := c.byName[name]; known {
		return e
	}
	// A stored key still finds its entry when the book has gained or lost another of that name.
	wanted := Fold(name)
	for _, spelling := range []func(*Entry) string{
		func(e *Entry) string { return e.Key }, func(e *Entry) string { return e.Name }, func(e *Entry) string { return placed(e.Name, e.Place) },
	} {
		if at := slices.IndexFunc(c.entries, func(e *Entry) bool { return Fold(spelling(e)) == wanted }); at >= 0 {
			c.byName[name] = c.entries[at]
			return c.entries[at]
		}
	}
	c.byName[name] = nil
	return nil
}

// Read returns a Reading of an entry's fields. With no entry, each has its start.
func (c *Compendium) Read(e *Entry) *Reading {
	r := c.sheet.Read(&Values{})
	r.entry = e
	return r
}

// Value is what the entry gives for a field of its compendium, or "".
func (e *Entry) Value(id string) string {
	for i, f := range e.of.Fields {
		if f.ID == id {
			return e.Values[i]
		}
	}
	return ""
}

// Entry is the one that a row follows, or nil.
func (r *Reading) Entry() *Entry { return r.entry }

func (r *Reading) inBook(f *Field) string {
	if r.entry == nil || !f.InBook {
		return ""
	}
	return r.entry.Value(f.ID)
}

// Gives reports a field that is not empty for want of a value: one that is stored, in the book, worked out or has a start.
func (r *Reading) Gives(f *Field) bool {
	_, text := stored(r.values.Texts, f, "")
	_, on := stored(r.values.Switches, f, "")
	return r.inBook(f) != "" || f.Start != nil || f.Type == Derived || r.Has(f) || text != "" || on != ""
}

// SplitTags gives the words of a field of tags.
func SplitTags(text string) (tags []string) {
	for tag := range strings.SplitSeq(text, ",") {
		if tag = strings.TrimSpace(tag); tag != "" {
			tags = append(tags, tag)
		}
	}
	return tags
}
