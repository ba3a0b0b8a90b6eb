package table

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/tableside/tableside/rules"
	"github.com/tableside/tableside/wasm/internal/app/backups"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// player is what a player's phone holds of the table.
type player struct {
	// These are as the GM last showed them.
	table   overview
	fight   *sight
	choices *choices
	reply   reply

	aim   turnAim
	rolls []roll
}

func (t *Table) forGM(store *save.Store, own *seating) mirror.State {
	state := mirror.State{"rolls": encode(t.rolls), "aim": encode(t.aim), "move": encode(own.Move)}
	var deleted []save.Key
	for _, key := range own.Mine {
		if character := store.Record(key); character != nil {
			state[string(key)] = string(character.Shared())
		} else {
			deleted = append(deleted, key)
		}
	}
	state["deleted"] = encode(deleted)
	return state
}

// hearGM takes in this phone's characters and the house rules, and notes the rest.
func (t *Table) hearGM(s *ui.Session, state mirror.State) error {
	own, next := Kind.Only(s.Store), player{aim: t.aim, rolls: t.rolls}
	var feed []roll
	sent, err := readRecords(s.Store, state)
	err = cmp.Or(err, decode(state, map[string]any{
		"table": &next.table, "fight": &next.fight, "choices": &next.choices, "reply": &next.reply, "feed": &feed,
	}))
	if short := next.reply.Short; short != nil && (short.Low < -1000 || short.High < short.Low || short.High > 1_000_000 || short.Count < 1 || short.Count > 1000) {
		err = mirror.ErrDamaged
	}
	if err == nil {
		err = t.takeFromGM(s, own, sent)
	}
	// Until the GM has taken in a character, it may be of another game.
	if err == nil && slices.ContainsFunc(sent, func(record *save.Record) bool { return slices.Index(own.Mine, record.Key()) == 0 }) {
		err = t.followHouse(s, houseAmong(sent))
	}
	if err != nil {
		return err
	}
	feed = latest(feed)
	var news []rules.Report
	for i, r := range feed {
		feed[i] = r.bounded()
		known := func(other roll) bool { return other.ID == r.ID }
		if t.peer(gm).state != nil && !slices.ContainsFunc(t.feed, known) && !slices.ContainsFunc(t.rolls, known) {
			news = append(news, feed[i].report())
		}
	}
	s.Show(news[max(len(news)-mostNews, 0):]...)
	if next.reply.Refusal != "" && next.reply.Number != t.reply.Number && t.peer(gm).state != nil {
		s.Refuse(errors.New(next.reply.Refusal))
	}
	t.player, t.feed = next, feed
	return nil
}

func (t *Table) takeFromGM(s *ui.Session, own *seating, sent []*save.Record) error {
	mine := records(s.Store, own.Mine)
	var incoming []*save.Record
	for _, record := range sent {
		game, _, _ := strings.Cut(record.Kind, ".")
		switch known, _ := t.games.Find(game); {
		case record.Is(ui.HouseRules(known.System)):
			if len(mine) > 0 && mine[0].Is(known.Characters) {
				incoming = append(incoming, record.In(mine[0].Campaign))
			}
		case !record.Is(known.Characters):
			return errors.New("it holds what the GM has no need to send")
		case slices.Contains(own.Mine, record.Key()) && s.Store.Record(record.Key()) != nil:
			incoming = append(incoming, record)
		}
	}
	if incoming == nil {
		return nil
	}
	_, err := s.Apply(mine[0].Campaign, save.Deed{Foreign: true}, nil, func(tx *ui.Tx) error {
		// The GM's house rules stand, and so do the player's characters.
		return t.takeIn(tx, incoming, func(conflict save.Conflict) bool { return !slices.Contains(own.Mine, conflict.Mine.Key()) })
	})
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
		return len(ruling.Options) > 0 && house.Option(ruling) != ui.House(s.Look(campaign), game.System).Option(ruling)
	}
	if !slices.ContainsFunc(game.System.Rulings, differs) {
		return nil
	}
	_, err := s.Apply(campaign, save.Deed{Foreign: true}, nil, func(tx *ui.Tx) error {
		*ui.HouseRules(game.System).EditOnly(tx) = house
		tx.Note("This phone now follows the GM's house rules")
		return nil
	})
	return err
}

// playersCampaign is that of the characters which a player brings, if there are any.
func (t *Table) playersCampaign(store *save.Store) (id string, game ui.Game) {
	if mine := records(store, Kind.Only(store).Mine); len(mine) > 0 {
		name, _, _ := strings.Cut(mine[0].Kind, ".")
		id = mine[0].Campaign
		game, _ = t.games.Find(name)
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
		if d.Label != save.Writing {
			changes = append(changes, d.Label+" "+backups.Change(d.Mine, d.Theirs))
		}
	}
	if changes != nil {
		tx.Say(rules.Report{Title: ui.Capital(m.Result.Title()) + ", from the GM", Steps: []rules.Step{{Text: ui.Facts(changes...)}}})
	}
}
