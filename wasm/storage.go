//go:build js && wasm

package main

import (
	"strings"

	"github.com/hack-pad/safejs"

	"github.com/tableside/tableside/internal/base/words"
)

var (
	errBlocked = words.Error("the browser blocks this site's storage")
	errFull    = words.Error("the browser's storage is full")
)

// storage is the part of localStorage or sessionStorage whose keys start with a prefix.
type storage struct {
	prefix string
	// area is undefined if the browser blocks it, and then every call on it fails.
	area safejs.Value
	// written, unless it is undefined, is a script's function that is told of each write, for the second copy.
	written safejs.Value
}

func openStorage(name, prefix string) storage {
	// A getter that throws is caught only when it is reached by a call.
	area, err := safejs.MustGetGlobal("Reflect").Call("get", safejs.Global(), name)
	if err != nil {
		area = safejs.Undefined()
	}
	return storage{prefix: prefix, area: area}
}

func (s storage) Starts(length int) (map[string]string, error) {
	list, err := safejs.Global().Call("listStorage", s.area, s.prefix, length)
	if err != nil {
		return nil, errBlocked
	}
	joined, err := list.String()
	starts := map[string]string{}
	for line := range strings.Lines(joined) {
		key, start, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		starts[key] = start
	}
	return starts, err
}

func (s storage) Get(key string) (string, error) {
	text, err := s.area.Call("getItem", s.prefix+key)
	if err != nil {
		return "", errBlocked
	}
	if text.IsNull() {
		return "", nil
	}
	return text.String()
}

func (s storage) Set(key, text string) error {
	// A long text is slow to cross to the scripts, so it crosses once.
	value, err := safejs.ValueOf(text)
	if text == "" {
		_, err = s.area.Call("removeItem", s.prefix+key)
	} else if err == nil {
		_, err = s.area.Call("setItem", s.prefix+key, value)
	}
	switch {
	case err == nil:
		if !s.written.IsUndefined() {
			_, _ = s.written.Invoke(key, value) // The first copy is safe, whatever becomes of the second.
		}
		return nil
	case strings.Contains(strings.ToLower(err.Error()), "quota"):
		return errFull
	default:
		return errBlocked
	}
}
