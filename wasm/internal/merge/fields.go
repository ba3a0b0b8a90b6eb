// Package merge brings together two versions of a record that were changed apart.
//
// A record's JSON is read as cells, each with a path such as "mag/pow" or "gear/#ID/equipped".
// Every value in a cell carries a mark: who wrote it, and as which of their changes. A version
// also knows the latest change that it has seen of each writer. Joining two keeps a value that
// both have, or that the other has not seen; one that the other has seen and lacks was replaced.
// That needs no clock, and gives the same result in any order, however often it is done.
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
	// Words gives what to call each value, where that is an id.
	Words map[string]string
}

// Fields holds a kind's declarations by path, in which "*" stands for any one part. The rest are Choices.
type Fields map[string]Field

// at finds the declaration of a path.
func (f Fields) at(path string) Field {
	if field, found := f[path]; found || !strings.Contains(path, "/") {
		return field
	}
	pattern, last := make([]byte, 0, 100), 0
	for part := range strings.SplitSeq(path, "/") {
		if last = len(pattern); isRow(part) {
			part = "*"
		}
		pattern = append(append(pattern, part...), '/')
	}
	if field, found := f[string(pattern[:len(pattern)-1])]; found {
		return field
	}
	return f[string(append(pattern[:last], '*'))]
}

func (f Fields) sums(path string) bool {
	sort := f.at(path).Sort
	return sort == Amount || sort == Stock
}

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

func isRow(part string) bool { return strings.HasPrefix(part, rowMark) }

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
