package languages

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/languages/po"
)

// FileName is that of an author's own words, at the top of their content.
const FileName = "words.po"

const largestFile, mostFaults = 2 << 20, 20

// Own is an author's words.po. The zero value stands for none.
type Own struct{ file *po.File }

// Read reads it from the top of a content folder. A mistake is an [input.Problem].
func Read(content *input.Folder, files fs.FS) (Own, error) {
	if !content.Has(FileName) {
		return Own{}, nil
	} else if info, err := fs.Stat(files, FileName); err == nil && info.Size() > largestFile {
		return Own{}, input.Problem{File: FileName, Line: 1, Message: fmt.Sprintf("is too large: the limit is %d MB", largestFile>>20)}
	}
	data, err := content.Bytes(FileName)
	if err != nil {
		return Own{}, input.Problem{File: FileName, Line: 1, Message: "cannot be read: " + err.Error()}
	}
	file, err := po.Parse(po.Decode(data))
	return Own{file}, problemOf(err)
}

func problemOf(err error) error {
	if fault, is := errors.AsType[po.Fault](err); is {
		return input.Problem{File: FileName, Line: fault.Line, Message: fault.Message}
	}
	return err
}

// Tag is the language that the file says it is in, or "".
func (o Own) Tag() string {
	if o.file == nil {
		return ""
	}
	// gettext writes a script or a variant after an @, as in "sr@latin".
	name, variant, _ := strings.Cut(o.file.Field("Language"), "@")
	if variant == "latin" {
		name = baseOf(name) + "-Latn"
	}
	tag := Canonical(name)
	if _, err := language.Parse(tag); err != nil {
		return ""
	}
	return tag
}

// Language gives the words of a book in this language: the author's own, then ours. It returns nil if both leave it all in English.
func (o Own) Language(tag string) (_ *words.Language, warnings []input.Problem, err error) {
	ours := Shipped(tag)
	if o.file == nil {
		return ours, nil, nil
	}
	faults := Check(o.file, tag)
	for _, fault := range faults[:min(len(faults), mostFaults)] {
		err = errors.Join(err, problemOf(fault))
	}
	if err != nil {
		return nil, nil, err
	}
	for _, e := range o.file.Entries {
		if template()[Key(e)] == nil && e.IsTranslated() {
			warnings = append(warnings, input.Problem{File: FileName, Line: e.Line, Message: whyUnknown(e)})
		}
	}
	rule, _ := pluralsOf(o.file, tag) // Check has passed it.
	own := catalogueOf(o.file, Canonical(tag), rule)
	if ours != nil {
		own = overlay(ours, own)
	}
	return own, warnings, nil
}

func whyUnknown(e *po.Entry) string {
	for _, key := range slices.Sorted(maps.Keys(template())) {
		if ours := template()[key]; ours.ID == e.ID && ours.Context != "" {
			return fmt.Sprintf("“%.60s” needs its context on the line before: msgctxt %q", e.ID, ours.Context)
		}
	}
	return fmt.Sprintf("“%.60s” is not one of the app's messages, which “tableside words” lists", e.ID)
}

var placeholder = regexp.MustCompile(`\{[^{}]*\}|[{}]`)

// Check finds each translation that the app could not use.
func Check(file *po.File, tag string) (faults []po.Fault) {
	rule, err := pluralsOf(file, tag)
	if fault, is := errors.AsType[po.Fault](err); is {
		return []po.Fault{fault}
	}
	for _, e := range file.Entries {
		if e.Fuzzy || strings.Join(e.Forms, "") == "" {
			continue
		}
		ours := cmp.Or(template()[Key(e)], e)
		switch empty := slices.Index(e.Forms, ""); {
		case ours.Plural != "" && e.Plural == "":
			faults = append(faults, po.Fault{Line: e.Line, Message: fmt.Sprintf("this message depends on a count, so it needs msgid_plural %q and a numbered msgstr for each form", ours.Plural)})
		case e.Plural != "" && len(e.Forms) != rule.forms:
			faults = append(faults, po.Fault{Line: e.Line, Message: fmt.Sprintf("the language has %d plural forms, and this message has %d; Plural-Forms in the header sets how many", rule.forms, len(e.Forms))})
		case empty >= 0:
			faults = append(faults, po.Fault{Line: e.FormLines[empty], Message: "this plural form is empty, though others are translated"})
		default:
			for i, form := range e.Forms {
				if why := misfit(e, form); why != "" {
					faults = append(faults, po.Fault{Line: e.FormLines[i], Message: why})
					break
				}
			}
		}
	}
	return faults
}

// misfit says why a translation cannot stand for its message, if it cannot. A plural's form may spell out its count.
func misfit(e *po.Entry, form string) string {
	wanted, given := placeholder.FindAllString(e.ID+e.Plural, -1), placeholder.FindAllString(form, -1)
	for _, name := range given {
		if !slices.Contains(wanted, name) {
			return fmt.Sprintf("%.40s is not a placeholder of “%.60s”; copy each one, with its braces, untranslated", name, e.ID)
		}
	}
	for _, name := range wanted {
		if !slices.Contains(given, name) && (e.Plural == "" || name != "{count}") {
			return fmt.Sprintf("the translation of “%.60s” lacks %s", e.ID, name)
		}
	}
	if letter, size := utf8.DecodeRuneInString(form); e.ID == "d" && (size < len(form) || !unicode.IsLetter(letter)) {
		return "a die's letter must be one letter"
	}
	return ""
}
