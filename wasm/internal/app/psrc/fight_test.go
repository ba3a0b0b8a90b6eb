package psrc_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// enlistCaster makes a FOnewearl with MST 3, LCK 0 and 11 TP, and returns the sheet's address.
func enlistCaster(p *apptest.Phone, name string, techniques ...string) string {
	address := enlist(p, name, "FOnewearl", 1, 1, 3, 1)
	teach(p, techniques...)
	return address
}

func teach(p *apptest.Phone, techniques ...string) {
	address := p.Address
	p.Tap("Add without paying", "Techniques")
	p.Tap(techniques...)
	p.Go(address)
}

// designWolf makes a monster with 20 HP and EVP 10, and then types in fields, given as label and value.
func designWolf(p *apptest.Phone, fields ...string) {
	p.Go("#/psrc/monsters")
	p.Tap("New monster")
	fields = append([]string{"Name", "Wolf", "Max HP", "20", "Attack 1", "Bite"}, fields...)
	for i := 0; i < len(fields); i += 2 {
		p.Type(fields[i], fields[i+1])
	}
}

func startFight(p *apptest.Phone, taps ...string) {
	p.Go("#/fights")
	p.Tap("New fight")
	p.Tap(taps...)
	p.Tap("Start the fight")
}

func TestSeveralTargetsAreResolvedAsTapped(t *testing.T) {
	p := realDiceTable(t)
	enlistCaster(p, "Ione", "Gizonde")
	designWolf(p)
	startFight(p, "Add Wolf", "Add Wolf", "Add Wolf")
	p.Tap("Wolf EVP", "Wolf 3", "Wolf 2", "Prepare")
	assert.Equal(t, "Gizonde 95% 4 TP, 2 of 2", p.Name("Gizonde"))
	p.Tap("Gizonde")
	p.Faces(2, 2, 2, 6, 5, 1, 1, 1)
	assert.Contains(t, p.Status(), "Ione's Gizonde: 11 damage to Wolf 3; misses Wolf 2")

	p.Tap("Undo")
	assert.Equal(t, "Wolf 3 EVP 10 20/20", p.Name("Wolf 3"))
	assert.Contains(t, p.Name("Ione"), "TP 11")
}

func TestChancesFollowTheTargetsAsNamed(t *testing.T) {
	p := realDiceTable(t)
	enlistCaster(p, "Ione", "Gizonde")
	designWolf(p, "EVP", "14", "EFR", "20")
	startFight(p, "Add Wolf", "Add Thicket Hound")
	p.Tap("Thicket Hound", "Wolf")
	assert.Contains(t, p.Text(), "Ione, on Thicket Hound + Wolf")
	assert.Equal(t, "Gizonde 91% 50% 4 TP, 2 of 2", p.Name("Gizonde"))
	assert.Equal(t, "Fire Wand 16% no effect 1d+3 Fire on Wolf", p.Name("Fire Wand"))
}

func TestTappingOnesOwnSide(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	enlist(p, "Rook", "RAcast")
	startFight(p, "Add Thicket Hound")
	p.Tap("Item")
	assert.Equal(t, "Cally has no potion, and no technique that helps.", p.Status())
	p.Tap("Cally")
	assert.NotContains(t, p.Buttons(), "Attack this ally")
	p.Tap("Rook", "Attack this ally")
	assert.Equal(t, "Energy Blade 63% 1d+1 on Rook", p.Name("Energy Blade"))
	p.Tap("Close", "Let Rook go first", "End turn")
	assert.Contains(t, p.Text(), "Cally, on Thicket Hound")

	p.Tap("Options")
	p.Type("Round", "7")
	assert.Contains(t, p.Text(), "Round 7 · players' turn")
}

func TestALoneSheetUsesAPotionOnSomeoneElse(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	stockUp(p, "Moon Atomizer", "Monofene")
	p.Tap("Use Moon Atomizer", "Someone else")
	p.Faces(4, 2)
	assert.Regexp(t, "Moon Atomizer on an ally.*4 HP restored.*2 TP restored", p.Status())
	p.Tap("Use Monofene", "Someone else")
	p.Faces(3)
	assert.Contains(t, p.Status(), "3 turns taken off")
	assert.NotContains(t, p.Text(), "×1")
}

func TestAntiAndFenesWorkOnWhatIsPicked(t *testing.T) {
	p := realDiceTable(t)
	enlistCaster(p, "Ione", "Anti")
	stockUp(p, "Monofene")
	startFight(p, "Add Thicket Hound")
	p.Tap("Edit Ione", "Zalure", "Jellen", "Deband", "Ione", "Anti Jellen")
	assert.Contains(t, p.Name("Ione"), "Zalure 2 Deband 2")

	p.Tap("End turn", "Ione", "Zalure", "Deband", "Monofene")
	p.Faces(6)
	assert.Equal(t, "Ione acted · TP 2 Zalure 1 EVP 4 10/10", p.Name("Ione"))
}

func TestARefusedActionSaysWhy(t *testing.T) {
	p := realDiceTable(t)
	enlistCaster(p, "Ione", "Megid")
	startFight(p)
	assert.Contains(t, p.Status(), "needs a character and a monster")
	p.Tap("Add Thicket Hound", "Start the fight", "Megid")
	assert.Equal(t, "Megid costs 12 TP, and Ione has 11.", p.Status())
}

func TestJoiningLeavingAndDeletingKeepTheTurn(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	rook := enlist(p, "Rook", "RAcast")
	enlist(p, "Tovi", "HUmar")
	startFight(p, "Add Thicket Hound")
	fight := p.Address
	p.Tap("End turn", "Add characters or monsters", "Add Burr Tick", "Back to the fight", "Edit Cally", "Leave")
	assert.Contains(t, p.Text(), "Rook, on Thicket Hound")

	p.Go(rook)
	p.Tap("Delete")
	assert.Contains(t, p.Text(), "Rook is in Fight 1, and will leave it.")
	p.Tap("Delete and leave")
	p.Go(fight)
	p = p.NewTab()
	assert.Contains(t, p.Text(), "Tovi, on Thicket Hound")
	p.Tap("Edit Burr Tick", "Act now", "End turn", "Log")
	assert.Contains(t, p.Text(), "Tovi, on Thicket Hound")
	assert.Contains(t, p.Text(), "Burr Tick ends the turn Burr Tick takes the turn Rook leaves the fight Cally leaves the fight Burr Tick joins the fight")
}

func TestAWonFightLeadsToDrops(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	startFight(p, "Add Burr Tick")
	p.Tap("Burr Tick", "Energy Blade")
	p.Faces(3, 3, 3, 2)
	assert.Contains(t, p.Text(), "Won in 1 round")
	p.Tap("Drops", "Roll drops")
	p.Faces(1, 3, 4)
	assert.Contains(t, p.Name("Cally gets"), "Monomate")
}

func TestADroppedAtomizerRevivesAFriendOnTheSpot(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	enlist(p, "Rook", "RAcast")
	p.Type("HP", "0")
	p.Go("#/psrc/drops")
	p.Tap("Roll drops")
	p.Faces(1, 3, 3)
	p.Tap("Cally gets", "Use Moon Atomizer", "Rook takes it")
	p.Faces(4, 2)
	assert.Regexp(t, "Moon Atomizer on Rook.*now 4 HP", p.Status())
}

func TestTheForecastFollowsTheFight(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar", 9, 9, 9, 9)
	startFight(p, "Add Burr Tick")
	assert.Contains(t, p.Text(), "Playing the fight out")
	p.Settle()
	assert.Contains(t, p.Text(), ">99% chance to win <1% that someone falls · about 1 round")
	assert.NotContains(t, p.Text(), "simulated")
	p.Tap(">99% chance to win")
	assert.Contains(t, p.Text(), "1,000 simulated fights · within 1 in 100 · most take 1–1 rounds")

	p.Tap("Edit Burr Tick", "Numbers")
	p.Type("EVP", "99")
	p.Settle()
	assert.Contains(t, p.Text(), "<1% chance to win")
}

func TestAFittedMonsterCanBeKept(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	enlist(p, "Rook", "RAcast")
	p.Go("#/fights")
	p.Tap("New fight", "Minion", "One less Minion", "Edit or remove monsters")
	assert.Equal(t, "Start the fight 2 against 3", p.Name("Start"))
	p.Tap("Edit Minion", "Keep in my monsters")
	p.Go("#/psrc/monsters")
	p.Tap("Minion")
	assert.Equal(t, "Strike", p.Value("Attack 1"))
}

func TestTwinsOfTheLongestNameCanFight(t *testing.T) {
	p := realDiceTable(t)
	enlist(p, "Cally", "HUmar")
	name := strings.Repeat("<b>é", 20)
	designWolf(p, "Name", name)
	startFight(p, "Add "+name, "Add "+name)
	require.Contains(t, p.Buttons(), "Edit "+name+" 2")
}

func TestALoneSheetRemembersItsTarget(t *testing.T) {
	p := realDiceTable(t)
	enlistCaster(p, "Ione", "Resta")
	p.Type("Target's EVP", "11")
	assert.Equal(t, "0", p.Value("Target's EFR"), "a Fire Wand meets EFR, so that is in sight")
	p.Tap("Target's resistances and state", "The target is an Android", "The target is COLD")
	p.Type("Target's ETH", "1")

	p = p.NewTab()
	assert.Equal(t, "Roll Fire Wand 50%", p.Name("Roll Fire Wand"))
	assert.Contains(t, p.Text(), "Target: Android, ETH 1 COLD")
	p.Tap("Zonde")
	p.Faces(6, 4, 2, 3, 4, 4, 3, 4)
	assert.Contains(t, p.Status(), "6 damage to the target")

	p.Type("HP", "1")
	p.Tap("Resta", "Myself")
	p.Faces(1, 2)
	assert.Equal(t, []string{"7", "3"}, []string{p.Value("HP"), p.Value("TP")})
}

// BenchmarkFightTurn plays and saves a turn of four against twelve with a full log, and draws the result.
func BenchmarkFightTurn(b *testing.B) {
	p := apptest.Open(b, "#/")
	p.UseRealDice()
	for range 4 {
		// With DEF 99 they are never hit, so the fight goes on.
		enlist(p, "Ione", "FOnewearl", 1, 99, 3, 1)
		teach(p, "Foie", "Barta", "Gizonde")
	}
	p.UseRealDice()
	designWolf(p, "Max HP", "9999")
	startFight(p, slices.Repeat([]string{"Add Wolf"}, 12)...)
	frame := p.Handle(ui.Event{Type: "refresh"})
	firstAction := regexp.MustCompile(`orders"><button[^>]*data-tap="([^"]+)"`)
	for b.Loop() {
		frame = p.Handle(ui.Event{Type: "control", Key: firstAction.FindStringSubmatch(frame.HTML)[1]})
	}
}
