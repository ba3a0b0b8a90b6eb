//go:build nogames

package app

import "github.com/tableside/tableside/wasm/internal/app/ui"

// games is empty in the module for authors' sites.
func games() []ui.Game { return nil }
