package apptest

import (
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"
)

// Text is all the text on the screen.
func (p *Phone) Text() string { return text(p.page) }

// Status is the text of the result tray.
func (p *Phone) Status() string { return p.textOfRole("status") }

// Alert is the text of whatever reports a failure.
func (p *Phone) Alert() string { return p.textOfRole("alert") }

// Value is the text in the field with that label.
func (p *Phone) Value(label string) string {
	p.t.Helper()
	field := p.find(label, "input", "textarea")
	if field.FirstChild != nil {
		return field.FirstChild.Data
	}
	return attribute(field, "value")
}

// Name is the whole name of the button or link that Tap would tap.
func (p *Phone) Name(start string) string {
	p.t.Helper()
	return p.nameOf(p.find(start, "button", "a"))
}

// Buttons names the buttons that can be tapped, those that refuse included.
func (p *Phone) Buttons() []string {
	var names []string
	for _, button := range elements(p.page, "button") {
		byScript := attribute(button, "type") == "button" && !has(button, "data-tap")
		if !has(button, "disabled") && !byScript {
			names = append(names, p.nameOf(button))
		}
	}
	return names
}

// Boxes names the boxes that take typing.
func (p *Phone) Boxes() []string {
	var names []string
	for _, box := range elements(p.page, "input", "textarea") {
		if has(box, "data-input") || has(box, "data-change") {
			names = append(names, p.nameOf(box))
		}
	}
	return names
}

func (p *Phone) textOfRole(role string) string {
	var texts []string
	for node := range p.page.Descendants() {
		if attribute(node, "role") == role {
			texts = append(texts, text(node))
		}
	}
	return strings.Join(texts, " ")
}

func (p *Phone) find(name string, tags ...string) *html.Node {
	p.t.Helper()
	p.openTabWith(name, tags)
	return p.findIn(p.page, name, tags...)
}

// openTabWith looks through a sheet's tabs, as a user would, for what is not on the open one.
func (p *Phone) openTabWith(name string, tags []string) {
	named := func(element *html.Node) bool { return strings.HasPrefix(p.nameOf(element), name) }
	for i := 0; !slices.ContainsFunc(elements(p.page, tags...), named); i++ {
		tabs := slices.DeleteFunc(elements(p.page, "button"), func(button *html.Node) bool { return attribute(button, "role") != "tab" })
		if i >= len(tabs) {
			return
		}
		p.tap(tabs[i])
	}
}

func (p *Phone) findIn(parent *html.Node, name string, tags ...string) *html.Node {
	p.t.Helper()
	candidates := elements(parent, tags...)
	names := make([]string, len(candidates))
	for i, candidate := range candidates {
		names[i] = p.nameOf(candidate)
	}
	found := slices.Index(names, name)
	if found < 0 {
		found = slices.IndexFunc(names, func(other string) bool { return strings.HasPrefix(other, name) })
	}
	if found < 0 {
		require.Failf(p.t, "not on the screen", "no %q among %q\nscreen: %s", name, names, p.Text())
	}
	return candidates[found]
}

func (p *Phone) nameOf(element *html.Node) string {
	if has(element, "aria-label") {
		return attribute(element, "aria-label")
	}
	if id := attribute(element, "id"); id != "" {
		for _, label := range elements(p.page, "label") {
			if attribute(label, "for") == id {
				return text(label)
			}
		}
	}
	return text(element)
}

func elements(parent *html.Node, tags ...string) []*html.Node {
	var found []*html.Node
	for node := range parent.Descendants() {
		if node.Type == html.ElementNode && slices.Contains(tags, node.Data) {
			found = append(found, node)
		}
	}
	return found
}

// text joins an element's text with single spaces, one between any two elements.
func text(parent *html.Node) string {
	var words []string
	for node := range parent.Descendants() {
		if node.Type == html.TextNode {
			words = append(words, strings.Fields(node.Data)...)
		}
	}
	return strings.Join(words, " ")
}

func has(element *html.Node, name string) bool {
	return slices.ContainsFunc(element.Attr, func(a html.Attribute) bool { return a.Key == name })
}

func attribute(element *html.Node, name string) string {
	for _, a := range element.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// ButtonsExcept is Buttons without those whose names start in one of these ways.
func (p *Phone) ButtonsExcept(starts ...string) []string {
	return slices.DeleteFunc(p.Buttons(), func(name string) bool {
		return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(name, start) })
	})
}
