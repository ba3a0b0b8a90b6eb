package twophones

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

// field reads a number field of a sheet.
func field(address *string, label string) func(*player) (int, bool) {
	return func(p *player) (int, bool) {
		p.Go(*address)
		if !slices.Contains(p.Boxes(), label) {
			return 0, false
		}
		n, err := strconv.Atoi(p.Value(label))
		return n, err == nil
	}
}

// typing is the action that types over a number.
func (g *game) typing(name, address, label string, low, high int) func(*player) {
	return func(p *player) {
		if _, visible := g.numbers[name].read(p); !visible {
			return
		}
		shown, _ := g.possible(p, name)
		value := low + g.random.IntN(high-low+1)
		if value == shown {
			return
		}
		before := g.look(p, name[:len(name)-len(label)-1])
		g.note("types %d over %d in %s", value, shown, name)
		p.Go(address)
		p.Type(label, strconv.Itoa(value))
		g.act(p, before, operation{field: name, n: value - shown})
	}
}

func TestRandomPlayOfRagolsCurseComesToWhatTheModelSays(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			first := apptest.Open(t, "#/")
			bob, ann := recruit(first, "Bob"), recruit(first, "Ann")
			g := newGame(t, seed, first, apptest.Open(t, "#/"), apptest.Open(t, "#/"))
			for name, address := range map[string]*string{"Ann": &ann, "Bob": &bob} {
				g.numbers[name+" HP"] = number{start: 11, high: 11, read: field(address, "HP")}
				g.numbers[name+" Meseta"] = number{start: 1000, high: 1_000_000, owes: true, read: field(address, "Meseta")}
			}
			hospital := func(p *player) {
				g.note("uses the hospital")
				before := g.look(p, "Ann", "Bob")
				p.Go("#/psrc/mission")
				p.Tap("Hospital")
				g.act(p, before, operation{verb: reset, field: "Ann HP", n: 11}, operation{verb: reset, field: "Bob HP", n: 11})
			}
			trade := func(p *player) {
				has, _ := g.possible(p, "Ann Meseta")
				if has == 0 {
					return
				}
				amount, before := 1+g.random.IntN(has), g.look(p, "Ann", "Bob")
				g.note("gives Bob %d", amount)
				p.Go(ann)
				p.Tap("Gain, spend or give")
				p.Type("Amount", strconv.Itoa(amount))
				p.Tap("Bob gets it")
				g.act(p, before, operation{field: "Ann Meseta", n: -amount}, operation{field: "Bob Meseta", n: amount})
			}
			wound := g.typing("Ann HP", ann, "HP", 0, 11)
			g.play(60, wound, wound, wound, g.typing("Ann Meseta", ann, "Meseta", 0, 1500), hospital, trade,
				func(p *player) { g.write(p, "Ann") }, func(p *player) { g.answer(p, "Ann HP", "HP") })

			// Bob dies, and every phone respawns him with its own dice.
			kill(g.players[0].Phone, bob)
			g.meet()
			var rolled []string
			for i, p := range g.players {
				p.UseRealDice()
				respawn(p.Phone, bob)
				p.Faces(1+i, 2, 3)
				rolled = append(rolled, p.Value("Meseta"))
			}
			g.meet()
			for _, p := range g.players {
				p.Go(bob)
				require.Contains(t, rolled, p.Value("Meseta"))
				require.Equal(t, 2, gearOf(t, p.Phone, bob))
			}
		})
	}
}

func TestRandomPlayWhileAnAuthorChangesTheFileComesToWhatTheModelSays(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			files := map[*apptest.Phone]**sheet.Game{}
			var phones []*apptest.Phone
			for range 3 {
				file := new(authored(vigour, gold, rest))
				phones = append(phones, openOwn(t, file))
				files[phones[len(phones)-1]] = file
			}
			address := create(phones[0], "own", "Wren")
			g := newGame(t, seed, phones...)
			g.numbers["Wren Vigour"] = number{start: 10, high: 10, read: field(&address, "Vigour")}
			g.numbers["Wren Money"] = number{start: 200, low: -sheet.Largest, high: sheet.Largest, read: field(&address, "Money")}
			g.numbers["Wren Luck"] = number{start: 10, low: -sheet.Largest, high: sheet.Largest, read: field(&address, "Luck")}
			ofPlayer := map[*player]**sheet.Game{}
			for _, p := range g.players {
				ofPlayer[p] = files[p.Phone]
			}
			update := func(p *player) {
				versions := [][]string{{vigour, gold, rest}, {vigour, gold, luck, rest}, {vigour, coins, luck, rest}, {vigour, coins, fortune, rest}, {vigour, fortune, rest}}
				at := g.random.IntN(len(versions))
				g.note("has the author's file %d", at)
				*ofPlayer[p] = authored(versions[at]...)
				p.Reload()
			}
			resting := func(p *player) {
				g.note("rests")
				before := g.look(p, "Wren")
				p.Go(address)
				p.Tap("Rest")
				g.act(p, before, operation{verb: reset, field: "Wren Vigour", n: 10})
			}
			wound := g.typing("Wren Vigour", address, "Vigour", 0, 10)
			g.play(80, wound, wound, g.typing("Wren Money", address, "Money", 0, 300), g.typing("Wren Luck", address, "Luck", 0, 12), update, update, resting,
				func(p *player) { g.write(p, "Wren") })
		})
	}
}
