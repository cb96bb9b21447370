import {
  type Combo,
  type Effect,
  Mode,
  Operation,
  Pool,
  type Power,
  Quirk,
  Resolution,
} from '../../../engine/program/power.js';
import { fault, type KeyPath, suggest } from '../../problem.js';
import type { AttackSpec } from '../../schema/abilities.js';
import type { StatBlock, TacticsSpec } from '../../schema/creature.js';
import { RULE_LIMITS } from '../../schema/rule-limits.js';
import type { Context } from '../context.js';
import { addEffect, compileEffects, type Owner, ownerOf } from '../effects/effects.js';
import { compileGuard } from '../effects/guards.js';
import { isOwn } from '../effects/recipients.js';
import { STRIKE } from '../effects/traits.js';
import { power, remade } from './power.js';

const OWN_KEYS = [
  'bonus',
  'save_dc',
  'damage',
  'range',
  'reach',
  'burst',
  'blast',
  'line',
  'cone',
  'wall',
  'push',
  'disease',
] as const;

/** Several attacks for one action. `singles` holds the creature's other attacks, and `usage` what the routine costs. */
export function compileRoutine(
  context: Context,
  block: StatBlock,
  singles: ReadonlyMap<string, Power>,
  name: string,
  usage: Partial<Power>,
  at: KeyPath,
): Power {
  const spec = block.attacks[name];
  for (const key of OWN_KEYS)
    if (spec[key] !== undefined) fault([...at, key], 'belongs to the attacks that the routine lists');
  if (spec.spread && (spec.rend || spec.all_hit.length > 0))
    fault([...at, 'spread'], 'strikes no target twice, so it cannot be given with rend or all_hit');
  const owner = ownerOf(name, block);
  const onEachHit = compileEffects(context, { ...owner, offers: STRIKE }, spec.hit, [...at, 'hit']);
  const listed = (spec.routine ?? []).flatMap((entry, index) => {
    const { attack, bonus, damage } =
      typeof entry === 'string' ? { attack: entry, bonus: undefined, damage: undefined } : entry;
    const here = [...at, 'routine', index];
    const single =
      singles.get(attack) ??
      fault(here, `there is no single attack "${attack}"${suggest(attack, [...singles.keys()])}`);
    if (single.mode === Mode.Area || single.pool !== Pool.Unlimited)
      fault(here, `"${attack}" must be a melee or ranged attack with unlimited use`);
    const changed = {
      bonus: bonus ?? single.bonus,
      damage:
        context.readable(context.asDamage(damage), [], [...here, 'damage']) ??
        (single.dealsDamage ? single.damage : undefined),
    };
    return single.strikes.map(() =>
      power(attack, { ...single, ...changed, strikes: [0], onHit: [...single.onHit, ...onEachHit] }),
    );
  });
  if (listed.length === 0 || listed.length > RULE_LIMITS.routineStrikes)
    fault([...at, 'routine'], `must make from 1 to ${RULE_LIMITS.routineStrikes} strikes`);
  if (listed.some(({ mode }) => mode !== listed[0].mode)) fault([...at, 'routine'], 'must be all melee or all ranged');
  const parts = withSecondaries(context, block, withoutBannedIteratives(context, listed));
  const always = compileEffects(context, owner, spec.effects, [...at, 'effects']);
  const shortest = parts.reduce((one, other) => (other.range < one.range ? other : one));
  return power(name, {
    ...usage,
    mode: shortest.mode,
    bands: shortest.bands,
    provokes: parts.some(({ provokes }) => provokes),
    guard: compileGuard(context, spec, at),
    parts,
    spreads: spec.spread,
    combos: combosOf(
      context,
      owner,
      spec,
      listed,
      parts,
      always.filter((effect) => !isOwn(effect)),
      at,
    ),
    ownEffects: [...parts.flatMap(({ ownEffects }) => ownEffects), ...always.filter(isOwn)],
  });
}

/** A weapon that is listed again, a whole number of steps worse, is making an iterative attack. */
function withoutBannedIteratives({ rules }: Context, listed: readonly Power[]): Power[] {
  const { enabled, step, most } = rules.attack.iterative;
  return listed.filter((part) => {
    const steps =
      (Math.max(...listed.filter(({ name }) => name === part.name).map(({ bonus }) => bonus)) - part.bonus) / step;
    return !Number.isInteger(steps) || steps < (enabled ? most : 1);
  });
}

function withSecondaries({ rules }: Context, block: StatBlock, parts: readonly Power[]): readonly Power[] {
  const isSecondary = ({ name }: Power): boolean => block.attacks[name].secondary;
  if (!rules.attack.secondary.enabled || parts.every(isSecondary)) return parts;
  if (!block.feats.includes('multiattack') && !block.feats.includes('improved_multiattack'))
    return parts.filter((part) => !isSecondary(part));
  return parts.map((part) => (isSecondary(part) ? remade(part, { quirks: part.quirks | Quirk.Secondary }) : part));
}

export function secondaryShiftOf({ rules }: Context, { feats }: StatBlock): number {
  const rule = rules.attack.secondary;
  return feats.includes('improved_multiattack')
    ? rule.improved_penalty - rule.typed_improved_penalty
    : rule.penalty - rule.typed_penalty;
}

function combosOf(
  context: Context,
  owner: Owner,
  { rend, all_hit }: AttackSpec,
  listed: readonly Power[],
  parts: readonly Power[],
  onTarget: readonly Effect[],
  at: KeyPath,
): Combo[] {
  if (onTarget.length > 0)
    fault([...at, 'effects'], 'of a routine must be "on: self"; use "hit" or "all_hit" for the target');
  const bitsOf = (counts: (part: Power) => boolean): number =>
    parts.reduce((bits, part, index) => (counts(part) ? bits | (1 << index) : bits), 0);
  const combos: Combo[] = [];
  if (all_hit.length > 0)
    combos.push({
      parts: bitsOf(() => true),
      least: parts.length,
      effects: compileEffects(context, owner, all_hit, [...at, 'all_hit']),
    });
  if (!rend) return combos;
  if (listed.filter(({ name }) => name === rend.hits).length < 2)
    fault([...at, 'rend', 'hits'], 'must name an attack that the routine makes at least twice');
  const effects = [
    addEffect(context, 'rend', Operation.Damage, {
      amount: context.readable(context.asDamage(rend.damage), [], [...at, 'rend', 'damage']),
    }),
  ];
  return [...combos, { parts: bitsOf(({ name }) => name === rend.hits), least: 2, effects }];
}

/**
 * Melee weapons turned to what their user wants of them. One who subdues keeps the lethal attack too,
 * for as long as it cannot kill.
 */
export function withBlows({ rules }: Context, attacks: readonly Power[], blows: TacticsSpec['blows']): Power[] {
  if (!rules.attack.nonlethal.enabled || (blows ?? 'as_written') === 'as_written') return [...attacks];
  const nonlethal = blows === 'subdue';
  const swaps = (one: Power): boolean =>
    one.parts.some(swaps) ||
    (one.mode === Mode.Melee &&
      one.physical &&
      one.resolution === Resolution.AttackRoll &&
      one.nonlethal !== nonlethal);
  const swapped = (one: Power): Power =>
    swaps(one)
      ? remade(
          one,
          one.parts.length > 0 ? { parts: one.parts.map(swapped) } : { nonlethal, quirks: one.quirks | Quirk.Swapped },
        )
      : one;
  return [...attacks.map(swapped), ...(nonlethal ? attacks.filter(swaps) : [])];
}
