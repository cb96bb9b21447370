import type { Key } from '../../engine/dice/keyed.js';
import type { Program } from '../../engine/program/program.js';
import type { Runner } from '../../runner/runner.js';
import { chargedMountXp } from '../../scenario/compile/book.js';
import type { Ladder } from '../../scenario/compile/ladder.js';
import { EncounterMetric } from '../../trials/metrics.js';
import type { Estimate, ResultCell } from '../result.js';
import { isSame } from '../sameness.js';
import { around, exactly } from '../statistics/intervals.js';
import type { Blend } from '../statistics/moments.js';
import { type EvenFight, findEvenFight } from './even-fight.js';
import { Rungs } from './rungs.js';
import { type Climb, findSameCosts } from './same-cost.js';

const { cost: COST } = EncounterMetric;
/** A party on foot is first tried against this many times its standard encounter. */
const FIRST_GUESS = 1.6;

export type Measured = Pick<ResultCell, 'metrics' | 'differences' | 'killed_by'>;

/** XP as a weighted sum of even fights. The same one may come twice, and then cancels exactly. */
type Sum = readonly (readonly [EvenFight | null, number])[];

/** Finds, for each variant, what each of its mounts or allies is worth: by wins, and by cost. */
export async function measureWorth(
  ladders: readonly Ladder[],
  seed: Key,
  runs: number,
  runner: Runner,
): Promise<Measured[]> {
  const climbs = ladders.map((ladder): Climb => {
    const { onFoot } = ladders.find((other) => isSame(other.onFoot, ladder.onFoot)) ?? ladder;
    return { ladder, onFoot, rungs: new Rungs(ladder.rung, ladder.top) };
  });
  const [byWins, { moments, variants }] = await Promise.all([
    worthsByWins(climbs, seed, runs, runner),
    findSameCosts(climbs, seed, runs, runner),
  ]);
  const book = ({ ladder, rungs }: Climb): number =>
    chargedMountXp(rungs.at(ladder.standard) ?? ladder.onFoot) / Math.max(1, ladder.helpers);
  const byCost = (value: number, slopes: Blend): Estimate => around(value, moments.variance(slopes, COST), runs);
  const [base] = variants;
  return variants.map(({ arms, worth }, variant) => {
    const metrics = {
      xp_worth: estimateOf(byWins[variant], runs),
      xp_worth_by_cost: worth && byCost(worth.value, worth.slopes),
      xp_book: exactly(book(climbs[variant]), runs),
      cost_on_foot: moments.estimate(arms.onFoot, COST),
      ...moments.estimates(arms.helped),
    };
    if (variant === 0) return { metrics, differences: {} };
    const differences = {
      xp_worth: estimateOf([...byWins[variant], ...negated(byWins[0])], runs),
      xp_worth_by_cost:
        worth && base.worth && byCost(worth.value - base.worth.value, [...worth.slopes, ...negated(base.worth.slopes)]),
      xp_book: exactly(book(climbs[variant]) - book(climbs[0]), runs),
      cost_on_foot: moments.differences(arms.onFoot, base.arms.onFoot).cost,
      ...moments.differences(arms.helped, base.arms.helped),
    };
    return { metrics, differences };
  });
}

/** The even fight with help, less the even fight on foot. Parties that are alike are searched once. */
function worthsByWins(climbs: readonly Climb[], seed: Key, runs: number, runner: Runner): Promise<Sum[]> {
  const searches: { readonly party: Program | null; readonly found: Promise<EvenFight | null> }[] = [];
  const evenFight = (rungs: Rungs, party: Program | null, guess: number): Promise<EvenFight | null> => {
    const known = searches.find((one) => isSame(one.party, party));
    if (known) return known.found;
    const found = findEvenFight(rungs, guess, seed, runs, runner);
    searches.push({ party, found });
    return found;
  };
  const onFoot = climbs.map(({ ladder: { rungOnFoot, top, standard }, onFoot: party }) =>
    evenFight(new Rungs(rungOnFoot, top), party, Math.round(FIRST_GUESS * standard)),
  );
  return Promise.all(onFoot).then((bare) =>
    Promise.all(
      climbs.map(async ({ ladder: { standard, helpers }, rungs }, variant): Promise<Sum> => {
        const helped = await evenFight(rungs, rungs.at(standard), (bare[variant]?.enemies ?? standard) + 1);
        const share = 1 / Math.max(1, helpers);
        return [
          [helped, share],
          [bare[variant], -share],
        ];
      }),
    ),
  );
}

function negated<Term>(sum: readonly (readonly [Term, number])[]): (readonly [Term, number])[] {
  return sum.map(([term, weight]) => [term, -weight]);
}

/** The searches are taken as independent. Where they share dice, the true interval is only narrower. */
function estimateOf(sum: Sum, runs: number): Estimate | null {
  const weights = new Map<EvenFight, number>();
  for (const [fight, weight] of sum) {
    if (fight === null) return null;
    weights.set(fight, (weights.get(fight) ?? 0) + weight);
  }
  let [value, variance] = [0, 0];
  for (const [fight, weight] of weights) {
    value += weight * fight.xp;
    variance += weight ** 2 * fight.variance;
  }
  return around(value, variance, runs);
}
