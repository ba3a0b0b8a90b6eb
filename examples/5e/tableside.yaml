# A sheet for the 5e System Reference Document. README.md says how to pair it with the book.
id: srd5
title: 5e SRD
colour: "#a01818"
publish: ["**", "!* (Alt)"] # those folders hold the same spells, monsters and treasure again

compendium:
  classes:
    label: Classes
    pages: Classes/
    entry: page
    fields:
      die: {label: Hit die, match: 'Hit Dice: 1d(\d+)'}
      saves: {label: Saving throws, type: tags}
      casts: {label: Casts with, type: text, match: '(\w+) is your spellcasting ability'}
      skills: {label: Skills, type: tags, match: 'Skills: Choose .*?from (.*)'}
      trained: {label: Skills chosen, start: 2}
      path: {label: Subclass at level, start: 3}
    values:
      Bard: {trained: 3}
      Cleric: {path: 1}
      Druid: {path: 2}
      Fighter: {skills: [Acrobatics, Animal Handling, Athletics, History, Insight, Intimidation, Perception, Survival]}
      Ranger: {trained: 3}
      Rogue: {trained: 4}
      Sorcerer: {path: 1}
      Warlock: {path: 1}
      Wizard: {path: 2}
  subclasses:
    label: Subclasses
    entry: h3
    pages: &paths [
      Classes/Barbarian.md#barbarian-paths, Classes/Bard.md#bard-colleges, Classes/Cleric.md#cleric-domains, Classes/Druid.md#druid-circles,
      Classes/Fighter.md#martial-archetypes, Classes/Monk.md#monastic-traditions, Classes/Paladin.md#sacred-oaths, Classes/Ranger.md#ranger-archetypes,
      Classes/Rogue.md#roguish-archetypes, Classes/Sorcerer.md#sorcerous-origins, Classes/Warlock.md#otherworldly-patrons, Classes/Wizard.md#arcane-traditions]
    fields:
      of: &of {label: Belongs to, type: tags, headings: true}
  features:
    label: Class features
    pages: Classes/
    entry: h3
    except: [Class Features, "* Paths", "* Colleges", "* Domains", "* Circles", "* Archetypes", "* Traditions", "* Oaths", "* Origins", "* Patrons"]
    fields:
      of: *of
      level: &gained {label: Level, start: 1, match: '\A[^.]*?(\d+)\w\w[ -]level'}
    values: {Eldritch Invocations: {level: 2}}
  talents:
    label: Subclass features
    pages: *paths
    entry: h4
    fields: {of: *of, level: *gained}
  races:
    label: Races
    pages: Races/
    entry: page
    except: ["*Racial Traits*"]
    fields:
      speed: {label: Speed, match: 'base walking speed is (\d+)'}
      str: {label: Strength, start: 0, match: '\A(?:.*\n){0,3}Ability Score Increase.*?(?:Strength score increases|scores each increase) by (\d)'}
      dex: {label: Dexterity, start: 0, match: '\A(?:.*\n){0,3}Ability Score Increase.*?(?:Dexterity score increases|scores each increase) by (\d)'}
      con: {label: Constitution, start: 0, match: '\A(?:.*\n){0,3}Ability Score Increase.*?(?:Constitution score increases|scores each increase) by (\d)'}
      int: {label: Intelligence, start: 0, match: '\A(?:.*\n){0,3}Ability Score Increase.*?(?:Intelligence score increases|scores each increase) by (\d)'}
      wis: {label: Wisdom, start: 0, match: '\A(?:.*\n){0,3}Ability Score Increase.*?(?:Wisdom score increases|scores each increase) by (\d)'}
      cha: {label: Charisma, start: 0, match: '\A(?:.*\n){0,3}Ability Score Increase.*?(?:Charisma score increases|scores each increase) by (\d)'}
  skills:
    label: Skills
    pages: Gameplay/Abilities.md#using-each-ability
    entry: paragraph
    except: [Other *, Lifting and Carrying, Hiding, Passive Perception, What Can*]
    fields:
      ability: {label: Ability, type: text, headings: true, match: '(\w+) Checks'}
  spells:
    label: Spells
    pages: Spells/
    except: ["#*"]
    fields:
      level: {label: Level, start: 0, match: '^(\d)\w\w[ -]level \w+(?: \(ritual\))?$'}
      school: {label: School, type: text, match: '^\d\w\w[ -]level (\w+)|^(\w+) cantrip'}
      range: {label: Range, type: text}
      time: {label: Casting time, type: text}
      duration: {label: Duration, type: text}
      damage: {label: Damage, type: dice, match: '(\d+d\d+(?: \+ \d+)?) \w+ damage'}
      healing: {label: Healing, type: dice, match: 'regains? (?:a number of )?hit points equal to (\d+d\d+) \+ your'}
      attack: {label: Attack roll, type: switch, match: 'make a (?:ranged|melee) spell attack'}
      save: {label: Save, type: text, match: 'must (?:make|succeed on) an? (\w+) saving throw'}
      saves: {label: Saving throw, type: switch, match: 'must (?:make|succeed on) an? \w+ saving throw'}
      half: {label: Half on a save, type: switch, match: 'half as much damage'}
      classes: {label: Classes, type: tags, listed: "Spells/%23%23 Spell Lists.md", match: '(\w+) Spells'}
  weapons:
    label: Weapons
    pages: Equipment/Weapons.md
    fields:
      damage: {label: Damage, type: dice}
      kind: {label: Kind, type: text, headings: true, match: '(\w+ (?:Melee|Ranged)) Weapons'}
      properties: {label: Properties, type: tags}
      cost: &cost {label: Cost, type: text}
      weight: &weight {label: Weight, start: 0, fraction: true}
  armour:
    label: Armor
    pages: Equipment/Armor.md
    except: [Getting Into*, Shield]
    entry: row
    fields:
      base: {label: AC, start: 10}
      cap: {label: Most from Dexterity, start: 10, match: '\(max (\d)\)'}
      kind: {label: Kind, type: text, headings: true, match: '(\w+) Armor'}
      cost: *cost
      weight: *weight
  gear:
    label: Gear
    pages: [Equipment/Gear.md, Equipment/Tools.md]
    fields: {cost: *cost, weight: *weight}

sheets:
  hero:
    label: Adventurer
    tabs: [Play, Spells, Gear, Features, Build]
    fields:
      hp: {label: Hit points, type: meter, max: "max(1, @class.die + (@level - 1) * (@class.die / 2 + 1) + @level * @con)"}
      temp: {label: Temporary hit points, start: 0, min: 0}
      successes: {label: Death saves passed, type: meter, max: 3, start: 0, show: "@hp = 0"}
      failures: {label: Death saves failed, type: meter, max: 3, start: 0, show: &down "@hp = 0 or @failures = 3"}
      exposed: &exposed {label: Easy to hit, hidden: true, formula: "@blinded or @paralyzed or @restrained or @stunned"}
      hindered: &hindered {hidden: true, formula: "@blinded or @frightened or @poisoned or @prone or @restrained"}
      save_str: {label: Strength save, hidden: true, formula: "@str + has(@class.saves, 'Strength') * @proficiency"}
      save_dex: {label: Dexterity save, hidden: true, formula: "@dex + has(@class.saves, 'Dexterity') * @proficiency"}
      save_con: {label: Constitution save, hidden: true, formula: "@con + has(@class.saves, 'Constitution') * @proficiency"}
      save_int: {label: Intelligence save, hidden: true, formula: "@int + has(@class.saves, 'Intelligence') * @proficiency"}
      save_wis: {label: Wisdom save, hidden: true, formula: "@wis + has(@class.saves, 'Wisdom') * @proficiency"}
      save_cha: {label: Charisma save, hidden: true, formula: "@cha + has(@class.saves, 'Charisma') * @proficiency"}
      ac: {label: Armor class, formula: "@worn.base + if(has(@worn.kind, 'Heavy'), 0, min(@dex, @worn.cap)) + 2 * @shield"}
      proficiency: {label: Proficiency, lookup: "@class", row: "@level", column: Proficiency Bonus, signed: true}
      speed: {label: Speed, formula: "@race.speed"}
      str: {label: Strength, group: Abilities, signed: true, formula: "(@str_score - 10) / 2", roll: "d20 + @str"}
      dex: {label: Dexterity, group: Abilities, signed: true, formula: "(@dex_score - 10) / 2", roll: "d20 + @dex"}
      con: {label: Constitution, group: Abilities, signed: true, formula: "(@con_score - 10) / 2", roll: "d20 + @con"}
      int: {label: Intelligence, group: Abilities, signed: true, formula: "(@int_score - 10) / 2", roll: "d20 + @int"}
      wis: {label: Wisdom, group: Abilities, signed: true, formula: "(@wis_score - 10) / 2", roll: "d20 + @wis"}
      cha: {label: Charisma, group: Abilities, signed: true, formula: "(@cha_score - 10) / 2", roll: "d20 + @cha"}
      sneak: {label: Sneak attack, type: dice, lookup: "@class", row: "@level", column: Sneak Attack, show: "has(@class, 'Rogue')"}
      rages: {label: Rages, type: meter, lookup: "@class", row: "min(@level, 19)", show: "@rages.max > 0 and @level < 20"}
      ki: {label: Ki points, type: meter, lookup: "@class", row: "@level", show: "@ki.max > 0"}
      skills:
        label: Skills
        type: list
        from: skills
        picks: "if(@class.die > 0, @class.trained, 0)"
        where: "has(@my.class.skills, @name) or has(@my.class, 'Bard')"
        columns:
          bonus:
            label: Check
            signed: true
            roll: "d20 + @bonus"
            formula: >
              @proficiency + has(@ability, 'Strength') * @str + has(@ability, 'Dexterity') * @dex + has(@ability, 'Intelligence') * @int
              + has(@ability, 'Wisdom') * @wis + has(@ability, 'Charisma') * @cha

      casting: {hidden: true, formula: "has(@class.casts, 'Intelligence') * @int + has(@class.casts, 'Wisdom') * @wis + has(@class.casts, 'Charisma') * @cha"}
      dc: {label: Spell save DC, tab: Spells, formula: "8 + @proficiency + @casting", show: &caster "@top > 0"}
      aim: {label: Spell attack, tab: Spells, formula: "@proficiency + @casting", signed: true, roll: "d20 + @aim", show: *caster}
      slots1: {label: 1st-level slots, tab: Spells, type: meter, lookup: "@class", row: "@level", column: 1st, show: "@slots1.max > 0"}
      slots2: {label: 2nd-level slots, tab: Spells, type: meter, lookup: "@class", row: "@level", column: 2nd, show: "@slots2.max > 0"}
      slots3: {label: 3rd-level slots, tab: Spells, type: meter, lookup: "@class", row: "@level", column: 3rd, show: "@slots3.max > 0"}
      slots4: {label: 4th-level slots, tab: Spells, type: meter, lookup: "@class", row: "@level", column: 4th, show: "@slots4.max > 0"}
      slots5: {label: 5th-level slots, tab: Spells, type: meter, lookup: "@class", row: "@level", column: 5th, show: "@slots5.max > 0"}
      slots6: {label: 6th-level slots, tab: Spells, type: meter, lookup: "@class", row: "@level", column: 6th, show: "@slots6.max > 0"}
      slots7: {label: 7th-level slots, tab: Spells, type: meter, lookup: "@class", row: "@level", column: 7th, show: "@slots7.max > 0"}
      slots8: {label: 8th-level slots, tab: Spells, type: meter, lookup: "@class", row: "@level", column: 8th, show: "@slots8.max > 0"}
      slots9: {label: 9th-level slots, tab: Spells, type: meter, lookup: "@class", row: "@level", column: 9th, show: "@slots9.max > 0"}
      pact: {label: Pact slots, tab: Spells, type: meter, lookup: "@class", row: "@level", column: Spell Slots, show: "@pact.max > 0"}
      pact_level: {lookup: "@class", row: "@level", column: Slot Level, hidden: true}
      cantrips_known: {lookup: "@class", row: "@level", hidden: true}
      spells_known: {lookup: "@class", row: "@level", hidden: true}
      top:
        hidden: true
        formula: >
          @pact_level + min(1, @slots1.max) + min(1, @slots2.max) + min(1, @slots3.max) + min(1, @slots4.max) + min(1, @slots5.max)
          + min(1, @slots6.max) + min(1, @slots7.max) + min(1, @slots8.max) + min(1, @slots9.max)
      cantrips:
        {label: Cantrips, tab: Spells, type: list, from: spells, picks: "@cantrips_known", show: "@cantrips_known > 0",
         where: "has(@classes, @my.class) and @level = 0"}
      spells:
        label: Spells
        tab: Spells
        type: list
        from: spells
        show: *caster
        hint: A wizard's spellbook, the spells that you know, or those that you prepare.
        where: "has(@classes, @my.class) and @level > 0 and @level <= @my.top"
        columns:
          slots:
            label: Slots left
            formula: >
              if(@pact.max > 0, @pact, if(@level = 1, @slots1, if(@level = 2, @slots2, if(@level = 3, @slots3, if(@level = 4, @slots4,
              if(@level = 5, @slots5, if(@level = 6, @slots6, if(@level = 7, @slots7, if(@level = 8, @slots8, @slots9)))))))))
        picks: >
          if(has(@class, 'Wizard'), 4 + 2 * @level, if(@spells_known > 0, @spells_known,
          max(1, @casting + if(has(@class, 'Paladin'), @level / 2, @level))))

      weapons:
        label: Weapons
        tab: Gear
        type: list
        from: weapons
        columns:
          trained: {label: Proficient, type: switch, start: true}
          edge: {formula: "if(has(@properties, 'Finesse'), max(@str, @dex), if(has(@kind, 'Simple Ranged') or has(@kind, 'Martial Ranged'), @dex, @str))"}
          hit: {label: To hit, signed: true, formula: "@edge + @trained * @proficiency"}
          extra: {label: Bonus, signed: true, formula: "@edge"}
      worn: {label: Armor, tab: Gear, type: choice, from: armour, picks: 0}
      shield: {label: Shield, tab: Gear, type: switch}
      gear: {label: Gear, tab: Gear, type: list, from: gear, columns: {number: {start: 1, min: 0}, load: {formula: "@weight * @number", fraction: true}}}
      gold: {label: Gold, tab: Gear, start: 0, min: 0, fraction: true}
      load: {label: Pounds carried, tab: Gear, fraction: true, formula: "sum(@gear.load) + sum(@weapons.weight) + @worn.weight + 6 * @shield"}

      features: {label: Class features, tab: Features, type: list, from: features, all: true, where: "has(@of, @my.class) and @level <= @my.level"}
      talents:
        {label: Subclass features, tab: Features, type: list, from: talents, all: true, show: "@level >= @class.path",
         where: "has(@of, @my.subclass) and @level <= @my.level"}

      class: {label: Class, tab: Build, type: choice, from: classes}
      race: {label: Race, tab: Build, type: choice, from: races}
      subclass: {label: Subclass, tab: Build, type: choice, from: subclasses, where: "has(@of, @my.class)", show: "@level >= @class.path"}
      level: {label: Level, tab: Build, start: 1, min: 1, max: 20}
      str_base: {label: Strength rolled, tab: Build, group: Scores, start: 4d6kh3, min: 1, max: 20}
      dex_base: {label: Dexterity rolled, tab: Build, group: Scores, start: 4d6kh3, min: 1, max: 20}
      con_base: {label: Constitution rolled, tab: Build, group: Scores, start: 4d6kh3, min: 1, max: 20}
      int_base: {label: Intelligence rolled, tab: Build, group: Scores, start: 4d6kh3, min: 1, max: 20}
      wis_base: {label: Wisdom rolled, tab: Build, group: Scores, start: 4d6kh3, min: 1, max: 20}
      cha_base: {label: Charisma rolled, tab: Build, group: Scores, start: 4d6kh3, min: 1, max: 20}
      str_score: {hidden: true, formula: "min(20, @str_base + @race.str + sum(@raises.ability.str))"}
      dex_score: {hidden: true, formula: "min(20, @dex_base + @race.dex + sum(@raises.ability.dex))"}
      con_score: {hidden: true, formula: "min(20, @con_base + @race.con + sum(@raises.ability.con))"}
      int_score: {hidden: true, formula: "min(20, @int_base + @race.int + sum(@raises.ability.int))"}
      wis_score: {hidden: true, formula: "min(20, @wis_base + @race.wis + sum(@raises.ability.wis))"}
      cha_score: {hidden: true, formula: "min(20, @cha_base + @race.cha + sum(@raises.ability.cha))"}
      raises:
        label: Ability score increases
        tab: Build
        type: list
        show: "@level >= 4"
        picks: >
          2 * (min(4, @level / 4) + (@level >= 19) + has(@class, 'Fighter') * ((@level >= 6) + (@level >= 14)) + (has(@class, 'Rogue') and @level >= 10))
        columns:
          ability:
            label: Add 1 to
            type: choice
            options: {Strength: {str: 1}, Dexterity: {dex: 1}, Constitution: {con: 1}, Intelligence: {int: 1}, Wisdom: {wis: 1}, Charisma: {cha: 1}}
    checks:
      burden: {label: You carry more than you can, tab: Gear, needs: "@load <= 15 * @str_score", rule: "Gameplay/Abilities.md#lifting-and-carrying"}
    rolls:
      attack: &attack
        label: Attack
        each: weapons
        targets: one
        per_turn: "1 + has(@features, 'Extra Attack')"
        rule: Gameplay/Combat.md#attack-rolls
        ask: {lean: {label: Roll with, type: choice, options: {Even: {up: 0, down: 0}, Advantage: {up: 1}, Disadvantage: {down: 1}}}}
        dice:
          die: >
            if(min(1, @lean.up + @invisible + @target.exposed) > min(1, @lean.down + @hindered), 2d20kh1,
            if(min(1, @lean.up + @invisible + @target.exposed) < min(1, @lean.down + @hindered), 2d20kl1, d20))
          bless: "if(@blessed, d4, 0)"
        outcomes:
          Critical: {when: "@die = 20", deal: "@damage + dice(@damage) + @extra"}
          Hit: {when: "@die + @hit + @bless >= @target.ac and @die > 1", deal: "@damage + @extra"}
          Miss: {}
      cantrip_attack:
        <<: *attack
        label: Cast
        tab: Spells
        each: cantrips
        show: "@attack"
        per_turn: 1
        outcomes:
          Critical:
            when: "@die = 20"
            deal: >
              @damage + @damage + if(@my.level >= 5, @damage + @damage, 0) + if(@my.level >= 11, @damage + @damage, 0) + if(@my.level >= 17, @damage + @damage, 0)
          Hit:
            when: &spell_hits "@die + @aim + @bless >= @target.ac and @die > 1"
            deal: &cantrip "@damage + if(@my.level >= 5, @damage, 0) + if(@my.level >= 11, @damage, 0) + if(@my.level >= 17, @damage, 0)"
          Miss: {}
      cantrip_save:
        label: Cast
        tab: Spells
        each: cantrips
        show: &saved "@saves and not @attack"
        targets: one
        dice: &saving
          saving_throw: >
            d20 + if(has(@save, 'Dexterity'), @target.save_dex, if(has(@save, 'Constitution'), @target.save_con, if(has(@save, 'Wisdom'), @target.save_wis,
            if(has(@save, 'Strength'), @target.save_str, if(has(@save, 'Intelligence'), @target.save_int, @target.save_cha))))) + if(@target.blessed, d4, 0)
        outcomes: {Saved: {when: "@saving_throw >= @dc"}, Failed: {deal: *cantrip}}
      spell_attack:
        <<: *attack
        label: Cast
        tab: Spells
        each: spells
        show: "@attack"
        per_turn: 1
        needs: &has_slot "@slots > 0"
        set: &spend_slot
          {pact: "@pact - 1", slots1: "@slots1 - (@level = 1)", slots2: "@slots2 - (@level = 2)", slots3: "@slots3 - (@level = 3)",
           slots4: "@slots4 - (@level = 4)", slots5: "@slots5 - (@level = 5)", slots6: "@slots6 - (@level = 6)",
           slots7: "@slots7 - (@level = 7)", slots8: "@slots8 - (@level = 8)", slots9: "@slots9 - (@level = 9)"}
        outcomes:
          Critical: {when: "@die = 20", deal: "@damage + dice(@damage)"}
          Hit: {when: *spell_hits, deal: "@damage"}
          Miss: {}
      spell_save:
        label: Cast
        tab: Spells
        each: spells
        show: *saved
        targets: many
        needs: *has_slot
        set: *spend_slot
        once: {blast: "@damage"}
        dice: *saving
        outcomes: &halved {Saved: {when: "@saving_throw >= @dc", deal: "if(@half, @blast / 2, 0)"}, Failed: {deal: "@blast"}}
      missiles:
        {label: Cast, tab: Spells, each: spells, show: "has(@name, 'Magic Missile')", targets: one, needs: *has_slot, set: *spend_slot, deal: "@damage + @damage + @damage"}
      cure: {label: Cast, tab: Spells, each: spells, targets: one, needs: *has_slot, set: *spend_slot, heal: "@healing + @casting"}
      bless:
        {label: Cast, tab: Spells, each: spells, show: "has(@name, 'Bless')", targets: many, friendly: true, needs: *has_slot, set: *spend_slot, give: Blessed}
      death_save:
        label: Death save
        fight: down
        show: "@hp = 0"
        needs: "@successes < 3 and @failures < 3"
        rule: Gameplay/Combat.md#death-saving-throws
        dice: {die: d20, bless: "if(@blessed, d4, 0)"}
        outcomes:
          Back up: {when: "@die = 20", set: {hp: 1}}
          Two failures: {when: "@die = 1", set: {failures: "@failures + 2"}}
          Success: {when: "@die + @bless >= 10", set: {successes: "@successes + 1"}}
          Failure: {set: {failures: "@failures + 1"}}
      str_save: {label: Strength save, group: Saving throws, dice: "d20 + @save_str + if(@blessed, d4, 0)"}
      dex_save: {label: Dexterity save, group: Saving throws, dice: "d20 + @save_dex + if(@blessed, d4, 0)"}
      con_save: {label: Constitution save, group: Saving throws, dice: "d20 + @save_con + if(@blessed, d4, 0)"}
      int_save: {label: Intelligence save, group: Saving throws, dice: "d20 + @save_int + if(@blessed, d4, 0)"}
      wis_save: {label: Wisdom save, group: Saving throws, dice: "d20 + @save_wis + if(@blessed, d4, 0)"}
      cha_save: {label: Charisma save, group: Saving throws, dice: "d20 + @save_cha + if(@blessed, d4, 0)"}
    actions:
      hurt:
        label: Take damage
        ask: amount
        set:
          temp: "@temp - @amount"
          hp: "@hp - max(0, @amount - @temp)"
          # Damage at 0 is a failed save, damage past the maximum kills, and a new fall starts both counts again.
          failures: "if(@amount - @temp - @hp >= @hp.max, 3, if(@hp = 0, @failures + 1, 0))"
          successes: "if(@hp = 0 and @successes < 3, @successes, 0)"
      rest:
        label: Long rest
        fight: false
        set: {hp: "@hp.max", rages: "@rages.max", ki: "@ki.max", pact: "@pact.max",
              slots1: "@slots1.max", slots2: "@slots2.max", slots3: "@slots3.max", slots4: "@slots4.max", slots5: "@slots5.max",
              slots6: "@slots6.max", slots7: "@slots7.max", slots8: "@slots8.max", slots9: "@slots9.max"}
      advance: {label: Level up, fight: false, needs: "@level < 20", set: {level: "@level + 1"}}
    down: *down # Healing does not raise the dead.

  monster:
    label: Monster
    pages: Monsters/
    except: Customizing NPCs*
    fields:
      hp: {label: Hit Points, type: meter}
      ac: {label: Armor Class}
      challenge: {label: Challenge, fraction: true}
      str: {label: STR, roll: "d20 + (@str - 10) / 2"}
      dex: {label: DEX, roll: "d20 + (@dex - 10) / 2"}
      con: {label: CON, roll: "d20 + (@con - 10) / 2"}
      int: {label: INT, roll: "d20 + (@int - 10) / 2"}
      wis: {label: WIS, roll: "d20 + (@wis - 10) / 2"}
      cha: {label: CHA, roll: "d20 + (@cha - 10) / 2"}
      save_str: {label: Str save, group: Saving throws, start: "(@str - 10) / 2", match: 'Saving Throws.*?Str \+(\d+)'}
      save_dex: {label: Dex save, group: Saving throws, start: "(@dex - 10) / 2", match: 'Saving Throws.*?Dex \+(\d+)'}
      save_con: {label: Con save, group: Saving throws, start: "(@con - 10) / 2", match: 'Saving Throws.*?Con \+(\d+)'}
      save_int: {label: Int save, group: Saving throws, start: "(@int - 10) / 2", match: 'Saving Throws.*?Int \+(\d+)'}
      save_wis: {label: Wis save, group: Saving throws, start: "(@wis - 10) / 2", match: 'Saving Throws.*?Wis \+(\d+)'}
      save_cha: {label: Cha save, group: Saving throws, start: "(@cha - 10) / 2", match: 'Saving Throws.*?Cha \+(\d+)'}
      exposed: *exposed
      hindered: *hindered
      strikes: {label: Attacks a turn, type: choice, options: {one: 1, two: 2, three: 3, four: 4, five: 5}, match: 'Multiattack.*?makes (two|three|four|five)'}
      attacks:
        label: Attacks
        type: list
        columns:
          name: {type: text}
          hit: {label: To hit, match: '\+(\d+) to hit', show: "@swing"}
          swing: {label: Attack roll, type: switch, match: 'to hit'}
          dc: {label: DC, match: 'DC (\d+)', show: "not @swing"}
          save: {label: Save, type: text, match: 'DC \d+ (\w+) saving'}
          half: {label: Half on a save, type: switch, match: 'half as much'}
          damage: {label: Damage, type: dice, match: '\d+ \((\d+d\d+[^)]*)\)|Hit: (\d+) \w+ damage'}
          charged: {label: Charged, type: switch, start: true, read: false, show: "not @swing"}
    rolls:
      attack:
        <<: *attack
        each: attacks
        show: "@swing"
        per_turn: "@strikes"
        outcomes:
          Critical: {when: "@die = 20", deal: "@damage + dice(@damage)"}
          Hit: {when: "@die + @hit + @bless >= @target.ac and @die > 1", deal: "@damage"}
          Miss: {}
      blast:
        {label: Use, each: attacks, show: "@dc > 0 and not @swing and @charged", targets: many, set: {charged: false},
         once: {blast: "@damage"}, dice: *saving, outcomes: *halved}
      recharge:
        {label: Recharge, each: attacks, show: "not @charged", fight: true, dice: d6, outcomes: {Ready: {when: "@roll >= 5", set: {charged: true}}, Not yet: {}}}
    initiative: "d20 + (@dex - 10) / 2"

fight:
  initiative: "d20 + @dex"
  health: hp
  damage: hurt
  conditions:
    Blessed: {rounds: 10, rule: Spells/Bless.md}
    Blinded: {rule: "Gamemastering/Conditions.md#blinded"}
    Charmed: {rule: "Gamemastering/Conditions.md#charmed"}
    Frightened: {rule: "Gamemastering/Conditions.md#frightened"}
    Grappled: {rule: "Gamemastering/Conditions.md#grappled"}
    Invisible: {rule: "Gamemastering/Conditions.md#invisible"}
    Paralyzed: {rule: "Gamemastering/Conditions.md#paralyzed"}
    Poisoned: {rule: "Gamemastering/Conditions.md#poisoned"}
    Prone: {rule: "Gamemastering/Conditions.md#prone"}
    Restrained: {rule: "Gamemastering/Conditions.md#restrained"}
    Stunned: {rule: "Gamemastering/Conditions.md#stunned"}
