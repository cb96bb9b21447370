import { parseDice } from '../../engine/dice/expression.js';
import { signed } from '../../packs/pack.js';
import type { Data } from '../../scenario/data.js';
import { countOf } from '../powers4e/text/wording.js';
import { joined } from './assemble.js';
import type { Node } from './document.js';
import { type Sheet, specific } from './sheet.js';

/** Most files give no weapon's range, so these are 4e's. The first that matches is taken. */
const RANGES: readonly (readonly [RegExp, string])[] = [
  [/greatbow/i, '25/50'],
  [/long ?bow|superior crossbow/i, '20/40'],
  [/repeating crossbow|hand crossbow|sling|javelin|tratnyr/i, '10/20'],
  [/bow\b/i, '15/30'],
  [/shuriken/i, '6/12'],
  [/^dagger|handaxe|throwing hammer/i, '5/10'],
  [/trident/i, '3/6'],
];
const SHOT = /bow\b|sling|shuriken|blowgun/i;
const REACH = /glaive|halberd|longspear|greatspear|spiked chain|whip|pike/i;
const DICE = /^\d+(?:d\d+)?(?:[+-]\d+(?:d\d+)?)*$/;
const DEFENCE = /^(AC|Fort(?:itude)?|Ref(?:lex)?|Will)\b[ ,.;]*(.*)$/i;
const CRITICAL = /^(\d+)((?:\+\d+d\d+)*)(?:$|, ?)(.*)$/;

/** A power's stored totals with one weapon or implement. */
export interface Wielding {
  readonly weapon: string;
  readonly isUnarmed: boolean;
  /** It adds a proficiency bonus, which an implement never does. */
  readonly isProficient: boolean;
  /** It is never used in melee. */
  readonly isShot: boolean;
  readonly reach: number;
  readonly range?: string;
  readonly isRangeAssumed: boolean;
  /** "+7 vs ac". */
  readonly roll: string;
  /** What follows the defence, such as "two attacks". */
  readonly remark: string;
  /** Empty if it deals none, and undefined if what is stored is no dice. */
  readonly dice?: string;
  readonly type: string;
  /** Bonuses that hold only sometimes, and are in no total. */
  readonly conditions: readonly string[];
  readonly keys: Data;
  /** What is not played of the weapon itself. */
  readonly missing: readonly string[];
}

/** Those in hand come first, then those carried, then bare hands; and among them, the surest and hardest. */
export function wieldingsOf(power: Node, sheet: Sheet): Wielding[] {
  const ranked = power.all('Weapon').flatMap((line) => {
    const [, defence, remark] = DEFENCE.exec(line.at('Defense').text) ?? [];
    const bonus = line.at('AttackBonus').number(`The attack bonus of ${power.attribute('name')}`);
    if (defence === undefined || bonus === undefined) return [];
    const held = sheet.equipped.find((loot) => partsOf(loot) !== '' && partsOf(loot) === partsOf(line));
    const wielding = wieldingOf(
      line,
      (held ?? line).at('RulesElement'),
      `${signed(bonus)} vs ${defence.toLowerCase()}`,
      remark,
    );
    const mean = wielding.dice ? parseDice(wielding.dice).meanHundredths : 0;
    return [{ wielding, place: held ? 2 : wielding.isUnarmed ? 0 : 1, bonus, mean }];
  });
  ranked.sort((one, other) => other.place - one.place || other.bonus - one.bonus || other.mean - one.mean);
  return ranked.map(({ wielding }) => wielding);
}

/** "Two attacks" is 2. */
export function strikesIn(words: string): number | undefined {
  return countOf(/\b(two|three|four|five) attacks\b/i.exec(words)?.[1].toLowerCase() ?? '');
}

function partsOf(item: Node): string {
  return item
    .all('RulesElement')
    .map((part) => part.attribute('name'))
    .join('\n');
}

function wieldingOf(line: Node, base: Node, roll: string, remark: string): Wielding {
  const weapon = line.attribute('name');
  const kind = base.attribute('name') || weapon;
  const properties = specific(base, 'Properties');
  const range = /^\d+\/\d+$/.exec(specific(base, 'Range'))?.[0];
  const written = line.at('Damage').text.replaceAll(' ', '');
  const dice = written === '' || DICE.test(written) ? written : undefined;
  const missing = /\bbrutal\b/i.test(properties) ? [`the brutal property of ${weapon}`] : [];
  const threat = Number.parseInt(line.at('CritRange').text, 10);
  const critical = dice ? criticalOf(line, dice, missing) : '';
  return {
    weapon,
    isUnarmed: weapon === 'Unarmed',
    isProficient: /proficiency bonus/i.test(line.at('HitComponents').text),
    isShot: SHOT.test(kind),
    reach: /\breach\b/i.test(properties) || REACH.test(kind) ? 2 : 1,
    range: range ?? RANGES.find(([pattern]) => pattern.test(kind))?.[1],
    isRangeAssumed: range === undefined,
    roll,
    remark,
    dice,
    type: line.at('DamageType').text.toLowerCase(),
    conditions: line.at('Conditions').lines,
    keys: { ...(critical !== '' && { critical_damage: critical }), ...(threat < 20 && { threat }) },
    missing,
  };
}

/** What a critical hit adds to the most that the dice can roll. The file stores the whole. */
function criticalOf(line: Node, dice: string, missing: string[]): string {
  const weapon = line.attribute('name');
  const stored = line.at('CritDamage').text;
  const [, flat, extra, rest] = CRITICAL.exec(stored) ?? [];
  if (stored === '' ? /\+\d/.test(weapon) : rest !== '')
    missing.push(
      `what ${weapon} adds to a critical hit (${rest ?? (stored.replace(/^\d+\+?/, '') || 'the file does not say')})`,
    );
  if (flat === undefined) return '';
  const more = Number(flat) - parseDice(dice).max;
  return joined([extra.slice(1), more > 0 ? String(more) : ''], '+');
}
