package techarcana

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/fight"
)

// ChanceKey explains the three chances on a button.
const ChanceKey = "Chances of at least a half · full · exceptional success."

// MostModifier is the largest change of difficulty that a menu offers.
const MostModifier = 5

// The pages of the menu, and the options of a plan and a command.
const (
	spellPage = "spell"
	taskPage  = "task"

	withOption     = "with"
	abilityOption  = "ability"
	willOption     = "will"
	modifierOption = "modifier"
	presenceOption = "presence"
	sizeOption     = "size"
)

const willPrice = "for 1 Will"

// circumstances reads a roll's options, within the Willpower that is left.
func (f Fighter) circumstances(options fight.Options) Circumstances {
	how := Circumstances{
		Target: Size(options[sizeOption]), Presence: Presence(options[presenceOption]), Focus: f.Focus,
		Willpower: options.Number(willOption, 0, f.Sheet.WillpowerLeft()), Modifier: options.Number(modifierOption, -MostModifier, MostModifier),
	}
	if !slices.Contains(Sizes(), how.Target) {
		how.Target = Medium
	}
	if !slices.Contains(Presences(), how.Presence) {
		how.Presence = Presences()[0]
	}
	return how
}

// A turn is a fighter's, with what has been chosen so far. The target may be nil.
type turn struct {
	Fighter
	self, target *fight.Fighter
	options      fight.Options
	how          Circumstances
}

func (b battle) Menu(f *fight.Fight, actor *fight.Fighter, aimed []*fight.Fighter, plan fight.Plan) fight.Menu {
	if actor == nil {
		return fight.Menu{}
	}
	t := turn{Fighter: BodyOf(actor), self: actor, options: plan.Options}
	menu := fight.Menu{MostTargets: 1, StaysOpen: true}
	if t.how = t.circumstances(plan.Options); aimed != nil {
		t.target = aimed[len(aimed)-1]
		menu.Targets, t.how.Target = []string{t.target.ID}, BodyOf(t.target).Sheet.Size()
	}
	switch {
	case plan.Page == spellPage && !actor.Down():
		t.spells(&menu)
	case plan.Page == taskPage && !actor.Down():
		t.tasks(&menu)
	default:
		t.actions(&menu, f)
	}
	return menu
}

// offer makes the button for an action, rolled in some circumstances.
func (t turn) offer(action, with, label string, how Circumstances, notes ...string) fight.Offer {
	offer := fight.Offer{Key: action + " " + with, Label: label, Notes: notes, Command: fight.Command{Do: fight.Act, Actor: t.self.ID, Action: action, Options: fight.Options{
		withOption: with, sizeOption: string(how.Target), presenceOption: string(how.Presence),
		willOption: strconv.Itoa(how.Willpower), modifierOption: strconv.Itoa(how.Modifier),
	}}}
	if t.target != nil {
		offer.Command.Targets = []string{t.target.ID}
	}
	return offer
}

// roll is offer for an action that uses up the modifiers. It asks before the actor harms themselves.
func (t turn) roll(action, with, label string, damage Damage, how Circumstances, notes ...string) fight.Offer {
	offer := t.offer(action, with, label, how, notes...)
	// Once its target falls, a second tap does not go on to the next.
	offer.Key += fmt.Sprint(" on ", offer.Command.Targets)
	offer.Repeats, offer.Spends = true, []string{willOption, modifierOption, t.sizeOption()}
	if name := t.self.Name; t.target == t.self && damage.Roll != "" {
		offer.Question = &fight.Question{Heading: "Turn " + label + " on " + name + "?", Detail: name + " is their own target.", Yes: "Do it anyway"}
	}
	return offer
}

// sizeOption holds a size that was chosen in place of this target's.
func (t turn) sizeOption() string {
	if t.target == nil {
		return sizeOption
	}
	return sizeOption + " " + t.target.ID
}

func (t turn) actions(menu *fight.Menu, f *fight.Fight) {
	c, end := t.Sheet, fight.EndTurnOffer(t.self)
	menu.Heading, menu.Detail, end.Primary = c.Name+": "+countActions(t.ActionsLeft())+" left", t.situation(), true
	if menu.Add(fight.BesideHeading, end); c.NeedsStabilising() {
		pool := c.StabilisePool()
		stabilise := t.offer(stabiliseAction, "", "Stabilise", t.how, pool.Size()+" · "+pool.Percent(Half)).RefusedBy(t.CanStabilise())
		stabilise.Primary, stabilise.Repeats = true, true
		menu.Add(fight.Flowing, stabilise)
		return
	}
	var rolls []fight.Offer
	for _, weapon := range c.Weapons {
		rolls = append(rolls, t.roll(attackAction, weapon.ID, weapon.Name, weapon.Damage, t.how, c.AttackPool(weapon, t.how).Chances()).RefusedBy(t.CanAct()))
	}
	if len(c.Magic.Spells) > 0 {
		rolls = append(rolls, fight.Offer{Key: spellPage, Label: "Spell", Opens: spellPage}.RefusedBy(t.CanAct()))
	}
	rolls = append(rolls, fight.Offer{Key: taskPage, Label: "Other roll", Opens: taskPage}.RefusedBy(t.CanAct()))
	// The target of a task that has just succeeded may oppose it as a mental effect.
	if last := len(f.Log) - 1; last >= 0 && f.Log[last].Kind == attempted && f.Log[last].Actor.ID == t.self.ID && f.Log[last].Number > 0 && t.target != nil {
		against, victim := f.Log[last].Number, BodyOf(t.target).Sheet
		rolls = append(rolls, fight.Offer{
			Key: opposeAction, Label: victim.Name + " opposes", Notes: []string{victim.OpposePool().Percent(against) + " · 1 Willpower"},
			GMOnly: true, Command: Opposing(t.target.ID, against),
		}.RefusedBy(victim.CanSpendWillpower()))
	}
	die := fight.Switch(willOption, "+1 die", t.how.Willpower > 0, willPrice).RefusedBy(c.CanSpendWillpower())
	if extra := t.how.Willpower; extra > 1 {
		die.Label, die.Notes = fmt.Sprintf("+%d dice", extra), []string{fmt.Sprintf("for %d Will", extra)}
	}
	menu.Add(fight.Flowing, rolls...)
	menu.Add(fight.Flowing,
		t.offer(focusAction, "", "Focus", t.how, "1 easier").RefusedBy(t.CanAct()),
		t.offer(moveAction, "", "Move", t.how, "or other").RefusedBy(t.CanAct()),
		t.offer(buyAction, "", "+1 action", t.how, willPrice).RefusedBy(c.CanSpendWillpower()), die)
}

// situation is a line of whatever bears on the actor's next roll.
func (t turn) situation() string {
	facts := []string{"no target", fmt.Sprint(t.Sheet.WillpowerLeft(), " Will left")}
	if t.target != nil {
		facts[0] = "on " + t.target.Name
	}
	if casting := t.casting(); casting != "" {
		facts = append(facts, casting)
	}
	if t.how.Focus > 0 {
		facts = append(facts, fmt.Sprint("focus ", t.how.Focus))
	}
	if t.how.Modifier != 0 {
		facts = append(facts, "difficulty "+numeral.Signed(t.how.Modifier))
	}
	return strings.Join(facts, " · ")
}

func (t turn) spells(menu *fight.Menu) {
	// A spell in progress keeps what was chosen for it, until that is chosen afresh.
	c, how := t.Sheet, t.ForSpell(t.how)
	if t.options[presenceOption] != "" {
		how.Presence = t.how.Presence
	}
	if t.options[modifierOption] != "" {
		how.Modifier = t.how.Modifier
	}
	if t.options[willOption] != "" {
		how.Willpower = t.how.Willpower
	}
	var casts []fight.Offer
	for _, known := range c.Magic.Spells {
		spell := known.Spell
		price := numeral.Count(spell.Cost, "point", "points") + " · " + countActions(t.ActionsToCast(spell))
		casts = append(casts, t.roll(castAction, spell.ID, spell.Name, spell.Damage, how, price, c.CastPool(spell, how).Chances()).RefusedBy(c.CanCast(spell)))
	}
	menu.Panel, menu.Heading, menu.Detail = true, fmt.Sprintf("%s casts, with %d Arcane Points", c.Name, c.Magic.Points), t.situation()
	menu.Rows = append(menu.Rows, t.modifiers(how, choices(presenceOption, "Presence", Presences(), how.Presence)))
	menu.Add(fight.Actions, casts...)
	menu.Hint(ChanceKey)
}

// tasks is the two taps of a roll: an Ability is chosen, and a Capability rolls.
func (t turn) tasks(menu *fight.Menu) {
	c, how, abilities := t.Sheet, t.how, t.Sheet.Ratings(Ability)
	if menu.Panel, menu.Heading = true, c.Name+" rolls"; len(abilities) == 0 {
		menu.Hint("Add an Ability on the Build page.")
		return
	}
	if size := Size(t.options[t.sizeOption()]); slices.Contains(Sizes(), size) {
		how.Target = size
	}
	ability := abilities[max(slices.IndexFunc(abilities, func(r Rating) bool { return r.ID == t.options[abilityOption] }), 0)].Name
	var picks, rolls []fight.Offer
	for _, r := range abilities {
		picks = append(picks, fight.Offer{
			Key: abilityOption + " " + r.ID, Label: r.Name, Notes: []string{strconv.Itoa(c.Level(r.Name))}, Option: abilityOption, Value: r.ID, On: r.Name == ability,
		})
	}
	for _, r := range append(c.Ratings(Capability), Rating{}) {
		pool, label := c.TaskPool(ability, r.Name, how), fmt.Sprint(r.Name, " ", r.Level())
		if r.Name == "" {
			label = ability + " alone"
		}
		roll := t.roll(taskAction, r.Name, label, Damage{}, how, pool.Size(), pool.Chances()).RefusedBy(t.CanAct())
		roll.Command.Options[abilityOption] = ability
		rolls = append(rolls, roll)
	}
	menu.Add(fight.Flowing, picks...)
	menu.Rows = append(menu.Rows, t.modifiers(how, choices(t.sizeOption(), "Target", Sizes(), how.Target)))
	menu.Add(fight.Actions, rolls...)
	pool := c.TaskPool(ability, "", how)
	menu.Hint(ChanceKey + " " + explain(pool.Dice).Text + ". " + explain(pool.Difficulty).Text + ".")
}

// modifiers is a menu of the roll's own, and then the two that every roll has.
func (t turn) modifiers(how Circumstances, first fight.Input) fight.Row {
	numbers := func(option, label string, value, low, high int) fight.Input {
		input := fight.Input{Option: option, Label: label, Value: strconv.Itoa(value)}
		for n := low; n <= high; n++ {
			choice := fight.Choice{Value: strconv.Itoa(n), Label: numeral.Format(n)}
			if low < 0 && n > 0 {
				choice.Label = numeral.Signed(n)
			}
			input.Choices = append(input.Choices, choice)
		}
		return input
	}
	return fight.Row{Inputs: []fight.Input{
		first, numbers(willOption, "Will dice", how.Willpower, 0, t.Sheet.WillpowerLeft()), numbers(modifierOption, "Difficulty ±", how.Modifier, -MostModifier, MostModifier),
	}}
}

func choices[T ~string](option, label string, all []T, chosen T) fight.Input {
	input := fight.Input{Option: option, Label: label, Value: string(chosen)}
	for _, value := range all {
		input.Choices = append(input.Choices, fight.Choice{Value: string(value), Label: capital(value)})
	}
	return input
}
