//go:build nogames

package page

import (
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
)

func findGame(id string) (rules.System, error) {
	return rules.System{}, words.Error("this site has no game “{id}”", "id", id)
}
