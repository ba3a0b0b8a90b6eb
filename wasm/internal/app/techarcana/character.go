package techarcana

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/internal/web/widget"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/save"
)

var characters = &save.Kind[ta.Character]{
	Name: "techarcana.character", Noun: "character", Screen: characterScreen, Bin: true, InCampaign: true,
	Title:   func(c *ta.Character) *string { return &c.Name },
	Summary: summary,
	Facts:   facts,
	Rows: func(c *ta.Character) (ids []*string) {
		for _, head := range slices.Concat(rowHeads(c)...) {
			ids = append(ids, &head.ID)
		}
		return ids
	},
	Upgrades: map[int]save.Upgrade[ta.Character]{1: func(c *ta.Character, _ *merge.History, _ []byte) { upgrade(c) }},
	Sizes:    sizes,
	Check:    (*ta.Character).Check,
	Merge:    characterFields(),
	Mend:     mend,
	Needs:    heldEntries,
}

func summary(c *ta.Character) string { return widget.Facts(caption(c), "health "+health(c)) }

func caption(c *ta.Character) string { return label(c.Size()) + " " + c.Race.Name }

func health(c *ta.Character) string {
	return fmt.Sprint(numeral.Format(c.Health().Value), "/", c.MaxHealth())
}

func describeWounds(c *ta.Character) string {
	counts := fmt.Sprintf("%d Minor, %d Moderate, %d Severe", c.Wounds.Minor, c.Wounds.Moderate, c.Wounds.Severe)
	return widget.Facts(append([]string{counts}, c.Conditions()...)...)
}

func facts(c *ta.Character) (all []save.Fact) {
	add := func(label string, texts ...string) {
		all = append(all, save.Fact{Label: label, Text: widget.Facts(texts...)})
	}
	add("Race", c.Race.Name, raceDetail(c.Race, c.Race.BonusPoints(nil)))
	add("Size", label(c.Size()))
	add("Wounds", describeWounds(c))
	add("Willpower", fmt.Sprintf("%d of %d", c.WillpowerLeft(), c.Willpower().Value))
	add("Experience", fmt.Sprintf("%d earned, %d spent", c.ExperienceEarned, c.ExperienceSpent))
	for _, rating := range c.Traits {
		add(rating.Name, fmt.Sprint(label(rating.Group), " ", label(rating.Kind), " ", rating.Level()), fmt.Sprint(rating.Bought, " from experience"))
	}
	for _, weapon := range c.Weapons {
		add(weapon.Name, weaponDetail(&weapon))
	}
	for _, power := range c.AllPowers() {
		add(power.Name, power.Summary(), fmt.Sprint(c.UsesLeft(power), " left"))
	}
	add("Disposition", label(c.Magic.Element)+" "+label(c.Magic.Condition))
	for _, element := range ta.Elements() {
		add(label(element)+" allotted", strconv.Itoa(c.Magic.Allotted[element]))
	}
	add("Arcane Points", fmt.Sprintf("%d of %d", c.Magic.Points, c.Magic.MaxPoints))
	for _, known := range c.Magic.Spells {
		add(known.Name, spellDetail(&known.Spell), known.Effect, map[bool]string{true: "studied apart"}[known.Studied])
	}
	return append(all, save.NotesFact(c.Notes))
}

// rowHeads points to the id and name of every row, list by list.
func rowHeads(c *ta.Character) [][]*ta.Entry {
	return [][]*ta.Entry{
		heads(c.Traits, func(r *ta.Rating) *ta.Entry { return &r.Entry }),
		heads(c.Weapons, func(w *ta.Weapon) *ta.Entry { return &w.Entry }),
		heads(c.Powers, func(p *ta.Power) *ta.Entry { return &p.Entry }),
		heads(c.Magic.Spells, func(s *ta.KnownSpell) *ta.Entry { return &s.Entry }),
	}
}

func heads[T any](rows []T, head func(*T) *ta.Entry) (all []*ta.Entry) {
	for i := range rows {
		all = append(all, head(&rows[i]))
	}
	return all
}

// fixedMark starts the id of a row that came from no entry.
const fixedMark = "_"

// fixedID is the same on every sheet and every phone, so that a weapon finds Strength wherever it goes.
func fixedID(of ...any) string {
	return fixedMark + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(strings.ToLower(fmt.Sprint(of...))))), 36)
}

// link gives an id to whatever lacks one, and ties each weapon to its traits.
func link(c *ta.Character) {
	for list, rows := range rowHeads(c) {
		for _, head := range rows {
			if head.ID == "" {
				head.ID = fixedID(list, head.Name)
			}
		}
	}
	c.Race = linkedRace(c.Race)
	for i, weapon := range c.Weapons {
		c.Weapons[i] = linkedWeapon(c, weapon)
	}
}

func linkedRace(race ta.Race) ta.Race {
	if race.Power.Name != "" {
		race.Power.ID = fixedID("power of ", race.ID)
	}
	return race
}

// upgrade knows powers by id, where the first version knew them by name.
func upgrade(c *ta.Character) {
	link(c)
	used, boosted := c.Used, c.Boosted
	c.Used, c.Boosted = map[string]int{}, nil
	for _, power := range c.AllPowers() {
		if uses, found := used[power.Name]; found {
			c.Used[power.ID] = uses
		}
		if slices.Contains(boosted, power.Name) {
			c.Boosted = append(c.Boosted, power.ID)
		}
	}
}
