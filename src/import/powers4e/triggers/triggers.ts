import { bothGuards, guardOf } from '../clauses/guards.js';
import { ANY_TYPES, NAME, NO_HP, typesIn } from '../text/wording.js';
import { type Aura, type Guard, trimmed } from '../written.js';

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
  /** Only an aura sees it, whose event `when` then is. With no radius, it has that of the creature's own. */
  readonly aura?: Pick<Aura, 'affects'> & { readonly radius?: number };
  /** It comes as the creature's turn starts: if it has left this form, or if no damage of these types has come first. */
  readonly leaves?: string;
  readonly spoiltBy?: string[];
  /** It comes once the creature has dealt more damage than this, in all. */
  readonly dealt?: number;
}

/** With no map, a smaller aura would miss a rider who shoots. */
export const TO_ITS_RIDER = 3;

const BY = '(?: (?:by|with) an? (?:(melee|ranged) )?attack)?';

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
    [`@ miss(?:es)?(?: an enemy| a creature| a target)?(?:${BY}| on an attack(?: roll)?)`, 'miss'],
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
const GUARDED_EVENTS: readonly (readonly [RegExp, Trigger])[] = (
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
      '@ is (?:the target of|targeted by) (?:an? )?melee or (?:a )?ranged attack',
      { when: 'targeted', guard: { unless: ['area'] } },
    ],
    [
      `(?:@'s|its) (?:\\w+ )?(?:mount|chariot|vehicle) (?:is destroyed|dies|(?:is reduced|drops) to ${NO_HP})`,
      { when: 'dies', guard: { if_target: ['my_partner'] }, aura: { affects: 'allies', radius: TO_ITS_RIDER } },
    ],
    ['@ moves', { when: 'moved', guard: {} }],
  ] satisfies [string, Trigger][]
).map(([pattern, trigger]) => [new RegExp(`^(?:${pattern})$`), trigger]);

const PLACE = "(adjacent to (?:@|it)|within (\\d+)(?: squares?)?(?: of (?:@|it))?|(?:in|within) (?:@'s|its) aura)";
const NEARBY = new RegExp(`^(?:an?|one|any) (adjacent )?(ally|enemy|creature)(?: of @)?(?: ${PLACE})? (.+)$`);
const PLACE_LAST = new RegExp(`^(\\w+ \\w+) (dies|is killed) ${PLACE}$`);
const AN_ATTACK = '(?:an? )?(?:(melee|ranged|melee or ranged) )?attack';
const HP_LEFT = 'target.hp + target.temporary_hp - damage';

/** What may befall an ally, and what must then hold. */
const OF_AN_ALLY = (
  [
    [`is hit(?: by ${AN_ATTACK})?`, 'ally_struck'],
    [`is (?:the target of|targeted by) ${AN_ATTACK}|is attacked`, 'ally_targeted'],
    [
      '(?:is|becomes) (?:first )?bloodied',
      'ally_struck',
      '2 * target.hp <= target.max_hp and 2 * (target.hp + damage) > target.max_hp',
    ],
    [`(?:is reduced|drops) to ${NO_HP}`, 'ally_would_take', `damage > 0 and ${HP_LEFT} <= 0`],
    [
      `(?:takes damage that causes (?:it|them) to become|is|becomes) (?:first )?bloodied or (?:(?:be |is )?reduced|drops) to ${NO_HP}`,
      'ally_would_take',
      `damage > 0 and (${HP_LEFT} <= 0 or 2 * target.hp > target.max_hp and 2 * (${HP_LEFT}) <= target.max_hp)`,
    ],
  ] satisfies [string, string, string?][]
).map(([words, when, formula]) => [new RegExp(`^(?:${words})$`), when, formula] as const);

/** What an aura can see anyone do. */
export const IN_AN_AURA = {
  dies: 'dies|is killed',
  miss: 'misses(?: (?:on|with) an attack(?: roll)?)?',
  failed_save: 'fails a saving throw',
  healed: 'regains hit points',
  leaves: 'leaves the aura',
};

export function sideOf(who: string): Aura['affects'] {
  return who.startsWith('enem') ? 'enemies' : who.startsWith('all') ? 'allies' : 'all';
}

/** "An ally within 5 squares is hit", "an adjacent enemy dies". */
function nearbyEventOf(text: string): Trigger | undefined {
  const [, adjacent, who, place, squares, event = ''] = NEARBY.exec(text.replace(PLACE_LAST, '$1 $3 $2')) ?? [];
  const isInAura = place?.endsWith('aura');
  const within = (adjacent ?? place) && !isInAura ? Number(squares ?? 1) : undefined;
  for (const [pattern, when, formula] of who === 'ally' && !isInAura ? OF_AN_ALLY : []) {
    const match = pattern.exec(event);
    const kind: Guard = match?.[1]?.includes(' or ') ? { unless: ['area'] } : { if: match?.[1] ? [match[1]] : [] };
    if (match) return { when, guard: trimmed({ ...kind, within, while: formula }) };
  }
  const [when] = Object.entries(IN_AN_AURA).find(([, words]) => new RegExp(`^(?:${words})$`).test(event)) ?? [];
  return when && (within ?? isInAura) ? { when, guard: {}, aura: { affects: sideOf(who), radius: within } } : undefined;
}

const LEAVES = new RegExp(`^@ (?:leaves|ends) (?:its )?${NAME}$`);
const SPARED = new RegExp(`^@ (?:does not|doesn't) take (${ANY_TYPES}) damage before the start of its next turn$`);

/** What the creature itself comes to, in time. */
function awaitedEventOf(text: string): Trigger | undefined {
  const leaves = LEAVES.exec(text)?.[1];
  if (leaves) return { when: 'turn_start', guard: {}, leaves };
  const types = SPARED.exec(text)?.[1];
  if (types) return { when: 'turn_start', guard: {}, spoiltBy: typesIn(types) };
  const dealt = /^@ has dealt more than (\d+) damage$/.exec(text)?.[1];
  return dealt === undefined ? undefined : { when: 'fight_start', guard: {}, dealt: Number(dealt) };
}

/** The events that any enemy, however far, can bring about. */
export const WATCHED = ['enemy_prone', 'enemy_stands', 'enemy_stays', 'enemy_leaves'];

const AIMED = ['struck', 'missed', 'targeted', 'hit', 'miss', 'mark_ignored', ...WATCHED];

/** Whether it names another creature, which is then the target. */
export function namesATarget({ when, aura }: Trigger): boolean {
  return aura !== undefined || AIMED.includes(when);
}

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
  const other =
    GUARDED_EVENTS.find(([pattern]) => pattern.test(text))?.[1] ?? nearbyEventOf(text) ?? awaitedEventOf(text);
  if (other) return other;
  const guard = text.startsWith('@ hits ') ? guardOf(text.slice('@ hits '.length)) : undefined;
  if (guard) return { when: 'hit', guard };
  const [, verb, attack] = /^@ (hits|misses)(?: an enemy| a creature)? with ([\w@' -]+)$/.exec(text) ?? [];
  return attack === undefined ? undefined : { when: verb === 'hits' ? 'hit' : 'miss', guard: {}, attack };
}
