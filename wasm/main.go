//go:build js && wasm

// Command wasm is the app, and the dice of the reference's pages. It only
// carries values between the browser and plain Go; it offers scripts its
// functions as globalThis.tableside.
package main

import (
	"fmt"

	"github.com/hack-pad/safejs"

	"github.com/tableside/tableside/internal/sheet"
	"github.com/tableside/tableside/wasm/internal/variant"
)

func main() {
	functions, err := offer(map[string]function{"describe": describe, "openApp": openApp, "play": play, "find": find})
	if err == nil {
		err = safejs.Global().Set("tableside", functions)
	}
	if err != nil {
		panic(err)
	}
	select {}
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

// A function is called by a script. It must not block.
type function func(args []safejs.Value) (any, error)

// offer wraps functions for scripts. A fault comes back as {error}, since a panic would end the program.
// They are made once and last as long as the page.
func offer(functions map[string]function) (map[string]any, error) {
	offered := map[string]any{}
	for name, run := range functions {
		wrapped, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) (result any) {
			defer func() {
				if cause := recover(); cause != nil {
					result = map[string]any{"error": fmt.Sprint(cause)}
				}
			}()
			result, err := run(args)
			if err != nil {
				return map[string]any{"error": err.Error()}
			}
			return result
		})
		if err != nil {
			return nil, err
		}
		offered[name] = wrapped
	}
	return offered, nil
}

// texts reads arguments that are all strings.
func texts(args []safejs.Value) ([]string, error) {
	strings := make([]string, len(args))
	for i, arg := range args {
		var err error
		if strings[i], err = arg.String(); err != nil {
			return nil, err
		}
	}
	return strings, nil
}
