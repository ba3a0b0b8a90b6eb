package site

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/publish"
)

// A File is one of the content's, and what a build does with it.
type File struct {
	// Path starts at the content folder. It ends in "/" for a folder that is left out unread.
	Path      string `json:"path"`
	Published bool   `json:"published"`
	// Why is empty for a file that is published.
	Why string `json:"why"`
}

// List says of each file of the content whether Build would publish it, and why not. It writes nothing, and fails as Build would,
// but for content with no page to publish.
func List(ctx context.Context, options Options) ([]File, error) {
	if options.Content == nil {
		return nil, errors.New("no content is given to list")
	}
	b := &builder{Options: options}
	b.Strict = false
	err := b.read(ctx)
	if empty, isEmpty := errors.AsType[publish.NoPages](err); isEmpty {
		return listFiles(empty.Decision, nil, nil), nil
	}
	if err == nil {
		err = b.render(ctx)
	}
	if err != nil {
		return nil, err
	}
	used, includers := map[string]bool{b.own.IconFile: true}, map[string]string{}
	for _, page := range slices.Backward(b.book.Pages) {
		for _, attachment := range b.bodies[page].Attachments {
			used[attachment.File()] = true
		}
		for _, file := range page.Includes {
			includers[file] = page.File
		}
	}
	return listFiles(b.book.Decision, used, includers), nil
}

// Game reads the content's own game, with the entries and foes of the pages that Build would publish, and the warnings about its file.
func Game(ctx context.Context, options Options) (*sheet.Game, []Problem, error) {
	b := &builder{Options: options}
	b.Strict = false
	err := b.read(ctx)
	if err == nil {
		err = b.render(ctx)
	}
	if err != nil {
		return nil, nil, err
	}
	return &b.own.Game, b.own.Warnings, nil
}

// listFiles gets the attachments that pages use, and a page that includes each included file.
func listFiles(decision *publish.Decision, used map[string]bool, includers map[string]string) []File {
	files := []File{}
	for _, f := range decision.Files {
		file := File{Path: f.Name, Published: f.Standing == publish.Public && (f.IsPage() || used[f.Name]), Why: f.Why}
		if !file.Published && file.Why == "" {
			file.Why = "no page uses it"
		}
		if includer := includers[f.Name]; !file.Published && includer != "" {
			file.Why = "it is not a page, but " + includer + " shows text from it"
		}
		if file.Published || !input.Within("..", f.Name) {
			files = append(files, file)
		}
	}
	slices.SortFunc(files, func(x, y File) int { return strings.Compare(x.Path, y.Path) })
	return files
}
