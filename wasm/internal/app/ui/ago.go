package ui

import (
	"time"

	"github.com/tableside/tableside/internal/base/words"
)

// Ago words how long ago a time in Unix milliseconds was.
func (v *View) Ago(stamp int64) string {
	switch age := time.Duration(v.session.Clock()-stamp) * time.Millisecond; {
	case age < time.Minute:
		return words.T("just now")
	case age < time.Hour:
		return words.N(int(age.Minutes()), "{count} minute ago", "{count} minutes ago")
	case age < 24*time.Hour:
		return words.N(int(age.Hours()), "{count} hour ago", "{count} hours ago")
	default:
		return words.N(int(age.Hours()/24), "{count} day ago", "{count} days ago")
	}
}
