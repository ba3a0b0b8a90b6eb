package table

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// fightsOf lists the fights of the table's campaign, on the GM's phone.
func (t *Table) fightsOf(store *save.Store, own *seating) []*save.Record {
	if game, err := t.gameOf(store, own); err == nil && game.Fights != nil {
		return store.ListIn(game.Fights, own.Campaign)
	}
	return nil
}

// shown picks, among a campaign's fights, the one that the players see, or nil.
// A fight that begins while no other is shown needs no choosing. Any other waits for the GM.
func (s *seating) shown(fights []*save.Record) *save.Record {
	playing, _, _ := combat.Sort(fights)
	var fresh []*save.Record
	for _, fight := range playing {
		if fight.Key() == s.Shown {
			return fight
		}
		if !slices.Contains(s.Unshown, fight.Key()) {
			fresh = append(fresh, fight)
		}
	}
	if len(fresh) == 1 {
		return fresh[0]
	}
	return nil
}

// show makes a fight, or with an empty key none, the one that the players see.
func (s *seating) show(key save.Key, fights []*save.Record) {
	playing, _, over := combat.Sort(fights)
	var unshown []save.Key
	for _, fight := range slices.Concat(playing, over) {
		// One that ended out of sight stays so, with the rolls for its drops.
		if fight.Key() != key && (combat.ResultOf(fight) == nil || slices.Contains(s.Unshown, fight.Key())) {
			unshown = append(unshown, fight.Key())
		}
	}
	slices.Sort(unshown)
	s.Shown, s.Unshown = key, unshown
}

func keyOf(fight *save.Record) save.Key {
	if fight == nil {
		return ""
	}
	return fight.Key()
}

// noteFights stores which fight is shown, once there is anyone to see it,
// so that no later change to another can take its place.
func (t *Table) noteFights(s *ui.Session) {
	own := Kind.Only(s.Store)
	if len(own.Seats) == 0 {
		return
	}
	next, fights := *own, t.fightsOf(s.Store, own)
	if next.show(keyOf(own.shown(fights)), fights); next.Shown != own.Shown || !slices.Equal(next.Unshown, own.Unshown) {
		editSeating(s, func(_ *ui.Tx, edited *seating) { edited.Shown, edited.Unshown = next.Shown, next.Unshown })
	}
}

func (t *Table) showFight(tx *ui.Tx, key save.Key) error {
	own := Kind.EditOnly(tx)
	own.show(key, t.fightsOf(tx.Before(), own))
	return nil
}

// within reports whether an address is a record's screen, or one inside that.
func within(address string, record *save.Record) bool {
	return strings.HasPrefix(address+"/", record.Address()+"/")
}

// fightChoice lets the GM choose among the fights in play.
func (t *Table) fightChoice(v *ui.View, own *seating) g.Node {
	fights := t.fightsOf(v.Store, own)
	choice := control.Choice[save.Key]{Label: "The fight that players see", Value: keyOf(own.shown(fights)), Set: t.showFight}
	for _, fight := range fights {
		if inPlay(fight) {
			choice.Options = append(choice.Options, control.Option[save.Key]{Value: fight.Key(), Label: fight.Title()})
		}
	}
	if choice.Options == nil {
		return nil
	}
	choice.Options = append(choice.Options, control.Option[save.Key]{Label: "None"})
	return choice.Buttons(v)
}

func inPlay(fight *save.Record) bool {
	return combat.ResultOf(fight) == nil && combat.StateOf(fight).Begun()
}

// unshownNotice warns a GM who is running a fight that the players do not see.
func (t *Table) unshownNotice(v *ui.View, own *seating) g.Node {
	fights := t.fightsOf(v.Store, own)
	shown, text := own.shown(fights), "Players do not see this fight."
	if shown != nil {
		text = "Players see " + shown.Title() + ", and not this fight."
	}
	for _, fight := range fights {
		if len(own.Seats) > 0 && fight != shown && inPlay(fight) && within(v.Address(), fight) {
			return notice(text, control.Button{Label: "Show this one", Anytime: true, Do: func(tx *ui.Tx) error { return t.showFight(tx, fight.Key()) }}.Draw(v))
		}
	}
	return nil
}
