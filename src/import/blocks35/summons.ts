import { type Data, without } from '../../scenario/data.js';
import { type Draft, type Gap, type Special, written } from './draft.js';
import { ratingOf } from './numbers.js';
import { countOf, numberIn } from './text.js';

/** Stands in for the summoner's own numbers, until they are all known. */
const ITS_LIKE = 'its like';

function addBrute(draft: Draft, name: string, level: number): void {
  draft.summons.set(name, { use: 'brute', level });
  draft.notes.push(`A stock brute of level ${level} stands for what it summons.`);
}

/** It may call one of its own kind, which a stock brute of its rating stands for. */
export function addSummoning(draft: Draft, text: string, { name }: Special): Gap {
  const percent = numberIn(text, /(\d+)% chance/) ?? 100;
  const check = percent < 100 ? { bonus: 0, dc: 21 - Math.round(percent / 5) } : undefined;
  addBrute(draft, 'kin', Math.max(1, Math.min(30, Math.floor(ratingOf(draft.column.fields) ?? 1) - (check ? 0 : 3))));
  draft.powers.set(name, { uses: 1, effects: written({ summon: 'kin', range: '30 ft', until: 'encounter', check }) });
  return null;
}

/** "One creature of CR 4 always accompanies it." */
export function addCompanion(draft: Draft, text: string, { name }: Special): Gap | undefined {
  const level = numberIn(text, /\bCR (\d+)/);
  if (!level) return undefined;
  addBrute(draft, 'thrall', level);
  draft.traits.set(name, { when: 'fight_start', effects: { summon: 'thrall', until: 'encounter' } });
  return null;
}

/** Trees that fight as it does, once they have taken a round to uproot themselves. */
export function addAnimatedTrees(draft: Draft, text: string, { name }: Special): Gap {
  const count = countOf(/up to (\w+) trees/.exec(text)?.[1] ?? '') || 1;
  draft.summons.set('tree', { use: ITS_LIKE, count, speed: `${numberIn(text, /speed of (\d+)/) ?? 10} ft` });
  const summon = { summon: 'tree', range: `${numberIn(text, /within (\d+) feet/) ?? 30} ft`, until: 'encounter' };
  draft.traits.set(name, { when: 'fight_start', effects: Array(count).fill(summon) });
  draft.notes.push('It is taken to have trees at hand, and to wake them as the fight begins.');
  return null;
}

/** Its summons, given the creature that it has turned out to be. */
export function summonsOf({ summons }: Draft, creature: Data): Data {
  const body = ['edition', 'xp', 'powers', 'unmodelled'].reduce((keys, key) => without(keys, key), creature);
  const rooted = {
    uprooting: { when: 'turn_start', limit: 'encounter', effects: { condition: 'dazed', until: 'end_of_target_turn' } },
  };
  return Object.fromEntries(
    [...summons].map(([name, one]) => [
      name,
      one.use === ITS_LIKE ? { ...body, ...without(one, 'use'), traits: rooted } : one,
    ]),
  );
}
