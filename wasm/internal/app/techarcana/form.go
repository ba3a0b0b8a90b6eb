package techarcana

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// choice offers some of the rules' lower-case choices.
func choice[V ~string](name string, values []V, value V, set func(*ui.Tx, string) error) control.Choice[string] {
	c := control.Choice[string]{Label: name, Value: string(value), Set: set}
	for _, option := range values {
		c.Options = append(c.Options, control.Option[string]{Value: string(option), Label: label(option)})
	}
	return c
}

// menu draws a choice that is part of a draft.
func menu[V ~string](draft control.Draft, name string, values []V, part *V) g.Node {
	return choice(name, values, *part, func(tx *ui.Tx, value string) error {
		*part = V(value)
		return draft.Keep(tx)
	}).Menu(draft.View)
}

// label capitalises one of the rules' lower-case choices.
func label[T ~string](value T) string { return strings.ToUpper(string(value[:1])) + string(value[1:]) }

// beside sets a button at the end of a field.
func beside(field, button g.Node) g.Node {
	return h.Div(h.Class("row field-row"), h.Div(h.Class("grow"), field), button)
}

// spending follows a budget's fields, so that a warning never moves them from under a thumb.
func spending(budget ta.Budget) g.Node {
	return h.Div(h.Aria("live", "polite"), g.If(budget.Warning != "", widget.Warning(budget.Warning)))
}
