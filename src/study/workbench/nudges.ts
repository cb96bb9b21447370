import type { Dice } from '../../engine/dice/expression.js';
import { formula, Step } from '../../engine/dice/formula.js';
import { Defence, type Power, Resolution } from '../../engine/program/power.js';
import type { Program, Resistances, Sheet } from '../../engine/program/program.js';
import { type Arm, programsOf } from '../../trials/job.js';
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
const STATISTICS: readonly { id: string; change: string; raise(sheet: Sheet, program: Program, arm: Arm): Sheet }[] = [
  { id: TO_HIT, change: '+1 to hit', raise: bonusOf(Resolution.AttackRoll) },
  { id: 'save_dc', change: '+1 to save DCs', raise: bonusOf(Resolution.TargetSaves) },
  {
    id: 'damage',
    change: '+1 damage',
    raise: (sheet) =>
      withAttacks(sheet, (power) => (power.dealsDamage ? { ...power, damage: plusOne(power.damage) } : power)),
  },
  { id: 'ac', change: '+1 AC', raise: withMoreArmour },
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
    raise: (sheet, { terrain, distance }, { kind }) =>
      sheet.speed > 0 && (terrain !== null || distance > 1 || kind === 'travel')
        ? { ...sheet, speed: sheet.speed + 1 }
        : sheet,
  },
];

/** Each statistic that each side has, the first side first. */
export function nudgesOf(arm: Arm): Nudge[] {
  const programs = programsOf(arm);
  const first = arm.program.sides[0].name;
  const nameOf = ({ sides }: Program, side: number): string => (side === 0 ? first : sides[side].name);
  const sides = new Set(programs.flatMap((program) => program.sides.map((_, side) => nameOf(program, side))));
  return [...sides].flatMap((side) =>
    STATISTICS.flatMap(({ id, change, raise }) => {
      const nudged = withPrograms(arm, (program) => ({
        ...program,
        sheets: program.sheets.map((sheet) =>
          nameOf(program, sheet.side) === side ? raise(sheet, program, arm) : sheet,
        ),
      }));
      return isSame(arm, nudged) ? [] : [{ id, side, change, arm: nudged }];
    }),
  );
}

function withPrograms(arm: Arm, change: (program: Program) => Program): Arm {
  const program = change(arm.program);
  if (arm.kind !== 'day') return { ...arm, program };
  const steps = arm.itinerary.steps.map((step) =>
    step.type === 'fight' ? { ...step, program: change(step.program) } : step,
  );
  return { ...arm, program, itinerary: { ...arm.itinerary, steps } };
}

/** A sheet names one attack in several places, and each must name the same copy. */
function withAttacks(sheet: Sheet, change: (power: Power) => Power): Sheet {
  const copies = new Map<Power, Power>();
  const copyOf = (power: Power): Power => {
    const copy = copies.get(power) ?? {
      // A routine has no roll or damage of its own.
      ...(power.parts.length > 0 ? power : change(power)),
      parts: power.parts.map(copyOf),
      heavier: power.heavier && copyOf(power.heavier),
    };
    copies.set(power, copy);
    return copy;
  };
  return {
    ...sheet,
    attacks: sheet.attacks.map(copyOf),
    basic: sheet.basic && copyOf(sheet.basic),
    chargeAttack: sheet.chargeAttack && copyOf(sheet.chargeAttack),
    recharging: sheet.recharging.map((power) => copies.get(power) ?? power),
  };
}

/** The point is armour's: a touch ignores it, and where armour cuts damage it does that. */
function withMoreArmour(sheet: Sheet, { rules }: Program): Sheet {
  const thicker = (resistances: Resistances | null): Resistances | null =>
    resistances && rules.damage.armour.enabled ? { ...resistances, armour: resistances.armour + 1 } : resistances;
  return {
    ...defenceOf(Defence.Ac)(sheet),
    armourBonus: sheet.armourBonus + 1,
    resistances: thicker(sheet.resistances),
    mountedResistances: thicker(sheet.mountedResistances),
  };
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
  const more = dice.formula && formula(Step.Add, { left: dice.formula, right: formula(Step.Number, { value: 1 }) });
  return {
    ...dice,
    formula: more,
    flat: flat + 1,
    text: `${text}+1`,
    meanHundredths: meanHundredths + 100,
    max: max + 1,
  };
}
