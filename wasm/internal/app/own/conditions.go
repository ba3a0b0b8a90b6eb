package own

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A fight counts a condition's turns, but the sheet must show it too, on whichever phone has that.
// So a sheet stores the conditions that it bears, and every action ends by bringing the two in line.

// conditionButtons has a switch for each of the game's conditions, and for any other that is borne.
func (o *game) conditionButtons(v *ui.View, borne []string, set func(name string, on bool) ui.Action) g.Node {
	var names []string
	for _, c := range o.Fight.Conditions {
		names = append(names, c.Name)
	}
	names = append(names, slices.DeleteFunc(slices.Clone(borne), func(name string) bool { return slices.Contains(names, name) })...)
	return g.If(names != nil, widget.Buttons(g.Map(names, func(name string) g.Node {
		on := slices.Contains(borne, name)
		return control.Button{Label: name, Key: "mark " + name, Do: set(name, !on)}.Toggle(v, on)
	})))
}

// conditionRules links to the rule of each that has one.
func (o *game) conditionRules(borne []string) g.Node {
	return g.Map(borne, func(name string) g.Node {
		if c := o.Condition(name); c != nil && c.Rule != nil {
			return widget.Link(words.T("Rule: {name}", "name", name), c.Rule.Value)
		}
		return nil
	})
}

func (s *subject) setCondition(name string, on bool) ui.Action {
	return func(tx *ui.Tx) error {
		return s.edit(tx, func(r *sheet.Reading) error {
			r.SetCondition(name, on)
			return nil
		})
	}
}

// borneConditions stands at the top of a sheet that has any. A tap ends one.
func (s *subject) borneConditions() g.Node {
	borne := s.StoredConditions()
	return g.If(borne != nil, widget.Buttons(g.Map(borne, func(name string) g.Node {
		return control.Button{Label: name + " ✕", Of: words.T("ends it"), Key: "end " + name, Do: s.setCondition(name, false)}.Draw(s.v)
	}), s.conditionRules(borne)))
}

// allConditions is the fold in which any of them is given.
func (s *subject) allConditions() g.Node {
	return g.If(s.Fight.Conditions != nil && !s.Sheet().Shared, control.Fold(s.v, "conditions", words.T("Conditions"), func() g.Node {
		return s.conditionButtons(s.v, s.StoredConditions(), s.setCondition)
	}))
}

// A bearer is one fighter in one fight.
type bearer struct{ fight, id string }

// seatedConditions gives the conditions of everyone in a fight that is being played.
func (o *game) seatedConditions(l combat.Lister) map[bearer][]string {
	seated := map[bearer][]string{}
	playing, _, _ := combat.Sort(l.List(o.fights))
	for _, record := range playing {
		for _, seat := range combat.StateOf(record).Seats {
			names := []string{}
			for _, c := range seat.Conditions {
				names = append(names, c.Name)
			}
			seated[bearer{record.ID, seat.ID}] = names
		}
	}
	return seated
}

func (o *game) storedConditions(r save.Reader, who bearer) (names []string, found bool) {
	if f, found := o.fights.Get(r, who.fight); found && f.IsFoe(who.id) {
		return f.Foes[who.id].Conditions(), true
	} else if c, found := o.characters.Get(r, who.id); found {
		return c.Conditions(), true
	}
	return nil, false
}

// settleConditions carries a change from a fight to a sheet, or the other way. All but the lasting ones end with the fight.
func (o *game) settleConditions(tx *ui.Tx) (err error) {
	if o.Fight.Conditions == nil {
		return nil
	}
	before, after := o.seatedConditions(tx.Before()), o.seatedConditions(tx)
	for who := range before {
		if after[who] != nil {
			continue
		}
		stored, _ := o.storedConditions(tx, who)
		for _, name := range stored {
			if c := o.Condition(name); c == nil || !c.Lasting {
				o.storeCondition(tx, who, name, false)
			}
		}
	}
	for who, seated := range after {
		stored, found := o.storedConditions(tx, who)
		wasStored, _ := o.storedConditions(tx.Before(), who)
		for _, name := range slices.Concat(seated, stored) {
			inFight, onSheet := slices.Contains(seated, name), slices.Contains(stored, name)
			fightChanged := inFight != slices.Contains(before[who], name)
			switch {
			case inFight == onSheet || !found:
			case fightChanged || inFight && !slices.Contains(wasStored, name):
				o.storeCondition(tx, who, name, inFight)
			default:
				_, fault := o.battles.ApplyQuietly(tx, who.fight, o.marking(who.id, name, onSheet))
				err = cmp.Or(err, fault)
			}
		}
	}
	return err
}

func (o *game) storeCondition(tx *ui.Tx, who bearer, name string, on bool) {
	if f, found := o.fights.Get(tx, who.fight); found && f.IsFoe(who.id) {
		foe := o.fights.Edit(tx, who.fight).Foes[who.id]
		o.SheetOf(foe.Sheet).Read(&foe.Values).SetCondition(name, on)
	} else {
		o.characters.Edit(tx, who.id).read(o).SetCondition(name, on)
	}
}

// marking is the command that gives a fighter a condition for its usual length, or ends it.
func (o *game) marking(id, name string, on bool) fight.Command {
	if on {
		return fight.Command{Do: fight.GiveCondition, Actor: id, Action: name, Number: o.Rounds(name)}
	}
	return fight.Command{Do: fight.EndCondition, Actor: id, Action: name}
}
