//go:build js && wasm

package main

import (
	"encoding/json"

	"github.com/hack-pad/safejs"

	"github.com/tableside/tableside/wasm/internal/bridge"
	"github.com/tableside/tableside/wasm/internal/page"
	"github.com/tableside/tableside/wasm/internal/rolllog"
)

// play takes (storagePrefix, request) from a page of rules, logs what it rolls, and answers in JSON.
func play(args []safejs.Value) (any, error) {
	given, err := bridge.Texts(args)
	if err != nil {
		return nil, err
	}
	answer, err := page.Play(given[1], ownGame)
	if err != nil {
		return nil, err
	}
	for _, report := range answer.Log {
		rolllog.Add(openStorage("localStorage", given[0]), rolllog.Roll{At: now(), Report: report})
	}
	text, err := json.Marshal(answer)
	return string(text), err
}
