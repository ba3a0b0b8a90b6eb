//go:build !bare

package page

import "github.com/tableside/tableside/rules/games"

var findGame = games.Find
