//go:build js && wasm

// Command link is a live table's transport, which the app loads when the phone first sits at one.
package main

import (
	"errors"

	"github.com/hack-pad/safejs"

	"github.com/tableside/tableside/wasm/internal/bridge"
	"github.com/tableside/tableside/wasm/internal/link"
)

var phone *link.Phone

func main() { bridge.Serve(map[string]bridge.Function{"open": open, "handle": handle}) }

// open takes whether the site has a relay.
func open(args []safejs.Value) (any, error) {
	hasRelay, err := args[0].Bool()
	phone = link.New(hasRelay)
	return nil, err
}

// handle takes (frame, ...words), and returns orders, each as its words and then its frames.
func handle(args []safejs.Value) (any, error) {
	frame, frameErr := bridge.Bytes(args[0])
	words, err := bridge.Texts(args[1:])
	if err := errors.Join(frameErr, err); err != nil {
		return nil, err
	}
	orders := []any{}
	for _, order := range phone.Handle(words, frame) {
		var parts []any
		for _, word := range order.Words {
			parts = append(parts, word)
		}
		for _, frame := range order.Frames {
			array, err := bridge.Array(frame)
			if err != nil {
				return nil, err
			}
			parts = append(parts, array)
		}
		orders = append(orders, parts)
	}
	return orders, nil
}
