package psrc

import (
	"fmt"
	"strconv"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
)

func potionTables() []rules.Table {
	catalogue := rules.Table{ID: "potions", Title: "All potions", Columns: row("Potion", "Used", "Feeds"), Sortable: true}
	for _, potion := range potions {
		catalogue.Rows = append(catalogue.Rows, row(potion.Name, potion.Summary(), potion.Feeds()))
	}
	all := []rules.Table{catalogue, feedingTable(), potionAid()}
	for i, from := range dropLevels {
		table := rules.Table{
			ID: "drops-" + strconv.Itoa(i+1), Title: "Party Level " + dropBand(i),
			Die: diceText(dropDice), Columns: row(diceText(dropDice), "Potion"), Links: terms(),
		}
		for total := dropDice; total <= dropDice*sides; total++ {
			table.Rows = append(table.Rows, row(total, dropped(from, total).Name))
		}
		all = append(all, table)
	}
	return all
}

// dropBand writes the Party Levels that one drop table serves.
func dropBand(strength int) string {
	if strength == len(dropLevels)-1 {
		return fmt.Sprintf("%d and up", dropLevels[strength])
	}
	return fmt.Sprintf("%d–%d", dropLevels[strength], dropLevels[strength+1]-1)
}

func feedingTable() rules.Table {
	table := rules.Table{ID: "feeding", Title: "The chance of a rise", Columns: row("Attribute now", "Mono, Moon", "Di, Star", "Tri, Sol")}
	strengths := potions[:len(dropLevels)]
	for score := 1; score <= len(strengths)*sides; score++ {
		cells := row(score)
		for _, potion := range strengths {
			cells = append(cells, numeral.Percent(potion.feedChance(score), 0))
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

// potionAid folds the drop tables and the catalogue into a row for each kind.
func potionAid() rules.Table {
	table := rules.Table{ID: "aid-potions", Columns: row("Drop roll", "Potions", "Used", "Feeds")}
	strengths := make([]int, len(dropLevels))
	for i := range strengths {
		strengths[i] = i
	}
	table.Title = fmt.Sprintf("Potions of %s, at Party Level %s",
		listText(strengths, func(i int) string { return diceText(potions[i].Dice) }), listText(strengths, dropBand))
	for kind, use := range [...]string{Mate: "HP", Fluid: "TP", Fene: "Shortens effects", Atomizer: "Revives"} {
		totals := dropTotals(PotionKind(kind))
		names := listText(dropLevels[:], func(level int) string { return dropped(level, totals[0]).Name })
		table.Rows = append(table.Rows, row(listText(totals, strconv.Itoa), names, use, potionRules[kind].feeds))
	}
	return table
}

// dropTotals lists the rolls that give a kind of potion.
func dropTotals(kind PotionKind) (totals []int) {
	for total := dropDice; total <= dropDice*sides; total++ {
		if dropKinds[total] == kind {
			totals = append(totals, total)
		}
	}
	return totals
}

// A DropRow is a potion, with the rolls that give it.
type DropRow struct {
	Totals string
	Potion Potion
}

// DropTable is the one for a Party Level, with a row for each potion.
func DropTable(level int) (rows []DropRow) {
	for kind := range potionRules {
		totals := dropTotals(PotionKind(kind))
		rows = append(rows, DropRow{listText(totals, strconv.Itoa), dropped(level, totals[0])})
	}
	return rows
}
