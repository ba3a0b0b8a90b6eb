package save

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// CanUndo reports whether there is a step to take back.
func (s *Store) CanUndo() bool { return len(s.undo) > 0 || s.keptUndo != "" }

// CanRedo reports whether there is an undone step to take again.
func (s *Store) CanRedo() bool { return len(s.redo) > 0 }

// NextUndo describes the step that Undo would take back.
func (s *Store) NextUndo() StepInfo {
	s.readKeptUndo()
	return s.lastOf(s.undo)
}

// NextRedo is NextUndo for Redo.
func (s *Store) NextRedo() StepInfo { return s.lastOf(s.redo) }

func (s *Store) lastOf(steps []step) StepInfo {
	if len(steps) == 0 {
		return StepInfo{Label: words.T("nothing")}
	}
	return steps[len(steps)-1].info()
}

// Retract takes back the latest steps if they belong to this run, and leaves no trace of them.
func (s *Store) Retract(run string) {
	for run != "" && len(s.undo) > 0 && s.undo[len(s.undo)-1].run == run {
		_, _ = s.reverseLast(&s.undo, new([]step)) // Another tab's newer work stands.
	}
}

// Undo takes back the last step, and describes it.
func (s *Store) Undo() (string, error) {
	s.readKeptUndo()
	return s.reverseLast(&s.undo, &s.redo)
}

// Redo takes the last undone step again, and describes it.
func (s *Store) Redo() (string, error) {
	s.readKeptUndo()
	s.forgetRoll()
	return s.reverseLast(&s.redo, &s.undo)
}

// reverseLast takes the last step of one list backward, and puts it on the other.
func (s *Store) reverseLast(from, to *[]step) (string, error) {
	if len(*from) == 0 {
		return "", words.Error("there is no step left")
	}
	s.settleJournal(journalPatience)
	last := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	if last.Label = last.info().Label; len(last.Moves) == 0 {
		return last.Label, nil
	}
	last.Moves, last.run = reversed(last.Moves), ""
	_, err := s.save(func() ([]move, error) {
		writes := slices.Clone(last.Moves)
		for i := range writes {
			if !s.fit(&writes[i]) || s.binsOthersWork(writes[i], last) {
				return nil, words.Error("another tab or phone has newer work, so this step was skipped: {label}", "label", last.Label)
			}
		}
		return writes, nil
	})
	if err != nil {
		return "", err
	}
	*to = append(*to, last)
	return last.Label, nil
}

// binsOthersWork reports whether taking back the start of a campaign would take with it a record that has joined since.
func (s *Store) binsOthersWork(m move, st step) bool {
	id, isCampaign := strings.CutPrefix(string(m.Key), Campaigns.Name+"/")
	if !isCampaign || !m.Added || m.after == nil || m.after.Binned == 0 {
		return false
	}
	return slices.ContainsFunc(s.Members(id), func(member *Record) bool {
		return member.Binned == 0 && member.kind.describe().bin && !slices.ContainsFunc(st.Moves, func(m move) bool { return m.Key == member.Key() })
	})
}

// fit suits a move to the record as it now stands, and reports whether it can be made.
// A record that is merged keeps later work by others, and its history goes forward even as its data goes back.
func (s *Store) fit(m *move) bool {
	_ = s.refresh(m.Key)
	expected, now := m.Before, s.records[m.Key]
	from, fromErr := s.known(m.before, m.Before)
	to, toErr := s.known(m.after, m.After)
	m.Before, m.before = s.texts[m.Key], now
	switch {
	case now == nil || fromErr != nil || now.kind.fields() == nil:
		return m.Before == expected
	case m.After == "":
		return bytes.Equal(now.Data, from.Data)
	case toErr != nil || now.Origin() != from.Origin():
		return false
	case !m.Whole && rowHasGone(now, from, to):
		return false
	case !m.Whole:
		m.after = s.replayed(now, from, to)
	case !bytes.Equal(now.Data, from.Data):
		return false
	default:
		m.after = s.forgetting(now, from, to)
	}
	m.After = m.after.text()
	return true
}

// rowHasGone reports whether a move would remove a row that has been removed since, as gear is when it is given away.
// The rest of the move, such as a refund of its price, would then come from nothing.
func rowHasGone(now, from, to *Record) bool {
	stays := map[string]bool{}
	for _, id := range slices.Concat(now.kind.rowsOf(now.value), to.kind.rowsOf(to.value)) {
		stays[*id] = true
	}
	return slices.ContainsFunc(from.kind.rowsOf(from.value), func(id *string) bool { return !stays[*id] })
}

func (s *Store) known(record *Record, text string) (*Record, error) {
	if record != nil {
		return record, nil
	}
	return s.read([]byte(text))
}
