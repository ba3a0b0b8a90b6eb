package merge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// receiptsKept is how many occasions a record remembers. A repeat of an older one counts as an addition of its own.
const receiptsKept = 16

// A receipt says what one writer's change added to a record's amounts on some occasion.
// The additions are in the writer's shares like any other. Of several receipts for one occasion, only the first counts.
type receipt struct {
	mark
	path  string
	gains map[string]int
}

// Sole starts an occasion that only one record can have had, such as the taking of a drop.
const Sole = "!"

func receiptPath(occasion string) string {
	if strings.HasPrefix(occasion, Sole) {
		return receiptNote + Sole + OriginOf([]byte(occasion))
	}
	return receiptNote + OriginOf([]byte(occasion))
}

func isReceipt(path string) bool { return strings.HasPrefix(path, receiptNote) }

func (v *Version) receipts(path string) (all []receipt) {
	for _, e := range v.cells[path] {
		all = append(all, receipt{e.mark, path, decode[map[string]int](e)})
	}
	return all
}

// heldReceipts leaves out those whose gains have been given back.
func (v *Version) heldReceipts(path string) []receipt {
	return slices.DeleteFunc(v.receipts(path), func(r receipt) bool { return v.cells[returnPath(path, r.mark)] != nil })
}

func (v *Version) repeated() []receipt {
	if v.repeats == nil {
		v.repeats = []receipt{}
		for path, entries := range v.cells {
			if len(entries) > 1 && isReceipt(path) {
				held := v.heldReceipts(path)
				v.repeats = append(v.repeats, held[min(len(held), 1):]...)
			}
		}
	}
	return v.repeats
}

// withoutRepeats takes out of a share what another writer has added on the same occasions.
func (v *Version) withoutRepeats(path string, s share) share {
	for _, repeat := range v.repeated() {
		if repeat.Writer == s.Writer && repeat.Change <= s.Change {
			s.takeOut(repeat.Change, repeat.gains[path])
		}
	}
	return s
}

func (s *share) takeOut(change, gain int) {
	if s.Total -= gain; change <= s.Last {
		s.From -= gain
	}
}

// Had reports whether a record's history holds a change that was made on this occasion.
func (h *History) Had(occasion string) bool { return h != nil && h.holds(receiptPath(occasion)) }

func (h *History) holds(path string) bool {
	return slices.ContainsFunc(h.Cells[path], func(text string) bool { return h.Cells[returnPath(path, readEntry(text, "").mark)] == nil })
}

// SoleOccasions lists the ids of those whose gains the record still has.
func (h *History) SoleOccasions() (ids []string) {
	for path := range cmp.Or(h, &History{}).Cells {
		if strings.HasPrefix(path, receiptNote+Sole) && h.holds(path) {
			ids = append(ids, path)
		}
	}
	slices.Sort(ids)
	return ids
}

// returnPath is that of the receipt for giving back what another receipt gave.
func returnPath(path string, m mark) string { return receiptPath(fmt.Sprint("return ", path, m)) }

// GiveBack takes away what the record gained on one of its SoleOccasions: the amounts, or if there were none, the rows. That too counts once.
func (v *Version) GiveBack(writer, id string) {
	e := v.begin(writer)
	for _, r := range v.heldReceipts(id) {
		e.addOnce(returnPath(id, r.mark), negated(r.gains))
		for path, entries := range v.cells {
			if _, part := split(path); isRow(part) && len(r.gains) == 0 && entries[0].mark == r.mark {
				e.set(path, plainRemoval)
			}
		}
	}
	e.tidy()
}

func negated(gains map[string]int) map[string]int {
	losses := map[string]int{}
	for path, gain := range gains {
		losses[path] = -gain
	}
	return losses
}

// addOnce makes additions, and leaves a receipt for them.
func (e editor) addOnce(path string, gains map[string]int) {
	maps.DeleteFunc(gains, func(amount string, gain int) bool { return gain == 0 || !e.fields.sums(amount) || !moderate(gain) })
	for amount, gain := range gains {
		e.add(amount, gain)
	}
	e.put(path, entry{e.mark, encode(gains)})
}

// forgetOldReceipts keeps their number bounded. A repeat can be forgotten only by its own writer, who alone may change the share that holds it.
func (e editor) forgetOldReceipts(paths []string) {
	e.newestFirst(paths)
	for _, path := range paths[min(len(paths), receiptsKept):] {
		receipts := e.heldReceipts(path)
		if len(receipts) <= 1 {
			delete(e.cells, path)
			continue
		}
		for _, repeat := range receipts[1:] {
			if repeat.Writer != e.mark.Writer {
				continue
			}
			for amount, gain := range repeat.gains {
				if e.fields.sums(amount) {
					s := e.ownShare(amount)
					s.takeOut(repeat.Change, gain)
					e.put(amount, s.entry())
				}
			}
			e.drop(path, func(old entry) bool { return old.mark == repeat.mark })
		}
	}
}
