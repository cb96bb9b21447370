import { HEDGE, readFollowing, sentencesIn } from './effects.js';
import { bothGuards, guardOf, leadingGuard } from './guards.js';
import { type Kit, type Outcome, played, unplayed } from './kit.js';
import { stanceWhileWorking } from './suspension.js';
import { readAuraTrick, withoutObscuring } from './tricks/auras.js';
import { brief } from './wording.js';
import type { Aura, Effect } from './written.js';

const WHO = '(?:(?:an?|any|each|all) )?(living )?(creatures?|enemy|enemies|ally|allies)';
const INSIDE = '(?:in|within|inside) (?:the |this )?aura';
const TURN = `(enters?(?: the aura)? or )?(start|end)s?(?:ing)? (?:its|their|his or her) turns? (?:${INSIDE}|in it|there|(adjacent to @))`;
const ON_A_TURN = new RegExp(`^(?:${WHO} (?:that |who )?${TURN} |if ${WHO} ${TURN}, )(.+)$`);
const TURN_LAST = new RegExp(`^(${WHO}) (.+) if (?:it|they) (${TURN})$`);
const STANDING = new RegExp(`^${WHO} (?:${INSIDE} (.+)|(.+) while (?:(?:they are|it is) )?${INSIDE})$`);
const ENTERS_FIRST = /(enters?) the aura or ((?:start|end)s? (?:its|their) turns?) (?:there|within it|in it)/;
const NOT_ITS_KIND =
  /(?<=^(?:an? |any )?(?:living )?creatures?)(?:, other than (?:an? )?([\w@ ]+),| that are not ([\w ]+?s)(?= that | take | gain ))/;
const ON_A_ROLL = new RegExp(
  `^(?:(?:each time|whenever|when|if) ${WHO} ${INSIDE}(, including @ itself,)? (misses(?: (?:on|with) an attack(?: roll)?)?|fails a saving throw), |${WHO} ${INSIDE} that (misses(?: (?:on|with) an attack)?|fails a saving throw) )(.+)$`,
);
const WHILE_INSIDE = / until (?:they|it) leaves? the aura$/;
const SUSPENDED = /\b(?:negated|suppressed|deactivated|inactive|function|functions|active only|aura ends)\b/;
const A_ROUND = " until the start of the target's next turn";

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
  const kind = others ? kit.kindNamed((others[1] ?? others[2]).replace('@', kit.body.name)) : undefined;
  const isChoosy = others !== null && kind === undefined;
  const first = rest
    .replace(NOT_ITS_KIND, '')
    .replace(ENTERS_FIRST, '$1 or $2 in the aura')
    .replace(TURN_LAST, '$1 that $5 $4');
  const timed = ON_A_TURN.exec(first)?.slice(1);
  const standing = timed ? null : STANDING.exec(first);
  const [living, who, enters, edge, adjacent] =
    timed?.slice(timed[1] === undefined ? 5 : 0) ?? standing?.slice(1, 3) ?? [];
  const deed = timed?.[10] ?? standing?.[3] ?? standing?.[4];
  if (deed === undefined) return undefined;
  // What comes of entering, and has no duration, lasts while they are there.
  const isUntimed = Boolean(enters) && /^grants? combat advantage$/.test(deed);
  const isStanding = standing !== null || WHILE_INSIDE.test(deed) || isUntimed;
  const clause = deed.replace(WHILE_INSIDE, '').replace(/^(?:it|they) /, '');
  const sentence = /^(?:@ |makes )/.test(clause) ? clause : `the target ${clause}`;
  const read = readFollowing(isStanding ? sentence + A_ROUND : sentence, kit);
  const spared = [...((living && guardOf('living creatures')?.unless_tagged) || []), ...(kind ? [kind] : [])];
  const guard = { ...own, ...(spared.length > 0 && { unless_tagged: spared }) };
  const effects = read.effects.map((effect) => bothGuards(effect, guard));
  if (effects.length === 0 || !effects.every((effect) => effect !== undefined)) return undefined;
  if (effects.some(({ attack }) => attack === '')) return undefined;
  const left = [...read.left, ...(isChoosy ? ['its effect on allies of another kind'] : [])];
  const affects = isChoosy ? 'enemies' : sideOf(who);
  const when = edge === 'end' ? 'end_of_turn' : 'start_of_turn';
  return {
    affects,
    when,
    effects,
    onEntering: Boolean(enters) || standing !== null,
    isStanding,
    isAdjacent: Boolean(adjacent),
    left,
  };
}

function sideOf(who: string): Aura['affects'] {
  return who.startsWith('enem') ? 'enemies' : who.startsWith('all') ? 'allies' : 'all';
}

/** An aura that answers a miss or a failed save. */
function readWatchful(name: string, radius: number, text: string, kit: Kit): Outcome | undefined {
  const [, living, who, itself, roll, otherLiving, otherWho, otherRoll, deed] =
    ON_A_ROLL.exec(text.replace(/\.$/, '')) ?? [];
  if (deed === undefined || (living ?? otherLiving)) return undefined;
  const when = (roll ?? otherRoll).startsWith('miss') ? 'miss' : 'failed_save';
  const { effects, left } = readFollowing(deed.startsWith('@ ') ? deed : `the target ${deed.replace(/^it /, '')}`, kit);
  if (left.length > 0 || effects.some(({ attack, on }) => attack !== undefined || (itself && on !== 'self')))
    return undefined;
  if (itself && when !== 'miss') return undefined;
  kit.auras[kit.freeKey(name)] = { radius, affects: sideOf(who ?? otherWho), when, effects };
  if (itself) kit.addTrait(name, { when, effects });
  return played();
}

/** Only a zone answers those who enter it. Others move between its bearer's turns, so one lies round it then. */
function layAround(name: string, { radius, affects, effects }: Omit<Aura, 'when'>, kit: Kit): void {
  const onOthers = effects.map((effect) => bothGuards(effect, { while: 'distance > 0' }) ?? effect);
  const zone = { radius, affects, when: ['enter'], effects: onOthers };
  for (const [when, word] of [
    ['fight_start', 'first'],
    ['turn_end', 'edge'],
  ])
    kit.addTrait(`${name} ${word}`, { when, effects: [{ zone, until: 'start_of_next_turn' }] });
}

/** The attack of an aura reaches all who are in it. */
function withReach(effect: Effect, radius: number, kit: Kit): Effect {
  const attack = kit.attacks[effect.attack ?? ''];
  if (!attack || attack.range !== undefined || (attack.reach ?? 1) >= radius) return effect;
  return { ...effect, attack: kit.addFollowUp(`${effect.attack} wide`, { ...attack, reach: radius }) };
}

export function readAura(name: string, radius: number, printed: string, kit: Kit): Outcome {
  const text = withoutObscuring(name, radius, printed, kit);
  if (text === '' && printed !== '') return played();
  const special =
    readAuraTrick(name, radius, text, kit) ?? (radius > 0 ? readWatchful(name, radius, text, kit) : undefined);
  if (special) return special;
  const sentences = sentencesIn(text);
  const visits = sentences.map((sentence) => visitIn(sentence, kit));
  const at = visits.findIndex((visit) => visit !== undefined);
  const visit = visits[at];
  const in_stance = stanceWhileWorking(name, sentences.at(-1) ?? '', kit);
  const others = sentences.slice(0, in_stance ? -1 : undefined).filter((_, index) => index !== at);
  if (!visit || radius < 1 || (visit.isAdjacent && radius > 1)) return unplayed();
  if (sentences.slice(0, at).some((one) => HEDGE.test(one)) || others.some((one) => SUSPENDED.test(one)))
    return unplayed();
  const { affects } = visit;
  const clings = visit.isStanding && visit.effects.every((one) => one.until === 'start_of_target_turn' && !one.on);
  const when = clings && visit.onEntering ? 'always' : visit.when;
  const effects = visit.effects.map((effect) => ({
    ...withReach(effect, radius, kit),
    ...(in_stance && { in_stance }),
    ...(clings && { until: 'leaves_aura' }),
  }));
  kit.auras[kit.freeKey(name)] = { radius, affects, when, effects };
  const isLaid =
    visit.onEntering && !visit.isStanding && when === 'start_of_turn' && !effects.some(({ attack }) => attack);
  if (isLaid) layAround(name, { radius, affects, effects }, kit);
  return played([
    ...visit.left,
    ...(visit.onEntering && !isLaid && !visit.isStanding ? ['its effect on those who enter it'] : []),
    ...(visit.isStanding && !clings ? ['entering and leaving it between the starts of turns'] : []),
    ...others.map(brief),
  ]);
}
