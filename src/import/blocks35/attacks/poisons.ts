import { type Draft, type Rider, UNPLAYED } from '../draft.js';
import {
  afflictionIn,
  isMechanical,
  ROUNDS_IN_A_MINUTE,
  type Save,
  saveIn,
  sentencesOf,
  together,
} from '../text/phrases.js';
import { FINER_DETAILS } from '../text/threats.js';

/** Those that are put on weapons, and that a block may only name: the DC, and the initial and secondary damage. */
const NAMED: readonly (readonly [string, number, string, string])[] = [
  ['greenblood oil', 13, '1 Con', '1d2 Con'],
  ['black adder venom', 11, '1d6 Con', '1d6 Con'],
  ['small centipede poison', 11, '1d2 Dex', '1d2 Dex'],
  ['drow poison', 13, 'unconscious', 'unconscious'],
  ['medium spider venom', 14, '1d4 Str', '1d4 Str'],
  ['large scorpion venom', 18, '1d6 Str', '1d6 Str'],
  ['giant wasp poison', 18, '1d6 Dex', '1d6 Dex'],
  ['wyvern poison', 17, '2d6 Con', '2d6 Con'],
  ['purple worm poison', 24, '1d6 Str', '2d6 Str'],
  ['deathblade', 20, '1d6 Con', '2d6 Con'],
];

/** The usual text of the first poison that these words name, or else nothing. */
export function namedPoisonIn(words: string): string {
  const [, dc, initial, secondary] = NAMED.find(([name]) => words.toLowerCase().includes(name)) ?? [];
  return dc ? `Injury, Fortitude DC ${dc}, initial damage ${initial}, secondary damage ${secondary}.` : '';
}

/** The save in the text, or else the one in a table by size. */
export function saveFor({ entry, column }: Draft, text: string, vs: string): Save | undefined {
  const dc = /\btable\b|as follows/.test(text) ? Number(entry.lookUp(column, /\bDC$/)) : 0;
  return saveIn(text) ?? (dc > 0 ? { vs, dc } : undefined);
}

export function poison(draft: Draft, text: string): Rider {
  const save = saveFor(draft, text, 'fort');
  const both =
    /initial and secondary (?:damage|effect)(?: of)? ([^.]+)/.exec(text)?.[1] ??
    (/indicated damage/.test(text) ? draft.entry.lookUp(draft.column, /^Damage$/) : undefined);
  const [, ...stages] =
    /initial (?:damage|effect) (.+?)[,;] (?:and )?secondary (?:damage|effect) ([^.]+)/.exec(text) ?? [];
  const brief = /DC \d+(?: Fortitude save)?(?: or|,) ([^.]+)/
    .exec(text)?.[1]
    .replace(/(?<=\w)\/(?=\d)/, '|')
    .split('|');
  const [initial, secondary = 'none'] = both ? [both, both] : stages.length > 0 ? stages : (brief ?? []);
  if (!save || initial === undefined) return UNPLAYED;
  const [first, second] = [initial, secondary].map((stage) =>
    // Nothing wakes the drugged.
    together(afflictionIn(stage.replace(/a?sleep/, 'unconscious')), { type: 'poison', save }),
  );
  const lost = [first.length === 0 && initial, second.length === 0 && secondary].filter(
    (stage) => stage && stage !== 'none',
  );
  const hit = [
    ...first,
    ...(second.length > 0 ? [{ delay: ROUNDS_IN_A_MINUTE, type: 'poison', after: second[0] }] : []),
  ];
  if (hit.length === 0) return UNPLAYED;
  if (/leaving its stinger/.test(text)) return { hit: [...hit, { die: true, on: 'self' }], gap: null };
  const hasMore = sentencesOf(text)
    .slice(1)
    .some(
      (sentence) => isMechanical(sentence) && !/table|as follows|indicated damage|^After 1 minute|doses/.test(sentence),
    );
  return { hit, gap: lost.length > 0 ? `its ${lost.join(' or ')}` : hasMore ? FINER_DETAILS : null };
}
