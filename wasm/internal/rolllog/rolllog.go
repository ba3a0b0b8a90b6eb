// Package rolllog keeps the latest rolls as lines of JSON, newest first. It stands outside undo, so undo cannot hide a roll.
package rolllog

import (
	"encoding/json"
	"strings"

	"github.com/tableside/tableside/internal/core/rules"
)

const (
	key = "log"
	// Limit is the most bytes that the log holds.
	Limit = 24_000
)

// Storage is the part of save.Storage that the log needs.
type Storage interface {
	Get(key string) (string, error)
	Set(key, text string) error
}

// A Roll is a report and its time, in Unix milliseconds.
type Roll struct {
	At int64 `json:"at"`
	rules.Report
}

// Add logs a roll, and drops the oldest past the limit. It gives up quietly, because the records' own failure is the one to show.
func Add(storage Storage, roll Roll) {
	line, err := json.Marshal(roll)
	if err != nil || len(line) >= Limit {
		return
	}
	earlier, _ := storage.Get(key)
	text := string(line) + "\n" + earlier
	if len(text) > Limit {
		text = text[:strings.LastIndexByte(text[:Limit], '\n')+1]
	}
	_ = storage.Set(key, text)
}

// Read returns the log, newest first.
func Read(storage Storage) []Roll {
	text, _ := storage.Get(key)
	var rolls []Roll
	for line := range strings.Lines(text) {
		var roll Roll
		if json.Unmarshal([]byte(line), &roll) == nil {
			rolls = append(rolls, roll)
		}
	}
	return rolls
}

// Drop empties the log, and reports whether that freed any room.
func Drop(storage Storage) bool {
	text, _ := storage.Get(key)
	return text != "" && storage.Set(key, "") == nil
}
