package table_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/wasm/internal/app/apptest"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

var lookForUpdate = ui.Effect{Name: "lookForUpdate"}

func TestPhonesWithAnotherSaveFormatWait(t *testing.T) {
	for version, told := range map[int]string{save.Version - 1: "Ann has an older version", save.Version + 1: "Update this phone"} {
		n := newTable(t, "Ann")
		gm := n.phones[0]
		before := gm.Backup()
		n.forge(1, mirror.State{"format": fmt.Sprintf(`{"version":%d}`, version), "deleted": fmt.Sprintf("[%q]", keyAt(n.sheets[1]))})
		assert.Contains(t, gm.Text(), told)
		assert.Contains(t, gm.Effects, lookForUpdate)
		assert.Equal(t, "apart", gm.Table)
		assert.Equal(t, before, gm.Backup())
	}
}

func TestAPhoneThatCannotEvenShakeHandsIsListedAndNamed(t *testing.T) {
	n := newTable(t, "Ann")
	gm, ann := n.phones[0], n.phones[1]
	n.connect(1, "down")
	gm.Send(ui.Event{Type: "link", Key: "outdated 1"})
	gm.Send(ui.Event{Type: "link", Key: "outdated 2"})
	ann.Send(ui.Event{Type: "link", Key: "outdated gm"})
	assert.Contains(t, gm.Text(), "Ann has an older version")
	assert.Contains(t, gm.Buttons(), "Remove A guest")
	assert.Contains(t, ann.Text(), "the GM has an older version")

	n.reload(0)
	n.connect(1, "up")
	n.settle()
	assert.Equal(t, "linked", ann.Table)
	assert.NotContains(t, ann.Text(), "older version")
}

func TestOnlyAChangeToWhatAnAuthorStoresPartsTwoPhones(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*sheet.Sheet)
		parts  bool
	}{
		"a label":      {func(s *sheet.Sheet) { s.Field("level").Label = "Rank" }, false},
		"the order":    {func(s *sheet.Sheet) { s.Fields = append(s.Fields[1:], s.Fields[0]) }, false},
		"a formula":    {func(s *sheet.Sheet) { s.Fields = append(s.Fields, newField(sheet.Derived)) }, false},
		"a new number": {func(s *sheet.Sheet) { s.Fields = append(s.Fields, newField(sheet.Number)) }, true},
		"a new column": {func(s *sheet.Sheet) {
			s.Field("gear").Columns = append(s.Field("gear").Columns, newField(sheet.Number))
		}, true},
		"a type": {func(s *sheet.Sheet) { s.Field("level").Type = sheet.Words }, true},
		"a name": {func(s *sheet.Sheet) { s.Field("level").ID, s.Field("level").Was = "rank", []string{"level"} }, true},
	} {
		t.Run(name, func(t *testing.T) {
			var gmHas, annHas func(*sheet.Sheet)
			gm, ann := openLantern(t, "#/table", &gmHas), openLantern(t, "#/new/lantern", &annHas)
			ann.Enter("Name", "Wren")
			wren := ann.Address
			apptest.Seat(gm, ann)
			n := &network{t: t, phones: []*apptest.Phone{gm, ann}, cut: map[int]bool{}}

			gmHas = c.change
			n.reload(0)
			ann.Go(wren)
			ann.Type("Notes", "Written meanwhile")
			n.settle()
			for _, p := range n.phones {
				assert.Equal(t, c.parts, p.Table == "apart")
				if c.parts {
					assert.Contains(t, p.Text(), "another version of this game’s sheets")
				}
			}

			annHas = c.change
			n.reload(1)
			n.settle()
			gm.Go(wren)
			assert.Equal(t, []string{"linked", "linked", "Written meanwhile"}, []string{gm.Table, ann.Table, gm.Value("Notes")})
		})
	}
}

func newField(sort sheet.Type) *sheet.Field {
	f := &sheet.Field{Named: sheet.Named{ID: "luck", Label: "Luck"}, Type: sort}
	if sort == sheet.Derived {
		f.Formula = &sheet.Text{Value: "1"}
	}
	return f
}
