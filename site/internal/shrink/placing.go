package shrink

// A placing gives, for each function's new place, its old one. Imported functions come before these, and stay.
type placing struct {
	imported int
	from, to []int
}

// alikeTogether puts each function beside the first one of its shape, such as another instance of a generic one.
// Gzip only looks 32 KB back.
func alikeTogether(functions []function, imported int) placing {
	type shape struct{ blocks, loads, stores int }
	var shapes []shape
	alike := map[shape][]int{}
	for i, f := range functions {
		var s shape
		for _, in := range f.code {
			switch {
			case in.opens():
				s.blocks++
			case in.loads():
				s.loads++
			case in.stores():
				s.stores++
			}
		}
		if alike[s] == nil {
			shapes = append(shapes, s)
		}
		alike[s] = append(alike[s], i)
	}
	p := placing{imported: imported, to: make([]int, len(functions))}
	for _, s := range shapes {
		for _, i := range alike[s] {
			p.to[i], p.from = len(p.from), append(p.from, i)
		}
	}
	return p
}

// index is a function's new number. Go's own addresses for functions are places in the table, which do not change.
func (p placing) index(old int) int {
	if old < p.imported {
		return old
	}
	return p.imported + p.to[old-p.imported]
}

func (p placing) code(functions []function) []byte {
	section := appendNumber(nil, len(functions))
	for _, old := range p.from {
		f := functions[old]
		for i, in := range f.code {
			if in.op == opCall {
				f.code[i].n = p.index(in.n)
			}
		}
		section = appendSized(section, encode(f.locals, f.code...))
	}
	return section
}

func (p placing) types(r reader) []byte {
	types := make([]int, r.number())
	for i := range types {
		types[i] = r.number()
	}
	section := appendNumber(nil, len(types))
	for _, old := range p.from {
		section = appendNumber(section, types[old])
	}
	return section
}

func (p placing) exports(r reader) []byte {
	const aFunction = 0
	count := r.number()
	section := appendNumber(nil, count)
	for range count {
		name, kind, index := r.take(r.number()), r.take(1)[0], r.number()
		if kind == aFunction {
			index = p.index(index)
		}
		section = appendNumber(append(appendSized(section, name), kind), index)
	}
	return section
}

// table rewrites Go's one list of elements, which starts at a constant.
func (p placing) table(r reader) []byte {
	if string(r.take(3)) != string([]byte{1, 0, opI32Const}) {
		panic("shrink: unknown table")
	}
	section := append(appendSigned([]byte{1, 0, opI32Const}, r.signed()), r.take(1)...)
	count := r.number()
	section = appendNumber(section, count)
	for range count {
		section = appendNumber(section, p.index(r.number()))
	}
	return section
}
