package story

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// entriesAtOnce keeps a long campaign's journal quick to draw.
const entriesAtOnce = 40

var (
	entriesShown = ui.Local[int]{Name: "journal", Initial: entriesAtOnce}
	nextEntry    = ui.Local[string]{Name: "entry", Lasts: true}
)

type entry struct {
	journal.Entry
	// fight is set while the fight is kept whole.
	fight    *save.Record
	received bool
}

// history lists all of the journal of a game's current campaign, oldest first.
func history(v *ui.View, game ruleset.Game) (entries []entry) {
	// Two phones may each have written an entry for one event, and a fight may have come back from the bin.
	listed := map[string]bool{}
	add := func(e entry) {
		if !listed[e.ID] {
			listed[e.ID], entries = true, append(entries, e)
		}
	}
	// What is received comes first, since it may say that an entry has been removed.
	for _, written := range journal.Entries(v, game.System.ID, true) {
		add(entry{Entry: written, received: true})
	}
	for _, fight := range fightsOf(v, game) {
		if result := combat.ResultOf(fight); result != nil {
			add(entry{Entry: journal.Entry{ID: fight.ID, Name: fight.Title(), Result: *result}, fight: fight})
		}
		listed[fight.ID] = true
	}
	for _, one := range shownCards(game.System.ID).Only(v).Cards {
		if card, found := Cards(game.System.ID).Get(v, one.Card); found && one.To == "" {
			add(entry{Entry: journal.Entry{ID: shownEntryID(one.Card), Name: card.forPlayers().Title, Card: true, Result: journal.Result{At: one.At}}})
		}
	}
	for _, written := range journal.Entries(v, game.System.ID, false) {
		add(entry{Entry: written})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.At, b.At) })
	return entries
}

func shownEntryID(card string) string { return "shown-" + card }

func fightsOf(v *ui.View, game ruleset.Game) []*save.Record {
	if game.Fights == nil {
		return nil
	}
	return v.List(game.Fights)
}

func finishedFights(v *ui.View, game ruleset.Game) []*save.Record {
	return slices.DeleteFunc(slices.Clone(fightsOf(v, game)), func(fight *save.Record) bool { return combat.ResultOf(fight) == nil })
}

// Remember returns the action that adds a result to the journal of the current campaign.
func Remember(games ruleset.Games) func(tx *ui.Tx, text string) error {
	return func(tx *ui.Tx, text string) error {
		_, game := games.CurrentCampaign(tx.Look())
		journal.Write(tx, game.System.ID, text)
		tx.Note(words.T("Added to the journal"))
		return nil
	}
}

func visibleHistory(v *ui.View, game ruleset.Game) []entry {
	return slices.DeleteFunc(history(v, game), func(e entry) bool { return e.Removed })
}

func (e entry) day() string {
	if e.At == 0 {
		return words.T("Earlier")
	}
	year, month, day := time.UnixMilli(e.At).Date()
	// One message holds them all, since each language has its own case and abbreviations for a month in a date.
	months := strings.Split(words.In("the months as they stand in a date, with commas between",
		"January,February,March,April,May,June,July,August,September,October,November,December"), ",")
	return words.In("a date", "{day} {month} {year}", "day", day, "month", strings.TrimSpace(months[(int(month)-1)%len(months)]), "year", strconv.Itoa(year))
}

func (e entry) heading() string {
	switch {
	case e.Text != "":
		return e.Text
	case e.Card:
		return words.T("Shown: {name}", "name", e.Name)
	case !e.Mission:
		return words.Labelled(e.Name, words.Label(e.Verdict()))
	}
	return words.Labelled(e.Name, map[journal.Outcome]string{journal.Won: words.T("mission completed"), journal.Lost: words.T("mission failed"), journal.Ended: words.T("mission given up")}[e.Outcome])
}

// LastTime is the first screen's reminder of the journal's latest day.
func LastTime(v *ui.View, game ruleset.Game) g.Node {
	const mostLines = 3
	entries := visibleHistory(v, game)
	if len(entries) == 0 {
		return nil
	}
	day := entries[len(entries)-1].day()
	latest := slices.DeleteFunc(entries[max(len(entries)-mostLines, 0):], func(e entry) bool { return e.day() != day })
	return h.Div(h.Class("card linked member writing"),
		widget.Row(h.A(h.Class("grow"), h.Href(JournalAddress), g.Text(words.T("Last time"))), h.Small(g.Text(" "+day))),
		g.Map(latest, func(e entry) g.Node { return h.P(g.Attr("dir", "auto"), g.Text(words.Clip(e.heading(), 120))) }))
}

func journalPage(v *ui.View, game ruleset.Game) ui.Page {
	entries, text := visibleHistory(v, game), nextEntry.Get(v)
	add := func(tx *ui.Tx) error {
		if strings.TrimSpace(text) == "" {
			return words.Error("write the entry first")
		}
		journal.Write(tx, game.System.ID, strings.TrimSpace(text))
		tx.Note(words.T("Added to the journal"))
		return nextEntry.Reset(tx)
	}
	body := g.Group{v.Form(add, func() g.Node {
		return h.Div(h.Class("stack entry-box"),
			control.Text{Label: words.T("Entry"), Key: "entry", Value: text, Lines: true, Limit: journal.TextLength, Set: nextEntry.Set}.Draw(v),
			control.Button{Label: words.T("Add"), Key: "add", Style: control.Primary}.Draw(v))
	})}
	if len(entries) == 0 {
		return ui.Page{Title: words.T("Journal"), Body: append(body,
			widget.Hint(words.T("Everyone at the table reads this, and anyone can write in it. Finished fights, missions and shown cards appear by themselves.")))}
	}
	shown, day := entriesShown.Get(v), ""
	for _, e := range slices.Backward(entries[max(len(entries)-shown, 0):]) {
		if e.day() != day {
			day = e.day()
			body = append(body, h.H2(h.Class("label"), g.Text(day)))
		}
		body = append(body, v.About(e.ID, func() g.Node { return e.draw(v, game) }))
	}
	send := func(label, done, effect string, name ...string) g.Node {
		return control.Button{Label: label, Key: effect, Do: func(tx *ui.Tx) error {
			tx.Ask(effect, append(name, markdown(v.Campaign(v.CurrentCampaign(game.System.ID)).Name, entries))...)
			tx.Note(done)
			return nil
		}}.Draw(v)
	}
	return ui.Page{Title: words.T("Journal"), Body: g.Group{body,
		g.If(len(entries) > shown, control.Button{Label: words.T("Earlier entries"), Key: "earlier entries", Do: entriesShown.Becomes(shown + entriesAtOnce)}.Draw(v)),
		widget.Grid(
			g.If(v.Device.Secure, send(words.T("Copy as Markdown"), words.T("Copied the journal"), "copy")),
			send(words.T("Download"), words.T("Downloaded the journal"), "download", "tableside "+words.T("journal")+".md"),
		),
		g.If(len(fightsOf(v, game)) >= journal.FightsKeptWhole,
			widget.Hint(words.T("The latest {count} fights keep their foes and log. Older ones keep what stands here.", "count", journal.FightsKeptWhole))),
	}}
}

func (e entry) draw(v *ui.View, game ruleset.Game) g.Node {
	remove := g.Iff(!e.Card && (!e.received || e.Phone != ""), func() g.Node {
		return control.Button{Label: "✕", Key: "remove", Do: e.remove(game)}.Draw(v, h.Aria("label", words.T("Remove “{text}”", "text", words.Clip(e.heading(), 30))))
	})
	if e.Text == "" && !e.Card {
		return h.Div(h.Class("row"), h.Div(h.Class("grow"), journal.ResultCard(e.heading(), &e.Result,
			g.If(e.Notes != "", secretBox(h.P(h.Class("written"), g.Text(e.Notes)))),
			g.Iff(e.fight != nil, func() g.Node {
				return h.A(h.Class("rule"), h.Href(e.fight.Address()), h.Aria("label", words.T("Open {name}", "name", e.Name)), g.Text(words.T("Open")))
			}))), remove)
	}
	return h.Div(h.Class("row"), h.Div(h.Class("card grow writing"),
		h.P(h.Class("written"), g.Attr("dir", "auto"), g.Text(e.heading())), g.If(e.author() != "", h.Small(g.Text(e.author())))), remove)
}

// remove deletes what this phone wrote. Anything else would come back, so it is struck out instead.
func (e entry) remove(game ruleset.Game) ui.Action {
	return func(tx *ui.Tx) error {
		if e.Removed = true; e.received || e.Text == "" {
			journal.Receive(tx, game.System.ID, e.Entry)
		} else {
			remember(tx, sentName(tx.Before().CurrentCampaign(game.System.ID), e.ID, ""))
			journal.Remove(tx, game.System.ID, false, func(other journal.Entry) bool { return other.ID == e.ID })
		}
		tx.Note(words.T("Removed the entry"))
		return nil
	}
}

// author is empty for what this phone wrote, and for what no one did.
func (e entry) author() string {
	if !e.received || e.Text == "" {
		return ""
	}
	return cmp.Or(e.Author, words.T("The GM"))
}

// plain keeps a user's text from being read as Markdown or HTML.
var plain = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, "#", `\#`, "&", `\&`, "~", `\~`).Replace

func markdown(title string, entries []entry) string {
	var text strings.Builder
	fmt.Fprintf(&text, "# %s\n", plain(title))
	day := ""
	for _, e := range entries {
		if e.day() != day {
			day = e.day()
			fmt.Fprintf(&text, "\n## %s\n\n", day)
		}
		if line := plain(strings.Join(strings.Fields(e.heading()), " ")); e.Text == "" {
			fmt.Fprintf(&text, "- **%s**\n", line)
		} else {
			fmt.Fprintf(&text, "- %s\n", words.Labelled(plain(e.author()), line))
		}
		for _, fact := range e.Details() {
			fmt.Fprintf(&text, "  - %s: %s\n", fact.Label, plain(fact.Text))
		}
	}
	return text.String()
}
