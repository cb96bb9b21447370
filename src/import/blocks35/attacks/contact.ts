import { parseDice } from '../../../engine/dice/expression.js';
import { RUINED_ARMOUR, RUINED_WEAPON } from '../../../packs/3.5e/monster-abilities.js';
import { ARMED } from '../../../packs/3.5e/tags.js';
import type { Data } from '../../../scenario/data.js';
import { type Draft, type Reading, type Rider, written } from '../draft.js';
import { energyIn, isMechanical, saveIn, sentencesOf } from '../text/phrases.js';
import { DICE, diceOf } from '../text/text.js';
import { FIRST_OF_BOTH, SECOND_OF_BOTH } from './holds.js';

// Bodies that burn, prick or corrode whatever touches them.

const BARBS = /creature(?:s| that)? (?:striking|attacking|strikes|hits) [^.]*(?:handheld|melee) [^.]*takes? \d+d/;
const BARE_HANDS = /\b[Cc]reatures? (attacking|striking|hitting|who strikes) [^.]*(unarmed|natural)|^Merely touching/;
const RUINS_WEAPONS = /[Ww]eapons? that (strikes?|deals damage to) [^.]*(dissolve|melt|destruction|corrode)/;
const WEARS_WEAPONS = /[Ww]eapon that touches it takes (\d+d\d+)|^A magic weapon may attempt/;
const RUINS_ARMOUR = /[Aa]rmor (and|or) clothing dissolve|target metal to corrode/;
const LINGERS = /another (\d+d\d+) points of damage in each of the next (\d+) rounds/;
const EATS_MINERALS = /metallic creatures [^.]*deals (\d+d\d+)[^.]*stony creatures [^.]*deals (\d+d\d+)/;
/** The damage that its attack rows already have, and what it does to things. */
const ELSEWHERE = /extra|additional|anything touching|mere touch|to wooden or metal objects|^Magic armor/;
/** Stock heroes' gear is magic from this level. */
const MAGIC_GEAR = 4;
/** Of a lightly enchanted sword, and of such a suit of plate. */
const WEAPON_HP = 15;
const ARMOUR_HP = 60;

/** Gear keeps no count of its wounds, so each has the chance to ruin it that is its share of the hit points. */
function chanceToRuin(dice: string, hp: number): Data {
  return { bonus: 0, dc: Math.max(1, 21 - Math.round(parseDice(dice).meanHundredths / (5 * hp))) };
}

/** "If it hits with both claw attacks, it deals 4d6+18 points of damage to the opponent's armor." */
export const addArmourRending: Reading = (draft, text) => {
  const [, weapon, dice] = /both (\w+) attacks.* (\S+d\S+) points of damage to the [\w']+ armor/.exec(text) ?? [];
  if (!draft.attacks.has(weapon)) return undefined;
  draft.addToHit(weapon, { ...RUINED_ARMOUR, ...SECOND_OF_BOTH, check: chanceToRuin(dice, ARMOUR_HP) }, FIRST_OF_BOTH);
  return null;
};

/** Adds what happens to those who strike it, and returns what its own blows do. Undefined where there is neither. */
export function addContact(draft: Draft, name: string, text: string): Rider | undefined {
  const sentences = sentencesOf(text);
  const said = (pattern: RegExp): string | undefined => sentences.find((sentence) => pattern.test(sentence));
  const patterns = [BARBS, BARE_HANDS, RUINS_WEAPONS, RUINS_ARMOUR, WEARS_WEAPONS];
  const wear = WEARS_WEAPONS.exec(text)?.[1];
  const [barbs, bareHands, weapons, armour] = patterns.map(said);
  if (!patterns.some(said)) return undefined;
  const dice = DICE.exec(barbs ?? text)?.[0];
  const harm = barbs ?? bareHands;
  const damage = {
    damage: dice && diceOf(dice),
    type: energyIn(barbs ?? text),
    unless_tagged: barbs ? undefined : ARMED,
  };
  const effects = [
    ...(harm && dice ? [written({ ...damage, save: saveIn(harm) })] : []),
    ...(weapons ? [ruin(RUINED_WEAPON, weapons, text)] : []),
    ...(wear ? [{ ...ruin(RUINED_WEAPON, '', text), check: chanceToRuin(wear, WEAPON_HP) }] : []),
  ];
  if (effects.length > 0) draft.traits.set(name, written({ when: 'struck', if: 'melee', effects }));
  const note = 'Ruined armour takes two thirds of the AC that Dexterity does not explain.';
  if (armour && !draft.notes.includes(note)) draft.notes.push(note);
  const isRead = (sentence: string): boolean =>
    [...patterns, LINGERS, EATS_MINERALS, ELSEWHERE].some((pattern) => pattern.test(sentence));
  const hasMore = sentences.some((sentence) => isMechanical(sentence) && !isRead(sentence));
  return {
    hit: [...(armour ? [ruin(RUINED_ARMOUR, armour, text)] : []), ...burnsIn(text, dice)],
    gap: hasMore ? 'some of what touching it does' : null,
  };
}

/** What goes on burning, and what metal and stone take over the `usual` damage. */
function burnsIn(text: string, usual = '0'): Data[] {
  const type = energyIn(text);
  const [, ongoing, rounds] = LINGERS.exec(text) ?? [];
  const [, metal, stone] = EATS_MINERALS.exec(text) ?? [];
  return [
    ongoing && { ongoing, type, rounds: Number(rounds) },
    metal && { damage: `${metal} - ${usual}`, type, if_tagged: 'construct' },
    stone && { damage: `${stone} - ${usual}`, type, if_tagged: 'earth' },
  ].flatMap((effect) => (effect ? [written(effect)] : []));
}

/** Where only magic gear may save, the rest never does. */
function ruin(effect: Data, sentence: string, text: string): Data {
  const magic = saveIn(/(Magic armor|A magic weapon).*/.exec(text)?.[0] ?? '');
  const save = saveIn(sentence) ?? (magic && { ...magic, dc: `${magic.dc} + 50 * (target.level < ${MAGIC_GEAR})` });
  return written({ ...effect, save });
}
