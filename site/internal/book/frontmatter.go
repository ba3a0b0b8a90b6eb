package book

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/tableside/tableside/site/internal/input"
)

// FrontMatter is what a page says about itself.
type FrontMatter struct {
	// Title is empty until the page is rendered, unless the front matter gives it.
	Title string
	// Subject is the name of what the page is about, which is its title if it has no other.
	Subject string
	Aliases []string
	// Unlisted keeps the page out of navigation, and Unsearched out of search.
	Unlisted, Unsearched bool
	// MovedTo is an address elsewhere that holds the page's content.
	MovedTo string
	// Language is a BCP 47 tag, which Load gives every page. Direction is "rtl" for text that runs from the right.
	Language, Direction string

	label               string
	order               float64
	permalink           string
	permalinkLine       int
	oldAddresses        []string
	parent, grandparent string
}

var listComma = regexp.MustCompile(`\s*,\s+`)

// readFields returns a warning for each value that it has to ignore.
func (p *Page) readFields(fields input.Fields) (warnings []Problem) {
	p.order = math.Inf(1)
	for key, value := range fields.All() {
		if !value.Exists() {
			continue
		}
		if wanted := p.set(strings.ToLower(key), value); wanted != "" {
			warnings = append(warnings, problem(p.File, value.Line(), fmt.Sprintf("bad front matter: %s must be %s", key, wanted)))
		}
	}
	return warnings
}

// set applies one field. For a value of the wrong kind, it returns the kind wanted.
func (m *FrontMatter) set(key string, value input.Fields) (wanted string) {
	switch key {
	case "title":
		return readText(value, &m.Title)
	case "nav_label":
		m.label = value.Text()
	case "aliases", "alias":
		return m.readAliases(value)
	case "permalink":
		m.permalinkLine = value.Line()
		return readText(value, &m.permalink)
	case "redirect_from":
		return readList(value, &m.oldAddresses)
	case "redirect_to":
		return readText(value, &m.MovedTo)
	case "nav_order", "sidebar_position":
		order, err := strconv.ParseFloat(value.Text(), 64)
		if err != nil {
			return "a number"
		}
		m.order = order
	// Vaults use these keys for other things, so what a generator would not write is no fault.
	case "weight":
		if order, err := strconv.ParseFloat(value.Text(), 64); err == nil && math.IsInf(m.order, 1) {
			m.order = order
		}
	case "lang":
		m.Language = value.Text()
	case "dir", "direction":
		m.Direction = strings.ToLower(value.Text())
	case "parent":
		m.parent = value.Text()
	case "grand_parent":
		m.grandparent = value.Text()
	case "nav_exclude", "bookhidden":
		m.Unlisted = m.Unlisted || value.IsTrue()
	case "search_exclude", "booksearchexclude", "excludesearch":
		m.Unsearched = m.Unsearched || value.IsTrue()
	case "unlisted":
		m.Unlisted, m.Unsearched = m.Unlisted || value.IsTrue(), m.Unsearched || value.IsTrue()
	}
	return ""
}

func (m *FrontMatter) readAliases(value input.Fields) (wanted string) {
	var names []string
	if wanted = readList(value, &names); value.IsBare() { // older vaults part several with commas
		names = listComma.Split(value.Text(), -1)
	}
	for _, name := range names {
		if strings.HasPrefix(name, "/") { // to Hugo and Zola, an alias is an old address
			m.oldAddresses = append(m.oldAddresses, name)
		} else {
			m.Aliases = append(m.Aliases, name)
		}
	}
	return wanted
}

func readText(value input.Fields, text *string) (wanted string) {
	if !value.IsText() {
		return "text; put it in quotes"
	}
	*text = value.Text()
	return ""
}

func readList(value input.Fields, list *[]string) (wanted string) {
	for _, item := range value.Items() {
		if !item.IsText() {
			return "text, or a list of texts"
		}
		if item.Text() != "" {
			*list = append(*list, item.Text())
		}
	}
	return ""
}
