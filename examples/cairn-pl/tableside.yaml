# A sheet for the Polish translation of Cairn. README.md says how to pair it with the book.
id: cairn_pl
title: Cairn PL
language: pl
colour: "#4f6b3a"

compendium:
  backgrounds: {label: Przeszłość, pages: second-edition/backgrounds/, entry: page}

sheets:
  adventurer:
    label: Postać
    fields:
      hp: {label: OCHR, type: meter, start: d6}
      str: {label: SIŁ, type: meter, start: 3d6, roll: &str "(d20) <= max(1, min(19, @str))"}
      dex: {label: ZRE, type: meter, start: 3d6, roll: &dex "(d20) <= max(1, min(19, @dex))"}
      wil: {label: WOL, type: meter, start: 3d6, roll: &wil "(d20) <= max(1, min(19, @wil))"}
      armor: {label: Pancerz, start: 0, min: 0, max: 3}
      background: {label: Przeszłość, type: choice, from: backgrounds}
      gear: {label: Ekwipunek, type: list, columns: {name: {label: Nazwa, type: text}, damage: {label: Obrażenia, type: dice}}}
    actions:
      hurt: &hurt
        label: Obrażenia
        ask: {amount: {label: Ile}}
        set: {hp: "@hp - max(0, @amount - @armor)", str: "@str - max(0, @amount - @armor - @hp)"}

  monster:
    label: Potwór
    pages: resources/monsters/
    fields:
      hp: {label: OCHR, type: meter}
      armor: {label: Pancerz, start: 0, aliases: [Pancerza]} # the book inflects the word after a number
      str: {label: SIŁ, start: 10, min: 0, roll: *str}
      dex: {label: ZRE, start: 10, min: 0, roll: *dex}
      wil: {label: WOL, start: 10, min: 0, roll: *wil}
    actions: {hurt: *hurt}

fight:
  health: hp
  damage: hurt
  down: "@str = 0"
