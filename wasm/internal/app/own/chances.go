package own

import (
	"time"

	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// One drawing works out at most quickChances that are not known yet, and only those that take less than quickBudget.
const quickChances, quickBudget = 60, 100 * time.Microsecond

// pendingChances holds those that a drawing has left for later.
type pendingChances struct {
	view    *ui.View
	tried   int
	waiting []move.Preview
	worked  time.Duration
}

// chance gives those of a preview if they are quick to work out. The rest fill in while the page is idle, from the top of the screen down.
func (o *game) chance(v *ui.View, preview move.Preview) sheet.Chance {
	if chance, known := o.Odds.Known(preview); known {
		return chance
	}
	p := ui.Memo(v, "chances", "", func() *pendingChances { return &pendingChances{} })
	if p.view != v {
		*p = pendingChances{view: v}
	}
	chance := sheet.Chance{Pending: true}
	if p.tried++; p.tried <= quickChances {
		chance = o.Odds.Chance(preview, quickBudget)
	}
	if chance.Pending {
		p.waiting = append(p.waiting, preview)
		v.Later(func() bool { return p.work(&o.Odds) })
	}
	return chance
}

// work does one, and reports when it is time to show those that are done.
func (p *pendingChances) work(odds *move.Cache) (redraw bool) {
	const showEvery = 150 * time.Millisecond
	began := time.Now()
	odds.Chance(p.waiting[0], sheet.ChanceBudget)
	p.waiting, p.worked = p.waiting[1:], p.worked+time.Since(began)
	return len(p.waiting) == 0 || p.worked > showEvery
}
