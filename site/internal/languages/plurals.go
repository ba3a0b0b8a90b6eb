package languages

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/languages/po"
)

// plurals is a rule as [words.Language.Plurals] has it, so that the app needs no interpreter.
type plurals struct {
	table string
	forms int
}

var pluralForms = regexp.MustCompile(`^nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]{1,500});?$`)

// pluralsOf reads a file's Plural-Forms. Without one it takes the language's usual rule, with the forms in CLDR's order.
func pluralsOf(file *po.File, tag string) (rule plurals, err error) {
	given := file.Field("Plural-Forms")
	if given == "" || strings.Contains(given, "INTEGER") {
		return usualPlurals(tag), nil
	}
	fault := po.Fault{Line: file.FieldLine("Plural-Forms"), Message: "Plural-Forms should be as in “nplurals=2; plural=(n != 1);”"}
	parts := pluralForms.FindStringSubmatch(given)
	if parts == nil {
		return rule, fault
	}
	// The rule is in C, whose expressions JavaScript shares.
	script, err := js.Parse(parse.NewInputString(parts[2]), js.Options{})
	if err != nil || len(script.List) != 1 {
		return rule, fault
	}
	rule.forms, _ = strconv.Atoi(parts[1]) // It is one digit.
	for n := range words.PluralCounts {
		form, err := evaluate(script.List[0], n)
		if err != nil {
			return rule, fault
		} else if form < 0 || form >= rule.forms {
			fault.Message = fmt.Sprintf("Plural-Forms gives form %d for a count of %d, but nplurals is %d", form, n, rule.forms)
			return rule, fault
		}
		rule.table += strconv.Itoa(form)
	}
	return rule, nil
}

var errNoRule = errors.New("not a rule of plurals")

// evaluate works out part of a rule for a count. As in C, what is true is 1.
func evaluate(node js.INode, n int) (int, error) {
	switch node := node.(type) {
	case *js.ExprStmt:
		return evaluate(node.Value, n)
	case *js.GroupExpr:
		return evaluate(node.X, n)
	case *js.LiteralExpr:
		return strconv.Atoi(string(node.Data))
	case *js.Var:
		if string(node.Data) == "n" {
			return n, nil
		}
	case *js.UnaryExpr:
		if x, err := evaluate(node.X, n); node.Op == js.NotToken {
			return truth[x == 0], err
		}
	case *js.CondExpr:
		if holds, err := evaluate(node.Cond, n); err != nil {
			return 0, err
		} else if holds != 0 {
			return evaluate(node.X, n)
		}
		return evaluate(node.Y, n)
	case *js.BinaryExpr:
		x, leftErr := evaluate(node.X, n)
		y, rightErr := evaluate(node.Y, n)
		value, err := operate(node.Op, x, y)
		return value, errors.Join(leftErr, rightErr, err)
	}
	return 0, errNoRule
}

var truth = map[bool]int{true: 1}

func operate(op js.TokenType, x, y int) (int, error) {
	if operation := operations[op]; operation != nil && (y != 0 || op != js.ModToken && op != js.DivToken) {
		return operation(x, y), nil
	}
	return 0, errNoRule
}

var operations = map[js.TokenType]func(x, y int) int{
	js.EqEqToken:  func(x, y int) int { return truth[x == y] },
	js.NotEqToken: func(x, y int) int { return truth[x != y] },
	js.LtToken:    func(x, y int) int { return truth[x < y] },
	js.LtEqToken:  func(x, y int) int { return truth[x <= y] },
	js.GtToken:    func(x, y int) int { return truth[x > y] },
	js.GtEqToken:  func(x, y int) int { return truth[x >= y] },
	js.AndToken:   func(x, y int) int { return truth[x != 0 && y != 0] },
	js.OrToken:    func(x, y int) int { return truth[x != 0 || y != 0] },
	js.AddToken:   func(x, y int) int { return x + y },
	js.SubToken:   func(x, y int) int { return x - y },
	js.MulToken:   func(x, y int) int { return x * y },
	js.DivToken:   func(x, y int) int { return x / y },
	js.ModToken:   func(x, y int) int { return x % y },
}

func usualPlurals(tag string) (rule plurals) {
	var forms []plural.Form
	for n := range words.PluralCounts {
		forms = append(forms, plural.Cardinal.MatchPlural(language.Make(tag), n, 0, 0, 0, 0))
	}
	used := slices.DeleteFunc([]plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other},
		func(form plural.Form) bool { return !slices.Contains(forms, form) })
	for _, form := range forms {
		rule.table += strconv.Itoa(slices.Index(used, form))
	}
	rule.forms = len(used)
	return rule
}

// overlay gives the messages of over, and those of under that it lacks. The two may count differently,
// so the result has a form for each pair of theirs that some count takes.
func overlay(under, over *words.Language) *words.Language {
	joined := *over
	joined.Plurals, joined.Messages = "", map[string][]string{}
	var pairs [][2]byte
	for n := range words.PluralCounts {
		pair := [2]byte{under.Plurals[n] - '0', over.Plurals[n] - '0'}
		if !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
		joined.Plurals += string(rune('0' + slices.Index(pairs, pair)))
	}
	for side, l := range []*words.Language{under, over} {
		for key, forms := range l.Messages {
			if joined.Messages[key] = forms; len(forms) > 1 {
				joined.Messages[key] = nil
				for _, pair := range pairs {
					joined.Messages[key] = append(joined.Messages[key], forms[pair[side]])
				}
			}
		}
	}
	return &joined
}
