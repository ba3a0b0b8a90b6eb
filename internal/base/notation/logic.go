package notation

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/words"
)

// "and", "or" and "not" are rewritten as the "if" that means the same, so the roller and the odds need know nothing of them.
// Each "has", "nth" and "dice" becomes a name, whose value the sheet or the move supplies.

// callName, followed by a number, stands for such a call. No field has a part that is a number.
const callName = "has."

var closingQuotes = map[rune]string{'"': `"`, '\'': "'", '“': "”", '‘': "’", '„': "”“"}

func isWordPart(r rune) bool {
	return r == '_' || r == '@' || r == '.' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// wordAt reports a whole word, in any letter case.
func wordAt(text string, at int, word string) bool {
	if at+len(word) > len(text) || !strings.EqualFold(text[at:at+len(word)], word) {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at+len(word):])
	return !isWordPart(before) && (after == '@' || !isWordPart(after))
}

// takeCalls puts a name in the place of each such call, and cuts off the outcomes and the label, in which all words are ordinary.
func takeCalls(text string) (head, tail string, calls []Name, refusal *Refusal) {
	var out strings.Builder
	for at := 0; at < len(text); at++ {
		switch {
		case text[at] == ':' || text[at] == '#':
			return out.String(), text[at:], calls, nil
		case text[at] == '[' && strings.Contains(text[at:], "]"):
			end := at + strings.IndexByte(text[at:], ']')
			out.WriteString(text[at : end+1])
			at = end
		case functionAt(text, at) != "":
			function := functionAt(text, at)
			call, rest, valid := readCall(function, text[at+len(function):])
			if call.Position = utf8.RuneCountInString(text[:at]) + 1; !valid {
				return "", "", nil, &Refusal{Position: call.Position, Reason: callForm(function)}
			}
			out.WriteString("@" + callName + strconv.Itoa(len(calls)) + " ")
			calls, at = append(calls, call), len(text)-len(rest)-1
		default:
			out.WriteByte(text[at])
		}
	}
	return out.String(), "", calls, nil
}

func functionAt(text string, at int) string {
	for _, function := range [...]string{Has, Nth, DiceOnly} {
		if wordAt(text, at, function) && (function == Has || strings.HasPrefix(strings.TrimSpace(text[at+len(function):]), "(")) {
			return function
		}
	}
	return ""
}

func callForm(function string) string {
	switch function {
	case Nth:
		return words.T("“nth” takes the name of some dice and a place, as in nth(@pool, 2)")
	case DiceOnly:
		return words.T("“dice” takes the name of a field of dice, as in dice(@damage)")
	}
	return words.T("“has” takes a name, and then a name or words in quotes, as in has(@tags, 'Light')")
}

func readCall(function, text string) (call Name, rest string, valid bool) {
	valid, rest = true, text
	expect := func(sign string) {
		after, found := strings.CutPrefix(strings.TrimSpace(rest), sign)
		rest, valid = after, valid && found
	}
	path := func() string {
		expect("@")
		end := (&lexer{text: rest}).nameEnd(0)
		name := rest[:end]
		rest, valid = rest[end:], valid && end > 0
		return name
	}
	expect("(")
	call.Function, call.Path = function, path()
	if function != DiceOnly {
		expect(",")
	}
	rest = strings.TrimSpace(rest)
	switch quote, size := utf8.DecodeRuneInString(rest); {
	case function == DiceOnly:
	case function == Nth:
		end := max(Outside(rest, func(at int) bool { return rest[at] == ')' }), 0)
		call.Quoted, rest, valid = rest[:end], rest[end:], valid && end > 0
	case closingQuotes[quote] == "":
		call.Sought = path()
	default:
		// A quote ends the words only before the bracket, so that a name may have an apostrophe.
		quoted := rest[size:]
		for at, r := range quoted {
			if after := quoted[at+utf8.RuneLen(r):]; strings.ContainsRune(closingQuotes[quote], r) && strings.HasPrefix(strings.TrimSpace(after), ")") {
				call.Quoted, rest = quoted[:at], after
				break
			}
		}
	}
	expect(")")
	return call, rest, valid
}

// Outside visits each offset that is in no bracket or tag, until visit returns true. It returns that offset, or -1.
func Outside(text string, visit func(at int) bool) int {
	depth := 0
	for at := 0; at < len(text); at++ {
		if depth == 0 && visit(at) {
			return at
		}
		switch text[at] {
		case '(', '{':
			depth++
		case ')', '}':
			depth--
		case '[':
			at += max(strings.IndexByte(text[at:], ']'), 0)
		}
	}
	return -1
}

// CutWord parts a text at the first place where a word stands in no bracket.
func CutWord(text, word string) (before, after string, found bool) {
	at := Outside(text, func(at int) bool { return wordAt(text, at, word) })
	if at < 0 {
		return text, "", false
	}
	return text[:at], text[at+len(word):], true
}

func isLogic(text string) bool {
	return Outside(text, func(at int) bool { return wordAt(text, at, "and") || wordAt(text, at, "or") || wordAt(text, at, "not") }) >= 0
}

func isComparison(text string) bool {
	return Outside(text, func(at int) bool {
		r, _ := utf8.DecodeRuneInString(text[at:])
		return single(plain(r)).compares() || wordAt(text, at, "vs")
	}) >= 0
}

// truth rewrites a condition as arithmetic that gives 1 or 0.
func truth(text string) string {
	text = strings.TrimSpace(text)
	if first, rest, found := CutWord(text, "or"); found {
		return "if(" + test(first) + ",1," + truth(rest) + ")"
	} else if first, rest, found := CutWord(text, "and"); found {
		return "if(" + test(first) + "," + truth(rest) + ",0)"
	} else if wordAt(text, 0, "not") {
		return "if(" + test(text[len("not"):]) + ",0,1)"
	}
	return "if(" + comparison(text) + ",1,0)"
}

// test rewrites a condition as one comparison.
func test(text string) string {
	text = strings.TrimSpace(text)
	_, _, either := CutWord(text, "or")
	if _, _, both := CutWord(text, "and"); either || both || wordAt(text, 0, "not") {
		return truth(text) + ">0"
	}
	return comparison(text)
}

func comparison(text string) string {
	if isComparison(text) {
		return arithmetic(text)
	}
	return arithmetic(text) + ">0"
}

// arithmetic rewrites the conditions in a text's brackets.
func arithmetic(text string) string {
	open := Outside(text, func(at int) bool { return text[at] == '(' || text[at] == '{' })
	if open < 0 {
		return text
	}
	lead := strings.TrimRight(text[:open], " ")
	isIf, rest := wordAt(lead, max(len(lead)-len("if"), 0), "if"), text[open+1:]
	var out strings.Builder
	out.WriteString(text[:open+1])
	for ; ; isIf = false {
		end := Outside(rest, func(at int) bool { return strings.IndexByte(",)}", rest[at]) >= 0 })
		if end < 0 {
			return out.String() + rest
		}
		switch part := rest[:end]; {
		case isIf:
			out.WriteString(test(part))
		case isLogic(part) || isComparison(part) && !parsesAlone(part):
			out.WriteString(truth(part))
		default:
			out.WriteString(arithmetic(part))
		}
		if out.WriteByte(rest[end]); rest[end] != ',' {
			return out.String() + arithmetic(rest[end+1:])
		}
		rest = rest[end+1:]
	}
}

// parsesAlone reports a comparison that counts dice, as in (5d10>=8), and so is a number already.
func parsesAlone(text string) bool {
	p := parser{lexer: lexer{text: "(" + text + ")", fractions: true}, allowNames: true}
	p.parse()
	return p.refusal == nil
}

// parseLogic reads a formula that the notation alone has refused. It returns nothing if there is no logic in it.
func parseLogic(text string) (*Formula, *Refusal) {
	head, tail, calls, refusal := takeCalls(text)
	if refusal != nil {
		return nil, refusal
	}
	rewritten := arithmetic(head)
	if isLogic(head) {
		rewritten = truth(head)
	} else if rewritten == head && calls == nil {
		return nil, nil
	}
	formula, refusal := parseFormula(rewritten + tail)
	if refusal != nil {
		// Its position and its offers are those of a text that nobody wrote.
		return nil, &Refusal{Position: 1, Reason: refusal.Reason}
	}
	formula.IsCondition, formula.written = isLogic(head), head
	for i, name := range formula.Names {
		if number, is := strings.CutPrefix(name.Path, callName); is && len(calls) > 0 && isDigit(rune(number[0])) {
			calls[0].start, calls[0].end, calls[0].bare = name.start, name.end, name.bare
			formula.Names[i], calls = calls[0], calls[1:]
		}
	}
	return formula, nil
}

// HasLogic reports a formula that was rewritten before it was read.
func (f *Formula) HasLogic() bool { return f.written != "" }

// Written is [Formula.Spliced] for showing, with any "and", "or" and "not" as the author wrote them.
func (f *Formula) Written(textOf func(i int) string) string {
	if !f.HasLogic() {
		return f.Spliced(textOf)
	}
	var text strings.Builder
	rest := f.written
	for i, name := range f.Names {
		if before, after, found := strings.Cut(rest, f.text[name.start:name.end]); found {
			text.WriteString(before + textOf(i))
			if rest = after; strings.HasPrefix(f.text[name.start:name.end], "@"+callName) {
				rest = strings.TrimPrefix(rest, " ")
			}
		}
	}
	return strings.TrimSpace(text.String() + rest)
}
