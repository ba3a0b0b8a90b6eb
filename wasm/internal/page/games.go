//go:build !nogames

package page

import "github.com/tableside/tableside/internal/games"

var findGame = games.Find
