import { sum } from 'simple-statistics';
import type { Pack } from '../../packs/pack.js';
import { mapOn } from '../../runner/runner.js';
import type { Estimate } from '../result.js';
import { levelsAt, monstersAt, topRung } from '../suite/opposition.js';
import { crossingOf, playArms, setupOf } from '../suite/search.js';
import type { Fitted } from '../suite/suite.js';
import type { Question } from './question.js';

/** How much more opposition brings the risk of a fight back to what it was. */
export interface Budget {
  /** `levels` is the sum of the monsters' levels, for a base with no XP. */
  readonly unit: 'xp' | 'levels';
  /** `change` is a share, such as 0.2 for a fifth more. It is null where no opposition matched. */
  readonly levels: readonly { readonly level: number; readonly change: Estimate | null }[];
}

export async function budgetOf(fights: readonly Fitted[], question: Question): Promise<Budget> {
  const { without, runs, seed, runner } = question;
  const { standardXp, encounterLevel } = without.base;
  const levels = await mapOn(runner, fights, async (fight) => {
    const { opposition } = fight;
    const before = setupOf(fight.body, without).arm;
    const guess = { rung: fight.rung, stride: 2 };
    const crossing = await crossingOf(topRung(opposition), guess, runs, async (rung, trials) => {
      const after = setupOf(fight.bodyOf(monstersAt(opposition, rung)), question.with).arm;
      const played = await playArms([before, after], `${seed} budget ${fight.name}`, trials, runner);
      return played.differences(1, 0).risk as Estimate;
    });
    const worthAt = (rung: number): number => sum(levelsAt(opposition, rung).map((one) => worthOf(without.base, one)));
    const changeAt = (place: number | null): number | null => {
      if (place === null) return null;
      const [under, over] = [worthAt(Math.floor(place)), worthAt(Math.ceil(place))];
      return (under + (over - under) * (place % 1)) / worthAt(fight.rung) - 1;
    };
    const [value, low, high] = [crossing.value, crossing.low, crossing.high].map(changeAt);
    return { level: fight.level, change: value === null ? null : { value, low, high, n: runs } };
  });
  return { unit: standardXp || encounterLevel ? 'xp' : 'levels', levels };
}

/** Where the book rates fights by encounter level, a monster's award is that of all the weaker ones that equal it. */
function worthOf({ standardXp, encounterLevel }: Pack, level: number): number {
  if (standardXp) return standardXp(level);
  return encounterLevel && level > 1 ? 2 ** (level / 2) : level;
}
