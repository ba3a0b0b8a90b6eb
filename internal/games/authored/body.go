package authored

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/kit"
	"github.com/tableside/tableside/rules/dice"
)

// A Body is a fighter's values. Foe is nil for a character.
type Body struct {
	*move.Body
	Foe  *Foe
	game *Game

	// The status and the health are those of the sheet's version judged.
	status         fight.Status
	health, judged int

	// These are found when first wanted.
	all, whenDown, attacks []*option
	listed, ranked         bool
	initiative             *dice.Expr
}

// BodyOf gives the values of someone in an author's fight.
func BodyOf(who *fight.Fighter) *Body { return who.Body.(*Body) }

// Status is by the game's formula for being down, if it has one. One who is down has turns while they have a move for that.
func (b *Body) Status() fight.Status {
	if version := b.Version(); version != b.judged {
		b.judged, b.status = version, fight.Standing
		now, most := b.game.HealthOf(b.Reading)
		if b.health = now; b.game.isDown(b.Reading, now, most) {
			if b.status = fight.Out; b.moveWhenDown() != nil {
				b.status = fight.Dying
			}
		}
	}
	return b.status
}

// moveWhenDown is the first that the fighter can make while down, or nil.
func (b *Body) moveWhenDown() *option {
	if !slices.ContainsFunc(b.Sheet().Rolls, isForTheDown) && !slices.ContainsFunc(b.Sheet().Actions, isForTheDown) {
		return nil
	}
	b.options()
	for _, o := range b.whenDown {
		if o.Shows() && o.Possible(nil) {
			return o
		}
	}
	return nil
}

func isForTheDown(m *sheet.Move) bool { return m.Offered == sheet.OnlyWhenDown }

// An option is something that a fighter can roll or do.
type option struct {
	*move.Attempt
	key, label string
	// isDamage marks dice whose plain total may be damage.
	isDamage bool
}

// options lists all that a fighter can do: dice from their page, their rows and their fields, then rolls and actions.
func (b *Body) options() []*option {
	if b.listed {
		return b.all
	}
	own := b.Sheet()
	if b.listed = true; b.Foe != nil {
		for i, roll := range b.Foe.Rolls {
			b.addDice("page "+strconv.Itoa(i), words.Capital(cmp.Or(roll.Label, words.In("a throw of dice", "Roll"))), &sheet.Text{Value: roll.Dice}, nil, !roll.ToHit)
		}
	}
	for _, list := range own.Fields {
		if list.Type == sheet.List && b.Shows(list.Named) {
			b.addRows(list)
		}
	}
	b.addMoves(own.Rolls)
	for _, f := range own.Fields {
		b.addField("field "+f.ID, f.Label, f, nil)
	}
	b.addMoves(own.Actions)
	b.shortenLabels()
	return b.all
}

func (b *Body) addDice(key, label string, rolled *sheet.Text, row *sheet.Reading, isDamage bool) {
	if rolled.String() != "" {
		b.all = append(b.all, &option{move.Plain(label, rolled, b.Body, row), key, label, isDamage})
	}
}

// addField adds the dice that a field holds or has beside it. Those beside a number are a test of it, and no damage.
func (b *Body) addField(key, label string, f *sheet.Field, row *sheet.Reading) {
	switch in := cmp.Or(row, b.Reading); {
	case f.Roll == nil && !f.HoldsDice() || !in.Shows(f.Named):
	case f.HoldsDice():
		b.addDice(key, label, in.Dice(f), row, true)
	default:
		b.addDice(key, label, f.Roll, row, !f.Counts() && f.Type != sheet.Derived)
	}
}

func (b *Body) addRows(list *sheet.Field) {
	const mostRolls = 40
	for i, row := range b.Rows(list) {
		before := len(b.all)
		if before >= mostRolls {
			return
		}
		for _, column := range list.Columns {
			if (column.Roll != nil || column.HoldsDice()) && !b.hasMoveFor(list, row, column) {
				b.addField("row "+row.ID+" "+column.ID, row.RowName(i)+" "+words.Label(column.Label), column, row)
			}
		}
		// Where a move is made with the row, that has the row's name.
		if len(b.all) == before+1 && b.movesWith(list.ID) == 0 {
			b.all[before].label, b.all[before].Label = row.RowName(i), row.RowName(i)
		}
	}
}

// hasMoveFor reports a row's dice that one of its moves rolls at a target. Alone they would lack that move's bonus, and might be no damage at all.
func (b *Body) hasMoveFor(list *sheet.Field, row *sheet.Reading, column *sheet.Field) bool {
	return slices.ContainsFunc(b.Sheet().Moves(), func(m *sheet.Move) bool {
		return m.Each.String() == list.ID && m.Targets != "" && m.Offered != sheet.NotInFights && row.Shows(m.Named) &&
			slices.Contains(move.New(m, b.Body, row, nil).ColumnsOfDice(), column)
	})
}

func (b *Body) movesWith(list string) (count int) {
	for _, m := range b.Sheet().Moves() {
		if m.Each.String() == list {
			count++
		}
	}
	return count
}

func (b *Body) addMoves(moves []*sheet.Move) {
	for _, m := range moves {
		if m.Offered == sheet.NotInFights || m == b.Sheet().Action(b.game.Fight.Damage.String()) {
			continue
		}
		for _, a := range move.Each(m, b.Body) {
			o := &option{a, a.Key(), a.Title(), m.IsPlain() && m.Set == nil}
			if b.all = append(b.all, o); isForTheDown(m) {
				b.whenDown = append(b.whenDown, o)
			}
		}
	}
}

// shortenLabels calls a move by its row's name alone, unless that could mean another: one that shows too, or the row's attack.
func (b *Body) shortenLabels() {
	for _, o := range b.all {
		if o.Each != nil && !slices.ContainsFunc(b.all, func(other *option) bool {
			return other != o && other.Each.String() == o.Each.Value && other.Row.ID == o.Row.ID && (other.Shows() || o.Targets == "" && other.Targets != "")
		}) {
			o.label = o.RowName()
		}
	}
}

func (b *Body) option(key string) *option {
	for _, o := range b.options() {
		if o.key == key {
			return o
		}
	}
	return nil
}

// vitals lists the health, if any, and what else decides whether the fighter is down, such as a score that damage spills into.
func (b *Body) vitals() (health *sheet.Field, others []*sheet.Field) {
	own := b.Sheet()
	health = b.game.Health(own)
	named := own.Naming(cmp.Or(own.Down, b.game.Fight.Down))
	if b.Status() != fight.Standing {
		// What their turns then hang on, such as death saves.
		for _, o := range b.whenDown {
			named = append(named, slices.DeleteFunc(own.Naming(o.Needs), func(f *sheet.Field) bool { return slices.Contains(named, f) })...)
		}
	}
	return health, slices.DeleteFunc(named, func(f *sheet.Field) bool { return f == health || f.Type == sheet.List || f.Hidden || !b.Shows(f.Named) })
}

// Card shows the fighter in a fight.
func (b *Body) Card(in *fight.Fight, self *fight.Fighter) (card fight.Card) {
	if card.Health, card.MaxHealth = b.game.HealthOf(b.Reading); self.Down() {
		card.Note = words.T("down")
	}
	health, shown := b.vitals()
	if health != nil && health.Fills() {
		shown = append(shown, health)
	}
	// A switch that is off says nothing.
	shown = slices.DeleteFunc(shown, func(f *sheet.Field) bool { n, _ := b.Number(f); return f.Type == sheet.Switch && n == 0 })
	stats := kit.Texts(shown, func(f *sheet.Field) string {
		if f.Type == sheet.Switch {
			return f.Label
		}
		return f.Label + " " + b.Shown(f)
	})
	if self.Initiative != nil {
		stats = append(stats, words.T("init {total}", "total", *self.Initiative))
	}
	card.Stats = strings.Join(stats, " · ")
	// When the sides take turns, those of one side act in any order. A move for friends needs the tap to aim.
	if actor := in.Actor(); !b.game.HasInitiative() && actor != nil && actor != self && actor.Foe == self.Foe && !self.Acted && !self.Down() && !BodyOf(actor).helpsFriends() {
		card.Tap = fight.TapGivesTurn
	}
	return card
}

// helpsFriends reports a sheet with a move that may be meant for someone of the same side.
func (b *Body) helpsFriends() bool {
	return slices.ContainsFunc(b.Sheet().Moves(), func(m *sheet.Move) bool { return m.Targets != "" && (m.Friendly || !m.Deals()) })
}

// Facts lists the vitals.
func (b *Body) Facts() (facts []fight.Fact) {
	health, others := b.vitals()
	if health != nil {
		now, _ := b.Number(health) // The sheet says why a number is missing.
		facts = append(facts, fight.Fact{Label: health.Label, Value: numeral.Format(now), Health: true})
	}
	for _, f := range others {
		facts = append(facts, fight.Fact{Label: f.Label, Value: b.Shown(f)})
	}
	return facts
}
