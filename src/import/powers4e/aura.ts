import { HEDGE, readFollowing, sentencesIn } from './effects.js';
import { guardOf } from './guards.js';
import { type Kit, type Outcome, played, unplayed } from './kit.js';
import { brief } from './wording.js';
import type { Aura, Effect } from './written.js';

const WHO = '(?:(?:an?|any|each|all) )?(living )?(creatures?|enemy|enemies|ally|allies)';
const INSIDE = '(?:in|within|inside) (?:the |this )?aura';
const TURN = `(enters?(?: the aura)? or )?(start|end)s?(?:ing)? (?:its|their|his or her) turns? (?:${INSIDE}|in it|there|(adjacent to @))`;
const ON_A_TURN = new RegExp(`^(?:${WHO} (?:that |who )?${TURN} |if ${WHO} ${TURN}, )(.+)$`);
const TURN_LAST = new RegExp(`^(${WHO}) (.+) if (?:it|they) (${TURN})$`);
const STANDING = new RegExp(`^${WHO} (?:${INSIDE} (.+)|(.+) while (?:(?:they are|it is) )?${INSIDE})$`);
const WHILE_INSIDE = / until (?:they|it) leaves? the aura$/;
const SUSPENDED = /\b(?:negated|suppressed|deactivated|inactive|function|functions|active only|aura ends)\b/;
const A_ROUND = " until the start of the target's next turn";

/** The engine applies an aura as a creature inside it starts or ends its turn. */
export function readAura(name: string, radius: number, text: string, kit: Kit): Outcome {
  const sentences = sentencesIn(text).map((sentence) => sentence.replace(TURN_LAST, '$1 that $5 $4'));
  const at = sentences.findIndex((sentence) => ON_A_TURN.test(sentence) || STANDING.test(sentence));
  const others = sentences.filter((_, index) => index !== at);
  if (at < 0 || sentences.slice(0, at).some((sentence) => HEDGE.test(sentence))) return unplayed();
  if (others.some((sentence) => SUSPENDED.test(sentence))) return unplayed();
  const first = sentences[at];
  const timed = ON_A_TURN.exec(first)?.slice(1);
  const standing = timed ? undefined : STANDING.exec(first);
  const [living, who, enters, edge, adjacent] =
    timed?.slice(timed[1] === undefined ? 5 : 0) ?? standing?.slice(1, 3) ?? [];
  const words = timed?.[10] ?? standing?.[3] ?? standing?.[4];
  if (words === undefined || radius < 1 || (adjacent && radius > 1)) return unplayed();
  const isStanding = (standing !== undefined && standing !== null) || WHILE_INSIDE.test(words);
  const clause = words.replace(WHILE_INSIDE, '').replace(/^(?:it|they) /, '');
  const sentence = /^(?:@ |makes )/.test(clause) ? clause : `the target ${clause}`;
  const { effects, left } = readFollowing(isStanding ? sentence + A_ROUND : sentence, kit);
  if (effects.length === 0 || effects.some(({ attack }) => attack === '')) return unplayed();
  const guard = living ? guardOf('living creatures') : {};
  const affects: Aura['affects'] = who.startsWith('enem') ? 'enemies' : who.startsWith('all') ? 'allies' : 'all';
  kit.auras[kit.freeKey(name)] = {
    radius,
    affects,
    when: edge === 'end' ? 'end_of_turn' : 'start_of_turn',
    effects: effects.map((effect): Effect => ({ ...effect, ...guard })),
  };
  return played([
    ...left,
    ...(enters ? ['its effect on those who enter it'] : []),
    ...(isStanding ? ['entering and leaving it between the starts of turns'] : []),
    ...others.map(brief),
  ]);
}
