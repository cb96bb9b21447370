import { mean } from 'simple-statistics';
import { Mode, Pool, Resolution } from '../../engine/program/power.js';
import type { Sheet } from '../../engine/program/program.js';

/** The numbers by which one monster is set beside another. */
export interface Figures {
  readonly hp: number;
  /** AC, Fortitude, Reflex and Will, in the engine's rising numbers. */
  readonly defences: readonly number[];
  /** The best bonus of an attack roll, if it makes any. */
  readonly attack: number | null;
  /** The mean damage of its heaviest attack that it can make at will, if every strike hits. */
  readonly damage: number;
}

type Attack = Sheet['attacks'][number];

function damageOf({ parts, strikes, damage, dealsDamage }: Attack): number {
  if (parts.length > 0) return parts.reduce((total, part) => total + damageOf(part), 0);
  return dealsDamage ? (strikes.length * damage.meanHundredths) / 100 : 0;
}

export function figuresOf({ hp, defences, attacks }: Sheet): Figures {
  const rolled = attacks.filter(({ resolution, parts }) => resolution === Resolution.AttackRoll && parts.length === 0);
  const atWill = attacks.filter(({ pool }) => pool === Pool.Unlimited);
  return {
    hp,
    defences: [...defences],
    attack: rolled.length > 0 ? Math.max(...rolled.map(({ bonus }) => bonus)) : null,
    damage: Math.max(0, ...atWill.map(damageOf)),
  };
}

/** A seventh more hit points or damage counts as much as a point of attack or of AC. */
const STEP = Math.log(8 / 7);
const OTHER_HABIT = 2;

/** How unlike two monsters are in their numbers and their way of fighting. */
export function unlikeness(one: Sheet, other: Sheet): number {
  const [mine, theirs] = [one, other].map(figuresOf);
  const habits = [
    ({ attacks }: Sheet) => attacks.some(({ mode }) => mode === Mode.Ranged),
    ({ attacks }: Sheet) => attacks.some(({ spell }) => spell),
    ({ sneak }: Sheet) => sneak !== null,
  ];
  const saves = ({ defences }: Figures): number => mean(defences.slice(1));
  return Math.hypot(
    Math.log(mine.hp / theirs.hp) / STEP,
    Math.log((mine.damage + 1) / (theirs.damage + 1)) / STEP,
    mine.defences[0] - theirs.defences[0],
    (saves(mine) - saves(theirs)) / 2,
    mine.attack === null || theirs.attack === null ? 0 : mine.attack - theirs.attack,
    ...habits.map((has) => (has(one) === has(other) ? 0 : OTHER_HABIT)),
  );
}
