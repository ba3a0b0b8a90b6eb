package merge

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// play follows a script for phones a, b and c, which start at 14 of 20 HP. Each step is a phone and one of
//
//	+N, -N    add to HP
//	=N        reset it
//	!N        add on the one occasion that the script has
//	<PHONE    merge that phone's version
//	#N        give that answer to the first question
//	u, r      undo the phone's latest change, or redo it
func play(t *testing.T, script string) []*phone {
	all := phones(t, 3)
	undo, redo := map[*phone][][2]phone{}, map[*phone][][2]phone{}
	for step := range strings.FieldsSeq(script) {
		p := all[step[0]-'a']
		before, n := *p, number(strings.TrimLeft(step[1:], "=!#"))
		switch step[1] {
		case '<':
			p.merge(*all[step[2]-'a'])
			continue
		case 'u', 'r':
			from, to := undo, redo
			if step[1] == 'r' {
				from, to = redo, undo
			}
			last := from[p][len(from[p])-1]
			p.replay(last[1], last[0])
			from[p], to[p] = from[p][:len(from[p])-1], append(to[p], [2]phone{last[1], last[0]})
			continue
		case '=':
			p.do(Intent{Resets: []string{"hp"}}, func(h *hero) { h.HP = n })
		case '!':
			p.do(Intent{Occasion: "the occasion"}, func(h *hero) { h.HP += n })
		case '#':
			p.answer(0, n)
		default:
			p.edit("", func(h *hero) { h.HP += n })
		}
		undo[p] = append(undo[p], [2]phone{before, *p})
	}
	return all
}

func TestAnAmountIsWhatWasMeant(t *testing.T) {
	const overlap, reset = "If that was the same thing", "was set to"
	for name, c := range map[string]struct {
		script string
		hp     int
		asks   string
	}{
		"two additions count, and ask":            {"a-5 b-3", 6, overlap},
		"opposite additions do not ask":           {"a-5 b+3", 12, ""},
		"once leaves out the smaller":             {"a-5 b-3 a<b a#1", 9, ""},
		"both settles it too":                     {"a-5 b-3 a<b a#0", 6, ""},
		"once on both phones is once":             {"a-5 b-5 c<a c<b a<b b<c a#1 b#1", 9, ""},
		"among three, once leaves one":            {"a-2 b-2 c-2 a<b b<c c<a a<b a<c a#1 a#1", 12, ""},
		"a question outlasts later changes":       {"a-5 b-5 a<b a+2 b<a b-1", 5, overlap},
		"crossing messages ask one question":      {"a-1 b-3 c<a a-1 a<b b<c b<a b#1", 11, ""},
		"an undone answer asks again":             {"a-5 b-5 a<b a#1 au", 4, overlap},
		"a sum is held once, at the top":          {"a+6 b+6 a<b b<a a#0 b<a a-2 b-3 a<b a#0", 15, ""},
		"a sum is held once, at the bottom":       {"a-9 b-9 a<b a#0 b<a a+2 b+3 a<b a#0", 5, ""},
		"once takes nothing that holding took":    {"a-9 b-9 a<b a+4 a#1", 9, ""},
		"undoing after a hold goes to what shown": {"a+6 b+6 a<b a#0 b<a a-2 au b-3", 17, ""},
		"and so does undoing on both phones":      {"a+6 b+6 a<b a#0 b<a a-2 au b-3 bu", 20, ""},
		"two resets to one value are one":         {"a-9 b<a a=20 b=20", 20, ""},
		"additions follow either":                 {"a=20 b=20 a-2 b+0 b-3 a<b a#0", 15, ""},
		"both noted the hit, and both reset":      {"a-3 b-3 a=20 b=20", 20, ""},
		"a reset stands against an addition":      {"a-3 b-3 a=20", 20, reset},
		"even one that changed nothing":           {"a=14 b-3", 14, reset},
		"the addition can be counted":             {"a=20 b-3 a<b a#1", 17, ""},
		"on both phones, once":                    {"a=20 b-3 a<b b<a a#1 b#1", 17, ""},
		"what follows the merge counts":           {"a=20 b-3 b<a b-2", 18, reset},
		"an answer leaves other work alone":       {"a=20 b-3 a<b b<a a#0 b-2", 18, ""},
		"two different resets ask":                {"a=20 b=10", 20, reset},
		"and either can be chosen":                {"a=20 b=10 b-1 a<b a#1", 9, ""},
		"a reset ends an open overlap":            {"a-5 b-5 a<b a=20", 20, ""},
		"an undone reset disputes nothing":        {"a=20 au b-3", 11, ""},
		"even once it has asked":                  {"a=20 b-3 a<b au", 11, ""},
		"nor does it undo another phone's":        {"a=20 au b=20", 20, ""},
		"undo and redo go through a reset":        {"a-4 a=20 a-1 au au au ar ar ar", 19, ""},
		"an undo after another's reset is moot":   {"a-4 b<a b=20 b-6 a<b au", 14, ""},
		"one occasion counts once":                {"a!3 b!3 c!3", 17, ""},
		"even if it came to two sums":             {"a!3 b!5", 17, ""},
		"beside other changes":                    {"a!3 b!3 b-5", 12, ""},
		"undone on one phone, the other's stands": {"a!3 au b!3", 17, ""},
		"undone after the merge, too":             {"a!3 b!3 a<b au", 17, ""},
		"typed by hand on the other, it asks":     {"a!3 b+3", 20, overlap},
	} {
		t.Run(name, func(t *testing.T) {
			for _, p := range play(t, c.script+" a<b a<c b<a c<a") {
				assert.Equal(t, c.hp, p.hero().HP)
				questions := p.open().Questions()
				if c.asks == "" {
					assert.Empty(t, questions)
				} else if assert.Len(t, questions, 1) {
					assert.Contains(t, questions[0].Text, c.asks)
				}
			}
		})
	}
}

func TestReceiptsAreBoundedAndStillCountOnce(t *testing.T) {
	all := phones(t, 2)
	for occasion := range 200 {
		for _, p := range all {
			p.do(Intent{Occasion: fmt.Sprint(occasion)}, func(h *hero) { h.Gold += 10 })
		}
		all[0].merge(*all[1])
		all[1].merge(*all[0])
	}
	assert.Equal(t, 2100, all[0].hero().Gold)
	assert.Empty(t, all[0].open().Questions())
	assert.Less(t, len(all[0].history), 2500)
}

func TestEveryRouteEndsInTheSameAmounts(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		var script []string
		for range 25 {
			steps := []string{"+3", "-4", "-1", "=20", "=9", "<a", "<b", "<c", "<a", "<b", "<c"}
			script = append(script, string(rune('a'+random.IntN(3)))+steps[random.IntN(len(steps))])
		}
		one, other := play(t, strings.Join(script, " ")+" a<b a<c"), play(t, strings.Join(script, " ")+" c<b c<a")
		require.Equal(t, one[0].hero(), other[2].hero(), script)
	}
}
