import type { Kit } from '../kit.js';
import { FAR, LONGEST_HOLD } from '../text/wording.js';
import { type Effect, trimmed } from '../written.js';

/** The keys that make an effect fall on someone other than its user or its target. */
export type Aim = Pick<
  Effect,
  'on' | 'range' | 'from' | 'within' | 'if_tagged' | 'unless_tagged' | 'if_target' | 'if_rank'
>;

const NEAR = '(?:adjacent to|next to|within (\\d+)(?: squares?)?(?: of)?|in (?:a )?close burst (\\d+))';
const OTHERS = new RegExp(
  `^(?:(an?|one|another|each|all|every) )?(?:other )?(adjacent )?(?:(standard|non-?minion) (?:\\(not an? [\\w ,]+\\) )?)?(creatures?|enemy|enemies|ally|allies)(?: (${NEAR})(?: (@ or the target|the target|@|it))?)?(?: not under (\\w+))? (?:also )?`,
);
const THE_HELD =
  /^each (?:grabbed creature|(?:creature|enemy) (?:grabbed by (?:@|it)|(?:that )?(?:@|it) (?:is grabbing|has grabbed))) /;

const KIN = /^(one|each|all) (?:other )?([\w -]+?)(?= within | adjacent to )/;

/** The subject in "each enemy adjacent to the target takes...". `hasTarget` says whether the words have one. */
export function othersAt(words: string, hasTarget: boolean, kit: Kit): { aims: Aim[]; rest: string } | undefined {
  const [random, squares = 1] = /^a random creature (?:adjacent to|within (\d+) squares of) @ /.exec(words) ?? [];
  if (random) return { aims: [{ on: 'anyone', range: Number(squares) }], rest: words.slice(random.length) };
  if (!hasTarget && THE_HELD.test(words))
    return {
      aims: [{ on: 'enemies', range: LONGEST_HOLD, if_target: ['grabbed_by_me'] }],
      rest: words.replace(THE_HELD, ''),
    };
  const [lead, count, kind] = KIN.exec(words) ?? [];
  const tag = lead === undefined ? undefined : kit.kindNamed(kind);
  if (lead === undefined || tag === undefined) return plainOthersAt(words, hasTarget);
  const kin = plainOthersAt(`${count} allies${words.slice(lead.length)}`, hasTarget);
  return kin && { ...kin, aims: kin.aims.map((aim) => ({ ...aim, if_tagged: [tag] })) };
}

function plainOthersAt(words: string, hasTarget: boolean): { aims: Aim[]; rest: string } | undefined {
  const match = OTHERS.exec(words);
  if (!match) return undefined;
  const [all, count, adjacent, rank, who, near, within, burst, centre, spared] = match;
  const isOfTarget = centre === 'the target' || centre === '@ or the target';
  const isOne = /^(?:an?|one|another)$/.test(count ?? '');
  const isAnywhere = (adjacent ?? near) === undefined;
  if ((isAnywhere && (hasTarget || !isOne || who !== 'ally')) || (hasTarget ? centre === 'it' : isOfTarget))
    return undefined;
  const kind = trimmed<Aim>({
    if_rank: rank ? ['standard', ...(rank === 'standard' ? [] : ['elite', 'solo'])] : [],
    unless_tagged: spared ? [spared] : [],
  });
  const range = isAnywhere ? FAR : Number(within ?? burst ?? 1);
  const place: Aim = { range, ...(isOfTarget && { from: 'target' }), ...kind };
  const rest = words.slice(all.length);
  if (isOne) return { aims: [{ on: who.startsWith('all') ? 'ally' : 'enemy', ...place }], rest };
  const friends: Aim[] = who.startsWith('enem') ? [] : [{ on: 'allies', ...place }];
  // The engine's "enemies" leaves the target out.
  const target: Aim[] = hasTarget && !isOfTarget ? [{ within: range, ...kind }] : [];
  return {
    aims: [...friends, ...(who.startsWith('all') ? [] : [{ on: 'enemies', ...place } as const, ...target])],
    rest,
  };
}
