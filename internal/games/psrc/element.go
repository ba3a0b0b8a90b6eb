package psrc

import (
	"errors"
	"fmt"

	"github.com/tableside/tableside/internal/games/kit"
)

// An Element is a kind of damage. It saves as its name.
type Element int

// The elements. Physical damage has none, and meets DFP + ARM.
const (
	Physical Element = iota
	Fire
	Ice
	Lightning
	Light
	Dark
)

// Elements lists Physical and then the five elements.
func Elements() []Element { return []Element{Physical, Fire, Ice, Lightning, Light, Dark} }

func (e Element) String() string {
	return [...]string{"Physical", "Fire", "Ice", "Lightning", "Light", "Dark"}[e]
}

// Resistance names what armour has against the element.
func (e Element) Resistance() string {
	return [...]string{"ARM", "EFR", "EIC", "ETH", "ELT", "EDK"}[e]
}

// MarshalText writes the element's name.
func (e Element) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads an element's name.
func (e *Element) UnmarshalText(name []byte) error {
	for _, element := range Elements() {
		if element.String() == string(name) {
			*e = element
			return nil
		}
	}
	return fmt.Errorf("there is no element “%.40s”", name)
}

func (e Element) check() error { return kit.Within("an element", int(e), int(Physical), int(Dark)) }

// Resistances holds ARM, EFR, EIC, ETH, ELT and EDK, indexed by Element.
type Resistances [Dark + 1]int

func (r Resistances) check() error {
	var faults []error
	for element, points := range r {
		faults = append(faults, kit.Within(Element(element).Resistance(), points, 0, MaxScore))
	}
	return errors.Join(faults...)
}

func (r Resistances) list() []string {
	var list []string
	for element, points := range r {
		if points > 0 {
			list = append(list, fmt.Sprintf("%s %d", Element(element).Resistance(), points))
		}
	}
	return list
}
