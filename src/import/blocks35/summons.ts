import { type Data, without } from '../../scenario/data.js';
import type { Column } from './block.js';
import { type Draft, type Gap, type Reading, type Special, written } from './draft.js';
import { ratingOf } from './numbers.js';
import { countOf, numberIn, wordsOf } from './text.js';

const SUMMONS = /"summon(":|_)/;
const MOST_SPAWN = 3;
const ROOTED = {
  uprooting: { when: 'turn_start', limit: 'encounter', effects: { condition: 'dazed', until: 'end_of_target_turn' } },
};

function addBrute(draft: Draft, name: string, level: number): void {
  draft.summons.set(name, { use: 'brute', level });
  draft.notes.push(`A stock brute of level ${level} stands for what it summons.`);
}

/** It calls another of its own kind if it can, at the odds for that. A stock brute stands for anything else. */
export function addSummoning(draft: Draft, text: string, { name }: Special): Gap {
  const kinds = wordsOf(draft.column.name).slice(0, 1).join();
  const at = text.search(new RegExp(`\\banother\\b|summon (1|one) ${kinds}\\b|, or ${kinds}\\b`));
  const percent = numberIn(text.slice(Math.max(0, at)), /(\d+)% chance/) ?? 100;
  const check = percent < 100 ? { bonus: 0, dc: 21 - Math.round(percent / 5) } : undefined;
  const uses = countOf(/^(\w+) per day/.exec(text)?.[1] ?? '') || 1;
  if (at >= 0) draft.summons.set('kin', { like: draft.column });
  else
    addBrute(draft, 'kin', Math.max(1, Math.min(30, Math.floor(ratingOf(draft.column.fields) ?? 1) - (check ? 0 : 3))));
  if (uses > 1) draft.summons.set('kin', { ...draft.summons.get('kin'), count: uses });
  const call = { summon: 'kin', range: '30 ft', until: 'encounter' };
  const delay = /arrive in (\d+d\d+) rounds/.exec(text)?.[1];
  draft.powers.set(name, { uses, effects: written({ ...(delay ? { delay, after: call } : call), check }) });
  return null;
}

/** Those whom it kills rise on its side, if that takes only rounds. Each turn has the chance that gives the same wait. */
export const addSpawn: Reading = (draft, text, { name }) => {
  const [, kind, sides] = /becomes an? ([a-z -]+?) (?:under [a-z ]+)?(?:with)?in 1d(\d) rounds/.exec(text) ?? [];
  if (!kind) return undefined;
  const like = draft.entry.columns.find((column) => column.name.toLowerCase() === kind) ?? draft.column;
  draft.summons.set('spawn', { like, count: MOST_SPAWN });
  const check = { bonus: 0, dc: 21 - Math.round(40 / (Number(sides) + 1)) };
  const effects = { summon: 'spawn', from_the_slain: true, until: 'encounter', check };
  draft.traits.set(name, { when: 'turn_start', while: 'round > 1', effects });
  return null;
};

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
  draft.summons.set('tree', {
    like: draft.column,
    count,
    traits: ROOTED,
    speed: `${numberIn(text, /speed of (\d+)/) ?? 10} ft`,
  });
  const summon = { summon: 'tree', range: `${numberIn(text, /within (\d+) feet/) ?? 30} ft`, until: 'encounter' };
  draft.traits.set(name, { when: 'fight_start', effects: Array(count).fill(summon) });
  draft.notes.push('It is taken to have trees at hand, and to wake them as the fight begins.');
  return null;
}

/** Its summons. One that is `like` a column has the creature that `read` gives for it, but calls no others. */
export function summonsOf({ summons }: Draft, read: (column: Column) => Data): Data {
  const callsNone = (part: unknown): boolean => !SUMMONS.test(JSON.stringify(part));
  const kept = (parts: unknown): Data => Object.fromEntries(Object.entries(parts ?? {}).filter(callsNone));
  return Object.fromEntries(
    [...summons].map(([name, { like, ...own }]) => {
      if (!like) return [name, own];
      const body = ['edition', 'xp', 'summons', 'unmodelled'].reduce<Data>(
        (keys, key) => without(keys, key),
        read(like as Column),
      );
      const parts = {
        abilities: [body.abilities ?? []].flat().filter(callsNone),
        powers: kept(body.powers),
        traits: { ...kept(body.traits), ...kept(own.traits) },
      };
      return [
        name,
        {
          ...Object.keys(parts).reduce<Data>((keys, key) => without(keys, key), { ...body, ...own }),
          ...written(parts),
        },
      ];
    }),
  );
}
