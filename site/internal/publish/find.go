package publish

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

// tools are tried in order. Those with the surest signs come first.
// read fills in a Site from the configuration at its root, and reports whether there was any.
var tools = []struct {
	Tool
	read func(s *Site) bool
}{
	{MkDocs, mkDocs}, {MdBook, mdBook}, {Docusaurus, docusaurus}, {Quartz, quartz}, {Starlight, starlight}, {VitePress, vitePress},
	{VuePress, vuePress}, {Eleventy, eleventy}, {Zola, zola}, {Hugo, hugo}, {Jekyll, jekyll}, {Docsify, docsify}, {GitBook, gitBook},
	{"", contentBesideStatic},
}

// A level is a folder that holds the content folder, or is it.
type level struct {
	root string
	// beyond says that it lies past the top of the vault or repository, or is the home folder.
	// A tool there counts only if it names a folder of pages: Quartz keeps a whole vault in content/.
	beyond bool
}

// levels lists the folders in which to look upward, and returns the top of the repository, or "".
func (d *Decision) levels() (levels []level, repository string) {
	home, _ := os.UserHomeDir() // without one, only a repository ends the search
	beyond := false
	for _, root := range append([]string{"."}, d.Folder.Above()...) {
		isHome := filepath.Join(d.Folder.Path, root) == filepath.Clean(home)
		levels = append(levels, level{root, beyond || isHome && root != "."})
		if isHome || repository != "" {
			break
		}
		if d.Folder.Has(path.Join(root, ".git")) {
			repository = root
		}
		beyond = beyond || repository != "" || d.Folder.Has(path.Join(root, ".obsidian"))
	}
	return levels, repository
}

func (d *Decision) sitesAt(root string) (sites []*Site) {
	for _, tool := range tools {
		if s := d.newSite(tool.Tool, root); tool.read(s) {
			sites = append(sites, s)
		}
	}
	return sites
}

// sitesAbove finds the sites whose pages are in the content folder, or hold it.
func (d *Decision) sitesAbove(levels []level) (sites []*Site) {
	for _, at := range levels {
		for _, s := range d.sitesAt(at.root) {
			overlaps := slices.ContainsFunc(s.folders(), func(folder string) bool { return d.Folder.Holds(folder, ".") || d.Folder.Holds(".", folder) })
			if at.beyond && (s.Pages == s.Root || !overlaps) || !overlaps && !s.unreadable && at.root != "." {
				continue
			}
			// A site that leaves out the whole of a nearer one has no say in it.
			if len(sites) > 0 && !sites[0].weak && sites[0].Root != s.Root && s.excludes(sites[0].Pages) {
				continue
			}
			sites = append(sites, s)
		}
	}
	return sites
}

// anyPageName is that of a page which no pattern names in particular.
const anyPageName = "\u1e8b\u1e8b.md"

func (s *Site) excludes(folder string) bool {
	return slices.ContainsFunc(s.byPath, func(judge rule) bool { return judge(path.Join(folder, anyPageName)).Standing == Private })
}

// findSites finds the project's sites and gathers their rules. It returns the project's top folder.
func (d *Decision) findSites() (top string) {
	levels, repository := d.levels()
	sites := d.sitesAbove(levels)
	if lexical, resolved := d.Folder, d.Folder.Resolved(); resolved != nil && !slices.ContainsFunc(sites, isStrong) {
		d.Folder = resolved
		if realLevels, realRepository := d.levels(); repository == "" || d.sitesAbove(realLevels) != nil {
			levels, repository, sites = realLevels, realRepository, d.sitesAbove(realLevels)
		} else {
			d.Folder = lexical
		}
	}
	vaults := d.vaults(levels)
	top = cmp.Or(repository, ".")
	for _, s := range slices.Concat(sites, vaults) {
		if d.Folder.Holds(s.Root, top) {
			top = s.Root
		}
	}
	sites = rank(sites)
	if len(sites) > 0 {
		d.Sites = sites[:1]
	}
	d.all = slices.Concat(sites, vaults)
	d.addSitesBelow(top)
	d.addForeignSites(levels)
	if d.Sites == nil {
		d.Sites = []*Site{d.newSite("", ".")}
		d.Sites[0].Static = []string{"static"}
	}
	d.gatherRules(top)
	return top
}

func isStrong(s *Site) bool { return !s.weak }

// rank puts first the site that shapes the book. Another counts in full only if it lies within that one.
func rank(sites []*Site) []*Site {
	place := func(s *Site) int {
		for i, tool := range tools {
			if tool.Tool == s.Tool && !s.weak {
				return i
			}
		}
		return len(tools)
	}
	slices.SortStableFunc(sites, func(x, y *Site) int { return place(x) - place(y) })
	for _, s := range sites[min(1, len(sites)):] {
		s.secondary = s.weak || s.d.Folder.Holds(s.Root, sites[0].Root)
	}
	return sites
}

// usualRoots are the only folders below the content in which a weak sign makes a site.
var usualRoots = strings.Fields("docs website site book src")

// addSitesBelow adds the sites in subfolders. With none above them, only their pages are candidates.
func (d *Decision) addSitesBelow(top string) {
	hasOuter := d.Sites != nil
	ignored := sync.OnceValue(func() rule { return d.gitignore(top, []string{"."}) })
	slices.SortStableFunc(d.roots, func(x, y string) int { return strings.Count(x, "/") - strings.Count(y, "/") })
	for _, root := range d.roots {
		sites := slices.DeleteFunc(d.sitesAt(root), func(s *Site) bool {
			return s.weak && (d.Sites != nil || !slices.Contains(usualRoots, root)) || !s.hasPages()
		})
		if len(sites) == 0 {
			continue
		}
		// A theme's sample, or a site that the project keeps to itself, is not the book.
		isAside := isSample(root) || ignored()(sites[0].Config).Standing == Private && d.hasPagesBeside(root, ignored())
		isNested := hasOuter || slices.ContainsFunc(d.Sites, func(outer *Site) bool { return d.Folder.Holds(outer.Root, root) })
		sites = rank(sites)
		if d.all = append(d.all, sites...); !isAside && !isNested {
			d.Sites = append(d.Sites, sites[0])
		} else {
			sites[0].byPath = append(sites[0].byPath, sites[0].in(root, func(name string) Verdict {
				return sites[0].judgeCandidate(path.Join(root, name))
			}))
		}
	}
	// A vault that is published by itself is a site too.
	for _, s := range d.all {
		if s.Tool == Obsidian && !s.weak && d.Sites == nil && !d.Folder.Holds(s.Root, ".") {
			d.Sites = []*Site{s}
		}
	}
}

func isSample(root string) bool {
	return privacy.HasWord(root, strings.Fields("themes vendor example examples fixtures testdata"))
}

func (s *Site) hasPages() bool {
	return slices.ContainsFunc(s.folders(), func(folder string) bool { return s.d.pagesIn(folder) != nil })
}

func (d *Decision) hasPagesBeside(root string, ignored rule) bool {
	return slices.ContainsFunc(d.pagesIn("."), func(name string) bool {
		return !input.Within(root, name) && !IsAboutRepository(name) && ignored(name).Standing == Public
	})
}

func (s *Site) judgeCandidate(name string) Verdict {
	if _, inside := s.Name(name); inside {
		return Verdict{}
	}
	isStatic := slices.ContainsFunc(s.Static, func(folder string) bool { return s.d.Folder.Holds(folder, name) })
	isUsable := !input.IsMarkdown(name) && (isStatic || s.importsFiles)
	return verdict(!isUsable, Partial, "it is outside "+s.Pages+", the folder that "+cmp.Or(string(s.Tool), "the site")+" publishes")
}

func (d *Decision) gatherRules(top string) {
	var folders []string
	for _, s := range d.Sites {
		folders = append(folders, s.folders()...)
	}
	d.candidate = func(name string) (v Verdict) {
		for _, s := range slices.Backward(d.Sites) {
			if v = s.judgeCandidate(name); v.Standing == Public {
				break
			}
		}
		return v
	}
	d.all = append(d.all, d.anyBook())
	d.byPath = []rule{inToolFolder}
	for _, s := range d.all {
		for _, judge := range s.byPath {
			d.byPath = append(d.byPath, s.limited(judge))
		}
		d.byOptIn = append(d.byOptIn, s.byOptIn...)
		d.Vault = d.Vault || s.Tool == Obsidian || s.Tool == Quartz
		s.followTemplates()
	}
	d.byPath = append(d.byPath, d.gitignore(top, folders))
}

// anyBook has the rules for pages that were copied out of their project: Hugo's sections, and Digital Garden's notes.
func (d *Decision) anyBook() *Site {
	s := d.newSite("", ".")
	if !slices.ContainsFunc(d.all, func(other *Site) bool { return other.Tool == Hugo || other.Tool == Zola }) {
		followSections(s, nil, nil)
	}
	s.optIn("dg-publish", "Digital Garden", sync.OnceValue(func() bool {
		return d.anyPage(func(page *input.Page) bool { return page.Own.Get("dg-publish").IsTrue() })
	}))
	return s
}
