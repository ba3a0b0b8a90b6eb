package psrc_test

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

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

var happenings = []string{" damage to ", ", DOWN", " burns: ", " restored", " gives ", " buys "}

// A monkey taps whatever the screens offer.
type monkey struct {
	*apptest.Phone
	t      *testing.T
	random *rand.Rand
	sheets []string
	// seen counts the sorts of thing that happened, to show that the play was worth checking.
	seen map[string]int
}

func TestRandomPlay(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(5) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := monkey{Phone: realDiceTable(t), t: t, random: rand.New(rand.NewPCG(seed, 0)), seen: seen}
			m.gatherParty()
			for range 3 {
				m.fight()
				m.reload()
				m.trade()
				m.visit("#/psrc/drops", "#/psrc/shop", "#/psrc/mission", pick(m, m.sheets))
				m.reload()
			}
		})
	}
	for _, sort := range happenings {
		assert.Positive(t, seen[sort], "%q never happened", sort)
	}
}

func pick[T any](m monkey, options []T) T { return options[m.random.IntN(len(options))] }

func (m *monkey) gatherParty() {
	for _, name := range []string{"Ana", "Bo", "Cy"} {
		score := func() int { return 2 + m.random.IntN(10) }
		m.sheets = append(m.sheets, enlist(m.Phone, name, pick(*m, psrc.Types()), score(), score(), score(), score()))
		m.Type("Meseta", "20000")
		teach(m.Phone, "Foie")
		for range 4 {
			stockUp(m.Phone, pick(*m, psrc.Potions()).Name)
			teach(m.Phone, pick(*m, psrc.Techniques()).Name)
		}
	}
	// Back to the app's own seeded dice.
	m.UseRealDice()
}

func (m monkey) fight() {
	m.Go("#/fights")
	m.Tap("New fight")
	m.tap(pick(m, psrc.Roles()).String())
	m.tap("Add " + pick(m, psrc.Bestiary()[:8]).Monster.Name)
	m.Tap("Start the fight")
	for range 40 {
		if !slices.Contains(m.Buttons(), "Edit Ana") {
			return // It is over.
		}
		buttons := m.offered("Leave", "New fight", "Log", "Options", "End turn", "Prepare")
		// Most taps go to the actions, which follow the last fighter.
		if last := slices.Index(m.Buttons(), "Options"); last >= 0 && m.random.IntN(4) > 0 {
			dock := m.Buttons()[last:]
			buttons = append(slices.DeleteFunc(buttons, func(name string) bool { return !slices.Contains(dock, name) }), dock[len(dock)-1])
		}
		if slices.Contains(buttons, "Close") && m.random.IntN(2) == 0 {
			buttons = []string{"Close"}
		}
		m.tap(pick(m, buttons))
	}
}

func (m monkey) visit(addresses ...string) {
	for _, address := range addresses {
		m.Go(address)
		for range 6 {
			if buttons := m.offered("Night falls"); len(buttons) > 0 {
				m.tap(pick(m, buttons))
			}
		}
	}
}

func (m monkey) trade() {
	for range 4 {
		m.Go(pick(m, m.sheets))
		before := m.wealth()
		openers := slices.DeleteFunc(m.Buttons(), func(name string) bool { return !strings.HasPrefix(name, "More for") })
		opener := pick(m, append(openers, "Gain, spend or give"))
		if m.tap(opener); !strings.HasPrefix(opener, "More for") {
			m.Type("Amount", fmt.Sprint(m.random.IntN(25000)))
		}
		if takers := slices.DeleteFunc(m.Buttons(), func(name string) bool {
			return !strings.HasSuffix(name, "gets it") || strings.HasPrefix(name, "Someone on paper")
		}); len(takers) > 0 {
			m.tap(pick(m, takers))
		}
		require.Equal(m.t, before, m.wealth())
	}
}

func (m monkey) offered(banned ...string) []string {
	return m.ButtonsExcept(append(banned, "Undo", "Redo", "Dismiss", "Delete", "Real dice", "Keep the screen")...)
}

// tap holds one action to everything that must always be true.
func (m monkey) tap(name string) {
	before := m.records()
	m.Tap(name)
	status, after := m.Status(), m.records()
	// The store refuses an impossible value, so a faulty rule would show as that refusal.
	require.NotRegexp(m.t, ", but must be|who is DOWN has", status, name)
	require.Empty(m.t, m.Alert(), name)
	if maps.Equal(before, after) {
		return
	}
	for _, sort := range happenings {
		m.seen[sort] += strings.Count(status, sort)
	}
	for _, c := range m.party() {
		require.True(m.t, c.HP >= 0 && c.HP <= c.Stat(psrc.HP).Value && c.TP >= 0 && c.TP <= c.Stat(psrc.TP).Value, "%+v", c)
	}
	m.Tap("Undo")
	require.Equal(m.t, before, m.records(), "undoing %s", name)
	m.Tap("Redo")
	require.Equal(m.t, after, m.records(), "redoing %s", name)
}

func (m monkey) reload() {
	require.Equal(m.t, m.Backup(), m.NewTab().Backup())
}

// records is the data of every record outside the bin, as it is stored, by key.
func (m monkey) records() map[string]string {
	all := map[string]string{}
	for _, record := range m.Store.Records() {
		var stored struct {
			Binned int64
			Data   json.RawMessage
		}
		require.NoError(m.t, json.Unmarshal([]byte(m.Storage.Texts[string(record.Key())]), &stored))
		if stored.Binned == 0 && string(stored.Data) != "{}" {
			all[string(record.Key())] = string(stored.Data)
		}
	}
	return all
}

func (m monkey) party() []psrc.Character {
	var party []psrc.Character
	for key, data := range m.records() {
		if strings.HasPrefix(key, "psrc.character/") {
			var c psrc.Character
			require.NoError(m.t, json.Unmarshal([]byte(data), &c))
			party = append(party, c)
		}
	}
	require.Len(m.t, party, len(m.sheets))
	return party
}

// wealth counts the party's meseta, potions and gear.
func (m monkey) wealth() map[string]int {
	all := map[string]int{}
	for _, c := range m.party() {
		all["meseta"] += c.Meseta
		for name, count := range c.Potions {
			all[name] += count
		}
		for _, gear := range c.Gear {
			all[gear.Name()+gear.Summary()]++
		}
	}
	return all
}
