package shrink

import "slices"

// A caller pushes a return address, which is its own address plus the place of the call, and passes 0.
// shortenCalls has it pass the address instead, inverted so that it cannot be taken for a point to
// resume at. Two calls then differ only in a small place and the callee, side by side.
const placeBits = 16

// pushReturnAddress starts every function that is called in that way.
var pushReturnAddress = []instruction{
	op(opLocalGet, resume), op(opI32Const, 0), op(opI32Less, 0), op(opIf, noResult),
	op(opGlobalGet, 0), op(opI32Const, 8), op(opI32Sub, 0), op(opGlobalSet, 0),
	op(opGlobalGet, 0), op(opLocalGet, resume), op(opI32Const, -1), op(opI32Xor, 0), op(opI64Extend, 0), storeAddress,
	op(opI32Const, 0), op(opLocalSet, resume), end,
}

// shortenCalls adds the local "entry", and notes the callees that must push for their callers.
func shortenCalls(code []instruction, callees map[int]bool) []instruction {
	call := []instruction{
		getSP, op(opI32Const, 8), op(opI32Sub, 0), op(opLocalTee, sp), op(opGlobalSet, 0), getSP, op(opI64Const, anything), storeAddress,
		op(opI32Const, 0), op(opCall, anything), op(opGlobalGet, 0), op(opLocalSet, sp),
	}
	const addressAt, calleeAt = 6, 9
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
		own, place := address>>placeBits<<placeBits, address%(1<<placeBits)
		if own > 0 && own < 1<<31 && (out[0].n == 0 || out[0].n == ^own) {
			out[0].n, callees[out[start+calleeAt].n] = ^own, true
			out = slices.Replace(out, start, start+calleeAt, op(opLocalGet, entry), op(opI32Const, place), op(opI32Sub, 0))
		}
	}
	return out
}
