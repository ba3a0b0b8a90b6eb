// Package sheet is an author's game: its fields and formulas, checked and worked out.
//
// The generator fills in a [Game] from tableside.yaml, calls [Game.Check], and hands it to the
// app as JSON. A character is only [Values]; a [Reading] gives them meaning under today's
// sheet, so a change to the sheet never changes what is stored.
package sheet

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/notation"
	"github.com/tableside/tableside/internal/core/rolltable"
)

// The limits of a game, and of a number that is stored.
const (
	MaxSheets = 20
	MaxFields = 500
	MaxRows   = 500
	Largest   = 999_999_999
)

// A Game is all that the app knows of an author's book.
type Game struct {
	ID, Title string `json:",omitempty"`
	// Colour is light enough to bear dark text.
	Colour              string `json:",omitempty"`
	Language, Direction string `json:",omitempty"`
	// Start is the address where the Rules tab opens.
	Start  string   `json:",omitempty"`
	Sheets []*Sheet `json:",omitempty"`
	Fight  Fight
	// Tables holds, by address, those that fields roll on and those that they lead to.
	Tables map[string]rolltable.Table `json:",omitempty"`
	Foes   []Foe                      `json:",omitempty"`
	// Compendiums are the kinds of entry in the book, and Entries is all of those as [Game.Pack] writes them. It must come last.
	Compendiums []*Compendium `json:",omitempty"`
	Entries     string        `json:",omitempty"`
	// SharedValues, if set, gives what the campaign has stored of a shared sheet.
	SharedValues func(*Sheet) *Values `json:"-"`

	// quotedEntries is Entries as it stands in the JSON, until an entry is first wanted.
	quotedEntries string
	conditions    map[string]*Condition
}

// Text is something that the author wrote. Its Line does not reach the app.
type Text struct {
	Value string
	Line  int

	formula *notation.Formula
}

// MarshalText and UnmarshalText make a Text a string in JSON.
func (t *Text) MarshalText() ([]byte, error) { return []byte(t.Value), nil }

// UnmarshalText is the reverse of MarshalText.
func (t *Text) UnmarshalText(text []byte) error {
	t.Value = string(text)
	return nil
}

// String is empty for a Text that was left out.
func (t *Text) String() string {
	if t == nil {
		return ""
	}
	return t.Value
}

// Named is what sheets, fields, rolls and actions have in common.
type Named struct {
	ID, Label   string
	Group, Hint string `json:",omitempty"`
	// Rule is the address of its page, once the generator has found it.
	Rule *Text `json:",omitempty"`
	// Was lists earlier ids.
	Was  []string `json:",omitempty"`
	Line int      `json:"-"`
	// Tab is where it stands, if not on the first. It appears only while Show holds.
	Tab  string `json:",omitempty"`
	Show *Text  `json:",omitempty"`
}

// A Sheet describes one sort of character or foe.
type Sheet struct {
	Named
	Fields         []*Field
	Rolls, Actions []*Move `json:",omitempty"`
	// Name, if set, is a text field with the tables that a name is rolled on.
	Name *Field `json:",omitempty"`
	// NameLabel is the author's word for the name, if they gave one.
	NameLabel string `json:",omitempty"`
	// Foe marks a sheet for the GM's side.
	Foe bool `json:",omitempty"`
	// Shared marks a sheet of which a campaign has one, that everyone edits.
	Shared bool     `json:",omitempty"`
	Tabs   []string `json:",omitempty"`
	// Checks have only their Needs, and are flagged when that does not hold.
	Checks []*Move `json:",omitempty"`
	// Initiative and Down stand in for those of the Fight.
	Initiative, Down *Text `json:",omitempty"`

	byID map[string]*Field
	game *Game
}

// A Type is what a field holds.
type Type string

// The types.
const (
	Number  Type = "number"
	Derived Type = "formula"
	Meter   Type = "meter"
	Switch  Type = "switch"
	Choice  Type = "choice"
	Words   Type = "text"
	Dice    Type = "dice"
	List    Type = "list"
)

// A Field is a part of a sheet, a column of a list, or something that a move asks for.
type Field struct {
	Named
	Type Type
	// Start is a formula, or the very text of a text, choice or dice.
	Start, Min, Max, Formula, Roll *Text    `json:",omitempty"`
	Steps                          []Step   `json:",omitempty"`
	Options                        []Option `json:",omitempty"`
	Columns                        []*Field `json:",omitempty"`
	// Rows are those that a list starts with, by column.
	Rows []map[string]*Text `json:",omitempty"`
	// Tables are keys of the game's, and Column is the header of the one column to take from them.
	Tables []*Text `json:",omitempty"`
	Column string  `json:",omitempty"`
	// Asked marks a move's question, whose own formulas name the sheet's fields alone.
	Asked bool `json:",omitempty"`
	// Target is the number of a fight's target that answers this question.
	Target *Text `json:",omitempty"`
	// Hidden keeps a formula off the sheet, Signed gives it a plus, and Lines makes a text a large box.
	Hidden, Signed, Lines bool `json:",omitempty"`
	// Fraction lets a number or formula hold one, and Tags makes a text several words with commas between.
	Fraction, Tags bool `json:",omitempty"`
	// From is the compendium that a choice or list is picked from. Where says which entries suit, and All puts those in a list unasked.
	From, Where *Text `json:",omitempty"`
	All         bool  `json:",omitempty"`
	// Picks is how many rows a list should have. At 0, a choice may be left unmade.
	Picks *Text `json:",omitempty"`
	// InBook marks a column or a compendium's field that an entry gives.
	InBook bool `json:",omitempty"`
	// Lookup turns the result of a Formula, or of a meter's Max, into a cell of a table.
	Lookup *Lookup `json:",omitempty"`

	// Ticks is how many of a meter's points fill one box, for a track.
	Ticks int `json:",omitempty"`

	source    *Compendium
	suited    suited
	additions []addition
}

// A Step gives the Value of a formula whose result is From or more.
type Step struct{ From, Value int }

// An Option is one of a choice's. Its numbers are formulas, and the one with no name is that of the choice itself.
type Option struct {
	Name    string
	Numbers map[string]*Text `json:",omitempty"`
	Was     []string         `json:",omitempty"`
}

// Fight says how the game's fights go.
type Fight struct {
	// Given says that the file has the key at all.
	Given                            bool         `json:",omitempty"`
	Initiative, Health, Damage, Down *Text        `json:",omitempty"`
	Conditions                       []*Condition `json:",omitempty"`
}

// A Foe is ready-made, from the page or section at its Address.
type Foe struct {
	Name, Address, Sheet string
	Values               Values
	Rolls                []FoeRoll `json:",omitempty"`
	// Starts holds the dice of those numbers that its page leaves to a roll.
	Starts []Assignment `json:",omitempty"`
}

// A FoeRoll is dice in a foe's text, with the words that lead to them.
type FoeRoll struct {
	Label string `json:"label"`
	Dice  string `json:"dice"`
	// ToHit marks one that its page calls a roll to hit, and so is no damage.
	ToHit bool `json:"toHit,omitempty"`
}

// Load reads a checked game from its JSON. No text is a game with nothing in it.
func Load(text string) (*Game, error) {
	game := &Game{}
	if text == "" {
		return game, nil
	}
	// Thousands of entries would delay the first screen, so they are cut off unread.
	const key = `,"Entries":`
	if at := strings.LastIndex(text, key+`"`); at >= 0 && strings.HasSuffix(strings.TrimSpace(text), `"}`) {
		text, game.quotedEntries = text[:at]+"}", strings.TrimSuffix(strings.TrimSpace(text[at+len(key):]), "}")
	}
	err := json.Unmarshal([]byte(text), game)
	game.Bind()
	return game, err
}

// Bind lets each part of the game find the others that it names. [Load] and [Game.Check] call it.
func (g *Game) Bind() {
	g.indexConditions()
	var bindFields func([]*Field)
	bindFields = func(fields []*Field) {
		for _, f := range fields {
			if bindFields(f.Columns); f.From != nil {
				f.source = g.Compendium(f.From.Value)
			}
		}
	}
	for _, c := range g.Compendiums {
		c.game, c.sheet = g, &Sheet{Named: c.Named, Fields: c.Fields}
	}
	for _, s := range g.Sheets {
		s.game = g
		bindFields(s.Fields)
		g.bindConditions(s)
		for _, m := range s.Moves() {
			bindFields(m.Ask)
		}
	}
}

// Sheet finds a sheet by its id or an earlier one, or returns nil.
func (g *Game) Sheet(id string) *Sheet {
	var former *Sheet
	for _, s := range g.Sheets {
		if s.ID == id {
			return s
		} else if slices.Contains(s.Was, id) {
			former = s
		}
	}
	return former
}

// Field finds a field, or returns nil.
func (s *Sheet) Field(id string) *Field {
	if s.byID == nil {
		s.byID = make(map[string]*Field, len(s.Fields))
		for _, f := range s.Fields {
			s.byID[f.ID] = f
		}
	}
	return s.byID[id]
}

// Action finds an action, or returns nil.
func (s *Sheet) Action(id string) *Move {
	for _, action := range s.Actions {
		if action.ID == id {
			return action
		}
	}
	return nil
}

// HasFights is false of a game that says nothing of them, and has no foes.
func (g *Game) HasFights() bool {
	return g.Fight.Given || slices.ContainsFunc(g.Sheets, func(s *Sheet) bool { return s.Foe || cmp.Or(s.Initiative, s.Down) != nil })
}

// Health is the field that a sheet's fighters lose: the fight's, or else its first meter. It may be nil.
func (g *Game) Health(s *Sheet) *Field {
	if f := s.Field(g.Fight.Health.String()); f != nil && f.Counts() {
		return f
	}
	return first(s.Fields, Meter)
}

// Counts reports a field that holds a number of the player's.
func (f *Field) Counts() bool { return f.Type == Number || f.Type == Meter }

// OwnMax reports a meter whose maximum the player sets.
func (f *Field) OwnMax() bool { return f.Type == Meter && f.Max == nil }

// Fills reports a meter that starts empty, as a clock does. As health, it rises with damage.
func (f *Field) Fills() bool { return f.Type == Meter && f.Max != nil && f.Start.String() == "0" }

// Title is the column that names a list's rows. It may be nil.
func (f *Field) Title() *Field { return first(f.Columns, Words) }

// Rolled reports a field whose start takes dice.
func (f *Field) Rolled() bool { return f.Tables != nil || f.Counts() && f.Start.rolls() }

func (f *Field) optionNumbers() (all []*Text) {
	for _, option := range f.Options {
		all = slices.AppendSeq(all, maps.Values(option.Numbers))
	}
	return all
}

func (f *Field) option(name string) *Option {
	if f.source != nil {
		if e := f.source.Entry(name); e != nil {
			return &Option{Name: e.Key}
		}
		return nil
	}
	var former *Option
	for i, option := range f.Options {
		if option.Name == name {
			return &f.Options[i]
		} else if slices.Contains(option.Was, name) {
			former = &f.Options[i]
		}
	}
	return former
}

func first(fields []*Field, t Type) *Field {
	for _, f := range fields {
		if f.Type == t {
			return f
		}
	}
	return nil
}

func find(fields []*Field, id string) *Field {
	for _, f := range fields {
		if f.ID == id {
			return f
		}
	}
	return nil
}
