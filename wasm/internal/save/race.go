package save

import (
	"slices"
	"strings"
)

// Each tab sees the others' writes a moment late, so two can both write on top of the same text, and one write is lost.
// A merged record therefore lists the tags of its latest edits, and a tab that misses one of its own makes it again.
const (
	tagsKept = 64
	// raceTime is how long an edit is watched over, in milliseconds.
	raceTime = 10_000
)

type recentEdit struct {
	tag           string
	before, after *Record
	at            int64
}

func (r *Record) addTag(tag string) {
	tags := append(strings.Fields(r.Edits), tag)
	r.Edits = strings.Join(tags[max(len(tags)-tagsKept, 0):], " ")
}

// watch tags an edit that is about to be written.
func (s *Store) watch(before, after *Record) {
	if before == nil || after == nil || after.History == before.History {
		return
	}
	edit := recentEdit{NewRowID(), before, after, s.clock()}
	after.addTag(edit.tag)
	s.recent = append(s.recent[max(len(s.recent)+1-tagsKept/2, 0):], edit)
}

// redoLost makes again the edits that another tab has written over.
func (s *Store) redoLost() {
	s.recent = slices.DeleteFunc(s.recent, func(edit recentEdit) bool { return s.clock()-edit.at > raceTime })
	for _, edit := range s.recent {
		now := s.records[edit.after.Key()]
		if now == nil || now.Edits == "" || now.Origin() != edit.after.Origin() || strings.Contains(now.Edits, edit.tag) {
			continue
		}
		// Unless the list reaches back to what the edit was made on, its tag may only have dropped off the end.
		tags, base := strings.Fields(now.Edits), strings.Fields(edit.before.Edits)
		if len(tags) == tagsKept && (len(base) == 0 || !slices.Contains(tags, base[len(base)-1])) {
			continue
		}
		redone := s.replayed(now, edit.before, edit.after)
		redone.addTag(edit.tag)
		s.write(redone.Key(), redone.text(), redone)
	}
}
