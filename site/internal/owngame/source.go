package owngame

import (
	"cmp"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/tableside/tableside/internal/core/sheet"
)

// The keys of the file that say what to take from the book.

const (
	mostCompendiums = 50
	mostEntries     = 10_000
)

// entryShapes are the values of a compendium's "entry".
var entryShapes = strings.Fields("page section row paragraph h1 h2 h3 h4 h5 h6")

// A source says where in the book some entries or foes are.
type source struct {
	pages  []*sheet.Text
	except []*regexp.Regexp
	// shape is one of entryShapes, or empty to go by what the pages look like.
	shape string
	// values holds what the file says of entries, each under its name.
	values []value
}

// A clue says how a field is found on a page, where its label is not all.
type clue struct {
	aliases []string
	match   *regexp.Regexp
	listed  []*sheet.Text
	// headings reads the headings above an entry, and unread nothing at all.
	headings, unread bool
	// matched holds the pattern's groups in each text so far. Telling entries apart reads the same text many times.
	matched map[string][]string
}

func (c *clue) byLabel() bool { return c.match == nil && c.listed == nil && !c.headings }

func (c *clue) inText() bool { return c.match != nil && c.listed == nil && !c.headings }

// find gives the first group that the pattern fills, or all that it matches if it has no group. With no pattern it gives the text.
func (c *clue) find(text string) (string, bool) {
	if c.match == nil {
		return text, true
	}
	groups, known := c.matched[text]
	if !known {
		groups = c.match.FindStringSubmatch(strings.ReplaceAll(text, "\u00a0", " "))
		c.matched[text] = groups
	}
	if len(groups) > 1 {
		groups = groups[1:]
	}
	return strings.TrimSpace(cmp.Or(groups...)), groups != nil
}

func readSource(object map[string]value) *source {
	from := &source{shape: object["entry"].text(), values: object["values"].members()}
	for _, page := range object["pages"].items() {
		from.pages = append(from.pages, page.source())
	}
	for _, item := range object["except"].items() {
		pattern := strings.TrimPrefix(sheet.Fold(strings.ReplaceAll(item.text(), `\`, "/")), "./")
		if strings.HasSuffix(pattern, "/") {
			pattern += "*"
		}
		from.except = append(from.except, regexp.MustCompile("^"+strings.ReplaceAll(regexp.QuoteMeta(strings.ToValidUTF8(pattern, "")), `\*`, ".*")+"$"))
	}
	if from.shape != "" && !slices.Contains(entryShapes, from.shape) {
		object["entry"].fault("“entry” cannot be “%.60s”%s", from.shape, sheet.Suggest(from.shape, "", entryShapes))
	}
	return from
}

func readClue(f *sheet.Field, object map[string]value, file *File) {
	c := &clue{matched: map[string][]string{}, headings: object["headings"].flag(), unread: object["read"].exists() && !object["read"].flag()}
	file.clues[f] = c
	for _, alias := range object["aliases"].names() {
		c.aliases = append(c.aliases, alias.label())
	}
	for _, page := range object["listed"].items() {
		c.listed = append(c.listed, page.source())
	}
	if pattern := object["match"].source(); pattern != nil {
		var err error
		if _, err = syntax.Parse(pattern.Value, syntax.Perl); err == nil {
			c.match, err = regexp.Compile("(?im)" + forAnyScript(object["match"].node.Value))
		}
		if err != nil {
			object["match"].fault("“match” is not a regular expression that can be used: %s", strings.TrimPrefix(err.Error(), "error parsing regexp: "))
		}
	}
}

// forAnyScript lets \w match the letters of every language, and not only those of English.
func forAnyScript(pattern string) string {
	var out strings.Builder
	inClass := false
	for i := 0; i < len(pattern); i++ {
		switch {
		case strings.HasPrefix(pattern[i:], `\w`):
			out.WriteString(map[bool]string{true: `\pL\pM\d_`, false: `[\pL\pM\d_]`}[inClass])
			i++
		case pattern[i] == '\\' && i+1 < len(pattern):
			out.WriteString(pattern[i : i+2])
			i++
		default:
			inClass = pattern[i] == '[' || inClass && pattern[i] != ']'
			out.WriteByte(pattern[i])
		}
	}
	return strings.TrimRight(out.String(), "\n")
}

func readLookup(v value, f *sheet.Field, object map[string]value) {
	from, row := object["lookup"].source(), object["row"].formula()
	if from == nil {
		if f.Type == sheet.Meter && (row != nil || f.Column != "") {
			v.fault("“%s” has a row or a column, and so needs a “lookup”", f.ID)
		}
		return
	}
	f.Lookup, f.Column = &sheet.Lookup{Column: cmp.Or(f.Column, f.Label), Page: from}, ""
	if name, isName := strings.CutPrefix(from.Value, "@"); isName {
		f.Lookup.Choice, f.Lookup.Page = name, nil
	}
	if held := sheet.Type(object["type"].text()); held == sheet.Words || held == sheet.Dice {
		f.Lookup.Holds = held
	}
	switch {
	case row == nil:
		v.fault("the lookup “%s” needs the number of its row, as in “row: '@level'”", f.ID)
	case f.Type != sheet.Meter:
		f.Formula = row
	case f.Max != nil:
		v.fault("“%s” takes “max” or “lookup”, but not both", f.ID)
	default:
		f.Max = row
	}
}

// readFrom reads how a choice or a list is picked, and returns its compendium if it has one.
func readFrom(f *sheet.Field, object map[string]value) *sheet.Compendium {
	f.From, f.Where, f.Picks, f.All = object["from"].name(), object["where"].formula(), object["picks"].formula(), object["all"].flag()
	if f.From == nil {
		for _, key := range []string{"where", "all", map[bool]string{true: "picks"}[f.Type == sheet.Choice]} {
			if object[key].exists() {
				object[key].fault("“%s” goes with “from”, which names a compendium", key)
			}
		}
		return nil
	}
	game := &object["from"].file.Game
	from := game.Compendium(f.From.Value)
	if from == nil {
		var known []string
		for _, c := range game.Compendiums {
			known = append(known, c.ID)
		}
		object["from"].fault("there is no compendium “%.60s”%s", f.From.Value, sheet.Suggest(f.From.Value, "", known))
	}
	return from
}

// withEntryColumns puts a compendium's fields before a list's own columns. An own column of the same name says only how it differs.
func withEntryColumns(from *sheet.Compendium, own []*sheet.Field, written value) (columns []*sheet.Field) {
	keys := map[string]map[string]value{}
	for _, member := range written.members() {
		if member.is(yaml.MappingNode) {
			keys[member.key] = member.object("field")
		}
	}
	for _, f := range from.Fields {
		column := new(*f)
		if f.Rule != nil {
			column.Rule = new(*f.Rule) // Each becomes an address once.
		}
		if mine := fieldCalled(own, f.ID); mine != nil {
			own = slices.DeleteFunc(own, func(other *sheet.Field) bool { return other == mine })
			if mine.Type == sheet.Number && !keys[f.ID]["type"].exists() {
				mine.Type, mine.Tags, mine.Options, mine.Formula, mine.Steps, mine.Lookup = f.Type, f.Tags, f.Options, f.Formula, f.Steps, f.Lookup
				mine.Fraction, mine.Start = mine.Fraction || f.Fraction, cmp.Or(mine.Start, f.Start)
			}
			if !keys[f.ID]["label"].exists() {
				mine.Label = f.Label
			}
			column, mine.InBook = mine, f.InBook && mine.Type != sheet.Derived
		}
		columns = append(columns, column)
	}
	return append(columns, own...)
}

func (f *File) readCompendiums(v value) {
	members := v.members()
	if len(members) > mostCompendiums {
		members[mostCompendiums].fault("there are %d compendiums; the limit is %d", len(members), mostCompendiums)
		return
	}
	var all []*sheet.Compendium
	for _, member := range members {
		object := member.object("compendium")
		c := &sheet.Compendium{Named: readNamed(member, object), Fields: readFields(object["fields"], mostColumns, columnTypes)}
		name := fieldCalled(c.Fields, sheet.NameField)
		if name == nil {
			name = &sheet.Field{Named: sheet.Named{ID: sheet.NameField, Label: "Name"}}
			f.clues[name] = &clue{}
		}
		name.Type, name.Tags = sheet.Words, false
		c.Fields = slices.Insert(slices.DeleteFunc(c.Fields, func(other *sheet.Field) bool { return other == name }), 0, name)
		for _, field := range c.Fields {
			if field.InBook = field.Type != sheet.Derived; field.Start != nil && field.Type != sheet.Dice && field.Rolled() {
				f.fault(field.Line, "a compendium's field cannot start with a roll; give the list a column of its own for that")
			}
		}
		if f.sources[&c.Named] = readSource(object); f.sources[&c.Named].pages == nil && !object["values"].exists() {
			member.fault("the compendium “%s” needs pages, as in “pages: %s/”", c.ID, c.ID)
		}
		// Each is a folder of the site, and some hosts do not tell capitals apart.
		if slices.ContainsFunc(all, func(other *sheet.Compendium) bool { return strings.EqualFold(other.ID, c.ID) }) {
			member.fault("“%s” differs from another compendium's name only in letter case", c.ID)
		}
		all = append(all, c)
	}
	// They are not known until now, so that no entry's field can be picked from one.
	f.Game.Compendiums = all
}
