import type { Kit } from './kit.js';
import type { Effect } from './written.js';

/** The keys that make an effect fall on someone other than its user or its target. */
export type Aim = Pick<Effect, 'on' | 'range' | 'from' | 'within' | 'if_tagged'>;

const NEAR = '(?:adjacent to|next to|within (\\d+)(?: squares?)?(?: of)?|in (?:a )?close burst (\\d+))';
const OTHERS = new RegExp(
  `^(?:(an?|one|another|each|all|every) )?(?:other )?(adjacent )?(creatures?|enemy|enemies|ally|allies)(?: (${NEAR})(?: (@ or the target|the target|@|it))?)? (?:also )?`,
);

const KIN = /^(one|each|all) (?:other )?([\w -]+?)(?= within | adjacent to )/;

/** The subject in "each enemy adjacent to the target takes...". `hasTarget` says whether the words have one. */
export function othersAt(words: string, hasTarget: boolean, kit: Kit): { aims: Aim[]; rest: string } | undefined {
  const [random, squares = 1] = /^a random creature (?:adjacent to|within (\d+) squares of) @ /.exec(words) ?? [];
  if (random) return { aims: [{ on: 'anyone', range: Number(squares) }], rest: words.slice(random.length) };
  const [lead, count, kind] = KIN.exec(words) ?? [];
  const tag = lead === undefined ? undefined : kit.kindNamed(kind);
  if (lead === undefined || tag === undefined) return plainOthersAt(words, hasTarget);
  const kin = plainOthersAt(`${count} allies${words.slice(lead.length)}`, hasTarget);
  return kin && { ...kin, aims: kin.aims.map((aim) => ({ ...aim, if_tagged: [tag] })) };
}

function plainOthersAt(words: string, hasTarget: boolean): { aims: Aim[]; rest: string } | undefined {
  const match = OTHERS.exec(words);
  if (!match) return undefined;
  const [all, count, adjacent, who, near, within, burst, centre] = match;
  const isOfTarget = centre === 'the target' || centre === '@ or the target';
  if ((adjacent ?? near) === undefined || (hasTarget ? centre === 'it' : isOfTarget)) return undefined;
  const place: Aim = { range: Number(within ?? burst ?? 1), ...(isOfTarget && { from: 'target' }) };
  const rest = words.slice(all.length);
  if (/^(?:an?|one|another)$/.test(count ?? ''))
    return { aims: [{ on: who.startsWith('all') ? 'ally' : 'enemy', ...place }], rest };
  const friends: Aim[] = who.startsWith('enem') ? [] : [{ on: 'allies', ...place }];
  // The engine's "enemies" leaves the target out.
  const target: Aim[] = hasTarget && !isOfTarget ? [{ within: place.range }] : [];
  return {
    aims: [...friends, ...(who.startsWith('all') ? [] : [{ on: 'enemies', ...place } as const, ...target])],
    rest,
  };
}
