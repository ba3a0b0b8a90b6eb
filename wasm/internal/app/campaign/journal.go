package campaign

import (
	"cmp"
	"fmt"
	"slices"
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
)

// entriesAtOnce keeps a long campaign's journal quick to draw.
const entriesAtOnce = 40

var entriesShown = ui.Local[int]{Name: "journal", Initial: entriesAtOnce}

// An entry has an address while its fight is kept whole.
type entry struct {
	journal.Entry
	address string
}

// history lists what a game's campaign in hand has finished, oldest first.
func history(v *ui.View, game ruleset.Game) (entries []entry) {
	if game.Fights == nil {
		return nil
	}
	// Two phones may each have written an entry for one event, and a fight may have come back from the bin.
	listed := map[string]bool{}
	for _, fight := range v.List(game.Fights) {
		listed[fight.ID] = true
		if result := combat.ResultOf(fight); result != nil {
			entries = append(entries, entry{journal.Entry{Name: fight.Title(), Result: *result}, fight.Address()})
		}
	}
	for _, page := range journal.Kind(game.System.ID).All(v) {
		for _, written := range page.Value.Entries {
			if !listed[written.ID] {
				listed[written.ID], entries = true, append(entries, entry{Entry: written})
			}
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.At, b.At) })
	return entries
}

func (e entry) day() string {
	if e.At == 0 {
		return words.T("Earlier")
	}
	year, month, day := time.UnixMilli(e.At).Date()
	return fmt.Sprint(day, " ", month, " ", year)
}

func (e entry) heading() string {
	if !e.Mission {
		return e.Name + ": " + strings.ToLower(e.Verdict())
	}
	return e.Name + ": " + map[journal.Outcome]string{journal.Won: words.T("mission completed"), journal.Lost: words.T("mission failed"), journal.Ended: words.T("mission given up")}[e.Outcome]
}

func (games screens) journalPage(v *ui.View) ui.Page {
	campaign, game := games.InHand(v)
	entries := history(v, game)
	page := ui.Page{Title: words.T("Journal"), Subtitle: campaign.Name, Back: "#/", Body: widget.Hint(words.T("Finished fights and missions are written here."))}
	if entries == nil {
		return page
	}
	send := func(label, done, effect string, name ...string) g.Node {
		return control.Button{Label: label, Do: func(tx *ui.Tx) error {
			tx.Ask(effect, append(name, markdown(campaign.Name, entries))...)
			tx.Note(done)
			return nil
		}}.Draw(v)
	}
	body := g.Group{widget.Grid(
		g.If(v.Device.Secure, send(words.T("Copy as Markdown"), words.T("Copied the journal"), "copy")),
		send(words.T("Download"), words.T("Downloaded the journal"), "download", "tableside "+words.T("journal")+".md"),
	)}
	shown, day := entriesShown.Get(v), ""
	for _, e := range slices.Backward(entries[max(len(entries)-shown, 0):]) {
		if e.day() != day {
			day = e.day()
			body = append(body, h.H2(h.Class("label"), g.Text(day)))
		}
		body = append(body, journal.ResultCard(e.heading(), &e.Result,
			g.If(e.Notes != "", h.P(h.Class("written"), g.Text(e.Notes))),
			g.If(e.address != "", h.A(h.Class("rule"), h.Href(e.address), h.Aria("label", words.T("Open {name}", "name", e.Name)), g.Text(words.T("Open"))))))
	}
	page.Body = g.Group{body,
		g.If(len(entries) > shown, control.Button{Label: words.T("Earlier entries"), Key: "earlier entries", Do: entriesShown.Becomes(shown + entriesAtOnce)}.Draw(v)),
		widget.Hint(words.T("The latest {fightsKeptWhole} fights keep their foes and log. Older ones keep what stands here.", "fightsKeptWhole", journal.FightsKeptWhole)),
	}
	return page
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
		fmt.Fprintf(&text, "- **%s**\n", plain(e.heading()))
		for _, fact := range e.Details() {
			fmt.Fprintf(&text, "  - %s: %s\n", fact.Label, plain(fact.Text))
		}
		if e.Notes != "" {
			fmt.Fprintf(&text, "  - %s: %s\n", words.T("Notes"), plain(strings.Join(strings.Fields(e.Notes), " ")))
		}
	}
	return text.String()
}
