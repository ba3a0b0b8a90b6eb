package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site"
	"github.com/tableside/tableside/site/internal/owngame"
)

type newCommand struct {
	Dir string `arg:"" help:"A folder that is empty, or not there yet."`
}

func (n newCommand) Run(c console) error {
	entries, err := os.ReadDir(n.Dir)
	if len(entries) > 0 {
		return fmt.Errorf("%s is not empty, so nothing was written; name a new folder", n.Dir)
	} else if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = os.CopyFS(n.Dir, owngame.Starter())
	}
	if err != nil {
		return fmt.Errorf("cannot write a game there: %w", err)
	}
	fmt.Fprintf(c.out, "Wrote a small game in %s. To play it, and see each change to its %s:\n\n\ttableside serve --content %q\n", n.Dir, owngame.FileName, n.Dir)
	return nil
}

// runOwn is calc for the game of a content folder.
func (a calcCommand) runOwn(ctx context.Context, c console) error {
	root, err := openContent(a.Content)
	if err != nil {
		return err
	}
	defer root.Close()
	file, err := owngame.Read(root.FS())
	if err != nil {
		return err
	}
	game := &file.Game
	if file.NeedsBook() || a.Roll != "" && quotesTheBook(game) {
		if game, _, err = site.Game(ctx, withContent(site.Options{}, root)); err != nil {
			return err
		}
	}
	switch {
	case game.Sheets == nil:
		return fmt.Errorf("%s has no %s with sheets in it", a.Content, owngame.FileName)
	case a.Game != "" && !strings.EqualFold(a.Game, game.ID):
		return fmt.Errorf("there is no game “%s”; the one in %s is %s", a.Game, a.Content, game.ID)
	case a.Rule != nil:
		return fmt.Errorf("%s has no house rules", game.ID)
	case a.Name == "" && a.Roll != "":
		return errors.New("--roll needs the game's id and the sheet that has the roll")
	case a.Name == "":
		return a.listSheets(c, game)
	}
	s, err := sheetCalled(game, a.Name)
	if err != nil {
		return err
	}
	typed, err := repeatedPairs(a.Inputs)
	if err != nil {
		return err
	}
	source, err := a.source()
	if err != nil {
		return err
	}
	if a.Roll != "" {
		return a.runMove(c, s, typed, source)
	}
	figures, tasks, err := s.Calculate(typed)
	// Nothing is rolled, so any faces are too many.
	if err = errors.Join(err, source.Err()); err != nil {
		return err
	}
	return a.printFigures(c, s, figures, tasks)
}

// repeatedPairs is pairs for inputs that may be given several times, as a list's entries are.
func repeatedPairs(args []string) (map[string]string, error) {
	typed := map[string]string{}
	for len(args) > 0 {
		// Words with no "=" belong to the pair before them.
		end := 1 + slices.IndexFunc(slices.Concat(args[1:], []string{"="}), func(arg string) bool { return strings.ContainsAny(arg, "=＝") })
		pair, err := pairs(args[:end], "key=value")
		if err != nil {
			return nil, err
		}
		for name, value := range pair {
			// An entry's name keeps its own dashes and quotes.
			if _, written, found := strings.Cut(strings.Join(args[:end], " "), "="); found {
				value = written
			}
			if earlier, twice := typed[name]; twice {
				value = earlier + sheet.Repeated + value
			}
			typed[name] = value
		}
		args = args[end:]
	}
	return typed, nil
}

func sheetCalled(game *sheet.Game, name string) (*sheet.Sheet, error) {
	var names []string
	for _, s := range game.Sheets {
		names = append(names, s.ID)
	}
	at := slices.Index(names, name)
	if at < 0 {
		at = slices.IndexFunc(names, func(id string) bool { return strings.EqualFold(id, name) })
	}
	if at < 0 {
		return nil, fmt.Errorf("%s has no sheet “%s”; choose from %s", game.ID, name, strings.Join(names, ", "))
	}
	return game.Sheets[at], nil
}

func (a calcCommand) printFigures(c console, s *sheet.Sheet, figures []sheet.Figure, tasks []sheet.Task) error {
	rolls := map[string]any{}
	object := map[string]any{"rolls": rolls}
	for _, figure := range figures {
		if figure.Err != nil {
			fmt.Fprintf(c.notes, "%s cannot be worked out: %v\n", figure.Name, figure.Err)
		}
		if notation, rolled := figure.Value.(fmt.Stringer); rolled {
			rolls[figure.Name] = notation.String()
		} else if figure.Roll {
			rolls[figure.Name] = nil
		} else {
			object[figure.Name] = figure.Value
		}
	}
	var todo []string
	for _, task := range tasks {
		todo = append(todo, task.Text)
	}
	if _, taken := object["todo"]; !taken && todo != nil {
		object["todo"] = todo
	}
	if a.JSON {
		return c.printJSON(object)
	}
	table := columns(c.out)
	fmt.Fprintln(table, s.Label)
	for _, figure := range figures {
		fmt.Fprintf(table, "  %s\t%s\t%s\n", figure.Name, figure.Label, figure)
	}
	for _, text := range todo {
		fmt.Fprintln(table, "To do:", text)
	}
	return table.Flush()
}

func (a calcCommand) listSheets(c console, game *sheet.Game) error {
	var names []string
	inputs := map[string]map[string]string{}
	var text strings.Builder
	for _, s := range game.Sheets {
		names, inputs[s.ID] = append(names, s.ID), map[string]string{}
		fmt.Fprintf(&text, "\n%s: %s\n", s.ID, s.Label)
		for _, in := range s.Inputs() {
			inputs[s.ID][in.Name] = in.Accepts()
			fmt.Fprintf(&text, "  %s\t%s: %s\n", in.Name, in.Label, in.Accepts())
		}
	}
	if a.JSON {
		return c.printJSON(map[string]any{"games": map[string][]string{game.ID: names}, "calculators": inputs, "rules": struct{}{}})
	}
	table := columns(c.out)
	fmt.Fprint(table, strings.TrimSuffix(game.ID+": "+game.Title, ": "), "\n", text.String())
	return table.Flush()
}
