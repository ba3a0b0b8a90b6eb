//go:build !nogames

package page

import "github.com/tableside/tableside/rules/games"

var findGame = games.Find
