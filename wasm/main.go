//go:build js && wasm

// Command wasm is the app, and the dice of the reference's pages. It only
// carries values between the browser and plain Go; it offers scripts its
// functions as globalThis.tableside.
package main

import (
	"encoding/json"

	"github.com/hack-pad/safejs"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/wasm/internal/bridge"
	"github.com/tableside/tableside/wasm/internal/variant"
)

func main() {
	bridge.Serve(map[string]bridge.Function{
		"describe": describe, "speak": speak, "openApp": openApp, "play": play, "find": findRecords, "openLink": openLink, "handleLink": handleLink,
	})
}

// hasSpoken is false until the first language is set, before which nothing has been worded.
var hasSpoken bool

// speak takes the text of a language's catalogue, or "" for English.
func speak(args []safejs.Value) (any, error) {
	text, err := args[0].String()
	var language *words.Language
	if err == nil && text != "" {
		err = json.Unmarshal([]byte(text), &language)
	}
	if err != nil {
		return nil, err
	}
	before := words.Current()
	if words.Use(language); hasSpoken {
		words.Remember(before)
	}
	hasSpoken = true
	return nil, nil
}

// ownGame is the author's, if the site has one.
var ownGame *sheet.Game

// describe takes the text of the site's game.json, before anything else is called.
func describe(args []safejs.Value) (any, error) {
	text, err := args[0].String()
	if variant.Sheets && err == nil {
		ownGame, err = sheet.Load(text)
	}
	return nil, err
}
