// Package playerside is a player's side of a live table.
package playerside

import (
	"cmp"
	"errors"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/wasm/internal/app/combat"
	"github.com/tableside/tableside/wasm/internal/app/ruleset"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/mirror"
	"github.com/tableside/tableside/wasm/internal/save"
)

// mostNews is how many of the feed's entries can stand in the tray.
const mostNews = 3

// A Player is what a player's phone holds of the table.
type Player struct {
	*protocol.Connection
	fromGM
	Plans combat.Plans
	// linedUp is what has been tapped while waiting. It stands for the plan of the next turn that is this phone's.
	linedUp fight.Plan
}

// fromGM is what the GM last showed.
type fromGM struct {
	Overview    protocol.Overview
	Fight       *protocol.ShownFight
	Ending      *combat.Ending
	Feed        []protocol.FeedEntry
	Reply       protocol.Reply
	MayTakeBack bool
}

// Forget drops what the GM has shown, once the link cannot be trusted to keep it true.
func (t *Player) Forget() { t.fromGM, t.Plans, t.linedUp = fromGM{}, nil, fight.Plan{} }

// MyTurn reports whether one of this phone's characters is acting.
func (t *Player) MyTurn() bool { return t.Fight != nil && t.Fight.Menu != nil }

// Plan is what has been tapped in the turn that is being played.
func (t *Player) Plan() combat.TurnPlan {
	if t.Fight == nil {
		return combat.TurnPlan{}
	}
	turn := t.Fight.ID + t.Fight.Turn
	if !t.MyTurn() {
		return combat.TurnPlan{Turn: turn, Plan: t.linedUp}
	}
	return combat.TurnPlan{Turn: turn, Plan: t.Plans.For(turn)}
}

// Revise keeps a change to the plan.
func (t *Player) Revise(plan fight.Plan) {
	if t.Changes++; t.MyTurn() {
		t.Plans = t.Plans.With(t.Plan().Turn, plan)
	} else {
		t.linedUp = plan
	}
}

// takeUpLinedUp makes it the plan once the turn has come, and drops it with its fight.
func (t *Player) takeUpLinedUp() {
	if t.MyTurn() && protocol.Encode(t.linedUp) != protocol.Encode(fight.Plan{}) {
		t.Revise(t.linedUp)
	}
	if t.MyTurn() || t.Fight == nil {
		t.linedUp = fight.Plan{}
	}
}

// Game is the one that the GM is playing.
func (t *Player) Game() ruleset.Game {
	game, _ := t.Games.Find(t.Overview.Game)
	return game
}

// ForGM puts together all that the GM is sent.
func (t *Player) ForGM(store *save.Store, own *protocol.Seating) mirror.State {
	p, state := t.Peer(protocol.GMID), mirror.State{"format": protocol.Encode(t.Format(""))}
	if p.Mismatch != protocol.Matching {
		return state
	}
	state["story"], state[protocol.LanguagePart] = p.Story, protocol.Language()
	var lost []save.Key
	for _, key := range protocol.Without(own.Mine, own.Deleted...) {
		if character := store.Record(key); character != nil {
			state[string(key)] = character.Shared()
		} else {
			lost = append(lost, key)
		}
	}
	// Shared sheets are offered only once the GM has taken in a character, which may yet be of another game.
	if mine := protocol.Records(store, own.Mine); len(mine) > 0 && p.Offer != nil &&
		slices.ContainsFunc(p.Offer.Records, func(sent *save.Record) bool { return sent.Key() == mine[0].Key() }) {
		protocol.OfferShared(state, store, t.gameOfRecord(mine[0]), mine[0].Campaign)
	}
	for name, part := range map[string]any{"rolls": t.Rolls, "move": own.Move, "deleted": own.Deleted, "lost": lost, "problems": p.Refusals} {
		state[name] = protocol.Encode(part)
	}
	if t.MyTurn() || t.Fight != nil && protocol.Encode(t.linedUp) != protocol.Encode(fight.Plan{}) {
		state["plan"] = protocol.Encode(t.Plan())
	}
	return state
}

// HearGM takes in this phone's characters and the house rules, and notes the rest.
func (t *Player) HearGM(s *ui.Session, state mirror.State) error {
	p, next := t.Peer(protocol.GMID), fromGM{}
	o, err := t.Receive(s.Store, p, state)
	err = cmp.Or(err, protocol.Decode(state, map[string]any{
		"table": &next.Overview, "fight": &next.Fight, "ending": &next.Ending, "takeBack": &next.MayTakeBack, "reply": &next.Reply, "feed": &next.Feed,
	}))
	if short := next.Reply.Short; short != nil && (short.Low < -1000 || short.High < short.Low || short.High > 1_000_000 || short.Count < 1 || short.Count > 1000) {
		err = mirror.ErrDamaged
	}
	if err != nil {
		return err
	}
	t.acceptGiven(s, o)
	p.Offer = o
	t.TakeFromGM(s)
	next.Feed = protocol.Latest(next.Feed)
	game, _ := t.Games.Find(next.Overview.Game)
	var news []rules.Report
	for _, e := range next.Feed {
		known := func(other protocol.FeedEntry) bool { return other.ID == e.ID && other.Undone == e.Undone }
		if p.State != nil && !slices.ContainsFunc(t.Feed, known) && !slices.ContainsFunc(t.Rolls, known) {
			news = append(news, e.Report(game))
		}
	}
	s.Show(news[max(len(news)-mostNews, 0):]...)
	if next.Reply.Refusal != "" && next.Reply.Number != t.Reply.Number && p.State != nil {
		s.Refuse(errors.New(next.Reply.Refusal))
	}
	t.fromGM, p.State = next, state
	t.takeUpLinedUp()
	last := next.Overview
	if last.Refusals = nil; last.Game != "" && protocol.Encode(last) != protocol.Encode(protocol.Kind.Only(s.Store).Last) {
		protocol.EditSeating(s, func(_ *ui.Tx, own *protocol.Seating) { own.Last = last })
	}
	return nil
}

// Send is the action that makes a move the phone's latest. The GM's phone gets it as soon as it can.
func (t *Player) Send(m protocol.Move) ui.Action {
	return func(tx *ui.Tx) error {
		own := protocol.Kind.EditOnly(tx)
		// Only the latest move is sent, so a gift would vanish behind another, or another behind a gift.
		if last := own.Move; last != nil && last.Number > t.Reply.Number && cmp.Or(last.Gift, m.Gift) != (ruleset.Gift{}) {
			return words.Error("your last move is still on its way; try again in a moment")
		}
		m.Number = max(cmp.Or(own.Move, &protocol.Move{}).Number, t.Reply.Number) + 1
		own.Move = &m
		tx.ClearResult()
		return nil
	}
}

// FollowsGM reports whether a campaign is being played at another phone's table, which is linked.
func (t *Player) FollowsGM(v *ui.View, campaign string) bool {
	id, _ := t.playersCampaign(v.Store)
	return id != "" && id == campaign && t.Peers[protocol.GMID].Linked()
}

// CampaignAtTable is the one that this phone plays at the GM's table, or empty.
func (t *Player) CampaignAtTable(store *save.Store) string {
	id, _ := t.playersCampaign(store)
	if guest := protocol.Kind.Only(store).Guest; id == "" && store.Campaign(guest) != nil {
		return guest
	}
	return id
}

// AddGuestCampaign makes that campaign, on a phone that brings no character.
func (t *Player) AddGuestCampaign(s *ui.Session) {
	protocol.EditSeating(s, func(tx *ui.Tx, own *protocol.Seating) {
		own.Guest = save.Campaigns.Add(tx, save.Campaign{Name: t.Overview.Name, Game: t.Overview.Game})
	})
}

// IsPlayer reports whether a campaign is played at another phone's table, linked or not.
func (t *Player) IsPlayer(v *ui.View, campaign string) bool {
	return campaign != "" && campaign == t.CampaignAtTable(v.Store) && protocol.Kind.Only(v).Last.Game == v.Campaign(campaign).Game
}
