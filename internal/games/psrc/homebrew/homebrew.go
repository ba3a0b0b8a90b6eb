// Package homebrew holds what PS:RC's rules and its screens both know of a group's own things, and that is no public promise.
package homebrew

import (
	"fmt"
	"strings"
)

// Mark follows the name of anything that is a group's own, wherever it shows.
const Mark = " (homebrew)"

// The most potions and techniques that one sheet has copies of, and the most targets of a technique.
const (
	MaxCopies  = 100
	MaxTargets = 6
)

// MostDice is the limit on the dice of something like that, given the limit on an attack's. It is 0 if it rolls none.
func MostDice(like string, attack int) int {
	switch like {
	case "frame", "barrier", "Deband", "Shifta", "Anti":
		return 0
	case "Foie", "Gifoie", "Rafoie":
		return attack / 2 // A lock-on doubles them.
	}
	return attack
}

// Keep returns a character's copies with one more, unless they have their own of it.
// The copy of a potion that has run out gives way, to a new one of it or when there is no room.
func Keep[T any](copies []T, added T, potions map[string]int, identify func(T) (id string, isPotion bool)) []T {
	var kept []T
	addedID, _ := identify(added)
	has := false
	for _, held := range copies {
		id, isPotion := identify(held)
		if !isPotion || potions[id] > 0 || id != addedID && len(copies) < MaxCopies {
			kept, has = append(kept, held), has || id == addedID
		}
	}
	if has {
		return kept
	}
	return append(kept, added)
}

// CanLearn says why a student cannot learn a technique, which may also be one of the book's.
func CanLearn(student, technique string, dead, known bool, lacks []string) error {
	switch {
	case dead:
		return fmt.Errorf("%s is dead", student)
	case known:
		return fmt.Errorf("%s already knows %s", student, technique)
	case lacks != nil:
		return fmt.Errorf("to learn %s, %s needs %s", technique, student, strings.Join(lacks, " and "))
	}
	return nil
}

// A Fault is an impossible value in one of a sheet's copies.
type Fault struct {
	Name string
	Err  error
}

func (f *Fault) Error() string { return fmt.Sprintf("for %.100s, %v", f.Name+Mark, f.Err) }
