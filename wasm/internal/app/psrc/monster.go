package psrc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

const (
	monstersAddress = "#/psrc/monsters"
	beastsHeading   = "Tableside's monsters, not from the book"
)

var monsters = &save.Kind[psrc.Monster]{
	Name: "psrc.monster", Noun: "monster", Screen: "#/psrc/monster/", Bin: true,
	Title:   func(m *psrc.Monster) *string { return &m.Name },
	Summary: describeMonster,
	Check:   checkMonster,
	Rows:    attackIDs,
	Needs:   func(m *psrc.Monster) []save.Key { return heldBrews(m) },
	Merge: declareHomebrew(merge.Fields{
		"name": {Label: "The name"}, "hp": {Label: "Max HP"}, "evp": {Label: "EVP"}, "dfp": {Label: "DFP"}, "ata": {Label: "ATA"},
		"mst": {Label: "MST"}, "lck": {Label: "LCK"}, "resistances": {Label: "The list of resistances"}, "techniques": {Sort: merge.Set},
	}, "homebrew/*/"),
	Facts: func(m *psrc.Monster) (facts []save.Fact) {
		for label, text := range map[string]any{
			"HP": m.HP, "EVP": m.EVP, "DFP": m.DFP, "ATA": m.ATA, "MST": m.MST, "LCK": m.LCK, "Attacks": m.Offence(), "Traits": m.Traits(),
		} {
			facts = append(facts, save.Fact{Label: label, Text: fmt.Sprint(text)})
		}
		slices.SortStableFunc(facts, func(a, b save.Fact) int { return cmp.Compare(a.Label, b.Label) })
		return facts
	},
}

func attackIDs(m *psrc.Monster) []*string {
	return save.RowIDs(m.Attacks, func(attack *psrc.Attack) *string { return &attack.ID })
}

func checkMonster(m *psrc.Monster) error {
	for _, attack := range m.Attacks {
		if err := save.CheckName(attack.Name); err != nil {
			return fmt.Errorf("for an attack, %w", err)
		}
	}
	return cmp.Or(save.CheckName(m.Name), checkCopies(m), m.Check())
}

func describeMonster(m *psrc.Monster) string {
	return widget.Facts(fmt.Sprint("HP ", m.HP), fmt.Sprint("EVP ", m.EVP), m.Offence(), m.Traits())
}

func describeRole(beast psrc.Beast) string {
	return fmt.Sprintf("Level %d %s", beast.Level, strings.ToLower(beast.Role.String()))
}

func monsterRoutes() []ui.Route {
	return []ui.Route{{Pattern: "psrc/monsters", Show: bestiaryPage}, ui.RecordRoute(monsters, monsterPage)}
}

func bestiaryPage(v *ui.View) ui.Page {
	blank := psrc.Monster{Name: "New monster", HP: 10, EVP: 10, Attacks: []psrc.Attack{newAttack}}
	return ui.Page{Title: "Monsters", Subtitle: system.ShortName, Back: "#/", Wide: true, Body: widget.Columns(
		widget.Section("Your monsters",
			control.Button{Label: "New monster", Style: control.Primary, Do: keepMonster(blank)}.Draw(v),
			g.Map(v.List(monsters), manage.RecordLink),
			widget.Hint("To fit a minion, grunt, elite or boss to the party, start a fight. You can keep it from there."),
			widget.RuleLink("About monsters", "psrc/monsters"), glossary(v),
		),
		widget.Section(beastsHeading, g.Map(psrc.Bestiary(), func(beast psrc.Beast) g.Node {
			return widget.Card(
				widget.Row(
					widget.Caption(beast.Monster.Name, describeRole(beast)+" · "+describeMonster(&beast.Monster)),
					control.Button{Label: "Copy", Of: beast.Monster.Name, Do: keepMonster(beast.Monster)}.Draw(v),
				),
				widget.Hint(beast.Monster.Look),
			)
		})),
	)}
}

// keepMonster saves a monster as the user's own, and opens it.
func keepMonster(monster psrc.Monster) ui.Action {
	return func(tx *ui.Tx) error {
		monster.Attacks, monster.Homebrew = slices.Clone(monster.Attacks), slices.Clone(monster.Homebrew)
		tx.Go(monsters.Screen + monsters.Add(tx, monster))
		return nil
	}
}

func monsterPage(v *ui.View, id string, m *psrc.Monster) ui.Page {
	editor := monsterEditor{v, m, 1, func(tx *ui.Tx, change func(*psrc.Monster)) error {
		change(monsters.Edit(tx, id))
		return nil
	}}
	return ui.Page{Title: m.Name, Subtitle: "Your monster", Back: monstersAddress, Body: g.Group{
		editor.fields(),
		widget.Grid(manage.ShareLink(monsters.Key(id)), manage.DeleteButton(v, monsters.Key(id), monstersAddress)),
	}}
}
