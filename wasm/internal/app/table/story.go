package table

import (
	"maps"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/app/story"
	"github.com/tableside/tableside/wasm/internal/app/table/protocol"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/save"
)

// shareStory takes in what a phone has shown of the story, and prepares what it is to be shown.
func (t *Table) shareStory(s *ui.Session, id string) {
	p, own := t.Peers[id], protocol.Kind.Only(s.Store)
	ours, theirs := "", p.State["story"]
	var err error
	if game, known := t.Games.Find(t.Overview.Game); own.Joined && known {
		if t.CampaignAtTable(s.Store) == "" && story.HasItems(theirs) {
			t.AddGuestCampaign(s)
		}
		if campaign := t.CampaignAtTable(s.Store); campaign != "" && s.Store.Campaign(campaign).Game == game.System.ID {
			ours, err = t.story.WithGM(s, game, campaign, id, theirs)
		}
	} else if game, gone := t.GameOf(s.Store, own); gone == nil && own.Seats[id] != nil {
		player := story.Player{Phone: id, Name: t.NameOf(s.Store, id), Characters: own.Viewer(id).Owns, Seated: slices.Sorted(maps.Keys(own.Seats))}
		ours, err = t.story.WithPlayer(s, game, own.Campaign, player, theirs)
	}
	if err != nil && ours != p.Story {
		s.Refuse(words.Error("the cards and journal from {name} cannot be stored: {why}", "name", t.NameOf(s.Store, id), "why", err))
	}
	if ours != p.Story {
		p.Story = ours
		t.Changes++
	}
}

// pictureMessage is the next message to a phone about a picture, or "".
func (t *Table) pictureMessage(s *ui.Session, id string) string {
	if id == protocol.GMID {
		return t.story.NextWish(s, id)
	}
	return t.story.PieceFor(s, id)
}

// AskedRoll draws the roll that the GM is waiting for, on a player's phone.
func (t *Table) AskedRoll(v *ui.View) g.Node {
	own := protocol.Kind.Only(v)
	if !own.Joined || !t.Peers[protocol.GMID].Linked() {
		return nil
	}
	return t.story.Asked(v, t.Game(), t.CampaignAtTable(v.Store), save.IDs(own.Mine))
}
