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

// compile parses a formula whose names have been filled in. Exact makes division in it so.
func compile(text string, exact bool) (*dice.Expr, error) {
	key, parse := text, notation.ParseFilled
	if exact {
		key, parse = "\x00"+text, notation.ParseExact
	}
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
