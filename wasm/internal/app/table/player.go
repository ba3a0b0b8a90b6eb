package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/app/backups"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// player is what a player's phone holds of the table.
type player struct {
	// These are as the GM last showed them.
	table       overview
	fight       *sight
	feed        []entry
	reply       reply
	mayTakeBack bool

	plans combat.Plans
	rolls []entry
}

// myTurn reports whether one of this phone's characters is acting.
func (p *player) myTurn() bool { return p.fight != nil && p.fight.Menu != nil }

// plan is what has been tapped in the turn that is being played.
func (p *player) plan() combat.TurnPlan {
	if p.fight == nil {
		return combat.TurnPlan{}
	}
	turn := p.fight.ID + p.fight.Turn
	return combat.TurnPlan{Turn: turn, Plan: p.plans.For(turn)}
}

// game is the one that the GM is playing.
func (t *Table) game() ruleset.Game {
	game, _ := t.games.Find(t.table.Game)
	return game
}

func (t *Table) forGM(store *save.Store, own *seating) mirror.State {
	p, state := t.peer(gm), mirror.State{"format": encode(t.format(""))}
	if p.mismatch != matching {
		return state
	}
	var lost []save.Key
	for _, key := range without(own.Mine, own.Deleted...) {
		if character := store.Record(key); character != nil {
			state[string(key)] = string(character.Shared())
		} else {
			lost = append(lost, key)
		}
	}
	for name, part := range map[string]any{"rolls": t.rolls, "move": own.Move, "deleted": own.Deleted, "lost": lost, "problems": p.refusals} {
		state[name] = encode(part)
	}
	if t.myTurn() {
		state["plan"] = encode(t.plan())
	}
	return state
}

// noteDeleted remembers which characters the player has put in the bin, which may be emptied before the GM hears.
func (t *Table) noteDeleted(s *ui.Session) {
	own := Kind.Only(s.Store)
	deleted := slices.DeleteFunc(slices.Clone(own.Mine), func(key save.Key) bool {
		return !s.Store.Binned(key) && (s.Store.Record(key) != nil || !slices.Contains(own.Deleted, key))
	})
	if !slices.Equal(deleted, own.Deleted) {
		editSeating(s, func(_ *ui.Tx, edited *seating) { edited.Deleted = deleted })
	}
}

// hearGM takes in this phone's characters and the house rules, and notes the rest.
func (t *Table) hearGM(s *ui.Session, state mirror.State) error {
	p, next := t.peer(gm), player{plans: t.plans, rolls: t.rolls}
	o, err := readOffer(s.Store, state)
	err = cmp.Or(err, decode(state, map[string]any{
		"table": &next.table, "fight": &next.fight, "takeBack": &next.mayTakeBack, "reply": &next.reply, "feed": &next.feed,
	}))
	if short := next.reply.Short; short != nil && (short.Low < -1000 || short.High < short.Low || short.High > 1_000_000 || short.Count < 1 || short.Count > 1000) {
		err = mirror.ErrDamaged
	}
	if err != nil {
		return err
	}
	t.acceptGiven(s, o)
	p.offer = o
	t.takeFromGM(s)
	next.feed = latest(next.feed)
	game, _ := t.games.Find(next.table.Game)
	var news []rules.Report
	for _, e := range next.feed {
		known := func(other entry) bool { return other.ID == e.ID && other.Undone == e.Undone }
		if p.state != nil && !slices.ContainsFunc(t.feed, known) && !slices.ContainsFunc(t.rolls, known) {
			news = append(news, e.report(game))
		}
	}
	s.Show(news[max(len(news)-mostNews, 0):]...)
	if next.reply.Refusal != "" && next.reply.Number != t.reply.Number && p.state != nil {
		s.Refuse(errors.New(next.reply.Refusal))
	}
	t.player, p.state = next, state
	return nil
}

// acceptGiven brings to the table the characters that the GM has newly given this phone.
func (t *Table) acceptGiven(s *ui.Session, o *offer) {
	given := without(o.given, cmp.Or(t.peers[gm].offer, &offer{}).given...)
	for _, character := range o.records {
		key, own := character.Key(), Kind.Only(s.Store)
		if slices.Contains(given, key) && character.Is(t.gameOfRecord(character).Characters) && (!slices.Contains(own.Mine, key) || slices.Contains(own.Deleted, key)) {
			// The record itself is taken in first, so that a copy in this phone's bin does not read as deleted again.
			campaign, _ := t.playersCampaign(s.Store)
			if t.takeIn(s, campaign, character, false) == nil {
				editSeating(s, func(tx *ui.Tx, edited *seating) {
					edited.Mine, edited.Deleted = append(without(edited.Mine, key), key), without(edited.Deleted, key)
					tx.Note("The GM has given you " + character.Title())
				})
			}
		}
	}
}

func (t *Table) gameOfRecord(record *save.Record) ruleset.Game {
	name, _, _ := strings.Cut(record.Kind, ".")
	game, _ := t.games.Find(name)
	return game
}

// takeFromGM takes in whatever it now can of the GM's offer.
func (t *Table) takeFromGM(s *ui.Session) {
	p, own := t.peers[gm], Kind.Only(s.Store)
	refusals := p.offer.unreadReasons(s.Store, own.Mine)
	refuse := func(what string, err error) {
		if err != nil {
			refusals = append(refusals, words.Sentence(fmt.Errorf("%s cannot be stored: %w", what, err)))
		}
	}
	var seated []save.Key
	for _, record := range p.offer.records {
		if key := record.Key(); record.Is(t.gameOfRecord(record).Characters) && slices.Contains(without(own.Mine, own.Deleted...), key) {
			refuse(record.Title(), t.takeCharacter(s, record))
			seated = append(seated, key)
		}
	}
	// Until the GM has taken in a character, it may be of another game.
	if mine := records(s.Store, own.Mine); len(mine) > 0 && slices.Contains(seated, mine[0].Key()) && len(p.offer.unread) == 0 {
		for _, record := range p.offer.records {
			if record.Is(ruleset.HouseRules(t.gameOfRecord(mine[0]).System)) {
				refuse("the house rules", t.takeIn(s, mine[0].Campaign, record.In(mine[0].Campaign), true))
			}
		}
		refuse("the house rules", t.followHouse(s, houseAmong(p.offer.records)))
	}
	t.setRefusals(p, refusals, nil)
}

// takeCharacter merges the GM's copy of a character. Where it cannot, the player's stands, unless that is lost or damaged.
func (t *Table) takeCharacter(s *ui.Session, theirs *save.Record) error {
	if mine := s.Store.Record(theirs.Key()); mine != nil {
		return t.takeIn(s, mine.Campaign, theirs, false)
	}
	campaign, _ := t.playersCampaign(s.Store)
	err := t.takeIn(s, campaign, theirs, false)
	if err == nil && s.Store.Record(theirs.Key()) != nil {
		s.Show(rules.Report{Title: theirs.Title() + " was lost or damaged on this phone, and is back from the GM’s copy"})
	}
	return err
}

func houseAmong(sent []*save.Record) rules.HouseRules {
	house := rules.HouseRules{}
	for _, record := range sent {
		if chosen, is := record.Value().(*rules.HouseRules); is {
			maps.Copy(house, *chosen)
		}
	}
	return house
}

// followHouse sets aside any house rule that this phone chose by itself, which a merge would keep.
func (t *Table) followHouse(s *ui.Session, house rules.HouseRules) error {
	campaign, game := t.playersCampaign(s.Store)
	differs := func(ruling rules.Ruling) bool {
		return len(ruling.Options) > 0 && house.Option(ruling) != ruleset.House(s.Look(campaign), game.System).Option(ruling)
	}
	if !slices.ContainsFunc(game.System.Rulings, differs) {
		return nil
	}
	_, err := s.Apply(campaign, save.Deed{Foreign: true}, nil, func(tx *ui.Tx) error {
		*ruleset.HouseRules(game.System).EditOnly(tx) = house
		tx.Note("This phone now follows the GM's house rules")
		return nil
	})
	return err
}

// playersCampaign is that of the characters which a player brings, if there are any.
func (t *Table) playersCampaign(store *save.Store) (id string, game ruleset.Game) {
	if mine := records(store, Kind.Only(store).Mine); len(mine) > 0 {
		return mine[0].Campaign, t.gameOfRecord(mine[0])
	}
	return id, game
}

// FollowsGM reports whether a campaign is being played at another phone's table, which is linked.
func (t *Table) FollowsGM(v *ui.View, campaign string) bool {
	id, _ := t.playersCampaign(v.Store)
	return id != "" && id == campaign && t.peers[gm].linked()
}

// tellChanges says what the GM has changed. Writing is left out, since it comes a letter at a time.
func tellChanges(tx *ui.Tx, m save.Merge) {
	var changes []string
	for _, d := range save.Differences(m.Mine, m.Result) {
		if !d.Writing {
			changes = append(changes, d.Label+" "+backups.Change(d.Mine, d.Theirs))
		}
	}
	if changes != nil {
		tx.Say(rules.Report{Title: words.Capital(m.Result.Title()) + ", from the GM", Steps: []rules.Step{{Text: widget.Facts(changes...)}}})
	}
}
