package working

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/rules/dice"
)

// A Line writes out one formula. The formula's text comes with [Line.Mark] in the place of each name.
type Line struct{ names []Name }

// A Name is a value in a formula.
type Name struct {
	// Notation is what stands for it in what was rolled, and Shown what stands for it in the working.
	Notation, Shown string
	// Label, if set, also names a bonus that depends on it alone, as in if(@blessed, 2, 0).
	Label string
	// Secret marks one that the players may not see.
	Secret bool
}

// A name's notation stands between one of the private characters from firstMark on, which numbers it, and endMark.
// Once only its place matters, the first stands alone.
const firstMark, endMark = '\U000F0000', '\U000FFFFD'

// Mark gives the text that stands for a name.
func (l *Line) Mark(name Name) string { return l.place(name) + name.Notation + string(endMark) }

func (l *Line) place(name Name) string {
	l.names = append(l.names, name)
	return string(firstMark + rune(len(l.names)-1))
}

func isMark(r rune) bool { return firstMark <= r && r <= endMark }

// nameOf is nil for any character but a mark that this line has given out.
func (l *Line) nameOf(r rune) *Name {
	if at := int(r - firstMark); at >= 0 && at < len(l.names) {
		return &l.names[at]
	}
	return nil
}

// plain is marked text as it was rolled.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if isMark(r) {
			return -1
		}
		return r
	}, text)
}

// Sum writes what was rolled, and what it came to: "d20 (17) + Level 3 = 20 against Armour 15".
func (l *Line) Sum(text string, roll dice.Roll, total string) string {
	const longest = 300
	if end := notation.Outside(text, func(at int) bool { return text[at] == ':' || text[at] == '#' }); end >= 0 {
		text = text[:end]
	}
	left, sign, right := text, "", ""
	if roll.Goal != nil {
		left, sign, right = cutComparison(text)
		total = numeral.Format(roll.Total)
	}
	rolled := roll.Terms
	sum := words.Clip(l.side(left, &rolled, total), longest)
	if _, fixed := constant(right); sign != "" && (!fixed || right != plain(right)) {
		return against(sum, words.Clip(l.side(right, &rolled, ""), longest))
	} else if roll.Goal != nil {
		return words.T("{working}, needing {goal}", "working", sum, "goal", roll.Goal)
	}
	return sum
}

func against(sum, target string) string {
	return words.T("{working} against {goal}", "working", sum, "goal", target)
}

// A Comparison is the working of one. Public is as much of it as the players may see.
type Comparison struct {
	Text, Public string
	// Left is its first side. Trivial marks one that holds, and whose other side is only a number.
	Left    string
	Trivial bool
}

// Comparisons writes each one in a condition, whether "and", "or" or "not" joins them.
func (l *Line) Comparisons(text string) []Comparison {
	text = strings.TrimSpace(text)
	for _, joint := range []string{"or", "and", "not"} {
		if before, after, found := notation.CutWord(text, joint); found {
			return slices.Concat(l.Comparisons(before), l.Comparisons(after))
		}
	}
	if inner, bracketed := inBrackets(text); bracketed {
		return l.Comparisons(inner)
	} else if text == plain(text) {
		return nil
	}
	left, sign, right := cutComparison(text)
	var one Comparison
	if one.Text = l.side(left, nil, ""); !l.hasSecret(left) {
		one.Public = one.Text
	}
	// "d20 (20) against 20" would say the same thing twice.
	holds, _ := constant(text)
	if one.Left, one.Trivial = one.Text, holds > 0 && right == plain(right); sign != "" && (sign != "=" || right != plain(right) || holds == 0) {
		one.Text = against(one.Text, l.side(right, nil, ""))
	}
	if !l.hasSecret(text) {
		one.Public = one.Text
	}
	return []Comparison{one}
}

func (l *Line) hasSecret(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return l.nameOf(r) != nil && l.nameOf(r).Secret })
}

// side writes a sum, and its total unless that is plain to see. It takes the terms that it shows from the front of those that were rolled.
func (l *Line) side(text string, rolled *[]dice.Term, total string) string {
	if n, fixed := constant(text); fixed && total == "" && !hasFraction(text) {
		total = numeral.Format(n)
	}
	text = withoutZeros(l.taken(text))
	showsTotal := true
	if rolled != nil {
		showsTotal = len(*rolled) != 1 || isOneDie((*rolled)[0])
		text = l.withDice(text, rolled)
	}
	var short strings.Builder
	inName := false
	for _, r := range text {
		if !inName && r != endMark {
			short.WriteRune(r)
		}
		inName = r != endMark && (inName || l.nameOf(r) != nil && l.nameOf(r).Notation != "")
	}
	// A yes from "has" multiplies by 1, which says nothing.
	text = strings.ReplaceAll(evenlySpaced(withoutBrackets(short.String())), "+ 1 * ", "+ ")
	if total != "" && (len([]rune(text)) > 1 || !showsTotal) && text != total {
		text += " = " + total
	}
	var out strings.Builder
	for _, r := range text {
		if name := l.nameOf(r); name != nil {
			out.WriteString(name.Shown)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// evenlySpaced puts a space on each side of the signs of a sum, however its parts were written.
func evenlySpaced(sum string) string {
	all := terms(sum)
	parts := []string{strings.TrimSpace(all[0])}
	for _, term := range all[1:] {
		sign, rest := cutSign(term)
		parts = append(parts, sign, rest)
	}
	return strings.Join(parts, " ")
}

// isOneDie reports a term whose value is that of the only die that it keeps.
func isOneDie(term dice.Term) bool {
	kept := slices.DeleteFunc(slices.Clone(term.Dice), func(d dice.Die) bool { return d.Dropped })
	return len(kept) == 1 && kept[0].Value == term.Value
}

// taken puts in the place of each "if" whose test has no dice the branch that is taken.
func (l *Line) taken(text string) string {
	return eachBracket(text, func(function string, parts []string) string {
		branch, known := branchTaken(function, parts)
		if !known {
			for i := range parts {
				parts[i] = withoutZeros(l.taken(parts[i]))
			}
			return function + "(" + strings.Join(parts, ",") + ")"
		}
		name, isOn := l.nameOf([]rune(strings.TrimSpace(parts[0]))[0]), plain(strings.ReplaceAll(parts[0], " ", "")) == "1>0"
		if _, fixed := constant(branch); fixed && branch == plain(branch) && isOn && name != nil && name.Label != "" {
			return l.Mark(Name{Notation: "(" + branch + ")", Shown: name.Label + " " + branch})
		}
		return "(" + l.taken(branch) + ")"
	})
}

// withDice puts each term of dice, with its faces, in the place of its notation.
func (l *Line) withDice(text string, rolled *[]dice.Term) string {
	var out strings.Builder
	for ; len(*rolled) > 0; *rolled = (*rolled)[1:] {
		term := (*rolled)[0]
		written := plain(l.taken(term.Notation))
		at := strings.Index(plain(text), written)
		if at < 0 {
			break
		}
		start, end := markedOffset(text, at), markedOffset(text, at+len(written))
		term.Lead, term.Notation = "", Tidy(settle(term.Notation))
		out.WriteString(text[:start] + l.place(Name{Shown: dice.Roll{Terms: []dice.Term{term}}.Working()}))
		text = text[end:]
	}
	return out.String() + text
}

// markedOffset turns an offset in plain text into one in marked text. That is before any name which starts there, and after any that ends there.
func markedOffset(text string, offset int) int {
	for at, r := range text {
		if offset <= 0 && r != endMark {
			return at
		} else if !isMark(r) {
			offset -= len(string(r))
		}
	}
	return len(text)
}
