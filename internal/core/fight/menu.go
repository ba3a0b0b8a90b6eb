package fight

import (
	"errors"
	"slices"
	"strconv"

	"github.com/tableside/tableside/internal/base/words"
)

// A Plan is what someone has tapped so far in a turn. It stays on their phone, and changes nothing.
type Plan struct {
	// Targets has the latest last. AimedAt is the fight's latest event as they were tapped.
	Targets []string `json:"targets,omitempty"`
	AimedAt int      `json:"aimedAt,omitempty"`
	// TakenAt is the latest event that a player had seen as they took an offer, which may reach the GM much later.
	TakenAt int `json:"takenAt,omitempty"`
	// Page is the part of the menu that is open, if it is not the first.
	Page    string  `json:"page,omitempty"`
	Options Options `json:"options,omitempty"`
}

// Options are the switches, numbers and answers that go with an action, by the game's keys.
type Options map[string]string

// Number reads an option, held to a range. One that is not set is as near to 0 as that allows.
func (o Options) Number(key string, low, high int) int {
	n, _ := strconv.Atoi(o[key]) // What is no number counts as 0.
	return min(max(n, low), high)
}

// A Menu is what the fighter whose turn it is can do, given a plan.
type Menu struct {
	Heading string `json:"heading,omitempty"`
	Detail  string `json:"detail,omitempty"`
	// Panel marks a page other than the first. StaysOpen keeps it open through a change of target.
	Panel     bool `json:"panel,omitempty"`
	StaysOpen bool `json:"staysOpen,omitempty"`
	// Targets are those that the offers are aimed at, and MostTargets is how many can be picked at once.
	Targets     []string `json:"targets,omitempty"`
	MostTargets int      `json:"mostTargets,omitempty"`
	// OnlyTapped has the first tap take the place of a target that no one tapped, and not join it.
	OnlyTapped bool `json:"onlyTapped,omitempty"`
	// ActedAt is the actor's latest event. With OnlyTapped, the first tap after it starts a new set of targets.
	ActedAt int `json:"actedAt,omitempty"`
	// Pending marks an action that is half done. Its targets are saved with the fight, so that every phone agrees on them.
	Pending bool  `json:"pending,omitempty"`
	Rows    []Row `json:"rows,omitempty"`
}

// A Row is a line of a menu: a hint, then inputs, then offers.
type Row struct {
	Layout Layout  `json:"layout,omitempty"`
	Hint   string  `json:"hint,omitempty"`
	Inputs []Input `json:"inputs,omitempty"`
	Offers []Offer `json:"offers,omitempty"`
}

// A Layout is how a row's offers are set out.
type Layout string

// The layouts.
const (
	// Flowing offers share lines, which they stretch to fill.
	Flowing Layout = ""
	// Actions are in columns that are wide enough for their chances, costs and targets.
	Actions Layout = "actions"
	// Compact offers have short words, and keep to one line.
	Compact Layout = "compact"
	// BesideHeading is for a first row, of one or two short offers.
	BesideHeading Layout = "beside heading"
)

// Add appends a row of offers, unless there are none.
func (m *Menu) Add(layout Layout, offers ...Offer) {
	if len(offers) > 0 {
		m.Rows = append(m.Rows, Row{Layout: layout, Offers: offers})
	}
}

// Hint appends a line of explanation.
func (m *Menu) Hint(text string) { m.Rows = append(m.Rows, Row{Hint: text}) }

// An Offer is a button. It sets an Option, or Opens a page, or else plays its Command.
type Offer struct {
	// Key says what it does and to whom, so that a second tap cannot land on something else.
	Key   string `json:"key"`
	Label string `json:"label"`
	// Notes hold its chance, cost and targets.
	Notes   []string `json:"notes,omitempty"`
	Refusal string   `json:"refusal,omitempty"`
	Primary bool     `json:"primary,omitempty"`
	// Repeats lets every quick tap count.
	Repeats bool `json:"repeats,omitempty"`

	// Option becomes Value, and On says whether the button stands pressed.
	Option string `json:"option,omitempty"`
	Value  string `json:"value,omitempty"`
	On     bool   `json:"on,omitempty"`
	// Focus is the label of the input to move to on the page that it Opens.
	Opens string `json:"opens,omitempty"`
	Focus string `json:"focus,omitempty"`

	// Command never leaves the GM's phone, which looks it up by the Key.
	Command Command `json:"-"`
	// Spends lists the options that are for this action alone, and Question is put to whoever taps it.
	Spends   []string  `json:"spends,omitempty"`
	Question *Question `json:"question,omitempty"`
	GMOnly   bool      `json:"-"`
}

// A Question asks before something drastic.
type Question struct{ Heading, Detail, Yes string }

// RefusedBy gives the offer a reason why it cannot be taken, unless that is nil.
func (o Offer) RefusedBy(err error) Offer {
	if err != nil {
		o.Refusal = words.Sentence(err)
	}
	return o
}

// Switch is the offer that turns an option on or off.
func Switch(option, label string, on bool, notes ...string) Offer {
	offer := Offer{Key: "option " + option, Label: label, Notes: notes, Option: option, Value: "1", On: on}
	if on {
		offer.Value = "0"
	}
	return offer
}

// EndTurnOffer is the offer that every game has.
func EndTurnOffer(actor *Fighter, notes ...string) Offer {
	return Offer{Key: "end turn", Label: words.T("End turn"), Notes: notes, Command: Command{Do: EndTurn, Actor: actor.ID}}
}

// An Input sets an option: from its Choices, or as text, or else as a number.
type Input struct {
	Option  string   `json:"option"`
	Label   string   `json:"label"`
	Value   string   `json:"value,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
	Text    bool     `json:"text,omitempty"`
	Min     int      `json:"min,omitempty"`
	Max     int      `json:"max,omitempty"`
	GMOnly  bool     `json:"-"`
}

// A Choice is one of an input's values.
type Choice struct{ Value, Label string }

// AimKey is that of the offer which saves the plan's targets, while an action is Pending.
const AimKey = "aim"

// Offered finds the command that a key stands for in a menu.
func (m Menu) Offered(key, actor string, plan Plan) (Command, error) {
	if key == AimKey && m.Pending && len(plan.Targets) > 0 && len(plan.Targets) <= m.MostTargets {
		return Command{Do: Aim, Actor: actor, Targets: plan.Targets}, nil
	}
	for _, row := range m.Rows {
		for _, offer := range row.Offers {
			if offer.Key == key && offer.Refusal != "" {
				return Command{}, errors.New(offer.Refusal)
			} else if offer.Key == key && offer.Command.Do != "" {
				return offer.Command, nil
			}
		}
	}
	return Command{}, words.Error("that is no longer possible")
}

// Menu is the game's, with the ways to go on or end the fight.
func (f *Fight) Menu(plan Plan) Menu {
	actor := f.Actor()
	menu := f.Rules.Menu(f, actor, f.aim(actor, plan), plan)
	if !f.Begun() || menu.Panel {
		return menu
	}
	if _, plays := f.Rules.(Tactician); plays && actor != nil && actor.Foe {
		menu.Rows = slices.Insert(menu.Rows, 0, Row{Layout: BesideHeading, Offers: []Offer{playFoesOffer()}})
	}
	end := Offer{Key: "finish", Label: words.T("End the fight"), Primary: true, GMOnly: true, Command: Command{Do: Finish}}
	switch outcome := f.Outcome(); {
	case f.halted():
		menu.Hint(words.T("One side has no one left to act. Add to it, revive someone, or end the fight."))
		menu.Add(Flowing, end)
	case actor == nil:
		menu.Add(Flowing, Offer{Key: "next round", Label: words.T("Next round"), Primary: true, GMOnly: true, Command: Command{Do: StartRound}})
	case outcome != Undecided:
		end.Notes = []string{map[Outcome]string{Won: words.T("it is won"), Lost: words.T("it is lost")}[outcome]}
		menu.Add(Flowing, end)
	}
	return menu
}

// aim gives the targets: those tapped on one side, or else an opponent who stands, so that a button always has a chance to show.
// It looks past an opponent who has fallen since the tap. Undo stands them up again, and so brings the aim back.
func (f *Fight) aim(actor *Fighter, plan Plan) (targets []*Fighter) {
	foe := actor != nil && actor.Foe
	for _, id := range plan.Targets {
		who := f.Fighter(id)
		// Once a friend has been helped, the next blow must not fall on them.
		if who != nil && actor != nil && who.Foe == foe && !f.order.OneAction && f.hasAffected(actor, who, plan.AimedAt) {
			continue
		}
		if who != nil && (who.Foe == foe || !who.Down() || plan.AimedAt == f.Latest()) {
			targets = append(slices.DeleteFunc(targets, func(other *Fighter) bool { return other == who || other.Foe != who.Foe && !f.order.MixedTargets }), who)
		}
	}
	if targets != nil {
		return targets
	}
	var last *Fighter
	if actor != nil && f.order.BySide {
		last = f.Fighter(f.Aimed[actor.side()])
	} else if actor != nil && len(actor.Targets) > 0 {
		last = f.Fighter(actor.Targets[0])
	}
	for _, who := range append([]*Fighter{last}, f.Fighters...) {
		if who != nil && who.Foe != foe && !who.Down() {
			return []*Fighter{who}
		}
	}
	return nil
}

func (f *Fight) hasAffected(actor, target *Fighter, since int) bool {
	return slices.ContainsFunc(f.Log, func(e Event) bool {
		return e.Serial > since && e.Actor.ID == actor.ID && slices.ContainsFunc(e.Effects, func(effect Effect) bool { return effect.Target.ID == target.ID })
	})
}

// LastActed is the serial of a fighter's latest event, or 0.
func (f *Fight) LastActed(id string) int {
	for _, e := range slices.Backward(f.Log) {
		if e.Actor.ID == id {
			return e.Serial
		}
	}
	return 0
}

// Tapped is the targets after a tap on a fighter, the latest last. Up to most of them stay.
// A tap on the latest drops it, unless it is the only one: there is always a target.
func Tapped(targets []string, tapped string, most int) []string {
	others := slices.DeleteFunc(slices.Clone(targets), func(id string) bool { return id == tapped })
	if len(others) > 0 && targets[len(targets)-1] == tapped {
		return others
	}
	return append(others[max(len(others)+1-max(most, 1), 0):], tapped)
}

// IDs lists some fighters' ids.
func IDs(fighters []*Fighter) (ids []string) {
	for _, who := range fighters {
		ids = append(ids, who.ID)
	}
	return ids
}
