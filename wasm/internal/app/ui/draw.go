package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
)

// Long work waits, in milliseconds, for a change to be painted, and in a fight for a brisk run of turns to end.
const paintPause, turnPause = 80, 600

func (s *Session) draw() Frame {
	route, args := s.route()
	s.preferCampaigns()
	v := &View{
		Store: s.Store, Args: args, Query: s.query, Device: s.device, Games: s.Tabs.Games, Printing: s.printing,
		session: s, handlers: map[string]func(Event){}, fieldCount: map[string]int{},
	}
	s.view = v
	revision := s.Store.Revision()
	var page Page
	var html strings.Builder
	html.Grow(s.drawn + s.drawn/8)
	err := s.recovering(func() error {
		page = v.showRoute(route)
		return v.frame(page).Render(&html)
	})
	// A record that was first read during this drawing was damaged, or had been changed by another tab.
	if revision != s.Store.Revision() {
		return s.draw()
	}
	if err != nil {
		html.Reset()
		page = Page{Title: words.T("This screen cannot be shown"), Back: "#/", Body: h.P(h.Role("alert"), g.Text(words.Sentence(err)))}
		_ = v.frame(page).Render(&html) // A strings.Builder never fails.
	}
	if page.Redirect != "" {
		page.Redirect = s.withCampaign(page.Redirect)
		s.effects = append(s.effects, Effect{"replace", []string{page.Redirect}})
		s.tabState.forgetLast()
		s.navigate(page.Redirect)
		return s.draw()
	}
	s.drawn = html.Len()
	s.dropHiddenProblems()
	if at := slices.IndexFunc(v.fields, func(field Field) bool { return field.Label == s.focus }); at >= 0 {
		s.effects = append(s.effects, Effect{"focus", []string{v.fields[at].ID}})
	}
	s.focus = ""
	settings := Settings.Only(v)
	frame := Frame{HTML: isolate(s.keepLinksInCampaign(html.String())), Title: page.Title + " · " + s.Title, Theme: settings.Theme, KeepAwake: settings.KeepAwake, Pause: paintPause}
	if page.Crowded && len(s.tray) > 0 {
		frame.Pause = turnPause
	}
	return frame
}

// firstScreen draws where a browser opens the app, unless that is the screen in use, which it leaves as it is.
func (s *Session) firstScreen() (html string) {
	if s.path == "" {
		return ""
	}
	view := s.view
	s.standAt("#/", func() { html = s.draw().HTML })
	s.view = view
	return html
}

func (v *View) frame(page Page) g.Node {
	s := v.session
	page.Dock = v.dock(page)
	width := widget.When(page.Wide, "wide")
	var beside g.Node
	if page.Beside != "" && v.Device.Wide && !v.Printing {
		width, beside = "half", v.beside(page.Beside)
	}
	var tray g.Node
	if !v.hasStatus {
		tray = widget.Tray(v.trayCard(page.Result))
	}
	return g.Group{
		v.topBar(page, width),
		// A new id on each screen has the browser start it afresh, instead of patching the last one.
		h.Main(h.ID(screenID(s.path)), h.TabIndex("-1"), h.Class(widget.Classes("stack", width)), page.Body),
		beside,
		h.Div(h.ID("dock"), h.Class(widget.Classes("dock", width, widget.When(page.Crowded, "crowded"))),
			h.Div(h.ID("alerts"), h.Class("alerts"), s.Alert(v)),
			tray,
			g.If(page.Dock != nil, h.Div(h.ID("controls"), h.TabIndex("-1"), h.Class("controls stack"), page.Dock)),
			s.Tabs.Draw("", cmp.Or(page.Tab, widget.PartyTab)),
		),
	}
}

// dock is a page's own controls, unless an action waits for an answer.
func (v *View) dock(page Page) g.Node {
	if panel := v.waitingPanel(); panel != nil {
		return panel
	}
	return page.Dock
}

func (v *View) topBar(page Page, width string) g.Node {
	s, title := v.session, g.Text(page.Title)
	if page.TitleLink != "" {
		title = h.A(h.Class("switcher"), h.Href(page.TitleLink), title)
	}
	return h.Header(h.ID("top"), g.If(width != "", h.Class(width)),
		g.If(page.Back != "", h.A(h.Href(cmp.Or(s.tabState.cameFrom(), page.Back)), widget.BackIcon.Named(words.T("Back")))),
		h.Div(h.ID("heading"), h.Class("grow"),
			h.H1(h.TabIndex("-1"), title),
			g.If(page.Subtitle != "", h.Small(g.Text(page.Subtitle))),
		),
		page.Tools,
		// Redo comes and goes on the far side, so that Undo stays put under repeated taps.
		g.If(v.CanRedo(), h.Button(h.ID("redo"), h.Type("button"),
			Repeats(), v.on("tap", "redo", s.redo), widget.RedoIcon.Named(words.T("Redo")))),
		h.A(h.ID("open-search"), h.Href("search/"), h.Data("search", ""), widget.SearchIcon.Named(words.T("Search the rules"))),
		h.Button(h.ID("undo"), h.Type("button"), h.Class("button"), g.If(!v.CanUndo() && !v.session.canUndoChoice(), h.Disabled()),
			Repeats(), v.on("tap", "undo", s.undo), g.Text(words.T("Undo"))),
	)
}

// IsShowing reports whether the tray ends with a report.
func (v *View) IsShowing(report rules.Report) bool {
	tray := v.session.tray
	return len(tray) > 0 && tray[len(tray)-1].Title == report.Title
}

func (v *View) trayCard(result g.Node) g.Node {
	s := v.session
	if len(s.tray) == 0 {
		return nil
	}
	reports, last := s.tray, s.tray[len(s.tray)-1]
	if result != nil {
		reports = reports[:len(reports)-1]
	}
	keep := g.Iff(len(last.Steps) > 0, func() g.Node { return v.JournalButton("result", last.Title) })
	// A new id replaces the card, so that a repeated result is seen and heard again.
	return h.Div(h.ID("notice-"+strconv.Itoa(s.notices)), h.Class(widget.Classes("card on notice outcome", widget.When(keep != nil, "keepable"))), h.TabIndex("0"),
		h.Div(g.If(len(reports) > 0, widget.Reports(reports)), result),
		h.Span(keep,
			h.Button(h.Type("button"), v.on("tap", "dismiss", func(Event) { s.show() }), widget.CloseIcon.Named(words.T("Dismiss"))),
		),
	)
}

const journalIcon widget.Icon = "M6 3h12v18l-6-4-6 4zM12 7v6M9 10h6"

// JournalButton adds a result to the journal. It is left out where there is no campaign to keep one.
func (v *View) JournalButton(key, text string) g.Node {
	remember := v.session.Remember
	if remember == nil || v.CurrentCampaign("") == "" {
		return nil
	}
	return h.Button(h.Type("button"), v.OnTapAnytime("remember "+key, func(tx *Tx) error { return remember(tx, text) }),
		journalIcon.Named(words.T("Keep in the journal")))
}

// Status draws a result that is announced, in the page's body instead of the tray.
// What actions say appears above it.
func (v *View) Status(result ...g.Node) g.Node {
	v.hasStatus = true
	return h.Div(h.ID("status"), h.Class("stack"), h.Role("status"), v.trayCard(nil), g.Group(result))
}
