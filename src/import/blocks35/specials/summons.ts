import { type Data, without } from '../../../scenario/data.js';
import { LIMITS } from '../../../scenario/limits.js';
import { type Draft, type Gap, type Reading, type Special, written } from '../draft.js';
import type { Column } from '../layout/block.js';
import { ratingOf } from '../numbers.js';
import { COUNT, countOf, numberIn, wordsOf } from '../text/text.js';

const SUMMONS = /"summon(":|_)/;
const MOST_SPAWN = 3;
/** Its own spells may need the rest of the room for summons. */
const MOST_CALLED = 8;
const ROOTED = {
  uprooting: { when: 'turn_start', limit: 'encounter', effects: { condition: 'dazed', until: 'end_of_target_turn' } },
};

function addBrute(draft: Draft, name: string, level: number): void {
  draft.summons.set(name, { use: 'brute', level });
  draft.notes.push(`A stock brute of level ${level} stands for what it summons.`);
}

/** One of the things that it may summon. */
interface Call {
  readonly like: Column;
  readonly count: number;
  readonly percent: number;
}

const CHOICE = new RegExp(String.raw`^(?:(\d+d\d+|an?|another|${COUNT}) )?([a-z ]+?)(?: with a.*)?$`);

/** "1d4 imps or one fiend with a 50% chance, or another grue with a 20% chance": those whose blocks are at hand. */
function callsIn({ column, neighbours }: Draft, text: string): Call[] {
  const list = /\b(?:summons?|calls?) ([^.]*)/.exec(text)?.[1] ?? '';
  const choices = list.split(/,? or |, /);
  const columns = [column, ...neighbours.map((one) => one.column)];
  return choices.flatMap((choice, index) => {
    const [, amount = '', kind = ''] = CHOICE.exec(choice) ?? [];
    const isNamed = ({ name }: Column): boolean =>
      name
        .split(/[,()]/)
        .some((part) => part !== '' && ['', 's', 'es'].some((end) => kind === wordsOf(part).join(' ') + end));
    const like = amount === 'another' ? column : columns.find(isNamed);
    const count = /\dd\d/.test(amount) ? meanOf(amount) : countOf(amount) || 1;
    const percent = numberIn(choices.slice(index).join(), /(\d+)% chance/) ?? 100;
    return like ? [{ like, count, percent }] : [];
  });
}

function meanOf(dice: string): number {
  const [count, sides] = dice.split('d').map(Number);
  return Math.max(1, Math.floor((count * (sides + 1)) / 2));
}

/** Twice the creatures are worth 2 more of a rating. */
function strengthOf({ like, count, percent }: Call): number {
  const rating = ratingOf(like.fields) ?? 1;
  return percent * count * (rating < 2 ? rating : 2 ** (rating / 2));
}

/** It makes the call that brings the most on average. A stock brute stands in where it has the block for none. */
export function addSummoning(draft: Draft, text: string, { name }: Special): Gap {
  const uses = Math.min(LIMITS.summons, countOf(/^(\w+) per day/.exec(text)?.[1] ?? '') || 1);
  const room = Math.min(MOST_CALLED, Math.floor(LIMITS.summons / uses));
  const [best] = callsIn(draft, text)
    .map((call) => ({ ...call, count: Math.min(room, call.count) }))
    .sort((one, other) => strengthOf(other) - strengthOf(one));
  const percent = best?.percent ?? numberIn(text, /(\d+)% chance/) ?? 100;
  const chance = percent < 100 && Math.max(1, percent);
  const count = best?.count ?? 1;
  if (best) draft.summons.set('kin', { like: best.like });
  else
    addBrute(
      draft,
      'kin',
      Math.max(1, Math.min(30, Math.floor(ratingOf(draft.column.fields) ?? 1) - (chance ? 0 : 3))),
    );
  if (uses * count > 1) draft.summons.set('kin', { ...draft.summons.get('kin'), count: uses * count });
  const one = { summon: 'kin', range: '30 ft', until: 'encounter' };
  const call = count > 1 ? { all_of: Array(count).fill(one) } : one;
  const delay = /arrive in (\d+d\d+) rounds/.exec(text)?.[1];
  draft.powers.set(name, { uses, effects: written({ ...(delay ? { delay, after: call } : call), chance }) });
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
      const body = ['edition', 'xp', 'summons', 'copies', 'unmodelled'].reduce<Data>(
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
