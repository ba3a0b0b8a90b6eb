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

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/dicetext"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/rules/odds"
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
func (r *statReader) isFoe(foe sheet.Foe) bool {
	numbers := 0
	for _, f := range r.sheet.Fields {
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
func (r *statReader) read(e entry) sheet.Foe { return r.readUpTo(e, inSentence) }

func (r *statReader) readUpTo(e entry, last place) sheet.Foe {
	foe := &sheet.Foe{Values: sheet.Values{Numbers: map[string]int{}, Texts: map[string]string{}, Switches: map[string]bool{}}}
	for key, value := range e.matter.All() {
		r.take(foe, key, value.Text())
	}
	for _, group := range e.matter.All() {
		for key, value := range group.All() {
			r.take(foe, key, value.Text())
		}
	}
	blocks := within(e.nodes, func(node *html.Node) bool { return attribute(node, "class") == "callout stats" })
	var lines []string
	for line := range strings.Lines(text(slices.Concat(blocks, e.nodes)...)) {
		if strings.TrimSpace(line) != "" {
			lines = append(lines, strings.Trim(line, " \n"))
		}
	}
	for where := range last + 1 {
		for i, line := range lines {
			if cells := strings.Split(line, "\t"); len(cells) > 1 && where == inStats {
				r.readRow(foe, cells, strings.Split(lines[min(i+1, len(lines)-1)], "\t"))
			}
			if r.isSentence(line) == (where == inSentence) {
				r.readLine(foe, line, where)
			}
		}
	}
	return *foe
}

// readRow reads a table's row that has labels: each value stands beside its label, or else below it.
func (r *statReader) readRow(foe *sheet.Foe, cells, below []string) {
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

const number = `[+\-−–]?\d{1,3}(?:,\d{3})+\b|[+\-−–]?\d+`

var (
	leadingNumber = regexp.MustCompile(`^[\s\x{a0}]*(` + number + `)(?:$|[^\ddD]|[dD][^\d%])`)
	// numberAfter and numberBefore match right beside a label. The first group of numberAfter ties the number to it.
	numberAfter  = regexp.MustCompile(`^[.)]?[ \x{a0}]*([:=：—]+|[-–] |(?:of|is) |)[ \t\x{a0}]*((?:` + number + `)?[dD]\d.*|(?:` + number + `).*|\(\d+\))`)
	numberBefore = regexp.MustCompile(`(?:^|[^\pL\d+/])((?:\d*d\d+[+-]?)?(?:` + number + `)|\d*d\d+)(?: ?\([^()]*\))?[ \x{a0}]*$`)
	abilities    = regexp.MustCompile(`^stats (\d+), (\d+), (\d+), (\d+), (\d+), (\d+)$`)
)

// labels finds where a line has labels as whole words.
func (r *statReader) labels(line string) [][]int {
	isPart := func(letter rune, _ int) bool { return unicode.IsLetter(letter) && letter < 0x2E80 }
	return slices.DeleteFunc(r.label.FindAllStringIndex(line, -1), func(at []int) bool {
		return isPart(utf8.DecodeLastRuneInString(line[:at[0]])) || isPart(utf8.DecodeRuneInString(line[at[1]:]))
	})
}

// isSentence reports a line that leads up to its one label, and has a full stop.
func (r *statReader) isSentence(line string) bool {
	at := r.labels(line)
	differs := func(other []int) bool {
		return r.fields[plain(line[other[0]:other[1]])] != r.fields[plain(line[at[0][0]:at[0][1]])]
	}
	return len(at) > 0 && !slices.ContainsFunc(at, differs) && len(strings.Fields(line[:at[0][0]])) > 2 && strings.HasSuffix(line, ".")
}

func (r *statReader) readLine(foe *sheet.Foe, line string, where place) {
	const reach = 40
	// A stat block lists the six abilities of a d20 game without their names.
	if scores := abilities.FindStringSubmatch(line); scores != nil {
		for i, name := range strings.Fields("strength dexterity constitution intelligence wisdom charisma") {
			r.take(foe, name, scores[i+1])
			r.take(foe, name[:3], scores[i+1])
		}
	}
	// In "5 HP 12 STR" each number leads, and in "HP 5 STR 12" each follows, so none is read twice.
	taken, labels, lead := 0, r.labels(line), r.numbersLead(line)
	for i, at := range labels {
		label, rest, near := line[at[0]:at[1]], line[at[1]:], line[max(0, at[0]-2*reach):at[0]]
		after := numberAfter.FindStringSubmatchIndex(rest[:min(len(rest), reach)])
		before := numberBefore.FindStringSubmatch(line[min(max(taken, at[0]-reach), at[0]):at[0]])
		switch f := r.fields[plain(label)]; {
		case where == inStats && strings.LastIndexByte(near, '(') > strings.LastIndexByte(near, ')'):
		case i > 0 && line[labels[i-1][1]:at[0]] == "/": // "STR/DEX 18/9" gives neither.
		case f != nil && !f.Counts():
			if value, found := strings.CutPrefix(strings.TrimLeft(rest, " "), ":"); found || at[0] == 0 {
				r.take(foe, label, r.upToNextLabel(value))
			}
		case before != nil && (after == nil || after[2] == after[3] && lead):
			r.take(foe, label, before[1])
		case after != nil:
			value := strings.TrimPrefix(rest[after[4]:after[5]], "(")
			r.take(foe, label, value)
			taken = at[1] + after[5] - len(strings.TrimLeft(value, "+-−–0123456789d"))
		}
		taken = max(taken, at[1])
	}
}

// upToNextLabel ends a value at the end of its cell, or where a line goes on to another statistic.
func (r *statReader) upToNextLabel(value string) string {
	const separators = ",;|·•"
	value, _, _ = strings.Cut(strings.TrimSpace(value[:min(len(value), 1000)]), "\t")
	for _, at := range r.labels(value) {
		before := strings.TrimRight(value[:at[0]], " ")
		if ended := strings.TrimRight(before, separators); strings.HasPrefix(value[at[1]:], ":") || ended != before && numberAfter.MatchString(value[at[1]:]) {
			return ended
		}
	}
	return value
}

// numbersLead reports a line whose last label has a number before it and none after, as in "5 HP 12 STR".
func (r *statReader) numbersLead(line string) bool {
	const most = 40
	labels := r.labels(line[:min(len(line), 100*most)])
	return len(labels) > 0 && !numberAfter.MatchString(line[labels[len(labels)-1][1]:])
}

// take gives a label's field the value in this text, unless it has one.
func (r *statReader) take(foe *sheet.Foe, label, text string) {
	f, values := r.fields[plain(label)], &foe.Values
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
		} else if f.Type == sheet.Meter {
			takeDice(foe, f, text)
		}
	}
}

// takeDice reads "HP 2d6+1". Such a meter is rolled for each foe that joins a fight, and lists show its mean.
func takeDice(foe *sheet.Foe, f *sheet.Field, text string) {
	for match := range dicetext.All(text, dicetext.Prose) {
		expr, err := dice.Parse(match.Expr)
		if err != nil || match.Start > 0 {
			return
		}
		if chances, err := odds.Of(expr); err == nil {
			mean, _ := chances.Mean().Float64()
			foe.Values.Numbers[f.ID] = int(min(max(mean, 0), sheet.Largest))
			foe.Starts = append(foe.Starts, sheet.Assignment{Path: f.ID, To: &sheet.Text{Value: match.Expr}})
		}
		return
	}
}
