//go:build js && wasm

package main

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/hack-pad/safejs"

	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app"
	"github.com/tableside/tableside/wasm/internal/app/find"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/bridge"
	"github.com/tableside/tableside/wasm/internal/save"
)

// openApp takes (written, storagePrefix, title, version, games, cover) and returns {send}.
func openApp(args []safejs.Value) (any, error) {
	settings, err := bridge.Texts(args[1:])
	if err != nil {
		return nil, err
	}
	var cover *widget.Cover
	if err := json.Unmarshal([]byte(settings[4]), &cover); err != nil {
		return nil, err
	}
	stored := openStorage("localStorage", settings[0])
	stored.written = args[0]
	session := app.New(app.Config{
		Storage: stored, Tab: openStorage("sessionStorage", settings[0]),
		Dice: dice.Random(), Clock: now,
		Title: settings[1], Version: settings[2], Games: settings[3] == "true", Cover: cover, Own: ownGame,
	})
	records = session.Store
	return bridge.Offer(map[string]bridge.Function{"send": func(args []safejs.Value) (any, error) {
		event, err := readEvent(args)
		if err != nil {
			return nil, err
		}
		return plainFrame(session.Handle(event)), nil
	}})
}

// readEvent takes (type, key, value), where the value is a string or a file's bytes.
func readEvent(args []safejs.Value) (event ui.Event, err error) {
	var typeErr, keyErr error
	event.Type, typeErr = args[0].String()
	event.Key, keyErr = args[1].String()
	if value := args[2]; value.Type() == safejs.TypeString {
		event.Value, err = value.String()
	} else {
		event.File, err = bridge.Bytes(value)
	}
	return event, errors.Join(typeErr, keyErr, err)
}

func plainFrame(frame ui.Frame) map[string]any {
	effects := make([]any, len(frame.Effects))
	for i, effect := range frame.Effects {
		words := []any{effect.Name}
		for _, arg := range effect.Args {
			words = append(words, arg)
		}
		effects[i] = words
	}
	plain := map[string]any{"working": frame.Working, "table": frame.Table, "effects": effects}
	if frame.HTML != "" {
		plain["html"], plain["title"], plain["theme"] = frame.HTML, frame.Title, frame.Theme
		plain["language"], plain["lang"], plain["dir"] = frame.Language, frame.Lang, frame.Dir
		plain["keepAwake"], plain["pause"] = frame.KeepAwake, frame.Pause
	}
	return plain
}

// records is the running app's store, or one that a search has opened on a page of rules.
var records *save.Store

// findRecords takes (storagePrefix, query), and answers in JSON with the user's own records that match.
func findRecords(args []safejs.Value) (any, error) {
	given, err := bridge.Texts(args)
	if err != nil {
		return nil, err
	}
	if records == nil {
		records = app.New(app.Config{
			Storage: openStorage("localStorage", given[0]), Tab: openStorage("sessionStorage", given[0]), Clock: now, Games: true, Own: ownGame,
		}).Store
	}
	text, err := json.Marshal(find.Records(records, given[1]))
	return string(text), err
}

func now() int64 { return time.Now().UnixMilli() }
