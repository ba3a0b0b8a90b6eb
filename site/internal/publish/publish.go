// Package publish decides what of a folder is public, before anything is linked, embedded or indexed.
//
// A GM builds from the folder that also holds their secrets, so only what is known to be public is published:
//
//   - The project is found above or below the content folder, and only its tool's folder of pages is a candidate (find.go).
//   - The tool's own model says which of those are pages (a file for each tool).
//   - In every book, drafts, pages with a password, and what .gitignore names are left out (pages.go, gitignore.go).
//   - What cannot be worked out stops the build (doubts.go).
//   - "publish" in tableside.yaml lets the author decide (author.go).
//
// It also follows what the book's own templates keep from readers (templates.go, facts.go).
// A new tool is a file, and a line in tools.
package publish

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tableside/tableside/site/internal/input"
)

// A Standing says how much of a file may be published.
type Standing int

const (
	// Public files may be pages or attachments.
	Public Standing = iota
	// Partial files are neither, but a page may include their text.
	Partial
	// Private files reach the site in no way.
	Private
)

// A Verdict is a file's Standing, and the reason for any but Public.
type Verdict struct {
	Standing
	Why string
}

func verdict(applies bool, standing Standing, why string) Verdict {
	if applies {
		return Verdict{standing, why}
	}
	return Verdict{}
}

// or returns the stricter of two verdicts, or the first of equals.
func (v Verdict) or(other Verdict) Verdict {
	if other.Standing > v.Standing {
		return other
	}
	return v
}

// A rule judges a file by its path from the content folder.
type rule func(name string) Verdict

// A Decision holds what is public in one folder. Its methods may be called concurrently.
type Decision struct {
	Folder *input.Folder
	// Files lists all that the content folder holds, and the static files of its tool, in order.
	Files []File
	// Sites lists the sites whose pages are candidates. The first shapes the book, and has no Tool in a plain folder.
	Sites []*Site
	// Vault says that Obsidian keeps the pages.
	Vault    bool
	Warnings []input.Problem

	// all lists every site whose rules apply.
	all []*Site
	// candidate judges by the sites' folders, byPath by a file's name, and byOptIn by whether a page asks to be published.
	candidate       rule
	byPath, byOptIn []rule
	selections      []*selection
	// unreadIgnoreFile holds the fault of a .gitignore, which are read as they are needed.
	unreadIgnoreFile atomic.Pointer[error]

	// foreignPages lists the folders of pages of a generator that is not read.
	foreignPages []string
	// roots lists the folders within the content that may hold a tool's configuration.
	roots []string
	// read and settled hold each page as its file has it, and with what it inherits.
	read, settled sync.Map
	// verdicts holds that on each file, and factKeys whether each key of front matter may be a fact.
	verdicts, factKeys sync.Map
}

// Decide judges every file of a folder. It fails if it is in doubt, with each cause as a Problem within the error, or with NoPages.
func Decide(ctx context.Context, folder *input.Folder) (*Decision, error) {
	d := &Decision{Folder: folder}
	if err := d.walk(ctx, "."); err != nil {
		return nil, err
	}
	top := d.findSites()
	if err := d.readSelections(top); err != nil {
		return nil, err
	}
	d.walkStatic(ctx)
	if err := d.readPages(ctx); err != nil {
		return nil, err
	}
	for i, f := range d.Files {
		if f.Standing == Public {
			d.Files[i].Verdict = d.Judge(f.Name)
		}
		// A symbolic link is judged by both of its ends.
		if f.Standing == Public && f.Real != f.Name && d.Judge(f.Real).Standing == Private {
			d.Files[i].Verdict = Verdict{Private, "it is a symbolic link to " + f.Real + ", which is not published"}
		}
	}
	if err := d.stopIfInDoubt(); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(d.Files, func(f File) bool { return f.IsPage() && f.Standing == Public }) {
		return nil, NoPages{d}
	}
	return d, nil
}

// Judge gives the verdict on any path, whether or not it is among Files.
func (d *Decision) Judge(name string) Verdict {
	if known, found := d.verdicts.Load(name); found {
		return known.(Verdict)
	}
	v := d.judgePath(name)
	if v.Standing < Private {
		v = v.or(d.apply(d.byOptIn, len(d.byPath), name))
		for _, s := range d.all {
			v = v.or(s.judgeByPages(name))
		}
		if input.IsMarkdown(name) {
			v = ownVerdict(d.page(name).Fields).or(v)
		}
	}
	d.verdicts.Store(name, v)
	return v
}

// judgePath applies the rules that need no page to be read.
func (d *Decision) judgePath(name string) Verdict {
	if slices.ContainsFunc(d.selections, func(s *selection) bool { return s.icon == name }) {
		return Verdict{}
	}
	v := d.apply(d.byPath, 0, name)
	chosen := d.selectionFor(name)
	if chosen == nil {
		return d.candidate(name).or(v)
	}
	switch pattern, inside := chosen.match(name); {
	case pattern != nil && pattern.excepts:
		return Verdict{Private, fmt.Sprintf("“!%s” under publish in %s", pattern.text, chosen.file)}
	case pattern != nil:
		return v
	case !inside || chosen.onlyExceptions():
		return d.candidate(name).or(v)
	default:
		// What would not have been a page anyway may still be included.
		return Verdict{cmp.Or(d.candidate(name).or(v).Standing, Private), "publish in " + chosen.file + " does not list it"}
	}
}

// apply gives the strictest verdict of the rules that the author has not overruled. They are numbered from first.
func (d *Decision) apply(rules []rule, first int, name string) (v Verdict) {
	for i, judge := range rules {
		if next := judge(name); next.Standing > v.Standing && !d.isOverruled(first+i, judge, name) {
			v = next
		}
	}
	return v
}

// NoPages is the error for a Decision that publishes no page.
type NoPages struct{ *Decision }

// Error gives the commonest reason.
func (e NoPages) Error() string {
	const message = "the content folder has no Markdown (.md) pages to publish"
	counts, commonest := map[string]int{}, ""
	for _, f := range e.Files {
		if f.IsPage() {
			if counts[f.Why]++; counts[f.Why] > counts[commonest] {
				commonest = f.Why
			}
		}
	}
	if commonest == "" {
		return message
	}
	return message + "; most are left out because " + commonest + ". “tableside list” gives each file's reason, and “publish” in tableside.yaml can name the pages"
}
