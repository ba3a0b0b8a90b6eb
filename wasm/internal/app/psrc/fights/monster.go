package fights

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/manage"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/psrc/sheet"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

func describeRole(beast psrc.Beast) string {
	return fmt.Sprintf("Level %d %s", beast.Level, strings.ToLower(beast.Role.String()))
}

// MonsterRoutes lists the bestiary and the page of each monster.
func MonsterRoutes() []ui.Route {
	return []ui.Route{{Pattern: "psrc/monsters", Show: bestiaryPage}, ui.RecordRoute(records.Monsters, monsterPage)}
}

func bestiaryPage(v *ui.View) ui.Page {
	blank := psrc.Monster{Name: "New monster", HP: 10, EVP: 10, Attacks: []psrc.Attack{records.NewAttack}}
	return ui.Page{Title: "Monsters", Subtitle: records.System.ShortName, Back: "#/", Wide: true, Body: widget.Columns(
		widget.Section("Your monsters",
			control.Button{Label: "New monster", Style: control.Primary, Do: keepMonster(blank)}.Draw(v),
			g.Map(v.List(records.Monsters), manage.RecordLink),
			widget.Hint("To fit a minion, grunt, elite or boss to the party, start a fight. You can keep it from there."),
			widget.RuleLink("About monsters", "psrc/monsters"), sheet.Glossary(v),
		),
		widget.Section(records.BeastsHeading, g.Map(psrc.Bestiary(), func(beast psrc.Beast) g.Node {
			return widget.Card(
				widget.Row(
					widget.Caption(beast.Monster.Name, describeRole(beast)+" · "+records.DescribeMonster(&beast.Monster)),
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
		tx.Go(records.Monsters.Screen + records.Monsters.Add(tx, monster))
		return nil
	}
}

func monsterPage(v *ui.View, id string, m *psrc.Monster) ui.Page {
	editor := monsterEditor{v, m, 1, func(tx *ui.Tx, change func(*psrc.Monster)) error {
		change(records.Monsters.Edit(tx, id))
		return nil
	}}
	return ui.Page{Title: m.Name, Subtitle: "Your monster", Back: records.MonstersAddress, Body: g.Group{
		editor.fields(),
		widget.Grid(manage.ShareLink(records.Monsters.Key(id)), manage.DeleteButton(v, records.Monsters.Key(id), records.MonstersAddress)),
	}}
}
