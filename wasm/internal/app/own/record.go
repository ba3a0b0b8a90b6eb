package own

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A character is the saved record of a sheet. Nothing in it has to suit today's file.
type character struct {
	Name  string `json:"name"`
	Sheet string `json:"sheet"`
	Notes string `json:"notes,omitempty"`
	sheet.Values
	// Counted is read from version 2 of the format, and dropped.
	Counted []string `json:"counted,omitempty"`
}

func (c *character) read(o *game) *sheet.Reading { return o.SheetOf(c.Sheet).Read(&c.Values) }

func (o *game) characterKind() *save.Kind[character] {
	kind := o.sheetKind(o.ID+".character", words.Message("character"), func(c *character) *sheet.Reading { return c.read(o) })
	kind.Screen, kind.Bin, kind.Title = "#/"+o.ID+"/character/", true, func(c *character) *string { return &c.Name }
	kind.Upgrades = map[int]save.Upgrade[character]{2: keepZeros}
	return kind
}

// mend holds a merged record to its ranges. A merge may be of any campaign, so it reads no shared sheet.
func mend(read func(*character) *sheet.Reading) func(*character, []*character) {
	return func(c *character, sources []*character) {
		holdToLargest(&c.Values)
		readings := make([]*sheet.Reading, len(sources))
		for i, source := range sources {
			readings[i] = read(source).Alone()
		}
		read(c).Alone().HoldMerged(readings)
	}
}

// sheetKind is what the records of characters and of shared sheets have in common.
func (o *game) sheetKind(name string, noun words.Message, read func(*character) *sheet.Reading) *save.Kind[character] {
	return &save.Kind[character]{
		Name: name, Noun: noun, InCampaign: true,
		Summary: func(c *character) string { return summary(read(c)) },
		Facts: func(c *character) []save.Fact {
			return append(facts(read(c)), save.NotesFact(c.Notes))
		},
		Merge: o.mergeFields(),
		Mend:  mend(read),
		Shown: func(c *character, path []string) (int, bool) {
			place := sheet.Place{Key: path[len(path)-1]}
			if inRow(path) {
				place.List, place.Row = path[1], path[2]
			}
			return read(c).NumberAt(place)
		},
		Sizes: func(c *character) []save.Size {
			sizes := []save.Size{save.NotesSize(c.Notes)}
			for key, rows := range c.Lists {
				sizes = append(sizes, save.Size{Label: words.T("the number of rows in {key}", "key", key), Count: len(rows), Most: sheet.MaxRows})
			}
			return sizes
		},
		Rows: func(c *character) []*string { return rowIDs(&c.Values) },
		Check: func(c *character) error {
			return cmp.Or(save.CheckName(c.Name), save.CheckName(c.Sheet), checkValues(&c.Values, true))
		},
	}
}

// mergeFields labels the stored values. How each is merged never depends on the file, which two phones may not share.
func (o *game) mergeFields() merge.Fields {
	amount := func(label, rowName string) merge.Field {
		return merge.Field{Label: label, RowName: rowName, Sort: merge.Amount, Optional: true}
	}
	fields := merge.Fields{"name": {Label: words.T("The name")}, "notes": {Sort: merge.Text}, "numbers/*": amount("", ""), "**/numbers/*": amount("", "")}
	declare := func(parent string, f *sheet.Field, label, rowName string) {
		for _, key := range f.Keys() {
			fields[merge.Path(parent, "numbers", key)] = amount(label, rowName)
			fields[merge.Path(parent, "numbers", key+".max")] = amount(words.T("{label} maximum", "label", label), rowName)
			for _, sort := range []string{"lists", "texts", "switches"} {
				fields[merge.Path(parent, sort, key)] = merge.Field{Label: label, RowName: rowName}
			}
		}
	}
	for _, s := range slices.Backward(o.Sheets) {
		for _, f := range s.Fields {
			declare("", f, f.Label, "")
			rowName := ""
			if title := f.Title(); title != nil {
				rowName = merge.Path("", "texts", title.Keys()[0])
			}
			for _, column := range f.Columns {
				for _, key := range f.Keys() {
					declare(merge.Path("lists", key, "*"), column, words.T("{column} in {list}", "column", column.Label, "list", f.Label), rowName)
				}
			}
		}
	}
	return fields
}

// inRow reports whether a path is that of a row's number: lists, LIST, ROW, numbers, KEY.
func inRow(path []string) bool { return len(path) == 5 && path[3] == "numbers" }

// noteResets tells the merge of each number that a Reading of a record gives a value whatever it was.
func noteResets(tx *ui.Tx, record save.Key, r *sheet.Reading) *sheet.Reading {
	r.OnReset = func(place sheet.Place) {
		parent := ""
		if place.List != "" {
			parent = merge.Row(merge.Path("lists", place.List), place.Row)
		}
		tx.Reset(record, merge.Path(parent, "numbers", place.Key))
	}
	return r
}

// keepZeros is the step from version 2. Its merge lost an amount of 0, so it listed the numbers that had a value,
// and it took a row's numbers for choices.
func keepZeros(c *character, history *merge.History, data []byte) {
	c.Counted = nil
	history.Forget(func(path string) bool {
		names := merge.Names(path)
		_, stored := c.Numbers[names[len(names)-1]]
		return names[0] == "counted" || names[0] == "numbers" && !stored
	})
	history.ChoicesToResets(data, func(path string) bool { return inRow(merge.Names(path)) })
}

func holdToLargest(values *sheet.Values) {
	for key, n := range values.Numbers {
		values.Numbers[key] = min(max(n, -sheet.Largest), sheet.Largest)
	}
	for _, rows := range values.Lists {
		for i := range rows {
			holdToLargest(&rows[i].Values)
		}
	}
}

func rowIDs(values *sheet.Values) (ids []*string) {
	for _, list := range slices.Sorted(maps.Keys(values.Lists)) {
		ids = append(ids, save.RowIDs(values.Lists[list], func(row *sheet.Row) *string { return &row.ID })...)
	}
	return ids
}

// checkValues refuses only what no version of the file could have let in.
func checkValues(values *sheet.Values, mayHaveLists bool) (err error) {
	for key, n := range values.Numbers {
		if fault := numeral.Within(n, -sheet.Largest, sheet.Largest); fault != nil {
			return errors.New(key + " " + fault.Error())
		}
	}
	for key, text := range values.Texts {
		err = cmp.Or(err, save.CheckText(key, text, save.NotesLength))
	}
	for key, rows := range values.Lists {
		if !mayHaveLists {
			return words.Error("the list {key} is inside another", "key", key)
		}
		for i := range rows {
			err = cmp.Or(err, checkValues(&rows[i].Values, false))
		}
	}
	return err
}
