package twophones

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

func both(gm, player *apptest.Phone) []*apptest.Phone { return []*apptest.Phone{gm, player} }

func hospital(p *apptest.Phone) {
	sheet := p.Address
	p.Go("#/psrc/mission")
	p.Tap("Hospital")
	p.Go(sheet)
}

func TestTwoVisitsToTheHospitalAreOne(t *testing.T) {
	gm, player, _ := pair(t, func(p *apptest.Phone) { p.Type("HP", "4") })
	hospital(gm)
	hospital(player)
	apptest.Exchange(gm, player)
	assert.NotContains(t, gm.Text(), "phone")
	gm.Type("HP", "9")
	player.Type("HP", "8")
	apptest.Exchange(gm, player)
	assert.Equal(t, []string{"6", "6"}, []string{gm.Value("HP"), player.Value("HP")})
}

func TestASumBelowZeroIsHeldOnce(t *testing.T) {
	gm, player, _ := pair(t)
	gm.Type("HP", "2")
	player.Type("HP", "2")
	apptest.Exchange(gm, player)
	gm.Type("HP", "2")
	player.Type("HP", "3")
	apptest.Exchange(gm, player)
	assert.Equal(t, "5", gm.Value("HP"))
}

func TestTheHospitalStandsAgainstAHitAndAsksOnBothPhones(t *testing.T) {
	gm, player, _ := pair(t)
	gm.Type("HP", "6")
	player.Type("HP", "6")
	hospital(gm)
	apptest.Exchange(gm, player)
	for _, p := range both(gm, player) {
		p.Reload()
		assert.Equal(t, "11", p.Value("HP"))
		assert.Contains(t, p.Text(), "HP was set to 11 on one phone, and changed by −5 on another. Keep it: 11 Count the −5: 6")
	}
	player.Tap("Count the −5")
	player.Undo()
	assert.Equal(t, "11", player.Value("HP"))
	player.Tap("Keep it")
	apptest.Exchange(gm, player)
	assert.NotContains(t, gm.Text(), "was set to")
}

func TestTwoRespawnsAreOne(t *testing.T) {
	gm, player, ann := pair(t, func(p *apptest.Phone) {
		p.Type("POW", "5")
		kill(p, p.Address)
	})
	for i, p := range both(gm, player) {
		p.UseRealDice()
		respawn(p, ann)
		p.Faces(1+i, 1, 1)
	}
	apptest.Exchange(gm, player)
	for _, p := range both(gm, player) {
		assert.Contains(t, []string{"3", "4"}, p.Value("Meseta"))
		assert.Equal(t, []any{2, "4", "14"}, []any{gearOf(t, p, ann), p.Value("POW"), p.Value("HP")})
		assert.Empty(t, p.Store.Record(keyOf(ann)).Questions())
		p.Go("#/bin")
		assert.Equal(t, 1, strings.Count(p.Text(), "Restore Ann"))
	}
}

func finishMission(p *apptest.Phone) {
	p.Go("#/psrc/mission")
	p.Tap("Accept a mission", "Teleport down", "Teleport home", "Collect the pay")
}

func TestAMissionPaysOnce(t *testing.T) {
	gm, player, ann := pair(t)
	for mission := 1; mission <= 2; mission++ {
		finishMission(gm)
		finishMission(player)
		apptest.Exchange(gm, player)
		for _, p := range both(gm, player) {
			p.Go(ann)
			assert.Equal(t, fmt.Sprint(1000+1500*mission), p.Value("Meseta"))
			p.Go("#/journal")
			assert.Equal(t, mission, strings.Count(p.Text(), "mission completed"))
			p.Go("#/")
			assert.NotContains(t, p.Text(), "two phones")
		}
	}
}

func TestPayThatCameWithTheCharacterIsNotPaidAgain(t *testing.T) {
	gm, player, ann := pair(t)
	for _, p := range both(gm, player) {
		p.Go("#/psrc/mission")
		p.Tap("Accept a mission", "Teleport down", "Teleport home")
	}
	gm.Tap("Collect the pay")
	gm.Go("#/share/" + string(keyOf(ann)))
	player.Go(strings.TrimPrefix(gm.Value("Link"), "https://example.test/table/"))
	player.Tap("Accept")
	player.Go("#/psrc/mission")
	player.Tap("Collect the pay")
	assert.Contains(t, player.Status(), "Ann has had this pay already")
	player.Go(ann)
	assert.Equal(t, "2500", player.Value("Meseta"))
}

func TestADropIsTakenOnce(t *testing.T) {
	for _, taker := range []string{"Ann", "Bob"} {
		var name string
		gm, player, _ := pair(t, func(p *apptest.Phone) {
			recruit(p, "Bob")
			p.Go("#/psrc/drops")
			p.Tap("Roll drops")
			_, name, _ = strings.Cut(p.Name("Ann gets"), "gets ")
			name, _, _ = strings.Cut(name, " has")
		})
		gm.Go("#/psrc/drops")
		player.Go("#/psrc/drops")
		gm.Tap("Ann gets " + name)
		player.Tap(taker + " gets " + name)
		apptest.Exchange(gm, player)
		for _, p := range both(gm, player) {
			assert.Equal(t, 1, strings.Count(string(p.Export()), fmt.Sprintf("%q: 1", name)), taker)
			assert.NotContains(t, string(p.Export()), fmt.Sprintf("%q: 2", name))
		}
	}
}

func TestWorkThatWasSentButNotSavedComesBack(t *testing.T) {
	gm, player, ann := pair(t)
	gm.Type("Notes", "saved")
	gm.Storage.Refuse = func(string) error { return errors.New("storage is full") }
	gm.Type("Meseta", "1500")
	gm.Type("Notes", "saved\nthe evening")
	player.Import(gm.Export())

	gm.Storage.Refuse = nil
	gm = gm.NewTab()
	require.Equal(t, "1000", gm.Value("Meseta"))
	gm.Type("HP", "7")
	gm.Type("Meseta", "990")
	gm.Type("TP", "1")
	apptest.Exchange(gm, player)
	for _, p := range both(gm, player) {
		p.Go(ann)
		assert.Equal(t, []string{"1490", "7", "saved\nthe evening"}, []string{p.Value("Meseta"), p.Value("HP"), p.Value("Notes")})
	}
}

func TestAnUndoneImportIsForgottenAndNotReversed(t *testing.T) {
	gm, player, _ := pair(t)
	player.Type("Meseta", "1300")
	player.Type("Notes", "Found a key")
	file := player.Export()
	gm.Import(file)
	gm.Type("HP", "5")
	gm.Undo()
	gm.Undo()
	require.Equal(t, "1000", gm.Value("Meseta"))

	gm.Type("TP", "2")
	player.Import(gm.Export())
	assert.Equal(t, []string{"1300", "Found a key", "2"}, []string{player.Value("Meseta"), player.Value("Notes"), player.Value("TP")})
	gm.Import(file)
	assert.Equal(t, "1300", gm.Value("Meseta"))
}

func TestAMergeIsNeverRefusedForSize(t *testing.T) {
	gm, player, ann := pair(t, func(p *apptest.Phone) { p.Type("Notes", "start") })
	for i, p := range both(gm, player) {
		p.Type("Notes", "start\n"+strings.Repeat(fmt.Sprint(i), 15_000))
		p.Type("Meseta", fmt.Sprint(900+300*i))
		p.Tap("Add without paying")
		for range 30 {
			p.Tap("Add Energy Gun")
		}
		p.Go(ann)
	}
	apptest.Exchange(gm, player)
	gm.Reload()
	notes := gm.Value("Notes")
	assert.Equal(t, []any{30_007, "1100", 62}, []any{len(notes), gm.Value("Meseta"), gearOf(t, gm, ann)})

	gm.Type("Notes", notes[5:])
	assert.Len(t, gm.NewTab().Value("Notes"), 30_002, "they can be cut down")
	gm.Type("Notes", notes+"more")
	assert.Contains(t, gm.Text(), "takes at most")
}

func TestTheFirstNotesOfTwoPhonesAreMerged(t *testing.T) {
	gm, player, _ := pair(t)
	for i, p := range both(gm, player) {
		p.Go("#/notes")
		p.Type("Notes", fmt.Sprint("from phone ", i))
	}
	apptest.Exchange(gm, player)
	assert.ElementsMatch(t, []string{"from phone 0", "from phone 1"}, strings.Split(gm.Value("Notes"), "\n"))
}

func TestACharacterFitsOneCodeAfterFortyMissions(t *testing.T) {
	gm, player, ann := pair(t)
	phones := both(gm, player)
	for round := range 40 {
		p := phones[round%2]
		finishMission(p)
		p.Go("#/psrc/drops")
		p.Tap("Roll drops")
		for strings.Contains(p.Text(), "Ann gets") {
			p.Tap("Ann gets")
		}
		p.Go(ann)
		p.Tap("Lower HP")
		apptest.Exchange(gm, player)
	}
	gm.Go("#/share/" + string(keyOf(ann)))
	assert.NotContains(t, gm.Text(), "codes")
}

func TestAnEditThatWasSentStaysUndoneWithTheImportBeforeIt(t *testing.T) {
	for redos, want := range []string{"1000", "1000", "400"} {
		gm, player, _ := pair(t)
		player.Type("Notes", "Found a key")
		gm.Import(player.Export())
		gm.Type("Meseta", "400")
		player.Import(gm.Export())
		gm.Undo()
		gm.Undo()
		for range redos {
			if gm.Tap("Redo"); strings.Contains(gm.Text(), "Redo it") {
				gm.Tap("Redo it")
			}
		}
		gm.Reload()
		apptest.Exchange(gm, player)
		assert.Equal(t, []string{want, want, "Found a key"}, []string{gm.Value("Meseta"), player.Value("Meseta"), gm.Value("Notes")})
		assert.NotContains(t, gm.Text(), "phone")
	}
}

func TestOnePhonesRespawnStandsAgainstAnothersDeathOrUndo(t *testing.T) {
	for _, undone := range []bool{false, true} {
		gm, player, ann := pair(t)
		kill(gm, ann)
		kill(player, ann)
		respawn(gm, ann)
		if undone {
			respawn(player, ann)
			player.Undo()
		}
		apptest.Exchange(gm, player)
		assert.Equal(t, []any{2, "10"}, []any{gearOf(t, player, ann), player.Value("HP")})
	}
}

func TestWhoIsOnAMissionOutlastsAnExchange(t *testing.T) {
	var bob string
	gm, player, _ := pair(t, func(p *apptest.Phone) {
		bob = recruit(p, "Bob")
		p.Go("#/psrc/mission")
		p.Tap("Accept a mission")
	})
	kill(gm, bob)
	recruit(gm, "Cy")
	gm.Go("#/psrc/mission")
	gm.Tap("Collect the pay", "Accept a mission")
	apptest.Exchange(player, gm)
	assert.Contains(t, gm.Name("Collect the pay"), "750 each")
	gm.Tap("Collect the pay", "Journal")
	assert.Equal(t, 1, strings.Count(gm.Text(), "Fell: Bob"))
}

func TestARespawnOnThePlayersPhoneMissesTheMissionToo(t *testing.T) {
	gm, player := apptest.Open(t, "#/"), apptest.Open(t, "#/")
	recruit(gm, "Bob")
	ann := recruit(player, "Ann")
	apptest.Seat(gm, player)
	gm.Go("#/psrc/mission")
	gm.Tap("Accept a mission")
	kill(gm, ann)
	apptest.Relay(gm, player)
	respawn(player, ann)
	apptest.Relay(gm, player)
	gm.Go("#/psrc/mission")
	assert.Contains(t, gm.Name("Collect the pay"), "1,500 each")
}

func TestMissionsWithDifferentNamesAreBothKept(t *testing.T) {
	gm, player, ann := pair(t)
	for i, p := range both(gm, player) {
		p.Go("#/psrc/mission")
		p.Type("Mission's name", []string{"Forest", "Caves"}[i])
		finishMission(p)
	}
	apptest.Exchange(gm, player)
	gm.Tap("Journal")
	assert.Regexp(t, "Forest.*Caves|Caves.*Forest", gm.Text())
	gm.Go(ann)
	assert.Contains(t, gm.Text(), "Both: 4,000 Once: 2,500")
}

func TestADropThatWasGivenBackCanBeGivenAgain(t *testing.T) {
	var bob string
	gm, player, _ := pair(t, func(p *apptest.Phone) {
		bob = recruit(p, "Bob")
		p.Go("#/psrc/drops")
		p.Tap("Roll drops")
	})
	gm.Go("#/psrc/drops")
	player.Go("#/psrc/drops")
	gm.Tap("Ann gets")
	player.Tap("Bob gets")
	player.Import(gm.Export())
	gm.Undo()
	gm.Tap("Bob gets")
	apptest.Exchange(gm, player)
	assert.Regexp(t, `"potions":\{"[^"]+":1\}`, string(gm.Store.Record(keyOf(bob)).Data))
}

func TestYsgarthExperienceIsThreeAmounts(t *testing.T) {
	a, b := apptest.Open(t, "#/"), apptest.Open(t, "#/")
	address := create(a, "ysgarth", "Aldith")
	apptest.Exchange(a, b)
	for i, p := range both(a, b) {
		p.Go(address)
		p.Tap("Experience")
		p.Type([]string{"Social total", "Mental total"}[i], "20")
	}
	apptest.Exchange(a, b)
	assert.Equal(t, []string{"20", "20", "0"}, []string{a.Value("Social total"), a.Value("Mental total"), a.Value("Physical total")})
}
