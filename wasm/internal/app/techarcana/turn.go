package techarcana

import (
	"cmp"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// A turn is a fightView with whoever is acting, and on whom. Either may be nil.
type turn struct {
	fightView
	name          string
	actor, target *fighter
	// how is the circumstances of the actor's next roll.
	how ta.Circumstances
	// remote marks a turn that is played from the player's own phone.
	remote bool
}

func (a fightView) turn() turn {
	t := turn{fightView: a, name: fmt.Sprint("round ", a.value.Round, " ", a.value.acting()), actor: a.fighter(a.value.acting())}
	if t.actor == nil {
		return t
	}
	t.actor.turn, t.target = t.name, cmp.Or(a.fighter(planFor(a.v, t.name).Tapped), t.likelyTarget())
	if t.target != nil {
		t.actor.targetSize = t.target.value.Size()
	}
	t.how = t.actor.circumstances()
	t.how.Focus = t.actor.state.Focus
	return t
}

// likelyTarget is where the buttons point before any tap: a conscious opponent, the last target if that is one.
func (t turn) likelyTarget() *fighter {
	if last := t.fighter(t.actor.state.Target); last != nil && last.foe != t.actor.foe && last.value.State() == ta.Conscious {
		return last
	}
	for _, c := range t.fighters() {
		if c.foe != t.actor.foe && c.value.State() == ta.Conscious {
			return c
		}
	}
	return nil
}

func (t turn) aimAt(c *fighter) ui.Action {
	return func(tx *ui.Tx) error {
		next := t.actor.editPlan(tx)
		if aimed := combat.Aim([]string{next.Tapped}, c.id, 1)[0]; aimed != next.Tapped {
			next.Tapped, next.Target, next.Successes = aimed, "", 0
		}
		if ui.OpenPanel.Get(tx).What != t.name {
			return ui.OpenPanel.Reset(tx)
		}
		return nil
	}
}

// revealTarget scrolls it clear of the result and the buttons, whose heights change with every turn.
func revealTarget(tx *ui.Tx) { tx.Ask("reveal", ".fighter.targeted") }

// take is an action of the fighter whose turn it is.
func (t turn) take(act func(ta.Fighter, *ui.Tx) (rules.Report, error)) ui.Action {
	return ui.Closing(func(tx *ui.Tx) error {
		c := t.actor
		t.edit(tx).Acting, c.editPlan(tx).Successes = c.id, 0
		if t.target != nil {
			c.editState(tx).Target = t.target.id
		}
		report, err := act(c.editState(tx), tx)
		if !strings.HasPrefix(report.Title, c.value.Name) {
			report.Title = widget.Facts(c.value.Name, report.Title)
		}
		t.tell(tx, report)
		revealTarget(tx)
		return err
	})
}

// strike is take for a weapon or a spell. It asks before the actor harms themselves, and looks past a target who falls.
func (t turn) strike(with string, damage ta.Damage, act func(f ta.Fighter, victim *ta.Character, tx *ui.Tx) (rules.Report, error)) ui.Action {
	return t.actor.spendingChoices(t.take(func(f ta.Fighter, tx *ui.Tx) (rules.Report, error) {
		if t.target == nil {
			return act(f, nil, tx)
		}
		if name := t.actor.value.Name; t.target.id == t.actor.id && damage.Roll != "" {
			if t.remote {
				return rules.Report{}, fmt.Errorf("%s is their own target; tap another", name)
			}
			if err := tx.Confirm("Turn "+with+" on "+name+"?", name+" is their own target.", "Do it anyway"); err != nil {
				return rules.Report{}, err
			}
		}
		victim := t.target.edit(tx)
		report, err := act(f, victim, tx)
		if next := t.actor.editPlan(tx); victim.State() != ta.Conscious {
			next.Tapped, next.Target = "", ""
		}
		return report, err
	}))
}

// controls is what lies under the thumb once the fight has begun.
func (t turn) controls() g.Node {
	v, c := t.v, t.actor
	end := t.endButton()
	end.Style = control.Primary
	if c == nil {
		return widget.Buttons(g.Iff(len(t.fighters()) > 0, func() g.Node { return t.endTurnButton().Draw(v) }), end.Draw(v))
	}
	switch ui.OpenPanel.Get(v) {
	case ui.Opened{Name: spellPanel, What: t.name}:
		return t.spellPanel()
	case ui.Opened{Name: taskPanel, What: t.name}:
		return t.taskPanel()
	}
	var heading g.Group
	if outcome := t.value.result(savedSheets(v)).Outcome; outcome != journal.Ended {
		end.Notes = []string{"it is " + string(outcome)}
		heading = g.Group{end.Draw(v)}
	}
	heading = append(heading, h.Div(h.Class("row"), widget.Caption(c.value.Name+": "+countActions(c.state.ActionsLeft())+" left", t.situation()), t.endTurnButton().Draw(v)))
	if c.value.NeedsStabilising() {
		return g.Group{heading, t.stabiliseButton().Draw(v)}
	}
	opens := func(label, panel string) g.Node {
		return control.Button{Label: label, Refusal: c.state.CanAct(), Do: ui.OpenPanel.Becomes(ui.Opened{Name: panel, What: t.name})}.Draw(v)
	}
	return g.Group{
		heading,
		widget.Buttons(
			t.draw(t.attacks()),
			g.Iff(len(c.value.Magic.Spells) > 0, func() g.Node { return opens("Spell", spellPanel) }),
			opens("Other roll", taskPanel),
			g.Iff(t.target != nil && planFor(v, t.name).Successes > 0, t.oppose),
		),
		widget.Buttons(t.draw(t.lesserActions()), t.willDie()),
	}
}

// situation is a line of whatever bears on the actor's next roll.
func (t turn) situation() string {
	how, facts := t.how, []string{"no target"}
	if t.target != nil {
		facts[0] = "on " + t.target.value.Name
	}
	facts = append(facts, fmt.Sprint(t.actor.value.WillpowerLeft(), " Will left"), t.actor.casting())
	if how.Focus > 0 {
		facts = append(facts, fmt.Sprint("focus ", how.Focus))
	}
	if how.Modifier != 0 {
		facts = append(facts, "difficulty "+numeral.Signed(how.Modifier))
	}
	return widget.Facts(facts...)
}

func (t turn) endTurnButton() control.Button {
	return control.Button{Label: "End turn", Style: control.Primary, Do: ui.Closing(func(tx *ui.Tx) error {
		t.edit(tx).endTurn(savedSheets(tx))
		revealTarget(tx)
		return plans.Reset(tx)
	})}
}

func (t turn) stabiliseButton() control.Button {
	stabilise := t.take(func(f ta.Fighter, tx *ui.Tx) (rules.Report, error) { return f.Stabilise(tx.Dice) })
	return t.actor.stabiliseButton(stabilise, t.actor.state.CanStabilise())
}

func (t turn) draw(buttons []control.Button) (drawn g.Group) {
	for _, button := range buttons {
		drawn = append(drawn, button.Draw(t.v))
	}
	return drawn
}

func (t turn) attacks() (buttons []control.Button) {
	c, how := t.actor, t.how
	how.Target = ta.Medium
	if t.target != nil {
		how.Target = t.target.value.Size()
	}
	for _, weapon := range c.value.Weapons {
		buttons = append(buttons, control.Button{
			Label: weapon.Name, Notes: []string{chances(c.value.AttackPool(weapon, how))}, Refusal: c.state.CanAct(), Repeats: true,
			// Once its target falls, a second tap does not go on to the next.
			Key: weapon.ID + " attack " + cmp.Or(t.target, &fighter{}).id,
			Do: t.strike(weapon.Name, weapon.Damage, func(f ta.Fighter, victim *ta.Character, tx *ui.Tx) (rules.Report, error) {
				if err := f.ActToRoll(); err != nil {
					return rules.Report{}, err
				}
				return f.Sheet.Attack(weapon, victim, how, tx.Dice)
			}),
		})
	}
	return buttons
}

const willPrice = "for 1 Will"

// lesserActions are focusing, moving and buying an action.
func (t turn) lesserActions() []control.Button {
	c := t.actor
	button := func(name, note, deed string, refusal error, act func(ta.Fighter) error) control.Button {
		return control.Button{Label: name, Notes: []string{note}, Refusal: refusal,
			Do: t.take(func(f ta.Fighter, _ *ui.Tx) (rules.Report, error) {
				return rules.Report{Title: c.value.Name + deed}, act(f)
			})}
	}
	return []control.Button{
		button("Focus", "1 easier", " focuses", c.state.CanAct(), ta.Fighter.TakeAim),
		button("Move", "or other", " moves, or takes another brief action", c.state.CanAct(), ta.Fighter.Act),
		button("+1 action", willPrice, " spends Willpower on another action", c.value.CanSpendWillpower(), ta.Fighter.BuyAction),
	}
}

func (t turn) willDie() g.Node {
	c, extra := t.actor, t.how.Willpower
	die := control.Button{Label: "+1 die", Key: "Will die", Notes: []string{willPrice}, Refusal: c.value.CanSpendWillpower(), Do: func(tx *ui.Tx) error {
		c.editPlan(tx).Willpower = 1 - min(extra, 1)
		return nil
	}}
	if extra > 1 {
		die.Label, die.Notes = fmt.Sprintf("+%d dice", extra), []string{fmt.Sprintf("for %d Will", extra)}
	}
	return die.Toggle(t.v, extra > 0)
}

func (t turn) oppose() g.Node {
	button := t.target.opposeButton(planFor(t.v, t.name).Successes)
	roll := button.Do
	button.Label, button.Key, button.Style = t.target.value.Name+" opposes", "oppose", ""
	button.Do = func(tx *ui.Tx) error {
		t.actor.editPlan(tx).Successes = 0
		return roll(tx)
	}
	return button.Draw(t.v)
}

func (t turn) attempt(tx *ui.Tx, ability, capability string, how ta.Circumstances) error {
	return t.take(func(f ta.Fighter, tx *ui.Tx) (report rules.Report, err error) {
		next := t.actor.editPlan(tx)
		if next.Target, err = "", f.ActToRoll(); err == nil {
			report, next.Successes, err = f.Sheet.Attempt(ability, capability, how, tx.Dice)
		}
		return report, err
	})(tx)
}

func (t turn) taskPanel() g.Node {
	c := t.actor
	return t.v.Panel(c.value.Name+" rolls", ui.OpenPanel.Reset, c.roller(t.how, c.modifiers(targetMenu), t.attempt))
}

func (t turn) spells() (buttons []control.Button) {
	c, how := t.actor, t.actor.state.ForSpell(t.how)
	for _, known := range c.value.Magic.Spells {
		spell := known.Spell
		price := widget.Facts(numeral.Count(spell.Cost, "point", "points"), countActions(c.state.ActionsToCast(spell)))
		buttons = append(buttons, control.Button{
			Label: spell.Name, Key: "cast " + spell.ID, Notes: []string{price, chances(c.value.CastPool(spell, how))}, Refusal: c.value.CanCast(spell), Repeats: true,
			Do: t.strike(spell.Name, spell.Damage, func(f ta.Fighter, victim *ta.Character, tx *ui.Tx) (rules.Report, error) {
				return f.Cast(spell, victim, how, tx.Dice)
			}),
		})
	}
	return buttons
}

func (t turn) spellPanel() g.Node {
	c := t.actor
	menus := c.modifierMenus(c.state.ForSpell(t.how), func(tx *ui.Tx, how ta.Circumstances) {
		if c.state.Casting == "" {
			c.editPlan(tx).Circumstances = how
			return
		}
		c.editState(tx).ChooseForSpell(how)
		c.editPlan(tx).Willpower = 0
	}, presenceMenu)
	return t.v.Panel(fmt.Sprintf("%s casts, with %d Arcane Points", c.value.Name, c.value.Magic.Points), ui.OpenPanel.Reset,
		widget.Hint(t.situation()), menus, widget.Grid(t.draw(t.spells())), widget.Hint(chanceKey))
}

func countActions(n int) string { return numeral.Count(n, "action", "actions") }
