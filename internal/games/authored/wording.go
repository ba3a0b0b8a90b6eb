package authored

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

// The game's kinds of event. A plain roll's Number is its total, and its Grade is the name of its outcome.
// A move has an effect of the kind Named for each target, or for its maker.
const (
	rolled  fight.Kind = "roll"
	tested  fight.Kind = "test"
	acted   fight.Kind = "action"
	damaged fight.Kind = "damage"
	moved   fight.Kind = "move"
)

// The grades of a test, that of a move which only comes to a total, and what an effect calls a fall.
const succeeded, failed, total, down = "success", "failure", "total", "down"

// Wording puts the game's events into words.
var Wording = fight.Wording{Headline: eventHeadline, Breakdown: breakdown}

func eventHeadline(e fight.Event) string {
	changes := changesIn(e)
	if e.Kind == moved {
		return strings.TrimSuffix(moveHeadline(e)+". "+words.Capital(changes), ". ")
	}
	text := words.Labelled(headline(e), changes)
	if e.First().Down != "" {
		return words.T("{event}, and is down", "event", text)
	}
	return text
}

// breakdown is nil unless a move had several targets.
func breakdown(e fight.Event) *rules.Breakdown {
	lines := targetLines(e, false)
	if e.Kind != moved || len(lines) < 2 || !slices.ContainsFunc(e.Effects, isResult) {
		return nil
	}
	return &rules.Breakdown{Heading: e.Actor.Name + " · " + e.Action, Lines: lines, Rest: changesIn(e)}
}

// isResult reports an effect that a target's line has more to say of than their name.
func isResult(effect fight.Effect) bool {
	return effect.Kind == fight.Harmed || effect.Kind == fight.Healed || effect.Kind == fight.Named && effect.Grade+effect.What != ""
}

func isOnlyForItsMaker(e fight.Event) bool {
	return !slices.ContainsFunc(e.Effects, func(effect fight.Effect) bool { return effect.Kind == fight.Named && effect.Target != e.Actor })
}

func changesIn(e fight.Event) string {
	var changes []string
	namesOthers := false
	for _, effect := range e.Effects {
		change := changeOf(effect)
		switch {
		case change == "", e.Kind == moved && effect.Kind == fight.HealthChanged && effect.Target != e.Actor:
			continue // The headline has what a target took, and their card what is left.
		case effect.Target != e.Actor || namesOthers:
			change, namesOthers = effect.Target.Name+" "+change, true
		}
		changes = append(changes, change)
	}
	return words.List(changes)
}

func changeOf(effect fight.Effect) string {
	switch effect.Kind {
	case fight.Changed, fight.HealthChanged:
		return effect.What + " " + effect.From + " → " + effect.To
	case fight.Afflicted:
		return words.T("now {condition}", "condition", effect.What)
	case fight.Unaffected:
		return words.T("no longer {condition}", "condition", effect.What)
	default:
		return ""
	}
}

// targetLines says how a move went for each target. Those that are to run on as a sentence have the damage and healing in words.
func targetLines(e fight.Event, inSentence bool) (lines []rules.TargetLine) {
	for i, effect := range e.Effects {
		if effect.Kind != fight.Named {
			continue
		}
		parts := []string{effect.Grade, effect.What}
		if e.Grade == total {
			parts[0] = words.Current().Number(e.Number)
		}
		line, fell := rules.TargetLine{}, effect.Down != ""
		for _, next := range e.Effects[i+1:] {
			if next.Kind != fight.Harmed && next.Kind != fight.Healed {
				break
			}
			if next.Kind == fight.Harmed {
				line.Health -= next.Amount
			} else {
				line.Health += next.Amount
			}
			if inSentence {
				parts = append(parts, amountOf(next))
			}
			parts, fell = append(parts, next.Grade), fell || next.Down != ""
		}
		line.Text = words.List(slices.DeleteFunc(parts, func(part string) bool { return part == "" }))
		if !inSentence || !isOnlyForItsMaker(e) {
			line.Text = words.Labelled(effect.Target.Name, line.Text)
		}
		if fell {
			line.Text = words.T("{event}, and is down", "event", line.Text)
		}
		lines = append(lines, line)
	}
	return lines
}

func moveHeadline(e fight.Event) string {
	verdicts := kit.Texts(targetLines(e, true), func(line rules.TargetLine) string { return line.Text })
	text, all := e.Actor.Name+" · "+e.Action, strings.Join(verdicts, "; ")
	if isOnlyForItsMaker(e) {
		return words.Labelled(text, all)
	}
	return text + " → " + all
}

func amountOf(effect fight.Effect) string {
	switch {
	case effect.Kind == fight.Healed:
		return words.T("heals {amount}", "amount", effect.Amount)
	case effect.Amount > 0:
		return words.T("takes {amount}", "amount", effect.Amount)
	}
	return words.T("takes no harm")
}

func headline(e fight.Event) string {
	name, effect := e.Actor.Name, e.First()
	switch {
	case e.Kind == tested && e.Grade == succeeded:
		return words.T("{name} · {move}: {total}, success", "name", name, "move", e.Action, "total", e.Number)
	case e.Kind == tested:
		return words.T("{name} · {move}: {total}, failure", "name", name, "move", e.Action, "total", e.Number)
	case e.Kind == rolled && e.Grade != "":
		return words.T("{name} · {move}: {total}, {outcome}", "name", name, "move", e.Action, "total", e.Number, "outcome", e.Grade)
	case e.Kind == rolled:
		return words.T("{name} · {move}: {total}", "name", name, "move", e.Action, "total", e.Number)
	case e.Kind != damaged:
		return name + " · " + e.Action
	case effect.Kind == fight.Healed:
		return words.T("{name} heals {amount}", "name", name, "amount", effect.Amount)
	case effect.Amount > 0 && effect.Grade != "":
		return words.List([]string{words.T("{name} takes {amount}", "name", name, "amount", effect.Amount), effect.Grade})
	case effect.Amount > 0:
		return words.T("{name} takes {amount}", "name", name, "amount", effect.Amount)
	case effect.Kind == fight.Named || effect.Down != "":
		return words.T("{name} is hit", "name", name)
	}
	return words.T("{name} takes no harm", "name", name)
}
