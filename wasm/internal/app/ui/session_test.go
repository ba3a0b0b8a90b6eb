package ui_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

type purse struct {
	Owner string
	Coins int
}

var (
	purses  = &save.Kind[purse]{Name: "purse", Noun: "purse"}
	gambles = ui.Local[int]{Name: "gambles"}
)

func pursePage(v *ui.View) ui.Page {
	own := purses.Only(v)
	spoil := func(end func() error) ui.Action {
		return func(tx *ui.Tx) error {
			purses.EditOnly(tx).Coins = 99
			*gambles.Edit(tx) = 99
			return end()
		}
	}
	return ui.Page{Title: fmt.Sprint("Gambles: ", gambles.Get(v)), Body: g.Group{
		control.RealDiceButton(v),
		v.Form(func(tx *ui.Tx) error { tx.Note("Submitted"); return nil }, func() g.Node {
			return g.Group{
				control.Text{Label: "Owner", Value: own.Owner, Required: true, Set: func(tx *ui.Tx, name string) error {
					purses.EditOnly(tx).Owner = name
					return nil
				}}.Draw(v),
				control.Number{Label: "Coins", Value: own.Coins, Min: -5, Max: 200, Set: func(tx *ui.Tx, coins int) error {
					purses.EditOnly(tx).Coins = coins
					return nil
				}}.Stepper(v),
				control.Button{Label: "Submit"}.Draw(v),
			}
		}),
		control.Button{Label: "Gamble", Do: func(tx *ui.Tx) error {
			*gambles.Edit(tx)++
			faces := append(tx.Dice.Roll(2, 6, "the stake"), tx.Dice.Roll(1, 100, "the prize")...)
			purses.EditOnly(tx).Coins += dice.Sum(faces)
			tx.Say(rules.Report{Title: "Won", Steps: []rules.Step{{Faces: faces[:2], Text: "the stake is in"}, {Faces: faces[2:], Text: "the prize is in"}}})
			return nil
		}}.Draw(v),
		control.Button{Label: "Spend all", Do: func(tx *ui.Tx) error {
			purses.EditOnly(tx).Coins = 0
			return tx.Confirm("Spend it all?", "", "Spend")
		}}.Draw(v),
		control.Number{Label: "Gambles", Value: gambles.Get(v), Max: 99, Live: true, Set: gambles.Set}.Stepper(v),
		widget.Hint(fmt.Sprint(own.Owner, " has ", own.Coins)),
		control.Button{Label: "Refuse", Do: spoil(func() error { return errors.New("not today") })}.Draw(v),
		control.Button{Label: "Panic", Do: spoil(func() error { panic("oops") })}.Draw(v),
	}}
}

func openPurse(t *testing.T) *apptest.Phone {
	return apptest.OpenSession(t, "#/", func(storage, tab save.Storage) *ui.Session {
		return ui.NewSession(ui.Setup{
			Store: save.Open(storage, apptest.Clock, purses, ui.Settings), Tab: tab, Drafts: storage, Dice: dice.Seeded(1), Clock: apptest.Clock,
			Routes: []ui.Route{{Show: pursePage}, {Pattern: "away/*", Show: func(*ui.View) ui.Page { return ui.Page{Back: "#/"} }}, {Pattern: "broken", Show: func(*ui.View) ui.Page { panic("oops") }}},
			Alert:  func(*ui.View) g.Node { return nil },
		})
	})
}

func TestAFailedActionSaysWhyAndChangesNothing(t *testing.T) {
	for button, message := range map[string]string{"Refuse": "Not today.", "Panic": "nothing was changed (oops)"} {
		phone := openPurse(t)
		phone.ExpectsFault = true
		phone.Tap(button)
		assert.Contains(t, phone.Status(), message)
		assert.Contains(t, phone.Text(), "Gambles: 0")
		assert.Empty(t, phone.Storage.Texts)

		phone.Tap("Raise Coins")
		assert.Equal(t, "1", phone.Value("Coins"))
		assert.Empty(t, phone.Status())
	}
}

func TestABrokenScreenLeavesAWayOut(t *testing.T) {
	phone := openPurse(t)
	phone.ExpectsFault = true
	phone.Go("#/broken")
	assert.Contains(t, phone.Alert(), "oops")
	phone.Tap("Back")
	assert.Contains(t, phone.Text(), "Gambles")
}

func TestRealDiceMakeOneWholeAction(t *testing.T) {
	phone := openPurse(t)
	phone.Tap("Real dice", "Gamble")
	assert.Contains(t, phone.Text(), "2d6, the stake")
	phone.Faces(6)
	phone.Tap("Take one back")
	phone.Faces(3, 4, 101)
	assert.Contains(t, phone.Status(), "must be from 1 to 100")
	assert.Equal(t, "0", phone.Value("Coins"))

	phone.Enter("Face", "00")
	assert.Equal(t, "107", phone.Value("Coins"))
	assert.Contains(t, phone.Text(), "Gambles: 1")

	phone.Tap("Undo")
	assert.Equal(t, "Undone: Won", phone.Status())
	assert.Equal(t, "0", phone.Value("Coins"))
	require.Len(t, phone.Store.Rolls(), 1, "undo must not hide a roll")
}

func TestRealDiceCanBeCancelledOrLeftToTheApp(t *testing.T) {
	phone := openPurse(t)
	phone.Tap("Real dice", "Gamble", "Close")
	assert.Contains(t, phone.Text(), "Gambles: 0")
	phone.Tap("Gamble", "Roll these for me", "Roll these for me")
	assert.Contains(t, phone.Text(), "Gambles: 1")
}

func TestABadEntryStaysInItsFieldAndHoldsTheFormBack(t *testing.T) {
	phone := openPurse(t)
	phone.Tap("Submit")
	assert.Contains(t, phone.Text(), "Owner needs some text.")

	phone.Type("Owner", " Ann ")
	phone.Type("Coins", "500")
	phone.Tap("Submit")
	assert.Contains(t, phone.Text(), "Coins must be from −5 to 200.")
	assert.Equal(t, []string{"Ann", "500", ""}, []string{phone.Value("Owner"), phone.Value("Coins"), phone.Status()})

	phone.Type("Owner", strings.Repeat("é", save.NameLength+1))
	assert.Contains(t, phone.Text(), "takes at most 100")
	phone.Type("Owner", "Ann")
	phone.Type("Coins", "−3")
	phone.Tap("Submit")
	assert.Equal(t, "Submitted", phone.Status())
}

func TestAStaleFieldDoesNotOverwriteAnotherTab(t *testing.T) {
	first := openPurse(t)
	first.Type("Owner", "Ann")
	second := first.NewTab()

	first.Type("Coins", "50")
	second.Tap("Raise Coins")
	assert.Equal(t, "51", second.Value("Coins"))
	first.Type("Coins", "60")
	assert.Contains(t, first.Text(), "Another tab changed Coins to “51”")
	first.Type("Coins", "60")
	second.Type("Owner", "Bob")
	assert.Equal(t, purse{"Bob", 60}, *purses.Only(first.NewTab().Store))
}
