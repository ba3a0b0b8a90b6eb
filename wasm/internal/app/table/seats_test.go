package table_test

import (
	"encoding/json"
	"math/rand/v2"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

func keyAt(sheet string) save.Key { return save.Key("psrc.character/" + path.Base(sheet)) }

// restored is a new phone that has imported another's backup.
func restored(t *testing.T, old *apptest.Phone) *apptest.Phone {
	p := apptest.Open(t, "#/backup")
	p.Choose("Import", old.Export())
	if strings.Contains(p.Text(), "Nothing is stored until") {
		p.Tap("Accept")
	}
	return p
}

// hp reads a character's on a phone, without leaving its screen.
func hp(t *testing.T, p *apptest.Phone, sheet string) int {
	var c struct{ HP int }
	require.NotNil(t, p.Store.Record(keyAt(sheet)))
	require.NoError(t, json.Unmarshal(p.Store.Record(keyAt(sheet)).Data, &c))
	return c.HP
}

func TestANewPhoneIsOneTapForTheGM(t *testing.T) {
	n := newTable(t, "Ann")
	gm, fresh := n.phones[0], restored(t, n.phones[1])
	fresh.Go(n.sheets[1])
	fresh.Type("HP", "4")
	gm.Go("#/")
	n.join(fresh)
	assert.Contains(t, fresh.Text(), "Ann is seated from another phone")
	assert.Equal(t, 11, hp(t, gm, n.sheets[1]))

	gm.Tap("This is Ann’s new phone")
	assert.Contains(t, gm.Effects, ui.Effect{Name: "link", Args: []string{"remove", "1"}})
	assert.Contains(t, gm.Text(), "Ann health 4/11")
	n.settle()
	assert.NotContains(t, fresh.Text(), "another phone")
	assert.Contains(t, gm.Text(), "1 of 1 phone linked")
}

func TestANewPhoneWithNoBackupGetsTheCharacterFromTheGM(t *testing.T) {
	for name, taps := range map[string][]string{
		"in the old one's place":       {"This is Ann’s new phone"},
		"after the old one is removed": {"Remove Ann", "Remove them", "Give them a character", "Give Ann"},
	} {
		n := newTable(t, "Ann", "Bob")
		gm, fresh := n.phones[0], apptest.Open(t, "#/")
		n.connect(1, "down")
		n.join(fresh)
		assert.NotContains(t, gm.Buttons(), "This is Bob’s new phone shuts out the old one", "his is linked")
		gm.Tap(taps...)
		n.settle()
		fresh.Go(n.sheets[1])
		assert.Equal(t, "1000", fresh.Value("Meseta"), name)
		fresh.Type("HP", "4")
		n.settle()
		assert.Equal(t, 4, hp(t, gm, n.sheets[1]), name)
		assert.Nil(t, fresh.Store.Record(keyAt(n.sheets[2])), name)
	}
}

func TestARefusedPhoneIsListedAndSeatedOnceTheOldOneGoes(t *testing.T) {
	n := newTable(t, "Ann")
	gm, fresh := n.phones[0], restored(t, n.phones[1])
	gm.Go("#/")
	n.join(fresh)
	gm.Tap("Not now")
	assert.NotContains(t, gm.Text(), "Another phone has brought")
	gm.Go("#/table")
	assert.Subset(t, gm.Buttons(), []string{"Remove A guest with Ann", "This is Ann’s new phone shuts out the old one"})
	gm.Tap("Remove Ann", "Remove them")
	assert.Equal(t, "Ann joins the table", gm.Status())
	n.settle()
	assert.NotContains(t, fresh.Text(), "another phone")
}

func TestWhatWasRefusedIsTakenInOnceTheGMMendsTheCause(t *testing.T) {
	for name, c := range map[string]struct {
		spoil, mend func(gm *apptest.Phone, sheet string)
		told        string
	}{
		"deleted": {
			func(gm *apptest.Phone, _ string) { gm.Tap("Delete") },
			func(gm *apptest.Phone, _ string) { gm.Go("#/bin"); gm.Tap("Restore Ann") },
			"The GM has deleted Ann",
		},
		"moved": {
			func(gm *apptest.Phone, _ string) { gm.Type("Campaign", "Friday"); gm.Type("Notes", "SECRET") },
			func(gm *apptest.Phone, sheet string) {
				gm.Go(sheet)
				gm.Type("Notes", "")
				gm.Type("Campaign", "Ragol")
			},
			"The GM has Ann in another campaign",
		},
	} {
		n := newTable(t, "Ann")
		gm, ann, sheet := n.phones[0], n.phones[1], n.sheets[1]
		gm.Go("#/campaigns")
		gm.Enter("Name", "Friday")
		gm.Go(sheet)
		c.spoil(gm, sheet)
		ann.Go(sheet)
		n.settle()
		assert.Contains(t, ann.Text(), c.told, name)
		ann.Type("HP", "4")
		n.settle()
		c.mend(gm, sheet)
		assert.Equal(t, 4, hp(t, gm, sheet), name)
		n.settle()
		assert.NotContains(t, ann.Text(), c.told, name)
		assert.NotContains(t, n.toPlayers.String(), "SECRET", name)
	}
}

func TestADamagedOrLostCopyComesBackFromTheOtherPhone(t *testing.T) {
	for _, c := range []struct {
		phone int
		text  string
	}{{1, `{"version":`}, {1, ""}, {0, `{"version":`}} {
		n := newTable(t, "Ann")
		require.NoError(t, n.phones[c.phone].Storage.Set(string(keyAt(n.sheets[1])), c.text))
		n.reload(c.phone)
		n.settle()
		for _, p := range n.phones {
			assert.Equal(t, 11, hp(t, p, n.sheets[1]), c)
		}
		assert.Contains(t, n.phones[c.phone].Backup(), strings.ReplaceAll(c.text, `"`, `\"`), "the damaged text is kept")
	}
}

func TestACharacterDestroyedWhileApartStaysDeleted(t *testing.T) {
	n := newTable(t, "Ann")
	ann := n.phones[1]
	n.connect(1, "down")
	ann.Go(n.sheets[1])
	ann.Tap("Delete", "More", "Bin", "Empty the bin", "Destroy")
	n.connect(1, "up")
	n.settle()
	assert.True(t, n.phones[0].Store.Binned(keyAt(n.sheets[1])))
	assert.Nil(t, ann.Store.Record(keyAt(n.sheets[1])))
}

func TestKnowingACharactersIDIsNotHoldingIt(t *testing.T) {
	for _, deleted := range []bool{false, true} {
		n := newTable(t, "Ann")
		gm := n.phones[0]
		gm.Go("#/new/psrc")
		gm.Enter("Name", "Spy")
		gm.Type("Notes", "SECRET plan")
		spy := keyAt(gm.Address)
		if deleted {
			gm.Tap("Delete")
		}
		before, ann := gm.Backup(), n.phones[1].Store.Record(keyAt(n.sheets[1]))
		n.forge(1, mirror.State{string(spy): strings.Replace(ann.Shared(), ann.ID, path.Base(string(spy)), 1)})
		n.collect()
		assert.Equal(t, before, gm.Backup())
		assert.NotContains(t, n.toPlayers.String(), "SECRET")

		gm.Tap("Take their Ann")
		n.collect()
		assert.Equal(t, "Ann", gm.Store.Record(spy).Title())
		assert.Contains(t, gm.Backup(), "SECRET plan", "the GM's is in the bin")
		assert.NotContains(t, n.toPlayers.String(), "SECRET")
	}
}

func TestOneRefusedCharacterHoldsUpNoOther(t *testing.T) {
	n := newTable(t, "Ann")
	gm, ann := n.phones[0], n.phones[1]
	ann.Go("#/new/ysgarth")
	ann.Enter("Name", "Una")
	ann.Go("#/table")
	ann.Tap("Who you bring", "Una")
	ann.Go(n.sheets[1])
	ann.Type("HP", "4")
	n.settle()
	assert.Contains(t, ann.Text(), "Una is not a character of")
	assert.Equal(t, 4, hp(t, gm, n.sheets[1]))
}

func TestARemovalFromAnotherTabFreesTheSeatHere(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	n.phones[0].Send(ui.Event{Type: "link", Key: "removed 2"})
	assert.Contains(t, n.phones[0].Text(), "1 of 1 phone linked")
}

func TestTheGMChoosesWhichFightIsShown(t *testing.T) {
	n := newTable(t, "Ann")
	gm, ann := n.phones[0], n.phones[1]
	n.startFight("Add Old Mudback")
	first := gm.Address
	n.toPlayers.Reset()
	n.startFight("Add Thicket Hound")
	second := gm.Address
	gm.Tap("Energy Blade")
	n.reload(0)
	n.settle()
	assert.NotContains(t, n.toPlayers.String(), "Thicket")
	assert.Contains(t, gm.Text(), "Players see Fight 1, and not this fight.")
	ann.Tap("End turn")
	n.settle()
	assert.Contains(t, ann.Text(), "Old Mudback's turn")

	gm.Go(first)
	gm.Tap("Options", "End the fight")
	n.settle()
	assert.NotContains(t, n.toPlayers.String(), "Thicket", "it waits to be chosen")
	gm.Go(second)
	gm.Tap("Show this one")
	n.settle()
	assert.Contains(t, ann.Text(), "Thicket Hound")
	gm.Go("#/table")
	gm.Tap("None")
	n.settle()
	assert.Contains(t, ann.Text(), "No fight")
}

func TestATableWithNoInternetIsOfferedTheDirectLink(t *testing.T) {
	n := newTable(t, "Ann")
	n.connect(1, "down")
	for _, p := range n.phones {
		p.Send(ui.Event{Type: "link", Key: "relay"})
		p.Send(ui.Event{Type: "link", Key: "unreachable"})
		assert.Regexp(t, "The relay cannot be reached.*Link directly", p.Text())
	}
	n.phones[0].Tap("Link directly")
	assert.Contains(t, n.phones[0].Effects, ui.Effect{Name: "link", Args: []string{"invite", "direct"}})
}

func TestTheScreensSayWhatAnIPhoneCannotDo(t *testing.T) {
	n := newTable(t, "Ann")
	assert.Contains(t, n.phones[0].Text(), "open the installed app and tap Scan")
	safari := apptest.Open(t, apptest.Invitation)
	assert.Contains(t, safari.Text(), "Open that app, tap Scan")
	safari.Send(ui.Event{Type: "device", Value: `{"installed":true}`})
	assert.NotContains(t, safari.Text(), "Safari")

	for i, device := range []string{`{"canWake":false}`, `{"wakeRefused":true}`} {
		assert.NotContains(t, n.phones[i].Text(), "cannot be kept awake")
		n.phones[i].Send(ui.Event{Type: "device", Value: device})
		assert.Contains(t, n.phones[i].Text(), "cannot be kept awake")
	}
}

// Money changes on both sides while the GM deletes, restores and moves the characters, the players untick them,
// and the link misbehaves. Once everything is put back, no one need do anything for all of it to count.
func TestNoChangeIsLostWhileSeatsComeAndGo(t *testing.T) {
	for seed := range uint64(2 * *evenings) {
		random, n := rand.New(rand.NewPCG(seed, 1)), newTable(t, "Ann", "Bob")
		e, gm, names, want := &evening{network: n, random: random}, n.phones[0], []string{"", "Ann", "Bob"}, []int{0, 1000, 1000}
		gm.Go("#/campaigns")
		gm.Enter("Name", "Friday")
		unticked := map[int]bool{}
		putBack := func(player int) {
			if gm.Store.Binned(keyAt(n.sheets[player])) {
				gm.Go("#/bin")
				gm.Tap("Restore " + names[player])
			}
			gm.Go(n.sheets[player])
			gm.Type("Campaign", "Ragol")
		}
		tick := func(player int) {
			p := n.phones[player]
			if p.Go("#/table"); !slices.Contains(p.Buttons(), names[player]) {
				p.Tap("Who you bring")
			}
			p.Send(p.TapEvent(names[player])) // The box, and not the link of the same name.
			unticked[player] = !unticked[player]
		}
		for range 120 {
			player := 1 + random.IntN(2)
			p := n.phones[player*random.IntN(2)]
			switch choice := random.IntN(10); {
			case choice == 0:
				tick(player)
			case choice < 3 || p.Store.Record(keyAt(n.sheets[player])) == nil:
				putBack(player)
			case choice == 3 && p == gm:
				gm.Go(n.sheets[player])
				gm.Tap("Delete")
			case choice == 4 && p == gm:
				gm.Go(n.sheets[player])
				gm.Type("Campaign", "Friday")
			default:
				p.Go(n.sheets[player])
				p.Tap("Gain, spend or give")
				p.Type("Amount", "7")
				p.Tap("Gain")
				want[player] += 7
			}
			e.misbehave()
		}
		for player := 1; player <= 2; player++ {
			if putBack(player); unticked[player] {
				tick(player)
			}
			n.connect(player, "up")
		}
		for range 3 {
			n.tick()
			n.settle()
		}
		for player := 1; player <= 2; player++ {
			for _, p := range []*apptest.Phone{gm, n.phones[player]} {
				p.Go(n.sheets[player])
				assert.Equal(t, strconv.Itoa(want[player]), p.Value("Meseta"), "seed %d", seed)
			}
		}
	}
}
