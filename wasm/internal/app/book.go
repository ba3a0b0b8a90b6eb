package app

import (
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// bookRoute is the first screen of a site that has no games.
func bookRoute(config Config) ui.Route {
	return ui.Route{Show: func(*ui.View) ui.Page {
		return ui.Page{Title: config.Title, Tab: widget.RulesTab, Body: widget.Welcome(nil, false, config.Cover)}
	}}
}
