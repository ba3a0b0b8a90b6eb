// Package tex finds formulas in Markdown, and writes them as plain text, in which search and dice work as anywhere else.
package tex

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Longest bounds the search for a closing mark, which a page of prices would repeat.
const Longest = 2000

var (
	texSign = regexp.MustCompile(`\\[A-Za-z%,;!]|[\^_]`)
	// prose is what stands between two prices: words, or a list's punctuation.
	prose = regexp.MustCompile(`\pL{3}[,.;:]? +\pL{2}|\d,? +\pL{2}|[,;(/–-]$|\||\*\*|\]\(|<[/a-z]`)
)

// Span measures the formula between dollar signs that starts a text, given the character before it.
// Its length is 0 if there is none, as where the signs are those of prices.
func Span(before rune, text string) (length int, formula string) {
	text = text[:min(len(text), Longest)]
	if rest, isBlock := strings.CutPrefix(text, "$$"); isBlock {
		formula, _, closed := strings.Cut(rest, "$$")
		isRating := before == '$' || strings.HasPrefix(rest, "$") || !texSign.MatchString(formula) && prose.MatchString(formula)
		if !closed || isRating || strings.Contains(formula, "\n\n") || !strings.ContainsFunc(formula, isWordy) {
			return 0, ""
		}
		return len(formula) + len("$$$$"), formula
	}
	line, _, _ := strings.Cut(text[1:], "\n")
	end := strings.Index(strings.ReplaceAll(line, `\$`, "  "), "$")
	if end < 1 || before == '$' || before == '\\' {
		return 0, ""
	}
	formula = line[:end]
	after, _ := utf8.DecodeRuneInString(line[end+1:])
	isTight := strings.TrimSpace(formula) == formula && !unicode.IsDigit(after)
	hasCommand := command.MatchString(formula) && !unicode.IsDigit(rune(formula[0]))
	if !hasCommand && (!isTight || isWordy(before) || !texSign.MatchString(formula) && prose.MatchString(formula) || unicode.IsLetter(after) && after < unicode.MaxLatin1) {
		return 0, ""
	}
	return end + len("$$"), strings.Trim(formula, "`")
}

func isWordy(r rune) bool {
	return r < unicode.MaxLatin1 && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

var command = regexp.MustCompile(`\\[A-Za-z]{2}`)

// HasCommand reports a text that is surely TeX.
func HasCommand(text string) bool { return command.MatchString(text) }

// Text writes a formula as one would type it. Its rows are parted by "\n".
func Text(formula string) string {
	r := &reader{rest: formula}
	var text strings.Builder
	for r.rest != "" {
		text.WriteString(r.group())
	}
	var rows []string
	for row := range strings.SplitSeq(text.String(), "\n") {
		if row = strings.Join(strings.Fields(row), " "); row != "" {
			rows = append(rows, tidy.Replace(row))
		}
	}
	return strings.Join(rows, "\n")
}

var tidy = strings.NewReplacer("( ", "(", " )", ")", "⌊ ", "⌊", " ⌋", "⌋", "⌈ ", "⌈", " ⌉", "⌉", " ,", ",")

type reader struct {
	rest  string
	depth int
}

// group reads up to a closing brace, and takes that too.
func (r *reader) group() string {
	var text strings.Builder
	for r.rest != "" && r.rest[0] != '}' {
		if rest, isOver := strings.CutPrefix(r.rest, `\over`); isOver && !letters.MatchString(rest) && r.depth < deepest {
			r.rest = rest
			r.depth++
			defer func() { r.depth-- }()
			return bracketed(text.String()) + "/" + bracketed(r.group())
		}
		next := r.item()
		if strings.HasPrefix(next, fractionMark) {
			// Side by side, a factor and a fraction would read as one number.
			if last, _ := utf8.DecodeLastRuneInString(text.String()); isWordy(last) {
				text.WriteString(" ")
			}
			next = next[len(fractionMark):]
			if first, _ := utf8.DecodeRuneInString(r.rest); isWordy(first) || first == '(' || first == '^' {
				next = "(" + next + ")"
			}
		}
		text.WriteString(next)
	}
	r.rest = strings.TrimPrefix(r.rest, "}")
	return text.String()
}

const (
	deepest      = 50
	fractionMark = "\x00"
)

// argument reads a group, or else one character or command.
func (r *reader) argument() string {
	if r.rest = strings.TrimLeft(r.rest, " "); r.rest == "" || r.rest[0] == '}' {
		return ""
	}
	return strings.TrimPrefix(r.item(), fractionMark)
}

func (r *reader) item() string {
	first, size := utf8.DecodeRuneInString(r.rest)
	if r.rest = r.rest[size:]; r.depth >= deepest {
		return string(first)
	}
	r.depth++
	defer func() { r.depth-- }()
	switch first {
	case '{':
		return r.group()
	case '\\':
		return r.command()
	case '^':
		return script(r.argument(), "^", "0123456789+-−=()ni∘′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ°′")
	case '_':
		return script(r.argument(), "_", "0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")
	case '&', '~', '\n':
		return " "
	}
	return string(first)
}

// script raises or lowers a text if Unicode has each of its characters so, and otherwise marks it.
func script(text, mark, plain, shifted string) string {
	from, to, result := []rune(plain), []rune(shifted), ""
	for _, r := range strings.TrimSpace(text) {
		at := strings.IndexRune(plain, r)
		if at < 0 {
			return mark + bracketed(text)
		}
		result += string(to[min(utf8.RuneCountInString(plain[:at]), len(from)-1)])
	}
	return result
}

var (
	letters   = regexp.MustCompile(`^[A-Za-z]+`)
	oneTerm   = regexp.MustCompile(`^(?:[\pL\pN.%' ]*|\([^()]*\))$`)
	dimension = regexp.MustCompile(`^\s*(?:\{[^{}]*\}|[-+]?\s*[\d.]+\s*[a-z]{2})`)
	option    = regexp.MustCompile(`^\[([^\]]*)\]`)
)

func bracketed(text string) string {
	if text = strings.TrimSpace(text); oneTerm.MatchString(text) {
		return text
	}
	return "(" + text + ")"
}

func (r *reader) take(pattern *regexp.Regexp) string {
	found := pattern.FindString(r.rest)
	r.rest = r.rest[len(found):]
	return found
}

func (r *reader) command() string {
	name := r.take(letters)
	if name == "" {
		first, size := utf8.DecodeRuneInString(r.rest)
		r.rest = r.rest[size:]
		switch {
		case first == '\\':
			r.take(option)
			return "\n"
		case first == '!' || size == 0:
			return ""
		case strings.ContainsRune(",;:> ", first):
			return " "
		}
		return string(first)
	}
	if symbol, known := symbols[name]; known {
		return symbol
	}
	return r.construct(name)
}

// construct reads a command that takes arguments. One that it does not know is written as its name, as suits \min and \log.
func (r *reader) construct(name string) string {
	switch name {
	case "frac", "dfrac", "tfrac", "cfrac", "sfrac", "nicefrac":
		above := r.argument()
		return fractionMark + bracketed(above) + "/" + bracketed(r.argument())
	case "binom":
		above := r.argument()
		return "C(" + above + ", " + r.argument() + ")"
	case "sqrt":
		degree := script(strings.Trim(r.take(option), "[]"), "", "0123456789n", "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ")
		return degree + "√" + bracketed(r.argument())
	case "kern", "mkern", "hskip", "mskip", "hspace", "vspace":
		r.take(dimension)
		return " "
	case "phantom", "hphantom", "vphantom", "label", "tag", "color", "end":
		r.argument()
		return ""
	case "textcolor", "colorbox", "href":
		r.argument()
		return r.argument()
	case "begin":
		if environment := r.argument(); environment == "array" || environment == "tabular" {
			r.argument()
		}
		return ""
	case "left", "right":
		r.rest = strings.TrimPrefix(r.rest, ".")
		return ""
	case "not":
		return strings.Replace("not "+strings.TrimSpace(r.argument()), "not =", "≠", 1) + " "
	case "pmod":
		return " (mod " + r.argument() + ")"
	}
	if styles.MatchString(name) {
		return ""
	}
	return " " + name
}

// styles has the commands that only change how what follows them looks.
var styles = regexp.MustCompile(`^(?:text\w*|math\w+|[mhf]box|boxed|operatorname|bold\w*|bm|bf|it|rm|sf|tt|emph|\w+style|[bB]igg?[lrm]?|` +
	`(?:over|under)(?:line|brace)|hat|bar|vec|tilde|tiny|small|\w+size|[lL]arge|LARGE|[hH]uge|(?:no)?limits|nonumber|hline|middle)$`)
