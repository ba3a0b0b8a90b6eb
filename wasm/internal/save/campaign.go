package save

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/wasm/internal/merge"
)

// A Campaign gathers the records of one group's game. It exists as soon as a record belongs to it,
// and has a record of its own only once there is something to say of it.
type Campaign struct {
	Name string `json:"name"`
	Game string `json:"game"`
	// Sample marks one that the app made up, to be tried and thrown away.
	Sample bool `json:"sample,omitempty"`
	// MadeUp holds the ids of the characters that came with a sample.
	MadeUp []string `json:"madeUp,omitempty"`
}

// Campaigns is the kind of a campaign's own record. While that is in the bin, all of the campaign is out of sight.
var Campaigns = &Kind[Campaign]{
	Name: "campaign", Noun: words.Message("campaign"), Screen: "#/campaign/", Bin: true,
	Merge: merge.Fields{},
	Title: func(c *Campaign) *string { return &c.Name },
	Check: func(c *Campaign) error {
		if strings.TrimSpace(c.Name) == "" || len([]rune(c.Name)) > 100 || !validID(c.Game) {
			return words.Error("a campaign needs a game, and a name of at most 100 characters")
		}
		return nil
	},
}

// A shelf holds one kind's records in one campaign, or in none.
type shelf struct{ kind, campaign string }

// Prefer sets which campaigns are current, the first most of all. It lasts as long as the Store.
func (s *Store) Prefer(ids ...string) {
	if !slices.Equal(ids, s.preferred) {
		s.preferred, s.campaigns = ids, nil
	}
}

// Campaigns lists those outside the bin: the preferred ones, then the rest, oldest first.
func (s *Store) Campaigns() []Entry[Campaign] {
	if s.campaignsAt != s.revision {
		s.oldestCampaigns, s.campaigns, s.campaignsAt = s.findCampaigns(), nil, s.revision
	}
	if s.campaigns == nil {
		rank := func(id string) uint { return uint(slices.Index(s.preferred, id)) } // One that is missing ranks last.
		s.campaigns = slices.Clone(s.oldestCampaigns)
		slices.SortStableFunc(s.campaigns, func(a, b Entry[Campaign]) int { return cmp.Compare(rank(a.ID), rank(b.ID)) })
	}
	return s.campaigns
}

// findCampaigns lists them oldest first.
func (s *Store) findCampaigns() (list []Entry[Campaign]) {
	all, began := map[string]*Campaign{}, map[string]int64{}
	imply := func(at shelf, created int64) {
		if began[at.campaign] == 0 && at.campaign != "" && s.records[Campaigns.Key(at.campaign)] == nil {
			all[at.campaign] = &Campaign{Name: s.NameOfGame(gameOf(at.kind)), Game: gameOf(at.kind)}
		}
		began[at.campaign] = min(cmp.Or(began[at.campaign], latestTime), created)
	}
	for at, list := range s.lists {
		if len(list) > 0 {
			imply(at, list[0].Created)
		}
	}
	for key, st := range s.unread {
		// Only a record that can be read implies a campaign, so one that has no record of its own has a member read.
		if !st.binned && st.campaign != "" && (began[st.campaign] != 0 || s.records[Campaigns.Key(st.campaign)] != nil || s.Record(key) != nil) {
			imply(st.shelf, st.created)
		}
	}
	for _, own := range s.lists[shelf{kind: Campaigns.Name}] {
		all[own.ID], began[own.ID] = own.value.(*Campaign), own.Created
	}
	for id, campaign := range all {
		list = append(list, Entry[Campaign]{id, campaign})
	}
	slices.SortStableFunc(list, func(a, b Entry[Campaign]) int {
		return cmp.Or(cmp.Compare(began[a.ID], began[b.ID]), cmp.Compare(a.ID, b.ID))
	})
	return list
}

// Campaign finds one outside the bin, or nil.
func (s *Store) Campaign(id string) *Campaign {
	for _, entry := range s.Campaigns() {
		if entry.ID == id {
			return entry.Value
		}
	}
	return nil
}

// CurrentCampaign is the id of the game's campaign that its screens show, or with no game, of the first of all. It is empty if there is none.
func (s *Store) CurrentCampaign(game string) string {
	for _, entry := range s.Campaigns() {
		if game == "" || entry.Value.Game == game {
			return entry.ID
		}
	}
	return ""
}

func gameOf(kind string) string {
	if game, _, found := strings.Cut(kind, "."); found {
		return game
	}
	return ""
}

// shelfFor is where a kind's records are looked for.
func (s *Store) shelfFor(kind AnyKind) shelf {
	d := kind.describe()
	if d.inCampaign {
		return shelf{d.name, s.CurrentCampaign(gameOf(d.name))}
	}
	return shelf{kind: d.name}
}

func (c *Change) shelfFor(kind AnyKind) shelf {
	at := c.store.shelfFor(kind)
	if at.campaign == "" && kind.describe().inCampaign {
		at.campaign = c.started
	}
	return at
}

// onlyID is the id of a kind's one record on a shelf. The first release's campaign has its game's id.
func (at shelf) onlyID() string {
	if at.campaign == gameOf(at.kind) {
		return only
	}
	return cmp.Or(at.campaign, only)
}

// campaignFor is the campaign that a new record joins. A game's first record starts one.
func (c *Change) campaignFor(kind AnyKind) string {
	d := kind.describe()
	if !d.inCampaign {
		return ""
	}
	id := c.shelfFor(kind).campaign
	if id == "" {
		id = NewID()
		c.started = id
	}
	c.joined = id
	return id
}

// Joined is the campaign that the change has added a record to, or empty.
func (c *Change) Joined() string { return c.joined }

// EditCampaign is Edit for a campaign, which may have no record yet.
func (c *Change) EditCampaign(id string) *Campaign {
	if implied := c.store.Campaign(id); (implied != nil || id == c.started) && c.current(Campaigns.Key(id)) == nil {
		if draft := c.put(Campaigns, id, new(*cmp.Or(implied, &Campaign{}))); implied != nil {
			// The campaign is as old as its first record, and keeps its place in the list.
			draft.Created = c.store.Members(id)[0].Created
			c.imply(draft)
		}
	}
	return Campaigns.Edit(c, id)
}

// Move puts a record in another campaign.
func (c *Change) Move(key Key, campaign string) {
	if draft := c.draft(key); draft != nil {
		draft.Campaign = campaign
	}
}

// InBin reports whether a record is in the bin, by itself or with its campaign.
func (s *Store) InBin(record *Record) bool {
	if record.Binned != 0 || record.Campaign == "" {
		return record.Binned != 0
	}
	campaign := s.records[Campaigns.Key(record.Campaign)]
	return campaign != nil && campaign.Binned != 0
}

// Members returns all that belongs to a campaign, in the bin or not, oldest first.
func (s *Store) Members(campaign string) []*Record {
	for on := range s.unreadOn {
		if on.campaign == campaign {
			s.shelved(on)
		}
	}
	var members []*Record
	for _, record := range s.records {
		if record.Campaign == campaign && !record.IsDeviceOnly() {
			members = append(members, record)
		}
	}
	slices.SortStableFunc(members, byAge)
	return members
}

// restoreCampaign brings a record's campaign out of the bin along with it.
func (c *Change) restoreCampaign(record *Record) {
	if campaign := c.current(Campaigns.Key(record.Campaign)); campaign != nil && campaign.Binned != 0 && record.Binned == 0 {
		c.draft(campaign.Key()).Binned = 0
	}
}

// Binned reports whether the record at a key is in the bin.
func (s *Store) Binned(key Key) bool { return s.Stored(key) != nil && s.InBin(s.records[key]) }

// Within runs something with a campaign preferred to all others.
func (s *Store) Within(campaign string, run func()) {
	defer s.Prefer(s.preferred...)
	s.Prefer(append([]string{campaign}, s.preferred...)...)
	run()
}
