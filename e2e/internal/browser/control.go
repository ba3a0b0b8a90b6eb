package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

var (
	fieldRoles = []string{"textbox", "searchbox", "spinbutton", "combobox", "slider"}
	tapRoles   = slices.Concat([]string{
		"button", "link", "checkbox", "radio", "switch", "tab", "option", "menuitem", "DisclosureTriangle", "DisclosureTriangleGrouped",
	}, fieldRoles)
)

// A control is something to operate, as Chromium presents it to a screen reader.
type control struct {
	role, name string
	node       cdp.BackendNodeID
}

// Names returns the accessible name of each control on the page, in order.
func (p *Page) Names() []string {
	p.t.Helper()
	var found []control
	p.eventually(func(ctx context.Context) (err error) {
		found, err = p.controls(ctx, tapRoles)
		return err
	})
	return names(found)
}

func names(controls []control) []string {
	list := make([]string, len(controls))
	for i, c := range controls {
		list[i] = c.name
	}
	return list
}

func (p *Page) controls(ctx context.Context, roles []string) ([]control, error) {
	root, err := evaluate[*runtime.RemoteObject](ctx, p.root())
	if err != nil {
		return nil, err
	}
	if root == nil || root.ObjectID == "" {
		return nil, fmt.Errorf("nothing matches %s", p.scope)
	}
	tree, err := chromedp.Call(ctx, accessibility.QueryAXTree, accessibility.QueryAXTreeParams{ObjectID: root.ObjectID})
	if err != nil {
		return nil, err
	}
	var found []control
	for _, node := range tree.Nodes {
		if role := text(node.Role); !node.Ignored && slices.Contains(roles, role) {
			found = append(found, control{role, squeeze(text(node.Name)), node.BackendDOMNodeID})
		}
	}
	return found, nil
}

func text(value *accessibility.Value) string {
	var decoded string
	if value != nil {
		_ = json.Unmarshal(value.Value, &decoded) // a name or role is always a string
	}
	return decoded
}

// find returns the first control with this name, or else the first whose name starts with these words.
func (p *Page) find(ctx context.Context, name string, roles []string) (runtime.RemoteObjectID, error) {
	all, err := p.controls(ctx, roles)
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(all, func(c control) bool { return strings.EqualFold(c.name, name) })
	if i < 0 {
		i = slices.IndexFunc(all, func(c control) bool { return startsWith(c.name, name) })
	}
	if i < 0 {
		return "", fmt.Errorf("no control is named %q among %.60q", name, names(all))
	}
	element, err := chromedp.Call(ctx, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: all[i].node})
	if err != nil {
		return "", err
	}
	return element.Object.ObjectID, nil
}

func startsWith(name, words string) bool {
	rest, found := strings.CutPrefix(strings.ToLower(name), strings.ToLower(words))
	return found && strings.IndexFunc(rest, unicode.IsLetter) != 0
}

// on waits for a control, and calls a JavaScript function on it until that does not throw.
func on[T any](p *Page, name string, roles []string, function string, args ...any) T {
	p.t.Helper()
	var result T
	p.eventually(func(ctx context.Context) error {
		element, err := p.find(ctx, name, roles)
		if err != nil {
			return err
		}
		target := func(call *runtime.CallFunctionOnParams) { call.ObjectID = element }
		if result, err = chromedp.Run(ctx, chromedp.CallFunctionOn[T](function, target, args...)); err != nil {
			return fmt.Errorf("%q: %w", name, err)
		}
		return nil
	})
	return result
}
