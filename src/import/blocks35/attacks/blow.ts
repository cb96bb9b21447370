import { QUALITIES } from '../../../engine/rulebook/combat.js';
import type { Data } from '../../../scenario/data.js';
import { type Draft, entryOf, type Rider, type Special, WHOLE, written } from '../draft.js';
import { armourOf } from '../numbers.js';
import { isStandard } from '../specials/specials.js';
import { usageIn } from '../text/areas.js';
import { abilityDamageIn, energyIn } from '../text/phrases.js';
import { AMOUNT, COUNT, countOf, diceOf, numberIn, splitOutside } from '../text/text.js';
import { type Strike, singular } from './attack-line.js';
import { followsHit, riderOf, sappingRider } from './riders.js';
import { type Weapon, weaponNamed } from './weapons.js';

/** One weapon as an attack, but for its bonus. */
export interface Blow {
  /** Null if the engine can play nothing that it does. */
  readonly keys: Data | null;
  /** Whether something that it does is missing, or played roughly. */
  readonly isRough: boolean;
}

const DAMAGE = new RegExp(`^(${AMOUNT})((?: ?[/,] ?(?:\\d+ ?- ?20|x? ?\\d)\\b)*) ?(.*)$`);
/** Properties of a magic weapon that its damage does not show. */
const ENCHANTMENTS = /dancing|disruption|wounding|bane\b|burst|speed|brilliant/;
/** Those that are played. A creature counts as opposed to an alignment unless it has that subtype, or the weapon is holy. */
const PLAYED_ENCHANTMENTS: readonly (readonly [RegExp, Data])[] = [
  [/\bholy/, { damage: '2d6', if_tagged: 'evil' }],
  [/unholy/, { damage: '2d6', unless_tagged: 'evil' }],
  [/anarchic/, { damage: '2d6', if_tagged: 'lawful' }],
  [/axiomatic/, { damage: '2d6', if_tagged: 'chaotic' }],
  [/vorpal/, { die: true, if: 'critical', while: 'natural == 20' }],
];
const COATED = /coat arrows|ranged attacks, coated with poison/;
/** A giant's. */
const ROCK_INCREMENT = 120;
const ASSUMED_RANGE = 30;
/** Letters enough to know a special by, however its word ends. */
const STEM = 6;

export function blowOf(draft: Draft, strike: Strike, isFirst: boolean): Blow {
  const weapon = weaponNamed(strike.weapon);
  const parts = splitOutside(strike.effect.toLowerCase(), / plus | and |, (?![x\d]+-20|x\d)/);
  const main = abilityDamageIn(parts[0] ?? '').length === 0 ? DAMAGE.exec(parts[0] ?? '') : null;
  const [, dice, critical = '', kind = ''] = main ?? [];
  const damage = dice === undefined || dice === '0' ? undefined : diceOf(dice);
  const energy = energyIn(kind) ?? (weapon.types.length === 0 ? energyIn(strike.weapon) : undefined);
  const gaps = [
    ENCHANTMENTS.exec(strike.weapon)?.[0].concat(' quality'),

    strike.rolledCount &&
      !/^1d\d$/.test(strike.rolledCount) &&
      `${strike.bonuses.length} blows stand for ${strike.rolledCount}`,
    kind !== '' && !energy && kind !== 'nonlethal' && kind,
  ].filter((gap) => typeof gap === 'string');
  const riders = ridersOf(draft, strike, parts.slice(main ? 1 : 0), damage, isFirst, gaps);
  const enchanted = PLAYED_ENCHANTMENTS.flatMap(([pattern, effect]) => (pattern.test(strike.weapon) ? [effect] : []));
  const hit = [...riders.flatMap((rider) => rider.hit ?? []), ...enchanted];
  if (damage === undefined && hit.length === 0) return { keys: null, isRough: true };
  for (const [index, effect] of hit.entries())
    if (effect.grab && strike.bonuses.length > 1) hit[index] = { ...effect, grab: strike.bonuses.length };
  const multiplier = numberIn(critical.replace(/\d+ ?- ?20/, ''), /(\d)/);
  const types = energy ? [energy] : weapon.types;
  const keys = written({
    automatic: strike.bonuses.length === 0,
    touch: strike.isTouch,
    damage,
    type: damage === undefined ? undefined : types,
    nonlethal: kind === 'nonlethal',
    threat: numberIn(critical, /(\d+) ?- ?20/),
    multiplier: multiplier === 2 ? undefined : multiplier,
    ...placingOf(draft, strike, weapon, gaps),
    group: weapon.group,
    counts_as: damage === undefined || energy ? undefined : qualitiesOf(draft, strike, weapon),
    hit,
    effects: shieldOf(draft, weapon),
    disease: riders.find((rider) => rider.disease)?.disease,
  });
  for (const gap of gaps) draft.unmodelled.add(entryOf(strike.weapon, gap));
  return { keys, isRough: gaps.length > 0 || riders.some(({ gap }) => gap !== null) };
}

/** What its brackets add to the damage, and then what the specials say follows a hit with it. */
function ridersOf(
  draft: Draft,
  strike: Strike,
  parts: readonly string[],
  damage: string | number | undefined,
  isFirst: boolean,
  gaps: string[],
): Rider[] {
  const riders = new Map<Special | string, Rider>();
  for (const part of parts) {
    const extra = DAMAGE.exec(part);
    const [first, other] = (extra?.[3] ?? '').split(' or ');
    const type = energyIn(first);
    if (extra && type) {
      const second = DAMAGE.exec(other ?? '');
      const own = { damage: diceOf(extra[1]), type };
      // Two energies take turns, by the round.
      const either = second && [
        { ...own, unless: 'even_round' },
        written({ damage: diceOf(second[1]), type: energyIn(second[3]), if: 'even_round' }),
      ];
      riders.set(part, { hit: either ?? [own], gap: null });
      if (other && !second) gaps.push(`its ${other}`);
      continue;
    }
    const special = specialNamed(draft, extra ? extra[3] : part);
    if (special && isStandard(special)) continue;
    const name = [special?.name, part, strike.weapon].find((one) => one && draft.describe(one) !== '') ?? part;
    const own = { name, text: part };
    const rider = abilityDamageIn(part).length === 0 ? riderOf(draft, own, damage) : sappingRider(draft, part, special);
    riders.set(special ?? part, rider);
    if (!special && rider.gap !== null) gaps.push(rider.gap === WHOLE ? part : `${part}: ${rider.gap}`);
  }
  for (const special of draft.specials) {
    const isNamed = draft.describe(special.name).includes(`by a ${strike.weapon}`);
    const isCoated = strike.isRanged && special.name === 'poison' && draft.entry.mentions(COATED, draft.column);
    const follows = (!strike.isRanged || isNamed) && followsHit(draft, special, strike.weapon, isFirst);
    if (riders.has(special) || isStandard(special) || !(follows || isCoated)) continue;
    const energy = energyIn(draft.describe(special.name));
    const isListed = [...riders.values()].some(({ hit }) => energy && hit?.[0]?.type === energy);
    const rider = riderOf(draft, special, damage);
    // It may only explain damage that the attack line already has.
    const gap = /DC|armor/.test(draft.describe(special.name)) ? 'all but the damage of its attacks' : null;
    riders.set(special, isListed && rider.gap === WHOLE ? { gap } : rider);
  }
  for (const [source, { gap }] of riders) if (typeof source !== 'string') draft.settle(source, gap);
  return [...riders.values()];
}

/** Of "AC 15 or 17 (+2 heavy shield)", the better one holds while it fights with a weapon in the other hand. */
function shieldOf({ column }: Draft, { group }: Weapon): Data | undefined {
  const { shield: ac } = armourOf(column.fields);
  return ac && group !== 'natural' ? { modifier: { ac }, on: 'self', until: 'start_of_next_turn' } : undefined;
}

function specialNamed({ specials }: Draft, words: string): Special | undefined {
  return (
    specials.find(({ name }) => name === words) ??
    specials.find(({ name }) => words.length > 2 && name !== 'poison use' && name.startsWith(words.slice(0, STEM)))
  );
}

/** A swarm makes no roll, and hurts all in the space that it moves over. */
function placingOf(draft: Draft, strike: Strike, weapon: Weapon, gaps: string[]): Data {
  if (strike.bonuses.length === 0 && draft.tags.includes('swarm')) return { blast: '10 ft', spares_allies: true };
  return strike.isRanged ? rangeOf(draft, strike, weapon, gaps) : { reach: reachOf(draft, strike.weapon, weapon) };
}

function reachOf({ column }: Draft, name: string, weapon: Weapon): string | undefined {
  const space = column.fields.space ?? '';
  const natural = numberIn(space, /[.t)] ?\/ ?(\d+) ?f/) ?? 5;
  const weapons = `${column.fields.attack} ${column.fields.fullAttack}`.toLowerCase();
  // A limb that no attack is named after makes the first of them.
  const isLimb = (limb: string): boolean =>
    weapons.includes(limb) ? ` ${name} `.includes(` ${limb} `) || name.endsWith(limb) : weapons.startsWith(name);
  const listed = [...space.matchAll(/(\d+) ?ft\.? with ([^,;)]+)/g)].find(([, , names]) =>
    names.split(/ or | and /).some((one) => isLimb(singular(one.toLowerCase().trim()))),
  );
  const feet = listed ? Number(listed[1]) : natural * (weapon.isLong ? 2 : 1);
  return feet !== 5 ? `${feet} ft` : undefined;
}

function rangeOf(draft: Draft, strike: Strike, weapon: Weapon, gaps: string[]): Data {
  const text =
    draft.describe(strike.weapon) ||
    draft.describe(strike.effect) ||
    (weapon.isThrown ? draft.describe('rock throwing') : '');
  const stated = numberIn(text, /range increment (?:is|of) (\d+) f/);
  const most = numberIn(text, /(?:range of|up to|within|hurl its \w+) (\d+) f(?:ee)?t/);
  const increment = weapon.increment ?? stated ?? (weapon.isThrown && most === undefined ? ROCK_INCREMENT : undefined);
  const rocks = weapon.increment === undefined && increment !== undefined ? draft.special('rock throwing') : undefined;
  if (rocks) draft.settle(rocks, null);
  if (increment !== undefined) return { range: `${increment} ft`, thrown: weapon.isThrown };
  if (most === undefined) gaps.push(`no range is given, so it has ${ASSUMED_RANGE} ft`);
  const { cooldown, action, uses } = usageIn(text.split('. ')[0]) ?? {};
  const own = draft.specials.find(({ name }) => singular(name) === strike.weapon);
  const isLimited = uses !== undefined || /per day/.test(text) || (/24-hour/.test(text) && !supplyIn(text));
  if (isLimited && !own) gaps.push('how often it can be used');
  if (own && most !== undefined && strike.effect !== '' && strike.effect !== 'as spell')
    draft.settle(own, isLimited ? 'how often it can be used' : null);
  // One distance would be an increment, and this has none.
  return { range: `${most ?? ASSUMED_RANGE} ft`, increments: 1, cooldown, action: uses ? undefined : action };
}

/** How many shots it has in a day, as "only twenty-four spikes in any 24-hour period". */
export function supplyIn(text: string): number | undefined {
  const [, twenty, rest = ''] = new RegExp(`only (twenty-?)?(${COUNT})? \\w+ in any 24-hour`).exec(text) ?? [];
  return (twenty ? 20 : 0) + countOf(rest) || undefined;
}

/** What it counts as against damage reduction. */
function qualitiesOf(draft: Draft, { weapon: name }: Strike, { group }: Weapon): string[] {
  if (/overcomes damage reduction of any type/.test(draft.describe(name))) return [...QUALITIES];
  const { tags, column } = draft;
  const reduction = /(?:damage reduction|DR) \d+\/([^,;]*)/i.exec(column.fields.specialQualities ?? '')?.[1] ?? '';
  const enhancement = numberIn(name, /^\+(\d+)/) ?? 0;
  const isOwn = group === 'natural' || tags.includes('incorporeal');
  const isEpic = enhancement > 5 || (isOwn && reduction.includes('epic'));
  const has: Record<string, boolean> = {
    magic: enhancement > 0 || isEpic || tags.includes('incorporeal') || (isOwn && reduction.includes('magic')),
    epic: isEpic,
    silver: /silver/.test(name),
    cold_iron: /cold iron/.test(name),
    adamantine: /adamantine/.test(name),
    good: /\bholy/.test(name),
    evil: /unholy/.test(name),
    lawful: /axiomatic/.test(name),
    chaotic: /anarchic/.test(name),
  };
  return QUALITIES.filter((quality) => has[quality] || tags.includes(quality));
}
