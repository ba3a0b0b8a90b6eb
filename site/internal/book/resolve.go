package book

import (
	"net/url"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Target is what a link leads to: a page or an attachment.
type Target struct {
	Page       *Page
	Attachment *Attachment
	// Fragment is the heading or block as the link spells it, without percent-encoding.
	Fragment string
}

// An index finds targets by folded keys.
type index struct {
	byPath map[string]Target
	// byName lists the paths that end in a name, and byAlias those of the pages that go by it.
	byName, byAlias map[string][]string
}

func fold(name string) string {
	return strings.ReplaceAll(strings.ToLower(norm.NFC.String(name)), "’", "'")
}

// loose lets "Fire Ball" name fire-ball.md, as wikis do.
var loose = strings.NewReplacer("-", " ", "_", " ")

func newIndex(pages []*Page, attachments []file) index {
	x := index{map[string]Target{}, map[string][]string{}, map[string][]string{}}
	add := func(name string, target Target) {
		key := fold(name)
		if _, taken := x.byPath[key]; !taken {
			x.byPath[key] = target
			base := loose.Replace(path.Base(key))
			x.byName[base] = append(x.byName[base], key)
		}
	}
	// Where two things claim a path, the earlier kind wins.
	for _, page := range pages {
		if page.File != "" {
			add(stem(page.File), Target{Page: page})
			for _, alias := range append([]string{page.Title}, page.Aliases...) {
				x.byAlias[fold(alias)] = append(x.byAlias[fold(alias)], fold(stem(page.File)))
			}
		}
	}
	for _, f := range attachments {
		add(f.name, Target{Attachment: &Attachment{f}})
	}
	for _, page := range pages {
		add(page.Path, Target{Page: page})
		if page.FilePath != "" {
			add(page.FilePath, Target{Page: page})
		}
	}
	for _, page := range pages {
		for _, old := range page.oldAddresses {
			add(strings.TrimSuffix(strings.Trim(old, "/"), ".html"), Target{Page: page})
		}
	}
	return x
}

// at finds what is at a path, which may name a page by its file or by its built form.
func (x index) at(folder, name string) (Target, bool) {
	key := fold(path.Join(".", folder, name))
	if key == "." {
		key = ""
	}
	if target, found := x.byPath[key]; found && !isMarkdown(key) {
		return target, true
	}
	target, found := x.byPath[withoutPageExtension(key)]
	if !found && path.Base(key) == "index.html" {
		target, found = x.byPath[folderOf(key)]
	}
	return target, found
}

func withoutPageExtension(name string) string {
	if extension := path.Ext(name); isMarkdown(name) || extension == ".html" || extension == ".htm" {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// named finds the target nearest to a folder whose path ends in this name.
func (x index) named(folder, name string) (Target, bool) {
	if target, found := x.at(folder, name); found && (target.Page == nil || target.Page.File != "") {
		return target, true
	}
	ending := "/" + loose.Replace(withoutPageExtension(fold(name)))
	var matches []string
	for _, key := range x.byName[path.Base(ending)] {
		if strings.HasSuffix("/"+loose.Replace(key), ending) {
			matches = append(matches, key)
		}
	}
	return x.nearest(folder, matches)
}

// nearest prefers a file to a folder's stand-in, then the most folders in common, then the shortest path.
func (x index) nearest(folder string, keys []string) (best Target, found bool) {
	folder = fold(folder) + "/"
	var bestScore int
	for _, key := range keys {
		shared := 0
		for shared < min(len(key), len(folder)) && key[shared] == folder[shared] {
			shared++
		}
		target, score := x.byPath[key], 1000*strings.Count(key[:shared], "/")-strings.Count(key, "/")
		if target.Page != nil && target.Page.File == "" {
			score -= 1_000_000
		}
		if !found || score > bestScore {
			best, bestScore, found = target, score, true
		}
	}
	return best, found
}

// Resolve finds what the destination of an ordinary link means on a page.
func (b *Book) Resolve(from *Page, destination string) (Target, bool) {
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

// LeadsToDraft reports whether a link of either kind means a page that its front matter leaves out.
func (b *Book) LeadsToDraft(from *Page, link string) bool {
	drafts := Book{Vault: b.Vault, name: b.name, baseURL: b.baseURL, index: b.drafts}
	_, byPath := drafts.Resolve(from, link)
	_, byName := drafts.ResolveWiki(from, link)
	return byPath || byName
}

// withFragment tries each "#" as the start of the fragment, last first, because a file's name may hold one.
func withFragment(link string, find func(name string) (Target, bool)) (Target, bool) {
	for end := len(link); end > 0; end = strings.LastIndexByte(link[:end], '#') {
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
	folders := []string{folderOf(from.File), from.Path, folderOf(from.Path), ""}
	if path.IsAbs(name) {
		folders = []string{""}
	}
	for _, folder := range folders {
		if target, found := b.index.at(folder, name); found {
			return target, true
		}
	}
	for _, above := range []string{b.baseURL, b.name} {
		if _, below, cut := strings.Cut("/"+fold(name)+"/", "/"+fold(above)+"/"); cut && above != "" {
			if target, found := b.index.at("", below); found {
				return target, true
			}
		}
	}
	// Obsidian also writes a bare name. Elsewhere that is a mistake worth a warning, unless it names an attachment.
	if target, found := b.index.named(folderOf(from.File), name); found && (b.Vault || target.Attachment != nil) {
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
	if target, found := b.index.nearest(folder, b.index.byAlias[fold(name)]); found {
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
