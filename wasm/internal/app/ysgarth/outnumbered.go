package ysgarth

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func (s sheet) outnumbered() g.Node {
	rule := widget.RuleLink("Rule", "ysgarth/combat#outnumbered")
	if len(s.c.Skills) == 0 {
		return widget.Row(h.Small(h.Class("grow"), g.Text("Add the skills that you defend and attack with, then share them out here.")), rule)
	}
	shares := s.c.Stance.Shares
	counts := make([]control.Option[int], ysgarth.MaxFoes)
	for i := range counts {
		counts[i] = control.Option[int]{Value: i + 1, Label: strconv.Itoa(i + 1)}
	}
	body := g.Group{
		widget.Grid(
			s.skillMenu("Defend with", func(c *ysgarth.Character) *string { return &c.Stance.Defense }),
			s.skillMenu("Attack with", func(c *ysgarth.Character) *string { return &c.Stance.Attack }),
		),
		control.Choice[int]{Label: "Foes", Value: len(shares), Options: counts, Set: func(tx *ui.Tx, foes int) error {
			s.edit(tx).Stance.Shares = ysgarth.EvenShares(foes)
			return nil
		}}.Buttons(s.View),
		widget.Row(h.P(h.Class("grow"), h.Aria("live", "polite"), g.Textf("A pool of %d%%, with %d%% left to give", shares.Pool(), shares.Left())), rule),
	}
	for foe := range shares {
		body = append(body, s.About(fmt.Sprint("foe ", foe), func() g.Node { return s.foe(foe) }))
	}
	return body
}

func (s sheet) skillMenu(label string, chosen func(*ysgarth.Character) *string) g.Node {
	options := []control.Option[string]{{Label: "Choose a skill"}}
	for _, skill := range s.c.Skills {
		options = append(options, control.Option[string]{Value: skill.Name, Label: skill.Name, Note: strconv.Itoa(skill.Rating)})
	}
	return control.Choice[string]{Label: label, Value: *chosen(s.c), Options: options, Set: func(tx *ui.Tx, name string) error {
		*chosen(s.edit(tx)) = name
		return nil
	}}.Menu(s.View)
}

func (s sheet) foe(foe int) g.Node {
	stance, name := s.c.Stance, fmt.Sprintf("foe %d", foe+1)
	against := func(use, skillName string) g.Node {
		skill, chosen := s.c.Skill(skillName)
		if !chosen {
			return nil
		}
		rating := stance.Shares.Of(skill.Rating)[foe]
		return control.Button{
			Label: use + " " + decimal(rating), Of: "against " + name, Key: use, Style: control.Grow, Repeats: true,
			Do:    plainRoll(use+" against "+name, rating),
			Notes: []string{fmt.Sprintf("%d × %d%%", skill.Rating, stance.Shares[foe]), "d100 " + atMost(rating)},
		}.Draw(s.View)
	}
	return widget.Card(
		control.Number{Label: "Share for " + name + " (%)", Value: stance.Shares[foe], Max: ysgarth.MaxShare, Set: func(tx *ui.Tx, share int) error {
			shares := s.edit(tx).Stance.Shares
			if foe < len(shares) {
				makeRoom(tx, shares, foe, share)
			}
			return shares.Give(foe, share)
		}}.Field(s.View),
		widget.Row(against("Defense", stance.Defense), against("Attack", stance.Attack)),
	)
}

// makeRoom takes from the following foes whatever the pool lacks for one foe's new share, so that shares can be typed in any order.
func makeRoom(tx *ui.Tx, shares ysgarth.Shares, foe, share int) {
	for step := 1; step < len(shares); step++ {
		other := (foe + step) % len(shares)
		if taken := min(share-shares[foe]-shares.Left(), shares[other]); taken > 0 {
			shares[other] -= taken
			tx.Note(fmt.Sprintf("Foe %d's share falls to %d%%, to fit the pool", other+1, shares[other]))
		}
	}
}
