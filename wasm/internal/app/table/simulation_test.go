package table_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/save"
)

var evenings = flag.Int("evenings", 2, "how many evenings the simulation plays")

// A GM and five players trade, take notes and fight, over a link that loses, repeats, delays and reorders
// messages, with partitions, reloads, and clocks that are years apart.
func TestSimulatedEvenings(t *testing.T) {
	for seed := range uint64(*evenings) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random, n := rand.New(rand.NewPCG(seed, 0)), newTable(t, "Ann", "Bob", "Cy", "Di", "Ed")
			for _, p := range n.phones {
				p.SetClockOff(random.Int64N(2e11) - 1e11)
			}
			e := &evening{network: n, random: random, meseta: 5000}
			e.prepare()
			for step := range 400 {
				e.act(step)
				e.misbehave()
			}
			for player := 1; player < len(n.phones); player++ {
				n.connect(player, "up")
			}
			for range 6 {
				n.tick()
				n.settle()
			}
			e.check()
		})
	}
}

type evening struct {
	*network
	random *rand.Rand
	fight  string
	// meseta and potions are what the party should hold, and lines what its notes should.
	meseta, potions int
	lines           []string
	// told is what the journal and the shown cards should hold.
	told []string
}

func (e *evening) prepare() {
	gm := e.phones[0]
	gm.Go("#/notes")
	gm.Type("Notes", "SECRET plot")
	gm.Go("#/psrc/mission")
	gm.Type("Mission's notes", "SECRET twist")
	gm.Go("#/psrc/monsters")
	gm.Tap("New monster")
	gm.Type("Name", "SECRET boss")
	gm.Go("#/fights")
	gm.Tap("New fight", "Add SECRET boss")
	gm.Type("Name", "SECRET ambush")
	gm.Go("#/psrc/monsters")
	gm.Tap("New monster")
	gm.Type("Name", "Wall")
	gm.Type("Max HP", "9876")
	e.startFight("Add Wall")
	e.fight = gm.Address
}

func (e *evening) act(step int) {
	who, character := 0, 1+e.random.IntN(len(e.phones)-1)
	if e.random.IntN(3) > 0 {
		who = character
	}
	p := e.phones[who]
	switch e.random.IntN(9) {
	case 0:
		p.Go(e.sheets[character])
		p.Tap("Gain, spend or give")
		p.Type("Amount", "7")
		// A gift that is refused leaves its panel open.
		if friend := []string{"Ann", "Bob", "Cy", "Di", "Ed"}[character%5]; who == 0 || e.random.IntN(2) == 0 {
			if p.Tap(friend + " gets it"); slices.Contains(p.Buttons(), "Close") {
				p.Tap("Close")
			}
		} else {
			p.Tap("Gain")
			e.meseta += 7
		}
	case 1:
		p.Go(e.sheets[character])
		p.Tap("Add a potion", "Monomate", "Close")
		e.potions++
	case 2:
		p.Go(e.sheets[character])
		line := fmt.Sprint("line ", step, ".")
		p.Type("Notes", strings.TrimSpace(p.Value("Notes")+"\n"+line))
		e.lines = append(e.lines, line)
	case 3:
		e.tell(p, fmt.Sprint("tale ", step, "."))
	default:
		e.takeTurn()
	}
}

// tell has a player write in the journal, and the GM make a card to keep or to show.
func (e *evening) tell(p *apptest.Phone, text string) {
	switch {
	case p != e.phones[0]:
		writeEntry(p, text)
	case e.random.IntN(2) == 0:
		writeCard(p, "SECRET "+text, "SECRET", apptest.JPEG("SECRET"+text, 10))
		return
	default:
		writeCard(p, text, "", apptest.JPEG(text, 2000))
		p.Tap("Show to players")
	}
	e.told = append(e.told, text)
}

// takeTurn has whichever player thinks that it is their turn attack. The GM passes for the monster.
func (e *evening) takeTurn() {
	for _, p := range e.phones[1:] {
		if p.Go("#/fight"); len(p.ButtonsExcept("Energy Blade")) < len(p.Buttons()) {
			p.Tap("Energy Blade")
		}
	}
	gm := e.phones[0]
	if gm.Go(e.fight); strings.Contains(gm.Text(), "monsters' turn") || e.random.IntN(15) == 0 {
		gm.Tap("End turn")
	}
}

func (e *evening) misbehave() {
	player := 1 + e.random.IntN(len(e.phones)-1)
	switch choice := e.random.IntN(40); {
	case choice == 0:
		e.connect(player, "down")
	case choice < 6 && e.cut[player]:
		e.connect(player, "up")
	case choice == 6:
		e.reload(e.random.IntN(len(e.phones)))
	case choice < 15:
		e.tick()
	}
	for range 12 {
		if e.collect(); len(e.flying) == 0 {
			return
		}
		which, fate := e.random.IntN(len(e.flying)), e.random.IntN(10)
		letter := e.flying[which]
		if fate > 0 {
			e.flying = slices.Delete(e.flying, which, which+1)
		}
		if fate != 1 {
			e.deliver(letter)
		}
	}
}

func (e *evening) check() {
	t, gm := e.t, e.phones[0]
	meseta, potions, notes := 0, 0, ""
	for i, p := range e.phones[1:] {
		assert.Equal(t, "linked", p.Table)
		own, stored := p.Store.Record(save.Key("psrc.character/"+path.Base(e.sheets[i+1]))), p.Store.Backup()
		for _, text := range e.told {
			assert.Contains(t, stored, text)
		}
		assert.Len(t, p.Pictures, len(save.PicturesOf(p.Store.Records())))
		for _, jpeg := range p.Pictures {
			assert.NotContains(t, string(jpeg), "SECRET")
		}
		assert.JSONEq(t, string(gm.Store.Record(own.Key()).Data), string(own.Data))
		var c struct {
			Meseta  int
			Potions map[string]int
			Notes   string
		}
		require.NoError(t, json.Unmarshal(own.Data, &c))
		meseta, potions, notes = meseta+c.Meseta, potions+c.Potions["Monomate"], notes+c.Notes
	}
	assert.Equal(t, []int{e.meseta, e.potions}, []int{meseta, potions})
	for _, line := range e.lines {
		assert.Equal(t, 1, strings.Count(notes, line), line)
	}
	assert.NotRegexp(t, `SECRET|\b9,?876\b`, e.toPlayers.String()) // A time can hold the same digits.

	// Everyone has had one turn a round: no command was played twice, or in another's turn.
	log := combat.StateOf(gm.Store.Record(save.Key("psrc.fight/" + path.Base(e.fight)))).Log
	turns := slices.DeleteFunc(slices.Clone(log), func(event fight.Event) bool { return event.Kind == fight.RoundBegan })
	order := []string{"Ann", "Bob", "Cy", "Di", "Ed", "Wall"}
	for i, turn := range turns {
		require.Equal(t, order[i%len(order)], turn.Actor.Name, "turn %d", i)
	}
	assert.Greater(t, len(turns), 2*len(order))
}
