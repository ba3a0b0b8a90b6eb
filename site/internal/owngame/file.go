// Package owngame reads tableside.yaml, the file that gives an author's book its identity, sheets and fights.
//
// [Read] checks all that the file alone can tell. [File.Link] then finds its pages, tables and foes in the book.
package owngame

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	wording "github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games"
	"github.com/tableside/tableside/site/internal/branding"
	"github.com/tableside/tableside/site/internal/input"
)

// FileName is that of the file, at the top of the content folder.
const FileName = "tableside.yaml"

const (
	largestFile = 2 << 20
	// mostMistakes is as many as anyone reads.
	mostMistakes = 20
)

// A File is what tableside.yaml says. That of a book with no such file says nothing.
type File struct {
	// Words is the language of the buttons that Link adds to pages. Nil is English.
	Words *wording.Language
	Game  sheet.Game
	// Theme is nil without a colour.
	Theme *branding.Theme
	// Icons holds the site's icons by name, once Link has made them.
	Icons map[string][]byte
	// IconFile is the picture that they are made from.
	IconFile string
	Warnings []input.Problem
	// Counts says how many entries and foes Link has found.
	Counts []Count

	name        string
	icon, start *sheet.Text
	mistakes    []input.Problem
	// sources says where the foes of a sheet and the entries of a compendium are, and clues how a field is read there.
	sources map[*sheet.Named]*source
	clues   map[*sheet.Field]*clue
	idLine  int
	// visits counts the values read, since aliases can make a small file endless.
	visits int
}

// Read reads the file at the top of a content folder, which may be nil. Each mistake is a Problem within the error.
func Read(content fs.FS) (*File, error) {
	f := &File{sources: map[*sheet.Named]*source{}, clues: map[*sheet.Field]*clue{}}
	if content == nil {
		return f, nil
	}
	for _, name := range []string{"tableside.yml", FileName} {
		if info, err := fs.Stat(content, name); err == nil && info.Size() > largestFile {
			return nil, input.Problem{File: name, Message: fmt.Sprintf("is too large: the limit is %d MB", largestFile>>20)}
		} else if _, err := fs.Lstat(content, name); err == nil {
			f.name = name
		}
	}
	if f.name == "" {
		return f, nil
	}
	root, err := input.NewFolder(content, "", "").OwnSettings(f.name)
	if problem, found := errors.AsType[input.Problem](err); found {
		problem.Message += adviceFor(problem.Message)
		return nil, problem
	}
	f.game(value{f, root.Node(), 1, f.name})
	if f.mistakes == nil {
		for _, mistake := range append(f.Game.Check(), move.Check(&f.Game)...) {
			if mistake.Slight {
				f.warn(mistake.Line, "%s", mistake.Message)
			} else {
				f.fault(mistake.Line, "%s", mistake.Message)
			}
		}
	}
	return f, f.err()
}

// adviceFor says what most often lies behind one of YAML's own messages.
func adviceFor(message string) string {
	switch {
	case strings.Contains(message, "cannot start any token"):
		return "; put a formula that starts with “@” in quotes, indent with spaces and not tabs, and leave out any ```"
	case strings.Contains(message, "mapping values are not allowed"), strings.Contains(message, "did not find expected"):
		return "; check the indentation and the brackets, and put text that has “:”, “,” or “#” in quotes"
	}
	return ""
}

func (f *File) fault(line int, format string, values ...any) {
	f.mistakes = append(f.mistakes, input.Problem{File: f.name, Line: max(line, 1), Message: fmt.Sprintf(format, values...)})
}

func (f *File) warn(line int, format string, values ...any) {
	f.Warnings = append(f.Warnings, input.Problem{File: f.name, Line: line, Message: fmt.Sprintf(format, values...)})
}

func (f *File) err() error {
	slices.SortStableFunc(f.mistakes, func(a, b input.Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	var all []error
	for _, mistake := range slices.Compact(f.mistakes) {
		all = append(all, mistake)
	}
	if len(all) > mostMistakes {
		all = append(all[:mostMistakes], fmt.Errorf("and %d more mistakes", len(all)-mostMistakes))
	}
	return errors.Join(all...)
}

const moveKeys = "label group hint rule tab show ask needs dice set each targets friendly once outcomes marks after deal heal give end text fight per_turn"

// keys lists what each part of the file may hold. A test holds the schema to it.
var keys = map[string]string{
	"game":       "id title language colour icon start publish compendium sheets fight",
	"compendium": "label hint rule pages except entry fields values",
	"sheet":      "label hint rule was tabs fields rolls actions checks shared pages except foe initiative down",
	"field": "label group hint rule was tab show type start min max formula steps roll options columns table column aliases hidden signed lines target " +
		"fraction match listed headings read from where picks all lookup row ticks",
	"roll":      moveKeys,
	"action":    moveKeys,
	"outcome":   "when deal heal give end set text",
	"after":     "label needs reroll dice set",
	"condition": "rounds rule add turn lasting",
	"check":     "label hint rule tab show needs",
	"fight":     "initiative health damage down conditions",
}

func (f *File) game(root value) {
	g, top := &f.Game, root.object("game")
	g.Title = top["title"].label()
	if id := top["id"]; id.exists() {
		g.ID, f.idLine = id.id(id.text()), id.line
		if _, err := games.Find(g.ID); err == nil || strings.EqualFold(g.ID, "share") {
			id.fault("the id “%s” is taken by Tableside itself; choose another", g.ID)
		}
	}
	if tag := top["language"]; tag.exists() {
		g.Language = strings.ReplaceAll(tag.text(), "_", "-")
		if _, err := language.Parse(g.Language); err != nil {
			tag.fault("“%.40s” is not a language's code, such as en, fr or pt-BR", g.Language)
		}
	}
	if colour, given := top["colour"]; given {
		if f.Theme = branding.ThemeOf(colour.text()); f.Theme == nil {
			colour.fault("the colour must be a name such as teal, or a code in quotes such as \"#9a4a12\"")
		}
	}
	g.Colour = f.Theme.Badge()
	f.icon, f.start = top["icon"].source(), top["start"].source()

	f.readCompendiums(top["compendium"])
	sheets := top["sheets"].members()
	if len(sheets) > sheet.MaxSheets {
		sheets[sheet.MaxSheets].fault("there are %d sheets; the limit is %d", len(sheets), sheet.MaxSheets)
		return
	}
	var named []sheet.Named
	for _, s := range sheets {
		g.Sheets = append(g.Sheets, readSheet(s))
		named = append(named, g.Sheets[len(g.Sheets)-1].Named)
	}
	f.distinct(named)
	// The first sheet is the one that "New character" makes, so a shared one gives way.
	if at := slices.IndexFunc(g.Sheets, func(s *sheet.Sheet) bool { return !s.Shared }); at > 0 {
		g.Sheets = slices.Concat(g.Sheets[at:at+1], g.Sheets[:at], g.Sheets[at+1:])
	} else if at < 0 && sheets != nil {
		top["sheets"].fault("every sheet is shared; a game needs one for its characters too")
	}
	if sheets != nil && !top["id"].exists() {
		top["sheets"].fault("a game with sheets needs an id to file its characters under; add a line such as “id: my_game”")
	}
	fight := top["fight"].object("fight")
	if len(fight) > 0 && sheets == nil {
		top["fight"].fault("a fight needs sheets to fight with")
	}
	_, hasFight := top["fight"]
	g.Fight = sheet.Fight{
		Given:      hasFight,
		Initiative: fight["initiative"].formula(), Down: fight["down"].formula(),
		Health: fight["health"].name(), Damage: fight["damage"].name(), Conditions: readConditions(fight["conditions"]),
	}
}

// distinct refuses an earlier name that would give one stored value to two things.
func (f *File) distinct(all []sheet.Named) {
	owners := map[string]string{}
	for _, named := range all {
		owners[named.ID] = named.ID
	}
	for _, named := range all {
		for _, was := range named.Was {
			if owner, taken := owners[was]; taken && owner != named.ID {
				f.fault(named.Line, "“%s” cannot have been “%s”: that name belongs to “%s”", named.ID, was, owner)
			}
			owners[was] = named.ID
		}
	}
}

var unknownGame = regexp.MustCompile(`there is no game “([^”]*)”`)

// Blame moves to the file a page's complaint of a game that is not there, since the file's id is the likelier fault.
func (f *File) Blame(problem input.Problem) input.Problem {
	named := unknownGame.FindStringSubmatch(problem.Message)
	if named == nil || f.name == "" {
		return problem
	}
	fault := fmt.Sprintf("the id is “%s”", f.Game.ID)
	if f.Game.ID == "" {
		fault = "the file is empty, or has no id"
	} else if f.Game.Sheets == nil {
		fault = "the file has no sheets"
	}
	return input.Problem{File: f.name, Line: max(f.idLine, 1),
		Message: fmt.Sprintf("%s, but %s:%d includes a sheet of the game “%s”", fault, problem.File, problem.Line, named[1])}
}
