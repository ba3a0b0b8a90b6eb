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
          hit: {label: To hit, signed: true, formula: "@edge + @trained * @proficiency", roll: "d20 + @hit"}
          extra: {label: Add to damage, signed: true, formula: "@edge"}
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
      str_save: {label: Strength save, group: Saving throws, dice: "d20 + @str + has(@class.saves, 'Strength') * @proficiency"}
      dex_save: {label: Dexterity save, group: Saving throws, dice: "d20 + @dex + has(@class.saves, 'Dexterity') * @proficiency"}
      con_save: {label: Constitution save, group: Saving throws, dice: "d20 + @con + has(@class.saves, 'Constitution') * @proficiency"}
      int_save: {label: Intelligence save, group: Saving throws, dice: "d20 + @int + has(@class.saves, 'Intelligence') * @proficiency"}
      wis_save: {label: Wisdom save, group: Saving throws, dice: "d20 + @wis + has(@class.saves, 'Wisdom') * @proficiency"}
      cha_save: {label: Charisma save, group: Saving throws, dice: "d20 + @cha + has(@class.saves, 'Charisma') * @proficiency"}
    actions:
      rest:
        label: Long rest
        set: {hp: "@hp.max", rages: "@rages.max", ki: "@ki.max", pact: "@pact.max",
              slots1: "@slots1.max", slots2: "@slots2.max", slots3: "@slots3.max", slots4: "@slots4.max", slots5: "@slots5.max",
              slots6: "@slots6.max", slots7: "@slots7.max", slots8: "@slots8.max", slots9: "@slots9.max"}
      advance: {label: Level up, needs: "@level < 20", set: {level: "@level + 1"}}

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
      attacks:
        label: Attacks
        type: list
        columns:
          name: {type: text}
          hit: {label: To hit, match: '\+(\d+) to hit', roll: "d20 + @hit", show: "not @hit = 0"}
          damage: {label: Damage, type: dice, match: '\d+ \((\d+d\d+[^)]*)\)|Hit: (\d+) \w+ damage'}
    initiative: "d20 + (@dex - 10) / 2"

fight:
  initiative: "d20 + @dex"
  health: hp
  conditions: [Blinded, Charmed, Frightened, Grappled, Poisoned, Prone, Restrained, Stunned]
