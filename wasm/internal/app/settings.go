package app

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/rolllog"
)

func settingsRoute(config Config) ui.Route {
	return ui.Route{Pattern: "settings", Show: func(v *ui.View) ui.Page {
		theme := control.Choice[string]{
			Label: words.T("Theme"), Key: "theme", Value: ui.Settings.Only(v).Theme,
			Options: []control.Option[string]{{Label: words.T("As the device")}, {Value: "light", Label: words.T("Light")}, {Value: "dark", Label: words.T("Dark")}},
			Set: func(tx *ui.Tx, theme string) error {
				ui.Settings.EditOnly(tx).Theme = theme
				return nil
			},
		}
		return ui.Page{Title: words.T("Settings"), Subtitle: words.T("Tableside {version}", "version", config.Version), Back: "#/", Body: g.Group{
			theme.Buttons(v),
			g.Iff(config.Own != nil && config.Own.Language != "", func() g.Node { return languageMenu(v) }),
			control.TableSwitches(v),
			g.If(!v.Device.Secure, widget.Warning(words.T("This address is plain http, so the browser will not store the app for offline use, copy links or keep the screen awake. Characters are still saved."))),
			h.Button(h.Type("button"), h.Class("button"), h.Data("check-updates", ""), g.Text(words.T("Check for updates"))), // offline.js answers
			h.A(h.Class("button"), h.Href("NOTICE.txt"), g.Text(words.T("Credits and licences"))),
		}}
	}}
}

// languageMenu names each language in its own words, so that whoever needs it can find it.
func languageMenu(v *ui.View) g.Node {
	menu := control.Choice[string]{
		Label: words.T("Language"), Key: "language", Value: ui.Settings.Only(v).Language,
		Options: []control.Option[string]{{Label: words.T("As the book")}},
		Set: func(tx *ui.Tx, tag string) error {
			ui.Settings.EditOnly(tx).Language = tag
			return nil
		},
	}
	for _, language := range words.Offered {
		menu.Options = append(menu.Options, control.Option[string]{Value: language.Tag, Label: language.Name})
	}
	return menu.Menu(v)
}

var rollLogRoute = ui.Route{Pattern: "log", Show: func(v *ui.View) ui.Page {
	return ui.Page{Title: words.T("Roll log"), Back: "#/", Body: g.Group{
		widget.Hint(words.T("The latest rolls on this device, newest first. Undo does not remove them.")),
		g.Map(v.Rolls(), func(roll rolllog.Roll) g.Node {
			return widget.Card(h.Small(g.Text(v.Ago(roll.At))), widget.Report(roll.Retold()))
		}),
	}}
}}
