package notation

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tableside/tableside/internal/base/words"
)

// "and", "or" and "not" are rewritten as the "if" that means the same, so the roller and the odds need know nothing of them.
// Each "has" becomes a name, whose value the sheet supplies.

// hasName, followed by a number, stands for a "has". No field has a part that is a number.
const hasName = "has."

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

// takeHas puts a name in the place of each "has", and cuts off the outcomes and the label, in which all words are ordinary.
func takeHas(text string) (head, tail string, calls []Name, refusal *Refusal) {
	var out strings.Builder
	for at := 0; at < len(text); at++ {
		switch {
		case text[at] == ':' || text[at] == '#':
			return out.String(), text[at:], calls, nil
		case text[at] == '[' && strings.Contains(text[at:], "]"):
			end := at + strings.IndexByte(text[at:], ']')
			out.WriteString(text[at : end+1])
			at = end
		case wordAt(text, at, "has"):
			call, rest, valid := readHas(text[at+len("has"):])
			if call.Position = utf8.RuneCountInString(text[:at]) + 1; !valid {
				return "", "", nil, &Refusal{Position: call.Position, Reason: words.T("“has” takes a name, and then a name or words in quotes, as in has(@tags, 'Light')")}
			}
			out.WriteString("@" + hasName + strconv.Itoa(len(calls)) + " ")
			calls, at = append(calls, call), len(text)-len(rest)-1
		default:
			out.WriteByte(text[at])
		}
	}
	return out.String(), "", calls, nil
}

func readHas(text string) (call Name, rest string, valid bool) {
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
	call.Function, call.Path = "has", path()
	expect(",")
	rest = strings.TrimSpace(rest)
	if quote, size := utf8.DecodeRuneInString(rest); closingQuotes[quote] == "" {
		call.Sought = path()
	} else {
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

// outside visits each offset that is in no bracket or tag, until visit returns true. It returns that offset, or -1.
func outside(text string, visit func(at int) bool) int {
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

func cutWord(text, word string) (before, after string, found bool) {
	at := outside(text, func(at int) bool { return wordAt(text, at, word) })
	if at < 0 {
		return text, "", false
	}
	return text[:at], text[at+len(word):], true
}

func isLogic(text string) bool {
	return outside(text, func(at int) bool { return wordAt(text, at, "and") || wordAt(text, at, "or") || wordAt(text, at, "not") }) >= 0
}

func isComparison(text string) bool {
	return outside(text, func(at int) bool {
		r, _ := utf8.DecodeRuneInString(text[at:])
		return single(plain(r)).compares() || wordAt(text, at, "vs")
	}) >= 0
}

// truth rewrites a condition as arithmetic that gives 1 or 0.
func truth(text string) string {
	text = strings.TrimSpace(text)
	if first, rest, found := cutWord(text, "or"); found {
		return "if(" + test(first) + ",1," + truth(rest) + ")"
	} else if first, rest, found := cutWord(text, "and"); found {
		return "if(" + test(first) + "," + truth(rest) + ",0)"
	} else if wordAt(text, 0, "not") {
		return "if(" + test(text[len("not"):]) + ",0,1)"
	}
	return "if(" + comparison(text) + ",1,0)"
}

// test rewrites a condition as one comparison.
func test(text string) string {
	text = strings.TrimSpace(text)
	_, _, either := cutWord(text, "or")
	if _, _, both := cutWord(text, "and"); either || both || wordAt(text, 0, "not") {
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
	open := outside(text, func(at int) bool { return text[at] == '(' || text[at] == '{' })
	if open < 0 {
		return text
	}
	lead := strings.TrimRight(text[:open], " ")
	isIf, rest := wordAt(lead, max(len(lead)-len("if"), 0), "if"), text[open+1:]
	var out strings.Builder
	out.WriteString(text[:open+1])
	for ; ; isIf = false {
		end := outside(rest, func(at int) bool { return strings.IndexByte(",)}", rest[at]) >= 0 })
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
	head, tail, calls, refusal := takeHas(text)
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
		if number, is := strings.CutPrefix(name.Path, hasName); is && len(calls) > 0 && isDigit(rune(number[0])) {
			calls[0].start, calls[0].end, calls[0].bare = name.start, name.end, name.bare
			formula.Names[i], calls = calls[0], calls[1:]
		}
	}
	return formula, nil
}

// AsWritten gives a formula that has logic in it with each name's value in its place, for showing. It is empty for any other.
func (f *Formula) AsWritten(value func(Name) string) string {
	var text strings.Builder
	rest := f.written
	for _, name := range f.Names {
		if before, after, found := strings.Cut(rest, f.text[name.start:name.end]); found {
			text.WriteString(before + value(name))
			if rest = after; name.Function == "has" {
				rest = strings.TrimPrefix(rest, " ")
			}
		}
	}
	return strings.TrimSpace(text.String() + rest)
}
