package techarcana

import "github.com/tableside/tableside/internal/core/rules"

const (
	pointsPerRank = 10

	elementsRule rules.Ref = "techarcana/magic#elements"
)

// An Element is one of the four that magic draws on.
type Element string

// The elements.
const (
	Fire  Element = "fire"
	Earth Element = "earth"
	Water Element = "water"
	Wind  Element = "wind"
)

// Elements lists the elements.
func Elements() []Element { return []Element{Fire, Earth, Water, Wind} }

func (e Element) opposite() Element {
	return map[Element]Element{Fire: Water, Water: Fire, Earth: Wind, Wind: Earth}[e]
}

// A Condition is how strongly a caster leans to their element.
type Condition string

// The conditions.
const (
	Apex Condition = "apex"
	Pre  Condition = "pre"
	Post Condition = "post"
)

// Conditions lists the conditions, strongest first.
func Conditions() []Condition { return []Condition{Apex, Pre, Post} }

func (c Condition) shift() int { return map[Condition]int{Apex: 2, Pre: 1}[c] }

// Score is an element's points with the caster's disposition applied.
func (m Magic) Score(element Element) rules.Number {
	score := rules.Total(capital(element), elementsRule, part("your allotment", m.Allotted[element]))
	disposition := capital(m.Element) + " " + capital(m.Condition)
	switch element {
	case m.Element:
		score = adjust(score, part(disposition, m.Condition.shift()))
	case m.Element.opposite():
		score = adjust(score, part(disposition, -m.Condition.shift()))
	}
	return score.Clamp(0, max(score.Value, 0), "the minimum")
}

// Allot sets the points that an element has from ranks.
func (m *Magic) Allot(element Element, points int) {
	if m.Allotted == nil {
		m.Allotted = map[Element]int{}
	}
	m.Allotted[element] = points
}

// ElementBudget weighs the points allotted against those that ranks give.
func (c *Character) ElementBudget() Budget {
	spent := 0
	for _, points := range c.Magic.Allotted {
		spent += points
	}
	return budget(spent, c.perRank("Elemental points", pointsPerRank))
}
