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

// A GM and five players trade, take notes, fight and share out loot, over a link that loses, repeats, delays and reorders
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
			e.mendLinks()
			e.checkTurns()
			e.winDrops()
			for range 100 {
				e.shareOut()
				e.misbehave()
			}
			e.mendLinks()
			e.check()
		})
	}
}

type evening struct {
	*network
	random *rand.Rand
	fight  string
	drops  string
	// gifts and claims count the potions that were offered and the drops that were asked for.
	gifts, claims int
	// meseta and potions are what the party should hold, and lines what its notes should.
	meseta, potions int
	lines           []string
	// told is what the journal and the shown cards should hold.
	told []string
}

func (e *evening) mendLinks() {
	for player := 1; player < len(e.phones); player++ {
		e.connect(player, "up")
	}
	for range 6 {
		e.tick()
		e.settle()
	}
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
	switch e.random.IntN(10) {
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
	case 4:
		e.givePotion(p, character)
	default:
		e.takeTurn()
	}
}

// tapAny taps one of the buttons whose names start in some way, if there is one.
func (e *evening) tapAny(p *apptest.Phone, start string) bool {
	names := slices.DeleteFunc(p.Buttons(), func(name string) bool { return !strings.HasPrefix(name, start) })
	if len(names) > 0 {
		p.Tap(names[e.random.IntN(len(names))])
	}
	return len(names) > 0
}

func (e *evening) givePotion(p *apptest.Phone, character int) {
	if p.Go(e.sheets[character]); e.tapAny(p, "More for Monomate") {
		p.Tap([]string{"Ann", "Bob", "Cy", "Di", "Ed"}[character%5] + " gets it")
		e.tapAny(p, "Close")
		e.gifts++
	}
}

func (e *evening) winDrops() {
	gm := e.phones[0]
	gm.Go(e.fight)
	gm.Tap("Edit Wall")
	gm.Type("HP", "0")
	gm.Tap("Drops", "Roll drops")
	for range 11 {
		gm.Tap("Roll more drops")
	}
	e.drops = gm.Address
}

// shareOut has players grab at the drops and pass them on, while the GM hands some out, and has second thoughts.
func (e *evening) shareOut() {
	gm, player := e.phones[0], 1+e.random.IntN(len(e.phones)-1)
	switch e.random.IntN(8) {
	case 0:
		if gm.Go(e.drops); e.tapAny(gm, "Cy gets") && e.random.IntN(2) == 0 {
			gm.Undo()
		}
	case 1:
		gm.Undo()
		gm.Tap("Redo")
	case 2:
		e.givePotion(e.phones[player], player)
	default:
		if e.phones[player].Go("#/fight"); e.tapAny(e.phones[player], "Take ") {
			e.claims++
		}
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
	var loot struct{ Rolled, Drops []string }
	require.NoError(t, json.Unmarshal(e.fightRecord().Data, &loot))
	// Every potion that was added or rolled is held or still waiting, so each count comes to 0.
	meseta, potions, notes := 0, map[string]int{"Monomate": -e.potions}, ""
	for _, name := range loot.Rolled {
		potions[name]--
	}
	for _, name := range loot.Drops {
		potions[name]++
	}
	for i, p := range e.phones[1:] {
		assert.Equal(t, "linked", p.Table)
		own, stored := p.Store.Record(save.Key("psrc.character/"+path.Base(e.sheets[i+1]))), p.Backup()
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
		meseta, notes = meseta+c.Meseta, notes+c.Notes
		for name, count := range c.Potions {
			potions[name] += count
		}
	}
	assert.Equal(t, e.meseta, meseta)
	for name, surplus := range potions {
		assert.Zero(t, surplus, name)
	}
	assert.Greater(t, min(e.gifts, e.claims, len(loot.Rolled)-len(loot.Drops)), 5, "too little changed hands to tell")
	for _, line := range e.lines {
		assert.Equal(t, 1, strings.Count(notes, line), line)
	}
	assert.NotRegexp(t, `SECRET|\b9,?876\b`, e.toPlayers.String()) // A time can hold the same digits.
}

func (e *evening) fightRecord() *save.Record {
	return e.phones[0].Store.Record(save.Key("psrc.fight/" + path.Base(e.fight)))
}

// checkTurns sees that everyone has had one turn a round: no command was played twice, or in another's turn.
func (e *evening) checkTurns() {
	t, log := e.t, combat.StateOf(e.fightRecord()).Log
	turns := slices.DeleteFunc(slices.Clone(log), func(event fight.Event) bool { return event.Kind == fight.RoundBegan })
	order := []string{"Ann", "Bob", "Cy", "Di", "Ed", "Wall"}
	for i, turn := range turns {
		require.Equal(t, order[i%len(order)], turn.Actor.Name, "turn %d", i)
	}
	assert.Greater(t, len(turns), 2*len(order))
}
