package book

import (
	"net/url"
	"path"
	"strings"

	"github.com/tableside/tableside/site/internal/outline"
)

// A Target is what a link leads to: a page or an attachment.
type Target struct {
	Page       *Page
	Attachment *Attachment
	// Fragment is the heading or block as the link spells it, without percent-encoding.
	Fragment string
}

// Resolve finds what the destination of an ordinary link means on a page.
func (b *Book) Resolve(from *Page, destination string) (Target, bool) {
	destination = outline.Destination(destination)
	name, fragment, _ := strings.Cut(destination, "#")
	name, _, _ = strings.Cut(name, "?")
	if name == "" {
		return Target{Page: from, Fragment: unescape(fragment)}, true
	}
	if target, found := b.findPath(from, unescape(name)); found {
		target.Fragment = unescape(fragment)
		return target, true
	}
	return withFragment(destination, func(name string) (Target, bool) { return b.findPath(from, name) })
}

// ResolveWiki finds what the target of a wikilink means on a page.
func (b *Book) ResolveWiki(from *Page, link string) (Target, bool) {
	if fragment, here := strings.CutPrefix(link, "#"); here {
		return Target{Page: from, Fragment: fragment}, true
	}
	return withFragment(link, func(name string) (Target, bool) { return b.findName(from, strings.TrimSpace(name)) })
}

// LeadsToHidden reports whether a link of either kind means a file that is not published.
func (b *Book) LeadsToHidden(from *Page, link string) bool {
	hidden := Book{name: b.name, project: b.project, index: b.hidden}
	_, byPath := hidden.Resolve(from, link)
	_, byName := hidden.ResolveWiki(from, link)
	return byPath || byName
}

// longestLink bounds the names that are tried.
const longestLink = 2 * longestPath

// withFragment tries each "#" as the start of the fragment, last first, because a file's name may hold one.
func withFragment(link string, find func(name string) (Target, bool)) (Target, bool) {
	for end := min(len(link), longestLink); end > 0; end = strings.LastIndexByte(link[:end], '#') {
		if target, found := find(link[:end]); found {
			target.Fragment = strings.TrimSpace(link[min(end+1, len(link)):])
			return target, true
		}
	}
	return Target{}, false
}

func (b *Book) findPath(from *Page, name string) (Target, bool) {
	name = strings.ReplaceAll(name, `\`, "/")
	// Jekyll reads a relative link from the page's address, and Obsidian may write it from the vault's top.
	tops := append([]string{b.project.Pages, ""}, b.project.Static...)
	folders := append([]string{folderOf(from.File), from.Path, folderOf(from.Path)}, tops...)
	if path.IsAbs(name) {
		folders = tops
	}
	if target, found := b.index.atAny(folders, name); found {
		return target, true
	}
	// A link may start above the book, or climb from a page's address to the top of its site.
	for _, above := range []string{strings.Trim(b.project.BaseURL, "/"), b.name} {
		if _, below, cut := strings.Cut("/"+fold(name)+"/", "/"+fold(above)+"/"); cut && above != "" {
			if target, found := b.index.atAny(tops, below); found {
				return target, true
			}
		}
	}
	if target, found := b.index.atAny(b.project.Static, path.Join("/", from.Path, name)); found {
		return target, true
	}
	// Obsidian also writes a bare name. Elsewhere that is a mistake worth a warning, unless it names an attachment.
	if target, found := b.index.named(folderOf(from.File), name); found && (b.project.BareNames || target.Attachment != nil) {
		return target, true
	}
	return Target{}, false
}

func (b *Book) findName(from *Page, name string) (Target, bool) {
	folder := folderOf(from.File)
	if strings.HasPrefix(name, ".") || path.IsAbs(name) {
		if target, found := b.findPath(from, name); found {
			return target, true
		}
	}
	if target, found := b.index.named(folder, name); found {
		return target, true
	}
	// The path may start above the content folder.
	for _, below, more := strings.Cut(name, "/"); more && below != ""; _, below, more = strings.Cut(below, "/") {
		if target, found := b.index.at("", below); found {
			return target, true
		}
	}
	return Target{}, false
}

// unescape undoes percent-encoding, but leaves a name such as "100% fire" as it is.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return strings.ReplaceAll(text, "%20", " ")
}
