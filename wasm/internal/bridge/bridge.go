//go:build js && wasm

// Package bridge offers Go functions to scripts, for each of the WebAssembly programs.
package bridge

import (
	"fmt"

	"github.com/hack-pad/safejs"
)

// A Function is called by a script. It must not block.
type Function func(args []safejs.Value) (any, error)

// Serve offers functions as globalThis.tableside, and never returns. The script that starts a program takes them from there.
func Serve(functions map[string]Function) {
	offered, err := Offer(functions)
	if err == nil {
		err = safejs.Global().Set("tableside", offered)
	}
	if err != nil {
		panic(err)
	}
	select {}
}

// Offer wraps functions for scripts. A fault comes back as {error}, since a panic would end the program.
// They are made once and last as long as the page.
func Offer(functions map[string]Function) (map[string]any, error) {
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

// Texts reads arguments that are all strings.
func Texts(args []safejs.Value) ([]string, error) {
	strings := make([]string, len(args))
	for i, arg := range args {
		var err error
		if strings[i], err = arg.String(); err != nil {
			return nil, err
		}
	}
	return strings, nil
}

// Bytes copies a Uint8Array.
func Bytes(array safejs.Value) ([]byte, error) {
	size, err := array.Length()
	if err != nil {
		return nil, err
	}
	bytes := make([]byte, size)
	_, err = safejs.CopyBytesToGo(bytes, array)
	return bytes, err
}

// Array copies bytes to a Uint8Array.
func Array(bytes []byte) (safejs.Value, error) {
	array, err := safejs.MustGetGlobal("Uint8Array").New(len(bytes))
	if err == nil {
		_, err = safejs.CopyBytesToJS(array, bytes)
	}
	return array, err
}
