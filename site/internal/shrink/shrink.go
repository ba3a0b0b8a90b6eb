// Package shrink rewrites the WebAssembly that Go links, so that it does the same and compresses better.
//
// Go's output is full of numbers that differ from one use to the next, and each breaks
// a run that gzip would have matched. code.go and calls.go spell the commonest sequences with fewer.
// placing.go brings like functions together, symbols.go drops what only a stack trace needs, curve.go a table that nothing reads,
// and data.go joins the pieces of memory.
// Each rewrite looks for one exact shape, and leaves anything else as it is.
package shrink

import (
	"encoding/binary"
	"go/version"
	"slices"
)

const (
	headerSize = 8

	importSection   = 2
	functionSection = 3
	exportSection   = 7
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

// tested lists the releases of Go on which this package's tests and the browser tests have passed.
var tested = []string{"go1.26", "go1.27"}

// Knows reports whether Module may be given what this version of Go links, such as "go1.26.8".
func Knows(goVersion string) bool { return slices.Contains(tested, version.Lang(goVersion)) }

// Module returns a smaller equivalent of a module that Go linked for js/wasm. It panics at one that it cannot read.
func Module(module []byte) []byte {
	var ids []byte
	var bodies []reader
	for r := reader(module[headerSize:]); len(r) > 0; {
		ids = append(ids, r.take(1)[0])
		bodies = append(bodies, r.take(r.number()))
	}
	imports := bodies[slices.Index(ids, importSection)]
	imported := imports.number() // Go imports nothing but functions
	functions := shrinkCode(bodies[slices.Index(ids, codeSection)], imported)
	p := alikeTogether(functions, imported)

	shrunk := slices.Clone(module[:headerSize])
	for i, section := range bodies {
		switch ids[i] {
		case functionSection:
			section = p.types(section)
		case exportSection:
			section = p.exports(section)
		case elementSection:
			section = p.table(section)
		case codeSection:
			section = p.code(functions)
		case dataSection:
			memory := readMemory(section)
			dropUnusedCurve(memory)
			stripSymbols(memory)
			section = writeMemory(memory)
		}
		shrunk = appendSized(append(shrunk, ids[i]), section)
	}
	return shrunk
}

// A reader is what is left to read.
type reader []byte

func (r *reader) take(n int) []byte {
	taken := (*r)[:n:n]
	*r = (*r)[n:]
	return taken
}

func (r *reader) number() int {
	n, size := binary.Uvarint(*r)
	r.take(max(size, 1))
	return int(n)
}

func (r *reader) signed() int {
	n, shift := 0, 0
	for {
		b := r.take(1)[0]
		n, shift = n|int(b&0x7f)<<shift, shift+7
		if b < 0x80 {
			spare := max(64-shift, 0)
			return n << spare >> spare
		}
	}
}

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

func appendSigned(to []byte, n int) []byte {
	for ; n < -64 || n >= 64; n >>= 7 {
		to = append(to, byte(n)|0x80)
	}
	return append(to, byte(n)&0x7f)
}

func appendSized(to, content []byte) []byte {
	return append(appendNumber(to, len(content)), content...)
}
