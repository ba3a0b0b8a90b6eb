package table_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A letter is a message on its way.
type letter struct {
	from, to int
	text     string
}

// A network stands in for the transport. Phone 0 is the GM's.
type network struct {
	t      testing.TB
	phones []*apptest.Phone
	sheets []string
	cut    map[int]bool
	flying []letter
	// toPlayers holds all that any player has been sent, and largest the size of the largest message.
	toPlayers strings.Builder
	largest   int
}

func name(phone int) string {
	if phone == 0 {
		return "gm"
	}
	return strconv.Itoa(phone)
}

// newTable seats a player for each name, with a character of 11 HP and 1,000 meseta.
func newTable(t testing.TB, names ...string) *network {
	gm := apptest.Open(t, "#/table")
	gm.Tap("Start a table")
	gm.Send(ui.Event{Type: "link", Key: "ready"})
	n := &network{t: t, phones: []*apptest.Phone{gm}, sheets: []string{""}, cut: map[int]bool{}}
	for i, character := range names {
		p := apptest.Open(t, "#/new/psrc")
		p.SetClockOff(int64(i) * 1000)
		p.Type("Name", character)
		p.Tap("Create")
		p.Type("Meseta", "1000")
		n.join(p)
	}
	return n
}

// join seats a phone, with its character if it has just one.
func (n *network) join(p *apptest.Phone) {
	n.phones, n.sheets = append(n.phones, p), append(n.sheets, p.Address)
	p.Go(apptest.Invitation)
	p.Tap("Join")
	n.connect(len(n.phones)-1, "up")
	n.settle()
}

// message carries any state, in this release's format unless it names another.
func message(state mirror.State) string {
	if state["format"] == "" {
		state["format"] = fmt.Sprintf(`{"version":%d}`, save.Version)
	}
	end := mirror.New()
	end.Show(state)
	return end.Next()
}

// forge has a player's phone send the GM any state.
func (n *network) forge(player int, state mirror.State) { n.deliver(letter{player, 0, message(state)}) }

func (n *network) connect(player int, verb string) {
	n.cut[player] = verb == "down"
	n.phones[0].Send(ui.Event{Type: "link", Key: verb + " " + name(player)})
	n.phones[player].Send(ui.Event{Type: "link", Key: verb + " gm"})
}

func (n *network) reload(phone int) {
	n.collect()
	n.phones[phone].Reload()
	for player := 1; player < len(n.phones); player++ {
		if !n.cut[player] && (phone == 0 || phone == player) {
			n.connect(player, "up")
		}
	}
}

// collect picks up what the phones have asked to send.
func (n *network) collect() {
	for from, p := range n.phones {
		for _, effect := range p.Effects {
			if effect.Name != "link" || effect.Args[0] != "send" {
				continue
			}
			to, _ := strconv.Atoi(effect.Args[1]) // The GM is 0.
			n.flying, n.largest = append(n.flying, letter{from, to, effect.Args[2]}), max(n.largest, len(effect.Args[2]))
			if to != 0 {
				n.toPlayers.WriteString(effect.Args[2])
			}
		}
		p.Effects = nil
	}
}

func (n *network) deliver(l letter) {
	if !n.cut[l.from+l.to] {
		n.phones[l.to].Send(ui.Event{Type: "link", Key: "message " + name(l.from), Value: l.text})
	}
}

func (n *network) tick() {
	for _, p := range n.phones {
		p.Send(ui.Event{Type: "link", Key: "tick"})
	}
}

// settle delivers everything, in order, until all is quiet.
func (n *network) settle() {
	for count := 0; ; count++ {
		if n.collect(); len(n.flying) == 0 {
			return
		}
		require.Less(n.t, count, 5000, "the phones never fall quiet")
		next := n.flying[0]
		n.flying = n.flying[1:]
		n.deliver(next)
	}
}

func (n *network) startFight(taps ...string) {
	n.phones[0].Go("#/fights")
	n.phones[0].Tap("New fight")
	n.phones[0].Tap(append(taps, "Start the fight")...)
	n.settle()
	for _, p := range n.phones[1:] {
		p.Go("#/fight")
	}
}
