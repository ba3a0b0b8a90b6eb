//go:build nogames

package app

import "github.com/tableside/tableside/wasm/internal/app/ruleset"

// games is empty in the module for authors' sites.
func games() []ruleset.Game { return nil }
