import { mean } from 'simple-statistics';
import { FEET_PER_SQUARE } from '../../engine/grid/geometry/place.js';
import { dropHeights } from '../../engine/grid/terrain.js';
import { Nobody, type Program, partyOf, type Sheet } from '../../engine/program/program.js';
import type { RuleSet } from '../../engine/rulebook/rule-set.js';
import { playHere } from '../../runner/runner.js';
import type { Job } from '../../trials/job.js';
import type { Estimates } from '../result.js';
import { Moments } from '../statistics/moments.js';

export const SEVERITIES = ['painful', 'perilous', 'deadly'] as const;
export type Severity = (typeof SEVERITIES)[number];
export type Thresholds = RuleSet['fall']['severity'];

/** How one character fares in a fall of one height, without Acrobatics. */
export interface Faller {
  readonly hp: number;
  readonly fromFull: Estimates;
  readonly fromBloodied: Estimates;
}

/** One clause of a definition. It holds when `measured` reaches `needed`. */
export interface Clause {
  readonly measured: number;
  readonly needed: number;
  /** A chance, as against a share of hit points. */
  readonly isChance: boolean;
}

/** The metric that the definitions mean by "kill". */
export function killMetric(rule: Thresholds): 'killed' | 'dead' {
  return rule.kill === 'outright' ? 'killed' : 'dead';
}

/** The clauses of each definition, for characters of one level. "A character" is the average of them. */
export function clausesOf(fallers: readonly Faller[], rule: Thresholds): Record<Severity, Clause[]> {
  const kill = killMetric(rule);
  const average = (measure: (faller: Faller) => number): number => mean(fallers.map((faller) => measure(faller)));
  const harm = ({ fromFull, hp }: Faller): number => (fromFull.damage?.value ?? 0) / hp;
  const bloodied = average(({ fromFull }) => fromFull.bloodied?.value ?? 0);
  const byHp = fallers.toSorted((one, other) => one.hp - other.hp);
  const chance = (measured: number, needed: number): Clause => ({ measured, needed, isChance: true });
  const significant = (measured: number): Clause => ({ measured, needed: rule.significant_share, isChance: false });
  return {
    painful: [significant(average(harm))],
    perilous: [
      chance(
        average(({ fromBloodied }) => fromBloodied[kill]?.value ?? 0),
        rule.might,
      ),
      chance(bloodied, rule.could),
    ],
    deadly: [
      chance(byHp[0].fromFull[kill]?.value ?? 0, rule.could),
      chance(bloodied, rule.probably),
      significant(harm(byHp[byHp.length - 1])),
    ],
  };
}

/** A ledge on a map, named for what it would do to the first side. */
export interface Drop {
  readonly feet: number;
  readonly severity: Severity | 'slight';
}

const FALLS_FOR_A_NAME = 2000;

export function dropsOn(program: Program): Drop[] {
  if (program.terrain === null || !program.rules.fall.severity.enabled) return [];
  const party = [...new Map(partyOf(program).map((sheet) => [sheet.hp, sheet])).values()];
  return dropHeights(program.terrain).map((squares) => {
    const feet = squares * FEET_PER_SQUARE;
    const clauses = clausesOf(
      party.map((sheet) => faller(program, sheet, feet)),
      program.rules.fall.severity,
    );
    const severity = SEVERITIES.findLast((name) => clauses[name].every(({ measured, needed }) => measured >= needed));
    return { feet, severity: severity ?? 'slight' };
  });
}

function faller(program: Program, sheet: Sheet, feet: number): Faller {
  const arms = [sheet.hp, Math.max(1, sheet.hp >> 1)].map((startHp) => {
    const alone = { ...sheet, startHp, acrobatics: null, partner: Nobody.Index };
    return { kind: 'fall', feet, program: { ...program, terrain: null, sheets: [alone] } } as const;
  });
  // A fixed key, so that a drop keeps its name under every seed.
  const job: Job = { seed: [0, 0], arms, pairs: [] };
  const moments = new Moments(job, playHere(job, FALLS_FOR_A_NAME));
  return { hp: sheet.hp, fromFull: moments.estimates(0), fromBloodied: moments.estimates(1) };
}
