package layout

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site/internal/book"
)

// compendiums links to the page of each.
func (s Site) compendiums(root string) g.Node {
	if s.Own.Compendiums == nil {
		return nil
	}
	return h.Nav(h.Class("compendiums"), h.Aria("label", words.T("Compendium")), g.Map(s.Own.Compendiums, func(c *sheet.Compendium) g.Node {
		return h.A(h.Class("button"), h.Href(root+c.Address()), g.Text(c.Label))
	}))
}

// Compendium returns the page that lists one's entries. It is a plain table, to which a script adds search, filters and sorting.
func (s Site) Compendium(c *sheet.Compendium) []byte {
	const rowSize = 200
	root, matter := book.Root(c.Address()), book.FrontMatter{Language: s.Language(), Direction: s.Own.Direction}
	fields := slices.DeleteFunc(slices.Clone(c.Fields), func(f *sheet.Field) bool { return f.Hidden })
	headers := g.Map(fields, func(f *sheet.Field) g.Node {
		kind := "text"
		if f.Tags {
			kind = "tags"
		} else if f.Counts() || f.Type == sheet.Derived {
			kind = "number"
		}
		return h.Th(g.Attr("scope", "col"), h.Data("field", f.ID), h.Data("kind", kind), g.Text(f.Label))
	})
	rows := g.Map(c.Entries(), func(e *sheet.Entry) g.Node {
		r := c.Read(e)
		name := g.Text(e.Key)
		if e.Address != "" {
			name = h.A(h.Href(root+e.Address), name)
		}
		return h.Tr(h.Td(name), g.Map(fields[1:], func(f *sheet.Field) g.Node {
			if !r.Gives(f) {
				return h.Td()
			} else if !f.Fraction && (!f.Counts() || words.Current().IsEnglish()) { // The script that sorts reads only English whole numbers.
				return h.Td(g.Text(r.Shown(f)))
			}
			n, _ := r.Exact(f) // Shown is a dash where there is none.
			return h.Td(h.Data("number", strconv.FormatFloat(n.Float(), 'f', -1, 64)), g.Text(r.Shown(f)))
		}))
	})
	own := g.If(!isInOurLanguage(matter), language(matter))
	return render(rowSize*len(rows), s.document(root, c.Label, "", matter,
		h.Header(h.A(h.Class("search-link grow"), g.Attr("data-search"), h.Href(root+"search/"), g.Text(words.T("Search the rules")))),
		h.Main(own, h.Article(h.Class("prose"),
			h.H1(g.Text(c.Label)), g.If(c.Hint != "", h.P(g.Text(c.Hint))),
			g.Iff(c.Rule != nil, func() g.Node {
				return h.P(h.A(h.Href(root+c.Rule.Value), h.Lang(ourLanguage().Language), g.Text(words.T("Rule"))))
			}),
			h.Figure(h.Class("table"), h.Div(h.Class("scroll"), h.Role("group"), h.TabIndex("0"), h.Aria("label", c.Label),
				h.Table(g.Attr("data-compendium"), h.THead(h.Tr(headers)), h.TBody(rows)))),
			s.compendiums(root),
		)),
	))
}
