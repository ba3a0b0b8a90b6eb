package own

import (
	"slices"
	"time"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// One drawing works out at most quickChances that are not known yet, and only those that take less than quickBudget.
const quickChances, quickBudget = 60, 100 * time.Microsecond

// pendingChances holds those that a drawing has left for later. One that is done has no Chance any more.
type pendingChances struct {
	view    *ui.View
	tried   int
	waiting []move.Preview
	worked  time.Duration
}

// chance gives those of a preview if they are quick to work out. The rest fill in while the page is idle, those in sight first.
// For that, whatever shows them takes the attribute.
func (o *game) chance(v *ui.View, preview move.Preview) (chance sheet.Chance, attribute g.Node) {
	if chance, known := o.Odds.Known(preview); known {
		return chance, nil
	}
	p := ui.Memo(v, "chances", "", func() *pendingChances { return &pendingChances{} })
	if p.view != v {
		*p = pendingChances{view: v}
	}
	if p.tried++; p.tried <= quickChances {
		if chance = o.Odds.Chance(preview, quickBudget); !chance.Pending {
			return chance, nil
		}
	}
	p.waiting = append(p.waiting, preview)
	v.Later(func(inSight []int) bool { return p.work(&o.Odds, inSight) })
	return sheet.Chance{Pending: true}, ui.Pending(len(p.waiting) - 1)
}

// work does one, and reports when it is time to show those that are done.
func (p *pendingChances) work(odds *move.Cache, inSight []int) (redraw bool) {
	const showEvery = 300 * time.Millisecond
	isWaiting := func(preview move.Preview) bool { return preview.Chance != nil }
	inSight = slices.DeleteFunc(inSight, func(at int) bool { return at < 0 || at >= len(p.waiting) || !isWaiting(p.waiting[at]) })
	next, began := append(inSight, slices.IndexFunc(p.waiting, isWaiting))[0], time.Now()
	odds.Chance(p.waiting[next], sheet.ChanceBudget)
	p.waiting[next].Chance, p.worked = nil, p.worked+time.Since(began)
	return len(inSight) == 1 || p.worked > showEvery || !slices.ContainsFunc(p.waiting, isWaiting)
}
