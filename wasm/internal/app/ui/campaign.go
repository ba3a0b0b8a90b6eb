package ui

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/wasm/internal/save"
)

// TakeInHand makes a campaign the one that the app shows.
func (tx *Tx) TakeInHand(campaign string) { tx.inHand = campaign }

// preferCampaigns tells the store which campaigns this screen shows: that of a record being visited, then those in hand.
func (s *Session) preferCampaigns() {
	s.Store.Prefer(append([]string{s.kept.Visiting}, s.inHand()...)...)
}

func (s *Session) inHand() (ids []string) {
	for _, held := range Settings.Only(s.Store).InHand {
		_, id, _ := strings.Cut(held, "/")
		ids = append(ids, id)
	}
	return ids
}

// noteInHand saves which campaign is in hand for each game. Starting something in another takes that in hand.
func (s *Session) noteInHand(tx *Tx) error {
	taken := tx.inHand
	if taken == "" && tx.Joined() != s.kept.Visiting {
		taken = tx.Joined()
	}
	s.Store.Prefer(append([]string{taken}, s.inHand()...)...)
	var held []string
	for _, campaign := range s.Store.Campaigns() {
		if s.Store.InHand(campaign.Value.Game) == campaign.ID {
			held = append(held, campaign.Value.Game+"/"+campaign.ID)
		}
	}
	if slices.Equal(held, Settings.Only(s.Store).InHand) {
		return nil
	}
	change := s.Store.Begin()
	Settings.EditOnly(change).InHand = held
	return change.Commit(save.Deed{})
}

// visit keeps a record's campaign on show until the user leaves its game's screens.
func (v *View) visit(record *save.Record) {
	v.session.kept.Visiting = cmp.Or(record.Campaign, v.session.kept.Visiting)
	v.session.preferCampaigns()
}

// campaignMenu moves a record to another of its game's campaigns, if there is one.
func (v *View) campaignMenu(record *save.Record) g.Node {
	own := v.Campaign(record.Campaign)
	menu := Choice[string]{Label: "Campaign", Value: record.Campaign, Set: func(tx *Tx, id string) error {
		if id == record.Campaign {
			return nil
		}
		// Without a record of its own, a campaign would end as its last character left.
		tx.EditCampaign(record.Campaign)
		tx.Move(record.Key(), id)
		tx.Note("Moved " + record.Title() + " to " + v.Campaign(id).Name)
		return nil
	}}
	for _, campaign := range v.Campaigns() {
		if own != nil && campaign.Value.Game == own.Game {
			menu.Options = append(menu.Options, Option[string]{Value: campaign.ID, Label: campaign.Value.Name})
		}
	}
	return g.Iff(len(menu.Options) > 1, func() g.Node { return menu.Menu(v) })
}
