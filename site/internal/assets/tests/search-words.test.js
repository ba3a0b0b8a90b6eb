import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { diceIn } from "../../search/scripts/dice.js";
import { stems, withoutJapaneseEndings } from "../../search/scripts/endings.js";
import { foldWords, resembles } from "../../search/scripts/words.js";

const FAMILIES = {
  en: `heal heals healing healed, save saves saving saved, use uses using used, die dies dying died,
    fly flies flying, stun stuns stunned, wolf wolves, class classes, ability abilities, feed feeds feeding,
    resist resistance, roll rolled rolling, role roles, safe, king kings, kin, add added`,
  de: `Waffe Waffen, Schaden Schadens Schäden, Angriff Angriffe Angriffs Angriffen, Würfel Würfeln Würfels würfelt, Wurf Würfe Wurfs,
    heilen Heilung heilt Heilungen, Zauber Zaubers Zaubern, Kampf Kämpfe kämpfen kämpft, Ergebnis Ergebnisse, Rüstung Rüstungen,
    Fertigkeit Fertigkeiten, schwer schwere schweren schweres schwerer, Gegner Gegners Gegnern, Held Helden, Monster Monstern Monsters,
    Ork Orks, Zwerg Zwergin Zwerginnen, Stein Steine, Paladin Paladins Paladine`,
  es: `herida heridas herido herir, ataque ataques atacar atacan atacando, daño daños, luz luces, acción acciones, curar curación curado,
    hechizo hechizos, tirada tiradas tirar, personaje personajes, nivel niveles, dragón dragones, condición condiciones, mes meses,
    poder poderes, lugar lugares, orden órdenes, pie pies`,
  fr: `blessure blessures blessé blessée blessés, dégât dégâts, attaque attaques attaquer attaquent attaquant, niveau niveaux, animal animaux,
    guérir guéri guérie guérit guérison, magicien magicienne magiciens, sort sorts, arme armes, armure armures, jeu jeux, dé dés, créature créatures,
    sorcier sorcière sorciers sorcières, voleur voleurs voleuse voleuses, travail travaux, dangereux dangereuse`,
  pl: `obrażenie obrażenia obrażeń obrażeniach obrażeniami obrażeniom, broń broni bronią bronie, potwór potwora potwory potworów potworze,
    walka walki walce walk walkę, runda rundy rundzie rund, ekwipunek ekwipunku, zaklęcie zaklęcia zaklęć zaklęciem, kość kości kośćmi kością,
    postać postaci postacie postacią, pancerz pancerza pancerzem, atak ataku atakiem atakować atakuje, rzut rzutu rzuty rzucie, miecz miecza mieczem, rana rany ran,
    poziom poziomu poziomie poziomów, golem golema, zbroja zbroi zbroję, ogień ognia ogniem, kamień kamienia`,
  pt: `dano danos, ação ações, nível níveis, item itens, ataque ataques atacar atacando, rolagem rolagens, magia magias, ferimento ferimentos ferido,
    condição condições, animal animais, dragão dragões, jogador jogadores jogadora, curar cura curado, personagem personagens,
    poder poderes, lugar lugares, mão mãos, herói heróis, pé pés, cão cães, barril barris`,
};

for (const [language, text] of Object.entries(FAMILIES)) {
  test(`the words of a family, and no others, share a stem in ${language}`, () => {
    const families = text.split(/,\s+/);
    const stem = (word) => stems(word, [language])[0];
    const found = families.map((family) => [...new Set(foldWords(family).map(stem))]);
    assert.deepEqual(
      found.filter((ofFamily) => ofFamily.length > 1),
      [],
    );
    assert.equal(new Set(found.flat()).size, families.length);
    for (const word of foldWords(text)) assert.ok(word.startsWith(stem(word).slice(0, -2)), word);
  });
}

test("a Japanese query loses its endings", () => {
  const cases = {
    回復する: "回復",
    回復した: "回復",
    逃げる: "逃げ",
    逃げられない: "逃げ",
    隠れます: "隠れ",
    戦った: "戦",
    "hp 回復": "hp回復",
    魔法の剣: "魔法の剣",
  };
  for (const [typed, root] of Object.entries(cases))
    assert.equal(withoutJapaneseEndings(foldWords(typed)).join(""), root);
});

test("words fold as people type them", () => {
  const cases = JSON.parse(readFileSync(new URL("../../search/testdata/words.json", import.meta.url), "utf8"));
  for (const [text, folded] of Object.entries(cases)) assert.equal(foldWords(text).join(" "), folded);
});

test("a typo is one wrong, missing, extra or swapped letter", () => {
  for (const typed of ["drap", "drp", "droop", "dorp"]) assert.ok(resembles(typed, "drop", 1, false), typed);
  for (const typed of ["dara", "dr", "pord"]) assert.ok(!resembles(typed, "drop", 1, false), typed);
});

test("dice are told from words", () => {
  for (const dice of [
    "3d",
    "d20",
    "D%",
    "4dF",
    "4d6kh3",
    "３ｄ６",
    "3d+2 vs 15",
    "2d6[fire] # breath",
    "(1d8−1)×2",
    "3k6",
    "2W6+1",
    "k20",
    "4d6k3",
  ])
    assert.equal(diceIn(dice), dice);
  assert.equal(diceIn("roll 2d6 + 1"), "2d6 + 1");
  for (const word of ["d", "df", "dfp", "3rd", "20", "drop", "d20 table"]) assert.equal(diceIn(word), "", word);
});
