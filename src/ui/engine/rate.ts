import { INLINE_RUNNER } from '../../runner/runner.js';
import { without } from '../../scenario/data.js';
import { type Rating, rateCreature } from '../../study/rate/rating.js';
import { mapAt } from '../edits/paths.js';
import { pathOf, stockLevelOf, type TroopId } from '../edits/troops.js';
import { caseOf, type Subject } from './subject.js';

/** Few enough to answer in seconds. */
const RUNS = 200;

/** One monster of the fight, under the fight's rules, as `perilous rate` measures it. */
export function rateTroop(subject: Subject, id: TroopId): Promise<Rating> {
  const { cell, variant } = caseOf(subject);
  const { rules } = cell.compile(variant);
  const scenario = cell.written(variant);
  const written = without(mapAt(scenario, pathOf(id)), 'arrives');
  // The level is written in, or a stock monster would follow the party that measures it.
  const use = String(written.use).replace(/^stock\//i, '');
  const level = stockLevelOf({ ...scenario, rules: rules.base.name }, { ...id, written: { ...written, use } });
  const creature = level === undefined ? written : { ...without(written, 'level_offset'), level };
  return rateCreature(id.name, creature, rules, INLINE_RUNNER, { runs: RUNS });
}
