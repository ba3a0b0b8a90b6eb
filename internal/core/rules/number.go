package rules

import "slices"

// A Number is a derived value that can explain itself. Its parts sum to its value.
type Number struct {
	Name  string
	Value int
	Parts []Part
	Rule  Ref
	// Purpose says what the number is for, to someone who knows only its abbreviation.
	Purpose string
}

// A Part is one labelled term of a Number. A bare constant has no label.
type Part struct {
	Label string
	Value int
}

// Total makes the Number that its parts add up to.
func Total(name string, rule Ref, parts ...Part) Number {
	number := Number{Name: name, Parts: parts, Rule: rule}
	for _, part := range parts {
		number.Value += part.Value
	}
	return number
}

// Clamp holds the number within a range, and records any change as a part.
func (n Number) Clamp(low, high int, label string) Number {
	if change := min(max(n.Value, low), high) - n.Value; change != 0 {
		n.Value += change
		n.Parts = append(slices.Clip(n.Parts), Part{label, change})
	}
	return n
}
