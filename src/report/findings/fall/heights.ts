import type { RuleSet } from '../../../engine/rulebook/rule-set.js';
import { fallRolls } from '../../../engine/rules/movement/fall.js';
import { STEP_FEET } from '../../../study/fall/safe-fall.js';
import { type Clause, clausesOf, type Faller, killMetric, type Severity } from '../../../study/fall/severity.js';
import type { Estimates } from '../../../study/result.js';
import { distinct, groupsOf, lowest } from '../../collections.js';
import { BLOODIED, type Fall, type FallCase, FULL, fallRules, startOf } from './cells.js';
import { type Crossing, crossingOf, lastOf } from './crossing.js';

/** A crossing, and where it would be at the two ends of its estimates' intervals. */
export interface Height extends Crossing {
  readonly low: number;
  readonly high: number;
}

export interface LevelHeights {
  readonly level: number;
  /** The greatest height that was tried. */
  readonly top: number;
  readonly classes: readonly string[];
  /** Perilous is null where nobody fell while bloodied. */
  readonly heights: Readonly<Record<Exclude<Severity, 'perilous'>, Height> & { perilous: Height | null }>;
  /** The deadly height under the other ruling on whether the untended dead count. */
  readonly otherwiseDeadly: Height;
  /** The greatest height that cannot kill any of the classes outright. Null where nobody fell while bloodied. */
  readonly safe: { readonly full: number; readonly bloodied: number | null };
  /** Where a fall first might kill the frailest from full health, which a painful one should not. */
  readonly killsUnbloodied: Crossing;
}

/** All the classes of one level, at one height. */
interface Rung {
  readonly feet: number;
  readonly fallers: readonly Faller[];
}

type Bound = 'value' | 'low' | 'high';

/** For each level that has falls without Acrobatics, from full health, at two heights or more. */
export function severityHeights(fallCase: FallCase): LevelHeights[] {
  const rules = fallRules(fallCase);
  // Damage to Constitution is no share of hit points.
  if (!rules.severity.enabled || rules.damage.harms === 'con') return [];
  const untrained = fallCase.items.filter(({ facts }) => !facts.subject.acrobatics);
  return groupsOf(untrained, ({ facts }) => facts.subject.level)
    .flatMap((falls) => heightsAtLevel(falls, rules) ?? [])
    .sort((one, other) => one.level - other.level);
}

function heightsAtLevel(falls: readonly Fall[], rules: RuleSet['fall']): LevelHeights | null {
  const classes = distinct(falls.filter(startsFrom(FULL)).map(({ facts }) => facts.subject.name));
  const rungs = rungsOf(falls, classes, false);
  if (classes.length === 0 || rungs.length < 2) return null;
  const rungsWithBloodied = rungsOf(falls, classes, true);
  const kill = killMetric(rules.severity);
  const otherKill = kill === 'killed' ? 'untended' : 'outright';
  const safeFrom = (start: string): number | null => {
    const heights = falls.filter(startsFrom(start)).map(({ facts }) => facts.safeFeet);
    return heights.length === 0 ? null : lowest(heights, (feet) => feet);
  };
  const frailestKilled = ({ fallers }: Rung): Clause => ({
    measured: lowest(fallers, ({ hp }) => hp).fromFull[kill]?.value ?? 0,
    needed: rules.severity.might,
    isChance: true,
  });
  return {
    level: falls[0].facts.subject.level,
    top: rungs[rungs.length - 1].feet,
    classes,
    heights: {
      painful: heightOf(rungs, 'painful', rules),
      perilous: rungsWithBloodied.length === rungs.length ? heightOf(rungsWithBloodied, 'perilous', rules) : null,
      deadly: heightOf(rungs, 'deadly', rules),
    },
    otherwiseDeadly: heightOf(rungs, 'deadly', { ...rules, severity: { ...rules.severity, kill: otherKill } }),
    safe: { full: safeFrom(FULL) ?? 0, bloodied: safeFrom(BLOODIED) },
    killsUnbloodied: crossingAlong(rungs, rungs.map(frailestKilled), rules),
  };
}

function startsFrom(start: string): (fall: Fall) => boolean {
  return ({ facts }) => startOf(facts.subject) === start;
}

/** Only heights that every class fell from, so that "a character" means the same at each. */
function rungsOf(falls: readonly Fall[], classes: readonly string[], needsBloodied: boolean): Rung[] {
  const rungs = groupsOf(falls, ({ facts }) => facts.feet).map((atHeight): Rung => {
    const fallers = classes.flatMap((name): Faller[] => {
      const own = atHeight.filter(({ facts }) => facts.subject.name === name);
      const [full, bloodied] = [own.find(startsFrom(FULL)), own.find(startsFrom(BLOODIED))];
      if (!full || (needsBloodied && !bloodied)) return [];
      return [{ hp: full.facts.subject.hp, fromFull: full.cell.metrics, fromBloodied: bloodied?.cell.metrics ?? {} }];
    });
    return { feet: atHeight[0].facts.feet, fallers };
  });
  return rungs.filter(({ fallers }) => fallers.length === classes.length).sort((one, other) => one.feet - other.feet);
}

function heightOf(rungs: readonly Rung[], severity: Severity, rules: RuleSet['fall']): Height {
  const at = (bound: Bound): Crossing => {
    const byRung = rungs.map(
      ({ fallers }) =>
        clausesOf(
          fallers.map((one) => atBound(one, bound)),
          rules.severity,
        )[severity],
    );
    const byClause = byRung[0].map((_, index) => byRung.map((clauses) => clauses[index]));
    return lastOf(byClause.map((clauses) => crossingAlong(rungs, clauses, rules)));
  };
  const crossing = at('value');
  return { ...crossing, low: Math.min(crossing.feet, at('high').feet), high: Math.max(crossing.feet, at('low').feet) };
}

function atBound({ hp, fromFull, fromBloodied }: Faller, bound: Bound): Faller {
  const moved = (estimates: Estimates): Estimates =>
    Object.fromEntries(
      Object.entries(estimates).map(([name, one]) => [name, one && { ...one, value: one[bound] ?? one.value }]),
    );
  return { hp, fromFull: moved(fromFull), fromBloodied: moved(fromBloodied) };
}

function crossingAlong(rungs: readonly Rung[], clauses: readonly Clause[], { damage }: RuleSet['fall']): Crossing {
  const effective = (feet: number): number => {
    let least = feet;
    while (least > STEP_FEET && fallRolls(damage, least - STEP_FEET) === fallRolls(damage, feet)) least -= STEP_FEET;
    return least;
  };
  return crossingOf(rungs.map(({ feet }, index) => ({ feet, effectiveFeet: effective(feet), clause: clauses[index] })));
}
