import * as z from 'zod';
import { type Dice, textOf } from '../../../engine/dice/expression.js';
import { withNames } from '../../../engine/rulebook/formulas.js';
import { amount, dice, modifier, snakeCase } from '../../../engine/rulebook/setting.js';
import { type Build, SCORES, type StockEntry } from '../../../packs/pack.js';
import { type Data, isMap, keepingNulls, merged, own, without } from '../../data.js';
import { fault, type KeyPath, suggest } from '../../problem.js';
import { numbersOf, scoresSchema, tierAt } from '../../schema/numbers.js';
import { parseWith } from '../../schema/parse.js';

// Makes the rest of a stock hero follow the scores and the weapon that were typed for it.

export const weaponNumbers = z.object({ bonus: modifier.optional(), damage: amount.optional() });

/** What belongs to a weapon rather than to one way of using it, besides its bonus and damage. */
const CARRIED = ['group', 'range', 'reach', 'threat', 'multiplier', 'critical_damage', 'counts_as'];

/** The stock block that follows from what was written, and what is still to be laid over it. */
export function outfitted(
  entry: StockEntry,
  level: number,
  written: Data,
  at: KeyPath,
): { block: Data; changes: Data } {
  const block = entry.make(level, 'standard', {
    scores: scoresIn(written, level),
    weapon: weaponNamed(entry, written.weapon, [...at, 'weapon']),
  });
  const numbers = numbersOf(readScores({ ...merged(block, written), level }, level) ?? scoresSchema.parse({ level }));
  return withNames({ numbers }, () => {
    const changes = withWeaponAsAttack(block, written, at);
    return {
      block: merged(block, { attacks: following(mapAt(block, 'attacks'), mapAt(changes, 'attacks')) }),
      changes,
    };
  });
}

function mapAt(map: unknown, key: string): Data {
  const value = own(map, key);
  return isMap(value) ? value : {};
}

/** What cannot be read is left for the creature's schema to refuse. */
function readScores(data: Data, level: number): z.output<typeof scoresSchema> | undefined {
  return withNames({ numbers: { level, tier: tierAt(level) } }, () => scoresSchema.safeParse(data).data);
}

function scoresIn(written: Data, level: number): Build['scores'] {
  const typed = SCORES.filter((name) => written[name] != null);
  const scores = readScores(Object.fromEntries(typed.map((name) => [name, written[name]])), level);
  return Object.fromEntries(
    typed.flatMap((name) => (typeof scores?.[name] === 'number' ? [[name, scores[name]]] : [])),
  );
}

function weaponNamed({ weapons = [] }: StockEntry, weapon: unknown, at: KeyPath): string | undefined {
  if (typeof weapon !== 'string') return undefined;
  const name = snakeCase(weapon);
  if (weapons.includes(name)) return name;
  const numbers = 'give its numbers, such as { bonus: 7, damage: 1d8+4 }';
  return fault(
    at,
    weapons.length === 0
      ? `this hero takes no weapon by name; ${numbers}`
      : `there is no weapon "${weapon}"${suggest(name, weapons) || `; ${numbers}`}`,
  );
}

/** Leaves under `weapon` only what sundering reads. Its numbers go to the hero's first attack. */
function withWeaponAsAttack(block: Data, written: Data, at: KeyPath): Data {
  const { weapon } = written;
  if (typeof weapon === 'string') return without(written, 'weapon');
  if (!isMap(weapon) || !('bonus' in weapon || 'damage' in weapon)) return written;
  const sundered = without(weapon, 'bonus', 'damage');
  const numbers = merged({}, without(weapon, ...Object.keys(sundered)));
  parseWith(weaponNumbers, numbers, [...at, 'weapon']);
  const [first] = Object.keys(mapAt(block, 'attacks'));
  if (first === undefined || written.attacks === null || own(written.attacks, first) === null)
    fault([...at, 'weapon'], "gives the numbers of the hero's first attack, and it has none");
  const twice = Object.keys(numbers).find((key) => own(own(written.attacks, first), key) != null);
  if (twice) fault([...at, 'weapon', twice], `is also given under attacks.${first}`);
  return keepingNulls(
    { attacks: { [first]: numbers }, ...(Object.keys(sundered).length > 0 && { weapon: sundered }) },
    without(written, 'weapon'),
  );
}

/** The same for all the attacks of one weapon, or of the implement. Undefined for an attack that uses neither. */
function armOf(attack: unknown): string | undefined {
  const sides = dice.safeParse(own(attack, 'damage')).data?.plainSides;
  if (!isMap(attack) || typeof attack.bonus !== 'number' || !sides) return undefined;
  return attack.spell ? 'implement' : JSON.stringify([attack.group, attack.range, sides]);
}

/** The changes to stock attacks that follow from the plain attacks that were typed. */
function following(stock: Data, typed: Data): Data {
  if (Object.keys(typed).length === 0) return {};
  const changes: Record<string, Data> = {};
  const attacks = Object.keys(stock).map((name) => ({ name, attack: mapAt(stock, name), arm: armOf(stock[name]) }));
  const plains = attacks.filter(
    ({ attack, arm }, index) =>
      arm !== undefined &&
      (attack.use ?? attack.slot) === undefined &&
      attacks.findIndex((one) => one.arm === arm) === index,
  );
  const melee = plains.find(({ attack }) => !attack.spell && attack.range === undefined);
  const basic = Object.keys(typed).find((name) => !Object.hasOwn(stock, name) && own(typed[name], 'basic') === true);
  // A new basic attack takes the place of the melee weapon.
  const sourceOf = (plain: (typeof plains)[number]): Data =>
    mapAt(typed, plain === melee && basic !== undefined ? basic : plain.name);
  const main = plains.find((plain) => plain === attacks[0]);
  for (const { name, attack, arm } of attacks) {
    const plain = plains.find((one) => one.arm === arm);
    const isSidearm = main !== undefined && arm !== undefined && arm !== main.arm && !attack.spell;
    changes[name] = {
      ...(isSidearm && carried(main.attack, sourceOf(main), attack, false)),
      ...(plain && carried(plain.attack, sourceOf(plain), attack, true)),
    };
  }
  return changes;
}

/** Another weapon takes the change of bonus and of flat damage, and keeps its dice unless the typed ones are smaller. */
function carried(plain: Data, typed: Data, power: Data, isSameArm: boolean): Data {
  const bonus = modifier.safeParse(typed.bonus).data;
  const damage = amount.safeParse(typed.damage).data;
  const suits = (key: string): boolean => key in typed && !(power.burst && (key === 'range' || key === 'reach'));
  const keys = isSameArm && !plain.spell ? CARRIED.filter(suits) : [];
  return {
    ...Object.fromEntries(keys.map((key) => [key, typed[key]])),
    ...(bonus !== undefined && { bonus: Number(power.bonus) + bonus - Number(plain.bonus) }),
    ...(damage && { damage: damageWith(dice.parse(plain.damage), damage, dice.parse(power.damage), isSameArm) }),
  };
}

/** A power that rolled twice as much as the plain attack rolls twice the typed dice. */
function damageWith(plain: Dice, typed: Dice, power: Dice, isSameArm: boolean): string {
  if (typed.formula !== null) {
    // Its dice cannot be counted, so the power adds what it had over the stock attack.
    const more = Math.round((power.meanHundredths - plain.meanHundredths) / 100);
    return isSameArm ? `${typed.text} ${more < 0 ? '-' : '+'} ${Math.abs(more)}` : power.text;
  }
  const rolled = ({ meanHundredths, flat }: Dice): number => meanHundredths - 100 * flat;
  const times = rolled(power) / rolled(plain);
  const scaled = typed.terms.map((term) => ({ ...term, count: Math.max(1, Math.round(term.count * times)) }));
  const isOutdone = rolled(typed) < Math.min(rolled(plain), rolled(power));
  const hasNewDice = isSameArm ? textOf(typed.terms, 0) !== textOf(plain.terms, 0) : isOutdone;
  const flat = Math.max(typed.flat + power.flat - plain.flat, Math.min(0, typed.flat, power.flat));
  return textOf(hasNewDice ? scaled : power.terms, flat);
}
