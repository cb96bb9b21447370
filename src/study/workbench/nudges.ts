import type { Dice } from '../../dice/expression.js';
import { Defence, type Power, Resolution } from '../../model/power.js';
import type { Program, Sheet } from '../../model/program.js';
import { isMap } from '../../scenario/data.js';
import type { Arm } from '../../sim/job.js';
import { isSame } from '../sameness.js';

/** One statistic made a little better for every creature of one side. */
export interface Nudge {
  readonly id: string;
  readonly side: string;
  /** "+1 AC". */
  readonly change: string;
  readonly arm: Arm;
}

export const TO_HIT = 'to_hit';

/** They work on compiled sheets, so that +1 means the same for typed, stock and imported creatures in every base. */
const STATISTICS: readonly { id: string; change: string; raise(sheet: Sheet, program: Program): Sheet }[] = [
  { id: TO_HIT, change: '+1 to hit', raise: bonusOf(Resolution.AttackRoll) },
  { id: 'save_dc', change: '+1 to save DCs', raise: bonusOf(Resolution.TargetSaves) },
  {
    id: 'damage',
    change: '+1 damage',
    raise: (sheet) =>
      withAttacks(sheet, (power) => (power.dealsDamage ? { ...power, damage: plusOne(power.damage) } : power)),
  },
  { id: 'ac', change: '+1 AC', raise: defenceOf(Defence.Ac) },
  { id: 'fort', change: '+1 Fortitude', raise: defenceOf(Defence.Fortitude) },
  { id: 'ref', change: '+1 Reflex', raise: defenceOf(Defence.Reflex) },
  { id: 'will', change: '+1 Will', raise: defenceOf(Defence.Will) },
  {
    id: 'saves',
    change: '+1 to plain saving throws',
    raise: (sheet) => ({ ...sheet, saveBonus: sheet.saveBonus + 1 }),
  },
  {
    id: 'hp',
    change: '+10% hit points',
    raise: (sheet) => {
      const gain = sheet.minion ? 0 : Math.max(1, Math.round(sheet.hp / 10));
      return { ...sheet, hp: sheet.hp + gain, startHp: sheet.startHp + gain };
    },
  },
  {
    id: 'con',
    change: '+2 Constitution',
    raise: (sheet, { rules }) =>
      rules.injury.entry.enabled && sheet.con > 0 ? { ...sheet, con: sheet.con + 2 } : sheet,
  },
  {
    id: 'initiative',
    change: '+1 initiative',
    raise: (sheet, { sides }) => (sides.length > 1 ? { ...sheet, initiative: sheet.initiative + 1 } : sheet),
  },
  {
    id: 'speed',
    change: '+1 square of speed',
    raise: (sheet, { terrain, distance }) =>
      sheet.speed > 0 && (terrain !== null || distance > 1) ? { ...sheet, speed: sheet.speed + 1 } : sheet,
  },
];

/** Each statistic that each side has, the first side first. */
export function nudgesOf(arm: Arm): Nudge[] {
  const programs: Program[] = [];
  withPrograms(arm, (program) => programs[programs.push(program) - 1]);
  const first = arm.program.sides[0].name;
  const nameOf = ({ sides }: Program, side: number): string => (side === 0 ? first : sides[side].name);
  const sides = new Set(programs.flatMap((program) => program.sides.map((_, side) => nameOf(program, side))));
  return [...sides].flatMap((side) =>
    STATISTICS.flatMap(({ id, change, raise }) => {
      const nudged = withPrograms(arm, (program) => ({
        ...program,
        sheets: program.sheets.map((sheet) => (nameOf(program, sheet.side) === side ? raise(sheet, program) : sheet)),
      }));
      return isSame(arm, nudged) ? [] : [{ id, side, change, arm: nudged }];
    }),
  );
}

/** A chain of encounters has a Program for each. One that appears twice is changed once. */
function withPrograms(arm: Arm, change: (program: Program) => Program): Arm {
  const changed = new Map<unknown, Program>();
  const visit = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(visit);
    if (!isMap(node) || Object.getPrototypeOf(node) !== Object.prototype) return node;
    if (!('sheets' in node)) return Object.fromEntries(Object.entries(node).map(([key, inner]) => [key, visit(inner)]));
    if (!changed.has(node)) changed.set(node, change(node as unknown as Program));
    return changed.get(node);
  };
  return visit(arm) as Arm;
}

/** A sheet names one attack in several places, and each must name the same copy. */
function withAttacks(sheet: Sheet, change: (power: Power) => Power): Sheet {
  const attacks = sheet.attacks.map(change);
  const copyOf = (power: Power): Power => attacks[sheet.attacks.indexOf(power)] ?? power;
  return { ...sheet, attacks, basic: sheet.basic && copyOf(sheet.basic), recharging: sheet.recharging.map(copyOf) };
}

function bonusOf(resolution: Resolution): (sheet: Sheet) => Sheet {
  return (sheet) =>
    withAttacks(sheet, (power) => (power.resolution === resolution ? { ...power, bonus: power.bonus + 1 } : power));
}

function defenceOf(defence: Defence): (sheet: Sheet) => Sheet {
  return (sheet) => ({ ...sheet, defences: sheet.defences.with(defence, sheet.defences[defence] + 1) });
}

function plusOne(dice: Dice): Dice {
  const { flat, text, meanHundredths, max } = dice;
  return { ...dice, flat: flat + 1, text: `${text}+1`, meanHundredths: meanHundredths + 100, max: max + 1 };
}
