package book

import (
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/tableside/tableside/site/internal/input"
)

// An index finds targets by folded keys.
type index struct {
	byPath map[string]Target
	// byFile holds files by their exact paths, and by their folded ones with a "/" added.
	byFile map[string]Target
	// byEnding groups the targets whose paths end alike, and byAlias the pages that go by a name.
	byEnding, byAlias map[string]*namesakes
}

func fold(name string) string {
	return strings.ReplaceAll(strings.ToLower(norm.NFC.String(name)), "’", "'")
}

// loose lets "Fire Ball" name fire-ball.md, as wikis do.
var loose = strings.NewReplacer("-", " ", "_", " ")

// How well a path stands for its target when a link gives only a name. The higher wins, however far away.
const (
	byAddress = iota
	ofStandIn
	ofGame
	ofFile
)

func newIndex(pages []*Page, attachments []*Attachment) index {
	x := index{map[string]Target{}, map[string]Target{}, map[string]*namesakes{}, map[string]*namesakes{}}
	// Where two things claim a path, the earlier kind wins.
	for _, page := range pages {
		if page.File == "" {
			continue
		}
		standing := ofFile
		if page.BuiltIn {
			standing = ofGame
		}
		x.add(stem(page.File), Target{Page: page}, standing)
		for _, alias := range append([]string{page.Title}, page.Aliases...) {
			join(x.byAlias, fold(alias), namesake{fold(stem(page.File)), Target{Page: page}, standing})
		}
	}
	for _, a := range attachments {
		x.add(a.File(), Target{Attachment: a}, ofFile)
	}
	for _, page := range pages {
		if page.filePath != "" {
			x.add(page.filePath, Target{Page: page}, ofStandIn)
		}
	}
	for _, page := range pages {
		x.add(page.Path, Target{Page: page}, byAddress)
	}
	for _, page := range pages {
		for _, old := range slices.Concat(page.Forwards, page.oldAddresses) {
			x.add(strings.TrimSuffix(strings.Trim(old, "/"), ".html"), Target{Page: page}, byAddress)
		}
	}
	return x
}

func (x index) add(name string, target Target, standing int) {
	key := fold(name)
	if standing >= ofGame {
		x.byFile[norm.NFC.String(name)] = target
	}
	if _, taken := x.byPath[key]; taken {
		return
	}
	if x.byPath[key] = target; standing >= ofGame {
		x.byFile[key+"/"] = target
	}
	for ending, more := loose.Replace(key), true; more; _, ending, more = strings.Cut(ending, "/") {
		join(x.byEnding, ending, namesake{key, target, standing})
	}
}

// replaceFolders points whatever leads to a folder's stand-in at another page.
func (x index) replaceFolders(heir func(*Page) *Page) {
	for key, target := range x.byPath {
		if target.Page != nil && target.Page.File == "" {
			x.byPath[key] = Target{Page: heir(target.Page)}
		}
	}
	for _, group := range x.byEnding {
		for i, one := range group.all {
			if one.target.Page != nil && one.target.Page.File == "" {
				group.all[i].target.Page = heir(one.target.Page)
			}
		}
	}
}

// at finds what is at a path, which may name a page by its file or by its built form.
func (x index) at(folder, name string) (Target, bool) {
	exact := path.Join(".", folder, name)
	if target, found := x.byFile[withoutPageExtension(exact)]; found {
		return target, true
	}
	key := fold(exact)
	if key == "." {
		key = ""
	}
	if target, found := x.byPath[key]; found && !input.IsMarkdown(key) {
		return target, true
	}
	target, found := x.byPath[withoutPageExtension(key)]
	if !found && path.Base(key) == "index.html" {
		target, found = x.byPath[folderOf(key)]
	}
	return target, found
}

func (x index) atAny(folders []string, name string) (Target, bool) {
	for _, folder := range folders {
		if target, found := x.at(folder, name); found {
			return target, true
		}
	}
	return Target{}, false
}

func withoutPageExtension(name string) string {
	if extension := path.Ext(name); input.IsMarkdown(name) || extension == ".html" || extension == ".htm" {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// named finds the target nearest to a folder whose path ends in this name, or else that goes by it.
func (x index) named(folder, name string) (Target, bool) {
	here := withoutPageExtension(path.Join(".", folder, name))
	for _, key := range []string{here, fold(here) + "/"} {
		if target, found := x.byFile[key]; found {
			return target, true
		}
	}
	byEnding := x.byEnding[loose.Replace(withoutPageExtension(fold(name)))].nearest(folder)
	if byAlias := x.byAlias[fold(name)].nearest(folder); byAlias != nil && (byEnding == nil || byEnding.standing == byAddress ||
		byEnding.standing == ofGame && byAlias.standing == ofFile) {
		return byAlias.target, true
	}
	if byEnding == nil {
		return Target{}, false
	}
	return byEnding.target, true
}

type namesake struct {
	key      string
	target   Target
	standing int
}

// namesakes are the targets that one name may mean. Only those of the highest standing are kept.
type namesakes struct {
	all []namesake
	// best gives, for each folder that holds any, the one with the shortest path.
	best  map[string]*namesake
	build sync.Once
}

func join(groups map[string]*namesakes, name string, one namesake) {
	switch group := groups[name]; {
	case group == nil || one.standing > group.all[0].standing:
		groups[name] = &namesakes{all: []namesake{one}}
	case one.standing == group.all[0].standing:
		group.all = append(group.all, one)
	}
}

// nearest prefers the most folders in common, and then the shortest path.
func (n *namesakes) nearest(folder string) *namesake {
	if n == nil {
		return nil
	}
	if len(n.all) == 1 {
		return &n.all[0]
	}
	n.build.Do(func() {
		n.best = map[string]*namesake{}
		for i, one := range n.all {
			for above := one.key; above != ""; {
				above = folderOf(above)
				if best := n.best[above]; best == nil || strings.Count(one.key, "/") < strings.Count(best.key, "/") {
					n.best[above] = &n.all[i]
				}
			}
		}
	})
	for folder = fold(folder); folder != "" && n.best[folder] == nil; {
		folder = folderOf(folder)
	}
	return n.best[folder]
}
