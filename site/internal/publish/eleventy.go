package publish

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
)

var inputFlag = regexp.MustCompile(`eleventy[^"\n]*--input[= ]+\\?['"]?([^\s'"\\]+)`)

func eleventy(s *Site) bool {
	manifest, _ := s.d.Folder.Text(s.Path("package.json")) // a book need not have one
	s.Config = s.Find(input.ScriptExtensions, ".eleventy", "eleventy.config", ".config/eleventy")
	script := new(input.Script)
	switch {
	case s.Config != "":
		var err error
		script, err = s.d.Folder.Script(s.Config)
		s.doubtIf(err)
		s.unreadable = err != nil
	case s.Has(".eleventyignore"):
		s.Config = s.Path(".eleventyignore")
	case strings.Contains(manifest, `"@11ty/eleventy"`):
		s.Config = s.Path("package.json")
	default:
		return false
	}
	s.Settings = script.Export("default").Merged(script.Export("config"))
	// A setting is returned, or given to a method.
	folder := func(key, method, usual string) string {
		for _, call := range script.Calls(method) {
			usual = s.known(input.Fields{}.With(method, call.Argument(0)), method).Text()
		}
		return cmp.Or(s.known(s.Settings, "dir", key).Text(), usual)
	}
	source := folder("input", "setInputDirectory", ".")
	if flag := inputFlag.FindStringSubmatch(manifest); flag != nil {
		source = flag[1]
	}
	includes, data := folder("includes", "setIncludesDirectory", "_includes"), folder("data", "setDataDirectory", "_data")
	layouts := folder("layouts", "setLayoutsDirectory", includes)
	s.Pages, s.importsFiles, s.Static = s.Path(source), true, []string{s.Path("public")}
	s.theme = []string{path.Join(source, includes), path.Join(source, layouts), path.Join(source, "css"), "public"}
	s.Options = input.Fields{}.With("includes", input.TextValue(s.theme[0]))
	for _, own := range []string{s.Path(source, includes), s.Path(source, layouts), s.Path(source, data), s.Path(folder("output", "setOutputDirectory", "_site"))} {
		if !s.d.Folder.Holds(own, s.Pages) {
			s.hide(own, Partial, "Eleventy makes no page of what "+own+" holds", func(string) bool { return true })
		}
	}
	followEleventyIgnores(s, script)
	followEleventyCode(s, script)
	followEleventyData(s, s.Path(source, data))
	return true
}

func followEleventyIgnores(s *Site, script *input.Script) {
	for _, folder := range slices.Compact([]string{s.Root, s.Pages}) {
		file := path.Join(folder, ".eleventyignore")
		lines := slices.DeleteFunc(strings.Split(s.text(file), "\n"), func(line string) bool { return line == "" || strings.ContainsAny(line[:1], "#!") })
		s.hide(folder, Private, file+" names it", s.nodeGlobs(".eleventyignore", lines, asWritten))
	}
	for _, call := range script.Calls("ignores.add") {
		s.exclude(s.Root, input.Fields{}.With("ignores", call.Argument(0)), "ignores")
	}
}

func followEleventyCode(s *Site, script *input.Script) {
	for _, call := range script.Calls("addPlugin") {
		// The plugin of Eleventy's own starter hides just the drafts.
		if p := call.Argument(0); !strings.Contains(p.Name(), "eleventy.config.drafts") {
			s.doubtPlugins(s.Config, []input.Plugin{{Name: p.Name()}})
		}
	}
	for _, call := range slices.Concat(script.Calls("addPreprocessor"), script.Calls("addTransform")) {
		name, function := call.Argument(0).Text(), cmp.Or(call.Argument(2), call.Argument(1))
		if call.Argument(2).Exists() && privacy.HidesMoreThanDrafts(function) || strings.Contains(function.Code(), ".replace") && privacy.SoundsPrivate(name) && name != "drafts" {
			s.doubtPlugin(s.Config, name)
		}
	}
	for _, call := range script.Calls("addGlobalData") {
		key, value := call.Argument(0).Text(), call.Argument(1)
		if key == "eleventyComputed" {
			key, value = "permalink", value.Unwrapped().Get("permalink")
		}
		if strings.HasSuffix(key, "permalink") && (value.IsFalse() || privacy.HidesMoreThanDrafts(value)) {
			s.doubt(s.Config, "permalink", "cannot tell which pages are private: only Eleventy can work out “permalink”")
		}
	}
	for _, call := range slices.Concat(script.Calls("addPairedShortcode"), script.Calls("addPairedLiquidShortcode"),
		script.Calls("addPairedNunjucksShortcode"), script.Calls("addPairedAsyncShortcode")) {
		s.functions = s.functions.With(call.Argument(0).Text(), call.Argument(1))
	}
}

// followEleventyData gives each page the data of its own file, of its folders and of the site. The nearest wins.
func followEleventyData(s *Site, global string) {
	extensions := append([]string{".json", ".yaml", ".yml"}, input.ScriptExtensions...)
	read := func(stem string) (data input.Fields) {
		for _, extension := range append([]string{".json"}, prefixed(".11tydata", extensions)...) {
			data = data.Merged(readEleventyData(s, stem+extension, ""))
		}
		return data
	}
	data := map[string]input.Fields{}
	for _, folder := range s.everyFolder() {
		name, _ := s.d.Folder.Below(s.d.Folder.Join(folder, ".."), folder)
		data[folder] = read(path.Join(folder, cmp.Or(name, s.d.Folder.Name)))
	}
	for _, f := range s.d.Files {
		if stem := strings.TrimSuffix(input.Stem(f.Name), ".11tydata"); slices.Contains(extensions, path.Ext(f.Name)) && s.d.Folder.Has(stem+".md") {
			data[stem+".md"] = read(stem)
		}
	}
	var ofSite input.Fields
	for _, file := range s.d.Folder.Names(global) {
		switch key := input.Stem(path.Base(file)); {
		case key == "eleventyComputed" || key == "permalink":
			ofSite = ofSite.Merged(readEleventyData(s, file, key))
		case slices.Contains([]string{"site", "metadata", "meta"}, key):
			values, _ := s.d.Folder.Settings(file) // they hide nothing
			s.Options = s.Options.With("site", values)
		}
	}
	s.inherits = append(s.inherits, func(page *input.Page, _ string) {
		for _, place := range append([]string{page.File}, s.foldersAbove(page.File)...) {
			for key, value := range data[place].All() {
				if key != "permalink" || value.IsFalse() { // for several pages, any other is a pattern
					page.Fill(key, value)
				}
			}
		}
		if ofSite.Get("permalink").IsFalse() {
			page.Fill("permalink", ofSite.Get("permalink"))
		}
	})
	s.hidePages(func(page *input.Page, _ string) Verdict {
		link := cmp.Or(page.Fields.Get("eleventyComputed", "permalink"), page.Fields.Get("permalink"))
		isConditional := strings.Contains(link.Text(), "{%") && strings.Contains(link.Text(), "false")
		return verdict(link.IsFalse() || isConditional, Partial, "it has permalink: false").
			or(verdict(bytes.HasPrefix(page.Text, []byte("---j")), Private, "its front matter is a script, which may hide it"))
	})
}

// readEleventyData reads a data file, which gives the value of a key if one is named. A permalink that it computes may be a doubt.
func readEleventyData(s *Site, file, key string) input.Fields {
	data := s.read(file)
	if key != "" && data.Exists() {
		data = input.Fields{}.With(key, data)
	}
	for _, link := range []input.Fields{data.Get("permalink"), data.Get("eleventyComputed", "permalink")} {
		isConditional := slices.ContainsFunc(link.Options(), input.Fields.IsFalse) && link.IsComputed()
		if isConditional || privacy.HidesMoreThanDrafts(link) {
			s.doubt(file, "permalink", "cannot tell which pages are private: only Eleventy can work out “permalink”")
		}
	}
	for _, key := range []string{"draft", "published"} {
		if !data.Get(key).IsKnown() {
			s.doubt(file, key, "cannot tell which pages are private: only Eleventy can work out “%s”", key)
		}
	}
	return data
}

func prefixed(prefix string, texts []string) (longer []string) {
	for _, text := range texts {
		longer = append(longer, prefix+text)
	}
	return longer
}
