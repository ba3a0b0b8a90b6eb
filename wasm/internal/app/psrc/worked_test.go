package psrc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWorkedFireAndIce(t *testing.T) {
	p := realDiceTable(t)
	enlistCaster(p, "Ione", "Foie", "Barta")
	designWolf(p, "EFR", "1")
	startFight(p, "Add Wolf")

	assert.Equal(t, "Foie 91% 4 TP", p.Name("Foie"))
	p.Tap("Wolf", "Foie")
	p.Faces(3, 3, 2)
	assert.Contains(t, p.Name("Wolf"), "HOT 3")
	p.Tap("End turn")
	p.Faces(5)
	assert.Equal(t, "Wolf HOT 2 EVP 10 16/20", p.Name("Wolf"))

	p.Tap("Wolf", "Barta")
	p.Faces(4, 2, 2, 2, 5)
	assert.Contains(t, p.Status(), "COLD on Wolf for 2 turns")
	assert.Equal(t, "Wolf HOT 1 COLD 1 EVP 10 15/20", p.Name("Wolf"))

	p.Tap("End turn")
	p.Faces(6)
	assert.Contains(t, p.Text(), "Round 4")
	assert.Equal(t, "Wolf EVP 10 10/20", p.Name("Wolf"))
	assert.Contains(t, p.Name("Ione"), "TP 3")
}

func TestWorkedLockOn(t *testing.T) {
	p := realDiceTable(t)
	enlistCaster(p, "Ione")
	designWolf(p, "ETH", "1")
	p.Tap("Android")
	startFight(p, "Add Wolf")
	p.Tap("Edit Wolf", "COLD", "Wolf", "Zonde")
	p.Faces(6, 4, 2, 3, 3, 4, 3, 4)
	assert.Contains(t, p.Status(), "7 × 2 (Android) ÷ 2 (COLD) − ETH 1 = 6 damage")
	assert.Contains(t, p.Name("Wolf"), "14/20")
}

func TestWorkedRescue(t *testing.T) {
	p := realDiceTable(t)
	sheet := enlistCaster(p, "Ione")
	stockUp(p, "Moon Atomizer")
	p.Type("HP", "0")
	startFight(p, "Add Thicket Hound")
	p.Tap("Moon Atomizer")
	p.Faces(4, 2)
	assert.Contains(t, p.Status(), "Ione's MAG gives a Moon Atomizer")
	assert.Contains(t, p.Text(), "monsters' turn")
	p.Go(sheet)
	assert.Equal(t, []string{"4", "2"}, []string{p.Value("HP"), p.Value("TP")})
}

func TestWorkedZalure(t *testing.T) {
	p := realDiceTable(t)
	enlistCaster(p, "Ione", "Zalure")
	enlistCaster(p, "Tovi", "Deband")
	designWolf(p, "EVP", "11", "DFP", "1", "ARM", "4", "EDK", "1")
	startFight(p, "Add Wolf")
	p.Tap("Wolf", "Zalure")
	p.Faces(4, 4, 1, 3, 3, 6, 4)
	assert.Contains(t, p.Name("Wolf"), "EVP 2")
	p.Tap("Wolf", "Item")
	assert.Subset(t, p.Buttons(), []string{"Deband 6 TP on self", "Deband 6 TP on Wolf"})
	p.Tap("Deband 6 TP on Wolf", "Edit Wolf")
	assert.Contains(t, p.Name("Wolf"), "EVP 5")
	assert.Contains(t, p.Text(), "DFP 0 · ARM 4")
}
