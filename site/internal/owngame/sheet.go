package owngame

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/sheet"
)

// The limits of what has none in the sheet package.
const (
	mostOptions = 1000
	mostColumns = 50
	mostAsked   = 20
)

// typeKeys lists the keys that each type of field takes, besides those that all do.
var typeKeys = map[sheet.Type]string{
	sheet.Number:  "start min max roll aliases signed target fraction match headings read",
	sheet.Derived: "formula steps roll hidden signed fraction",
	sheet.Meter:   "start min max roll aliases match read lookup row column ticks",
	sheet.Switch:  "start roll match headings read",
	sheet.Choice:  "start options table column roll aliases match headings read from where picks",
	sheet.Words:   "start table column lines roll aliases match headings read",
	tags:          "start aliases match listed headings read",
	sheet.Dice:    "start aliases match read",
	sheet.List:    "start columns table column read from where picks all",
}

const (
	// tags is a type in the file alone. To a sheet, it is a text.
	tags sheet.Type = "tags"
	// lookupKeys are those of a field that has a lookup, unless it is a meter.
	lookupKeys = "lookup row column roll hidden signed fraction"
)

func readNamed(v value, object map[string]value) sheet.Named {
	named := sheet.Named{
		ID: v.id(v.key), Line: v.line, Label: object["label"].label(), Group: object["group"].label(),
		Hint: object["hint"].text(), Rule: object["rule"].source(), Tab: object["tab"].label(), Show: object["show"].formula(),
	}
	if initial, size := utf8.DecodeRuneInString(named.ID); named.Label == "" {
		named.Label = string(unicode.ToTitle(initial)) + strings.ReplaceAll(named.ID[size:], "_", " ")
	}
	for _, was := range object["was"].names() {
		named.Was = append(named.Was, was.id(was.text()))
	}
	return named
}

func readSheet(v value) *sheet.Sheet {
	object := v.object("sheet")
	s := &sheet.Sheet{
		Named: readNamed(v, object), Fields: readFields(object["fields"], sheet.MaxFields, nil),
		Initiative: object["initiative"].formula(), Down: object["down"].formula(),
		Rolls: readMoves(object["rolls"], "roll"), Actions: readMoves(object["actions"], "action"),
	}
	from := readSource(object)
	v.file.sources[&s.Named] = from
	if s.Foe = from.pages != nil; object["foe"].exists() {
		s.Foe = object["foe"].flag()
	}
	if s.Shared = object["shared"].flag(); s.Shared && s.Foe {
		object["shared"].fault("a sheet cannot be both shared and a foe's")
	}
	s.Checks = readMoves(object["checks"], "check")
	readTabs(v.file, s, object["tabs"])
	// Every sheet has a name and notes, so such a field only says what the name is called, and how it is rolled.
	s.Fields = slices.DeleteFunc(s.Fields, func(f *sheet.Field) bool {
		if f.Type == sheet.Words && f.ID == "name" && f.Tables != nil {
			s.Name = f
		}
		if f.Type == sheet.Words && f.ID == "name" && !strings.EqualFold(f.Label, f.ID) {
			s.NameLabel = f.Label
		}
		if f.Type == sheet.Derived && f.ID == "rolls" {
			v.file.fault(f.Line, "a formula cannot be called “rolls”, which is where calc puts the sheet's rolls")
		}
		return f.Type == sheet.Words && (f.ID == "name" || f.ID == "notes" && f.Tables == nil && f.Start == nil && f.Was == nil)
	})
	return s
}

// readTabs sees that whatever names a tab names one of the sheet's.
func readTabs(file *File, s *sheet.Sheet, v value) {
	const most = 12
	for _, tab := range v.names() {
		if name := tab.label(); slices.Contains(s.Tabs, name) || len(s.Tabs) == most {
			tab.fault("“tabs” takes at most %d names, each once", most)
		} else {
			s.Tabs = append(s.Tabs, name)
		}
	}
	var all []*sheet.Named
	for _, f := range s.Fields {
		all = append(all, &f.Named)
	}
	for _, m := range slices.Concat(s.Rolls, s.Actions, s.Checks) {
		all = append(all, &m.Named)
	}
	for _, named := range all {
		if at := slices.IndexFunc(s.Tabs, func(tab string) bool { return strings.EqualFold(tab, named.Tab) }); at >= 0 {
			named.Tab = s.Tabs[at]
		} else if named.Tab != "" {
			file.fault(named.Line, "there is no tab “%s”%s", named.Tab, cmp.Or(sheet.Suggest(named.Tab, "", s.Tabs), "; list it under the sheet's “tabs”"))
		}
	}
}

// readFields reads at most so many, of these types or else of any.
func readFields(v value, most int, types []sheet.Type) (fields []*sheet.Field) {
	var named []sheet.Named
	for _, member := range limited(v, most) {
		f := readField(member, types)
		fields, named = append(fields, f), append(named, f.Named)
	}
	if named != nil {
		v.file.distinct(named)
	}
	return fields
}

func typeOf(v value, object map[string]value, allowed []sheet.Type) sheet.Type {
	t := sheet.Type(object["type"].text())
	_, hasFormula := object["formula"]
	_, hasLookup := object["lookup"]
	if hasLookup && !hasFormula && slices.Contains([]sheet.Type{"", sheet.Number, sheet.Derived, sheet.Words, sheet.Dice}, t) {
		for key, member := range object {
			if !slices.Contains(strings.Fields("label group hint rule was tab show type "+lookupKeys), key) {
				member.fault("“%s” is a lookup, which takes no “%s”", v.key, key)
			}
		}
		if allowed != nil && !slices.Contains(allowed, sheet.Derived) {
			v.fault("“%s” cannot be a lookup here", v.key)
		}
		return sheet.Derived
	}
	switch {
	case hasFormula && (t == "" || t == sheet.Number):
		t = sheet.Derived
	case t == "":
		t = sheet.Number
	case typeKeys[t] == "":
		object["type"].fault("there is no type “%.60s”%s", t, suggest(string(t), strings.Fields("number meter switch choice text tags dice list")))
		return ""
	}
	if allowed != nil && !slices.Contains(allowed, t) {
		v.fault("“%s” cannot be a %s here", v.key, t)
		return ""
	}
	for key, member := range object {
		if slices.Contains(strings.Fields("label group hint rule was tab show type "+typeKeys[t]), key) {
			continue
		}
		var suited []string
		for _, other := range slices.Sorted(maps.Keys(typeKeys)) {
			if slices.Contains(strings.Fields(typeKeys[other]), key) {
				suited = append(suited, string(other))
			}
		}
		member.fault("“%s” is a %s, which takes no “%s”; that is for the type %s", v.key, t, key, strings.Join(suited, " or "))
	}
	return t
}

func readField(v value, allowed []sheet.Type) *sheet.Field {
	if v.is(yaml.ScalarNode) {
		v.fault("“%.60s” must hold keys; did you mean {start: %.60s}?", v.key, v.node.Value)
		v.node = nil
	}
	object := v.object("field")
	f := &sheet.Field{
		Named: readNamed(v, object), Type: typeOf(v, object, allowed),
		Min: object["min"].formula(), Max: object["max"].formula(), Formula: object["formula"].formula(),
		Roll: object["roll"].formula(), Column: object["column"].label(),
		Hidden: object["hidden"].flag(), Signed: object["signed"].flag(), Lines: object["lines"].flag(),
	}
	if f.Target = object["target"].name(); f.Target != nil {
		f.Target.Value = "@" + f.Target.Value
	}
	for _, table := range object["table"].items() {
		f.Tables = append(f.Tables, table.source())
	}
	if f.Fraction = object["fraction"].flag(); f.Type == tags {
		f.Type, f.Tags = sheet.Words, true
	}
	if ticks := object["ticks"]; ticks.exists() {
		if f.Ticks = ticks.number(ticks.text()); f.Ticks < 1 {
			ticks.fault("“ticks” must be 1 or more")
		}
	}
	readClue(f, object, v.file)
	readLookup(v, f, object)
	from := readFrom(f, object)
	for _, step := range object["steps"].members() {
		f.Steps = append(f.Steps, sheet.Step{From: step.number(step.key), Value: step.number(step.text())})
	}
	slices.SortFunc(f.Steps, func(a, b sheet.Step) int { return cmp.Compare(a.From, b.From) })
	switch f.Type {
	case sheet.List:
		readList(v, f, object, from)
		return f
	case sheet.Choice:
		if f.Options = readOptions(object["options"]); f.Options == nil && f.From == nil {
			v.fault("the choice “%s” needs options, as in “options: [Scout, Guard]”", f.ID)
		} else if f.Options != nil && f.From != nil {
			v.fault("the choice “%s” takes “options” or “from”, but not both", f.ID)
		}
	case sheet.Derived:
		if f.Formula == nil && f.Lookup == nil {
			v.fault("“%s” needs a formula", f.ID)
		}
		// A column with no label is a step on the way to something else.
		f.Hidden = f.Hidden || allowed != nil && !object["label"].exists() && f.Roll == nil && f.Lookup == nil
	default:
	}
	f.Start = startOf(f, object["start"])
	return f
}

// startOf reads a value that is given to a field.
func startOf(f *sheet.Field, v value) *sheet.Text {
	switch {
	case f.Tags && v.is(yaml.SequenceNode):
		return &sheet.Text{Value: v.joined(), Line: v.line}
	case f.Type == sheet.Words || f.Type == sheet.Choice:
		return v.source()
	}
	t := v.formula()
	if n, is := notation.ParseFraction(t.String()); is && f.Fraction {
		t.Value = n.String() // "1 1/2" is no formula.
	}
	return t
}

func fieldCalled(fields []*sheet.Field, id string) *sheet.Field {
	if at := slices.IndexFunc(fields, func(f *sheet.Field) bool { return f.ID == id }); at >= 0 {
		return fields[at]
	}
	return nil
}

var columnTypes = []sheet.Type{sheet.Number, sheet.Derived, sheet.Meter, sheet.Switch, sheet.Choice, sheet.Words, tags, sheet.Dice}

func readList(v value, f *sheet.Field, object map[string]value, from *sheet.Compendium) {
	if f.Columns = readFields(object["columns"], mostColumns, columnTypes); from != nil {
		f.Columns = withEntryColumns(from, f.Columns, object["columns"])
	} else if f.From != nil {
		return
	}
	if f.Columns == nil {
		v.fault("the list “%s” needs columns, as in “columns: {name: {type: text}}”", f.ID)
		return
	}
	var names []string
	for _, column := range f.Columns {
		names = append(names, column.ID)
	}
	rows := object["start"].items()
	if len(rows)+len(f.Tables) > sheet.MaxRows {
		v.fault("“%s” starts with %d rows; the limit is %d", f.ID, len(rows)+len(f.Tables), sheet.MaxRows)
		return
	}
	for _, given := range rows {
		row := map[string]*sheet.Text{}
		if f.Rows = append(f.Rows, row); given.is(yaml.ScalarNode) && f.Title() != nil {
			row[f.Title().ID] = given.source()
			continue
		}
		for _, cell := range given.members() {
			if column := fieldCalled(f.Columns, cell.key); column == nil {
				cell.fault("the list “%s” has no column “%.60s”%s", f.ID, cell.key, sheet.Suggest(cell.key, "", names))
			} else if column.Type == sheet.Derived {
				cell.fault("“%s” is worked out, so a row cannot start with it", cell.key)
			} else {
				row[cell.key] = startOf(column, cell)
			}
		}
	}
}

func readOptions(v value) (options []sheet.Option) {
	given := v.namesOrMembers()
	if len(given) > mostOptions {
		v.fault("there are %d options; the limit is %d", len(given), mostOptions)
		given = given[:1]
	}
	seen := map[string]bool{"": true}
	for _, one := range given {
		if seen[one.key] || utf8.RuneCountInString(one.key) > longestLabel {
			one.fault("each option needs a name of its own, of at most %d characters: “%.60s”", longestLabel, one.key)
		}
		seen[one.key], options = true, append(options, readOption(one))
	}
	return options
}

func readOption(v value) sheet.Option {
	option := sheet.Option{Name: v.key, Numbers: map[string]*sheet.Text{}}
	if v.is(yaml.ScalarNode) {
		option.Numbers[""] = v.formula()
		return option
	}
	// An option that is a number, such as a clock's size, stands for itself.
	if n, err := numeral.Parse(v.key, -sheet.Largest, sheet.Largest); err == nil {
		option.Numbers[""] = &sheet.Text{Value: strconv.Itoa(n), Line: v.line}
	}
	for _, member := range v.members() {
		if member.key != "was" {
			option.Numbers[member.id(member.key)] = member.formula()
			continue
		}
		for _, was := range member.items() {
			option.Was = append(option.Was, was.label())
		}
	}
	return option
}

// readAsked reads a name, a list of names, or fields.
func readAsked(v value) (asked []*sheet.Field) {
	if v.is(yaml.MappingNode) {
		return readFields(v, mostAsked, []sheet.Type{sheet.Number, sheet.Switch, sheet.Choice})
	}
	for i, item := range v.names() {
		f := readField(value{file: v.file, line: item.line, key: item.name().Value}, nil)
		if fieldCalled(asked, f.ID) != nil || i == mostAsked {
			item.fault("“ask” takes at most %d names, each once", mostAsked)
			break
		}
		asked = append(asked, f)
	}
	return asked
}
