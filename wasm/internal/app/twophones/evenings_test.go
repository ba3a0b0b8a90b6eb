package twophones

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

var seeds = flag.Uint64("seeds", 4, "how many seeded games to hold to the model")

// A number is one that the model follows.
type number struct {
	start, low, high int
	// owes marks one that can be overspent. What is owed is not shown, and is not forgiven.
	owes bool
	// read gives what a phone shows, or false if it does not show the number.
	read func(*player) (int, bool)
}

// A player is a phone, and what the model says that it knows.
type player struct {
	*apptest.Phone
	knows knowledge
	// undo holds what the model does for each of the phone's steps of undo.
	undo []func()
	// undone holds, for each operation that was forgotten with an import, all that the phone then knew, its undoing included.
	undone map[*operation]knowledge
}

type file struct {
	text  []byte
	knows knowledge
}

// A game is three phones that play at random, and are checked against the model after every step.
type game struct {
	t       *testing.T
	random  *rand.Rand
	players []*player
	numbers map[string]number
	// sheet is the address of the character whose notes are written in.
	sheet string
	files []file
	log   []string
	// checks counts the numbers that have been checked, and exact those for which the model had just one answer.
	checks, exact int
}

func newGame(t *testing.T, seed uint64, phones ...*apptest.Phone) *game {
	g := &game{t: t, random: rand.New(rand.NewPCG(seed, 20)), numbers: map[string]number{}, sheet: phones[0].Address}
	phones[0].Type("Notes", strings.Repeat(strings.Repeat("x", 1994)+"\n", 10))
	apptest.Exchange(phones...)
	for _, phone := range phones {
		phone.Go(g.sheet)
		g.players = append(g.players, &player{Phone: phone, knows: knowledge{}, undone: map[*operation]knowledge{}})
	}
	return g
}

func (g *game) note(format string, values ...any) {
	g.log = append(g.log, fmt.Sprintf(format, values...))
}

// possible lists the readings of a number that agree with what the phone shows.
func (g *game) possible(p *player, field string) (shown int, agreeing []reading) {
	n := g.numbers[field]
	all := p.knows.readings(field, n.start)
	shown, visible := n.read(p)
	if !visible {
		return 0, all
	}
	agreeing = slices.DeleteFunc(slices.Clone(all), func(r reading) bool { return min(max(r.value, n.low), n.high) != shown })
	require.NotEmpty(g.t, agreeing, "%s is %d, and the model has %+v, after\n%s", field, shown, all, strings.Join(g.log, "\n"))
	if g.checks++; len(agreeing) == len(all) {
		g.exact++
	}
	return shown, agreeing
}

func (g *game) check(p *player) {
	for field := range g.numbers {
		g.possible(p, field)
	}
	p.Go(g.sheet)
	notes := p.Value("Notes")
	for op := range p.knows {
		if line, is := strings.CutPrefix(op.field, "line "); is {
			require.Equal(g.t, p.knows.readings(op.field, 0)[0].value, strings.Count(notes, line), "%s, after\n%s", line, strings.Join(g.log, "\n"))
		}
	}
}

func (p *player) record(op operation) *operation {
	op.past = p.knows
	p.knows = p.knows.with(knowledge{&op: true})
	return &op
}

// A sight is how a number stood on a phone before an action.
type sight struct {
	shown int
	reading
}

// look notes how the numbers of some records stand. Any change to a record holds its sums to what the user sees.
func (g *game) look(p *player, records ...string) map[string]sight {
	sights := map[string]sight{}
	for _, field := range slices.Sorted(maps.Keys(g.numbers)) {
		if !slices.Contains(records, strings.Fields(field)[0]) {
			continue
		}
		shown, readings := g.possible(p, field)
		s := sight{shown, readings[0]}
		for _, other := range readings[1:] {
			s.follows = slices.Concat(s.follows, other.follows)
		}
		_, visible := g.numbers[field].read(p)
		if visible && !g.numbers[field].owes && slices.ContainsFunc(readings, func(r reading) bool { return r.value != shown }) {
			p.record(operation{verb: settle, field: field, n: shown, follows: s.follows})
			s.value = shown
		}
		sights[field] = s
	}
	return sights
}

// act records an action's operations, and how to take them back.
func (g *game) act(p *player, before map[string]sight, ops ...operation) {
	var records []string
	for i, op := range ops {
		op.follows, records = before[op.field].follows, append(records, strings.Fields(op.field)[0])
		if op.follows == nil {
			op.follows = []*operation{nil}
		}
		ops[i] = *p.record(op)
	}
	p.undo = append(p.undo, func() {
		now := g.look(p, records...)
		p.Undo()
		for _, op := range ops {
			if op.verb == add {
				p.record(operation{verb: add, field: op.field, n: -op.n, follows: append(now[op.field].follows, op.follows...)})
			} else {
				p.record(operation{verb: unreset, field: op.field, n: before[op.field].value, follows: op.follows})
			}
		}
	})
}

// write adds a line to the top of the notes, if they have room for it.
func (g *game) write(p *player, record string) {
	p.Go(g.sheet)
	line, notes := fmt.Sprint("(note ", len(g.log), ")"), p.Value("Notes")
	if len(notes)+len(line) >= 20_000 {
		return
	}
	g.note("writes %s", line)
	g.look(p, record)
	p.Type("Notes", line+"\n"+notes)
	g.act(p, nil, operation{field: "line " + line, n: 1})
	undo := p.undo[len(p.undo)-1]
	p.undo[len(p.undo)-1] = func() { g.look(p, record); undo() }
}

func (g *game) export(p *player) { g.files = append(g.files, file{p.Export(), p.knows}) }

func (g *game) receive(p *player, from file) {
	before, revision := p.knows, p.Store.Revision()
	p.Import(from.text)
	p.knows = p.knows.with(from.knows)
	for op := range from.knows {
		if !before[op] {
			p.knows = p.knows.with(p.undone[op])
		}
	}
	if after := p.knows; p.Store.Revision() != revision {
		p.undo = append(p.undo, func() {
			p.Undo()
			for op := range p.knows {
				if !after[op] {
					p.undone[op] = p.knows
				}
			}
			p.knows = before
		})
	}
}

func (g *game) meet() {
	g.note("all meet")
	for _, p := range slices.Concat(g.players, g.players) {
		for _, other := range g.players {
			g.receive(p, file{other.Export(), other.knows})
		}
	}
}

// answer settles a question while all are together. The number must come to what the button said.
func (g *game) answer(p *player, field, label string) {
	g.meet()
	p.Go(g.sheet)
	for _, question := range p.Store.Record(keyOf(g.sheet)).Questions() {
		if !strings.HasPrefix(question.Text, label+" was ") || question.Amount == "" {
			continue
		}
		answer := question.Answers[g.random.IntN(len(question.Answers))]
		g.note("answers %q with %q", question.Text, answer)
		if !strings.Contains(question.Text, "was set to") || strings.Contains(answer, "Use the") {
			return
		}
		_, promised, _ := strings.Cut(answer, ": ")
		value, err := strconv.Atoi(promised)
		require.NoError(g.t, err)
		if p.Tap(answer); value > g.numbers[field].low && value < g.numbers[field].high {
			resets := p.knows.latest(field, []verb{reset}, reset, unreset)
			p.record(operation{verb: settle, field: field, n: value, follows: append(p.knows.readings(field, 0)[0].follows, resets...)})
			p.undo = nil
		} else {
			p.Undo()
			sight := g.look(p, strings.Fields(field)[0])[field]
			p.record(operation{verb: settle, field: field, n: sight.shown, follows: sight.follows})
		}
		return
	}
}

// play takes random steps: the game's own actions, and all that can happen to them afterwards.
func (g *game) play(steps int, actions ...func(*player)) {
	for range steps {
		who := g.random.IntN(len(g.players))
		p, action := g.players[who], actions[g.random.IntN(len(actions))]
		g.note("phone %d", who)
		switch step := g.random.IntN(20); {
		case step < 10:
			action(p)
		case step < 14 && g.files != nil:
			// Most files are recent, and some are old backups.
			at := len(g.files) - 1 - g.random.IntN(min(len(g.files), 1+g.random.IntN(2)*len(g.files)+3))
			g.note("imports file %d", at)
			g.receive(p, g.files[at])
		case step < 18 && len(p.undo) > 0:
			g.note("undoes")
			last := p.undo[len(p.undo)-1]
			p.undo = p.undo[:len(p.undo)-1]
			last()
			require.Contains(g.t, p.Status(), "Undone", strings.Join(g.log, "\n"))
		case step == 18:
			g.note("fills its storage, and reloads once it has sent file %d", len(g.files))
			saved := p.knows
			p.Storage.Refuse = func(string) error { return fmt.Errorf("storage is full") }
			actions[0](p)
			g.export(p)
			p.Storage.Refuse, p.knows, p.undo = nil, saved, nil
			p.Phone = p.NewTab()
		}
		g.check(p)
		g.note("gives file %d", len(g.files))
		g.export(p)
	}
	g.meet()
	for _, p := range g.players {
		g.check(p)
		require.JSONEq(g.t, string(g.players[0].Store.Record(keyOf(g.sheet)).Data), string(p.Store.Record(keyOf(g.sheet)).Data))
	}
	require.Greater(g.t, g.exact, g.checks*8/10, "the model should nearly always have one answer")
}
