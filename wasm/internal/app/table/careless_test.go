package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func TestAQuestionOutlastsWhatOtherPhonesWrite(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm, ann := n.phones[0], n.phones[1]
	gm.Tap("Remove Bob")
	ann.Go(n.sheets[1])
	ann.Type("Notes", "Bob is late again")
	n.settle()
	gm.Tap("Remove them")
	assert.Contains(t, gm.Text(), "1 of 1 phone linked")
}

func TestADamagedInvitationCostsNoOneTheirPlace(t *testing.T) {
	ann := newTable(t, "Ann").phones[1]
	ann.Go(apptest.Invitation[:len(apptest.Invitation)-9])
	assert.Contains(t, ann.Alert(), "cut short or damaged")
	assert.NotContains(t, ann.Buttons(), "Join")
	assert.Equal(t, "linked", ann.Table)
}

func TestAPlayerWhoLeavesFreesTheirSeat(t *testing.T) {
	n := newTable(t, "Ann", "Bob")
	gm := n.phones[0]
	gm.Go("#/")
	gm.Send(ui.Event{Type: "link", Key: "left 2"})
	assert.Equal(t, "Bob has left the table", gm.Status())
	assert.Contains(t, gm.Text(), "1 of 1 phone linked")
	assert.Contains(t, gm.Text(), "Bob health 11/11", "the character stays")
}

func TestARemovedPlayerIsNotLeftWithATurn(t *testing.T) {
	n := newTable(t, "Ann")
	ann := n.phones[1]
	n.startFight("Add Old Mudback")
	n.connect(1, "down")
	ann.Send(ui.Event{Type: "link", Key: "ended", Value: "the GM has removed this phone"})
	assert.NotContains(t, ann.Text(), "Old Mudback")
	assert.Contains(t, ann.Text(), "Tap to link again")
}

func TestAPlayerWithNoCharacterJoinsLateAndMakesOne(t *testing.T) {
	n := newTable(t, "Ann")
	n.startFight("Add Old Mudback")
	gm, late := n.phones[0], apptest.Open(t, apptest.Invitation)
	late.Tap("Join")
	n.phones = append(n.phones, late)
	n.connect(2, "up")
	n.settle()
	late.Tap("New character")
	late.Type("Name", "Zed")
	late.Tap("Create", "Bring a character to the table", "Zed")
	n.settle()
	assert.Equal(t, "Zed joins the table", gm.Status())
	late.Go("#/fight")
	assert.Contains(t, late.Text(), "Ann's turn")
}

func TestAHitThatOnePhoneCountsOnceIsSettledOnBoth(t *testing.T) {
	n := newTable(t, "Ann")
	gm, ann := n.phones[0], n.phones[1]
	for i, hp := range []string{"8", "5"} {
		n.connect(1, "down")
		for _, p := range n.phones {
			p.Go(n.sheets[1])
			p.Type("HP", hp)
		}
		n.connect(1, "up")
		n.settle()
		for at, p := range n.phones {
			p.Go("#/dice")
			assert.Contains(t, p.Text(), "Ann: HP was", "phone %d", at)
			assert.Contains(t, p.NewTab().Text(), "Ann: HP was", "after a reload")
			p.Go(n.sheets[1])
		}
		n.phones[i].Tap("Once")
		n.settle()
		assert.NotContains(t, n.phones[1-i].Text(), "HP was")
		assert.Equal(t, []string{hp, hp}, []string{gm.Value("HP"), ann.Value("HP")})
	}
}
