package sheet

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/journal"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// fenePicks holds the effects that a fene is to shorten.
var fenePicks = ui.Local[[]psrc.Condition]{
	Name:    "fene",
	Initial: slices.DeleteFunc(psrc.Conditions(), func(c psrc.Condition) bool { return !c.Harmful() }),
}

func (s Sheet) items() g.Node {
	return widget.Section("Items", s.Pack(),
		widget.Grid(control.Button{Label: "Add a potion", Do: s.Open("add potion", "")}.Draw(s.View), widget.Link("Roll drops", records.DropsAddress)),
	)
}

// Pack has a card for each potion held, with what it does when used and when fed.
func (s Sheet) Pack() g.Node {
	return ui.Each(s.View, s.HeldPotions(), func(potion psrc.Potion) string { return potion.Key() }, func(potion psrc.Potion) g.Node {
		count, choices := s.Potions[potion.Key()], s.Open("potion", potion.Key())
		use := control.Button{Label: "Use", Of: potion.Name, Do: s.use(potion, s.ID, nil)}
		if s.CanUse(potion.Key(), &s.Character, nil) != nil || potion.Kind == psrc.Fene && len(s.Effects) > 1 {
			use.Do = choices
		}
		return h.Div(h.Class("card potion"),
			widget.Row(h.B(h.Class("grow"), g.Textf("%s ×%d", potion.Name, count)),
				use.Draw(s.View), s.FeedButton(potion).Draw(s.View), s.more(potion.Name, choices)),
			widget.Hint(potion.Summary()+". "+describeFeeding(s.Feeding(potion))))
	})
}

func describeFeeding(feeding psrc.Feeding) string {
	switch {
	case feeding.Chance.Sign() == 0:
		return fmt.Sprintf("Too weak to raise %s %d.", feeding.Attribute, feeding.Score-1)
	case feeding.Changes == nil:
		return fmt.Sprintf("Or feed for %s %d, which changes nothing else yet.", feeding.Attribute, feeding.Score)
	default:
		return fmt.Sprintf("Or feed for %s %d: %s.", feeding.Attribute, feeding.Score, strings.Join(feeding.Changes, ", "))
	}
}

// FeedButton gives a potion to the character's MAG.
func (s Sheet) FeedButton(potion psrc.Potion) control.Button {
	feeding := s.Feeding(potion)
	button := control.Button{Label: "Feed", Of: potion.Name, Notes: []string{numeral.Percent(feeding.Chance, 0)}, Refusal: s.CanFeed(),
		Do: func(tx *ui.Tx) error {
			c := s.Edit(tx)
			before := c.Level().Value
			err := tx.Tell(c.Feed(potion.Key(), tx.Dice))
			if c.Level().Value > before {
				news := fmt.Sprintf("%s reaches level %d!", c.Name, c.Level().Value)
				tx.Say(rules.Report{Title: news, Tone: rules.Good})
				journal.Write(tx, records.System.ID, news)
			}
			return err
		}}
	if button.Refusal == nil && feeding.Chance.Sign() == 0 {
		button.Refusal = fmt.Errorf("a %s cannot beat %s %d, so it would be wasted", potion.Name, feeding.Attribute, feeding.Score-1)
	}
	return button
}

// use spends a potion on a character or, with no id, on someone whose sheet is elsewhere.
func (s Sheet) use(potion psrc.Potion, targetID string, picks []psrc.Condition) ui.Action {
	return ui.Closing(func(tx *ui.Tx) error {
		var target *psrc.Character
		if targetID != "" {
			target = &records.Characters.Edit(tx, targetID).Character
		}
		return tx.Tell(s.Edit(tx).Use(potion.Key(), target, picks, tx.Dice))
	})
}

func (s Sheet) potionPanel(key string) g.Node {
	var potion psrc.Potion
	for _, held := range s.HeldPotions() {
		if held.Key() == key {
			potion = held
		}
	}
	if potion.Name == "" {
		return nil
	}
	targets, picks := append([]Sheet{s}, s.friends()...), fenePicks.Get(s.View)
	refusal := s.CanUse(potion.Key(), &s.Character, picks)
	return s.View.Panel(s.Name+"'s "+potion.Name, ui.OpenPanel.Reset,
		g.Iff(refusal != nil, func() g.Node { return widget.Hint(words.Sentence(refusal)) }),
		g.If(potion.Kind == psrc.Fene, s.feneToggles(targets, picks)),
		widget.ButtonGroup("Use on", g.Group{Party(targets).Each(s.View, func(target Sheet) g.Node {
			return control.Button{
				Label: target.Name, Of: "takes it", Notes: []string{target.need(potion)},
				Refusal: s.CanUse(potion.Key(), &target.Character, picks), Do: s.use(potion, target.ID, picks),
			}.Draw(s.View)
		}), control.Button{Label: "Someone else", Refusal: s.CanUse(potion.Key(), nil, picks), Do: s.use(potion, "", picks)}.Draw(s.View)}),
		s.giveButtons(aGift(potionGift, potion.Key())),
		h.Div(h.Class("grid field-row"),
			control.Number{Label: "Held", Value: s.Potions[potion.Key()], Max: psrc.MaxPotions,
				Set: func(tx *ui.Tx, count int) error { return s.Edit(tx).SetPotions(potion.Key(), count) }}.Stepper(s.View),
			s.editCopy(s.CopyOf(key)), RuleOf(potion.Name, potion.Rule())),
	)
}

// feneToggles offers the conditions that any of the targets bears.
func (s Sheet) feneToggles(targets []Sheet, picks []psrc.Condition) g.Node {
	var toggles g.Group
	for _, condition := range psrc.Conditions() {
		if slices.ContainsFunc(targets, func(target Sheet) bool { return target.Effect(condition).Turns > 0 }) {
			button := control.Button{Label: string(condition), Do: fenePicks.Becomes(Toggled(picks, condition))}
			toggles = append(toggles, button.Toggle(s.View, slices.Contains(picks, condition)))
		}
	}
	return g.If(toggles != nil, widget.ButtonGroup("Shorten", toggles))
}

// need is the part of a character's state that a potion would mend.
func (s Sheet) need(potion psrc.Potion) string {
	switch {
	case s.Down() || potion.Kind == psrc.Mate || potion.Kind == psrc.Atomizer:
		return s.Health()
	case potion.Kind == psrc.Fluid:
		return s.Energy()
	default:
		return numeral.Count(len(s.Effects), "effect", "effects")
	}
}

func (s Sheet) addPotionPanel(string) g.Node {
	var book, own g.Group
	button := func(name, key string, h psrc.Homebrew) g.Node {
		return control.Button{Label: name, Key: "add " + key, Repeats: true, Notes: []string{fmt.Sprintf("×%d", s.Potions[key])},
			Do: func(tx *ui.Tx) error { return s.Edit(tx).Receive(name, h) }}.Draw(s.View)
	}
	for _, potion := range psrc.Potions() {
		book = append(book, button(potion.Name, potion.Name, psrc.Homebrew{}))
	}
	for _, b := range records.Library.Of(s.View, records.PotionNoun) {
		own = append(own, button(b.Label(), b.ID, b.Homebrew))
	}
	return s.View.Panel("Add a potion", ui.OpenPanel.Reset, h.Div(h.Class("grid potions"), book), g.If(own != nil, widget.Grid(own)))
}

// Toggled returns a new list without the item, or with it in front.
func Toggled[T comparable](list []T, item T) []T {
	if at := slices.Index(list, item); at >= 0 {
		return slices.Concat(list[:at], list[at+1:])
	}
	return slices.Concat([]T{item}, list)
}
