package authored

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
	"github.com/tableside/tableside/internal/games/kit"
)

// MostFighters is how many a fight holds.
const MostFighters = 200

// A Fight is the saved state of one. Its characters are saved on their own, and [Game.Open] brings the two together.
type Fight struct {
	fight.State
	// Foes is keyed by the ids of their seats.
	Foes map[string]*Foe `json:"foes,omitempty"`
	// Rolled is the total that was last rolled this turn, until it is dealt as damage.
	Rolled int `json:"rolled,omitempty"`
}

// A Foe is a copy, so that a change to the book leaves a fight as it is.
type Foe struct {
	Name  string `json:"name"`
	Sheet string `json:"sheet"`
	// Page is the address that it came from.
	Page string `json:"page,omitempty"`
	sheet.Values
	// Fresh is how it stood as the fight began.
	Fresh *sheet.Values   `json:"fresh,omitempty"`
	Rolls []sheet.FoeRoll `json:"rolls,omitempty"`
}

// Characters finds a saved character by id. The reading is nil for one who is gone.
type Characters func(id string) (name string, values *sheet.Reading)

// Open readies a fight to be played. It writes through to the characters.
func (o *Game) Open(f *Fight, find Characters) *fight.Fight {
	return fight.Open(&f.State, battle{o, f, find})
}

// A battle is the game's [fight.Rules] for one fight.
type battle struct {
	*Game
	saved *Fight
	find  Characters
}

// A Body is a fighter's values. Foe is nil for a character.
type Body struct {
	*sheet.Reading
	Foe  *Foe
	game *Game
}

// BodyOf gives the values of someone in an author's fight.
func BodyOf(who *fight.Fighter) Body { return who.Body.(Body) }

func (b battle) Fighter(id string) *fight.Fighter {
	if foe := b.saved.Foes[id]; foe != nil {
		return &fight.Fighter{Name: foe.Name, Foe: true, Body: Body{b.SheetOf(foe.Sheet).Read(&foe.Values), foe, b.Game}}
	}
	if name, values := b.find(id); values != nil {
		return &fight.Fighter{Name: name, Body: Body{values, nil, b.Game}}
	}
	return nil
}

func (b battle) TurnOrder() fight.TurnOrder {
	return fight.TurnOrder{
		BySide: !b.HasInitiative(), Initiative: b.initiative,
		Tiebreak: func(who *fight.Fighter) int { return map[bool]int{false: 1}[who.Foe] },
		StartRound: func(*fight.Fight) {
			for _, foe := range b.saved.Foes {
				if foe.Fresh == nil {
					foe.Fresh = new(foe.Clone())
				}
			}
		},
		TurnGiven: func() { b.saved.Rolled = 0 },
		Left:      func(_ *fight.Fight, id string) { delete(b.saved.Foes, id) },
	}
}

func (b battle) initiative(f *fight.Fight, who *fight.Fighter) (*int, rules.Step, error) {
	body := BodyOf(who)
	formula := cmp.Or(body.Sheet().Initiative, b.Fight.Initiative)
	if formula == nil {
		return nil, rules.Step{}, nil
	}
	expr, err := body.Lenient(formula)
	if err != nil {
		return nil, rules.Step{}, words.Error("the initiative of {name} cannot be worked out, so type it in: {why}", "name", who.Name, "why", err)
	}
	roll, thrown := sheet.Throw(who.Name, expr, f.Dice)
	total := min(max(sheet.Worth(roll), -sheet.Largest), sheet.Largest)
	return &total, rules.Step{Faces: thrown.Steps[0].Faces, Text: words.T("Initiative of {name}: {total}", "name", who.Name, "total", total)}, nil
}

// Status is by the game's formula for being down, if it has one.
func (b Body) Status() fight.Status {
	if b.game.isDown(b.Reading) {
		return fight.Out
	}
	return fight.Standing
}

// vitals lists the health, if any, and what else decides whether the fighter is down, such as a score that damage spills into.
func (b Body) vitals() (health *sheet.Field, others []*sheet.Field) {
	own := b.Sheet()
	health = b.game.Health(own)
	return health, slices.DeleteFunc(slices.Clone(own.Naming(cmp.Or(own.Down, b.game.Fight.Down))), func(f *sheet.Field) bool {
		return f == health || f.Type == sheet.List || f.Hidden
	})
}

// Card shows the fighter in a fight.
func (b Body) Card(in *fight.Fight, self *fight.Fighter) (card fight.Card) {
	if card.Health, card.MaxHealth = b.game.HealthOf(b.Reading); self.Down() {
		card.Note = words.T("down")
	}
	health, shown := b.vitals()
	if health != nil && health.Fills() {
		shown = append(shown, health)
	}
	stats := kit.Texts(shown, func(f *sheet.Field) string { return f.Label + " " + b.Shown(f) })
	if self.Initiative != nil {
		stats = append(stats, words.T("init {total}", "total", *self.Initiative))
	}
	card.Stats = strings.Join(stats, " · ")
	// When the sides take turns, those of one side act in any order.
	if actor := in.Actor(); !b.game.HasInitiative() && actor != nil && actor != self && actor.Foe == self.Foe && !self.Acted && !self.Down() {
		card.Tap = fight.TapGivesTurn
	}
	return card
}

// Facts lists the vitals.
func (b Body) Facts() (facts []fight.Fact) {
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
