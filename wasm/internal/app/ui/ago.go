package ui

import (
	"time"

	"github.com/tableside/tableside/internal/base/numeral"
)

// Ago words how long ago a time in Unix milliseconds was.
func (v *View) Ago(stamp int64) string {
	switch age := time.Duration(v.session.Clock()-stamp) * time.Millisecond; {
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return numeral.Count(int(age.Minutes()), "minute", "minutes") + " ago"
	case age < 24*time.Hour:
		return numeral.Count(int(age.Hours()), "hour", "hours") + " ago"
	default:
		return numeral.Count(int(age.Hours()/24), "day", "days") + " ago"
	}
}
