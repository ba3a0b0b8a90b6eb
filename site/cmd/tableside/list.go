package main

import (
	"context"
	"fmt"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/site"
)

type listCommand struct {
	Content string `placeholder:"DIR" required:"" help:"The folder of Markdown, as for build."`
	JSON    bool   `help:"Print one JSON object."`
}

func (listCommand) Help() string {
	return `Examples:

	tableside list --content my-rulebook
	tableside list --content my-rulebook --json`
}

func (l listCommand) Run(ctx context.Context, c console) error {
	root, err := openContent(l.Content)
	if err != nil {
		return err
	}
	defer root.Close()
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
