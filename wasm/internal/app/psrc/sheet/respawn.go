package sheet

import (
	"cmp"
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/rules/dice"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

const respawnAddress = "#/psrc/respawn/"

// newHost has no type until one is chosen, and then the dead character's is offered.
var newHost = ui.Local[recruit]{Name: "host", Lasts: true}

// RespawnLink leads to the RespawnPage.
func (s Sheet) RespawnLink() g.Node {
	return h.A(h.Class("button go"), h.Href(respawnAddress+s.ID), g.Text("Respawn"), h.Span(h.Class("unseen"), g.Text(" "+s.Name)))
}

func (r recruit) replace(c *psrc.Character, source *dice.Source, house rules.HouseRules) (rules.Report, error) {
	kind := cmp.Or(r.Type, c.Type)
	kind = psrc.TypeOf(c.Type.Guild(), kind.Race(), kind.Female())
	return c.Respawn(cmp.Or(r.Name, "New "+string(kind)), kind, source, house)
}

// RespawnPage gives a dead character's MAG a new host.
func RespawnPage(v *ui.View, id string, dead *records.CharacterRecord) ui.Page {
	draft, host := newHost.Get(v), dead.Character
	if _, err := draft.replace(&host, dice.Seeded(0), records.House(v)); err != nil {
		return ui.Page{Redirect: records.Characters.Screen + id}
	}
	bond := func(tx *ui.Tx) error {
		c := records.Characters.Edit(tx, id)
		// The record goes on as the new host, so that the party and its fights keep their member.
		death := fmt.Sprint("death ", id, " ", c.Respawns)
		records.Characters.Delete(tx, records.Characters.AddOnce(tx, death, *c))
		report, err := draft.replace(&c.Character, tx.Dice, records.House(tx))
		c.Bought, c.Respawns = nil, c.Respawns+1
		// Two phones that both do this make one new host, with one starting kit.
		tx.Once(records.Characters.Key(id), death)
		tx.Reset(records.Characters.Key(id), "*")
		for i := range c.Gear {
			c.Gear[i].ID = save.RowIDFor(fmt.Sprint(death, " ", i))
		}
		tx.Replace(records.Characters.Screen + id)
		return cmp.Or(tx.Tell(report, err), newHost.Reset(tx))
	}
	return ui.Page{Title: "Respawn", Subtitle: dead.Name, Back: records.Characters.Screen + id, Body: v.Form(bond, func() g.Node {
		return g.Group{
			widget.Row(h.P(h.Class("grow"), g.Textf("The MAG bonds with another %s.", host.Type.Guild().Name())), RuleOf("respawning", "psrc/death#respawning")),
			control.Text{Label: "Name", Value: draft.Name, Next: true, Set: func(tx *ui.Tx, name string) error {
				newHost.Edit(tx).Name = name
				return nil
			}}.Draw(v),
			typeChoices(v, host.Type, []psrc.Guild{host.Type.Guild()}, func(tx *ui.Tx, kind psrc.Type) error {
				newHost.Edit(tx).Type = kind
				return nil
			}),
			control.Button{Label: "Bond with the MAG", Style: control.Primary}.Draw(v),
			widget.Section("MAG", widget.NarrowGrid(g.Map(psrc.Attributes(), func(attribute psrc.Attribute) g.Node {
				return widget.Caption(attribute.String(), fmt.Sprintf("%d → %d", dead.MAG.Score(attribute), host.MAG.Score(attribute)))
			}))),
			previewSection(v, &host),
			widget.Hint("The notes carry over. The old sheet goes to the bin, with its gear, potions and meseta."),
		}
	})}
}
