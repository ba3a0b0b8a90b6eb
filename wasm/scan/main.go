//go:build js && wasm

// Command scan reads QR codes, for a browser that cannot.
package main

import (
	"errors"

	"github.com/hack-pad/safejs"

	"github.com/tableside/tableside/wasm/internal/bridge"
	"github.com/tableside/tableside/wasm/internal/scan"
)

func main() { bridge.Serve(map[string]bridge.Function{"read": read}) }

// read takes (pixels, width).
func read(args []safejs.Value) (any, error) {
	pixels, pixelsErr := bridge.Bytes(args[0])
	width, err := args[1].Int()
	return scan.Read(pixels, width), errors.Join(pixelsErr, err)
}
