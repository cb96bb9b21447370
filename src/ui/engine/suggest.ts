import { INLINE_RUNNER } from '../../runner/runner.js';
import { InputError } from '../../scenario/problem.js';
import type { Estimate } from '../../study/result.js';
import { runCell } from '../../study/study.js';
import { search } from '../../study/workbench/search.js';
import { leversOf } from '../edits/levers.js';
import { isSame, readData } from '../file/read.js';
import { stageOf } from './stage.js';
import { type Subject, soleCellOf } from './subject.js';

/** The setting of one lever that comes nearest a chance of death. */
export interface Suggestion {
  readonly lever: number;
  readonly setting: number;
  /** On dice that the search never saw. */
  readonly risk: Estimate;
}

const FIGHTS = { onMap: 400, withoutMap: 2000 };
/** A probe is long enough to expect this many deaths at the target. */
const DEATHS_TO_SEE = 10;
const SCOUT_SHARE = 0.1;

/** Where the fight as it is comes nearest, the answer is the next setting past the target, or null if none is. */
export async function tryLever(subject: Subject, lever: number, target: number): Promise<Suggestion | null> {
  const scenario = readData(subject.text) ?? {};
  const { blocks, pieces } = stageOf(subject);
  const { settings } = leversOf(scenario, blocks)[lever];
  const full = Math.max(pieces.length > 0 ? FIGHTS.onMap : FIGHTS.withoutMap, Math.ceil(DEATHS_TO_SEE / target));

  const riskAt = async (setting: number, runs: number, seedSuffix = ''): Promise<Estimate | null> => {
    try {
      const cell = soleCellOf({ ...subject, text: JSON.stringify(settings[setting].edit(scenario)) });
      const [outcome] = await runCell({ ...cell, runs, seed: cell.seed + seedSuffix }, INLINE_RUNNER);
      return outcome.cell.metrics.any_death;
    } catch (error) {
      // Such as a level that the edition does not have, or more creatures than the map holds.
      if (error instanceof InputError) return null;
      throw error;
    }
  };
  const { nearest, bracket } = await search(
    settings.length - 1,
    target,
    async (step) => ({
      ...step,
      estimate: await riskAt(step.position, Math.ceil(full * (step.isFull ? 1 : SCOUT_SHARE))),
    }),
    () => {},
  );
  const best = [nearest, ...(bracket ?? [])].find(
    (one) => one !== undefined && !isSame(settings[one.position].edit(scenario), scenario),
  );
  if (best === undefined) return null;
  const risk = await riskAt(best.position, full, ' confirm');
  return risk && { lever, setting: best.position, risk };
}
