//go:build !nogames

package app

import (
	"github.com/tableside/tableside/wasm/internal/app/psrc"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ysgarth"
)

// games lists the games that have screens, in the order that they are shown.
func games() []ruleset.Game {
	return []ruleset.Game{psrc.Game(), techarcana.Game(), ysgarth.Game()}
}
