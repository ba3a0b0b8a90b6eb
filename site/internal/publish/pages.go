package publish

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/parallel"
)

const (
	megabyte    = 1 << 20
	maxPages    = 50_000
	maxTextSize = 200 * megabyte
)

// readPages reads, all at once, the pages that their paths do not rule out.
func (d *Decision) readPages(ctx context.Context) error {
	var pages []File
	var total int64
	for _, f := range d.Files {
		if !f.IsPage() || f.Standing != Public || d.judgePath(f.Name).Standing != Public {
			continue
		}
		if f.Size > input.MaxText {
			return input.Problemf(f.Name, 0, "is too large: the limit for a page is %d MB", input.MaxText/megabyte)
		}
		pages, total = append(pages, f), total+f.Size
	}
	if len(pages) > maxPages {
		return fmt.Errorf("the book has %s pages; the limit is %s", numeral.Format(len(pages)), numeral.Format(maxPages))
	}
	if total > maxTextSize {
		return fmt.Errorf("the book has %d MB of Markdown; the limit is %d MB", total/megabyte, maxTextSize/megabyte)
	}
	return parallel.Each(ctx, len(pages), func(i int) error {
		data, err := pages[i].Read()
		d.read.Store(pages[i].Name, newReading(pages[i].Name, data, err))
		return nil
	})
}

// A reading is a page, or why its file cannot be one. The page is never nil.
type reading struct {
	*input.Page
	fault error
}

func newReading(name string, data []byte, err error) reading {
	if err != nil {
		return reading{&input.Page{File: name}, input.Problemf(name, 0, "%v", err)}
	}
	page, err := input.ReadPage(name, data)
	if err != nil {
		return reading{&input.Page{File: name}, err}
	}
	return reading{Page: page}
}

// file returns a page as its file has it. That of a missing file is empty.
func (d *Decision) file(name string) reading {
	return parallel.Memo(&d.read, name, func() reading {
		if !d.Folder.Has(name) {
			return reading{&input.Page{File: name}, fs.ErrNotExist}
		}
		data, err := d.Folder.Bytes(name)
		return newReading(name, data, err)
	})
}

// page returns a page with the front matter that it inherits.
func (d *Decision) page(name string) *input.Page {
	return parallel.Memo(&d.settled, name, func() *input.Page {
		page := *d.file(name).Page
		for _, s := range d.all {
			s.settle(&page)
		}
		return &page
	})
}

// Page returns a copy of a published page, with the front matter that it inherits and without any text that its tool cuts.
func (d *Decision) Page(name string) (*input.Page, error) {
	page := *d.page(name)
	page.Warnings = slices.Clip(page.Warnings)
	for _, s := range d.all {
		s.cut(&page)
	}
	return &page, d.file(name).fault
}

// Include returns the text of a file that a page includes. Its error is fs.ErrNotExist for one that is not the book's.
func (d *Decision) Include(name string) (string, error) {
	isText := input.IsMarkdown(name) || slices.Contains([]string{".txt", ".html", ".csv", ".liquid", ".njk"}, path.Ext(name))
	inProject := !input.Within("..", name) || slices.ContainsFunc(d.Sites, func(s *Site) bool { return d.Folder.Holds(s.Root, name) })
	name = d.Folder.Spelled(name)
	if !isText || !inProject || input.HasPart(strings.Replace(name, ".gitbook/includes/", "", 1), ".") || !d.Folder.Has(name) {
		return "", fs.ErrNotExist
	}
	if d.Folder.HasLink(name) {
		return "", errors.New("is behind a symbolic link")
	}
	page, err := d.Page(name)
	if problem, found := errors.AsType[input.Problem](err); found {
		return "", errors.New(problem.Message)
	}
	if d.Judge(name).or(ownVerdict(page.Fields)).Standing == Private {
		return "", errors.New("is not published")
	}
	return string(page.Text), nil
}

// ownVerdict reads the keys by which any tool lets a page hide itself. Of a key that is given twice, the more private value counts.
func ownVerdict(fields input.Fields) Verdict {
	for key, value := range fields.All() {
		switch key = strings.ToLower(key); key {
		case "published", "publish", "dg-publish":
			if value.IsFalse() {
				return Verdict{Private, "it has " + key + ": false"}
			}
		case "draft", "private":
			if value.IsTrue() {
				return Verdict{Private, "it has " + key + ": true"}
			}
		case "password":
			if hasPassword(value) {
				return Verdict{Private, "it has a password"}
			}
		case "params", "extra": // where Hugo and Zola keep a theme's keys
			if hasPassword(value.Get("password")) {
				return Verdict{Private, "it has a password"}
			}
		}
	}
	return Verdict{}
}

func hasPassword(value input.Fields) bool {
	return value.Exists() && (!value.IsText() || value.Text() != "" && (!value.IsBare() || !value.IsOneOf("false")))
}

// anyPage reports whether some page that its path does not rule out passes a test.
func (d *Decision) anyPage(test func(page *input.Page) bool) bool {
	return slices.ContainsFunc(d.Files, func(f File) bool {
		page, isRead := d.read.Load(f.Name)
		return isRead && test(page.(reading).Page)
	})
}
