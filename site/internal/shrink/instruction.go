package shrink

// The opcodes that the rewrites look for or write.
const (
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastLoad     = 0x35
	opFirstStore   = 0x36
	opI64Store     = 0x37
	opLastStore    = 0x3e
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Less      = 0x48
	opI32Sub       = 0x6b
	opI32Xor       = 0x73
	opI64Add       = 0x7c
	opI64Rotr      = 0x8a
	opI32Wrap      = 0xa7
	opI64Extend    = 0xad
	opLastNumeric  = 0xc4
	opPrefixed     = 0xfc

	noResult = 0x40
	typeI32  = 0x7f
)

// An instruction has its last number, such as an index or an offset, decoded. What comes before that is kept as bytes.
type instruction struct {
	op   byte
	n    int
	lead string
}

func op(code byte, n int) instruction { return instruction{op: code, n: n} }

func (in instruction) loads() bool  { return in.op >= opFirstLoad && in.op <= opLastLoad }
func (in instruction) stores() bool { return in.op >= opFirstStore && in.op <= opLastStore }
func (in instruction) opens() bool  { return in.op >= opBlock && in.op <= opIf }
func (in instruction) local() bool  { return in.op >= opLocalGet && in.op <= opLocalTee }
func (in instruction) signed() bool { return in.op == opI32Const || in.op == opI64Const }

func (in instruction) unsigned() bool {
	return in.opens() || (in.op >= opBr && in.op <= opCallIndirect && in.op != opReturn) || (in.op >= opLocalGet && in.op <= opMemoryGrow)
}

// known is false for what later versions of WebAssembly add, such as vectors and exceptions.
func (in instruction) known() bool {
	return in.op <= opElse || (in.op >= opEnd && in.op <= opCallIndirect) || in.op == opDrop || in.op == opSelect ||
		(in.op >= opLocalGet && in.op <= opLastNumeric) || in.op == opPrefixed
}

func decode(r reader) []instruction {
	code := make([]instruction, 0, len(r)/2)
	for len(r) > 0 {
		in := instruction{op: r.take(1)[0]}
		start := r
		switch {
		case !in.known():
			panic("shrink: unknown instruction")
		case in.loads(), in.stores(), in.op == opCallIndirect:
			r.number()
		case in.op == opBrTable:
			for range r.number() {
				r.number()
			}
		case in.op == opF32Const:
			r.take(4)
		case in.op == opF64Const:
			r.take(8)
		case in.op == opPrefixed:
			const memoryCopy, memoryFill = 10, 11
			r.take(map[int]int{memoryCopy: 2, memoryFill: 1}[r.number()])
		}
		in.lead = string(start[:len(start)-len(r)])
		if in.signed() {
			in.n = r.signed()
		} else if in.unsigned() {
			in.n = r.number()
		}
		code = append(code, in)
	}
	return code
}

func encode(to []byte, code ...instruction) []byte {
	for _, in := range code {
		to = append(append(to, in.op), in.lead...)
		if in.signed() {
			to = appendSigned(to, in.n)
		} else if in.unsigned() {
			to = appendNumber(to, in.n)
		}
	}
	return to
}

// anything stands for any number in a pattern.
const anything = -1 << 62

// endsWith reports whether code ends in this pattern.
func endsWith(code []instruction, pattern ...instruction) bool {
	if len(code) < len(pattern) {
		return false
	}
	for i, in := range code[len(code)-len(pattern):] {
		if in.op != pattern[i].op || (in.n != pattern[i].n && pattern[i].n != anything) {
			return false
		}
	}
	return true
}
