package owngame

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/core/sheet"
)

const number = `[+\-−–]?(?:\d{1,3}(?:,\d{3})+\b(?:\.\d+)?|(?:\d+[ \x{a0}])?\d+[/⁄]\d+\b|(?:\d+[ \x{a0}]?)?[` + notation.FractionSigns + `]|\d*\.\d+|\d+)`

var (
	leadingNumber = regexp.MustCompile(`^[\s\x{a0}]*(` + number + `)(?:$|[^\ddD]|[dD][^\d%])`)
	// numberAfter and numberBefore match right beside a label. The first group of numberAfter ties the number to it.
	numberAfter  = regexp.MustCompile(`^[.)]?[ \x{a0}]*([:=：—]+|[-–] |(?:of|is) |)[ \t\x{a0}]*((?:` + number + `)?[dD]\d.*|\p{Sc}?(?:` + number + `).*|\(\d+\))`)
	numberBefore = regexp.MustCompile(`(?:^|[^\pL\d+/])((?:\d*d\d+[+-]?)?(?:` + number + `)|\d*d\d+)(?: ?\([^()]*\))?[ \x{a0}]*$`)
	abilities    = regexp.MustCompile(`^stats (\d+), (\d+), (\d+), (\d+), (\d+), (\d+)$`)
)

// A stat is a value that a line gives beside a label.
type stat struct{ label, value string }

// lineStats holds those of a line by their place.
type lineStats [inSentence + 1][]stat

func (r *statReader) statsOn(line string) *lineStats {
	if r.lines[line] == nil {
		stats, narrowed := &lineStats{}, narrow(line)
		if r.isSentence(narrowed) {
			stats[inSentence] = r.readLine(narrowed, inSentence)
		} else {
			stats[inStats], stats[inBrackets] = r.readLine(narrowed, inStats), r.readLine(narrowed, inBrackets)
		}
		r.lines[line] = stats
	}
	return r.lines[line]
}

// isSentence reports a line that leads up to its one label, and has a full stop.
func (r *statReader) isSentence(line string) bool {
	at := r.labels.find(line)
	differs := func(other []int) bool {
		return r.fields[plain(line[other[0]:other[1]])] != r.fields[plain(line[at[0][0]:at[0][1]])]
	}
	return len(at) > 0 && !slices.ContainsFunc(at, differs) && len(strings.Fields(line[:at[0][0]])) > 2 && strings.HasSuffix(line, ".")
}

func (r *statReader) readLine(line string, where place) (stats []stat) {
	const reach = 40
	// A stat block lists the six abilities of a d20 game without their names.
	if scores := abilities.FindStringSubmatch(line); scores != nil {
		for i, name := range strings.Fields("strength dexterity constitution intelligence wisdom charisma") {
			stats = append(stats, stat{name, scores[i+1]}, stat{name[:3], scores[i+1]})
		}
	}
	// In "5 HP 12 STR" each number leads, and in "HP 5 STR 12" each follows, so none is read twice.
	labels := r.labels.find(line)
	taken, lead := 0, labels != nil && r.numbersLead(line)
	for i, at := range labels {
		label, rest, near := line[at[0]:at[1]], line[at[1]:], line[max(0, at[0]-2*reach):at[0]]
		after := numberAfter.FindStringSubmatchIndex(rest[:min(len(rest), reach)])
		before := numberBefore.FindStringSubmatch(line[min(max(taken, at[0]-reach), at[0]):at[0]])
		switch f := r.fields[plain(label)]; {
		case where == inStats && strings.LastIndexByte(near, '(') > strings.LastIndexByte(near, ')'):
		case i > 0 && line[labels[i-1][1]:at[0]] == "/": // "STR/DEX 18/9" gives neither.
		case f != nil && !f.Counts():
			// French has a space before its colon. Dice need no colon, as in "HP 5, Bite d6".
			value, found := strings.CutPrefix(strings.TrimLeft(rest, " \u00a0"), ":")
			if found || at[0] == 0 || f.Type == sheet.Dice && where != inSentence && startsWithDice(value) {
				stats = append(stats, stat{label, r.upToNextLabel(value)})
			}
		case before != nil && (after == nil || after[2] == after[3] && lead):
			stats = append(stats, stat{label, before[1]})
		case startsWithDice(strings.TrimLeft(rest, ": \u00a0")) && after == nil:
			stats = append(stats, stat{label, strings.TrimLeft(rest, ": \u00a0")})
		case after != nil:
			value := strings.TrimPrefix(rest[after[4]:after[5]], "(")
			stats = append(stats, stat{label, value})
			taken = at[1] + after[5] - len(strings.TrimLeft(value, "$£€¥+-−–0123456789d/."+notation.FractionSigns))
		}
		taken = max(taken, at[1])
	}
	return stats
}

// upToNextLabel ends a value at the end of its cell, or where a line goes on to another statistic.
func (r *statReader) upToNextLabel(value string) string {
	const separators = ",;|·•/，、"
	value, _, _ = strings.Cut(strings.TrimSpace(value[:min(len(value), 1000)]), "\t")
	for _, at := range r.labels.find(value) {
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
	labels := r.labels.find(line[:min(len(line), 100*most)])
	return len(labels) > 0 && !numberAfter.MatchString(line[labels[len(labels)-1][1]:])
}
