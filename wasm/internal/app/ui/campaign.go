package ui

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/save"
)

// A screen's address says which campaign it shows: through the record that it names, or else by "?in=ID".
// An address without either means the current campaign. A phone that has only one campaign leaves "in" out.
const campaignParameter = "in"

// InCampaign marks routes as showing one of a game's campaigns, or with no game, any campaign.
func InCampaign(game string, routes ...Route) []Route {
	for i := range routes {
		routes[i].inCampaign, routes[i].game = true, game
	}
	return routes
}

// SwitchCampaign makes a campaign the one that the app shows.
func (tx *Tx) SwitchCampaign(campaign string) { tx.switchedTo = campaign }

// namedCampaign is the one that the screen's address gives, or empty.
func (s *Session) namedCampaign() string {
	if _, id, named := strings.Cut(s.path, "?"+campaignParameter+"="); named {
		return id
	}
	if route, args := s.route(); route.member != nil {
		if record := s.Store.Record(route.member(args[0])); record != nil {
			return record.Campaign
		}
	}
	return ""
}

// shownCampaign is the one that the screen shows, or empty for a screen that is not about one.
func (s *Session) shownCampaign() string {
	if route, _ := s.route(); route.inCampaign {
		return cmp.Or(s.namedCampaign(), s.Store.CurrentCampaign(route.game))
	}
	return s.namedCampaign()
}

// preferCampaigns tells the store which campaigns this screen shows: its own, then the current ones.
func (s *Session) preferCampaigns() {
	s.Store.Prefer(append([]string{s.namedCampaign()}, s.currentCampaigns()...)...)
}

func (s *Session) currentCampaigns() (ids []string) {
	for _, held := range Settings.Only(s.Store).CurrentCampaigns {
		_, id, _ := strings.Cut(held, "/")
		ids = append(ids, id)
	}
	return ids
}

// hasSeveral reports whether the phone has more than one campaign of a game, or with no game, of any.
func (s *Session) hasSeveral(game string) bool {
	count := 0
	for _, campaign := range s.Store.Campaigns() {
		if game == "" || campaign.Value.Game == game {
			count++
		}
	}
	return count > 1
}

// withCampaign adds the store's preferred campaign to an address that needs one and has none.
func (s *Session) withCampaign(address string) string {
	path, query := splitAddress(address)
	route, _ := s.routeAt(path)
	if !route.inCampaign || route.member != nil || parseQuery(query).Has(campaignParameter) || !s.hasSeveral(route.game) {
		return address
	}
	separator := "?"
	if strings.Contains(address, "?") {
		separator = "&"
	}
	return address + separator + campaignParameter + "=" + s.Store.CurrentCampaign(route.game)
}

// keepLinksInCampaign makes every link of a drawn screen lead to the campaign that the screen shows. Doing it here, and not
// where each link is made, means that none can be forgotten. Users' text cannot match, since its quotation marks are escaped.
func (s *Session) keepLinksInCampaign(drawn string) string {
	if !s.hasSeveral("") {
		return drawn
	}
	const start = ` href="#/`
	parts := strings.Split(drawn, start)
	for i, part := range parts[1:] {
		address, rest, _ := strings.Cut(part, `"`)
		parts[i+1] = html.EscapeString(s.withCampaign("#/" + html.UnescapeString(address))[2:]) + `"` + rest
	}
	return strings.Join(parts, start)
}

// showRoute draws the screen at the session's address, and names its campaign where it could be taken for another.
func (v *View) showRoute(route Route) Page {
	s := v.session
	campaign := v.Campaign(s.shownCampaign())
	if campaign == nil && s.namedCampaign() != "" {
		return Missing(words.T("This campaign is not on this device, or has been deleted."))
	}
	page := route.Show(v)
	if campaign != nil && s.hasSeveral(route.game) && !slices.Contains(strings.Split(page.Subtitle, " · "), campaign.Name) {
		page.Subtitle = widget.Facts(campaign.Name, page.Subtitle)
	}
	return page
}

// saveCurrentCampaigns saves which campaign is current for each game. Making a character switches to its campaign,
// and so does adding anything from a screen that names no campaign.
func (s *Session) saveCurrentCampaigns(tx *Tx) error {
	taken := tx.switchedTo
	if taken == "" && (tx.Joined() != s.namedCampaign() || strings.HasPrefix(s.path, "new/")) {
		taken = tx.Joined()
	}
	s.Store.Prefer(append([]string{taken}, s.currentCampaigns()...)...)
	var held []string
	for _, campaign := range s.Store.Campaigns() {
		if s.Store.CurrentCampaign(campaign.Value.Game) == campaign.ID {
			held = append(held, campaign.Value.Game+"/"+campaign.ID)
		}
	}
	if slices.Equal(held, Settings.Only(s.Store).CurrentCampaigns) {
		return nil
	}
	change := s.Store.Begin()
	Settings.EditOnly(change).CurrentCampaigns = held
	return change.Commit(save.UndoInfo{})
}
