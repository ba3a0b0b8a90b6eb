package sheet

import (
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// correct makes a change that may move the maximum of HP or TP. Taking the change back costs neither.
func (s Sheet) correct(tx *ui.Tx, change func(*records.CharacterRecord) error) error {
	c := s.Edit(tx)
	hp, tp := control.Gauge{Now: c.HP, Most: c.Stat(psrc.HP).Value}, control.Gauge{Now: c.TP, Most: c.Stat(psrc.TP).Value}
	if err := change(c); err != nil {
		return err
	}
	resize := func(stat psrc.Stat, before control.Gauge) int {
		most := c.Stat(stat).Value
		return control.Resize(tx, stat.String(), before, func(old control.Gauge) control.Gauge { return control.Gauge{Now: min(old.Now, most), Most: most} }).Now
	}
	c.HP, c.TP = resize(psrc.HP, hp), resize(psrc.TP, tp)
	return nil
}
