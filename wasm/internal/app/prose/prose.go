// Package prose draws a user's writing for reading: headings, bold, lists, checkboxes, dice that roll, and [[links]].
// Whatever else it holds stays text.
package prose

import (
	"fmt"
	"net/url"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/dicetext"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A Section is a heading and what stands under it. The first has no heading if the text does not start with one.
type Section struct {
	Heading string
	// Level counts the heading's marks.
	Level int
	// Start and End are where its body is in the text, in bytes.
	Start, End int
}

// Sections splits a text at its headings.
func Sections(text string) []Section {
	sections, at := []Section{{}}, 0
	for line := range strings.Lines(text) {
		at += len(line)
		if title := strings.TrimLeft(line, "#"); title != line && strings.TrimSpace(title) != "" {
			sections = append(sections, Section{Heading: strings.TrimSpace(title), Level: len(line) - len(title), Start: at})
		}
		sections[len(sections)-1].End = at
	}
	if strings.TrimSpace(text[:sections[0].End]) == "" {
		return sections[1:]
	}
	return sections
}

// A Text is some writing.
type Text struct {
	Value string
	// Set stores it once a box has been ticked. Without it, the boxes are only shown.
	Set func(tx *ui.Tx, text string) error
	// Find gives the address that a link's name stands for, or "" to leave it as plain words.
	Find func(name string) string
}

// Draw draws all of it.
func (t Text) Draw(v *ui.View) g.Node {
	return g.Map(Sections(t.Value), func(section Section) g.Node {
		return g.Group{g.If(section.Heading != "", h.H3(g.Attr("dir", "auto"), g.Text(section.Heading))), t.DrawBody(v, section)}
	})
}

// DrawBody draws one section without its heading.
func (t Text) DrawBody(v *ui.View, section Section) g.Node {
	var blocks, items g.Group
	endList := func() {
		if items != nil {
			blocks, items = append(blocks, h.Ul(g.Attr("dir", "auto"), items)), nil
		}
	}
	at := section.Start
	for whole := range strings.Lines(t.Value[section.Start:section.End]) {
		start, line := at, strings.TrimSpace(whole)
		at += len(whole)
		item, listed := line, false
		for _, bullet := range []string{"- ", "* ", "+ ", "• "} {
			if rest, found := strings.CutPrefix(line, bullet); found {
				item, listed = rest, true
			}
		}
		inline := func(text string) g.Node {
			return v.About(fmt.Sprint(start), func() g.Node { return t.inline(v, text) })
		}
		switch box := strings.ToLower(item[:min(len(item), 4)]); {
		case box == "[ ] " || box == "[x] ":
			endList()
			blocks = append(blocks, t.checkbox(v, start+strings.Index(whole, "[")+1, item[4:], inline(item[4:])))
		case listed:
			items = append(items, h.Li(inline(item)))
		case line != "":
			endList()
			blocks = append(blocks, h.P(g.Attr("dir", "auto"), inline(line)))
		}
	}
	endList()
	return blocks
}

// checkbox draws the box whose mark is at a place in the text.
func (t Text) checkbox(v *ui.View, mark int, label string, drawn g.Node) g.Node {
	ticked, box, other := t.Value[mark] != ' ', "☐", "x"
	if ticked {
		box, other = "☑", " "
	}
	if t.Set == nil {
		return h.P(g.Text(box+" "), drawn)
	}
	tick := control.Button{Label: box, Key: fmt.Sprint("tick ", mark), Do: func(tx *ui.Tx) error { return t.Set(tx, t.Value[:mark]+other+t.Value[mark+1:]) }}
	return h.Div(h.Class("row to-do"), tick.Draw(v, h.Role("checkbox"), h.Aria("checked", fmt.Sprint(ticked)), h.Aria("label", label)), h.P(h.Class("grow"), drawn))
}

// between finds the first words that stand between two marks.
func between(text, open, end string) (before, inside, after string, found bool) {
	before, rest, opened := strings.Cut(text, open)
	inside, after, ended := strings.Cut(rest, end)
	return before, inside, after, opened && ended && strings.TrimSpace(inside) != ""
}

func (t Text) inline(v *ui.View, line string) g.Node {
	rolls := 0
	withDice := func(text string) (parts g.Group) {
		done := 0
		for match := range dicetext.All(text, dicetext.Bare) {
			rolls++
			parts = append(parts, g.Text(text[done:match.Start]), h.Button(h.Type("button"), h.Class("button"), ui.Repeats(),
				v.OnTap(fmt.Sprint("roll ", match.Expr, " ", rolls), rollDice(match.Expr)), g.Text(text[match.Start:match.End])))
			done = match.End
		}
		return append(parts, g.Text(text[done:]))
	}
	withLinks := marked("[[", "]]", t.link, func(text string) g.Node { return withDice(text) })
	return marked("**", "**", func(text string) g.Node { return h.B(withLinks(text)) }, withLinks)(line)
}

// marked returns the function that draws what stands between two marks in one way, and the rest in another.
func marked(open, end string, inside, outside func(string) g.Node) func(string) g.Node {
	return func(text string) g.Node {
		var parts g.Group
		for {
			before, words, after, found := between(text, open, end)
			if !found {
				return append(parts, outside(text))
			}
			parts, text = append(parts, outside(before), inside(words)), after
		}
	}
}

// link draws "name", or "name|the words to show".
func (t Text) link(text string) g.Node {
	name, shown, renamed := strings.Cut(text, "|")
	if name = strings.TrimSpace(name); !renamed {
		shown = name
	}
	if address := t.Find(name); address != "" {
		return h.A(h.Href(address), g.Text(shown))
	}
	return g.Text(shown)
}

// WithoutLinkTargets leaves only the shown words of each link that has others, since its name may be that of a secret.
// That goes for a link whose closing brackets were forgotten, too.
func WithoutLinkTargets(text string) string {
	var kept strings.Builder
	for line := range strings.Lines(text) {
		parts := strings.Split(line, "[[")
		kept.WriteString(parts[0])
		for _, part := range parts[1:] {
			inside, after, _ := strings.Cut(part, "]]")
			if _, shown, renamed := strings.Cut(inside, "|"); renamed {
				kept.WriteString(shown + after)
			} else {
				kept.WriteString("[[" + part)
			}
		}
	}
	return kept.String()
}

// SearchAddress is where the rules are searched for a name.
func SearchAddress(name string) string { return "search/?q=" + url.QueryEscape(name) }

func rollDice(text string) ui.Action {
	return func(tx *ui.Tx) error {
		expr, err := dice.Parse(text)
		if err != nil {
			return err
		}
		roll := expr.Roll(tx.Dice)
		report := rules.Report{Title: words.Labelled(text, numeral.Format(roll.Total)), Steps: []rules.Step{{Text: fmt.Sprintf("%.300s", roll.Working())}}}
		tx.Say(report)
		tx.Log(report)
		return nil
	}
}
