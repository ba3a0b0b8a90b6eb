package psrc

import (
	"cmp"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/psrc/fights"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/starter"
	"github.com/tableside/tableside/wasm/internal/app/story"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// sample sets a small party down on Ragol, and opens the starter adventure at its first card.
func sample(tx *ui.Tx) error {
	var party []*psrc.Character
	campaign := save.Campaign{Name: starter.Name, Game: records.System.ID, Sample: true}
	for _, member := range []struct {
		name, mag string
		kind      psrc.Type
	}{{"Cally", "Burr", "HUnewearl"}, {"Rook", "Spare", "RAcast"}, {"Ione", "Pip", "FOnewearl"}} {
		c := records.StockCharacter(member.name, member.kind, 4)
		c.Potions = map[string]int{"Monomate": 2}
		campaign.MadeUp = append(campaign.MadeUp, records.Characters.Add(tx, records.CharacterRecord{Character: *c, MAGName: member.mag}))
		party = append(party, c)
	}
	*tx.EditCampaign(tx.Joined()) = campaign

	m := records.Missions.EditOnly(tx)
	m.Name, m.Went, m.Occasion = starter.Name, campaign.MadeUp, save.NewRowID()
	err := m.Accept(party)
	_, stranded := m.Depart(party, tx.Dice)

	cards := story.Cards(records.System.ID)
	for i, card := range starter.Cards() {
		if id := cards.Add(tx, card); i == 0 {
			tx.Replace(cards.Screen + id)
		}
	}
	for _, prepared := range starter.Fights() {
		record := records.FightRecord{Name: prepared.Name}
		if prepared.Prize.Name != "" {
			record.AddDrop(prepared.Prize)
		}
		id := records.Fights.Add(tx, record)
		for _, monster := range prepared.Monsters {
			err = cmp.Or(err, fights.AddFoes(id, monster, "", 1)(tx))
		}
	}
	return cmp.Or(err, stranded)
}
