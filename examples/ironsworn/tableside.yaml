# A sheet for Ironsworn. README.md says how to pair it with the book.
id: ironsworn
title: Ironsworn
colour: "#3d5566"

compendium:
  assets:
    label: Assets
    pages: Assets/
    entry: page
    except: ["* list"]
    fields:
      kind: {label: Kind, type: choice, options: [Combat Talent, Companion, Path, Ritual], match: 'Asset/(\w+)'}
  foes:
    label: Foes
    pages: Chapter 5/
    entry: page
    except: ["05 *", "*NPC*", Animals, Beasts, Firstborn, Horrors, Ironlanders]
    fields:
      rank: &rank
        label: Rank
        type: choice
        options: {Troublesome: {ticks: 12}, Dangerous: {ticks: 8}, Formidable: {ticks: 4}, Extreme: {ticks: 2}, Epic: {ticks: 1}}

sheets:
  ironsworn:
    label: Ironsworn
    tabs: [Play, Assets, Tracks]
    fields:
      health: {label: Health, type: meter, max: 5}
      spirit: {label: Spirit, type: meter, max: 5}
      momentum: {label: Momentum, start: 2, min: -6, max: "10 - count(@debilities)"}
      supply: {label: Supply, formula: "@party.supply", hint: The party shares it.}
      edge: {label: Edge, group: Stats, start: 1, min: 1, max: 3}
      heart: {label: Heart, group: Stats, start: 1, min: 1, max: 3}
      iron: {label: Iron, group: Stats, start: 1, min: 1, max: 3}
      shadow: {label: Shadow, group: Stats, start: 1, min: 1, max: 3}
      wits: {label: Wits, group: Stats, start: 1, min: 1, max: 3}
      debilities:
        label: Debilities
        type: list
        columns: {kind: {type: choice, options: [Wounded, Shaken, Unprepared, Encumbered, Maimed, Corrupted, Cursed, Tormented]}}
      experience: {label: Experience, tab: Assets, start: 0, min: 0}
      bought: {label: Assets bought, tab: Assets, start: 0, min: 0}
      assets:
        label: Assets
        tab: Assets
        type: list
        from: assets
        picks: "3 + @bought"
        columns: {second: {label: Second ability, type: switch}, third: {label: Third ability, type: switch}}
      vows:
        label: Vows
        tab: Tracks
        type: list
        columns: {name: {label: Vow, type: text}, rank: *rank, progress: &progress {label: Progress, type: meter, max: 10, start: 0}}
      fights: {label: Foes, tab: Tracks, type: list, from: foes, columns: {progress: *progress}}
      bonds: {label: Bonds, tab: Tracks, start: 0, min: 0, max: 40}
    checks:
      stats:
        label: Share 3, 2, 2, 1 and 1 among your stats
        needs: "@edge + @heart + @iron + @shadow + @wits = 9 and @edge * @heart * @iron * @shadow * @wits = 12"
    rolls:
      act:
        label: Action roll
        rule: Chapter 1/The Action Roll.md
        ask:
          stat: {type: choice, options: {Edge: "@edge", Heart: "@heart", Iron: "@iron", Shadow: "@shadow", Wits: "@wits", Supply: "@supply"}}
          adds: {start: 0}
        dice: "2d10cs<(min(10, d6 + @stat + @adds)): 0 Miss, 1 Weak hit, 2 Strong hit"
    actions:
      burn: {label: Reset momentum, set: {momentum: "max(0, 2 - count(@debilities))"}}

  party:
    label: Party
    shared: true
    fields:
      supply: {label: Supply, type: meter, max: 5}
