package apptest

import (
	"fmt"
	"maps"
	"strings"
	"testing"
)

// PlayEvening finishes a mission of three fights, each with its drops.
func (p *Phone) PlayEvening(name string) {
	p.Go("#/psrc/mission")
	p.Type("Mission's name", name)
	p.Tap("Accept", "Teleport down")
	for range 3 {
		p.Go("#/psrc/mission")
		p.Tap("New fight", "Boss", "Start the fight", "End turn", "End turn", "Edit Boss")
		p.Type("HP", "0")
		p.Tap("Drops", "Roll drops", "Leave the rest")
	}
	p.Tap("Mission", "Teleport home", "Collect the pay")
}

// Played returns a phone whose one campaign has had some evenings, and the address of its character.
func Played(t testing.TB, evenings int) (p *Phone, sheet string) {
	p = Open(t, "#/campaigns")
	p.Type("Name", "Monday")
	p.Tap("Create")
	p.Go("#/new/psrc")
	p.Type("Name", "Ann")
	p.Tap("Create")
	sheet = p.Address
	for range evenings {
		p.PlayEvening("The flooded mine")
	}
	return p, sheet
}

// WithCampaigns opens another phone, which has this one's current campaign, and copies of it up to a count.
// The ids in a copy end in "-" and its number.
func (p *Phone) WithCampaigns(count int) *Phone {
	other, id := Open(p.t, "#/"), p.Store.CurrentCampaign("")
	maps.Copy(other.Storage.Texts, p.Storage.Texts)
	for n := 1; n < count; n++ {
		var pairs []string
		for _, record := range p.Store.Records() {
			pairs = append(pairs, record.ID, fmt.Sprint(record.ID, "-", n))
		}
		rename := strings.NewReplacer(append(pairs, id, fmt.Sprint(id, "-", n))...).Replace
		for _, record := range p.Store.Records() {
			other.Storage.Texts[rename(string(record.Key()))] = rename(p.Storage.Texts[string(record.Key())])
		}
	}
	return other.NewTab()
}
