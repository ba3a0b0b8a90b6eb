package merge

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type item struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Worn bool   `json:"worn,omitempty"`
}

type hero struct {
	Name    string         `json:"name"`
	HP      int            `json:"hp"`
	Gold    int            `json:"gold"`
	Potions map[string]int `json:"potions,omitempty"`
	Gear    []item         `json:"gear,omitempty"`
	Spells  []string       `json:"spells,omitempty"`
	Notes   string         `json:"notes,omitempty"`
}

var heroFields = Fields{
	"name": {Label: "Name"}, "hp": {Label: "HP", Sort: Amount}, "gold": {Label: "Gold", Sort: Stock},
	"potions/*": {Sort: Stock}, "spells": {Sort: Set}, "notes": {Sort: Text},
}

// A phone holds a hero as storage would: as text, which is read afresh for every step.
type phone struct {
	t             testing.TB
	writer        string
	data, history []byte
}

func phones(t testing.TB, count int) (all []*phone) {
	data, err := json.Marshal(hero{Name: "Rook", HP: 14, Gold: 100, Gear: []item{{"s", "Saber", true}, {"f", "Frame", false}}, Notes: "one\ntwo\nthree"})
	require.NoError(t, err)
	for i := range count {
		all = append(all, &phone{t, string(rune('a' + i)), data, []byte("null")})
	}
	return all
}

func (p *phone) open() *Version {
	var history *History
	require.NoError(p.t, json.Unmarshal(p.history, &history))
	v, err := Open(heroFields, p.data, history)
	require.NoError(p.t, err, "%s %s", p.data, p.history)
	return v
}

func (p *phone) hero() (h hero) {
	require.NoError(p.t, json.Unmarshal(p.data, &h))
	return h
}

// keep stores a version, held to the rules of the heroes' game.
func (p *phone) keep(v *Version) {
	p.data = v.Data()
	h := p.hero()
	h.HP, h.Gold = min(max(h.HP, 0), 20), max(h.Gold, 0)
	maps.DeleteFunc(h.Potions, func(_ string, count int) bool { return count < 1 })
	p.data, _ = json.Marshal(h)
	p.history, _ = json.Marshal(v.History(p.data))
}

func (p *phone) edit(label string, change func(*hero)) { p.do(Intent{Label: label}, change) }

func (p *phone) do(intent Intent, change func(*hero)) {
	v, h := p.open(), p.hero()
	change(&h)
	data, _ := json.Marshal(h)
	if v.Edit(p.writer, data, intent) {
		p.keep(v)
		return
	}
	p.data = data
	p.history, _ = json.Marshal(v.History(data))
}

func (p *phone) receive(from phone) { p.keep(Join(p.open(), from.open())) }

// merge is receive, with questions about overlaps.
func (p *phone) merge(from phone) { p.keep(Merge(p.writer, p.open(), from.open())) }

func (p *phone) answer(question, answer int) {
	v := p.open()
	v.Answer(p.writer, v.Questions()[question].Path, answer)
	p.keep(v)
}

func (p *phone) replay(from, to phone) {
	v := p.open()
	v.Replay(p.writer, from.open(), to.open())
	p.keep(v)
}

func TestChangesOnBothSidesStand(t *testing.T) {
	type change = func(*hero)
	notes := func(text string) change { return func(h *hero) { h.Notes = text } }
	for name, c := range map[string]struct{ mine, theirs, want change }{
		"amounts are summed":   {func(h *hero) { h.HP -= 5 }, func(h *hero) { h.HP -= 3 }, func(h *hero) { h.HP = 6 }},
		"and then held":        {func(h *hero) { h.HP -= 9 }, func(h *hero) { h.HP -= 9 }, func(h *hero) { h.HP = 0 }},
		"different lines":      {notes("ONE\ntwo\nthree"), notes("one\ntwo\nthree\nfour"), notes("ONE\ntwo\nthree\nfour")},
		"the same line":        {notes("one\nmine\nthree"), notes("one\ntheirs\nthree"), notes("one\nmine\ntheirs\nthree")},
		"runs stay together":   {notes("one\ntwo\nthree\na\nb"), notes("one\ntwo\nthree\nx\ny"), notes("one\ntwo\nthree\na\nb\nx\ny")},
		"a line edited or cut": {notes("one\nthree"), notes("one\nTWO\nthree"), notes("one\nTWO\nthree")},
		"one spell twice":      {func(h *hero) { h.Spells = []string{"a/b"} }, func(h *hero) { h.Spells = []string{"a/b"} }, func(h *hero) { h.Spells = []string{"a/b"} }},
		"a sold item stays sold": {
			func(h *hero) { h.Gear = h.Gear[:1] }, func(h *hero) { h.Gear[1].Worn = true }, func(h *hero) { h.Gear = h.Gear[:1] },
		},
		"rows by id": {
			func(h *hero) { h.Gear = h.Gear[1:] }, func(h *hero) { h.Gear = append(h.Gear, item{ID: "r", Name: "Rifle"}) },
			func(h *hero) { h.Gear = append(h.Gear[1:], item{ID: "r", Name: "Rifle"}) },
		},
	} {
		all := phones(t, 2)
		want := all[0].hero()
		c.want(&want)
		all[0].edit("", c.mine)
		all[1].edit("", c.theirs)
		all[0].receive(*all[1])
		assert.Equal(t, want, all[0].hero(), name)
		assert.Empty(t, all[0].open().Questions(), name)
	}
}

func TestWhatCannotBeMergedIsAskedUntilAnswered(t *testing.T) {
	all := phones(t, 2)
	all[0].edit("Rook sells Saber", func(h *hero) { h.Gear, h.Gold, h.Name = h.Gear[1:], h.Gold+40, "Rooke" })
	all[1].edit("Rook gives Saber to Ann", func(h *hero) { h.Gear, h.Name = h.Gear[1:], "Crow" })
	all[0].receive(*all[1])
	v := all[0].open()
	require.Equal(t, []Question{
		{"gear/#s", "One thing went two ways: “Rook sells Saber” and “Rook gives Saber to Ann”.", []string{"Let both stand", "Take back “Rook sells Saber”"}, ""},
		{"name", "Name was changed on two phones.", []string{"Rooke", "Crow"}, ""},
	}, v.Questions())
	v.Answer("a", "gear/#s", 1)
	v.Answer("a", "name", 1)
	all[0].keep(v)
	all[1].receive(*all[0])
	assert.Empty(t, all[1].open().Questions())
	assert.Equal(t, []any{"Crow", 100}, []any{all[1].hero().Name, all[1].hero().Gold})
}

func TestOverspendingLeavesADebtThatIncomePaysOff(t *testing.T) {
	all := phones(t, 2)
	for _, p := range all {
		p.edit("", func(h *hero) { h.Gold -= 80 })
	}
	all[0].receive(*all[1])
	assert.Zero(t, all[0].hero().Gold)
	assert.Contains(t, all[0].open().Questions()[0].Text, "Gold is overspent by 60")
	all[0].edit("", func(h *hero) { h.Gold += 100 })
	assert.Equal(t, 40, all[0].hero().Gold)
}

func TestUndoLeavesLaterWork(t *testing.T) {
	p := phones(t, 1)[0]
	before := *p
	p.edit("", func(h *hero) { h.HP, h.Name, h.Gear = 9, "Crow", h.Gear[1:] })
	after := *p
	p.edit("", func(h *hero) { h.HP, h.Name, h.Notes = 7, "Jay", "new" })
	p.replay(after, before)
	assert.Equal(t, hero{Name: "Jay", HP: 12, Gold: 100, Gear: []item{{"s", "Saber", true}, {"f", "Frame", false}}, Notes: "new"}, p.hero())
}

// fiddle makes any edit, and returns what it did to the gold.
func fiddle(p *phone, random *rand.Rand, id string) (gain int) {
	p.edit("Something happens", func(h *hero) {
		lines := strings.Split(h.Notes, "\n")
		line, row := random.IntN(len(lines)), random.IntN(len(h.Gear)+1)
		switch choice := random.IntN(11); {
		case choice == 0:
			h.HP = random.IntN(21)
		case choice == 1:
			gain = random.IntN(h.Gold+60) - h.Gold
			h.Gold += gain
		case choice == 2:
			h.Name = id
		case choice == 3 && len(h.Gear) < 12:
			h.Gear = slices.Insert(h.Gear, row, item{ID: id, Name: "Saber"})
		case choice == 4 && row < len(h.Gear):
			h.Gear = slices.Delete(h.Gear, row, row+1)
		case choice == 5 && row < len(h.Gear):
			h.Gear[row].Worn = !h.Gear[row].Worn
		case choice == 6 && len(lines) < 8:
			h.Notes = strings.Join(slices.Insert(lines, line, id), "\n")
		case choice == 7:
			h.Notes = strings.Join(slices.Delete(lines, line, line+1), "\n")
		case choice == 8:
			lines[line] = id
			h.Notes = strings.Join(lines, "\n")
		case choice == 9:
			h.Spells = []string{"Foie", "Barta", "Zonde"}[random.IntN(3):]
		default:
			h.Potions = map[string]int{"Mate": 1 + random.IntN(3)}
		}
	})
	return gain
}

func TestPhonesThatHaveSeenTheSameChangesAgree(t *testing.T) {
	for seed := range uint64(20) {
		random, all, gold := rand.New(rand.NewPCG(seed, 0)), phones(t, 4), 100
		var sent []phone
		for step := range 80 {
			p := all[random.IntN(len(all))]
			if random.IntN(3) == 0 && sent != nil {
				p.receive(sent[random.IntN(len(sent))])
			} else {
				gold += fiddle(p, random, fmt.Sprint("n", step))
			}
			sent = append(sent, *p)
		}
		for _, p := range all {
			for _, i := range random.Perm(len(sent)) {
				p.receive(sent[i])
			}
			require.Equal(t, string(all[0].data), string(p.data), "seed %d", seed)
			require.Equal(t, string(all[0].history), string(p.history), "seed %d", seed)
			require.Equal(t, gold, p.open().amount("gold").value, "seed %d", seed)
		}
	}
}

func TestAnEditIsReadBackAsItWasMade(t *testing.T) {
	random, p := rand.New(rand.NewPCG(1, 0)), phones(t, 1)[0]
	for step := range 2000 {
		fiddle(p, random, fmt.Sprint("n", step))
		read := *p
		read.keep(p.open())
		require.Equal(t, string(p.data), string(read.data), "step %d", step)
	}
}

func FuzzHistory(f *testing.F) {
	all := phones(f, 2)
	for step := range 40 {
		fiddle(all[step%2], rand.New(rand.NewPCG(uint64(step), 0)), fmt.Sprint("n", step))
	}
	all[0].receive(*all[1])
	f.Add(all[0].data, all[0].history)
	other := all[1].open()
	f.Fuzz(func(t *testing.T, data, text []byte) {
		var history *History
		if !json.Valid(data) || json.Unmarshal(text, &history) != nil {
			return
		}
		if v, err := Open(heroFields, data, history); err == nil {
			joined := Merge("y", v, other)
			joined.Replay("y", v, other)
			for _, question := range joined.Questions() {
				joined.Answer("z", question.Path, 0)
			}
			require.True(t, json.Valid(joined.Data()))
			joined.History(joined.Data())
			joined.Edit("z", all[1].data, Intent{})
		}
	})
}

func TestWhatTheGameCarriedBetweenAmountsOutlastsTheNextEdit(t *testing.T) {
	fields := Fields{"wounds/*": {Sort: Amount}}
	merged, err := Open(fields, []byte(`{"wounds":{"minor":6}}`), nil)
	require.NoError(t, err)
	carried := []byte(`{"wounds":{"minor":1,"moderate":1}}`)
	v, err := Open(fields, carried, merged.History(carried))
	require.NoError(t, err)
	v.Edit("a", []byte(`{"wounds":{"moderate":1}}`), Intent{})
	assert.JSONEq(t, `{"wounds":{"moderate":1}}`, string(v.Data()))
}
