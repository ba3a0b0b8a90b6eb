package shrink

import "slices"

// Go keeps its own stack in memory, so that a goroutine can be left and resumed. A function reads:
//
//	block              a callee that returns 1 is leaving, and its caller branches out of here
//	  loop             a jump sets the local "resume", and branches back to here
//	    block block …
//	      br_table     goes to the end of the block that "resume" names
//	    end … end …    the function's own code
//	  end
//	end
//	i32.const 1
const (
	resume = 0 // the parameter
	sp     = 1 // a copy of global 0, the stack pointer
	entry  = 2 // added here: the function's own address
)

var (
	getSP   = op(opLocalGet, sp)
	end     = op(opEnd, 0)
	storeSP = instruction{op: opI64Store, lead: "\x03"}

	// pushReturn(sp, entry, offset) pushes a return address, and gives the 0 that a callee starts from.
	pushReturnType = []byte{0x60, 3, typeI32, typeI32, typeI32, 1, typeI32}
	pushReturn     = encode([]byte{0},
		op(opLocalGet, 0), op(opI32Const, 8), op(opI32Sub, 0), op(opLocalTee, 0), op(opGlobalSet, 0),
		op(opLocalGet, 0), op(opLocalGet, 1), op(opLocalGet, 2), op(opI32Add, 0), op(opI64Extend, 0), storeSP,
		op(opI32Const, 0), end)
)

func shrinkCode(section reader, pushReturnIndex int) []byte {
	count := section.number()
	shrunk := appendNumber(nil, count)
	for range count {
		body := reader(section.take(section.number()))
		locals := body
		for range 2 * body.number() {
			body.number()
		}
		locals = slices.Clone(locals[:len(locals)-len(body)])
		code := decode(body)
		if isResumable(locals, code) {
			locals[1]++
			code = shortenCalls(foldOffsets(straightenBranches(code)), pushReturnIndex)
		}
		shrunk = appendSized(shrunk, encode(locals, code...))
	}
	return shrunk
}

// isResumable recognises the shape above, with sp as the only local of its group.
func isResumable(locals []byte, code []instruction) bool {
	return len(locals) >= 3 && locals[1] == 1 && locals[2] == typeI32 && len(code) > 3 &&
		endsWith(code[:3], op(opGlobalGet, 0), op(opLocalSet, sp), op(opBlock, noResult)) &&
		endsWith(code, end, op(opI32Const, 1), end)
}

// straightenBranches has a forward jump go straight to its block, and a leaving caller return on the spot.
func straightenBranches(code []instruction) []instruction {
	out := make([]instruction, 0, len(code))
	var levels []int // of each resume point's block
	depth, unfinished := 0, 0
	for _, in := range code {
		switch {
		case in.opens():
			depth++
		case in.op == opEnd:
			depth--
			unfinished = min(unfinished, depth)
		case in.op == opBrTable && levels == nil && code[3].op == opLoop:
			table := reader(in.lead)
			for range table.number() {
				levels = append(levels, depth-table.number())
			}
			levels, unfinished = append(levels, depth-in.n), depth
		case in.op == opBrIf && depth-in.n == 1:
			out = append(out, op(opIf, noResult), op(opI32Const, 1), op(opReturn, 0), end)
			continue
		case in.op == opBr && depth-in.n == 2 && endsWith(out, op(opI32Const, anything), op(opLocalSet, resume)):
			if point := out[len(out)-2].n; point < len(levels) && levels[point] <= unfinished {
				out, in.n = out[:len(out)-2], depth-levels[point]
			}
		}
		out = append(out, in)
		if endsWith(out, op(opIf, noResult), op(opBr, anything), end) && out[len(out)-2].n > 0 {
			out = append(out[:len(out)-3], op(opBrIf, out[len(out)-2].n-1))
		}
	}
	return out
}

// foldOffsets turns an addition to the stack pointer into the offset of the load or store that uses it.
func foldOffsets(code []instruction) []instruction {
	address := []instruction{getSP, op(opI64Extend, 0), op(opI64Const, anything), op(opI64Add, 0), op(opI32Wrap, 0)}
	out := make([]instruction, 0, len(code))
	for _, in := range code {
		after := len(out)
		if in.stores() {
			after = startOfValue(out)
		}
		if (in.loads() || in.stores()) && endsWith(out[:after], address...) && out[after-3].n >= 0 {
			in.n += out[after-3].n
			out = slices.Delete(out, after-4, after)
		}
		out = append(out, in)
	}
	return out
}

// startOfValue finds where the last value on the stack began, or gives 0 if that is not plain arithmetic.
func startOfValue(code []instruction) int {
	needed := 1
	for i, in := range slices.Backward(code) {
		switch {
		case in.op == opLocalGet || in.signed():
			needed--
		case in.op >= opI64Add && in.op <= opI64Rotr:
			needed++
		case !in.loads() && in.op != opI32Wrap && in.op != opI64Extend:
			return 0
		}
		if needed == 0 {
			return i
		}
	}
	return 0
}

// shortenCalls adds the local "entry", and has each direct call use pushReturn.
func shortenCalls(code []instruction, pushReturnIndex int) []instruction {
	call := []instruction{
		getSP, op(opI32Const, 8), op(opI32Sub, 0), op(opLocalTee, sp), op(opGlobalSet, 0), getSP, op(opI64Const, anything), storeSP,
		op(opI32Const, 0), op(opCall, anything), op(opGlobalGet, 0), op(opLocalSet, sp),
	}
	const addressAt, calleeAt, offsetBits = 6, 9, 16
	out := append(make([]instruction, 0, len(code)), op(opI32Const, 0), op(opLocalSet, entry))
	for _, in := range code {
		if in.local() && in.n >= entry {
			in.n++
		}
		if out = append(out, in); !endsWith(out, call...) {
			continue
		}
		start := len(out) - len(call)
		address := out[start+addressAt].n
		// As an i32, which pushReturn reads back without a sign.
		own := int(int32(address >> offsetBits << offsetBits))
		if address>>32 == 0 && (out[0].n == 0 || out[0].n == own) {
			out[0].n = own
			out = slices.Replace(out, start+1, start+calleeAt,
				op(opLocalGet, entry), op(opI32Const, address%(1<<offsetBits)), op(opCall, pushReturnIndex))
		}
	}
	return out
}
