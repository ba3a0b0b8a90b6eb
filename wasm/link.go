//go:build js && wasm

package main

import (
	"errors"

	"github.com/hack-pad/safejs"

	"github.com/tableside/tableside/wasm/internal/bridge"
	"github.com/tableside/tableside/wasm/internal/link"
)

// phone is the live table's transport. link.js gives it its sockets.
var phone *link.Phone

// openLink takes whether the site has a relay.
func openLink(args []safejs.Value) (any, error) {
	hasRelay, err := args[0].Bool()
	phone = link.New(hasRelay)
	return nil, err
}

// handleLink takes (frame, ...words), and returns orders, each as its words and then its frames.
func handleLink(args []safejs.Value) (any, error) {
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
