// Package languages holds the translations of our own words, and joins them with an author's words.po.
package languages

import (
	"embed"
	"encoding/json"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/site/internal/languages/po"
)

//go:generate go run ./update

var (
	//go:embed catalogues/*.po
	catalogues embed.FS
	// Template is a PO file of every message, with no translations.
	//
	//go:embed words.pot
	Template string
)

var template = sync.OnceValue(func() map[string]*po.Entry {
	byKey := map[string]*po.Entry{}
	for _, e := range mustParse(Template).Entries {
		byKey[Key(e)] = e
	}
	return byKey
})

// shipped holds each catalogue by its tag. One is read only when it is first wanted.
var shipped = func() map[string]func() *words.Language {
	all := map[string]func() *words.Language{}
	files, _ := catalogues.ReadDir("catalogues") // Embedded files always read.
	for _, file := range files {
		tag := strings.TrimSuffix(file.Name(), ".po")
		all[tag] = sync.OnceValue(func() *words.Language {
			text, _ := catalogues.ReadFile(path.Join("catalogues", file.Name()))
			parsed := mustParse(string(text))
			rule, _ := pluralsOf(parsed, tag) // A test has checked every catalogue.
			return catalogueOf(parsed, tag, rule)
		})
	}
	return all
}()

func mustParse(text string) *po.File {
	file, err := po.Parse(text)
	if err != nil {
		panic(err)
	}
	return file
}

// Key is an entry's in [words.Language.Messages].
func Key(e *po.Entry) string {
	if e.Context != "" {
		return e.Context + words.ContextEnd + e.ID
	}
	return e.ID
}

func catalogueOf(file *po.File, tag string, rule plurals) *words.Language {
	made := newLanguage(tag)
	made.Plurals = rule.table
	for _, e := range file.Entries {
		if e.IsTranslated() {
			made.Messages[Key(e)] = e.Forms
		}
	}
	return made
}

// baseOf gives the "pt" of "pt-BR".
func baseOf(tag string) string {
	base, _, _ := language.Make(tag).Raw()
	return base.String()
}

// Canonical spells a tag such as "pt_br" as "pt-BR".
func Canonical(tag string) string {
	if parsed, err := language.Parse(strings.ReplaceAll(tag, "_", "-")); err == nil {
		return parsed.String()
	}
	return tag
}

// Shipped gives our own words for a language, with the numbers of its region. It returns nil for one that we lack, and for English.
func Shipped(tag string) *words.Language {
	read := shipped[baseOf(tag)]
	if read == nil {
		return nil
	}
	regional := newLanguage(Canonical(tag))
	// A region has its language's forms, but may share out the counts differently: Portugal's 0 is plural, and Brazil's is not.
	regional.Plurals, regional.Messages = usualPlurals(regional.Tag).table, read().Messages
	return regional
}

// Files gives the catalogues that the app fetches, by their paths in the folder of scripts: the site's own, which may be nil,
// and those that Settings offers besides.
func Files(own *words.Language) map[string][]byte {
	files := map[string][]byte{}
	for tag := range shipped {
		if own == nil || baseOf(own.Tag) != tag {
			files[path.Join(Folder, tag+".json")] = shippedFiles()[tag]
		}
	}
	if own != nil {
		files["words.json"] = fileOf(own)
		// The first script of every page carries the few words that scripts say, so that none of them waits for a file.
		forScripts, _ := json.Marshal(scriptsPart(own)) // It is plain text and numbers.
		files["early.js"] = []byte("globalThis.tablesideWords=" + string(forScripts) + ";\n")
		files["opening.js"] = files["early.js"]
	}
	return files
}

// Folder holds the catalogues that a phone stores only if its user chooses one. sw.js and language.js know it too.
const Folder = "languages"

var shippedFiles = sync.OnceValue(func() map[string][]byte {
	files := map[string][]byte{}
	for tag, read := range shipped {
		files[tag] = fileOf(read())
	}
	return files
})

func fileOf(l *words.Language) []byte {
	text, _ := json.Marshal(struct { // It is plain text and numbers.
		*words.Language
		Scripts *words.Language `json:"scripts"`
	}{l, scriptsPart(l)})
	return text
}

// scriptsPart keeps the messages of scripts, and those of a page's frame, which a script rewords for a reader who chose another language.
func scriptsPart(l *words.Language) *words.Language {
	part := *l
	part.Messages = map[string][]string{}
	for key, e := range template() {
		if forms := l.Messages[key]; forms != nil && slices.ContainsFunc(e.Files, func(file string) bool {
			return path.Ext(file) == ".js" || slices.Contains(frameFiles, file)
		}) {
			part.Messages[key] = forms
		}
	}
	return &part
}

var frameFiles = []string{
	"index.html", "internal/web/widget/frame.go", "site/internal/layout/layout.go",
	"site/internal/layout/navigation.go", "site/internal/markdown/tables/rolls.go", "site/internal/owngame/foes.go", "site/internal/owngame/compendium.go",
}
