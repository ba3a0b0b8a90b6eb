package fight

import (
	"slices"
	"strconv"

	"github.com/tableside/tableside/internal/base/numeral"
)

// A View is all that the fight screen is drawn from.
type View struct {
	Round int `json:"round"`
	// Turn tells this turn from any other, and Latest is the Serial of the latest event.
	Turn   string `json:"turn"`
	Latest int    `json:"latest,omitempty"`
	BySide bool   `json:"bySide,omitempty"`
	Cards  []Card `json:"cards"`
	// Menu is nil for a player who is not acting.
	Menu *Menu `json:"menu,omitempty"`
	// Next is what a waiting player could line up for their turn.
	Next *Menu `json:"next,omitempty"`
}

// A Card shows one fighter.
type Card struct {
	Who
	// Emblem names a picture, if the game has one in mind. Look is what anyone can see of a foe.
	Emblem string `json:"emblem,omitempty"`
	Look   string `json:"look,omitempty"`
	// Note follows the name in small type, and Stats comes before the health.
	Note       string   `json:"note,omitempty"`
	Stats      string   `json:"stats,omitempty"`
	Conditions []string `json:"conditions,omitempty"`
	Health     int      `json:"health,omitempty"`
	MaxHealth  int      `json:"maxHealth,omitempty"`
	// Wounds stands in for what a viewer may not see.
	Wounds Wounds `json:"wounds,omitempty"`
	Down   bool   `json:"down,omitempty"`
	// Acting marks whose turn it is, and Spent one who has acted or is down.
	Acting bool `json:"acting,omitempty"`
	Spent  bool `json:"spent,omitempty"`
	// Tap is what the GM's tap does. A player's always aims.
	Tap Tap `json:"-"`
}

// A Tap is what tapping a card does.
type Tap int

// The taps.
const (
	TapAims Tap = iota
	TapEdits
	TapGivesTurn
)

// Wounds are a fighter's health, without the numbers.
type Wounds string

// The grades of wounds.
const (
	Unhurt    Wounds = "unhurt"
	Hurt      Wounds = "hurt"
	BadlyHurt Wounds = "badly hurt"
	Fallen    Wounds = "fallen"
)

// wounds goes by the game's word on who is down, which need not be about health.
func (c Card) wounds() Wounds {
	switch {
	case c.Down:
		return Fallen
	case c.MaxHealth == 0:
		return ""
	case c.Health >= c.MaxHealth:
		return Unhurt
	case 2*c.Health > c.MaxHealth:
		return Hurt
	}
	return BadlyHurt
}

// TurnKey tells the turn that is being played from any other.
func (f *Fight) TurnKey() string {
	if actor := f.Actor(); actor != nil {
		return strconv.Itoa(f.Turns) + " " + actor.ID
	}
	return strconv.Itoa(f.Turns)
}

// View shows the fight as the GM sees it, but for the menu.
func (f *Fight) View() View {
	view, actor := View{Round: f.Round, Turn: f.TurnKey(), Latest: f.Latest(), BySide: f.order.BySide}, f.Actor()
	for _, who := range f.Fighters {
		card := who.Card(f, who)
		card.Who, card.Down, card.Acting = who.Who(), who.Down(), who == actor
		card.Spent = card.Spent || card.Down || who.Acted && who != actor
		for _, condition := range who.Conditions {
			if condition.Turns > 0 {
				condition.Name += " " + numeral.Format(condition.Turns)
			}
			card.Conditions = append(card.Conditions, condition.Name)
		}
		view.Cards = append(view.Cards, card)
	}
	return view
}

// Acting is the card of whoever's turn it is, or the zero Card.
func (v View) Acting() Card {
	if at := slices.IndexFunc(v.Cards, func(card Card) bool { return card.Acting }); at >= 0 {
		return v.Cards[at]
	}
	return Card{}
}
