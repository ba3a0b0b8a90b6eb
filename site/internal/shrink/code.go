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
	getSP        = op(opLocalGet, sp)
	end          = op(opEnd, 0)
	storeAddress = instruction{op: opI64Store, lead: "\x03"}
)

type function struct {
	locals []byte
	code   []instruction
}

func shrinkCode(section reader, imported int) []function {
	functions := make([]function, section.number())
	callees := map[int]bool{}
	for i := range functions {
		body := reader(section.take(section.number()))
		locals := body
		for range 2 * body.number() {
			body.number()
		}
		f := function{slices.Clone(locals[:len(locals)-len(body)]), decode(body)}
		if isResumable(f.locals, f.code) {
			f.locals[1]++
			f.code = shortenCalls(foldOffsets(straightenBranches(f.code)), callees)
		}
		functions[i] = f
	}
	for callee := range callees {
		f := &functions[callee-imported]
		f.code = slices.Concat(pushReturnAddress, f.code)
	}
	return functions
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
