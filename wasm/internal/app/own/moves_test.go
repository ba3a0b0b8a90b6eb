package own_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
)

// changed is the starter as an author has changed it.
func changed(t testing.TB, change func(*sheet.Game)) *sheet.Game {
	game := lantern(t)
	game.Compendiums[0].Entries() // Entries are written out only once they have been read.
	change(game)
	text, err := json.Marshal(game)
	require.NoError(t, err)
	game, err = sheet.Load(string(text))
	require.NoError(t, err)
	return game
}

func formula(text string) *sheet.Text { return &sheet.Text{Value: text} }

// againstCrabs has Wren about to act, against three slate crabs. It returns the address of her sheet.
func againstCrabs(t *testing.T, game *sheet.Game) (phone *apptest.Phone, address string) {
	phone = wren(t, game)
	address = phone.Address
	for range 3 {
		enlist(phone, "slate-crab")
	}
	phone.Go("#/fight")
	phone.Tap("Begin")
	phone.Faces(20, 3, 2, 1)
	return phone, address
}

func TestAnAttackIsATargetAndOneTapAndOneStepOfUndo(t *testing.T) {
	phone, _ := againstCrabs(t, lantern(t))
	phone.Tap("Slate crab 2", "Spear Critical 5% · Hit 40% · Miss 55%")
	phone.Faces(20, 4, 5)
	assert.Contains(t, phone.Status(), "Wren · Spear → Slate crab 2: Critical, takes 9, and is down")
	phone.Undo()
	assert.Contains(t, phone.Name("Slate crab 2"), "9/9")
}

func TestAnAreaTakesOnlyTheTargetsThatWereTapped(t *testing.T) {
	phone, _ := againstCrabs(t, changed(t, func(game *sheet.Game) {
		game.Sheets[0].Rolls = append(game.Sheets[0].Rolls, &sheet.Move{
			Named: sheet.Named{ID: "flare", Label: "Blaze"}, Targets: sheet.ManyTargets, Needs: formula("@oil > 0"), Set: []sheet.Assignment{{Path: "oil", To: formula("@oil - 1")}},
			Ask:  []*sheet.Field{{Named: sheet.Named{ID: "near", Label: "Close by"}, Type: sheet.Switch, Asked: true}},
			Once: []sheet.Assignment{{Path: "burn", To: formula("d6 + 2 * @near")}}, Rolled: []sheet.Assignment{{Path: "save", To: formula("d20")}},
			Outcomes: []*sheet.Outcome{{Name: "Saved", When: formula("@save <= @target.might"), Deal: formula("@burn / 2")}, {Name: "Burnt", Deal: formula("@burn"), Give: []*sheet.Text{formula("Prone")}}},
		})
	}))
	phone.Tap("Close by", "Undo")
	assert.Contains(t, phone.Status(), "Undone: Close by", "Undo takes back a switch before the move that came before it")
	phone.Tap("Slate crab 2", "Slate crab 3", "Close by", "Blaze Slate crab 2, Slate crab 3: Saved 60% · Burnt 40%")
	phone.Faces(5, 12)
	assert.Contains(t, phone.Text(), "Wren · Blaze → Slate crab 3 · Save")
	phone.Faces(13)
	assert.Regexp(t, "2 targets.*Blaze.*Against Slate crab 3 Spear", phone.Text())
	assert.Contains(t, phone.Status(), "Wren · Blaze Slate crab 2: Saved −3 Slate crab 3: Burnt −7 Lamp oil 4 → 3, Slate crab 3 now Prone")
	assert.Regexp(t, "Slate crab init 15 9/9.*6/9.*Prone 1 .*2/9", phone.Text())
	phone.Tap("Wren acting")
	assert.Contains(t, phone.Text(), "Against Wren", "after a move, a tap starts a new aim")
	phone.Tap("Undo")
	assert.Contains(t, phone.Status(), "Blaze → Slate crab 2: Saved, takes 3; Slate crab 3: Burnt, takes 7. Lamp oil 4 → 3, Slate crab 3 now Prone")
}

func TestAPlainTotalIsOfferedToOneTargetAfterAnotherUnlessItIsARollToHit(t *testing.T) {
	phone, _ := againstCrabs(t, changed(t, func(game *sheet.Game) {
		game.Sheets[0].Rolls, game.Sheets[0].Field("might").Roll = nil, formula("d20 + @bonus")
	}))
	phone.Tap("Might")
	phone.Faces(19)
	assert.NotContains(t, phone.Text(), "Deal")
	phone.Tap("Spear")
	phone.Faces(5)
	phone.Tap("Half 2")
	assert.NotContains(t, phone.Text(), "Deal 5", "a second tap cannot deal it again")
	phone.Tap("Slate crab 2", "Deal 5 to Slate crab 2", "Slate crab 3", "Double 10")
	assert.Regexp(t, "7/9.*4/9.*0/9", phone.Text())
}

func TestAConditionFollowsItsBearerToTheSheetAndEndsWithTheFight(t *testing.T) {
	for _, lasting := range []bool{false, true} {
		phone, address := againstCrabs(t, changed(t, func(game *sheet.Game) { game.Condition("Blinded").Lasting = lasting }))
		onSheet := func() string {
			defer phone.Go(phone.Address)
			phone.Go(address)
			return phone.Name("To hit")
		}
		phone.Tap("Edit Wren", "Blinded", "Close")
		assert.Contains(t, phone.Name("Spear"), "Hit 20%")
		assert.Equal(t, "To hit −2", onSheet())
		phone.Tap("Options", "End the fight")
		assert.Equal(t, map[bool]string{false: "To hit +2", true: "To hit −2"}[lasting], onSheet())
		phone.Undo()
		assert.Equal(t, "To hit −2", onSheet())
		phone.Tap("Edit Wren", "Blinded")
		assert.Equal(t, "To hit +2", onSheet())
	}
}

func TestAConditionActsOnceARoundAndRunsOut(t *testing.T) {
	phone, _ := againstCrabs(t, lantern(t))
	phone.Tap("Edit Slate crab", "Bleeding", "Close", "End turn")
	assert.Contains(t, phone.Status(), "Slate crab · Bleeding: HP 9 → 8")
	phone.Tap("Edit Slate crab 2", "Act now", "Edit Slate crab", "Act now")
	for range 16 {
		phone.Tap("End turn")
	}
	assert.Regexp(t, "Slate crab (acting )?init 15 6/9", phone.Text())
}

func TestOneWhoIsDownHasOnlyTheirMoveForThat(t *testing.T) {
	phone, _ := againstCrabs(t, changed(t, func(game *sheet.Game) {
		game.Sheets[0].Rolls = append(game.Sheets[0].Rolls, &sheet.Move{
			Named: sheet.Named{ID: "cling", Label: "Cling on"}, Offered: sheet.OnlyWhenDown, Needs: formula("@oil > 3"), Dice: formula("d6"),
			Outcomes: []*sheet.Outcome{{Name: "Up", When: formula("@roll = 6"), Set: []sheet.Assignment{{Path: "hp", To: formula("1")}}}, {Name: "Fading", Set: []sheet.Assignment{{Path: "oil", To: formula("@oil - 1")}}}},
		})
	}))
	assert.NotContains(t, phone.Text(), "Cling on")
	phone.Tap("End turn", "Play the monsters")
	phone.Faces(2, 8)
	assert.Contains(t, phone.Text(), "Wren's turn Round 2")
	assert.NotContains(t, phone.Buttons(), "More")
	phone.Tap("Cling on Up 17% · Fading 83%")
	phone.Faces(1)
	assert.NotContains(t, phone.Buttons(), "More", "one who is out has no moves")
	assert.NotRegexp(t, "Spear Critical", phone.Text())
	phone.Tap("End turn", "End turn", "End turn", "End turn")
	assert.Contains(t, phone.Text(), "Slate crab's turn Round 3")
}

func TestOnASheetAMoveAsksForItsTargetAndCanBeChangedAfterwards(t *testing.T) {
	phone := wren(t, lantern(t))
	phone.Tap("Attack · Spear")
	phone.Type("Target: Defence", "12")
	phone.Tap("Roll Critical 5%, Hit 50%, Miss 45%")
	phone.Faces(3)
	assert.Contains(t, phone.Status(), "Attack · Spear: Miss")
	phone.Reload()
	assert.Contains(t, phone.Text(), "Keep the result Attack · Spear: Miss")
	phone.Tap("Flare the lamp")
	phone.Faces(12, 6)
	assert.Contains(t, phone.Status(), "Spear · Flare the lamp: Hit, deals 6. Lamp oil 4 → 3")
	assert.NotContains(t, phone.Text(), "Keep the result")
	phone.Undo()
	assert.Equal(t, "4", phone.Value("Lamp oil"))
}

func TestAResultThatIsChangedWithNoDiceIsLogged(t *testing.T) {
	phone := wren(t, changed(t, func(game *sheet.Game) {
		game.Sheets[0].Rolls = []*sheet.Move{{
			Named: sheet.Named{ID: "dare", Label: "Dare"}, Rolled: []sheet.Assignment{{Path: "die", To: formula("d6")}},
			Outcomes: []*sheet.Outcome{{Name: "Done", When: formula("@die > 4")}, {Name: "Failed"}},
			After:    []*sheet.Move{{Named: sheet.Named{ID: "push", Label: "Push"}, Rolled: []sheet.Assignment{{Path: "die", To: formula("6")}}}},
		}}
	}))
	phone.Tap("Dare")
	phone.Faces(1)
	phone.Tap("Push")
	phone.Go("#/log")
	assert.Regexp(t, "Dare · Push: Done.*Dare: Failed", phone.Text())
}

func TestAMoveChangesASharedSheet(t *testing.T) {
	phone := wren(t, changed(t, func(game *sheet.Game) {
		game.Sheets[0].Actions[1].Set = []sheet.Assignment{{Path: "company.rations", To: formula("@company.rations - 3")}}
	}))
	phone.Tap("Rest", "Rest")
	assert.Contains(t, phone.Status(), "Rations 5 → 2")
	phone.Undo()
	phone.Go("#/lantern/shared/company")
	assert.Equal(t, "5", phone.Value("Rations"))
}

func TestHeavyChancesFillInWhileThePageIsIdle(t *testing.T) {
	phone := wren(t, changed(t, func(game *sheet.Game) { game.Sheets[0].Field("might").Roll = formula("60d20kh30 vs 460") }))
	assert.Equal(t, "Roll Might …", phone.Name("Roll Might"))
	phone.Settle()
	assert.Regexp(t, `Roll Might \d+%`, phone.Name("Roll Might"))
}

func TestAnOutcomeSeesWhatItsMoveSetInARowThatTheBookGives(t *testing.T) {
	spend := []sheet.Assignment{{Path: "uses", To: formula("@uses - 1")}}
	phone := wren(t, changed(t, func(game *sheet.Game) {
		knacks := game.Sheets[0].Field("knacks")
		knacks.Show, knacks.Where = nil, formula("@level = 2")
		knacks.Columns = append(knacks.Columns, &sheet.Field{Named: sheet.Named{ID: "uses", Label: "Uses"}, Type: sheet.Number, Start: formula("5")})
		game.Sheets[0].Actions = append(game.Sheets[0].Actions, &sheet.Move{
			Named: sheet.Named{ID: "use", Label: "Strain"}, Each: formula("knacks"), Set: spend, Outcomes: []*sheet.Outcome{{Name: "Hard", Set: spend}},
		})
	}))
	phone.Tap("Strain · Sure step")
	assert.Contains(t, phone.Status(), "Uses 5 → 3")
}
