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
        options:
          {Troublesome: {ticks: 12, worth: 1}, Dangerous: {ticks: 8, worth: 2}, Formidable: {ticks: 4, worth: 3},
           Extreme: {ticks: 2, worth: 4}, Epic: {ticks: 1, worth: 5}}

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
        columns: {name: {label: Vow, type: text}, rank: *rank, progress: &progress {label: Ticks, type: meter, max: 40, ticks: 4, start: 0}}
      journeys: {label: Journeys, tab: Tracks, type: list, columns: {name: {label: Where to, type: text}, rank: *rank, progress: *progress}}
      fights: {label: Foes, tab: Tracks, type: list, from: foes, columns: {progress: *progress}}
      bonds: {label: Bonds, tab: Tracks, type: meter, max: 40, ticks: 4, start: 0}
      harm: {label: Harm that you inflict, tab: Tracks, start: 2, min: 1, max: 5, hint: "2 with a deadly weapon, and 1 without."}
    checks:
      stats:
        label: Share 3, 2, 2, 1 and 1 among your stats
        needs: "@edge + @heart + @iron + @shadow + @wits = 9 and @edge * @heart * @iron * @shadow * @wits = 12"
    rolls:
      face_danger: &action
        label: Face Danger
        rule: Chapter 3/Face Danger.md
        ask:
          stat: {type: choice, options: {Edge: "@edge", Heart: "@heart", Iron: "@iron", Shadow: "@shadow", Wits: "@wits"}}
          adds: &adds {start: 0}
        dice:
          die: d6
          # Negative momentum cancels an action die that matches it.
          action: "min(10, if(@die + @momentum = 0, 0, @die) + @stat + @adds)"
          first_challenge: d10
          second_challenge: d10
        outcomes:
          Strong hit: {when: &strong "@action > @first_challenge and @action > @second_challenge", set: &gain {momentum: "@momentum + 1"}, text: It works.}
          Weak hit: {when: &weak "@action > @first_challenge or @action > @second_challenge", text: "It works, at a cost: 1 momentum, harm, stress or supply."}
          Miss: &price {text: Chapter 3/Pay the Price.md}
        marks: &match {Match: "@first_challenge = @second_challenge"}
        after:
          burn: # Cancelling the dice under your momentum comes to the same as scoring it.
            label: Burn momentum
            needs: "@momentum > @first_challenge and @action <= @first_challenge or @momentum > @second_challenge and @action <= @second_challenge"
            dice: {action: "@momentum"}
            set: {momentum: "max(0, 2 - count(@debilities))"}
      secure:
        <<: *action
        label: Secure an Advantage
        rule: Chapter 3/Secure an Advantage.md
        outcomes:
          Strong hit: {when: *strong, text: "Gain 2 momentum, or else move again at once with +1."}
          Weak hit: {when: *weak, set: *gain, text: The edge will not last.}
          Miss: *price
      gather:
        <<: *action
        label: Gather Information
        rule: Chapter 3/Gather Information.md
        ask: &with_wits {stat: {label: Wits, start: "@wits"}, adds: *adds}
        outcomes:
          Strong hit: {when: *strong, set: &gain_two {momentum: "@momentum + 2"}, text: What you learn shows the way on.}
          Weak hit: {when: *weak, set: *gain, text: What you learn makes things harder.}
          Miss: *price
      resupply:
        <<: *action
        label: Resupply
        rule: Chapter 3/Resupply.md
        ask: *with_wits
        outcomes:
          Strong hit: {when: *strong, set: {party.supply: "@party.supply + 2"}}
          Weak hit: {when: *weak, text: "You may trade up to 2 momentum for as much supply."}
          Miss: *price
      journey:
        <<: *action
        label: Undertake a Journey
        tab: Tracks
        each: journeys
        rule: Chapter 3/Undertake a Journey.md
        ask: *with_wits
        outcomes:
          Strong hit: {when: *strong, set: &mark {progress: "@progress + @rank.ticks"}, text: "A waypoint. To hurry, trade 1 supply for 1 momentum."}
          Weak hit: {when: *weak, set: {<<: *mark, party.supply: "@party.supply - 1"}, text: "A waypoint, and lighter packs."}
          Miss: *price
      swear:
        <<: *action
        label: Swear an Iron Vow
        tab: Tracks
        rule: Chapter 3/Swear an Iron Vow.md
        ask: {stat: {label: Heart, start: "@heart"}, adds: *adds}
        outcomes:
          Strong hit: {when: *strong, set: *gain_two, text: You know where to begin.}
          Weak hit: {when: *weak, set: *gain, text: "You set out, unsure of the way."}
          Miss: {text: "Something bars the way. Lose 2 momentum to go on, or give up the vow."}
      fulfil:
        label: Fulfill Your Vow
        tab: Tracks
        each: vows
        rule: Chapter 3/Fulfill Your Vow.md
        dice: &progress_roll {action: "@progress / 4", first_challenge: d10, second_challenge: d10}
        outcomes:
          Strong hit: {when: *strong, set: {experience: "@experience + @rank.worth"}, text: The quest is over.}
          Weak hit: {when: *weak, set: {experience: "@experience + @rank.worth - 1"}, text: Something is left undone.}
          Miss: {text: "Start again at one box and a higher rank, or give up the vow."}
        marks: *match
      strike:
        <<: *action
        label: Strike
        tab: Tracks
        each: fights
        rule: Chapter 3/Strike.md
        ask: &melee {stat: {type: choice, options: {Iron: "@iron", Edge: "@edge"}}, adds: *adds}
        outcomes:
          Strong hit: {when: *strong, set: {progress: "@progress + (@harm + 1) * @rank.ticks"}, text: You keep the initiative.}
          Weak hit: {when: *weak, set: &inflict {progress: "@progress + @harm * @rank.ticks"}, text: Your foe takes the initiative.}
          Miss: *price
      clash:
        <<: *action
        label: Clash
        tab: Tracks
        each: fights
        rule: Chapter 3/Clash.md
        ask: *melee
        outcomes:
          Strong hit: {when: *strong, set: *inflict, text: "You take the initiative, and 1 momentum or 1 more harm."}
          Weak hit: {when: *weak, set: *inflict, text: "Your foe keeps the initiative, and you pay the price."}
          Miss: *price
      end_fight:
        label: End the Fight
        tab: Tracks
        each: fights
        rule: Chapter 3/End the Fight.md
        dice: *progress_roll
        outcomes: {Strong hit: {when: *strong, text: The foe is out of it.}, Weak hit: {when: *weak, text: "The foe is out of it, at a cost."}, Miss: *price}
        marks: *match
    actions:
      milestone: {label: Reach a Milestone, tab: Tracks, each: vows, set: *mark}

  party:
    label: Party
    shared: true
    fields:
      supply: {label: Supply, type: meter, max: 5}
