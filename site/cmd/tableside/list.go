package main

import (
	"context"
	"fmt"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/site"
)

type listCommand struct {
	Kind    string `arg:"" optional:"" help:"A compendium or a foe's sheet, to print its entries as they were read. Without it, the files are listed."`
	Content string `placeholder:"DIR" required:"" help:"The folder of Markdown, as for build."`
	JSON    bool   `help:"Print one JSON object."`
}

func (listCommand) Help() string {
	return `Examples:

	tableside list --content my-rulebook
	tableside list --content my-rulebook --json
	tableside new my-game
	tableside list --content my-game charms`
}

func (l listCommand) Run(ctx context.Context, c console) error {
	root, err := openContent(l.Content)
	if err != nil {
		return err
	}
	defer root.Close()
	if l.Kind != "" {
		return l.listEntries(ctx, c, root)
	}
	files, err := site.List(ctx, withContent(site.Options{}, root))
	if err != nil {
		return err
	}
	if l.JSON {
		return c.printJSON(map[string]any{"files": files})
	}
	published := 0
	for _, file := range files {
		if file.Published {
			published++
			fmt.Fprintf(c.out, "published  %s\n", file.Path)
		} else {
			fmt.Fprintf(c.out, "left out   %s: %s\n", file.Path, file.Why)
		}
	}
	fmt.Fprintf(c.out, "\n%s published, %s left out.\n", numeral.Count(published, "file", "files"), numeral.Format(len(files)-published))
	return nil
}
