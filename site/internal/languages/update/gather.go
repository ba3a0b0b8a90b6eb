package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/games"
	"github.com/tableside/tableside/site/internal/languages"
	"github.com/tableside/tableside/site/internal/languages/po"
)

const quoted = `("(?:[^"\\]|\\.)*")`

// These are the calls of words.js, and of the app's page.
var (
	scriptCall  = regexp.MustCompile(`\b(?:say\(|sayCount\(\s*[\w.]+,)\s*` + quoted + `(?:,\s*` + quoted + `)?`)
	pageCall    = regexp.MustCompile(`\{\{say ` + quoted + `()`)
	wordsCaller = regexp.MustCompile(`^(?:words|wording)\.(T|N|In|Error|Message)$`)
)

type gatherer struct {
	entries []*po.Entry
	byKey   map[string]*po.Entry
	fault   error
}

// gather finds every message outside the tests and the built-in games, which stay in English.
func gather(files fs.FS) ([]*po.Entry, error) {
	g := gatherer{byKey: map[string]*po.Entry{}}
	skipped := []string{"testdata", "node_modules", "dist", "e2e", "bench", "content", "tests", "update"}
	for _, game := range games.All() {
		skipped = append(skipped, game.ID)
	}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || slices.Contains(skipped, entry.Name())):
			return fs.SkipDir
		case !slices.Contains([]string{".go", ".js", ".html"}, path.Ext(name)) || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		if path.Ext(name) == ".go" {
			return g.readGo(name, string(text))
		}
		for _, call := range map[string]*regexp.Regexp{".js": scriptCall, ".html": pageCall}[path.Ext(name)].FindAllStringSubmatch(string(text), -1) {
			g.add(name, "", call[1], call[2])
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return g.entries, g.fault
}

func (g *gatherer) readGo(name, text string) error {
	// The package words calls its own functions without its name.
	prefix := map[bool]string{true: "words."}[path.Dir(name) == "internal/base/words"]
	parsed, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	literal := func(expr ast.Expr) string {
		if lit, is := expr.(*ast.BasicLit); is {
			return lit.Value
		}
		return ""
	}
	ast.Inspect(parsed, func(node ast.Node) bool {
		if node, is := node.(*ast.CallExpr); is {
			switch called := wordsCaller.FindStringSubmatch(prefix + types.ExprString(node.Fun)); {
			case called == nil:
			case called[1] == "N":
				g.add(name, "", literal(node.Args[1]), literal(node.Args[2]))
			case called[1] == "In":
				g.add(name, literal(node.Args[0]), literal(node.Args[1]), "")
			default:
				g.add(name, "", literal(node.Args[0]), "")
			}
		}
		return true
	})
	return nil
}

// add takes texts as they are quoted in the source.
func (g *gatherer) add(file, quotedContext, quotedID, quotedPlural string) {
	unquote := func(text string) string {
		plain, _ := strconv.Unquote(text) // What is not given stays empty.
		return plain
	}
	e := &po.Entry{Context: unquote(quotedContext), ID: unquote(quotedID), Plural: unquote(quotedPlural), Forms: []string{""}}
	if e.ID == "" {
		return
	} else if e.Plural != "" {
		e.Forms = []string{"", ""}
	}
	known := g.byKey[languages.Key(e)]
	if known == nil {
		known, g.byKey[languages.Key(e)], g.entries = e, e, append(g.entries, e)
	} else if known.Plural != e.Plural {
		g.fault = fmt.Errorf("%s: %q has another plural, or none, in %s", file, e.ID, known.Files[0])
	}
	if !slices.Contains(known.Files, file) {
		known.Files = append(known.Files, file)
	}
}
