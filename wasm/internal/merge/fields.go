// Package merge brings together two versions of a record that were changed apart.
//
// A record's JSON is read as cells, each with a path such as "mag/pow" or "gear/#ID/equipped".
// Every value in a cell carries a mark: who wrote it, and as which of their changes. A version
// also knows the latest change that it has seen of each writer. Joining two keeps a value that
// both have, or that the other has not seen; one that the other has seen and lacks was replaced.
// That needs no clock, and gives the same result in any order, however often it is done.
//
// An action says what it meant, in an [Intent]. By default a changed amount is an addition, and all
// additions count. A reset gives an amount a new base instead (amount.go). A change that has an
// occasion leaves a receipt, so that it counts once however many phones make it (once.go).
package merge

import "strings"

// A Sort is how a field's changes are brought together.
type Sort int

// The sorts. A list of objects that have an "id" is merged row by row without being declared.
const (
	// Choice is one value. If both sides change it, the user is asked.
	Choice Sort = iota
	// Quiet is a Choice, and all within it, that is not worth asking about.
	Quiet
	// Amount is a whole number whose changes all count.
	Amount
	// Stock is an Amount that can be overspent, which leaves a debt.
	Stock
	// Text is merged line by line.
	Text
	// Set is a list of names.
	Set
	// Amounts is a list of a fixed length, of at most ten Optional Amounts, each of which is declared under its index.
	Amounts
)

// A Field says what a part of a record is.
type Field struct {
	// Label names it in the game's words. If empty, the last part of its path does.
	Label string
	Sort  Sort
	// Key is the property that tells a list's rows apart, if not "id".
	Key string
	// NamedIn is a list. Where the last part of the path is the id of a row there, that row's name is the label.
	NamedIn string
	// RowName is the path of the name within the row that the cell lies in, if that is not "name" beside it.
	RowName string
	// Words gives what to call each value, where that is an id.
	Words map[string]string
	// Optional marks an Amount that may have no value, which is not the same as 0.
	Optional bool
}

// Fields holds a kind's declarations by path, in which "*" stands for any one part, and a leading "**" for any row.
// The rest are Choices.
type Fields map[string]Field

// at finds the declaration of a path.
func (f Fields) at(path string) Field {
	if field, found := f[path]; found || !strings.Contains(path, "/") {
		return field
	}
	pattern, last, rowEnd := make([]byte, 0, 100), 0, 0
	for part := range strings.SplitSeq(path, "/") {
		if last = len(pattern); isRow(part) {
			part, rowEnd = "*", last+1
		} else if isNote(part) {
			return Field{Sort: Quiet}
		}
		pattern = append(append(pattern, part...), '/')
	}
	if field, found := f[string(pattern[:len(pattern)-1])]; found {
		return field
	}
	pattern = append(pattern[:last], '*')
	field, found := f[string(pattern)]
	if !found && rowEnd > 1 {
		pattern[rowEnd-2] = '*'
		field = f[string(pattern[rowEnd-2:])]
	}
	return field
}

func (f Fields) sums(path string) bool {
	sort := f.at(path).Sort
	return sort == Amount || sort == Stock
}

// IsStock reports whether a path holds a Stock.
func (f Fields) IsStock(path string) bool { return f.at(path).Sort == Stock }

// quiet reports whether a path lies within something that is never asked about.
func (f Fields) quiet(path string) bool {
	for ; path != ""; path, _ = split(path) {
		if sort := f.at(path).Sort; sort == Quiet || sort == Text {
			return true
		}
	}
	return false
}

// A part of a path that starts with rowMark is a row's id, and with lineMark, a line's position.
const (
	rowMark  = "#"
	lineMark = "@"
)

// A note is a cell that merging keeps for itself. No name in a record is escaped to one of these.
const (
	// baseNote holds the bases of the amount above it.
	baseNote = "%b"
	// overlapNote, followed by an id, holds a question about the amount above it.
	overlapNote = "%q"
	// receiptNote, followed by an occasion's id, stands at the top of a record.
	receiptNote = "%o"
)

func isRow(part string) bool { return strings.HasPrefix(part, rowMark) }

func isNote(part string) bool { return len(part) > 1 && part[0] == '%' && part[1] > '9' }

// Path is where a value lies, given the name of each level. Row gives that of a row.
func Path(parent string, names ...string) string {
	for _, name := range names {
		parent = join(parent, escape(name))
	}
	return parent
}

// Row is the path of a list's row.
func Row(list, id string) string { return join(list, rowMark+escape(id)) }

// Names takes a path apart. It gives a row's id for the row.
func Names(path string) []string {
	names := strings.Split(path, "/")
	for i, part := range names {
		names[i] = unescape(strings.TrimPrefix(part, rowMark))
	}
	return names
}

// rowOf is the innermost row that a cell lies within, or empty.
func rowOf(path string) string {
	for path, _ = split(path); strings.Contains(path, rowMark); path, _ = split(path) {
		if _, part := split(path); isRow(part) {
			return path
		}
	}
	return ""
}

var (
	escape   = strings.NewReplacer("%", "%0", "/", "%1", rowMark, "%2", lineMark, "%3").Replace
	unescape = strings.NewReplacer("%0", "%", "%1", "/", "%2", rowMark, "%3", lineMark).Replace
)

func join(parent, part string) string {
	if parent == "" {
		return part
	}
	return parent + "/" + part
}

func split(path string) (parent, part string) {
	at := strings.LastIndexByte(path, '/')
	return path[:max(at, 0)], path[at+1:]
}
