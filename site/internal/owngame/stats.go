package owngame

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/tableside/tableside/internal/dicetext"
	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/internal/sheet"
	"github.com/tableside/tableside/site/internal/dialect"
)

// A statReader reads a sheet's values from a foe's page.
type statReader struct {
	sheet *sheet.Sheet
	// fields holds each field by the plain form of its label, id and aliases, and label finds any of those in text.
	fields map[string]*sheet.Field
	label  *regexp.Regexp
}

func plain(label string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.NewReplacer("_", " ", "-", " ").Replace(strings.Trim(label, " .:\t\n")))), " ")
}

func newStatReader(s *sheet.Sheet) *statReader {
	r := &statReader{sheet: s, fields: map[string]*sheet.Field{}}
	patterns := []string{`\x00`}
	for _, f := range s.Fields {
		for _, name := range slices.Concat([]string{f.Label, f.ID}, f.Was, f.Aliases) {
			if name = plain(name); name != "" && r.fields[name] == nil && f.Type != sheet.Derived && f.Type != sheet.List {
				r.fields[name] = f
				patterns = append(patterns, strings.ReplaceAll(regexp.QuoteMeta(name), " ", `[ _\-\x{a0}]+`))
			}
		}
	}
	// The longest goes first, so that "Armour class" is not taken for "Armour".
	slices.SortStableFunc(patterns, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	r.label = regexp.MustCompile(`(?i)` + strings.Join(patterns, "|"))
	return r
}

// isFoe tells a foe from an introduction: it has a meter's number, or two numbers, or the only one that the sheet has.
func (r *statReader) isFoe(values sheet.Values) bool {
	numbers := 0
	for _, f := range r.sheet.Fields {
		if _, found := values.Numbers[f.ID]; found && f.Type == sheet.Meter {
			return true
		} else if f.Counts() {
			numbers++
		}
	}
	return len(values.Numbers) >= min(max(numbers, 1), 2)
}

// read takes each value from the front matter, or else a stat block, or else whatever comes first in the text.
func (r *statReader) read(matter dialect.Fields, nodes []*html.Node) sheet.Values {
	values := sheet.Values{Numbers: map[string]int{}, Texts: map[string]string{}, Switches: map[string]bool{}}
	for _, nested := range []bool{false, true} {
		for key, value := range matter.All() {
			if !nested {
				r.take(&values, key, value.Text())
				continue
			}
			for key, value := range value.All() {
				r.take(&values, key, value.Text())
			}
		}
	}
	blocks := within(nodes, func(node *html.Node) bool { return attribute(node, "class") == "callout stats" })
	var lines []string
	for line := range strings.Lines(text(slices.Concat(blocks, nodes)...)) {
		if strings.TrimSpace(line) != "" {
			lines = append(lines, strings.Trim(line, " \n"))
		}
	}
	// A line of statistics goes before a sentence such as "heals 2 HP a round".
	for _, sentences := range []bool{false, true} {
		for i, line := range lines {
			if cells := strings.Split(line, "\t"); len(cells) > 1 && !sentences {
				r.readRow(&values, cells, strings.Split(lines[min(i+1, len(lines)-1)], "\t"))
			}
			if r.isSentence(line) == sentences {
				r.readLine(&values, line)
			}
		}
	}
	return values
}

// readRow reads a table's row that has labels: each value stands beside its label, or else below it.
func (r *statReader) readRow(values *sheet.Values, cells, below []string) {
	header := len(below) == len(cells) && !slices.ContainsFunc(cells, leadingNumber.MatchString) &&
		(len(cells) > 3 || !slices.ContainsFunc(below, func(cell string) bool { return r.fields[plain(cell)] != nil }))
	for i, cell := range cells[:len(cells)-1] {
		if header {
			r.take(values, cell, below[i])
		} else {
			r.take(values, cell, cells[i+1])
		}
	}
}

const number = `[+\-−–]?\d{1,3}(?:,\d{3})+\b|[+\-−–]?\d+`

var (
	leadingNumber = regexp.MustCompile(`^[\s\x{a0}]*(` + number + `)(?:$|[^\ddD]|[dD][^\d%])`)
	// numberAfter and numberBefore match right beside a label.
	numberAfter  = regexp.MustCompile(`^\.?[ \x{a0}]*([:=：]?)[ \t\x{a0}]*(` + number + `)(?:$|[^\ddD]|[dD][^\d%])`)
	numberBefore = regexp.MustCompile(`(?:^|[^\pL\d+/])(` + number + `)(?: ?\([^()]*\))?[ \x{a0}]*$`)
	abilities    = regexp.MustCompile(`^stats (\d+), (\d+), (\d+), (\d+), (\d+), (\d+)$`)
)

// labels finds where a line has labels as whole words.
func (r *statReader) labels(line string) [][]int {
	isPart := func(letter rune, _ int) bool { return unicode.IsLetter(letter) && letter < 0x2E80 }
	return slices.DeleteFunc(r.label.FindAllStringIndex(line, -1), func(at []int) bool {
		return isPart(utf8.DecodeLastRuneInString(line[:at[0]])) || isPart(utf8.DecodeRuneInString(line[at[1]:]))
	})
}

func (r *statReader) isSentence(line string) bool {
	at := r.labels(line)
	return len(at) == 1 && len(strings.Fields(line[:at[0][0]])) > 2 && strings.HasSuffix(line, ".")
}

func (r *statReader) readLine(values *sheet.Values, line string) {
	const reach = 40
	// A stat block lists the six abilities of a d20 game without their names.
	if scores := abilities.FindStringSubmatch(line); scores != nil {
		for i, name := range strings.Fields("strength dexterity constitution intelligence wisdom charisma") {
			r.take(values, name, scores[i+1])
			r.take(values, name[:3], scores[i+1])
		}
	}
	// In "5 HP 12 STR" each number leads, and in "HP 5 STR 12" each follows, so none is read twice.
	taken := 0
	for _, at := range r.labels(line) {
		label, rest := line[at[0]:at[1]], line[at[1]:]
		after := numberAfter.FindStringSubmatchIndex(rest)
		before := numberBefore.FindStringSubmatch(line[max(taken, at[0]-reach):at[0]])
		leads := before != nil && (after == nil || after[2] == after[3] && r.numbersLead(line))
		switch f := r.fields[plain(label)]; {
		case f != nil && !f.Counts():
			if value, found := strings.CutPrefix(strings.TrimLeft(rest, " "), ":"); found || at[0] == 0 {
				value, _, _ = strings.Cut(strings.TrimSpace(value), "\t")
				r.take(values, label, value)
			}
		case leads:
			r.take(values, label, before[1])
		case after != nil:
			r.take(values, label, rest[after[4]:after[5]])
			taken = at[1] + after[5]
		}
		taken = max(taken, at[1])
	}
}

// numbersLead reports a line whose last label has a number before it and none after, as in "5 HP 12 STR".
func (r *statReader) numbersLead(line string) bool {
	const most = 40
	labels := r.labels(line[:min(len(line), 100*most)])
	return len(labels) > 0 && !numberAfter.MatchString(line[labels[len(labels)-1][1]:])
}

// take gives a label's field the value in this text, unless it has one.
func (r *statReader) take(values *sheet.Values, label, text string) {
	f := r.fields[plain(label)]
	if text = strings.TrimSpace(text); f == nil || text == "" {
		return
	}
	_, hasNumber := values.Numbers[f.ID]
	_, hasSwitch := values.Switches[f.ID]
	if hasNumber || hasSwitch || values.Texts[f.ID] != "" {
		return
	}
	switch f.Type {
	case sheet.Switch:
		if on, is := sheet.SwitchWords[strings.ToLower(text)]; is {
			values.Switches[f.ID] = on
		}
	case sheet.Choice:
		if option := f.Match(text); option != "" {
			values.Texts[f.ID] = option
		}
	case sheet.Words:
		values.Texts[f.ID] = fmt.Sprintf("%.100s", text)
	case sheet.Dice:
		for match := range dicetext.All(text, dicetext.Prose) {
			values.Texts[f.ID] = match.Expr
			break
		}
	default:
		if digits := leadingNumber.FindStringSubmatch(text); digits != nil {
			if n, err := numeral.Parse(digits[1], -sheet.Largest, sheet.Largest); err == nil {
				values.Numbers[f.ID] = n
			}
		}
	}
}
