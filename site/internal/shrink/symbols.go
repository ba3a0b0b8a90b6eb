package shrink

import (
	"bytes"
	"encoding/binary"
)

// symbolsHeader starts the runtime's table of functions. Go changes it whenever it changes the layout below.
const symbolsHeader = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Places in runtime.pcHeader.
const (
	countAt     = 8
	namesAt     = 32
	unitsAt     = 40
	tablesAt    = 56
	functionsAt = 64
)

// Places in runtime._func, which is followed by its numbered tables and then its numbered data.
const (
	nameAt       = 4
	frameSizesAt = 16
	filesAt      = 20
	linesAt      = 24
	tableCountAt = 28
	unitAt       = 32
	firstLineAt  = 36
	specialAt    = 40
	dataCountAt  = 43
	numberedAt   = 44

	unsafePointsTable = 0
	inliningTable     = 2
	liveArgsTable     = 3
	inliningData      = 3
	argsData          = 5
	liveArgsData      = 6
)

var order = binary.LittleEndian

// stripSymbols blanks names, files and lines, so a stack trace says little; a panic keeps its message.
// What the garbage collector, defer and recover read stays.
func stripSymbols(memory []byte) {
	start := bytes.Index(memory, []byte(symbolsHeader))
	if start < 0 {
		panic("shrink: the table of functions is not where Go puts it")
	}
	header := memory[start:]
	names := header[word(header, namesAt):word(header, unitsAt)]
	tables := header[word(header, tablesAt):word(header, functionsAt)]
	functions := header[word(header, functionsAt):]

	// Place 0 of either list means "none".
	keptNames, keptTables := []byte{0}, []byte{0}
	named, moved := map[string]int{}, map[int]int{0: 0}
	for i := range word(header, countAt) {
		function := functions[word(functions, 8*i+4):]
		name := shortName(names[word(function, nameAt):])
		if named[name] == 0 {
			named[name] = len(keptNames)
			keptNames = append(append(keptNames, name...), 0)
		}
		setWord(function, nameAt, named[name])
		for _, at := range stripFunction(function) {
			place := word(function, at)
			if _, done := moved[place]; !done {
				moved[place] = len(keptTables)
				keptTables = append(keptTables, firstTable(tables[place:])...)
			}
			setWord(function, at, moved[place])
		}
	}
	clear(names[copy(names, keptNames):])
	clear(tables[copy(tables, keptTables):])
	coarsenIndex(functions, word(header, countAt))
}

// shortName keeps as much of the first name in a list as the runtime goes by. It knows its own goroutines
// by their package and two stubs by name, and to report a nil receiver it takes a method's name apart.
func shortName(names []byte) string {
	for _, known := range []string{"reflect.makeFuncStub", "reflect.methodValueCall"} {
		if bytes.HasPrefix(names, []byte(known+"\x00")) {
			return known
		}
	}
	if bytes.HasPrefix(names, []byte("runtime.")) {
		return "runtime.(*value).method"
	}
	return "app.(*value).method"
}

// coarsenIndex rounds down the index that says where to start looking for an address's function.
// The runtime goes on from there, so any lower entry gives the same answer.
func coarsenIndex(memory []byte, functions int) {
	const entrySize, entriesPerFunction, step = 20, 16, 16
	const stride = entrySize * entriesPerFunction
	opening := make([]byte, step*stride)
	for at := 0; at < len(opening); at += entrySize {
		setWord(opening, at, at/stride)
	}
	start := bytes.Index(memory, opening)
	if start < 0 {
		return
	}
	for function := range functions - 1 {
		entries := memory[start+function*stride:][:stride]
		// All but the first entry are for addresses that only a huge function has.
		clear(entries)
		setWord(entries, 0, function/step*step)
	}
}

// stripFunction returns where the function still refers to a table.
func stripFunction(function []byte) []int {
	for _, at := range []int{filesAt, linesAt, unitAt, firstLineAt} {
		setWord(function, at, 0)
	}
	// recover looks through a wrapper, and so at what was inlined there.
	ordinary := function[specialAt] == 0
	kept := []int{frameSizesAt}
	tableCount := word(function, tableCountAt)
	for table := range tableCount {
		// WebAssembly is never preempted, so it has no use for unsafe points.
		if table == unsafePointsTable || table == liveArgsTable || (table == inliningTable && ordinary) {
			setWord(function, numberedAt+4*table, 0)
		} else {
			kept = append(kept, numberedAt+4*table)
		}
	}
	for data := range int(function[dataCountAt]) {
		if data == argsData || data == liveArgsData || (data == inliningData && ordinary) {
			setWord(function, numberedAt+4*(tableCount+data), -1)
		}
	}
	return kept
}

// firstTable measures a table, which is pairs of numbers up to a zero.
func firstTable(tables []byte) []byte {
	r := reader(tables)
	for len(r) == len(tables) || r[0] != 0 {
		r.number()
		r.number()
	}
	return tables[:len(tables)-len(r)+1]
}

func word(b []byte, at int) int { return int(order.Uint32(b[at:])) }

func setWord(b []byte, at, n int) { order.PutUint32(b[at:], uint32(n)) }
