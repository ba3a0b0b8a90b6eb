package save

import (
	"encoding/json"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
)

// journalKey is present only while several keys are being written.
const journalKey = "journal"

// A repair mends one key after an interrupted write: if its text has the digest From, it becomes To.
type repair struct {
	Key  Key    `json:"key"`
	From string `json:"from"`
	To   string `json:"to"`
}

func digest(text string) string {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(text))
	return strconv.FormatUint(sum.Sum64(), 36)
}

// journalOf lists the repairs that finish a write. One that only adds records is
// taken back instead, so that an import does not need room for itself twice.
func journalOf(moves []move) string {
	if !slices.ContainsFunc(moves, func(m move) bool { return m.Before != "" }) {
		moves = reversed(moves)
	}
	repairs := make([]repair, len(moves))
	for i, m := range moves {
		repairs[i] = repair{m.Key, digest(m.Before), m.After}
	}
	text, _ := json.Marshal(repairs) // Strings always encode.
	return string(text)
}

// applyJournaled takes back a write that fails halfway. If even that fails, the journal stays.
func (s *Store) applyJournaled(moves []move) error {
	if err := s.storage.Set(journalKey, journalOf(moves)); err != nil {
		return err
	}
	for i := range moves {
		err := s.apply(moves[i : i+1])
		if err == nil {
			continue
		}
		if s.apply(reversed(moves[:i])) != nil {
			for _, m := range moves[:i] {
				s.unsaved[m.Key], _ = s.storage.Get(string(m.Key))
			}
			return err
		}
		_ = s.storage.Set(journalKey, "") // If it stays, it is settled later: still whole.
		return err
	}
	return s.storage.Set(journalKey, "")
}

// journalPatience is how long an import's journal must stand, in milliseconds, before its tab is taken for dead.
const journalPatience = 30_000

// settleJournal makes whole the write of a tab that died. Finishing a living tab's write
// does no harm, but taking it back would, so that waits.
func (s *Store) settleJournal(patience int64) {
	journal, err := s.storage.Get(journalKey)
	if journal != s.journal {
		s.journal, s.journalSeen = journal, s.clock()
	}
	if err != nil || journal == "" || s.failure != nil {
		return
	}
	var repairs []repair
	_ = json.Unmarshal([]byte(journal), &repairs) // A damaged journal mends nothing, and goes.
	takesBack := len(repairs) > 0 && !slices.ContainsFunc(repairs, func(r repair) bool { return r.To != "" })
	if takesBack && s.clock()-s.journalSeen < patience {
		return
	}
	s.reread(math.MaxInt)
	for _, r := range repairs {
		if digest(s.texts[r.Key]) == r.From {
			s.write(r.Key, r.To, nil)
		}
	}
	if s.flush(); s.Failure() == nil {
		s.failure = s.storage.Set(journalKey, "")
	}
}
