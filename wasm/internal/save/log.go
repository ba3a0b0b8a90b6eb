package save

import (
	"encoding/json"
	"strings"

	"github.com/tableside/tableside/internal/core/rules"
)

// The roll log is lines of JSON, newest first. It stands outside undo, so undo cannot hide a roll.
const (
	logKey   = "log"
	logLimit = 24_000 // characters
)

// A Logged is a roll and its time, in Unix milliseconds.
type Logged struct {
	At int64 `json:"at"`
	rules.Report
}

// Log logs a roll, unless the records themselves cannot be saved.
func (s *Store) Log(report rules.Report) {
	if s.failure == nil {
		Log(s.storage, Logged{s.clock(), report})
	}
}

// Log adds a roll to the log, and drops the oldest past the limit. It needs no open Store.
// It gives up quietly, because the records' own failure is the one to show.
func Log(storage Storage, roll Logged) {
	line, err := json.Marshal(roll)
	if err != nil || len(line) >= logLimit {
		return
	}
	earlier, _ := storage.Get(logKey)
	text := string(line) + "\n" + earlier
	if len(text) > logLimit {
		text = text[:strings.LastIndexByte(text[:logLimit], '\n')+1]
	}
	_ = storage.Set(logKey, text)
}

// Rolls returns the log, newest first.
func (s *Store) Rolls() []Logged {
	text, _ := s.storage.Get(logKey)
	var rolls []Logged
	for line := range strings.Lines(text) {
		var roll Logged
		if json.Unmarshal([]byte(line), &roll) == nil {
			rolls = append(rolls, roll)
		}
	}
	return rolls
}

// dropLog reports whether it freed any room.
func (s *Store) dropLog() bool {
	text, _ := s.storage.Get(logKey)
	return text != "" && s.storage.Set(logKey, "") == nil
}
