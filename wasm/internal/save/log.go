package save

import (
	"encoding/json"
	"strings"

	"github.com/tableside/tableside/rules"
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

// Log adds a roll to the log, and drops the oldest past the limit.
// It gives up quietly, because the records' own failure is the one to show.
func (s *Store) Log(report rules.Report) {
	line, err := json.Marshal(Logged{s.clock(), report})
	if err != nil || len(line) >= logLimit || s.failure != nil {
		return
	}
	earlier, _ := s.storage.Get(logKey)
	text := string(line) + "\n" + earlier
	if len(text) > logLimit {
		text = text[:strings.LastIndexByte(text[:logLimit], '\n')+1]
	}
	_ = s.storage.Set(logKey, text)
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
