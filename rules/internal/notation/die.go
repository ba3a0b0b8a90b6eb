package notation

import (
	"sort"
	"strconv"
)

// A Die has equally likely faces, from Low to High.
type Die struct {
	Low, High int
	// Paired marks a d66: two d6 read as tens and units, so it skips some numbers.
	Paired bool
}

// Sides is the number of faces.
func (d Die) Sides() int {
	if d.Paired {
		return 36
	}
	return d.High - d.Low + 1
}

// Face returns a face by its rank, from 0 for the lowest.
func (d Die) Face(rank int) int {
	if d.Paired {
		return d.Low + rank/6*10 + rank%6
	}
	return d.Low + rank
}

// Matching returns the rank of the first face within a range, and how many faces are.
func (d Die) Matching(r Range) (first, count int) {
	first = sort.Search(d.Sides(), func(rank int) bool { return d.Face(rank) >= r.Low })
	end := sort.Search(d.Sides(), func(rank int) bool { return d.Face(rank) > r.High })
	return first, end - first
}

func (d Die) String() string {
	if d.Low < 0 {
		return "dF"
	}
	return "d" + strconv.Itoa(d.High)
}
