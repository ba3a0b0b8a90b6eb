package control

import (
	"maps"

	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A Gauge is a count and its maximum.
type Gauge struct{ Now, Most int }

type resizing struct{ From, To Gauge }

var resizings = ui.Local[map[string]resizing]{Name: "resizings"}

// Resize gives a named gauge a new maximum, by a game's rule. Until the gauge changes in some other way,
// each new maximum is applied to the gauge as it first stood, so that mending a slip loses and gains nothing.
func Resize(tx *ui.Tx, name string, gauge Gauge, rule func(Gauge) Gauge) Gauge {
	all := map[string]resizing{}
	maps.Copy(all, resizings.Get(tx))
	if last, found := all[name]; found && last.To == gauge {
		gauge = last.From
	}
	all[name] = resizing{gauge, rule(gauge)}
	*resizings.Edit(tx) = all
	return all[name].To
}
