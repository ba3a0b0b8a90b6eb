package authored

import (
	"cmp"
	"slices"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/internal/core/fight"
	"github.com/tableside/tableside/internal/core/move"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/core/sheet"
)

// MostFighters is how many a fight holds.
const MostFighters = 200

// A Fight is the saved state of one. Its characters are saved on their own, and [Game.Open] brings the two together.
type Fight struct {
	fight.State
	// Foes is keyed by the ids of their seats.
	Foes map[string]*Foe `json:"foes,omitempty"`
	ThisTurn
}

// ThisTurn is what has been done in the turn that is being played.
type ThisTurn struct {
	// Rolled is the plain total that was last rolled, which is offered as damage. Dealt holds the ids of those who have taken it.
	Rolled int      `json:"rolled,omitempty"`
	Dealt  []string `json:"dealt,omitempty"`
	// Moves counts those that have been made.
	Moves int `json:"moves,omitempty"`
	// Last is set while the latest move's result can still be changed.
	Last *LastMove `json:"last,omitempty"`
}

// A LastMove is a move that has been made, with what it takes to change its result.
type LastMove struct {
	Key     string         `json:"key"`
	Answers sheet.Values   `json:"answers,omitzero"`
	Targets []string       `json:"targets,omitempty"`
	Result  move.Revisable `json:"result"`
	// Event is the serial of the one that told of it.
	Event int `json:"event"`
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

// Open readies a fight to be played. It writes through to the characters, and with editShared, to the campaign's shared sheets.
func (o *Game) Open(f *Fight, find Characters, editShared func(*sheet.Sheet) *sheet.Reading) *fight.Fight {
	b := &battle{Game: o, saved: f, find: find, editShared: editShared, shared: map[*sheet.Sheet]*sheet.Reading{}, bodies: map[string]*Body{}}
	if o.Deals() {
		return fight.Open(&f.State, tactician{b})
	}
	return fight.Open(&f.State, b)
}

// A battle is the game's [fight.Rules] for one fight.
type battle struct {
	*Game
	saved      *Fight
	find       Characters
	editShared func(*sheet.Sheet) *sheet.Reading
	// shared holds the sheets that have been opened for change.
	shared map[*sheet.Sheet]*sheet.Reading
	bodies map[string]*Body
	// playing is the fight in which a move is being made.
	playing       *fight.Fight
	changedShared bool
	standing      []*fight.Fighter
}

func (b *battle) Fighter(id string) *fight.Fighter {
	body := b.bodies[id]
	if foe := b.saved.Foes[id]; body == nil && foe != nil {
		body = b.newBody(id, foe.Name, b.SheetOf(foe.Sheet).Read(&foe.Values), foe)
	} else if body == nil {
		name, values := b.find(id)
		if values == nil {
			return nil
		}
		body = b.newBody(id, name, values, nil)
	}
	return &fight.Fighter{Name: body.Name, Foe: body.Foe != nil, Body: body}
}

func (b *battle) newBody(id, name string, values *sheet.Reading, foe *Foe) *Body {
	if values.SharedChanged = b.sharedChanged; b.editShared != nil {
		values.EditShared = b.openShared
	}
	for _, opened := range b.shared {
		values.Share(opened)
	}
	b.bodies[id] = &Body{Foe: foe, game: b.Game, judged: -1, Body: &move.Body{ID: id, Name: name, Reading: values, Secret: foe != nil,
		Mark: func(condition string, on bool, rounds int) (roundsBefore int) {
			who := b.playing.Fighter(id)
			for _, borne := range who.Conditions {
				if borne.Name == condition {
					roundsBefore = borne.Turns
				}
			}
			b.playing.Mark(who, fight.Condition{Name: condition, Turns: rounds}, on)
			return roundsBefore
		},
	}}
	return b.bodies[id]
}

// openShared gives every fighter the same Reading of a shared sheet, so that each builds on what the last has set.
func (b *battle) openShared(s *sheet.Sheet) *sheet.Reading {
	if b.shared[s] == nil {
		b.shared[s] = b.editShared(s)
		for _, body := range b.bodies {
			body.Share(b.shared[s])
		}
	}
	return b.shared[s]
}

// sharedChanged has everyone work out anew what rests on a shared sheet.
func (b *battle) sharedChanged() {
	b.changedShared = true
	for _, body := range b.bodies {
		body.Forget()
	}
}

func (b *battle) TurnOrder() fight.TurnOrder {
	return fight.TurnOrder{
		BySide: !b.HasInitiative(), Initiative: b.initiative, MixedTargets: true,
		Tiebreak: func(who *fight.Fighter) int {
			if who.Foe {
				return 0
			}
			return 1
		},
		StartRound: b.startRound, TurnGiven: b.turnGiven,
		StartTurn: func(_ *fight.Fight, who *fight.Fighter) bool { return who.Status() != fight.Out },
		Left:      func(_ *fight.Fight, id string) { delete(b.saved.Foes, id) },
		ConditionsChanged: func(who *fight.Fighter) {
			var names []string
			for _, c := range who.Conditions {
				names = append(names, c.Name)
			}
			BodyOf(who).Bear(names)
		},
	}
}

func (b *battle) startRound(f *fight.Fight) {
	for _, who := range f.Fighters {
		body := BodyOf(who)
		if body.Foe != nil && body.Foe.Fresh == nil && !f.Quiet {
			body.Foe.Fresh = new(body.Foe.Clone())
		}
		if f.Round > 1 || b.Fight.Conditions == nil {
			continue
		}
		// What someone bears on their sheet comes into the fight with them.
		for _, name := range body.StoredConditions() {
			if !body.Bears(name) {
				f.Mark(who, fight.Condition{Name: name, Turns: b.Rounds(name)}, true)
			}
		}
	}
}

// Rounds is how many of its bearer's turns a condition lasts, or 0 if it lasts until it is ended.
func (o *Game) Rounds(condition string) int {
	if c := o.Condition(condition); c != nil {
		return c.Rounds
	}
	return 0
}

// turnGiven applies what conditions do at the start of a turn, once a round however often the turn changes hands.
func (b *battle) turnGiven(f *fight.Fight, who *fight.Fighter) {
	if b.saved.ThisTurn, b.playing = (ThisTurn{}), f; who.Started || len(who.Conditions) == 0 {
		return
	}
	body := BodyOf(who)
	for _, borne := range slices.Clone(who.Conditions) {
		c := b.Condition(borne.Name)
		if c == nil || c.Turn == nil {
			continue
		}
		wasDown := who.Down()
		switch result, err := body.StartTurn(c, f.Dice, f.Quiet); {
		case f.Quiet || result == nil && err == nil:
		case err != nil:
			f.Tell(fight.Event{Kind: acted, Actor: who.Who(), Action: c.Name, Steps: []rules.Step{{Text: words.Sentence(err)}}})
		default:
			event := fight.Event{Kind: acted, Actor: who.Who(), Action: c.Name, Steps: result.Steps, Effects: b.changes(f, result.Changes, result.Marked)}
			for i := range event.Steps {
				event.Steps[i].Label = c.Name
			}
			if who.Down() && !wasDown {
				event.Effects = slices.Insert(event.Effects, 0, fight.Effect{Kind: fight.Named, Target: who.Who(), Down: down})
			}
			f.Tell(event)
		}
	}
}

func (b *battle) initiative(f *fight.Fight, who *fight.Fighter) (*int, rules.Step, error) {
	body := BodyOf(who)
	formula := cmp.Or(body.Sheet().Initiative, b.Fight.Initiative)
	if formula == nil {
		return nil, rules.Step{}, nil
	}
	if body.initiative == nil || !f.Quiet {
		var err error
		if body.initiative, err = body.Lenient(formula); err != nil {
			return nil, rules.Step{}, words.Error("the initiative of {name} cannot be worked out, so type it in: {why}", "name", who.Name, "why", err)
		}
	}
	roll := body.initiative.Roll(f.Dice)
	total := min(max(sheet.Worth(roll), -sheet.Largest), sheet.Largest)
	if f.Quiet {
		return &total, rules.Step{}, nil
	}
	return &total, sheet.StepOf(roll, words.T("Initiative of {name}: {total}", "name", who.Name, "total", total)), nil
}
