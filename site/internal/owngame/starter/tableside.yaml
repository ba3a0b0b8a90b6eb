# yaml-language-server: $schema=tableside.schema.json
# Change anything here while `tableside serve` runs, and the app follows.

id: lantern # saved characters are filed under it, so settle on it before you play
title: Lantern
language: en
colour: "#9a4a12"
icon: art/lantern.png
start: basics.md
# publish: ["**", "!gm"] # would keep a folder named gm off the site; "tableside list" shows what is on it

compendium: # kinds of entry in the book; "tableside list --content . charms" shows what is read
  charms:
    label: Charms
    pages: "charms.md#the-charms"
    entry: section # or page, row, paragraph, h3; it can mostly be left out
    except: ["Making*"]
    fields:
      circle: {label: Circle, start: 1, match: '(\d)\w\w circle'}
      weight: {label: Weight, start: 0, fraction: true}
      stuff: {label: Made of, type: text, headings: true, match: 'of (\w+)'}
      callings: {label: Callings, type: tags, listed: "charms.md#who-can-wear-them", match: '(\w+) charms'}
    values: {Wick knot: {weight: 1/8}} # for what the book does not state plainly
  knacks:
    label: Knacks
    pages: "charms.md#knacks"
    fields: {level: {label: Level}}

sheets:
  delver:
    label: Delver
    tabs: [Play, Charms] # whatever has no tab is on the first
    fields:
      name: {type: text, table: "tables.md#names"} # rolled if the player leaves it empty
      hp:
        label: Hit points
        type: meter
        max: "max(1, @level * (@calling.die + @bonus))"
        was: health # its name in an earlier version
      calling:
        label: Calling
        type: choice
        options: {Scout: {die: 6}, Guard: {die: 10}}
      level: {label: Level, start: 1, min: 1, max: 10}
      armour: {label: Armour, formula: "min(3, sum(@gear.guard))", rule: "fights.md#damage"}
      load: {label: Load, formula: "sum(@gear.slots)"}
      might: {label: Might, group: Abilities, start: 3d6, min: 0, roll: "(d20) <= @might"}
      wits: {label: Wits, group: Abilities, start: 3d6, min: 0, roll: "(d20) <= @wits"}
      bonus: {label: Bonus, group: Abilities, formula: "(@might - 10) / 2", rule: "basics.md#bonus"}
      aim: {label: To hit, group: Abilities, formula: "@bonus + @level", signed: true}
      burden: {formula: "@load", steps: {0: 0, 7: 1, 10: 2}, hidden: true}
      tired: {label: Tired, type: switch}
      oil: {label: Lamp oil, type: meter, start: 4, hint: Burn one in each new cavern.}
      look: {label: Look, type: text, table: "tables.md#looks", column: Look}
      oath: {label: Why you go down, type: text, lines: true}
      gear:
        label: Gear
        type: list
        columns:
          name: {label: Item, type: text}
          slots: {label: Slots, start: 1, min: 0}
          armour: {label: Armour, start: 0, min: 0}
          worn: {label: Worn, type: switch}
          guard: {formula: "@armour * @worn"}
          damage: {label: Damage, type: dice}
        start:
          - {name: Padded coat, slots: 2, armour: 1, worn: true}
        table: "tables.md#weapons" # adds a row, whose columns come from the table's
      worn: {label: Charms you can wear, tab: Charms, lookup: "charms.md#how-many", row: "@level", column: Charms}
      charms:
        label: Charms
        tab: Charms
        type: list
        from: charms
        where: "has(@callings, @my.calling) and @circle <= @my.level" # these are offered first
        picks: "@worn"
      knacks: {label: Knacks, tab: Charms, type: list, from: knacks, all: true, where: "@level <= @my.level", show: "@level > 1"}
    checks:
      laden: {label: You carry too much, needs: "@load + sum(@charms.weight) <= 12 + @company.mules"}
    rolls:
      attack: # a move: in a fight, it is a target and one tap
        label: Attack
        each: gear # a button for each row that has dice in its damage
        targets: one # or many, with "once:" for dice that all of them share
        per_turn: 1 # how often the forecast makes it
        dice: {die: d20}
        outcomes: # the first that holds
          Critical: {when: "@die = 20", deal: "@damage + dice(@damage)"}
          Hit: {when: "@die + @aim >= @target.defence", deal: "@damage"}
          Miss: {}
        marks: {Fumble: "@die = 1"}
        after: # what may be done once the result is known
          flare: {label: Flare the lamp, needs: "@oil > 0 and @die < 10", reroll: die, set: {oil: "@oil - 1"}}
      strike:
        label: Strike
        fight: true # keeps it at hand in a fight; false keeps it out, and down gives a turn to one who is down
        ask: {defence: {label: Defence, start: 10, target: defence}} # in a fight, the target answers
        dice: "d20 + @aim vs @defence"
      tend:
        label: Tend a friend
        targets: one
        friendly: true
        heal: d4
        end: Bleeding
        text: "fights.md#tending" # or words of your own
      explore:
        label: Explore
        dice: "2d6 + @bonus - @tired - @burden: 6- Lost, 7-9 Slow, 10+ Swift"
        rule: "basics.md#exploring"
    actions:
      hurt: {label: Take damage, ask: amount, set: {hp: "@hp - max(0, @amount - @armour)"}}
      rest: {label: Rest, set: {hp: "@hp + d(@calling.die)", tired: 0}}
      burn: {label: Burn oil, needs: "@oil > 0", set: {oil: "@oil - 1"}}

  beast:
    label: Beast
    pages: bestiary/ # each page there is a ready-made foe
    fields:
      hp: {label: HP, type: meter, start: 6, aliases: [Hit points]}
      might: {label: Might, start: 10, min: 0, roll: "(d20) <= @might"}
      defence: {label: Defence, start: 10, min: 0}
      damage: {label: Damage, type: dice, start: d4, match: '(\d?d\d+)'}
      # A field that no page is meant to give takes "read: false".
    rolls:
      attack:
        label: Attack
        targets: one
        dice: {die: d20}
        outcomes:
          Wound: {when: "@die = 1", deal: "@damage", give: Bleeding}
          Hit: {when: "@die <= @might", deal: "@damage"}
          Miss: {}

  trap:
    label: Trap
    foe: true # it has no pages, so the GM types each one in
    initiative: 0 # it springs last
    fields:
      hp: {label: HP, type: meter, start: 4}
      damage: {label: Damage, type: dice, start: d6}

  company:
    label: Company
    shared: true # the campaign has one, which everyone edits
    fields:
      rations: {label: Rations, type: meter, max: 8} # with "ticks: 4", a track whose boxes take four each
      mules: {label: Mules, start: 0, min: 0}

fight:
  initiative: "d20 + @might" # with no initiative anywhere, the sides take turns
  health: hp
  damage: hurt
  down: "@hp = 0"
  conditions: # or only their names, as [Prone, Blinded]
    Prone: {rounds: 1}
    Blinded: {add: {aim: -4}, lasting: false} # one that is lasting outlasts the fight
    Bleeding: {rounds: 3, turn: {hp: "@hp - 1"}, rule: "fights.md#tending"}
