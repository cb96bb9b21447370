import { isHarmless } from '../../../scenario/unplayed.js';
import { readRoutine } from '../attacks/routine.js';
import { type Terms, termsOf } from '../attacks/terms.js';
import { SUMMONED } from '../clauses/clauses.js';
import { bothGuards, isGuarded } from '../clauses/guards.js';
import { isArea, isUnlimited, type Kit, needsGrab, type Outcome, played, unplayed } from '../kit.js';
import { isOnItsTurn, type Power, useOf } from '../text/power.js';
import { brief } from '../text/wording.js';
import { addTriggered } from '../triggers/answers.js';
import { changesTheMoment } from '../triggers/interrupts.js';
import { namesATarget, type Trigger } from '../triggers/triggers.js';
import { type Effect, type Guard, trimmed } from '../written.js';
import { readBoons } from './boons.js';

const RECHARGES_AND_USES = /^(.+) recharges,? and @ (?:immediately )?uses it(?: immediately)?/;
const IN_COMPANY = / (?:as long as|if) an ally is within (?:near |close burst )?(\d+)(?: squares)?(?: of it)?(?=\.?$)/;
const DESTROYED = /(?:,? and |^)@ is destroyed\.?$/;
const THE_ALLY = /^(?:the|that) (?:triggering )?ally /;
/** With these it has no minor action to spare, or cannot shift. */
const TOO_BUSY = ['dazed', 'stunned', 'surprised', 'unconscious', 'prone'];

/** A power with no attack roll of its own. */
export function readUnrolled(power: Power, kit: Kit): Outcome {
  const terms = termsOf(power);
  const body: string[] = [];
  const left: string[] = [];
  for (const { label, text } of power.sections) {
    if (label === 'target') terms.takeAll(text);
    else if (label === '' || label === 'effect') body.push(terms.takeLeading(`${text.replace(/\.$/, '')}. `).trim());
    else if (label !== 'trigger' && label !== 'requirement') left.push(brief(`${label}: ${text}`));
  }
  const whole = body.filter((part) => part !== '').join(' ');
  const [crowd = ''] = (terms.shape.burst && /^(?:each ally|one ally|(?:all )?allies) in the burst /.exec(whole)) || [];
  if (crowd !== '') terms.takeAll(crowd.trim());
  const text = whole.slice(crowd.length);
  if (terms.unknown.length > 0) return unplayed(brief(terms.unknown[0]));
  const outcome = terms.trigger
    ? readReactions(power, terms, terms.trigger, text, kit)
    : readAction(power, terms, text, kit);
  return outcome.isPlayed ? played([...terms.left, ...outcome.left, ...left]) : outcome;
}

function readReactions(power: Power, terms: Terms, trigger: Trigger, text: string, kit: Kit): Outcome {
  const outcome = readReaction(power, terms, { ...trigger, also: undefined }, text, kit);
  // One use cannot be shared between two traits.
  if (trigger.also && outcome.isPlayed && !isUnlimited(power.use))
    return played([...outcome.left, 'its second trigger']);
  const second = trigger.also && outcome.isPlayed ? readReaction(power, terms, trigger.also, text, kit) : undefined;
  return second?.isPlayed ? played([...outcome.left, ...second.left]) : (second ?? outcome);
}

function readReaction(power: Power, terms: Terms, trigger: Trigger, text: string, kit: Kit): Outcome {
  const { burst, blast } = terms.shape;
  if (isArea(terms.shape) && trigger.when !== 'mark_ignored') return unplayed('it gives no attack roll');
  const words = (trigger.when === 'dropped' ? text.replace(DESTROYED, '') : text)
    .replace(RECHARGES_AND_USES, '@ uses $1')
    .replace(/^as a (?:reaction|free action),? /, '')
    .replace(/^(?:it|they) /, (pronoun) => (trigger.isOwn ? '@ ' : pronoun));
  const [company = '', range] = IN_COMPANY.exec(words) ?? [];
  const isForTheAlly = THE_ALLY.test(words) && /^ally_(?!dropped)/.test(trigger.when) && !/\bthe target\b/.test(words);
  const first = isForTheAlly ? 'friend' : namesATarget(trigger) ? undefined : 'self';
  const read = readBoons(power, words.replace(isForTheAlly ? THE_ALLY : company, ''), kit, first);
  const { left } = read;
  if (isForTheAlly) for (const effect of read.effects) effect.on ??= 'target';
  if (/^(?:bloodied|damaged|ally_struck|ally_would_take)$/.test(trigger.when) && / against the target\b/.test(words))
    for (const effect of read.effects) if (effect.attack && !effect.on) effect.on = 'attacker';
  if (range && !read.effects.every(({ on }) => on === 'self')) return unplayed();
  // No guard looks for an ally, but an effect on one does, and brings the others with it.
  const effects: Effect[] = range
    ? [{ temporary_hp: '0', on: 'ally', range: Number(range), with: read.effects }]
    : read.effects;
  // What is not understood in a reaction is often its price.
  if (
    read.effects.length === 0 ||
    !left.every(isHarmless) ||
    terms.friends ||
    effects.some(({ attack }) => attack === '')
  )
    return unplayed();
  // Only a blow struck hand to hand is sure to leave its target within a melee range.
  const isMelee = terms.hasRange && !(terms.shape.range ?? burst ?? blast);
  const needs = bothGuards(terms.guard, isMelee ? { if: ['melee'] } : {}) ?? terms.guard;
  const guard = bothGuards(needs, trimmed({ unless_self_tagged: read.guard?.unless_self_tagged })) ?? needs;
  const outcome = addTriggered(power, trigger, guard, effects, kit);
  return outcome.isPlayed ? played([...outcome.left, ...left]) : outcome;
}

function readAction(power: Power, terms: Terms, text: string, kit: Kit): Outcome {
  const isUsable = isOnItsTurn(power.action) || (power.action === 'free' && power.use.use !== undefined);
  if (power.action !== undefined && !isUsable) return unplayed();
  const routine = readRoutine(power, terms, text, kit);
  if (routine) return routine;
  return isOfItself(terms.guard) && power.action !== undefined ? readSupport(power, terms, text, kit) : unplayed();
}

/** A power for itself or its friends has no enemy for a guard to judge. */
function isOfItself({ if: facts = [], unless = [], if_self: _, ...others }: Guard): boolean {
  return (
    !isGuarded(others) && [...facts, ...unless].every((fact) => /^(?:bloodied|flying|mounted|dim_light)$/.test(fact))
  );
}

/** Healing, boons and ways of moving, for itself or its allies. */
function readSupport(power: Power, terms: Terms, printed: string, kit: Kit): Outcome {
  const { friends, shape, hasRange, guard } = terms;
  const isAround = !friends && shape.burst !== undefined && shape.range === undefined;
  const text = isAround ? printed.replace(/(?<!fires) in the burst\b/g, ` within ${shape.burst} squares`) : printed;
  if (hasRange && !friends && text === printed)
    return unplayed(/\d damage|\bthe target\b/.test(text) ? 'it gives no attack roll' : '');
  const { effects, left, ...boons } = readBoons(power, text, kit, friends ? 'friend' : 'self');
  const isOwn = effects.every(({ on, shift, recharge }) => (on ?? shift ?? recharge) !== undefined);
  // The guards of an effect on others judge each of them.
  const isJudged = (effect: Effect): boolean =>
    (friends ?? effect.teleport ?? effect.range) !== undefined || isOfItself(effect);
  const isPlain = (effect: Effect): boolean =>
    (effect.attack ?? effect.all_of?.[0].attack) === undefined && !changesTheMoment(effect) && isJudged(effect);
  if (effects.length === 0 || !effects.every(isPlain) || !(friends || isOwn)) return unplayed();
  const isShift = effects.every(({ shift, on }) => shift !== undefined && !on);
  if (isShift && !left.every(isHarmless)) return unplayed();
  const isOnTheHeld = effects.every((effect) => effect.on === 'enemies' && needsGrab(effect));
  // For a minor action these cost next to nothing, so they are done as each turn starts, if they help.
  if (
    (isShift || isOnTheHeld) &&
    !friends &&
    power.action === 'minor' &&
    isUnlimited({ ...power.use, cooldown: undefined })
  ) {
    const keys = isShift ? { effects } : { if_self: ['grabbing'], effects: [...effects, { lose_action: ['minor'] }] };
    const trait = bothGuards(guard, { when: 'turn_start', unless_target: TOO_BUSY, ...keys });
    if (!trait) return unplayed();
    kit.addTrait(power.name, trait);
    return played(left);
  }
  const range = friends && (shape.burst ?? [shape.range ?? 1].flat()[0]);
  const aimed = (effect: Effect): Effect => {
    if (!friends) return { ...effect, on: effect.on === 'self' ? undefined : effect.on };
    if (effect.on !== undefined && effect.on !== 'target') return effect;
    return terms.sparesItself
      ? { ...effect, on: friends, range }
      : { ...effect, on: effect.shift ? 'target' : effect.on };
  };
  const own = effects.map((effect) => bothGuards(trimmed(aimed(effect)), guard));
  if (!own.every((effect) => effect !== undefined)) return unplayed();
  const reach = terms.sparesItself ? {} : { target: friends, range };
  const timely = boons.guard
    ? [own.length > 1 ? { all_of: own } : own[0]].map((one) => bothGuards(one, boons.guard ?? {}) ?? one)
    : own;
  kit.powers[kit.freeKey(power.name)] = trimmed({ ...useOf(power), ...boons.use, ...reach, effects: timely });
  if (effects.some(({ summon }) => summon) && !power.use.use && !kit.limitsSummons)
    left.push(`summoning more than ${SUMMONED} at once`);
  return played([...left, ...(power.rechargesWhenBloodied ? ['its recharge'] : [])]);
}
