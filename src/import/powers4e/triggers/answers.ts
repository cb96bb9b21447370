import { bothGuards, isGuarded } from '../clauses/guards.js';
import {
  barOnceSpent,
  dueTag,
  isArea,
  isUnlimited,
  type Kit,
  type Outcome,
  plainKey,
  played,
  spending,
  spentTag,
  unplayed,
} from '../kit.js';
import { isImmediate, type Power } from '../text/power.js';
import { type Attack, type Aura, type Effect, type Guard, type Trait, trimmed } from '../written.js';
import { changesTheMoment, moves, type Timed, timed } from './interrupts.js';
import { namesATarget, type Trigger, WATCHED } from './triggers.js';

// The trait or aura that answers a trigger.

/** The events that name only whoever dealt the damage. */
const SUFFERED = ['damaged', 'bloodied', 'dropped'];

export function addTriggered(power: Power, event: Trigger, guard: Guard, answer: Effect[], kit: Kit): Outcome {
  if (event.also) return unplayed('it has two triggers');
  if (event.aura) return addWatch(power, event, guard, answer, kit);
  if (event.dealt !== undefined) return isGuarded(guard) ? unplayed() : addTally(power.name, event.dealt, answer, kit);
  // Of all that a last standard action could be, an attack is the one that matters.
  const basic = kit.attackNamed('basic');
  const isLastBlow = event.when === 'dropped' && basic && answer.every((one) => one.extra_action === 'standard');
  const blamed = (isLastBlow ? [{ attack: basic }] : answer).map(
    (one: Effect): Effect =>
      SUFFERED.includes(event.when) && !isAimed(one) && !changesTheMoment(one) ? { ...one, on: 'attacker' } : one,
  );
  const isLone = blamed.every(({ attack, from }) => attack !== undefined && !from && !isArea(kit.attacks[attack]));
  const moment = timed(event, blamed, power.action === 'interrupt', isLone);
  if (!moment) return unplayed('it changes what its trigger does not offer');
  const { trigger, effects, isEarly } = moment;
  const kind = event.attack === undefined ? {} : guardFor(event.attack, kit);
  const own = kind && bothGuards(guard, kind);
  const awaited = own && awaiting(power, event, own, effects, kit);
  const both = awaited && bothGuards(trigger.guard, awaited);
  if (!both) return unplayed('its requirements');
  const fault = faultInTrigger(trigger, power, effects, kit);
  if (fault !== undefined) return unplayed(fault);
  const isOnce = event.when === 'dropped' && isEarly && isLone;
  const missing = addTraits(power, event, moment, { ...both, ...limitOf(power, event, moment, isOnce) }, kit);
  const attacks = effects.flatMap(({ attack }) => kit.attacks[attack ?? ''] ?? []);
  const isInTime =
    isEarly ||
    ['mark_ignored', 'enemy_leaves', 'fight_start'].includes(trigger.when) ||
    trigger.when.includes('would_') ||
    attacks.some(({ advantage }) => advantage);
  // Whoever has come into reach, and goes no farther, has no move left to stop.
  const onlyHalts = attacks.some(({ damage, hit }) => !damage && hit?.every(({ halt }) => halt));
  return played([
    ...missing,
    ...(isLastBlow ? ['any use of its action but a basic attack'] : []),
    ...(trigger.left === undefined || onlyHalts ? [] : [trigger.left]),
    ...(power.action === 'interrupt' && !isInTime ? ['acting before its trigger, not after'] : []),
  ]);
}

function limitOf(power: Power, event: Trigger, { trigger, effects }: Timed, isOnce: boolean): Trait {
  const { use, uses = 1, recharge, cooldown } = power.use;
  // The rules allow one free attack in a turn. What a charge sets off is no charge, and so needs no limit.
  const couldRepeat =
    ['hit', 'miss', 'kill'].includes(trigger.when) &&
    effects.some(({ attack }) => attack) &&
    !isImmediate(power) &&
    !trigger.guard.if?.includes('charge');
  // The fallen have no immediate action, nor has anyone in its own turn, but these still happen.
  const isFree = event.when === 'dropped' || (event.leaves ?? event.spoiltBy) !== undefined;
  return {
    limit: (use ?? recharge) || isOnce ? 'encounter' : cooldown || couldRepeat ? 'round' : undefined,
    uses: uses > 1 ? uses : undefined,
    recharge,
    immediate: (isImmediate(power) && !isFree) || undefined,
  };
}

/** Returns the occasions that it misses. */
function addTraits(power: Power, event: Trigger, { trigger, effects }: Timed, keys: Trait, kit: Kit): string[] {
  const { name, rechargesWhenBloodied } = power;
  const spent: Effect[] = event.leaves === undefined ? [] : [{ untag: dueTag(event.leaves) }];
  const traits: Trait[] = [{ when: trigger.when, ...keys, effects: [...spent, ...effects] }];
  const isSingle = keys.limit === 'encounter' && !keys.uses && !keys.recharge && !rechargesWhenBloodied;
  // Whoever moves when it is attacked does so after a miss too.
  const onAMiss = event.when === 'targeted' && effects.some(moves);
  const canShare = isSingle || keys.limit === undefined;
  if (onAMiss && canShare)
    traits.push({ when: 'missed', ...keys, effects: effects.filter((one) => !changesTheMoment(one)) });
  const isTagged = isSingle && (onAMiss || kit.body.spentUntilTold.includes(name.toLowerCase()));
  // One use before it is bloodied, and one after.
  const halves: Guard[] = rechargesWhenBloodied ? [{ unless: ['bloodied'] }, { if: ['bloodied'] }] : [{}];
  for (const trait of traits) {
    if (isTagged) {
      barOnceSpent(name, trait);
      Object.assign(trait, { limit: undefined, effects: [...(trait.effects ?? []), spending(name)] });
    }
    for (const half of halves) kit.addTrait(name, trimmed(bothGuards(trait, half) ?? trait));
  }
  return onAMiss && !canShare ? ['its use when the attack misses'] : [];
}

/** The guard, with the tag that the answer waits for: that it was declared, or that a form is over. */
function awaiting(power: Power, event: Trigger, guard: Guard, effects: readonly Effect[], kit: Kit): Guard | undefined {
  if (event.leaves !== undefined) {
    const tag = dueTag(event.leaves);
    const isForm = kit.powers[plainKey(event.leaves)]?.effects.some(({ after }) =>
      after?.some((one) => one.tag === tag),
    );
    return isForm ? bothGuards(guard, { if_self_tagged: [tag] }) : undefined;
  }
  if (!kit.declared || !isImmediate(power)) return event.spoiltBy ? undefined : guard;
  const tag = `${plainKey(power.name)}_declared`;
  const helps: Guard = { unless_self_tagged: guard.unless_self_tagged };
  if (effects.every(({ heal }) => heal)) helps.while = 'hp < max_hp';
  kit.declared.push(trimmed({ tag, until: 'encounter', ...helps }));
  if (event.spoiltBy) {
    const untag: Effect = { untag: tag, on: 'self' };
    kit.addTrait(`${power.name} spoilt`, { when: 'would_take', if_type: event.spoiltBy, effects: [untag] });
  }
  return bothGuards(guard, { if_self_tagged: [tag] });
}

/** An aura takes no action, and counts no uses. */
function addWatch(power: Power, event: Trigger, guard: Guard, answer: readonly Effect[], kit: Kit): Outcome {
  const { name, use } = power;
  const { affects = 'all', radius = Object.values(kit.auras)[0]?.radius } = event.aura ?? {};
  const isSingle = use.use !== undefined && !use.uses && !power.rechargesWhenBloodied;
  const both = bothGuards(event.guard, isSingle ? { ...guard, unless_self_tagged: [spentTag(name)] } : guard);
  if (!both || radius === undefined || !(isSingle || isUnlimited(use))) return unplayed();
  if (answer.some((one) => one.attack !== undefined || changesTheMoment(one))) return unplayed();
  const lands = event.guard.if_target?.includes('my_partner') && answer.some(({ shift }) => shift);
  if (lands) kit.assumed.add('lands it on its feet');
  const effects = [
    ...(lands ? [{ end: ['prone'], on: 'self' as const }] : []),
    ...answer.map((one): Effect => (one.shift && !one.on ? { ...one, on: 'self', ...(lands && { away: true }) } : one)),
    ...(isSingle ? [spending(name)] : []),
  ].map((one) => bothGuards(one, both));
  if (!effects.every((one) => one !== undefined)) return unplayed();
  if (event.when === 'leaves') {
    // The tag also ends when the aura's bearer moves off, or drops.
    const after = [{ all_of: effects, if_target: ['acting'], while: 'hp > 0' }];
    const inside: Effect = { tag: `in_${plainKey(name)}`, until: 'leaves_aura', after };
    kit.addAura(name, { radius, affects, when: 'always', effects: [inside] });
  } else kit.addAura(name, { radius, affects, when: event.when as Aura['when'], effects });
  return played(isImmediate(power) && !isSingle ? ['its cost in immediate actions'] : []);
}

/** A tag counts the damage down, and the answer follows its end. */
function addTally(name: string, most: number, answer: readonly Effect[], kit: Kit): Outcome {
  if (!answer.every(({ on, attack }) => on === 'self' && attack === undefined)) return unplayed();
  const tag = `${plainKey(name)}_ahead`;
  const effects: Effect[] = [{ tag, by: most + 1, until: 'encounter', after: [...answer] }];
  kit.addTrait(`${name} start`, { when: 'fight_start', effects });
  kit.addTrait(name, { when: 'would_deal', effects: [{ untag: tag, by: 'damage', on: 'self' }] });
  return played();
}

/** Why a trigger could not bring these effects about, if it could not. */
function faultInTrigger(trigger: Trigger, power: Power, effects: readonly Effect[], kit: Kit): string | undefined {
  const { when, guard } = trigger;
  const attacks = effects.flatMap(({ attack }) => (attack === undefined ? [] : [kit.attacks[attack]]));
  const isOfAnAlly = when.startsWith('ally_') && when !== 'ally_dropped';
  const isClear = (one: Effect): boolean =>
    isAimed(one) || (isOfAnAlly && (one.on === 'target' || changesTheMoment(one)));
  if (!namesATarget(trigger) && !when.startsWith('would_') && !effects.every(isClear))
    return 'its trigger names no target';
  const isSpent = ({ on, shift, recharge, attack, become }: Effect): boolean =>
    (attack ?? become) === undefined && (on === 'self' || (shift ?? recharge) !== undefined);
  if (when === 'dropped' && (effects.some(isSpent) || !attacks.every(isArea))) return 'acting as it falls';
  // No guard asks whether a blow was critical before its damage counts.
  if (when === 'would_take' && guard.if?.includes('critical')) return 'its requirements';
  if (WATCHED.includes(when) && guard.within === undefined) return 'its trigger gives no distance';
  if (!isUnlimited(power.use) || isImmediate(power)) return undefined;
  if (['hit', 'miss', 'mark_ignored', 'kill'].includes(when) && attacks.some(isArea))
    return 'an area that a blow sets off';
  return undefined;
}

/** No guard names an attack, but its kind will do where it has no other of that kind. */
export function guardFor(name: string, kit: Kit): Guard | undefined {
  const kindOf = (one: Attack): string => (isArea(one) ? 'area' : one.range === undefined ? 'melee' : 'ranged');
  const key = kit.attackNamed(name) ?? '';
  const attack = kit.attacks[key];
  const rolled = Object.entries(kit.attacks).filter(([, { routine, action }]) => !routine && action !== 'follow_up');
  // An attack with a choice in it has become two.
  const isOnly =
    attack && rolled.every(([own, one]) => own === key || own === `${key}_other` || kindOf(one) !== kindOf(attack));
  return isOnly && !attack.routine ? { if: [kindOf(attack)] } : undefined;
}

function isAimed({ on, shift, attack, recharge }: Effect): boolean {
  return (on ?? shift ?? attack ?? recharge) !== undefined && on !== 'target';
}
