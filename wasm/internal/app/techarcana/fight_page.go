package techarcana

import (
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/core/fight"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

const foesPanel = "foes"

// A fightView draws the GM's parts of one fight. What it holds is only read.
type fightView struct {
	v     *ui.View
	id    string
	value *fightRecord
	state *fight.Fight
}

func fightPage(v *ui.View, id string, f *fightRecord) ui.Page {
	a := fightView{v, id, f, battles.Open(v, id)}
	if f.Result != nil {
		return combat.FinishedPage(v, battles, fights, id, a.newSceneButton())
	}
	return battles.Page(v, id, f.Name, a.state, combat.GMTools{
		Extras: g.Group{a.recruits(), g.If(f.Begun(), widget.Hint(ta.ChanceKey))}, Panel: a.overrides, Dock: a.dock,
		Options: func() g.Node { return g.Group{g.Iff(f.Begun(), a.newSceneButton), combat.Options(v, fights, id)} },
	})
}

func (a fightView) dock() g.Node {
	if ui.OpenPanel.Get(a.v).Name == foesPanel {
		return a.v.About(foesPanel, a.foePanel)
	}
	if a.value.Begun() {
		return nil
	}
	return control.Button{
		Label: "Start the fight", Key: "start", Notes: []string{fmt.Sprintf("%d against %d", len(a.state.Side(false)), len(a.state.Side(true)))}, Style: control.Primary,
		Do: func(tx *ui.Tx) error {
			combat.RevealTargets(tx, false)
			return battles.Apply(tx, a.id, fight.Command{Do: fight.StartRound})
		},
	}.Draw(a.v)
}

// newSceneButton is for the characters, since foes have no powers.
func (a fightView) newSceneButton() g.Node {
	return control.Button{Label: "New scene for everyone", Do: func(tx *ui.Tx) error {
		var everyone []*ta.Character
		for _, who := range a.state.Side(false) {
			everyone = append(everyone, characters.Edit(tx, who.ID))
			noteUsesBack(tx, who.ID, perScene)
		}
		tx.Note("A new scene: boosts end, and uses per scene are back")
		return endingBoosts(tx, func(c *ta.Character) { c.NewScene() }, everyone...)
	}}.Draw(a.v)
}
