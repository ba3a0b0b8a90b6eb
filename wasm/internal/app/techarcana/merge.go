package techarcana

import (
	ta "github.com/tableside/tableside/internal/games/techarcana"
	"github.com/tableside/tableside/wasm/internal/app/ui"
	"github.com/tableside/tableside/wasm/internal/merge"
	"github.com/tableside/tableside/wasm/internal/numbering"
	"github.com/tableside/tableside/wasm/internal/save"
)

// declareCopies names the parts of a race, a trait, a weapon, a power and a spell, which lie at these paths.
func declareCopies(fields merge.Fields, trait, weapon, power, spell string) merge.Fields {
	for path, noun := range map[string]string{
		"race": raceNoun, "race/power": "race's power", trait: traitNoun, weapon: weaponNoun, power: powerNoun, spell: spellNoun,
	} {
		fields[path+"/name"] = merge.Field{Label: "The name of a " + noun}
	}
	for path, label := range map[string]string{
		"race/bonus": "extra Ability points", "race/power/per": "period", power + "/per": "period", weapon + "/ability": "Ability", weapon + "/capability": "Capability",
		weapon + "/damage/roll": "A weapon's damage", weapon + "/damage/severity": "A weapon's type of damage",
		spell + "/damage/roll": "A spell's damage", spell + "/damage/severity": "A spell's type of damage", spell + "/actions": "casting actions",
	} {
		fields[path] = merge.Field{Label: label}
	}
	for _, id := range []string{"race/id", "race/power/id", weapon + "/abilityID", weapon + "/capabilityID"} {
		fields[id] = merge.Field{Sort: merge.Quiet}
	}
	fields[spell+"/effect"] = merge.Field{Sort: merge.Text}
	return fields
}

func entryFields() merge.Fields {
	return declareCopies(merge.Fields{}, traitNoun, weaponNoun, powerNoun, spellNoun)
}

func characterFields() merge.Fields {
	amount := func(label string) merge.Field { return merge.Field{Label: label, Sort: merge.Amount} }
	fields := merge.Fields{
		"name": {Label: "The name"}, "size": {Label: "The size"}, "notes": {Sort: merge.Text}, "boosted": {Sort: merge.Set}, "stable": {Sort: merge.Quiet},
		"traits/*/points": {Label: "creation points"}, "traits/*/bought": amount("levels bought"), "used/*": amount("Uses of a power"),
		"willpowerBought": amount("Willpower bought"), "willpowerSpent": amount("Willpower spent"),
		"experienceEarned": amount("Experience earned"), "experienceSpent": amount("Experience spent"),
		"magic/element": {Label: "The caster's element"}, "magic/condition": {Label: "The caster's condition"},
		"magic/points": amount("Arcane Points"), "magic/maxPoints": {Label: "The maximum of Arcane Points"},
	}
	for _, severity := range ta.Severities() {
		fields["wounds/"+string(severity)] = amount(label(severity) + " wounds")
	}
	for _, element := range ta.Elements() {
		fields["magic/allotted/"+string(element)] = merge.Field{Label: label(element) + " allotted"}
	}
	return declareCopies(fields, "traits/*", "weapons/*", "powers/*", "magic/spells/*")
}

// mend holds a merged character to the rules.
func mend(c *ta.Character, _ []*ta.Character) {
	within := func(n *int, most int) { *n = min(max(*n, 0), most) }
	mendRace(&c.Race)
	// A weapon's trait is asked about by name, so a name that is on the sheet outranks the id beside it.
	for i := range c.Weapons {
		w := &c.Weapons[i]
		for name, id := range map[*string]*string{&w.Ability: &w.AbilityID, &w.Capability: &w.CapabilityID} {
			if rating := ratingByID(c, *id); *name == "" || rating != nil && rating.Name != *name && c.Rating(*name) != nil {
				*id = ""
			}
		}
	}
	for _, rows := range rowHeads(c) {
		numbering.NumberTwins(save.RowIDs(rows, func(head **ta.Entry) *string { return &(*head).Name }))
	}
	numbering.NumberTwins(append([]*string{&c.Race.Power.Name}, save.RowIDs(c.Powers, func(power *ta.Power) *string { return &power.Name })...))
	link(c)
	for i := range c.Traits {
		rating := &c.Traits[i]
		within(&rating.Bought, rating.Highest()-rating.Points)
	}
	for id, uses := range c.Used {
		within(&uses, ta.MaxLevel)
		c.Used[id] = uses
	}
	within(&c.WillpowerBought, ta.MaxLevel-new(ta.Character).Willpower().Value)
	within(&c.WillpowerSpent, c.Willpower().Value)
	within(&c.ExperienceEarned, ta.MaxExperience)
	within(&c.ExperienceSpent, c.ExperienceEarned)
	within(&c.Magic.Points, c.Magic.MaxPoints)
	for _, count := range []*int{&c.Wounds.Minor, &c.Wounds.Moderate, &c.Wounds.Severe} {
		within(count, ta.MaxAmount)
	}
	c.SetWounds(ta.Minor, c.Wounds.Minor) // Full counters carry.
}

// mendRace drops what is left of a power that one phone changed and the other took away.
func mendRace(race *ta.Race) {
	if race.Power.Name != "" && race.Power.Check() != nil {
		race.Power = ta.Power{}
	}
}

func sizes(c *ta.Character) []save.Size {
	list := func(of string, count int) save.Size {
		return save.Size{Label: "the number of " + of, Count: count, Most: 200}
	}
	all := []save.Size{
		save.NotesSize(c.Notes), list("traits", len(c.Traits)), list("weapons", len(c.Weapons)),
		list("powers", len(c.Powers)), list("spells", len(c.Magic.Spells)), list("boosts", len(c.Boosted)),
	}
	for _, spell := range c.Magic.Spells {
		all = append(all, effectSize(spell.Spell))
	}
	return all
}

func effectSize(spell ta.Spell) save.Size {
	return save.TextSize("the effect of "+spell.Name, spell.Effect, save.NotesLength)
}

// noteUsesBack tells merging that a new scene or day has set these uses to none, and not taken some away.
func noteUsesBack(tx *ui.Tx, id string, back func(ta.Power) bool) {
	for _, power := range characters.Edit(tx, id).AllPowers() {
		if back(power) {
			tx.Reset(characters.Key(id), merge.Path("used", power.ID))
		}
	}
}

func perScene(power ta.Power) bool { return power.Per == ta.Scene }
