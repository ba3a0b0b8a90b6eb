package psrc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/numeral"
	"github.com/tableside/tableside/internal/core/rules"
	"github.com/tableside/tableside/internal/games/kit"
)

var errNoPoints = errors.New("armour needs at least one point")

// CanBuy says why the character cannot buy this gear, or nil.
func (c *Character) CanBuy(gear Gear, house rules.HouseRules) error {
	if err := cmp.Or(c.alive(), gear.check(), c.roomForGear()); err != nil {
		return err
	}
	switch {
	case gear.Price() == 0 && gear.isHomebrew():
		return fmt.Errorf("%s has no price, so the shop does not sell it", gear.Name())
	case gear.Price() == 0:
		return errNoPoints
	case !gear.IsWeapon() && gear.points()[Physical] > gear.maxARM(house):
		return fmt.Errorf("the house rule holds a %s to ARM %d", gear.Kind, gear.maxARM(house))
	case gear.Price() > c.Meseta:
		return fmt.Errorf("%s needs %s more meseta", c.Name, numeral.Format(gear.Price()-c.Meseta))
	}
	return nil
}

// Buy pays for gear and adds it last. It is equipped at once if its place is empty and it can be used.
func (c *Character) Buy(gear Gear, house rules.HouseRules) (rules.Report, error) {
	if err := c.CanBuy(gear, house); err != nil {
		return rules.Report{}, err
	}
	c.Meseta -= gear.Price()
	c.receive(gear)
	return c.receipt("buys "+gear.Name(), -gear.Price()), nil
}

// Sell trades the gear at an index for its resale price.
func (c *Character) Sell(index int) (rules.Report, error) {
	gear, err := c.gearAt(index)
	if err != nil {
		return rules.Report{}, err
	}
	if err := cmp.Or(c.alive(), c.roomForMeseta(gear.Resale())); err != nil {
		return rules.Report{}, err
	}
	c.Gear = slices.Delete(c.Gear, index, index+1)
	c.Meseta += gear.Resale()
	return c.receipt("sells "+gear.Name(), gear.Resale()), nil
}

// CanEquip says why the character cannot use this gear, or nil. Timed effects do not count.
func (c *Character) CanEquip(gear Gear) error {
	stat, needs := gear.Needs()
	if has := c.Type.stat(stat, c.MAG); has < needs && !gear.Issued {
		return fmt.Errorf("%s needs %s %d, and %s has %d", gear.Name(), stat, needs, c.Name, has)
	}
	return nil
}

// Equip puts on the gear at an index, in place of any other of its sort, or takes it off.
func (c *Character) Equip(index int, on bool) error {
	gear, err := c.gearAt(index)
	if err != nil {
		return err
	}
	if !on {
		c.Gear[index].Equipped = false
		return nil
	}
	if err := c.CanEquip(gear); err != nil {
		return err
	}
	for i, other := range c.Gear {
		if other.slot() == gear.slot() {
			c.Gear[i].Equipped = i == index
		}
	}
	return nil
}

// Knows reports whether the character has learned a technique.
func (c *Character) Knows(technique string) bool {
	return slices.ContainsFunc(knownTechniques(c.Techniques, c.Homebrew), func(known Technique) bool { return known.Key() == technique })
}

// Lacks lists what the character still needs to learn a technique: "Foie", "MST 7", "300 more meseta".
func (c *Character) Lacks(technique Technique) []string {
	var lacks []string
	if technique.Needs != "" && !c.Knows(technique.Needs) {
		lacks = append(lacks, technique.Needs)
	}
	if c.Type.stat(MST, c.MAG) < technique.MST {
		lacks = append(lacks, fmt.Sprintf("MST %d", technique.MST))
	}
	if short := technique.Price(c.Type.Guild()) - c.Meseta; short > 0 {
		lacks = append(lacks, numeral.Format(short)+" more meseta")
	}
	return lacks
}

// Learn pays for a technique.
func (c *Character) Learn(name string) (rules.Report, error) {
	technique, err := findTechnique(name)
	if err = cmp.Or(err, c.canLearn(technique)); err != nil {
		return rules.Report{}, err
	}
	price := technique.Price(c.Type.Guild())
	c.Meseta -= price
	c.Techniques = append(c.Techniques, name)
	return c.receipt("learns "+name, -price), nil
}

func (c *Character) receipt(deed string, change int) rules.Report {
	return rules.Report{Title: c.Name + " " + deed, Steps: []rules.Step{
		kit.Step("%s meseta leaves %s", numeral.Signed(change), numeral.Format(c.Meseta)),
	}}
}

func (c *Character) gearAt(index int) (Gear, error) {
	if index < 0 || index >= len(c.Gear) {
		return Gear{}, fmt.Errorf("%s no longer has that gear", c.Name)
	}
	return c.Gear[index], nil
}

func (c *Character) receive(gear Gear) {
	gear.Issued, gear.Equipped = false, false
	_, taken := c.InPlaceOf(gear)
	gear.Equipped = !taken && c.CanEquip(gear) == nil
	c.Gear = append(c.Gear, gear)
}

func (c *Character) roomForGear() error {
	if len(c.Gear) >= MaxGear {
		return fmt.Errorf("%s cannot carry more than %d pieces of gear", c.Name, MaxGear)
	}
	return nil
}

func (c *Character) roomForMeseta(amount int) error {
	if amount > MaxMeseta-c.Meseta {
		return fmt.Errorf("%s cannot hold more than %s meseta", c.Name, numeral.Format(MaxMeseta))
	}
	return nil
}

func (c *Character) canLearn(technique Technique) error {
	switch lacks := c.Lacks(technique); {
	case c.Dead:
		return c.alive()
	case c.Knows(technique.Key()):
		return fmt.Errorf("%s already knows %s", c.Name, technique.Name)
	case lacks != nil:
		return fmt.Errorf("to learn %s, %s needs %s", technique.Name, c.Name, strings.Join(lacks, " and "))
	}
	return nil
}
