package ysgarth

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/games/ysgarth"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// award is the split of experience that is being tried out.
var award = ui.Local[ysgarth.Experience]{Name: "award", Lasts: true}

func (s sheet) experience() g.Node {
	var totals g.Group
	for i, area := range ysgarth.Areas() {
		totals = append(totals, control.Number{
			Label: area + " total", Value: s.c.Experience[i], Max: ysgarth.MaxAmount,
			Set: func(tx *ui.Tx, total int) error {
				s.edit(tx).Experience[i] = total
				return nil
			},
		}.Field(s.View))
	}
	return g.Group{widget.NarrowGrid(totals), s.awardForm()}
}

func (s sheet) awardForm() g.Node {
	spend := func(tx *ui.Tx) error {
		if err := tx.Tell(s.edit(tx).Award(award.Get(tx))); err != nil {
			return err
		}
		return award.Reset(tx)
	}
	return s.Form(spend, func() g.Node {
		split, draft := control.DraftOf(s.View, &award)
		var fields g.Group
		for i, area := range ysgarth.Areas() {
			fields = append(fields, draft.Number("Add to "+area, 0, ysgarth.MaxAmount, &split[i]))
		}
		return g.Group{
			widget.NarrowGrid(fields),
			h.P(h.Aria("live", "polite"), s.verdict()),
			widget.Row(
				control.Button{Label: "Spend experience", Style: control.Primary + control.Grow}.Draw(s.View),
				widget.RuleLink("Rule", "ysgarth/experience#spending-experience"),
			),
		}
	})
}

// verdict tries the award on a copy of the record.
func (s sheet) verdict() g.Node {
	trial, split := *s.c, award.Get(s.View)
	if split == award.Initial {
		return h.Small(g.Text("Split an award among the three areas."))
	}
	if _, err := trial.Award(split); err != nil {
		return h.Small(h.Class("bad"), g.Text("Not allowed: "+err.Error()+"."))
	}
	after := trial.Experience
	return h.Small(h.Class("good"), g.Textf("Allowed. The totals become %d, %d and %d.", after[0], after[1], after[2]))
}
