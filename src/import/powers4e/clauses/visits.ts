import type { Kit } from '../kit.js';
import { sideOf } from '../triggers/triggers.js';
import { type Aura, trimmed } from '../written.js';
import { readFollowing } from './effects.js';
import { bothGuards, guardOf, leadingGuard } from './guards.js';

export const WHO =
  '(?:(?:an?|any|each|all) )?(living |swimming |bloodied |undead )?(creatures?|enemy|enemies|ally|allies)';
export const INSIDE = '(?:in|within|inside) (?:the |this )?aura';
const TURN = `(enters?(?: the aura)? or )?(start|end)s?(?:ing)? (?:its|their|his or her) turns? (?:${INSIDE}|in it|there|(adjacent to @))`;
const ON_A_TURN = new RegExp(`^(?:${WHO} (?:that |who )?${TURN} |if ${WHO} ${TURN}, )(.+)$`);
const TURN_LAST = new RegExp(`^(${WHO}) (.+) if (?:it|they) (${TURN})$`);
const STANDING = new RegExp(`^${WHO} (?:${INSIDE} (.+)|(.+) while (?:(?:they are|it is) )?${INSIDE})$`);
const ENTERS_FIRST = /(enters?) the aura or ((?:start|end)s? (?:its|their) turns?) (?:there|within it|in it)/;
const NOT_ITS_KIND =
  /(?<=^(?:an? |any )?(?:living )?creatures?)(?:, other than (?:an? )?([\w@ ]+),| that are not ([\w ]+?s)(?= that | take | gain ))/;
const UNTAGGED =
  /(?<=^[\w ]*(?:creatures?|enemy|enemies)) (?:without|that (?:don't|do not|doesn't|does not) have) the (\w+) (?:tag|keyword)/;
const WHILE_INSIDE = / until (?:they|it) leaves? the aura$/;
export const A_ROUND = " until the start of the target's next turn";

/** What happens to those in an aura or a zone, and when. */
export interface Visit extends Pick<Aura, 'affects' | 'when' | 'effects'> {
  readonly onEntering: boolean;
  /** It holds for as long as they are inside. */
  readonly isStanding: boolean;
  readonly isAdjacent: boolean;
  readonly left: readonly string[];
}

export function visitIn(words: string, kit: Kit): Visit | undefined {
  const { guard: own, rest } = (words.startsWith('while @') && leadingGuard(words)) || { guard: {}, rest: words };
  const others = NOT_ITS_KIND.exec(rest);
  const kind = others ? kit.kindNamed((others[1] ?? others[2]).replace('@', kit.body.name)) : UNTAGGED.exec(rest)?.[1];
  const isChoosy = others !== null && kind === undefined;
  const first = rest
    .replace(others ? NOT_ITS_KIND : UNTAGGED, '')
    .replace(ENTERS_FIRST, '$1 or $2 in the aura')
    .replace(TURN_LAST, '$1 that $5 $4');
  const timed = ON_A_TURN.exec(first)?.slice(1);
  const standing = timed ? null : STANDING.exec(first);
  const [adjective, who, enters, edge, adjacent] =
    timed?.slice(timed[1] === undefined ? 5 : 0) ?? standing?.slice(1, 3) ?? [];
  const predicate = timed?.[10] ?? standing?.[3] ?? standing?.[4];
  if (predicate === undefined) return undefined;
  // What comes of entering, and has no duration, lasts while they are there.
  const isUntimed = Boolean(enters) && /^grants? combat advantage$/.test(predicate);
  const isStanding = standing !== null || WHILE_INSIDE.test(predicate) || isUntimed;
  const clause = predicate.replace(WHILE_INSIDE, '').replace(/^(?:it|they) /, '');
  const sentence = /^(?:@ |makes )/.test(clause) ? clause : `the target ${clause}`;
  const read = readFollowing(isStanding ? sentence + A_ROUND : sentence, kit);
  const chosen = bothGuards(
    (adjective && guardOf(`${adjective}creatures`)) || {},
    trimmed({ unless_tagged: kind ? [kind] : [] }),
  );
  const guard = chosen && bothGuards(own, chosen);
  const effects = read.effects.map((effect) => guard && bothGuards(effect, guard));
  if (effects.length === 0 || !effects.every((effect) => effect !== undefined)) return undefined;
  if (effects.some(({ attack }) => attack === '')) return undefined;
  return {
    affects: isChoosy ? 'enemies' : sideOf(who),
    when: edge === 'end' ? 'end_of_turn' : 'start_of_turn',
    effects,
    onEntering: Boolean(enters) || standing !== null,
    isStanding,
    isAdjacent: Boolean(adjacent),
    left: [...read.left, ...(isChoosy ? ['its effect on allies of another kind'] : [])],
  };
}
