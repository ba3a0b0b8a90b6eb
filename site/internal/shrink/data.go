package shrink

import "bytes"

// longestGap is the most zeros that a segment holds. Go's linker cuts at every few, and the
// addresses of its 100,000 segments cost far more after compression than the zeros would.
const longestGap = 256

// readMemory lays the data section out as the program will find it.
func readMemory(section reader) []byte {
	var memory []byte
	for range section.number() {
		if !bytes.Equal(section.take(2), []byte{0, opI32Const}) {
			panic("shrink: a segment has no fixed address")
		}
		address := section.signed()
		section.take(1) // end
		segment := section.take(section.number())
		memory = append(memory, make([]byte, max(0, address+len(segment)-len(memory)))...)
		copy(memory[address:], segment)
	}
	return memory
}

func writeMemory(memory []byte) []byte {
	gap := make([]byte, longestGap)
	var segments []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		segment, after, _ := bytes.Cut(rest, gap)
		segments = appendSized(encode(append(segments, 0), op(opI32Const, len(memory)-len(rest)), end), segment)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}
