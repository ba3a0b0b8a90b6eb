package sheet

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
)

const (
	// entryKey is the text in which a row stores the key of its entry. No field's id has a dot.
	entryKey = ".entry"
	// copyMark, followed by an id, is the key of one of the GM's own entries, and that of the text in which a sheet holds its copy.
	copyMark = ".homebrew."
)

// A Homebrew is an entry of the GM's own.
type Homebrew struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
	// Of is the id of its compendium.
	Of string `json:"of"`
	// Values has a line for each field that it gives, as in "level: 2".
	Values string `json:"values,omitempty"`
	Text   string `json:"text,omitempty"`
}

// Value is what the entry gives for a field, or "".
func (h *Homebrew) Value(f *Field) string {
	for line := range strings.Lines(h.Values) {
		if id, value, _ := strings.Cut(line, ": "); id == f.ID || slices.Contains(f.Was, id) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// SetValue gives a field a value, or with "", takes it away.
func (h *Homebrew) SetValue(f *Field, value string) {
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(h.Values)), func(line string) bool {
		id, _, _ := strings.Cut(line, ": ")
		return slices.Contains(f.Keys(), id)
	})
	if value = strings.Join(strings.Fields(value), " "); value != "" {
		lines = append(lines, f.Keys()[0]+": "+value+"\n")
	}
	slices.Sort(lines)
	h.Values = strings.Join(lines, "")
}

// copy is the entry as a sheet holds it.
func (h *Homebrew) copy() string { return h.Name + "\n" + h.Values + "\n" + h.Text }

// HeldBy reports whether a sheet has a copy of the entry, and whether that is the same as it.
func (h *Homebrew) HeldBy(v *Values) (held, same bool) {
	text, held := v.Texts[copyMark+h.ID]
	return held, text == h.copy()
}

// CopyTo gives a sheet its copy, which it keeps whatever becomes of the GM's.
func (h *Homebrew) CopyTo(v *Values) {
	store(&v.Texts, &Field{Named: Named{ID: copyMark + h.ID}}, "", h.copy(), true)
}

// Own makes an entry of one of the GM's own.
func (c *Compendium) Own(h *Homebrew) *Entry {
	e := &Entry{Key: copyMark + h.ID, Name: h.Name, Text: h.Text, Values: []string{h.Name}, of: c}
	for _, f := range c.Fields[1:] {
		e.Values = append(e.Values, h.Value(f))
	}
	return e
}

// HomebrewID is empty for an entry of the book's.
func (e *Entry) HomebrewID() string {
	if id, own := strings.CutPrefix(e.Key, copyMark); own {
		return id
	}
	return ""
}

func (r *Reading) entryCalled(c *Compendium, key string) *Entry {
	id, own := strings.CutPrefix(key, copyMark)
	if !own {
		return c.Entry(key)
	}
	head, text, held := strings.Cut(r.top().values.Texts[key], "\n\n")
	if !held {
		return nil
	}
	name, values, _ := strings.Cut(head, "\n")
	return c.Own(&Homebrew{ID: id, Name: name, Values: values, Text: text})
}

// dropUnusedCopies forgets the GM's entries that no row or choice has any longer.
func (r *Reading) dropUnusedCopies() {
	values := r.top().values
	var uses func(v *Values, key string) bool
	uses = func(v *Values, key string) bool {
		for _, text := range v.Texts {
			if text == key {
				return true
			}
		}
		for _, rows := range v.Lists {
			if slices.ContainsFunc(rows, func(row Row) bool { return uses(&row.Values, key) }) {
				return true
			}
		}
		return false
	}
	for key := range values.Texts {
		if strings.HasPrefix(key, copyMark) && !uses(values, key) {
			delete(values.Texts, key)
		}
	}
}

// Chosen is the entry of a choice with a source. It is nil until one is chosen.
func (r *Reading) Chosen(f *Field) *Entry {
	if r.fillStart != nil {
		r.fillStart(r, f)
	}
	name, key := stored(r.values.Texts, f, "")
	if key == "" {
		name = f.Start.String()
	}
	return r.entryCalled(f.source, name)
}

// Pick makes an entry a choice's, or adds a row for it to a list. The GM's own must have been copied to the sheet.
func (m *Maker) Pick(r *Reading, f *Field, e *Entry) error {
	if f.Type == Choice {
		r.SetText(f, e.Key)
		return nil
	}
	return m.finishRow(r, f, &Row{ID: m.NewID(), Values: Values{Texts: map[string]string{entryKey: e.Key}}})
}

// Copy gives the sheet its copy of one of the GM's entries.
func (r *Reading) Copy(h *Homebrew) {
	h.CopyTo(r.top().values)
	r.forget()
}

// Suits reports whether an entry fits a field's "where".
func (r *Reading) Suits(f *Field, e *Entry) bool {
	in := r.Within(f.source.Fields, &Values{})
	in.entry = e
	return in.Holds(f.Where)
}

// Holds reports whether a condition is met. One that is left out always is, and one that cannot be worked out is not.
func (r *Reading) Holds(t *Text) bool {
	if t == nil {
		return true
	}
	n, err := r.Value(t)
	return err == nil && n > 0
}

// Shows reports whether a field, roll or action appears now. One whose condition cannot be worked out does, so that nothing is lost from sight.
func (r *Reading) Shows(named Named) bool {
	if named.Show == nil {
		return true
	}
	n, err := r.Value(named.Show)
	return err != nil || n > 0
}

// suited remembers which entries fit a "where", for as long as the sheet's side of it stays the same.
type suited struct {
	when    string
	entries []*Entry
}

// Suited lists the book's entries that fit a field's "where".
func (r *Reading) Suited(f *Field) []*Entry {
	if f.Where == nil {
		return f.source.Entries()
	}
	in := r.Within(f.source.Fields, &Values{})
	formula, _ := f.Where.Formula() // Check has seen it.
	values := []string{strconv.Itoa(len(f.source.Entries()))}
	for _, name := range eachName(formula) {
		if to, _ := in.resolve(name); to.local {
			continue
		} else if name.Function == has {
			held, _ := in.words(name) // With an error there are none.
			values = append(values, strings.Join(held, "\t"))
		} else if n, err := in.named(name); err == nil {
			values = append(values, n.String())
		} else {
			values = append(values, "")
		}
	}
	if when := strings.Join(values, "\n"); f.suited.when != when {
		f.suited = suited{when, slices.DeleteFunc(slices.Clone(f.source.Entries()), func(e *Entry) bool { return !r.Suits(f, e) })}
	}
	return f.suited.entries
}

// givenRowID is that of the row that a list with "all" has for an entry. It is the same on every phone.
func givenRowID(list *Field, key string) string {
	digest := fnv.New64a()
	digest.Write([]byte(list.Keys()[0] + "\n" + key))
	return strconv.FormatUint(digest.Sum64(), 36)
}

// StartingRowID is an id, the same on every phone, for one of the rows that a shared sheet's list starts with.
func (f *Field) StartingRowID(which string) string { return givenRowID(f, "\x00"+which) }

// IsGiven reports a row that its list has because the entry suits, and which the player therefore cannot remove.
func (r *Reading) IsGiven(list *Field) bool {
	return list.All && r.ID == givenRowID(list, r.values.Texts[entryKey])
}

// withSuited gives the rows of a list with "all": one for each entry that suits, and then the player's own.
// Such a row is stored only once it is changed, and is kept unseen while its entry does not suit.
func (r *Reading) withSuited(list *Field, kept []Row) (rows []Row) {
	changed := map[*Entry]Row{}
	var added []Row
	for _, row := range kept {
		if key := row.Texts[entryKey]; row.ID == givenRowID(list, key) {
			changed[list.source.Entry(key)] = row
		} else {
			added = append(added, row)
		}
	}
	entries := r.Suited(list)
	for _, e := range entries[:min(len(entries), MaxRows)] {
		row, found := changed[e]
		if !found {
			row = Row{ID: givenRowID(list, e.Key), Values: Values{Texts: map[string]string{entryKey: e.Key}}}
		}
		rows = append(rows, row)
	}
	return append(rows, added...)
}

// EditRow is Row for one that is about to be changed.
func (r *Reading) EditRow(list *Field, id string) *Reading {
	row := r.Row(list, id)
	if row == nil || !list.All {
		return row
	}
	kept, _ := stored(r.values.Lists, list, "")
	at := slices.IndexFunc(kept, func(other Row) bool { return other.ID == id })
	if at < 0 {
		at, kept = len(kept), append(kept, Row{ID: id, Values: *row.values})
		store(&r.values.Lists, list, "", kept, true)
	}
	// The row that is read is a copy of the stored one, so the two must share their maps.
	values := &kept[at].Values
	if values.Numbers == nil {
		values.Numbers = map[string]int{}
	}
	if values.Texts == nil {
		values.Texts = map[string]string{}
	}
	if values.Switches == nil {
		values.Switches = map[string]bool{}
	}
	*row.values = *values
	return row
}

// words lists what a name holds, for "has": a choice's option, tags, a text, or those of a list's rows.
func (r *Reading) words(name notation.Name) (held []string, err error) {
	to, err := r.resolve(name)
	if err != nil {
		return nil, err
	}
	return r.WordsAt(to)
}

// WordsAt is the same for a name that has been resolved.
func (r *Reading) WordsAt(to Ref) (held []string, err error) {
	if r, err = r.owner(to); err != nil {
		return nil, err
	} else if to.list == nil {
		return r.wordsOf(to.field, to.part), nil
	}
	for _, row := range r.Rows(to.list) {
		if column := cmp.Or(to.field, to.list.Title(), first(to.list.Columns, Choice)); column != nil {
			held = append(held, row.wordsOf(column, to.part)...)
		}
		if to.field == nil && row.entry != nil {
			held = append(held, row.entry.Name) // The player may have renamed the row.
		}
	}
	return held, nil
}

func (r *Reading) wordsOf(f *Field, part string) []string {
	switch {
	case part != "":
		inner, rest, _ := f.entryField(part) // It has been resolved.
		return f.source.Read(r.Chosen(f)).wordsOf(inner, rest)
	case f.Tags:
		return SplitTags(r.Text(f))
	case r.Text(f) == "":
		return nil
	}
	return []string{r.Text(f)}
}

// wanted lists what a "has" looks for.
func (r *Reading) wanted(name notation.Name) ([]string, error) {
	if name.Sought == "" {
		return []string{name.Quoted}, nil
	}
	return r.words(sought(name))
}

func (r *Reading) holds(name notation.Name) (bool, error) {
	held, err := r.words(name)
	wanted, fault := r.wanted(name)
	if AnyOf(held, wanted) {
		return true, nil
	}
	return false, cmp.Or(err, fault)
}

// AnyOf reports whether any of the words that are wanted is among those held, as "has" asks.
func AnyOf(held, wanted []string) bool {
	return slices.ContainsFunc(wanted, func(one string) bool {
		one = Fold(one)
		return slices.ContainsFunc(held, func(other string) bool { return Fold(other) == one })
	})
}
