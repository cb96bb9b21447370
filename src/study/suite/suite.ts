import { stringify } from 'yaml';
import { mapOn, type Runner } from '../../runner/runner.js';
import type { Data } from '../../scenario/data.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import type { Estimates } from '../result.js';
import type { Draft } from './fights.js';
import { monstersAt, topRung } from './opposition.js';
import { kindOfBody, nearestRung, pilotRuns, playArms, setupOf } from './search.js';

/** A draft whose monsters make a close fight. */
export interface Fitted extends Draft {
  /** The name of its part. */
  readonly name: string;
  readonly rung: number;
  readonly body: Data;
}

/** How a file of the suite begins, and is known again. */
export const SUITE_HEADER = '# The standard suite of Perilous.';

/** The mean of the chances of a defeat and of a lost hero, in a close fight. It leaves both room to move. */
const CLOSE = 1 / 3;
const SLACK = 0.09;

function dangerIn({ win, finished, risk, any_death }: Estimates): number {
  return (1 - ((win ?? finished)?.value ?? 0) + ((risk ?? any_death)?.value ?? 0)) / 2;
}

/** Chooses the monsters of each draft by a short pilot, whose dice no measurement shares. */
export async function fitDrafts(
  drafts: readonly Draft[],
  rules: LayeredRules,
  runs: number,
  runner: Runner,
  danger = CLOSE,
): Promise<Fitted[]> {
  const fit = async (draft: Draft, last: Fitted | undefined): Promise<Fitted> => {
    const { level, about, subject, opposition } = draft;
    const { count } = opposition;
    const name = `level ${level}, ${about === 'class' ? `${subject}s` : subject}`;
    const bodyAt = (rung: number): Data => draft.bodyOf(monstersAt(opposition, rung));
    const excess = async (rung: number): Promise<number> => {
      const played = await playArms([setupOf(bodyAt(rung), rules).arm], `pilot ${name}`, pilotRuns(runs), runner);
      return dangerIn(played.estimates(0)) - danger;
    };
    const start = last ? last.rung + count * (level - last.level) : count * (level + 1);
    const rung = await nearestRung(topRung(opposition), excess, { rung: start, stride: count, slack: SLACK });
    return { ...draft, name, rung, body: bodyAt(rung) };
  };
  // Each level starts from what the one before it found.
  const fitted: Fitted[] = [];
  await mapOn(runner, [...new Set(drafts.map(({ subject }) => subject))], async (subject) => {
    let last: Fitted | undefined;
    for (const [nth, draft] of drafts.entries())
      if (draft.subject === subject) last = fitted[nth] = await fit(draft, last);
  });
  return fitted;
}

export function seedOf({ name }: Fitted, seed: string): string {
  return `${seed} ${name}`;
}

/** An ordinary scenario file, with a part for each fight. Each has dice of its own, so that their results can be pooled. */
export function suiteText(fights: readonly Fitted[], frame: Data, seed: string): string {
  const line = {
    collectionStyle: 'flow',
    lineWidth: 0,
    aliasDuplicateObjects: false,
    blockQuote: false,
    doubleQuotedAsJSON: true,
  } as const;
  const parts = fights.flatMap((fight) => {
    const { name, body } = fight;
    const keys = { ...(kindOfBody(body) === 'day' && { kind: 'day' }), seed: seedOf(fight, seed), ...body };
    const lines = Object.entries(keys).map(([key, value]) => `    ${key}: ${stringify(value, line)}`);
    return [`  ${name}:\n`, ...lines];
  });
  const head = stringify(frame, { aliasDuplicateObjects: false });
  return `${SUITE_HEADER} A pilot chose its monsters to make close fights.\n${head}parts:\n${parts.join('')}`;
}

/** A rule set as a scenario would write it, with no file to find. */
export function writtenOut({ layers }: Pick<LayeredRules, 'layers'>): unknown[] {
  return layers.map((layer) => ('name' in layer ? layer.name : layer.settings));
}
