import type { KeyPath } from '../problem.js';
import { type AttackSpec, isArea, type TraitSpec } from '../schema/abilities.js';
import type { StatBlock } from '../schema/creature.js';
import type { EffectSpec } from '../schema/effects.js';
import type { FactName, GuardSpec } from '../schema/guard.js';
import type { HouseSpec } from '../schema/house.js';

/** A place where a guard can stand: an attack, a trait or an effect. */
export interface Site {
  readonly at: KeyPath;
  readonly guard: GuardSpec;
  /** The facts of an attack that are never true here. */
  readonly never: readonly FactName[];
  readonly effect?: EffectSpec;
  readonly trait?: Omit<TraitSpec, 'for_rider'>;
}

export const MODES: readonly FactName[] = ['melee', 'ranged', 'area'];
const NO_ATTACK: readonly FactName[] = [
  ...MODES,
  'charge',
  'opportunity',
  'advantage',
  'flanking',
  'critical',
  'hit',
  'miss_effect',
  'vs_ac',
  'magic',
];
const AFTER_A_STRIKE = [
  'attack',
  'hit',
  'miss',
  'kill',
  'struck',
  'missed',
  'ally_struck',
  'would_miss',
  'would_hit',
  'would_be_hit',
  'ally_would_be_hit',
  'would_deal',
  'would_take',
  'ally_would_take',
];

export function sitesInBlock({ attacks, powers, traits, auras }: StatBlock, at: KeyPath): Site[] {
  const sites: Site[] = [];
  for (const [name, attack] of Object.entries(attacks)) addAttack(sites, attack, [...at, 'attacks', name]);
  for (const [name, trait] of Object.entries(traits)) addTrait(sites, trait, [...at, 'traits', name]);
  for (const [group, entries] of Object.entries({ powers, auras }))
    for (const [name, { effects }] of Object.entries(entries))
      addEffects(sites, effects, [...at, group, name, 'effects'], NO_ATTACK);
  return sites;
}

/** A table or a track may be set off by anything, so any fact may hold in it. */
export function sitesInHouse({ rule, table, track }: HouseSpec): Site[] {
  const sites: Site[] = [];
  const at = ['rules', 'house'];
  for (const [name, spec] of rule) if (spec.enabled) addTrait(sites, spec, [...at, name]);
  for (const [name, spec] of table)
    for (const [key, effects] of Object.entries(spec.table.rows))
      addEffects(sites, effects, [...at, name, 'table', 'rows', key], []);
  for (const [name, spec] of track)
    for (const [key, { effects }] of Object.entries(spec.track.states))
      addEffects(sites, effects, [...at, name, 'track', 'states', key, 'effects'], []);
  return sites;
}

function addAttack(sites: Site[], attack: AttackSpec, at: KeyPath): void {
  const mode = isArea(attack) ? 'area' : attack.range ? 'ranged' : 'melee';
  const never = MODES.filter((other) => (attack.routine ? other === 'area' : other !== mode));
  sites.push({ at, guard: attack, never: [...never, 'critical', 'opportunity', 'vs_ac', 'magic'] });
  if (attack.damage_if) sites.push({ at: [...at, 'damage_if'], guard: attack.damage_if, never });
  addEffects(sites, attack.hit, [...at, 'hit'], never);
  addEffects(sites, attack.on_miss, [...at, 'on_miss'], [...never, 'critical']);
  // These come once the strikes are over.
  addEffects(sites, attack.all_hit, [...at, 'all_hit'], NO_ATTACK);
  for (const [index, effect] of attack.effects.entries()) {
    const isOwn = effect.on === 'self' || (effect.shift ?? effect.recharge ?? effect.stance) !== undefined;
    addEffect(sites, effect, [...at, 'effects', index], isOwn ? NO_ATTACK : never);
  }
}

function addTrait(sites: Site[], trait: NonNullable<Site['trait']>, at: KeyPath): void {
  const isUnsettled = /would_(miss|hit|be_hit)$/.test(trait.when);
  const never: readonly FactName[] = isUnsettled
    ? ['critical', 'hit', 'miss_effect', 'vs_ac', 'magic']
    : AFTER_A_STRIKE.includes(trait.when)
      ? []
      : NO_ATTACK;
  sites.push({
    at,
    guard: trait,
    trait,
    never:
      trait.when === 'always'
        ? neverFor(trait)
        : never.filter((fact) => fact !== 'melee' || trait.when !== 'mark_ignored'),
  });
  addEffects(sites, trait.effects ?? [], [...at, 'effects'], never);
}

/** A save is made with no attack in view, and an attack roll before it can be critical. */
function neverFor({
  defences,
  ac,
  fort,
  ref,
  will,
  saves,
  save_roll,
  damage,
}: NonNullable<Site['trait']>): readonly FactName[] {
  if ((saves ?? save_roll) !== undefined) return NO_ATTACK;
  if ((defences ?? ac ?? fort ?? ref ?? will) !== undefined)
    return ['advantage', 'flanking', 'critical', 'hit', 'miss_effect', 'vs_ac', 'magic'];
  return damage === undefined ? ['critical', 'hit', 'miss_effect', 'vs_ac', 'magic'] : [];
}

function addEffects(sites: Site[], effects: readonly EffectSpec[], at: KeyPath, never: readonly FactName[]): void {
  for (const [index, effect] of effects.entries()) addEffect(sites, effect, [...at, index], never);
}

function addEffect(sites: Site[], effect: EffectSpec, at: KeyPath, never: readonly FactName[]): void {
  sites.push({ at, guard: effect, never, effect });
  if (effect.with) addEffects(sites, effect.with, [...at, 'with'], never);
  for (const key of ['one_of', 'all_of'] as const) addEffects(sites, effect[key] ?? [], [...at, key], never);
  if (effect.zone) addEffects(sites, effect.zone.effects, [...at, 'zone', 'effects'], NO_ATTACK);
  if (effect.after) addEffects(sites, effect.after, [...at, 'after'], NO_ATTACK);
  if (effect.if_stopped) addEffects(sites, effect.if_stopped, [...at, 'if_stopped'], never);
  if (effect.worsens_to) addEffects(sites, effect.worsens_to, [...at, 'worsens_to'], NO_ATTACK);
}
