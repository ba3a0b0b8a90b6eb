package techarcana

import (
	"cmp"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/numeral"
	"github.com/tableside/tableside/rules"
	ta "github.com/tableside/tableside/rules/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// lastSuccesses are those of the latest task, which its target may oppose as a mental effect.
var lastSuccesses ui.Local[int]

// take is the action of the fighter whose turn it is. The first one settles who that is.
func (b battle) take(c combatant, act func(ta.Fighter, *ui.Tx) (rules.Report, error)) ui.Action {
	return func(tx *ui.Tx) error {
		b.edit(tx).Acting = c.id
		*lastSuccesses.Edit(tx) = 0
		report, err := act(c.fighter(tx), tx)
		if err != nil {
			return err
		}
		if !strings.HasPrefix(report.Title, c.value.Name) {
			report.Title = ui.Facts(c.value.Name, report.Title)
		}
		b.tell(tx, report)
		return openPanel.Reset(tx)
	}
}

// aim is the fighter's target, and the circumstances of a roll against it. Without one, victim gives nil.
func (b battle) aim(c combatant) (how ta.Circumstances, victim func(*ui.Tx) *ta.Character) {
	how = c.circumstances()
	how.Target, how.Focus = ta.Medium, c.turn.Focus
	other, present := b.combatant(c.turn.Target)
	if !present {
		return how, func(*ui.Tx) *ta.Character { return nil }
	}
	how.Target = other.value.Size()
	return how, other.edit
}

func (b battle) controls(c combatant) g.Node {
	v := b.v
	other, aimed := b.combatant(c.turn.Target)
	state := "tap someone to target"
	if aimed {
		state = "on " + other.value.Name
	}
	if c.turn.Focus > 0 {
		state = ui.Facts(state, fmt.Sprint("focus ", c.turn.Focus))
	}
	if modifier := c.circumstances().Modifier; modifier != 0 {
		state = ui.Facts(state, "difficulty "+numeral.Signed(modifier))
	}
	heading := ui.Row(ui.Caption(c.value.Name+": "+countActions(c.turn.ActionsLeft())+" left", state), b.endTurnButton())
	if c.value.NeedsStabilising() {
		stabilise := b.take(c, func(f ta.Fighter, tx *ui.Tx) (rules.Report, error) { return f.Stabilise(tx.Dice) })
		return g.Group{heading, c.stabiliseButton(stabilise, c.turn.CanStabilise())}
	}
	opens := func(name string, draw func(battle, combatant) g.Node) g.Node {
		return v.Button(ui.Button{Label: name, Refusal: c.turn.CanAct(), Do: openPanel.Becomes(fightPanel{draw, c.id})})
	}
	return g.Group{
		heading,
		ui.Buttons(
			b.attacks(c),
			g.Iff(len(c.value.Magic.Spells) > 0, func() g.Node { return opens("Spell", battle.spellPanel) }),
			opens("Other roll", battle.taskPanel),
			g.Iff(aimed && lastSuccesses.Get(v) > 0, func() g.Node { return b.oppose(other) }),
		),
		b.lesserActions(c),
	}
}

func (b battle) endTurnButton() g.Node {
	return b.v.Button(ui.Button{Label: "End turn", Style: ui.Primary, Do: func(tx *ui.Tx) error {
		b.edit(tx).EndTurn(savedSheets(tx))
		return cmp.Or(lastSuccesses.Reset(tx), chosen.Reset(tx))
	}})
}

func (b battle) attacks(c combatant) g.Node {
	how, victim := b.aim(c)
	return g.Map(c.value.Weapons, func(weapon ta.Weapon) g.Node {
		return b.v.Button(ui.Button{
			Label: weapon.Name, Notes: []string{chances(c.value.AttackPool(weapon, how))}, Refusal: c.turn.CanAct(),
			Do: spendingChoices(b.take(c, func(f ta.Fighter, tx *ui.Tx) (rules.Report, error) {
				if err := f.ActToRoll(); err != nil {
					return rules.Report{}, err
				}
				return f.Sheet.Attack(weapon, victim(tx), how, tx.Dice)
			})),
		})
	})
}

func (b battle) lesserActions(c combatant) g.Node {
	v, extra := b.v, c.circumstances().Willpower
	button := func(name, note, deed string, refusal error, act func(ta.Fighter) error) g.Node {
		return v.Button(ui.Button{Label: name, Notes: []string{note}, Refusal: refusal,
			Do: b.take(c, func(f ta.Fighter, _ *ui.Tx) (rules.Report, error) {
				return rules.Report{Title: c.value.Name + deed}, act(f)
			})})
	}
	willpower := fmt.Sprint(c.value.WillpowerLeft(), " Will")
	return ui.NarrowGrid(
		button("Focus", "1 easier", " focuses", c.turn.CanAct(), ta.Fighter.TakeAim),
		button("Move", "or other", " moves, or takes another brief action", c.turn.CanAct(), ta.Fighter.Act),
		v.Toggle(ui.Button{Label: "+1 die", Notes: []string{willpower}, Refusal: c.value.CanSpendWillpower(), Do: func(tx *ui.Tx) error {
			chosen.Edit(tx).Willpower = 1 - min(extra, 1)
			return nil
		}}, extra > 0),
		button("+1 action", willpower, " spends Willpower on another action", c.value.CanSpendWillpower(), ta.Fighter.BuyAction),
	)
}

func (b battle) oppose(other combatant) g.Node {
	button := other.opposeButton(lastSuccesses.Get(b.v))
	roll := button.Do
	button.Label, button.Style = other.value.Name+" opposes", ""
	button.Do = func(tx *ui.Tx) error { return cmp.Or(roll(tx), lastSuccesses.Reset(tx)) }
	return b.v.Button(button)
}

func (b battle) taskPanel(c combatant) g.Node {
	how := c.circumstances()
	how.Focus = c.turn.Focus
	roll := func(tx *ui.Tx, ability, capability string, how ta.Circumstances) error {
		return b.take(c, func(f ta.Fighter, tx *ui.Tx) (report rules.Report, err error) {
			if err = f.ActToRoll(); err == nil {
				report, *lastSuccesses.Edit(tx), err = f.Sheet.Attempt(ability, capability, how, tx.Dice)
			}
			return report, err
		})(tx)
	}
	return b.v.Panel(c.value.Name+" rolls", openPanel.Reset, c.roller(how, c.modifiers(targetMenu), roll))
}

func (b battle) spellPanel(c combatant) g.Node {
	how, victim := b.aim(c)
	return b.v.Panel(fmt.Sprintf("%s casts, with %d Arcane Points", c.value.Name, c.value.Magic.Points), openPanel.Reset,
		c.modifiers(presenceMenu),
		ui.Grid(g.Map(c.value.Magic.Spells, func(known ta.KnownSpell) g.Node {
			spell := known.Spell
			price := ui.Facts(numeral.Count(spell.Cost, "point", "points"), countActions(c.turn.ActionsToCast(spell)))
			return b.v.Button(ui.Button{
				Label: spell.Name, Notes: []string{price, chances(c.value.CastPool(spell, how))}, Refusal: c.value.CanCast(spell),
				Do: spendingChoices(b.take(c, func(f ta.Fighter, tx *ui.Tx) (rules.Report, error) {
					return f.Cast(spell, victim(tx), how, tx.Dice)
				})),
			})
		})),
		ui.Hint(chanceKey),
	)
}

func countActions(n int) string { return numeral.Count(n, "action", "actions") }
