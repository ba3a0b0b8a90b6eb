package layout

import (
	"bytes"
	"encoding/json"
	"html/template"
	"net/url"
	"strings"

	"github.com/tableside/tableside"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/site/internal/book"
)

// appPage is what index.html reads.
type appPage struct {
	Site
	Opening template.JS
	Styles  template.CSS
}

// App returns the app's page. It holds its first script and its styles, so that its first paint waits for no other file.
func (s Site) App(opening, styles []byte) ([]byte, error) {
	shell, err := template.New("index.html").Funcs(template.FuncMap{"say": func(message words.Message) string { return message.String() }}).ParseFS(tableside.Files, "index.html")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = shell.Execute(&page, appPage{s, template.JS(bytes.TrimSpace(opening)), template.CSS(styles)})
	return page.Bytes(), err
}

// Policy lets the app's page run its first script. It alone may reach the relay.
func (p appPage) Policy() string {
	own := strings.Replace(policy, "script-src ", "script-src '"+scriptHash(string(p.Opening))+"' ", 1)
	relay, _ := url.Parse(p.Relay) // RelayAddress made it.
	if relay.Host == "" {
		return own
	}
	return own + "; connect-src 'self' " + relay.Scheme + "://" + relay.Host
}

// Spoken is the language of the app's own words, which is not the book's if we lack that.
func (p appPage) Spoken() book.FrontMatter { return ourLanguage() }

// Welcome is the app's first screen on a first visit.
func (p appPage) Welcome() template.HTML {
	var systems []rules.System
	if p.Own.Sheets != nil {
		systems = append(systems, p.Own.System())
	}
	if p.Games {
		systems = append(systems, games.All()...)
	}
	return template.HTML(render(0, widget.Welcome(systems, p.Games, p.Cover)))
}

// CoverData lets the app draw the cover again, in any language.
func (p appPage) CoverData() (string, error) {
	text, err := json.Marshal(p.Cover)
	return string(text), err
}

// Tabs is the app's bottom bar, with no place marked.
func (p appPage) Tabs() template.HTML { return template.HTML(render(0, p.tabs("", ""))) }
