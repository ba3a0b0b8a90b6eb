package markdown

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"

	"github.com/tableside/tableside/internal/core/rolltable"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/site/internal/markdown/syntax"
	"github.com/tableside/tableside/site/internal/markdown/tables"
)

// includes renders the parts of a game's rules package that a page names.
type includes struct{}

func (includes) Extend(m goldmark.Markdown) {
	renderers{syntax.KindInclude: (*writer).include}.addTo(m)
}

func indexGames(references []rules.Reference) map[string]*rules.Reference {
	games := map[string]*rules.Reference{}
	for _, reference := range references {
		games[strings.ToLower(reference.ID)] = &reference
	}
	return games
}

// findGame reads a name of the form game/id.
func (r *Renderer) findGame(name string) (g *rules.Reference, id string, err error) {
	gameID, id, _ := strings.Cut(name, "/")
	if g = r.games[strings.ToLower(gameID)]; g == nil {
		return nil, "", fmt.Errorf("cannot include “%s”: there is no game “%s”; a game of your own needs that id, and sheets, in tableside.yaml", name, gameID)
	}
	return g, id, nil
}

func (r *Renderer) figure(name string) (string, error) {
	g, id, err := r.findGame(name)
	if err != nil {
		return "", err
	}
	value, found := g.Figures[id]
	if !found {
		return "", fmt.Errorf("%s has no figure “%s”", g.ID, id)
	}
	return value, nil
}

func (w *writer) include(node ast.Node) {
	g, id, err := w.findGame(node.(*syntax.Include).Name)
	if err == nil {
		switch what := node.(*syntax.Include).What; what {
		case "table":
			err = w.includeTable(node, g, id)
		case "calculator":
			err = w.includeCalculator(g, id)
		default:
			err = w.includeRulings(g, id, what == "rulings")
		}
	}
	if err != nil {
		w.fail(node, "%v", err)
	}
}

func (w *writer) includeTable(node ast.Node, g *rules.Reference, id string) error {
	at := slices.IndexFunc(g.Tables, func(t rules.Table) bool { return t.ID == id })
	if at < 0 {
		return fmt.Errorf("%s has no table “%s”", g.ID, id)
	}
	source := g.Tables[at]
	cells := func(texts []string) []rolltable.Cell {
		row := make([]rolltable.Cell, len(source.Columns))
		for i, text := range texts[:min(len(texts), len(row))] {
			row[i].Text = text
			if ref, linked := source.Links[text]; linked {
				row[i].Content = ref
			}
		}
		return row
	}
	t := tables.Table{Title: source.Title, Sortable: source.Sortable, Filters: source.Filters}
	t.Head, t.Die = cells(source.Columns), source.Die
	for _, row := range source.Rows {
		t.Rows = append(t.Rows, cells(row))
	}
	w.table(node, t)
	return nil
}

// ruleAddress returns the address of a game's rule, or "" on a site without the games' text.
func (w *writer) ruleAddress(node ast.Node, ref rules.Ref) string {
	if !w.hasGames {
		return ""
	}
	return w.href(node, "/"+string(ref))
}

func (w *writer) includeCalculator(g *rules.Reference, name string) error {
	calculator, err := g.Calculator(name)
	if err != nil {
		return err
	}
	w.body.Calculators = append(w.body.Calculators, g.ID)
	w.Index(calculator.Title)
	w.EndLine()
	return widget.Calculator(g.ID, calculator).Render(w)
}

func (w *writer) includeRulings(g *rules.Reference, id string, all bool) error {
	found := all
	for _, ruling := range g.Rulings {
		if all || ruling.ID == id {
			w.ruling(g, ruling)
			found = true
		}
	}
	if !found {
		return fmt.Errorf("%s has no ruling “%s”", g.ID, id)
	}
	return nil
}
