import { bothGuards, guardOf } from './guards.js';
import { isArea, isUnlimited, type Kit, type Outcome, played, unplayed } from './kit.js';
import type { Power } from './power.js';
import { type Effect, type Guard, trimmed } from './written.js';

export interface Trigger {
  readonly when: string;
  readonly guard: Guard;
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
    ['on a charge, if (?:the|its) basic(?: melee)? attack hits', { when: 'hit', guard: { if: ['charge'] } }],
    [`${FOE}(?: ${IN_REACH})? stands up(?: from prone)?`, { when: 'enemy_stands', guard: {} }],
    ['an adjacent enemy stands up(?: from prone)?', { when: 'enemy_stands', guard: ADJACENT }],
    [`${FOE}(?: ${IN_REACH})? (?:is knocked|falls) prone`, { when: 'enemy_prone', guard: {} }],
    [`${FOE} does not move (?:during|on) (?:its|their) turn`, { when: 'enemy_stays', guard: {} }],
    [
      `${FOE} (?:leaves|(?:attempts to )?moves? out of) (?:an adjacent square|a square adjacent to @)|an adjacent enemy moves or shifts`,
      { when: 'enemy_leaves', guard: ADJACENT },
    ],
    [`${FOE} moves or shifts ${IN_REACH}`, { when: 'enemy_leaves', guard: {}, left: 'a move into its reach' }],
    [
      `${FOE} sees @ for the first time`,
      { when: 'fight_start', guard: {}, left: 'any use but one as the fight starts' },
    ],
  ] satisfies [string, Trigger][]
).map(([pattern, trigger]) => [new RegExp(`^(?:${pattern})$`), trigger]);

/** The events that any enemy, however far, can bring about. */
export const WATCHED = ['enemy_prone', 'enemy_stands', 'enemy_stays', 'enemy_leaves'];

/** The events that name another creature, which is then the target. */
export const AIMED = ['struck', 'missed', 'hit', 'mark_ignored', ...WATCHED];

export function triggerOf(words: string): Trigger | undefined {
  const text = words.replace(/^(?:triggered )?(?:when|whenever|if|each time|any time) /, '');
  for (const [pattern, when] of EVENTS) {
    const match = pattern.exec(text);
    if (match) return { when, guard: match[1] ? { if: [match[1]] } : {} };
  }
  const deed = DEEDS.find(([pattern]) => pattern.test(text));
  if (deed) return deed[1];
  const guard = text.startsWith('@ hits ') ? guardOf(text.slice('@ hits '.length)) : undefined;
  return guard && { when: 'hit', guard };
}

/** Why a trigger could not bring these effects about, if it could not. */
function faultInTrigger(
  { when, guard }: Trigger,
  power: Power,
  effects: readonly Effect[],
  kit: Kit,
): string | undefined {
  const attacks = effects.flatMap(({ attack }) => (attack === undefined ? [] : [kit.attacks[attack]]));
  const isOwn = (effect: Effect): boolean =>
    (effect.on ?? effect.shift ?? effect.attack ?? effect.recharge) !== undefined;
  if (!AIMED.includes(when) && !effects.every(isOwn)) return 'its trigger names no target';
  if (when === 'dropped' && (attacks.length < effects.length || !attacks.every(isArea))) return 'acting as it falls';
  if (WATCHED.includes(when) && guard.within === undefined) return 'its trigger gives no distance';
  if (!isUnlimited(power.use) || isImmediate(power)) return undefined;
  if (['hit', 'mark_ignored', 'kill'].includes(when) && attacks.some(isArea)) return 'an area that a blow sets off';
  // What a charge sets off is no charge.
  const repeats = when === 'hit' && attacks.length > 0 && !guard.if?.includes('charge');
  return repeats ? 'an attack that could repeat for ever' : undefined;
}

function isImmediate({ action }: Power): boolean {
  return action === 'reaction' || action === 'interrupt';
}

/** Adds the trait that answers a trigger. */
export function addTriggered(power: Power, trigger: Trigger, guard: Guard, effects: Effect[], kit: Kit): Outcome {
  const both = bothGuards(trigger.guard, guard);
  const fault = both ? faultInTrigger(trigger, power, effects, kit) : 'its requirements';
  if (fault !== undefined) return unplayed(fault);
  const { use, uses = 1, recharge, cooldown } = power.use;
  kit.addTrait(
    power.name,
    trimmed({
      when: trigger.when,
      ...both,
      limit: (use ?? recharge) ? 'encounter' : cooldown ? 'round' : undefined,
      // The fallen have no immediate action, but what they do as they fall still happens.
      immediate: isImmediate(power) && trigger.when !== 'dropped' ? true : undefined,
      effects,
    }),
  );
  return played([
    ...(trigger.left === undefined ? [] : [trigger.left]),
    ...(recharge !== undefined || uses > 1 || power.rechargesWhenBloodied ? ['any use after the first'] : []),
    ...(power.action === 'interrupt' && !['mark_ignored', 'enemy_leaves'].includes(trigger.when)
      ? ['acting before its trigger, not after']
      : []),
  ]);
}
