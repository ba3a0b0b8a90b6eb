package merge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPositionStaysShortWhereverLinesAreAdded(t *testing.T) {
	for name, at := range map[string]func(step, lines int) int{
		"at the top":              func(int, int) int { return 0 },
		"under a heading":         func(int, int) int { return 1 },
		"at the end":              func(_, lines int) int { return lines },
		"above the last":          func(_, lines int) int { return lines - 1 },
		"three a day, newest top": func(step, _ int) int { return 1 + step%3 },
	} {
		positions := firstPositions(3)
		for step := range 3000 {
			positions = slices.Insert(positions, at(step, len(positions)), "")
			fill(positions, []string{"k3x9q0", "zz10ab"}[step/7%2])
		}
		require.True(t, slices.IsSorted(positions), name)
		assert.LessOrEqual(t, len(slices.MaxFunc(positions, func(a, b string) int { return len(a) - len(b) })), 30, name)
	}
}

func TestThereIsAlwaysRoomBetweenTwoPositions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	position := func() (text string) {
		for range random.IntN(6) {
			text += string("001yzz"[random.IntN(6)])
		}
		return text + string("1yz"[random.IntN(3)])
	}
	for range 20_000 {
		low, high := position(), position()
		if low >= high {
			low, high = high, ""
		}
		middle := between(low, high)
		require.True(t, isPosition(middle) && low < middle && (high == "" || middle+"zzzzzzzzzzzz" < high), "%q between %q and %q", middle, low, high)
	}
}

func TestNotesKeptNewestFirstGrowWithTheirLines(t *testing.T) {
	p := phones(t, 1)[0]
	for line := range 300 {
		p.edit("", func(h *hero) { h.Notes = fmt.Sprintln("line", line) + h.Notes })
	}
	assert.Less(t, len(p.history), 300*50)
}

func TestTextIsMergedAsPeopleEditIt(t *testing.T) {
	for name, c := range map[string]struct {
		mine, theirs []string
		want         string
	}{
		"typing at the start, then Enter": {[]string{"Aone two three", "A one two three"}, []string{"Bone two three", "B one two three"}, "A B one two three"},
		"a paste that changes both ends":  {[]string{"A one two three Z"}, []string{"one TWO three"}, "A one TWO three Z"},
		"lines typed one by one":          {[]string{"one two three a", "one two three a b"}, []string{"one two three x", "one two three x y"}, "one two three a b x y"},
	} {
		all := phones(t, 2)
		for i, edits := range [][]string{c.mine, c.theirs} {
			for _, text := range edits {
				all[i].edit("", func(h *hero) { h.Notes = strings.ReplaceAll(text, " ", "\n") })
			}
		}
		all[0].receive(*all[1])
		assert.Equal(t, c.want, strings.ReplaceAll(all[0].hero().Notes, "\n", " "), name)
	}
}
