package sheet

import (
	"sync"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/rules/dice"
)

// An edit leaves most formulas with the values that they had, so their parsed forms are kept, up to mostCompiled.
var compiled = struct {
	sync.Mutex
	byText map[string]*dice.Expr
}{byText: map[string]*dice.Expr{}}

const mostCompiled = 4 * MaxFields

// compile parses a formula whose names have been filled in.
func compile(text string) (*dice.Expr, error) { return cached(text, text, notation.ParseFilled) }

// compileExact is compile for a formula in which division is exact.
func compileExact(text string) (*dice.Expr, error) {
	return cached("\x00"+text, text, notation.ParseExact)
}

func cached(key, text string, parse func(string) (*notation.Expr, *notation.Refusal)) (*dice.Expr, error) {
	compiled.Lock()
	defer compiled.Unlock()
	if expr := compiled.byText[key]; expr != nil {
		return expr, nil
	}
	expr, refusal := parse(text)
	if refusal != nil {
		return nil, refused(refusal)
	}
	if len(compiled.byText) >= mostCompiled {
		clear(compiled.byText)
	}
	compiled.byText[key] = (*dice.Expr)(expr)
	return (*dice.Expr)(expr), nil
}
