import type { Doer } from '../clauses/clauses.js';
import { breaksAt, durationAt, endOn, lasts } from '../clauses/durations.js';
import { type Effects, readEffects } from '../clauses/effects.js';
import { dueTag, isUnlimited, type Kit, type Outcome, plainKey } from '../kit.js';
import { isOnItsTurn, type Power } from '../text/power.js';
import { brief, reworded } from '../text/wording.js';
import { type Effect, type Guard, trimmed, type Use } from '../written.js';
import { readTrait } from './traits.js';

// The effects of a power with no attack roll, which may give its user a trait for a time, or another form.

export interface Boons extends Effects {
  /** When it is worth using. */
  readonly guard?: Guard;
  readonly use?: Use;
}

const THIS_TURN = "(?:for the rest|until the end) of (?:this|the|its|@'s)(?: current)? turn";
const SPAN = `(${THIS_TURN}|until the (?:start|end) of (?:(?:its|@'s) next turn|the encounter))`;
const FOR_A_TIME = new RegExp(`^(?:${SPAN}, (.+)|(.+) ${SPAN})$`);
const ENDING =
  /\. (?:after|if|when|once) ((?:it|@) [^.]+), (?:it becomes visible|(?:the|this) effect ends|it loses ([\w ]+?)(?: \(but see [^()]*\))?)\.?$/;

const LEAVES_FORM =
  /(?:\. (?:@|it) can (?:leave|end) (?:\w+ form|(?:this|the) effect) as a minor action| until (?:it|@) (?:(?:ends|leaves|deactivates) (?:(?:the|this) effect|(?!(?:its|the|this|an?) )[\w ]+?|\w+ (?:\w+ )?form)|gets up)(?: as a minor action)?| (?:other than|except)(?: to)? (?:revert to its normal form|end the effect)(?: \(as a minor action\))?)(?=[.;,]|$)/g;
const ENTERS_FORM =
  /(?<=^@ )(?:becomes an? (?!swarm)\w+|enters \w+ form)(?: and |\. (?:while in this form, )?(?:it|@) )/;
const CANNOT_ACT =
  /(?:; otherwise|,? and|\.) (?:(?:it|@) )?(?:loses all other senses and )?(?:(?:cannot|can't) (?:act|take (?:any )?actions)|can take no actions)(?: in \w+ form)?/;
const CANNOT_ATTACK = /\. (?:it|@) (?:cannot|can't) make [\w ]+ attacks(?: while in this (?:stance|form))?/;
/** They are of no use to one who cannot act. */
const SENSES = /,? and tremorsense \d+(?: \(losing all other senses\))?|tremorsense \d+ and /;

/** Whether the words give a state that lasts until their user chooses to leave it. */
export function isForm(text: string): boolean {
  return text.search(LEAVES_FORM) >= 0;
}

export function readBoons(power: Power, text: string, kit: Kit, first: Doer | undefined): Boons {
  if (isForm(text) && first !== 'friend') return readForm(power, text.replace(LEAVES_FORM, ''), kit);
  const [ending = '', events, lost] = (first === 'self' && ENDING.exec(text)) || [];
  const { breaks, rest } = breaksAt(` until ${events}`, 'self');
  const isOwnName = lost === undefined || /^this \w+$/.test(lost) || lost === reworded(power.name.toLowerCase());
  const hasEnding = ending !== '' && rest === '' && isOwnName;
  let isForThisTurn = false;
  const otherwise = (sentence: string): Effect | undefined => {
    const [, before, leading, trailing, after] = FOR_A_TIME.exec(sentence) ?? [];
    const span = before ?? after;
    if (span === undefined || first !== 'self') return undefined;
    const until = durationAt(` ${span}`, 'self')?.until;
    if (until === undefined && !isOnItsTurn(power.action) && !(power.action === 'free' && power.terms.length === 0))
      return undefined;
    const tag = kit.freeKey(`${power.name} on`);
    const guard = trimmed({ if_self_tagged: [tag], if_self: until ? [] : ['acting'] });
    const read = (): Outcome => readTrait(`${power.name} boon`, leading ?? trailing, guard, kit);
    if (!kit.attempt(read).isPlayed) return undefined;
    isForThisTurn ||= until === undefined;
    return { tag, on: 'self', until: until ?? 'start_of_next_turn' };
  };
  const until = hasEnding ? 'encounter' : undefined;
  const { effects, left } = readEffects(hasEnding ? text.replace(ENDING, '') : text, kit, first, { until, otherwise });
  if (hasEnding && !effects.filter(lasts).every((effect) => effect.on === 'self' && endOn(breaks, effect, kit)))
    return { effects: [], left: [brief(ending.slice(1))] };
  // It is used just before an attack.
  return { effects, left, guard: isForThisTurn ? { if: ['enemy_in_reach', 'standard_left'] } : undefined };
}

/** A form that hinders it is left as its next turn starts, and any other is kept. */
function readForm(power: Power, printed: string, kit: Kit): Boons {
  const isInert = CANNOT_ACT.test(printed);
  const words = printed.replace(ENTERS_FORM, '').replace(CANNOT_ACT, '').replace(CANNOT_ATTACK, '');
  const read = readEffects(isInert ? words.replace(SENSES, '') : words, kit, 'self', { until: 'encounter' });
  const effects = [...new Map(read.effects.map((effect) => [JSON.stringify(effect), effect])).values()];
  // What is not understood in a form is often its price.
  if (read.left.length > 0 || effects.length === 0 || !effects.every((one) => one.on === 'self' && lasts(one)))
    return { effects: [], left: [brief(printed)] };
  if (!isInert && !CANNOT_ATTACK.test(printed) && !effects.some(({ condition }) => condition === 'immobilised')) {
    kit.assumed.add('lasts for the rest of the fight');
    return {
      effects,
      left: [],
      guard: trimmed({ unless_self_tagged: effects.flatMap(({ tag }) => tag ?? []).slice(0, 1) }),
    };
  }
  const parts = effects.map((effect) => trimmed({ ...effect, on: undefined, until: undefined }));
  // It would be over before the first regeneration.
  const mends = parts.filter(({ modifier }) => modifier?.regeneration);
  const after: Effect[] = [
    ...mends.map(({ modifier }): Effect => ({ heal: String(modifier?.regeneration), magical: false })),
    { lose_action: ['minor'] },
    { tag: dueTag(power.name), until: 'encounter' },
  ];
  // Tactics weigh a resistance, but would see nothing in the rest but its price.
  const leader = parts.find(({ resist }) => resist) ?? { tag: `${plainKey(power.name)}_on` };
  const still: Effect[] = [{ condition: 'no_opportunities' }, ...(isInert ? [{ lose_action: ['move', 'minor'] }] : [])];
  const others = parts.filter((one) => one !== leader && !mends.includes(one));
  const form: Effect = { ...leader, on: 'self', until: 'start_of_next_turn', with: [...others, ...still], after };
  kit.assumed.add(
    isInert
      ? 'is taken for one round in two, while an enemy is in reach'
      : 'is taken up after an attack, and left as its next turn starts',
  );
  const guard = isInert ? { if: ['enemy_in_reach'] } : { unless: ['standard_left'] };
  return { effects: [form], left: [], guard, use: isInert && isUnlimited(power.use) ? { cooldown: 2 } : {} };
}
