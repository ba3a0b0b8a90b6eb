package fight

import (
	"errors"
	"hash/fnv"

	"github.com/tableside/tableside/internal/base/words"
	"github.com/tableside/tableside/rules/dice"
)

// mostFoeCommands stops a tactic that never ends a turn.
const mostFoeCommands = 500

// playFoesOffer is for a game whose Rules are a Tactician, on a foe's turn.
func playFoesOffer() Offer {
	return Offer{Key: "play foes", Label: words.T("Play the monsters"), GMOnly: true, Command: Command{Do: PlayFoes}}
}

// playFoes plays the foes by the game's tactic, until it is a character's turn or a new round.
func (f *Fight) playFoes() error {
	tactic, plays := f.Rules.(Tactician)
	actor, round, rolls := f.Actor(), f.Round, f.Dice
	if !plays || actor == nil || !actor.Foe {
		return words.Error("it is not a monster's turn")
	}
	for range mostFoeCommands {
		if actor = f.Actor(); actor == nil || !actor.Foe || f.Round != round || errors.As(rolls.Err(), new(*dice.Shortage)) {
			break
		}
		// Choices are not the table's dice: no one rolls for them, and they stay the same while real dice are being entered.
		seed := fnv.New64a()
		_, _ = seed.Write([]byte(f.TurnKey())) // A hash takes any bytes.
		f.Dice = dice.Seeded(seed.Sum64())
		command := tactic.Choose(f, actor)
		f.Dice = rolls
		if err := f.apply(command); err != nil {
			return err
		}
	}
	return nil
}
