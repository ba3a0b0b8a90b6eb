package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site"
)

// A listedEntry is an entry or a foe as it was read.
type listedEntry struct {
	Name    string          `json:"name"`
	Address string          `json:"address,omitempty"`
	Values  map[string]any  `json:"values"`
	Rolls   []sheet.FoeRoll `json:"rolls,omitempty"`
}

func (l listCommand) listEntries(ctx context.Context, c console, root *os.Root) error {
	game, warnings, err := site.Game(ctx, withContent(site.Options{}, root))
	if err != nil {
		return err
	}
	entries, fields, err := entriesOf(game, l.Kind)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		fmt.Fprintln(c.notes, "warning:", warning)
	}
	if l.JSON {
		return c.printJSON(map[string]any{"entries": entries})
	}
	for _, e := range entries {
		fmt.Fprintln(c.out, e.Name)
		for _, f := range fields {
			if rows, isList := e.Values[f.ID].([]map[string]any); isList {
				for _, row := range rows {
					fmt.Fprintf(c.out, "  %s: %s\n", f.ID, rowText(f.Columns, row))
				}
			} else if value, given := e.Values[f.ID]; given {
				fmt.Fprintf(c.out, "  %s: %s\n", f.ID, valueText(value))
			}
		}
		for _, roll := range e.Rolls {
			fmt.Fprintf(c.out, "  rolls %s: %s\n", roll.Label, roll.Dice)
		}
	}
	fmt.Fprintf(c.out, "\n%s.\n", numeral.Count(len(entries), "entry", "entries"))
	return nil
}

// entriesOf lists those of a compendium, or else the foes of a sheet.
func entriesOf(game *sheet.Game, kind string) (entries []listedEntry, fields []*sheet.Field, err error) {
	var kinds []string
	for _, c := range game.Compendiums {
		kinds = append(kinds, c.ID)
	}
	for _, s := range game.Sheets {
		if s.Foe || slices.ContainsFunc(game.Foes, func(foe sheet.Foe) bool { return foe.Sheet == s.ID }) {
			kinds = append(kinds, s.ID)
		}
	}
	at := slices.Index(kinds, kind)
	if at < 0 {
		at = slices.IndexFunc(kinds, func(id string) bool { return strings.EqualFold(id, kind) })
	}
	if entries = []listedEntry{}; at < 0 {
		return nil, nil, fmt.Errorf("there is no compendium or foe's sheet “%.60s”; %s", kind,
			cmp.Or(strings.TrimPrefix(sheet.Suggest(kind, "", kinds), "; "), "tableside.yaml has "+cmp.Or(strings.Join(kinds, ", "), "none")))
	}
	if at < len(game.Compendiums) {
		c := game.Compendiums[at]
		for _, e := range c.Entries() {
			entries = append(entries, listedEntry{Name: e.Name, Address: e.Address, Values: valuesOf(c.Read(e), c.Fields[1:])})
		}
		return entries, c.Fields, nil
	}
	s := game.Sheet(kinds[at])
	for _, foe := range game.Foes {
		if foe.Sheet == s.ID {
			entries = append(entries, listedEntry{foe.Name, foe.Address, valuesOf(s.Read(&foe.Values), s.Fields), foe.Rolls})
		}
	}
	return entries, s.Fields, nil
}

// valuesOf leaves out a field that has neither a value nor a start. A start that is rolled is given as its dice.
func valuesOf(r *sheet.Reading, fields []*sheet.Field) map[string]any {
	values := map[string]any{}
	for _, f := range fields {
		n, err := sheet.Fraction{}, error(nil)
		if f.Type != sheet.Choice {
			n, err = r.Exact(f)
		}
		switch {
		case f.Type == sheet.List:
			var rows []map[string]any
			for _, row := range r.Rows(f) {
				rows = append(rows, valuesOf(row, f.Columns))
			}
			if rows != nil {
				values[f.ID] = rows
			}
		case !r.Gives(f):
		case f.Tags:
			values[f.ID] = append([]string{}, sheet.SplitTags(r.Text(f))...)
		case f.Type == sheet.Words || f.Type == sheet.Choice || f.HoldsDice():
			values[f.ID] = r.Text(f)
		case err != nil:
		case f.Type == sheet.Switch:
			values[f.ID] = n.Over != 0
		case f.Rolled() && !r.Has(f):
			values[f.ID] = f.Start.String()
		default:
			values[f.ID] = sheet.AsJSON(n)
		}
	}
	return values
}

func valueText(value any) string {
	if tags, are := value.([]string); are {
		return strings.Join(tags, ", ")
	}
	return fmt.Sprint(value)
}

func rowText(columns []*sheet.Field, row map[string]any) string {
	var parts []string
	for _, f := range columns {
		if value, given := row[f.ID]; given {
			parts = append(parts, f.ID+" "+valueText(value))
		}
	}
	return strings.Join(parts, ", ")
}
