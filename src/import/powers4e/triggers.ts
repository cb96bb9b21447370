import { bothGuards, guardOf } from './guards.js';
import { changesTheMoment, timed } from './interrupts.js';
import { isArea, isUnlimited, type Kit, type Outcome, played, unplayed } from './kit.js';
import type { Power } from './power.js';
import { ANY_TYPES, typesIn } from './wording.js';
import type { Attack, Trait } from './written.js';
import { type Effect, type Guard, trimmed } from './written.js';

export interface Trigger {
  readonly when: string;
  readonly guard: Guard;
  /** Its words are about the creature itself, which a following "it" then means. */
  readonly isOwn?: boolean;
  /** The name of the attack that it must be. */
  readonly attack?: string;
  /** A second event that sets it off. */
  readonly also?: Trigger;
  /** The occasions of it that the engine misses. */
  readonly left?: string;
}

const BY = '(?: (?:by|with) an? (?:(melee|ranged) )?attack)?';
const NO_HP = '0 hit points(?: or (?:below|lower|fewer|less))?';

const EVENTS: readonly (readonly [RegExp, string])[] = (
  [
    ['(?:@ (?:is|becomes) )?(?:first )?bloodied(?: for the first time)?', 'bloodied'],
    [`(?:@ is )?reduced to ${NO_HP}|@ drops to ${NO_HP}|@ (?:dies|is killed)`, 'dropped'],
    [`(?:(?:@ is )?hit|an? (?:enemy|creature) hits @)${BY}`, 'struck'],
    ['an? (melee|ranged) attack hits @', 'struck'],
    [`(?:(?:@ is )?missed|an? (?:enemy|creature) misses @)${BY}`, 'missed'],
    ['an? (melee|ranged) attack misses @', 'missed'],
    ['@ takes damage', 'damaged'],
    ['@ is (?:damaged by|hit and damaged by) an attack', 'damaged'],

    ["an? (?:enemy|creature)'s (?:(melee|ranged) )?attack hits @", 'struck'],
    ["an? (?:enemy|creature)'s (?:(melee|ranged) )?attack misses @", 'missed'],
    ['an? (?:enemy|creature) scores a (critical) hit (?:on|against) @', 'struck'],
    ['@ is (?:the target of|targeted by) an? (?:(melee|ranged) )?attack|@ is attacked', 'targeted'],
    [`@ miss(?:es)?(?: an enemy| a creature| a target)?${BY}`, 'miss'],
    ['@ fails a saving throw', 'would_fail_save'],
    ['an attack causes @ to become bloodied', 'bloodied'],
    [`an ally (?:is reduced|drops) to ${NO_HP}`, 'ally_dropped'],
    ['@ starts its turn', 'turn_start'],
    ['@ ends its turn', 'turn_end'],
    ['at the start of (?:an|the) encounter', 'fight_start'],
    [`@ hits?(?: an enemy| a creature| a target)?${BY}`, 'hit'],
    ['@ scores a (critical) hit', 'hit'],
    [`@ reduces (?:an enemy|a creature|a target) to ${NO_HP}`, 'kill'],
    [
      "an? (?:enemy|creature) marked by @(?:'s \\w+)? makes an attack that (?:does not|doesn't) include (?:@|it)(?: as a target)?",
      'mark_ignored',
    ],
    ["at the start of (?:its|@'s|each of its) turns?", 'turn_start'],
    ["at the end of (?:its|@'s|each of its) turns?", 'turn_end'],
  ] as const
).map(([pattern, when]) => [new RegExp(`^(?:${pattern})$`), when]);

const FOE = '(?:an?|one) (?:enemy|creature)';
const IN_REACH = "(?:in|within) (?:its |@'s )?reach";
const ADJACENT = { within: 1 };

/** Events that say more than their name. Where one gives no distance, that of the attack which answers it stands. */
const DEEDS: readonly (readonly [RegExp, Trigger])[] = (
  [
    ['an adjacent (?:enemy|creature) hits @(?: with an attack)?', { when: 'struck', guard: ADJACENT }],
    [
      `(?:an adjacent enemy|an enemy adjacent to @) (?:hits|damages) (?:@|it)(?: with an attack)?`,
      { when: 'struck', guard: ADJACENT },
    ],
    [
      '(?:an adjacent enemy|an enemy adjacent to @) misses (?:@|it)(?: with an attack)?',
      { when: 'missed', guard: ADJACENT },
    ],
    [`@ is reduced to ${NO_HP} by a non-critical hit`, { when: 'dropped', guard: { unless: ['critical'] } }],
    ['@ hits with (?:a charge|a charge attack)', { when: 'hit', guard: { if: ['charge'] } }],
    ['@ hits with an opportunity attack', { when: 'hit', guard: { if: ['opportunity'] } }],
    [
      "an (?:adjacent enemy|enemy adjacent to @ and|enemy) marked by (?:@|it) (?:shifts|moves|moves or shifts) or makes an attack that (?:does not|doesn't) include (?:@|it)(?: as a target)?",
      { when: 'mark_ignored', guard: ADJACENT, left: 'a marked enemy that moves' },
    ],
    ['on a charge, if (?:the|its) basic(?: melee)? attack hits', { when: 'hit', guard: { if: ['charge'] } }],
    [`${FOE}(?: ${IN_REACH})? stands up(?: from prone)?`, { when: 'enemy_stands', guard: {} }],
    [
      '(?:an adjacent enemy|an enemy adjacent to @) stands up(?: from prone)?',
      { when: 'enemy_stands', guard: ADJACENT },
    ],
    [`${FOE}(?: ${IN_REACH})? (?:is knocked|falls) prone`, { when: 'enemy_prone', guard: {} }],
    [`${FOE} does not move (?:during|on) (?:its|their) turn`, { when: 'enemy_stays', guard: {} }],
    [
      `${FOE} (?:leaves|(?:attempts to )?moves? out of) (?:an adjacent square|a square adjacent to @)|(?:an adjacent enemy|an enemy adjacent to @) (?:moves or shifts|shifts or moves)`,
      { when: 'enemy_leaves', guard: ADJACENT },
    ],
    [`${FOE} moves or shifts ${IN_REACH}`, { when: 'enemy_leaves', guard: {}, left: 'a move into its reach' }],
    [
      `${FOE} sees @ for the first time`,
      // All see it at once, and it has one immediate action.
      { when: 'fight_start', guard: {} },
    ],
    [
      'an ally (?:is|becomes) (?:first )?bloodied',
      {
        when: 'ally_struck',
        guard: { while: '2 * target.hp <= target.max_hp and 2 * (target.hp + damage) > target.max_hp' },
      },
    ],
    ['@ moves', { when: 'moved', guard: {} }],
  ] satisfies [string, Trigger][]
).map(([pattern, trigger]) => [new RegExp(`^(?:${pattern})$`), trigger]);

/** The events that any enemy, however far, can bring about. */
export const WATCHED = ['enemy_prone', 'enemy_stands', 'enemy_stays', 'enemy_leaves'];

/** The events that name another creature, which is then the target. */
export const AIMED = ['struck', 'missed', 'targeted', 'hit', 'miss', 'mark_ignored', ...WATCHED];

/** The events that name only whoever dealt the damage. */
const SUFFERED = ['damaged', 'bloodied', 'dropped'];

const TYPED = new RegExp(`^@ (?:takes (${ANY_TYPES}) damage|is (?:the target of|(hit) by) an? (${ANY_TYPES}) attack)$`);

export function triggerOf(words: string): Trigger | undefined {
  const text = words.replace(/^(?:triggered )?(?:when|whenever|if|each time|any time) /, '');
  const [, event, state] = /^(.+) (while (?:(?:it|@) is )?bloodied)$/.exec(text) ?? [];
  const narrowed = state === undefined ? undefined : triggerOf(event);
  const guard = narrowed && !narrowed.also && bothGuards(narrowed.guard, { if: ['bloodied'] });
  if (narrowed && guard) return { ...narrowed, guard };
  const [one, other] = text.split(/ (?:and|or) (?:again )?when (?:it is )?/);
  const first = eventOf(one);
  const also = other === undefined ? undefined : eventOf(other);
  if (!first || (other !== undefined && !also)) return undefined;
  return { ...first, also, isOwn: !/^an? /.test(text) };
}

function eventOf(text: string): Trigger | undefined {
  for (const [pattern, when] of EVENTS) {
    const match = pattern.exec(text);
    if (match) return { when, guard: match[1] ? { if: [match[1]] } : {} };
  }
  const [, taken, isHit, dealt] = TYPED.exec(text) ?? [];
  if (taken ?? dealt)
    return { when: taken ? 'damaged' : isHit ? 'struck' : 'targeted', guard: { if_type: typesIn(taken ?? dealt) } };
  const attempt = DEEDS.find(([pattern]) => pattern.test(text));
  if (attempt) return attempt[1];
  const guard = text.startsWith('@ hits ') ? guardOf(text.slice('@ hits '.length)) : undefined;
  if (guard) return { when: 'hit', guard };
  const [, verb, attack] = /^@ (hits|misses)(?: an enemy| a creature)? with ([\w@' -]+)$/.exec(text) ?? [];
  return attack === undefined ? undefined : { when: verb === 'hits' ? 'hit' : 'miss', guard: {}, attack };
}

/** Why a trigger could not bring these effects about, if it could not. */
function faultInTrigger(
  { when, guard }: Trigger,
  power: Power,
  effects: readonly Effect[],
  kit: Kit,
): string | undefined {
  const attacks = effects.flatMap(({ attack }) => (attack === undefined ? [] : [kit.attacks[attack]]));
  if (!AIMED.includes(when) && !when.startsWith('would_') && !effects.every(isAimed))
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

function isImmediate({ action }: Power): boolean {
  return action === 'reaction' || action === 'interrupt';
}

function isAimed({ on, shift, attack, recharge }: Effect): boolean {
  return (on ?? shift ?? attack ?? recharge) !== undefined && on !== 'target';
}

/** Adds the trait that answers a trigger. */
export function addTriggered(power: Power, event: Trigger, guard: Guard, answer: Effect[], kit: Kit): Outcome {
  if (event.also) return unplayed('it has two triggers');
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
  const both = own && bothGuards(trigger.guard, own);
  // The rules allow one free attack in a turn. What a charge sets off is no charge, and so needs no limit.
  const couldRepeat =
    ['hit', 'miss', 'kill'].includes(trigger.when) &&
    effects.some(({ attack }) => attack) &&
    !isImmediate(power) &&
    !trigger.guard.if?.includes('charge');
  const fault = both ? faultInTrigger(trigger, power, effects, kit) : 'its requirements';
  if (fault !== undefined) return unplayed(fault);
  const { use, uses = 1, recharge, cooldown } = power.use;
  const isLast = event.when === 'dropped';
  const trait = trimmed<Trait>({
    when: trigger.when,
    ...both,
    limit:
      (use ?? recharge) || (isLast && isEarly && isLone) ? 'encounter' : cooldown || couldRepeat ? 'round' : undefined,
    uses: uses > 1 ? uses : undefined,
    recharge,
    // The fallen have no immediate action, but what they do as they fall still happens.
    immediate: isImmediate(power) && !isLast ? true : undefined,
    effects,
  });
  // One use before it is bloodied, and one after.
  const halves: Guard[] = power.rechargesWhenBloodied ? [{ unless: ['bloodied'] }, { if: ['bloodied'] }] : [{}];
  for (const half of halves) kit.addTrait(power.name, bothGuards(trait, half) ?? trait);
  const attacks = effects.flatMap(({ attack }) => kit.attacks[attack ?? ''] ?? []);
  const isInTime =
    isEarly ||
    ['mark_ignored', 'enemy_leaves', 'fight_start'].includes(trigger.when) ||
    attacks.some(({ advantage }) => advantage);
  // Whoever has come into reach, and goes no farther, has no move left to stop.
  const onlyHalts = attacks.some(({ damage, hit }) => !damage && hit?.every(({ halt }) => halt));
  return played([
    ...(isLastBlow ? ['any use of its action but a basic attack'] : []),
    ...(trigger.left === undefined || onlyHalts ? [] : [trigger.left]),
    ...(power.action === 'interrupt' && !isInTime ? ['acting before its trigger, not after'] : []),
  ]);
}
