package psrc

import (
	"cmp"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/psrc/starter"
	"github.com/tableside/tableside/wasm/internal/app/story"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// sample sets a small party down on Ragol, and opens the starter adventure at its first card.
func sample(tx *ui.Tx) error {
	var party []*psrc.Character
	campaign := save.Campaign{Name: starter.Name, Game: system.ID, Sample: true}
	for _, member := range []struct {
		name, mag string
		kind      psrc.Type
	}{{"Cally", "Burr", "HUnewearl"}, {"Rook", "Spare", "RAcast"}, {"Ione", "Pip", "FOnewearl"}} {
		c := stockCharacter(member.name, member.kind, 4)
		c.Potions = map[string]int{"Monomate": 2}
		campaign.MadeUp = append(campaign.MadeUp, characters.Add(tx, character{Character: *c, MAGName: member.mag}))
		party = append(party, c)
	}
	*tx.EditCampaign(tx.Joined()) = campaign

	m := missions.EditOnly(tx)
	m.Name, m.Went, m.Occasion = starter.Name, campaign.MadeUp, save.NewRowID()
	err := m.Accept(party)
	_, stranded := m.Depart(party, tx.Dice)

	cards := story.Cards(system.ID)
	for i, card := range starter.Cards() {
		if id := cards.Add(tx, card); i == 0 {
			tx.Replace(cards.Screen + id)
		}
	}
	for _, prepared := range starter.Fights() {
		record := fightRecord{Name: prepared.Name}
		if prepared.Prize.Name != "" {
			record.add(prepared.Prize)
		}
		id := fights.Add(tx, record)
		for _, monster := range prepared.Monsters {
			err = cmp.Or(err, addFoes(id, monster, "", 1)(tx))
		}
	}
	return cmp.Or(err, stranded)
}
