package campaign

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// tableLength is in characters.
const tableLength = 100_000

// An OwnTable is a roll table as the GM pasted it. It is read afresh, so a better reader reads it better.
type OwnTable struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Tables is the kind of record that holds one. They serve all of a game's campaigns.
func Tables(game ruleset.Game) *save.Kind[OwnTable] {
	return &save.Kind[OwnTable]{
		Name: game.System.ID + ".table", Noun: words.Message("table"), Screen: "#/" + game.System.ID + "/table/", Bin: true,
		Title: func(t *OwnTable) *string { return &t.Name },
		Facts: func(t *OwnTable) []save.Fact { return []save.Fact{save.NotesFact(t.Text)} },
		Merge: merge.Fields{"name": {Label: words.T("The name")}, "text": {Sort: merge.Text}},
		Check: func(t *OwnTable) error {
			return cmp.Or(save.CheckName(t.Name), save.CheckText(words.T("the table"), t.Text, tableLength))
		},
	}
}

var (
	newTable = ui.Local[OwnTable]{Name: "table", Lasts: true}
	// bonuses holds the numbers that tables add to their dice, by name, and lastRoll the result on show.
	bonuses  = ui.Local[map[string]int]{Name: "bonuses"}
	lastRoll ui.Local[*rolltable.Result]
)

func readTable(v *ui.View, slot, text string) (rolltable.Table, error) {
	type reading struct {
		table rolltable.Table
		err   error
	}
	read := ui.Memo(v, "table "+slot, text, func() (r reading) {
		r.table, r.err = rolltable.Paste(text)
		return r
	})
	return read.table, read.err
}

// tableRoller rolls on the game's tables, any of which a result may name.
func tableRoller(tx *ui.Tx, game ruleset.Game) *rolltable.Roller {
	find := func(id string) (rolltable.Table, bool) {
		own, found := Tables(game).Get(tx, id)
		if !found {
			return rolltable.Table{}, false
		}
		table, err := rolltable.Paste(own.Text)
		table.Caption = own.Name
		for _, other := range Tables(game).All(tx) {
			if other.ID != id {
				table.Names = append(table.Names, rolltable.Mark{Text: other.Value.Name, Table: other.ID})
			}
		}
		return table, err == nil
	}
	return &rolltable.Roller{Source: tx.Dice, Find: find, Bonus: func(name string) int { return bonuses.Get(tx)[name] }}
}

var errUnrollable = words.Error("that table cannot be rolled yet; open it to see why")

// rollTable rolls one of a table's dice, and whichever of the game's tables its result names.
func rollTable(game ruleset.Game, die int, id string) ui.Action {
	return func(tx *ui.Tx) error {
		result, rolled := tableRoller(tx, game).Roll(rolltable.Request{Table: id, Die: die})
		if !rolled {
			return errUnrollable
		}
		tx.Log(widget.TableReport(result))
		return lastRoll.Set(tx, &result)
	}
}

// rollResult lies under the thumb until it is dismissed.
func rollResult(v *ui.View, game ruleset.Game) g.Node {
	result := lastRoll.Get(v)
	if result == nil {
		return v.Status()
	}
	again := func(part int, of string) g.Node {
		return control.Button{Label: words.T("Again"), Of: of, Key: fmt.Sprint("again ", part), Repeats: true, Do: func(tx *ui.Tx) error {
			next, rolled := tableRoller(tx, game).Again(*result, part)
			if !rolled {
				return errUnrollable
			}
			tx.Log(widget.TableReport(*next.Parts()[part]))
			return lastRoll.Set(tx, &next)
		}}.Draw(v)
	}
	return v.Status(widget.Card(widget.TableResult(*result, again), widget.Buttons(
		v.JournalButton("table", widget.TableText(*result)),
		g.If(v.Device.Secure, control.Button{Label: words.T("Copy"), Key: "copy", Do: func(tx *ui.Tx) error {
			tx.Ask("copy", widget.TableText(*result))
			return nil
		}}.Draw(v)),
		control.Button{Label: words.T("Put away"), Key: "put away", Anytime: true, Do: lastRoll.Reset}.Draw(v),
	)))
}

func tablesPage(v *ui.View, game ruleset.Game) ui.Page {
	tables := Tables(game)
	next, draft := control.DraftOf(v, &newTable)
	add := func(tx *ui.Tx) error {
		if _, err := rolltable.Paste(next.Text); err != nil {
			return err
		}
		tx.Go(tables.Screen + tables.Add(tx, *next))
		return newTable.Reset(tx)
	}
	return ui.Page{Title: words.T("Tables"), Subtitle: game.System.ShortName, Back: "#/", Dock: rollResult(v, game), Body: g.Group{
		ui.Each(v, tables.All(v), save.Entry[OwnTable].Key, func(own save.Entry[OwnTable]) g.Node {
			table, err := readTable(v, own.ID, own.Value.Text)
			detail := words.T("cannot be rolled yet")
			if err == nil {
				detail = widget.Facts(table.Dice[0].Label, words.N(len(table.Rows), "{count} row", "{count} rows"))
			}
			// One that asks for a bonus is rolled from its own screen.
			quick := err == nil && !slices.ContainsFunc(table.Dice, func(d rolltable.Die) bool { return d.Bonus != "" })
			return h.Div(h.Class("row"), h.Div(h.Class("grow"), widget.LinkCard(own.Value.Name, detail, tables.Screen+own.ID)),
				g.If(quick, control.Button{Label: words.T("Roll"), Key: "roll", Of: own.Value.Name, Repeats: true, Do: rollTable(game, 0, own.ID)}.Draw(v)))
		}),
		widget.Section(words.T("New table"), v.Form(add, func() g.Node {
			return g.Group{
				draft.Text(control.Text{Label: words.T("Name"), Key: "name", Required: true, Next: true}, &next.Name),
				draft.Text(control.Text{Label: words.T("Paste a list or a table"), Key: "paste a list or a table", Lines: true, Limit: tableLength, Placeholder: words.T("1-4 2d6 goblins\n5-6 Roll on Treasure")}, &next.Text),
				control.Button{Label: words.T("Add the table"), Key: "add the table", Style: control.Primary}.Draw(v),
			}
		})),
		widget.Hint(words.T("Dice in a result are rolled. A result that says “roll on” another of your tables, or is just its name, rolls that too. So does “roll twice”.")),
	}}
}

func tablePage(v *ui.View, game ruleset.Game, id string, own *OwnTable) ui.Page {
	tables := Tables(game)
	table, err := readTable(v, id, own.Text)
	var shown, controls g.Group
	if err != nil {
		shown = g.Group{widget.Warning(words.Sentence(err))}
	} else {
		for _, fault := range table.Faults {
			shown = append(shown, widget.Warning(words.Sentence(fault.Why)))
		}
		shown, controls = append(shown, rows(table, lastRoll.Get(v))), dieButtons(v, game, id, table)
	}
	return ui.Page{Title: own.Name, Subtitle: words.T("Your table"), Back: "#/" + game.System.ID + "/tables", Dock: g.Group{rollResult(v, game), widget.Grid(controls)}, Body: g.Group{
		shown,
		control.Text{Label: words.T("As pasted"), Key: "as pasted", Value: own.Text, Lines: true, Limit: tableLength, Set: func(tx *ui.Tx, text string) error {
			tables.Edit(tx, id).Text = text
			return lastRoll.Reset(tx)
		}}.Draw(v),
		manage.Rename(v, tables, id, words.T("Name")),
		widget.Grid(manage.ShareLink(tables.Key(id)), manage.DeleteButton(v, tables.Key(id), "#/"+game.System.ID+"/tables")),
	}}
}

func dieButtons(v *ui.View, game ruleset.Game, id string, table rolltable.Table) (controls g.Group) {
	for i, die := range table.Dice {
		if name := strings.TrimLeft(die.Bonus, "+− "); name != "" {
			controls = append(controls, control.Number{Label: words.Capital(name), Value: bonuses.Get(v)[name], Min: -999, Max: 999,
				Set: func(tx *ui.Tx, bonus int) error {
					all := maps.Collect(maps.All(bonuses.Get(tx)))
					all[name] = bonus
					return bonuses.Set(tx, all)
				}}.Field(v))
		}
		if i == 0 || !table.Together {
			controls = append(controls, control.Button{Label: words.T("Roll {label}", "label", die.Label), Key: fmt.Sprint("roll ", i), Style: control.Primary, Repeats: true, Do: rollTable(game, i, id)}.Draw(v))
		}
	}
	return controls
}

// rows shows how the table was read, with each row's chance.
func rows(table rolltable.Table, rolled *rolltable.Result) g.Node {
	var body g.Group
	for i, row := range table.Rows {
		var texts []string
		for _, cell := range row.Cells[1:] {
			texts = append(texts, cell.Text)
		}
		body = append(body, h.Tr(g.If(rolled != nil && rolled.Row == i, h.Aria("current", "true")),
			h.Th(g.Attr("scope", "row"), g.Text(row.Cells[0].Text)), h.Td(g.Text(widget.Facts(texts...))), h.Td(h.Small(g.Text(row.Chance.Percent)))))
	}
	return h.Div(h.Class("card own-table"), h.Table(
		h.THead(h.Tr(h.Th(g.Text(table.Dice[0].Label)), h.Th(g.Text(words.T("Result"))), h.Th(g.Text(words.T("Chance"))))), h.TBody(body)))
}
