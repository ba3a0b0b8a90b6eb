//go:build nogames

package page

import (
	"errors"

	"github.com/tableside/tableside/internal/core/rules"
)

func findGame(id string) (rules.System, error) {
	return rules.System{}, errors.New("this site has no game “" + id + "”")
}
