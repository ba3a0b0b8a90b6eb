package owngame

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site/internal/hidden"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

// A statReader reads the values of some fields from what a page says of a foe or an entry.
type statReader struct {
	all   []*sheet.Field
	clues map[*sheet.Field]*clue
	// longest is how many characters of a text are kept.
	longest int
	// fields holds each field by the plain form of its label, id and aliases, and labels finds any of those in text.
	// Several fields may have one label, and those after the first are its twins.
	fields map[string]*sheet.Field
	twins  map[string][]*sheet.Field
	labels labelSet
	// nameHeaders are those of the column that names a table's rows, if that is not the first.
	nameHeaders []string
	// styles returns those that hide text, and withheld holds the private key of front matter that each field would have read.
	styles   func() hidden.Styles
	withheld map[*sheet.Field]string
	// lines holds what each line so far gives. Telling entries apart reads the same line many times.
	lines map[string]*lineStats
}

// A finding is what has been read. A fraction is among its numbers too, rounded down.
type finding struct {
	sheet.Foe
	fractions map[string]sheet.Fraction
}

func (f *finding) has(field *sheet.Field) bool {
	_, number := f.Values.Numbers[field.ID]
	_, on := f.Values.Switches[field.ID]
	return number || on || f.Values.Texts[field.ID] != "" || f.Values.Lists[field.ID] != nil
}

func (f *finding) count() int {
	return len(f.Values.Numbers) + len(f.Values.Texts) + len(f.Values.Switches)
}

func (f *finding) forget(field *sheet.Field) {
	delete(f.Values.Numbers, field.ID)
	delete(f.Values.Texts, field.ID)
	delete(f.Values.Switches, field.ID)
	delete(f.fractions, field.ID)
}

// stored gives the values as a sheet stores them.
func (f *finding) stored(fields []*sheet.Field) sheet.Values {
	for _, field := range fields {
		if n, is := f.fractions[field.ID]; is && field.Fraction {
			f.Values.StoreExact(field, n)
		}
	}
	return f.Values
}

func newFinding() *finding {
	values := sheet.Values{Numbers: map[string]int{}, Texts: map[string]string{}, Switches: map[string]bool{}}
	return &finding{sheet.Foe{Values: values}, map[string]sheet.Fraction{}}
}

var gapsToSpaces = strings.NewReplacer("_", " ", "-", " ")

// narrow gives full-width letters, digits, signs and spaces their usual forms. Commas and brackets stay, as a text field keeps them.
func narrow(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '　' && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("＋－／：　", r)) {
			return numeral.Plain(r)
		} else if r == '\u202f' {
			return '\u00a0'
		}
		return r
	}, text)
}

func plain(label string) string {
	return strings.Join(strings.Fields(strings.ToLower(gapsToSpaces.Replace(strings.Trim(narrow(label), " .:\t\n")))), " ")
}

func (l *linker) newStatReader(fields []*sheet.Field, longest int) *statReader {
	r := &statReader{
		nameHeaders: []string{"name"}, clues: l.clues, longest: longest, styles: l.book.Styles,
		fields: map[string]*sheet.Field{}, twins: map[string][]*sheet.Field{}, withheld: map[*sheet.Field]string{}, labels: labelSet{},
		lines: map[string]*lineStats{},
	}
	for _, field := range fields {
		if field.Type == sheet.Derived || field.Type == sheet.List || l.clues[field].unread {
			continue
		}
		r.all = append(r.all, field)
		for _, name := range r.namesOf(field) {
			if first := r.fields[name]; first == nil {
				r.fields[name] = field
				r.labels.add(name)
			} else if first != field && !l.clues[field].byLabel() {
				r.twins[name] = append(r.twins[name], field)
			} else if first != field && !l.clues[first].byLabel() {
				r.fields[name], r.twins[name] = field, append(r.twins[name], first)
			}
		}
	}
	return r
}

func (r *statReader) namesOf(f *sheet.Field) (names []string) {
	for _, name := range slices.Concat([]string{f.Label, f.ID}, f.Was, r.clues[f].aliases) {
		if name = plain(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// called lists the fields that a column's header or a key names. A header may end in a unit, as in "Weight (lb)".
func (r *statReader) called(header string) []*sheet.Field {
	bare, bracket, _ := strings.Cut(strings.TrimSuffix(header, ")"), "(")
	for _, name := range []string{plain(header), plain(bare), plain(bracket)} {
		if f := r.fields[name]; f != nil {
			return append([]*sheet.Field{f}, r.twins[name]...)
		}
	}
	return nil
}

// isFoe tells a foe from an introduction: it has a meter's number, or two numbers, or the only one that the sheet has.
func (r *statReader) isFoe(foe *finding) bool {
	numbers := 0
	for _, f := range r.all {
		if _, found := foe.Values.Numbers[f.ID]; found && f.Type == sheet.Meter {
			return true
		} else if f.Counts() && !f.Fills() {
			numbers++
		}
	}
	return len(foe.Values.Numbers) >= min(max(numbers, 1), 2)
}

// A place is where a label may stand. The likeliest to give its number comes first.
type place int

const (
	inStats place = iota
	// inBrackets is as in "AC 15 (+1 Dex)", and inSentence as in "It heals 2 HP a round."
	inBrackets
	inSentence
)

// hasStats reports an entry that is a foe by more than its sentences.
func (r *statReader) hasStats(e entry) bool { return r.isFoe(r.readUpTo(e, inBrackets)) }

// read takes each value from the front matter, or else a stat block, or else whatever comes first in the text.
func (r *statReader) read(e entry) *finding { return r.readUpTo(e, inSentence) }

func (r *statReader) readUpTo(e entry, last place) *finding {
	foe := newFinding()
	for key, value := range e.matter.All() {
		r.takeKey(foe, key, value)
	}
	for name, group := range e.matter.All() {
		if group.IsMapping() && !privacy.IsSecretKey(name) {
			for key, value := range group.All() {
				r.takeKey(foe, key, value)
			}
		}
	}
	// A column speaks for its field even where its cell is empty.
	var headed []*sheet.Field
	for i, header := range e.headers {
		for _, f := range r.called(header) {
			if i < len(e.cells) && !slices.Contains(headed, f) {
				headed = append(headed, f)
				cell := e.cells[i]
				if f.Counts() && r.clues[f].match == nil {
					cell = ungrouped(cell, true)
				}
				r.takeMatch(foe, f, cell)
			}
		}
	}
	blocks := within(e.nodes, func(node *html.Node) bool { return attribute(node, "class") == "callout stats" })
	var lines []string
	for line := range strings.Lines(text(slices.Concat(blocks, e.nodes)...)) {
		if strings.TrimSpace(line) != "" {
			lines = append(lines, strings.Trim(line, " \n"))
		}
	}
	whole, blank := "", slices.DeleteFunc(slices.Clone(headed), foe.has)
	for _, f := range r.all {
		if r.clues[f].inText() && !slices.Contains(headed, f) {
			whole = cmp.Or(whole, strings.Join(append(slices.Clone(lines), e.name), "\n"))
			r.takeMatch(foe, f, whole)
		}
	}
	for where := range last + 1 {
		for i, line := range lines {
			if where == inStats && e.cells == nil && strings.Contains(line, "\t") {
				r.readRow(foe, strings.Split(narrow(line), "\t"), strings.Split(lines[min(i+1, len(lines)-1)], "\t"))
			}
			for _, stat := range r.statsOn(line)[where] {
				r.take(foe, stat.label, stat.value)
			}
		}
	}
	for _, f := range blank {
		foe.forget(f)
	}
	return foe
}

// takeKey reads a key of the front matter. Its value stands even if the field's pattern does not fit it.
func (r *statReader) takeKey(foe *finding, key string, value input.Fields) {
	for _, f := range r.twinsOf(key) {
		texts := []string{value.Text()}
		if f.Type == sheet.Words && privacy.SoundsSecret(key) {
			r.withheld[f] = key
			continue
		} else if value.IsList() && f.Type == sheet.Words {
			texts = value.Texts()
		}
		for i := range texts {
			texts[i] = hidden.Shown(texts[i], r.styles)
		}
		text := strings.Join(slices.DeleteFunc(texts, isDash), ", ")
		r.takeMatch(foe, f, text)
		r.put(foe, f, text)
	}
}

func (r *statReader) twinsOf(label string) []*sheet.Field {
	if f := r.fields[plain(label)]; f != nil {
		return append([]*sheet.Field{f}, r.twins[plain(label)]...)
	}
	return nil
}

// takeMatch gives a field what its pattern finds in a text, or with no pattern, the text.
func (r *statReader) takeMatch(foe *finding, f *sheet.Field, text string) {
	c := r.clues[f]
	if c.listed != nil || c.headings {
		return
	}
	value, found := c.find(text)
	if found && c.match != nil && f.Type == sheet.Switch {
		if _, isWord := sheet.SwitchWords[strings.ToLower(value)]; !isWord {
			value = "true"
		}
	}
	r.put(foe, f, value)
}

// readRow reads a table's row that has labels: each value stands beside its label, or else below it.
func (r *statReader) readRow(foe *finding, cells, below []string) {
	header := len(below) == len(cells) && !slices.ContainsFunc(cells, leadingNumber.MatchString) &&
		(len(cells) > 3 || !slices.ContainsFunc(below, func(cell string) bool { return r.fields[plain(cell)] != nil }))
	for i, cell := range cells[:len(cells)-1] {
		if header {
			r.take(foe, cell, below[i])
		} else {
			r.take(foe, cell, cells[i+1])
		}
	}
}
