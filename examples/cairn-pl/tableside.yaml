# A sheet for the Polish translation of Cairn. README.md says how to pair it with the book.
id: cairn_pl
title: Cairn PL
language: pl
colour: "#4f6b3a"

compendium:
  backgrounds: {label: Przeszłość, pages: second-edition/backgrounds/, entry: page}
  gear:
    label: Ekwipunek
    entry: row
    pages:
      - second-edition/players-guide/marketplace.md#pancerz
      - second-edition/players-guide/marketplace.md#broń
      - second-edition/players-guide/marketplace.md#sprzęt
    fields:
      name: {match: '^(.*?)\s+\((?:\+?\d (?:do )?Pancerza|k\d|drobiazg)'}
      kind: {label: Rodzaj, type: text, headings: true}
      price: {label: Cena, match: '\t(\d+)\s*$'}
      damage: {label: Obrażenia, type: dice, match: '(k\d+)\s+obrażeń'}
      armor: {label: Pancerz, start: 0, match: '(\d) (?:do )?Pancerza'}
      bulky: {label: Nieporęczny, type: switch, match: nieporęczn}
      petty: {label: Drobiazg, type: switch, match: drobiazg}

sheets:
  adventurer:
    label: Postać
    fields:
      hp: {label: OCHR, type: meter, start: d6}
      str: {label: SIŁ, type: meter, start: 3d6, roll: &str "(d20) <= max(1, min(19, @str))"}
      dex: {label: ZRE, type: meter, start: 3d6, roll: &dex "(d20) <= max(1, min(19, @dex))"}
      wil: {label: WOL, type: meter, start: 3d6, roll: &wil "(d20) <= max(1, min(19, @wil))"}
      armor: {label: Pancerz, formula: "min(3, sum(@gear.armor))"}
      deprived: {label: Dyskomfort, type: switch}
      background: {label: Przeszłość, type: choice, from: backgrounds}
      gear: {label: Ekwipunek, type: list, from: gear}
    rolls:
      attack:
        label: Atak
        each: gear
        targets: one
        ask: &stance {stance: {label: Atak jest, type: choice, options: {Zwykły: 0, Wzmocniony: 12, Osłabiony: 4}}}
        deal: "if(@stance > 0, d(@stance), @damage)"
      unarmed: {label: Bez broni, targets: one, deal: d4}
    actions:
      hurt: &hurt
        label: Obrażenia
        ask: {amount: {label: Ile}}
        dice: {obrona: "if(@amount - @armor > @hp, d20, 0)"} # only damage past the last HP calls for one
        outcomes:
          Obrażenia krytyczne: {when: "@obrona > max(1, min(19, @str + @hp + @armor - @amount))", give: Krytyczny}
        set: {hp: "@hp - max(0, @amount - @armor)", str: "@str - max(0, @amount - @armor - @hp)"}
      rest: {label: Odpoczynek, fight: false, needs: "not @deprived", set: {hp: "@hp.max"}}

  monster:
    label: Potwór
    pages: resources/monsters/
    fields:
      hp: {label: OCHR, type: meter}
      armor: {label: Pancerz, start: 0, aliases: [Pancerza]} # the book inflects the word after a number
      str: {label: SIŁ, start: 10, min: 0, roll: *str}
      dex: {label: ZRE, start: 10, min: 0, roll: *dex}
      wil: {label: WOL, start: 10, min: 0, roll: *wil}
      die: {label: Kość obrażeń, start: 4, min: 1, match: '\A.*?\(k(\d+)'}
      second: {label: Druga kość, start: 0, min: 0, match: '\A[^(\n]*\(k\d+\+k(\d+)'}
    rolls:
      attack:
        label: Atak
        targets: one
        ask: *stance
        deal: "if(@stance > 0, d(@stance), if(@second > 0, max(d(@die), d(@second)), d(@die)))"
    actions: {hurt: *hurt}

fight:
  health: hp
  damage: hurt
  down: "@str = 0 or @krytyczny"
  conditions:
    Krytyczny: {lasting: true, rule: "second-edition/players-guide/core-rules.md#obrażenia-krytyczne"}
