package merge

import (
	"cmp"
	"encoding/json"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// A mark says who wrote a value, and as which of their changes. The zero mark is the record's origin, which all have seen.
type mark struct {
	Writer string
	Change int
}

type entry struct {
	mark
	Value string
}

// byPrecedence puts first the value that stands while others are in dispute.
func byPrecedence(a, b entry) int {
	return cmp.Or(cmp.Compare(b.Change, a.Change), cmp.Compare(a.Writer, b.Writer))
}

// A Version is one copy of a record, with what it takes to merge it.
type Version struct {
	fields Fields
	// origin is a digest of the record as it was when its history began.
	origin string
	seen   map[string]int
	cells  map[string][]entry
	// shown is the record's own data, which the game may have held to its rules, and lines the positions of its lines.
	shown sheet
	lines map[string][]string
	// repeats holds the receipts that do not count. It is nil until it is needed, and after any has changed.
	repeats []receipt
}

// A History is what is stored beside a record's data. It leaves out all that the data tells.
type History struct {
	Origin string         `json:"origin"`
	Seen   map[string]int `json:"seen,omitempty"`
	// Cells holds "WRITER CHANGE VALUE" for each value. A lone value that the data has is left off, and so is a cell that has not changed.
	Cells map[string][]string `json:"cells,omitempty"`
	Lines map[string]string   `json:"lines,omitempty"`
}

// The limits of a history that is read.
const (
	mostWriters = 10_000
	largest     = 1 << 40
)

var errDamaged = words.Error("its history is damaged")

// OriginOf is the origin of a history that begins with this data.
func OriginOf(data []byte) string {
	digest := fnv.New64a()
	_, _ = digest.Write(data)
	return strconv.FormatUint(digest.Sum64()>>24, 36)
}

// Open reads a record's data and history. Without a history, one begins here.
func Open(fields Fields, data []byte, history *History) (*Version, error) {
	return (&Version{fields: fields}).Reopen(data, history)
}

// Reopen is Open for another version of the same kind. It is quicker for the data that this one last took in.
func (v *Version) Reopen(data []byte, history *History) (*Version, error) {
	if history == nil {
		history = &History{Origin: OriginOf(data)}
	}
	shown := v.flatten(data)
	v = &Version{
		fields: v.fields, origin: history.Origin, seen: map[string]int{},
		cells: make(map[string][]entry, len(shown.cells)), shown: shown, lines: map[string][]string{},
	}
	maps.Copy(v.seen, history.Seen)
	if len(v.seen) > mostWriters || slices.ContainsFunc(slices.Collect(maps.Values(v.seen)), func(n int) bool { return n < 1 || n > largest }) {
		return nil, errDamaged
	}
	for path, lines := range v.shown.texts {
		positions := strings.Fields(history.Lines[path])
		if len(positions) == 0 {
			positions = firstPositions(len(lines))
		}
		if len(positions) != len(lines) || !slices.IsSorted(positions) || slices.ContainsFunc(positions, func(p string) bool { return !isPosition(p) }) {
			return nil, errDamaged
		}
		v.lines[path] = positions
	}
	plain := v.plainCells()
	entries := make([]entry, len(plain))
	for path, value := range plain {
		entries[0].Value = value
		v.cells[path], entries = entries[:1:1], entries[1:]
	}
	for path, written := range history.Cells {
		if err := v.readCell(path, written, plain[path]); err != nil {
			return nil, err
		}
	}
	return v, nil
}

func firstPositions(count int) []string {
	positions := make([]string, count)
	for i := range positions {
		positions[i] = nth(i)
	}
	return positions
}

// plainCells is what the data alone says of each cell. It is only to be read.
func (v *Version) plainCells() map[string]string {
	if len(v.shown.texts) == 0 {
		return v.shown.cells
	}
	cells := maps.Clone(v.shown.cells)
	for path, lines := range v.shown.texts {
		for i, line := range lines {
			cells[join(path, lineMark+v.lines[path][i])] = quote(line)
		}
	}
	return cells
}

func (v *Version) readCell(path string, written []string, plain string) error {
	delete(v.cells, path)
	for _, text := range written {
		e := readEntry(text, plain)
		repeated := slices.ContainsFunc(v.cells[path], func(other entry) bool {
			return other.mark == e.mark || other.Writer == e.Writer && v.fields.sums(path)
		})
		if repeated || e.Change < 0 || !v.hasSeen(e.mark) || strings.Count(path, "/") > 20 || !v.canHold(path, e) {
			return errDamaged
		}
		v.cells[path] = append(v.cells[path], e)
	}
	slices.SortStableFunc(v.cells[path], byPrecedence)
	return nil
}

func readEntry(text, plain string) entry {
	writer, rest, _ := strings.Cut(text, " ")
	change, value, _ := strings.Cut(rest, " ")
	return entry{mark{writer, number(change)}, cmp.Or(value, plain)}
}

// canHold reports whether a value is of the form that belongs at a path.
func (v *Version) canHold(path string, e entry) bool {
	parent, part := split(path)
	reads := func(into any) bool { return json.Unmarshal([]byte(e.Value), into) == nil }
	switch {
	case part == baseNote:
		var b base
		return reads(&b) && v.fields.sums(parent) && b.valid()
	case strings.HasPrefix(part, overlapNote):
		var o overlap
		return reads(&o) && v.fields.sums(parent) && moderate(o.Was, o.Excess, o.Sides[0].Added, o.Sides[1].Added)
	case strings.HasPrefix(part, receiptNote):
		var gains map[string]int
		return reads(&gains) && parent == "" && moderate(slices.Collect(maps.Values(gains))...)
	case v.fields.sums(path):
		var s share
		return (reads(&s.Total) || reads(&s)) && moderate(s.Total, s.From)
	case isRow(part) && !isRemoval(e.Value):
		return isPosition(unquote(e.Value)) && json.Valid([]byte(e.Value))
	case strings.HasPrefix(part, lineMark) && !isPosition(part[len(lineMark):]):
		return false
	}
	return !isNote(part) && json.Valid([]byte(e.Value))
}

// moderate reports whether numbers are small enough that no sum of them overflows.
func moderate(numbers ...int) bool {
	return !slices.ContainsFunc(numbers, func(n int) bool { return n < -largest || n > largest })
}

func (v *Version) hasSeen(m mark) bool { return m.Change <= v.seen[m.Writer] }

// History is what to store beside the data, which is the version's own Data once the game has held that to its rules.
func (v *Version) History(data []byte) *History {
	v.show(v.flatten(data))
	history := &History{Origin: v.origin, Seen: v.seen, Cells: map[string][]string{}, Lines: map[string]string{}}
	for path, positions := range v.lines {
		if !slices.Equal(positions, firstPositions(len(positions))) {
			history.Lines[path] = strings.Join(positions, " ")
		}
	}
	plain := v.plainCells()
	missing := len(plain)
	for path, entries := range v.cells {
		value, shown := plain[path]
		if shown && entries != nil {
			missing--
		}
		told := len(entries) == 1 && entries[0].Value == value
		if told && entries[0].mark == (mark{}) {
			continue
		}
		for _, e := range entries {
			text := e.Writer + " " + strconv.Itoa(e.Change)
			if !told {
				text += " " + e.Value
			}
			history.Cells[path] = append(history.Cells[path], text)
		}
	}
	for path := range plain {
		if missing == 0 {
			break
		} else if v.cells[path] == nil {
			history.Cells[path] = []string{}
		}
	}
	return history
}

// show notes the record's data, and the position of each of its lines.
func (v *Version) show(data sheet) {
	v.shown, v.lines = data, map[string][]string{}
	if len(data.texts) == 0 {
		return
	}
	for path := range v.cells {
		if text, part := split(path); strings.HasPrefix(part, lineMark) && data.texts[text] != nil {
			for range v.values(path) {
				v.lines[text] = append(v.lines[text], part[len(lineMark):])
			}
		}
	}
	for path, lines := range data.texts {
		// If the game has cut the text, its lines no longer answer to cells.
		if slices.Sort(v.lines[path]); len(v.lines[path]) != len(lines) {
			v.lines[path] = firstPositions(len(lines))
		}
	}
}

// Covers reports whether one history has seen every change that another has.
func Covers(seen, other map[string]int) bool {
	for writer, change := range other {
		if change > seen[writer] {
			return false
		}
	}
	return true
}

// Join returns the version that has seen all that two of one origin have.
func Join(a, b *Version) *Version {
	v := &Version{fields: a.fields, origin: a.origin, seen: maps.Clone(a.seen), cells: map[string][]entry{}}
	for writer, change := range b.seen {
		v.seen[writer] = max(v.seen[writer], change)
	}
	for path, entries := range a.cells {
		for _, e := range entries {
			if at := slices.IndexFunc(b.cells[path], func(other entry) bool { return other.mark == e.mark }); at >= 0 {
				// In format 2, two phones that both counted a change once wrote under one mark.
				e.Value = max(e.Value, b.cells[path][at].Value)
			} else if b.hasSeen(e.mark) {
				continue
			}
			v.cells[path] = append(v.cells[path], e)
		}
	}
	for path, entries := range b.cells {
		for _, e := range entries {
			if !a.hasSeen(e.mark) {
				v.cells[path] = append(v.cells[path], e)
			}
		}
	}
	for _, entries := range v.cells {
		slices.SortStableFunc(entries, byPrecedence)
	}
	return v
}
