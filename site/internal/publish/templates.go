package publish

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/tableside/tableside/site/internal/hidden"
	"github.com/tableside/tableside/site/internal/input"
	"github.com/tableside/tableside/site/internal/privacy"
	"github.com/tableside/tableside/site/internal/theme"
)

// Theme returns the book's own templates.
func (s *Site) Theme() *theme.Theme { return s.templates() }

func (s *Site) readTheme() *theme.Theme {
	t := &theme.Theme{Config: s.Config, Functions: s.functions}
	switch s.Tool {
	case Jekyll:
		t.Kind = theme.Layouts
	case Eleventy:
		t.Kind = theme.BareLayouts
	case Hugo, Zola:
		t.Kind = theme.Lookup
	case Docusaurus, Starlight, VitePress, VuePress:
		t.Kind = theme.Components
	default:
	}
	for _, folder := range s.theme {
		t.Read(s.d.Folder, s.Path(folder), folder == "themes")
	}
	return t
}

// StyleSheets returns the text of the project's style sheets.
func (d *Decision) StyleSheets() (sheets []string) {
	extensions := []string{".css", ".scss", ".less", ".sass", ".styl"}
	var files []string
	for _, s := range d.all {
		for _, folder := range s.theme {
			files = append(files, d.Folder.FilesIn(s.Path(folder), extensions...)...)
		}
	}
	for _, f := range d.Files {
		if slices.Contains(extensions, path.Ext(f.Name)) && !slices.Contains(files, f.Name) {
			files = append(files, f.Name)
		}
	}
	for _, file := range files {
		switch page := d.file(file); { // Jekyll's have front matter
		case page.fault != nil:
		case path.Ext(file) == ".sass" || path.Ext(file) == ".styl":
			sheets = append(sheets, hidden.WithBraces(string(page.Text)))
		default:
			sheets = append(sheets, string(page.Text))
		}
	}
	// A template that drops a kind of callout does what a style would.
	for _, s := range d.all {
		for _, kind := range s.Theme().ChosenCallouts() {
			sheets = append(sheets, `[data-callout="`+kind+`"] {display: none}`)
		}
	}
	return sheets
}

// followTemplates hides what the book's own templates keep back: a page with a private flag that they test,
// and the text of a page whose layout does not print it.
func (s *Site) followTemplates() {
	if s.theme == nil || s.Tool == Obsidian {
		return
	}
	s.hidePages(func(page *input.Page, _ string) Verdict {
		for _, fields := range []input.Fields{page.Fields, page.Fields.Get("params"), page.Fields.Get("extra")} {
			for key, value := range fields.All() {
				if isFlag := value.IsTrue() && privacy.SoundsSecret(key); !isFlag && (!slices.Contains(audienceKeys, key) || !privacy.SoundsSecret(value.Text())) {
					continue
				}
				if file := s.Theme().Tests(key); file != "" {
					return Verdict{Private, "it has " + key + ": " + value.Text() + ", which " + file + " tests"}
				}
			}
		}
		return Verdict{}
	})
	s.cuts = append(s.cuts, func(page *input.Page) {
		layout := page.Fields.First("layout", "template").Text()
		if file := s.Theme().SilentLayout(layout); file != "" && len(bytes.TrimSpace(page.Text)) > 0 {
			page.Text = []byte("\n")
			page.Warnings = append(page.Warnings, input.Problemf(page.File, 1, "the page's text is left out, because its layout %s does not always print it", file))
		}
	})
}

var audienceKeys = strings.Fields("audience visibility access role status")
