package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const gameWithMoves = `id: g
sheets:
  hero:
    fields:
      hp: {type: meter, max: 20}
      level: {start: 3}
      armour: {start: 12}
      agility: {}
      mana: {start: 2}
      luck: {start: 0}
      weapons: {type: list, columns: {name: {type: text}, damage: {type: dice}}}
    rolls:
      attack:
        each: weapons
        targets: one
        ask: {edge: {type: choice, options: {Even: 0, Advantage: 1}}}
        dice: {die: "if(@edge > 0, 2d20kh1, d20)"}
        outcomes:
          Critical: {when: "@die = 20", deal: "@damage + dice(@damage)"}
          Hit: {when: "@die + @level + if(@blessed, 2, 0) - @on_fire >= @target.armour", deal: "@damage"}
          Miss: {}
      flames:
        targets: many
        needs: "@mana > 0"
        set: {mana: "@mana - 1"}
        once: {burn: 3d6}
        dice: {save: "d20 + @target.agility"}
        outcomes:
          Saved: {when: "@save >= 13", deal: "@burn / 2"}
          Burnt: {deal: "@burn", give: Singed}
      dare:
        dice: {action: "min(10, d6 + 5)", a: d10, b: d10}
        outcomes:
          Strong hit: {when: "@action > @a and @action > @b", text: "moves.md#dare-strong", set: {luck: "@luck + 1"}}
          Weak hit: {when: "@action > @a or @action > @b", text: "You do it, at a cost."}
          Miss: {}
        marks: {Match: "@a = @b"}
      shove: {ask: {against: {target: armour}}, dice: "d20 vs @against"}
fight:
  conditions:
    Blessed: {rounds: 10}
    Singed: {rounds: 2, add: {armour: -1}, turn: {hp: "@hp - d4"}}
    On fire: {add: {armour: "-@level"}}
`

func TestCalcRollsAMove(t *testing.T) {
	game := write(t, t.TempDir(), map[string]string{"tableside.yaml": gameWithMoves, "moves.md": "# Moves\n\n## Dare strong\n\nYou do it well.\n"})
	args := func(typed string) []string {
		return append([]string{"calc", "--content", game, "g", "hero", "weapons.damage=2d6+1", "--json", "--roll"}, strings.Split(typed, ";")...)
	}
	for typed, want := range map[string]string{
		"attack;target.armour=15":                                     `{"chances": {"Critical": "1/20", "Hit": "2/5", "Miss": "11/20"}, "marks": {}}`,
		"attack;target.armour=15;Blessed=true;attack.edge=advantage":  `{"chances": {"Critical": "39/400", "Hit": "7/10", "Miss": "81/400"}, "marks": {}}`,
		"attack;target.armour=15;On fire=true":                        `{"chances": {"Critical": "1/20", "Hit": "7/20", "Miss": "3/5"}, "marks": {}}`,
		"attack;Target.Armour=15;target.Singed=true;target.agility=2": `{"chances": {"Critical": "1/20", "Hit": "9/20", "Miss": "1/2"}, "marks": {}}`,
		"attack;target.armour=15;--faces;20,1,2,3,4":                  `{"outcome": "Critical", "deal": 11, "heal": 0, "marks": []}`,
		"flames;target.agility=2;target.armour=15;--faces;1,2,4,11":   `{"outcome": "Saved", "deal": 3, "heal": 0, "marks": []}`,
		"dare;target.hp=3":       `{"chances": {"Strong hit": "14/25", "Weak hit": "26/75", "Miss": "7/75"}, "marks": {"Match": "1/10"}}`,
		"dare;--faces;6,9,9":     `{"outcome": "Strong hit", "deal": 0, "heal": 0, "marks": ["Match"], "text": "You do it well."}`,
		"shove;target.armour=16": `{"chances": {"Success": "1/4", "Failure": "3/4"}, "marks": {}}`,
	} {
		assert.JSONEq(t, want, output(t, args(typed)...), typed)
	}
	for typed, want := range map[string]string{
		"attack":                 "missing target.armour",
		"attack;target.armor=15": "did you mean “target.armour”",
		"flames;mana=0":          "Mana is 0",
		"attack;target.armour=15;target.on_fire=true": "depends on the target's sheet",
	} {
		assert.Contains(t, refusal(t, args(typed)...), want)
	}
}

func TestCalcStartsAListAndNamesWhatAnOutcomesDiceLack(t *testing.T) {
	game := write(t, t.TempDir(), map[string]string{"tableside.yaml": `id: g
sheets:
  hero:
    fields:
      hp: {}
      gear: {type: list, start: [{name: Axe, damage: d8, slots: 2, uses: d4}, Rope], columns: {name: {type: text}, damage: {type: dice}, slots: {start: 1}, uses: {}}}
      load: {formula: "sum(@gear.slots)"}
    rolls:
      hack: {each: gear, targets: one, deal: "@damage", set: {hp: "@hp - d4"}}
`})
	args := func(typed string) []string {
		return append([]string{"calc", "--content", game, "g", "hero", "--json"}, strings.Fields(typed)...)
	}
	assert.JSONEq(t, `{"load": 3, "rolls": {}}`, output(t, args("")...))
	assert.JSONEq(t, `{"load": 5, "rolls": {}}`, output(t, args("gear.slots=5")...))
	assert.Contains(t, output(t, args("hp=5 --roll hack --faces 2,3")...), `"deal":2`)
	assert.Contains(t, refusal(t, args("--roll hack --faces 2,3")...), "missing hp")
}
