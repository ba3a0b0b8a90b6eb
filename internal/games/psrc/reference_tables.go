package psrc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

func characterTables() []rules.Table {
	types := rules.Table{ID: "types", Title: "The types", Columns: row("Race and gender", "In each guild")}
	guilds := rules.Table{ID: "guilds", Title: "By guild", Columns: row("Guild", "Level is", "Weapon", "Technique"), Links: terms()}
	guildShares := rules.Table{ID: "guild-shares", Title: "Shares by guild", Columns: row("Attribute")}
	for _, guild := range Guilds() {
		rule := guildRules[guild]
		guildShares.Columns = append(guildShares.Columns, string(guild))
		guilds.Rows = append(guilds.Rows, row(rule.name, rule.primary, rule.weapon.Name(), strings.Join(rule.techniques, ", ")))
	}
	raceShares := rules.Table{ID: "race-shares", Title: "Shares by race", Columns: row("Attribute")}
	for _, race := range Races() {
		raceShares.Columns = append(raceShares.Columns, string(race))
		for i, gender := range []string{", male", ", female"} {
			names := listText(Guilds(), func(guild Guild) string { return string(TypeOf(guild, race, i == 1)) })
			types.Rows = append(types.Rows, row(string(race)+gender, names))
		}
	}
	for _, stat := range Stats() {
		table := &guildShares
		if stat >= EVP {
			table = &raceShares
		}
		cells := row(stat.String() + ": " + stat.formula())
		for _, kind := range sampleTypes() {
			percent, _ := kind.scale(stat)
			cells = append(cells, kit.Percent(percent))
		}
		table.Rows = append(table.Rows, cells)
	}
	return []rules.Table{types, guilds, guildShares, raceShares, magTable()}
}

// formula writes a stat's sum up to its percentage, as in "10 + DEF ×".
func (s Stat) formula() string {
	rule := statRules[s]
	if rule.base == 0 {
		return fmt.Sprintf("%s ×", rule.from)
	}
	return fmt.Sprintf("%d + %s ×", rule.base, rule.from)
}

// sampleTypes has each guild once and each race once, in order, and so shows every percentage of any stat.
func sampleTypes() []Type {
	kinds := make([]Type, len(Guilds()))
	for i := range kinds {
		kinds[i] = TypeOf(Guilds()[i], Races()[i], false)
	}
	return kinds
}

func magTable() rules.Table {
	table := rules.Table{ID: "mag", Title: "What each one does", Columns: row("MAG", "Raises", "Fed with", "Level for")}
	for _, attribute := range Attributes() {
		stats := slices.DeleteFunc(Stats(), func(stat Stat) bool { return statRules[stat].from != attribute })
		guilds := slices.DeleteFunc(Guilds(), func(guild Guild) bool { return guild.primary() != attribute })
		food := slices.DeleteFunc(Potions(), func(potion Potion) bool { return potion.Feeds() != attribute })[0]
		_, family, _ := strings.Cut(string(food.Rule()), "#")
		table.Rows = append(table.Rows, row(attribute, listText(stats, Stat.String), family, listText(guilds, Guild.Name)))
	}
	return table
}

func shopTables() []rules.Table {
	weapons := rules.Table{ID: "weapons", Title: "Weapons for sale", Columns: row("Weapon", "Damage", "Needs", "Price"), Sortable: true}
	for _, weapon := range Weapons(Fire) {
		name := weapon.Name()
		if weapon.Kind == Wand {
			name = weaponRules[Wand].names[weapon.Rank-1] + ", any element"
		}
		stat, score := weapon.Needs()
		weapons.Rows = append(weapons.Rows, row(name, weapon.Summary(), fmt.Sprintf("%s %d", stat, score), weapon.Price()))
	}
	armor := rules.Table{ID: "armor", Title: "Armour for sale", Columns: row("Armour", "Worn as", "ARM", "Price"), Sortable: true}
	for _, gear := range StockArmor() {
		armor.Rows = append(armor.Rows, row(gear.Name(), gear.Kind, gear.Resistances[Physical], gear.Price()))
	}
	return []rules.Table{weapons, armor}
}

func techniqueTables() []rules.Table {
	links := terms()
	catalogue := rules.Table{
		ID: "techniques", Title: "All techniques", Columns: row("Name", "Line", "TP", "MST", "Effect"),
		Sortable: true, Filters: []string{"Line", "MST"}, Links: links,
	}
	var pages []rules.Table
	for _, t := range techniques {
		effect := t.Summary()
		if t.Targets > 1 {
			effect += fmt.Sprintf("; %d targets", t.Targets)
		}
		catalogue.Rows = append(catalogue.Rows, row(t.Name, t.line(), t.TP, t.MST, effect))

		next := ""
		if at := slices.IndexFunc(techniques[:], func(other Technique) bool { return other.Needs == t.Name }); at >= 0 {
			next = techniques[at].Name
		}
		pages = append(pages, rules.Table{
			ID: strings.ToLower(t.Name), Title: "To learn it", Columns: row("Line", t.line()), Links: links,
			Rows: [][]string{
				row("MST needed", t.MST),
				row("Learn first", t.Needs),
				row("Price", numeral.Format(t.Price(Hunter))+" meseta"),
				row("Price for a Focus", numeral.Format(t.Price(Focus))+" meseta"),
				row("Leads to", next),
			},
		})
	}
	return append(pages, catalogue)
}

func playTables() []rules.Table {
	tasks := rules.Table{ID: "tasks", Title: "What to add", Columns: row("Task", "Add")}
	for _, task := range Tasks() {
		tasks.Rows = append(tasks.Rows, row(task.Name, task.Stat))
	}
	elements := rules.Table{ID: "elements", Title: "What stops each element", Columns: row("Element", "Resistance")}
	for _, element := range Elements()[Fire:] {
		elements.Rows = append(elements.Rows, row(element, element.Resistance()))
	}
	effects := rules.Table{ID: "effects", Title: "The effects", Columns: row("Effect", "Does"), Links: terms(), Rows: [][]string{
		row(Hot, "Fire damage as each round starts"), row(Cold, "No moving or attacking, and half damage taken"),
	}}
	for _, technique := range techniques {
		if technique.condition.Stats() != nil {
			effects.Rows = append(effects.Rows, row(technique.condition, technique.Summary()))
		}
	}
	pay := rules.Table{ID: "pay", Title: "Pay by trips", Columns: row("Round trips", "Part of the commission")}
	for i, percent := range tripPercents {
		pay.Rows = append(pay.Rows, row(i+1, kit.Percent(percent)))
	}
	pay.Rows = append(pay.Rows, row("More", "Nothing: the mission fails"))
	teleport := rules.Table{ID: "teleport", Title: "Surviving the trip", Columns: row("Race", "Bonus", "Survives")}
	for _, race := range Races() {
		chance := TypeOf(Hunter, race, false).TeleportChance()
		teleport.Rows = append(teleport.Rows, row(race, numeral.Signed(raceRules[race].teleportBonus), numeral.Percent(chance, 0)))
	}
	return []rules.Table{tasks, difficultyTable(), chanceTable(), elements, effects, pay, teleport}
}

func difficultyTable() rules.Table {
	bonuses := []int{0, 3, 6, 12}
	table := rules.Table{ID: "difficulties", Title: "The scale", Columns: row("Difficulty")}
	for _, bonus := range bonuses {
		table.Columns = append(table.Columns, numeral.Signed(bonus))
	}
	for _, difficulty := range Difficulties() {
		cells := row(fmt.Sprintf("%s: %d", difficulty.Name, difficulty.Target))
		for _, bonus := range bonuses {
			cells = append(cells, numeral.Percent(atLeast(actionDice, difficulty.Target-bonus), 0))
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

// chanceTable sets the low and the high totals side by side.
func chanceTable() rules.Table {
	table := rules.Table{ID: "chances", Title: "Reaching a total on the dice", Columns: row("Need", "Chance", "Need", "Chance")}
	half := (actionDice*sides - actionDice + 1) / 2
	for low := actionDice; low < actionDice+half; low++ {
		table.Rows = append(table.Rows, row(
			low, numeral.Percent(atLeast(actionDice, low), 1), low+half, numeral.Percent(atLeast(actionDice, low+half), 1)))
	}
	return table
}

func bestiaryTables() []rules.Table {
	numbers := rules.Table{
		ID: "monsters", Title: "Our monsters", Sortable: true,
		Columns: []string{"Monster", "Level", "Role", "HP", "EVP", "ATA", "MST", "LCK", "DFP", "Attacks", "Traits"},
	}
	looks := rules.Table{ID: "monster-looks", Title: "What the party sees", Columns: []string{"Monster", "Look"}}
	for _, beast := range Bestiary() {
		m := beast.Monster
		numbers.Rows = append(numbers.Rows, row(m.Name, beast.Level, beast.Role, m.HP, m.EVP, m.ATA, m.MST, m.LCK, m.DFP, m.Offence(), m.Traits()))
		looks.Rows = append(looks.Rows, row(m.Name, m.Look))
	}
	roles := rules.Table{ID: "roles", Title: "A fight's worth, by the size of the party", Columns: row("Role", 2, 3, 4)}
	for _, role := range Roles() {
		roles.Rows = append(roles.Rows, row(role, role.Count(2), role.Count(3), role.Count(4)))
	}
	return append(encounterTables(), numbers, looks, roles)
}

// encounterTables each hold the six monsters nearest to a band of Party Levels, in numbers for a party of three.
func encounterTables() (all []rules.Table) {
	const party = 3
	for i, band := range [][2]int{{1, 3}, {4, 6}, {7, 10}, {11, 15}} {
		table := rules.Table{
			ID: fmt.Sprint("encounters-", i+1), Title: fmt.Sprintf("Party Level %d–%d", band[0], band[1]),
			Die: diceText(1), Columns: row(diceText(1), "The party meets", "Danger"),
		}
		beasts := Bestiary()
		distance := func(beast Beast) int { return max(band[0]-beast.Level, 2*(beast.Level-band[1]), 0) }
		slices.SortStableFunc(beasts, func(a, b Beast) int { return distance(a) - distance(b) })
		beasts = beasts[:sides]
		slices.SortStableFunc(beasts, func(a, b Beast) int { return a.Level - b.Level })
		for at, beast := range beasts {
			count, danger := beast.Role.Count(party), "A fair fight"
			if beast.Level < band[0] {
				danger = "Easy"
			} else if beast.Level > band[1] {
				count, danger = max(count/2, 1), "Hard: leave a way out"
			}
			table.Rows = append(table.Rows, row(at+1, fmt.Sprintf("%s ×%d", beast.Monster.Name, count), danger))
		}
		all = append(all, table)
	}
	return all
}
