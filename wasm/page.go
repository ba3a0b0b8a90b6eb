//go:build js && wasm

package main

import (
	"github.com/hack-pad/safejs"

	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/page"
)

// play takes a reference page's request in JSON, and returns {tray, form, row}.
func play(args []safejs.Value) (any, error) {
	request, err := args[0].String()
	if err != nil {
		return nil, err
	}
	answer, err := page.Play(request, dice.Random())
	return map[string]any{"tray": answer.Tray, "form": answer.Form, "row": answer.Row}, err
}
