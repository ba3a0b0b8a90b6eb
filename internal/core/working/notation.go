// Package working writes dice and formulas as a player would: with only the branch that is taken, and with each number's name.
package working

import (
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/rules/dice"
)

// Arithmetic is the notation of what an expression rolls, without its goal, outcomes or label.
func Arithmetic(expr *dice.Expr) string {
	parsed := (*notation.Expr)(expr)
	start, end := parsed.Span()
	return parsed.Text()[start:end]
}

// Brief is a roll's notation for showing, without its named outcomes, any term that is 0, or a branch that is not taken.
func Brief(expr *dice.Expr) string {
	text := expr.String()
	if (*notation.Expr)(expr).Outcomes() != nil {
		text = Arithmetic(expr)
	}
	left, sign, right := cutComparison(settle(text))
	if sign != "" {
		// A bracket around all the dice says that their total is compared, and not each of them.
		if _, whole := inBrackets(strings.TrimSpace(left)); !whole || sign == "vs" {
			left = withoutBrackets(left)
		}
		return words.Dice(Tidy(withoutZeros(withDivisionsDone(left)) + sign + right))
	}
	return words.Dice(Tidy(withoutBrackets(withoutZeros(withDivisionsDone(left)))))
}

// DiceOnly keeps the terms of a sum that have dice, and so drops any bonus.
func DiceOnly(text string) string {
	var kept string
	for _, term := range terms(text) {
		sign, inner := cutSign(term)
		if _, fixed := constant(inner); fixed {
			continue
		} else if sum, bracketed := inBrackets(inner); bracketed {
			inner = "(" + DiceOnly(sum) + ")"
		}
		kept += " " + sign + " " + inner
	}
	if kept = strings.TrimPrefix(strings.TrimSpace(kept), "+ "); kept == "" {
		return "0"
	}
	return kept
}

// constant gives the value of notation that has no dice. A comparison gives 1 or 0.
func constant(text string) (n int, fixed bool) {
	formula, refusal := notation.ParseFormula(plain(text))
	if refusal != nil || formula.Names != nil {
		return 0, false
	}
	return formula.Value(nil)
}

// hasFraction reports notation whose constant value may have been rounded down.
func hasFraction(text string) bool { return strings.ContainsAny(text, "⁄."+notation.FractionSigns) }

// settle works out each bracket that has no dice, and each "if" whose test has none.
func settle(text string) string {
	return eachBracket(text, func(function string, parts []string) string {
		group := function + "(" + strings.Join(parts, ",") + ")"
		if n, fixed := constant(group); fixed && !hasFraction(group) {
			return "(" + strconv.Itoa(n) + ")"
		} else if branch, known := branchTaken(function, parts); known {
			return "(" + settle(branch) + ")"
		} else if function == "floor" || function == "ceil" || function == "round" {
			return group // Division is exact in those.
		}
		return function + "(" + settle(strings.Join(parts, ",")) + ")"
	})
}

// branchTaken gives that of an "if" whose test has no dice.
func branchTaken(function string, parts []string) (branch string, known bool) {
	if function != "if" || len(parts) != 3 {
		return "", false
	}
	holds, fixed := constant(parts[0])
	if holds > 0 {
		return strings.TrimSpace(parts[1]), fixed
	}
	return strings.TrimSpace(parts[2]), fixed
}

// eachBracket rewrites the outermost brackets of a text, each with the function whose it is.
func eachBracket(text string, rewrite func(function string, parts []string) string) string {
	var out strings.Builder
	for {
		open := strings.IndexByte(text, '(')
		if open < 0 {
			return out.String() + text
		}
		parts, end := arguments(text, open)
		function := functionEnding(text[:open])
		out.WriteString(text[:open-len(function)] + rewrite(function, parts))
		text = text[end:]
	}
}

// functionEnding gives the function whose name ends the text, if one does.
func functionEnding(text string) string {
	for _, function := range []string{"if", "min", "max", "abs", "floor", "ceil", "round"} {
		if len(text) >= len(function) && strings.EqualFold(text[len(text)-len(function):], function) {
			return function
		}
	}
	return ""
}

// arguments splits the bracket that opens at a place, and returns where it ends.
func arguments(text string, open int) (parts []string, end int) {
	depth, from := 0, open+1
	for i := open; i < len(text); i++ {
		switch text[i] {
		case '(', '{':
			depth++
		case ')', '}':
			if depth--; depth == 0 {
				return append(parts, text[from:i]), i + 1
			}
		case ',':
			if depth == 1 {
				parts, from = append(parts, text[from:i]), i+1
			}
		}
	}
	return append(parts, text[from:]), len(text)
}

// inBrackets gives what is inside a text that is all one bracket.
func inBrackets(text string) (inner string, is bool) {
	if !strings.HasPrefix(text, "(") {
		return "", false
	}
	parts, end := arguments(text, 0)
	return parts[0], end == len(text) && len(parts) == 1
}

// terms splits a sum before each sign that joins two of its terms.
func terms(text string) (all []string) {
	from := 0
	notation.Outside(text, func(at int) bool {
		if text[at] != '+' && text[at] != '-' {
			return false
		}
		if before := strings.TrimSpace(text[from:at]); before != "" && !strings.ContainsAny(before[len(before)-1:], "+-*/<>=") {
			all, from = append(all, text[from:at]), at
		}
		return false
	})
	return append(all, text[from:])
}

func cutSign(term string) (sign, rest string) {
	if rest, negative := strings.CutPrefix(strings.TrimSpace(term), "-"); negative {
		return "-", strings.TrimSpace(rest)
	}
	return "+", strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(term), "+"))
}

// withDivisionsDone works out each term of a sum, after the first, that divides and has no dice.
func withDivisionsDone(text string) string {
	all := terms(text)
	for i, term := range all {
		_, inner := cutSign(term)
		if n, fixed := constant(inner); fixed && i > 0 && strings.Contains(inner, "/") && !hasFraction(inner) {
			all[i] = strings.Replace(term, inner, "("+strconv.Itoa(n)+")", 1)
		}
	}
	return strings.Join(all, "")
}

// withoutZeros drops the terms of a sum, after the first, that come to nothing.
func withoutZeros(text string) string {
	all := terms(text)
	kept := []string{all[0]}
	for _, term := range all[1:] {
		if n, fixed := constant(term); !fixed || n != 0 || hasFraction(term) || strings.ContainsAny(term, "/<>=≤≥") && !strings.Contains(term, "if(") {
			kept = append(kept, term)
		}
	}
	return strings.TrimRight(strings.Join(kept, ""), " ") + text[len(strings.TrimRight(text, " ")):]
}

// cutComparison parts a text at its last comparison that is in no bracket. The sign is empty if there is none.
func cutComparison(text string) (left, sign, right string) {
	left, skip := text, 0
	notation.Outside(text, func(at int) bool {
		for _, one := range [...]string{">=", "<=", "≥", "≤", ">", "<", "=", "vs"} {
			if at >= skip && strings.HasPrefix(text[at:], one) {
				left, sign, right, skip = text[:at], one, text[at+len(one):], at+len(one)
			}
		}
		return false
	})
	return left, sign, right
}

// withoutBrackets drops those that a reader does not need: around a whole sum, a term that is added, or a single value.
func withoutBrackets(text string) string {
	var out strings.Builder
	for _, term := range terms(text) {
		sign, inner := cutSign(term)
		if sum, bracketed := inBrackets(inner); bracketed && sign == "+" && !strings.HasPrefix(sum, "-") {
			out.WriteString(strings.Replace(term, inner, withoutBrackets(sum), 1))
			continue
		}
		out.WriteString(eachBracket(term, func(function string, parts []string) string {
			for i := range parts {
				parts[i] = withoutBrackets(parts[i])
			}
			if function == "" && len(parts) == 1 && len([]rune(parts[0])) == 1 {
				return parts[0]
			}
			return function + "(" + strings.Join(parts, ",") + ")"
		}))
	}
	return out.String()
}

// Tidy is filled notation as people would write it, for showing only: "d(6) + (-1)" is "d6 - 1".
func Tidy(text string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "(")
		if !found {
			return out.String() + text
		}
		inner, after, _ := strings.Cut(rest, ")")
		digits := strings.TrimPrefix(inner, "-")
		lead := strings.TrimRight(before, " ")
		call := functionEnding(before) != ""
		switch {
		case digits == "" || strings.Trim(digits, "0123456789") != "" || call:
			out.WriteString(before + "(")
			after = rest
		case digits == inner:
			out.WriteString(before + digits)
		case strings.HasSuffix(lead, "+") && !strings.HasPrefix(strings.TrimSpace(after), "/"): // A half of −9 rounds to −5, and not to −4.
			out.WriteString(lead[:len(lead)-1] + "-" + before[len(lead):] + digits)
		default:
			out.WriteString(before + "(" + inner + ")")
		}
		text = after
	}
}
