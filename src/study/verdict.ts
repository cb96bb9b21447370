import { type Program, partyOf } from '../engine/program/program.js';
import { HARMLESS } from '../scenario/unplayed.js';
import { kindOf } from './detail/contributions.js';
import type { Estimate, Estimates, Grade, Verdict } from './result.js';

export const GRADES: readonly Grade[] = ['safe', 'low_risk', 'risky', 'deadly', 'lethal'];
export const RISKY = 0.05;
/** The risk from which each grade starts. */
const THRESHOLDS = [0, 0.01, RISKY, 0.2, 0.5];
/** With more of the fights than this undecided, the rest say too little. */
const MOST_UNDECIDED = 0.05;
const MOST_NAMED = 3;

/** The chance that a hero is dead or lost, or that the party is beaten. The first release's shards did not count it. */
export function riskOf({ risk, any_death, loss }: Estimates): Estimate | null {
  return risk ?? (loss && any_death && loss.value > any_death.value ? loss : (any_death ?? null));
}

function bandOf(risk: number): number {
  return THRESHOLDS.findLastIndex((least) => risk >= least);
}

/** Grades an encounter, or says why the fight that was played cannot support a grade. */
export function judge(metrics: Estimates, program: Program): Verdict {
  const risk = riskOf(metrics);
  const band = bandOf(risk?.value ?? 0);
  const unplayed = unplayedReasons(program);
  const faults = [...sideReasons(program), ...undecidedReasons(metrics, program), ...doubtReasons(risk)];
  const isTooKind = unplayed.length > 0 && band < GRADES.indexOf('risky');
  return {
    grade: faults.length > 0 || isTooKind ? null : GRADES[band],
    at_least: unplayed.length > 0,
    reasons: [...faults, ...unplayed],
  };
}

function sideReasons(program: Program): string[] {
  const hero = program.sheets.find((sheet) => sheet.hero);
  if (hero === undefined || partyOf(program)[0].hero) return [];
  const [first, theirs] = [0, hero.side].map((side) => program.sides[side].name);
  return [
    `The risk is that of the first side, "${first}", which has no hero. List "${theirs}" first to grade the fight for the heroes.`,
  ];
}

function undecidedReasons({ stalemate, round_cap: capped }: Estimates, { terrain }: Program): string[] {
  const [stalled, endless] = [stalemate?.value ?? 0, capped?.value ?? 0];
  if (stalled + endless <= MOST_UNDECIDED) return [];
  const share = `${Math.round(100 * (stalled + endless))}% of the fights ended undecided`;
  if (endless > stalled)
    return [`${share}, since they ran out of rounds. Check that each side can wear the other down.`];
  const way = terrain === null ? '' : 'that no wall, locked door or cliff keeps the sides apart, and ';
  return [
    `${share}, since nobody left could reach or hurt an enemy. Check ${way}that each side has an attack that harms the other.`,
  ];
}

function doubtReasons(risk: Estimate | null): string[] {
  const isSure = risk !== null && bandOf(risk.high ?? 1) - bandOf(risk.low ?? 0) <= 1;
  return isSure ? [] : ['Too few fights were played to tell the grade. Play more runs.'];
}

function unplayedReasons({ sheets }: Program): string[] {
  const enemies = sheets.filter(({ side, unplayed }) => side !== 0 && unplayed.length > 0);
  const kinds = [...new Map(enemies.map((sheet) => [kindOf(sheet), sheet.unplayed]))];
  if (kinds.length === 0) return [];
  const few = (items: readonly string[], joiner: string): string =>
    [
      ...items.slice(0, MOST_NAMED),
      ...(items.length > MOST_NAMED ? [`and ${items.length - MOST_NAMED} more`] : []),
    ].join(joiner);
  const named = kinds.map(
    ([name, abilities]) =>
      `${name} (${few(
        abilities.map((one) => one.replace(/ \(.*/, '')),
        ', ',
      )})`,
  );
  return [
    `The real fight is likely worse, since some of what the enemies can do was not played: ${few(named, '; ')}. ` +
      `Write those abilities as attacks or traits, or put "${HARMLESS}" after any under "unmodelled" that cannot change the fight.`,
  ];
}
