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
func compile(text string) (*dice.Expr, error) {
	compiled.Lock()
	defer compiled.Unlock()
	if expr := compiled.byText[text]; expr != nil {
		return expr, nil
	}
	expr, refusal := notation.Parse(text)
	if refusal != nil {
		return nil, refused(refusal)
	}
	if len(compiled.byText) >= mostCompiled {
		clear(compiled.byText)
	}
	compiled.byText[text] = (*dice.Expr)(expr)
	return (*dice.Expr)(expr), nil
}
