import { Operation } from '../../engine/program/power.js';
import { snakeCase } from '../../engine/rulebook/setting.js';
import type { Context } from '../compile/context.js';
import { kindOf } from '../compile/creature/stock.js';
import { GUARD_KEYS } from '../compile/effects/guards.js';
import { own, valueAt } from '../data.js';
import { STATS } from '../schema/effect-kinds.js';
import type { FactName } from '../schema/guard.js';
import type { Entrant } from './audit.js';
import { noteUnused } from './keys.js';
import { MODES, type Site, sitesInBlock, sitesInHouse } from './sites.js';

// Notes on guards that can never hold, and on effects, traits and house rules that can never come to anything.

const ON_A_MAP: readonly FactName[] = ['target_beset', 'ally_adjacent', 'flying', 'overhead'];

/** A key below the site, or '' for the site itself, and why it does nothing. */
type Finding = readonly [key: string, reason: string];

export function lintGuards(context: Context, entrants: readonly Entrant[], hasMap: boolean): void {
  const house = sitesInHouse(context.house.spec);
  const own = entrants.map(({ block, at }) => sitesInBlock(block, at));
  const given = [...house, ...own.flat()].flatMap(({ effect }) => effect?.tag ?? []);
  const tags = new Set([...entrants.flatMap(({ block }) => block.tags), ...given].map(snakeCase));
  const flanksBySquares = context.rules.attack.flanking.by !== 'numbers';
  const unmet: readonly FactName[] | null = hasMap ? null : flanksBySquares ? [...ON_A_MAP, 'flanking'] : ON_A_MAP;
  const check = (sites: readonly Site[], company: readonly Site[], isTyped: boolean): void => {
    for (const site of sites) {
      // What a stock or included creature cannot use in this one fight is nobody's slip.
      const finding =
        inGuard(context, site) ??
        inTrait(site) ??
        inEffect(site) ??
        inCompany(site, company) ??
        (isTyped ? inThisFight(site, tags, unmet) : undefined);
      if (finding) noteUnused(context.notes, finding[0] === '' ? site.at : [...site.at, finding[0]], finding[1]);
    }
  };
  for (const [index, sites] of own.entries()) {
    const { block, at } = entrants[index];
    const isFromCatalogue = (site: Site): boolean =>
      block.layers?.some(
        (layer) =>
          layer.at[1] === 'abilities' && valueAt(layer.written, site.at.slice(at.length, at.length + 2)) !== undefined,
      ) ?? false;
    for (const { effect, at: here } of sites)
      if (effect?.split && !('copies' in block && block.copies))
        noteUnused(context.notes, here, 'its owner has no "copies"');
    for (const site of sites) check([site], [...sites, ...house], !kindOf(block) && !isFromCatalogue(site));
  }
  if (house.length > 0) check(house, [...house, ...own.flat()], true);
  noteUnusedDeclarations(context);
}

function inGuard({ house }: Context, { guard, never }: Site): Finding | undefined {
  const needed = guard.if?.find((fact) => never.includes(fact));
  if (needed) return ['', `"${needed}" is never true here`];
  const barred = guard.unless?.find((fact) => never.includes(fact));
  if (barred) return ['unless', `"${barred}" is never true here`];
  if (guard.if && MODES.filter((mode) => guard.if?.includes(mode)).length > 1)
    return ['', '"if" needs all of its facts, and an attack is only one of melee, ranged and area'];
  if (guard.if_target?.length === 0 || guard.if_self?.length === 0) return ['', 'no state is in an empty list'];
  if (!guard.while || !('counter' in guard.while)) return undefined;
  const { counter, at_most: most = Infinity, at_least: least = most === Infinity ? 1 : -Infinity } = guard.while;
  const entry = house.spec.counter.get(counter) ?? house.spec.track.get(counter);
  if (!entry?.enabled) return undefined;
  const range = house.counter(counter, []);
  if ((range.least.formula ?? range.most.formula) !== null) return undefined;
  return Math.max(least, range.least.flat) > Math.min(most, range.most.flat)
    ? ['', `${counter} runs from ${range.least.flat} to ${range.most.flat}, so "while" never holds`]
    : undefined;
}

function inTrait({ trait }: Site): Finding | undefined {
  if (trait?.when !== 'always') return trait?.effects?.length === 0 ? ['', 'it has no effects'] : undefined;
  if (trait.per !== undefined && Object.keys(STATS).every((key) => own(trait, key) === undefined))
    return ['per', 'there is no number to multiply'];
  const key = trait.resist && GUARD_KEYS.find((one) => trait[one] !== undefined);
  return key && [key, 'a resistance is granted whatever the guard'];
}

function inEffect({ effect }: Site): Finding | undefined {
  if (!effect) return undefined;
  if (effect.by?.text === '0' && effect.plugin === undefined) return ['', '"by" is 0'];
  if (effect.on === 'target' && (effect.recharge ?? effect.stance) !== undefined)
    return ['on', "a recharge or stance is always its user's"];
  const outlasts =
    (effect.until === 'encounter' || effect.minutes || effect.hours) &&
    effect.after &&
    (effect.stance ?? effect.tag) === undefined;
  return outlasts ? ['after', 'the effect lasts until the fight is over'] : undefined;
}

function answersAStep(trait: Site['trait']): boolean {
  return trait?.when === 'enemy_leaves' || trait?.when === 'enemy_shifts';
}

/** `company` holds the other abilities that its owner could have. */
function inCompany({ guard, effect }: Site, company: readonly Site[]): Finding | undefined {
  if (guard.in_stance !== undefined && !company.some((site) => site.effect?.stance === guard.in_stance))
    return ['', `no effect enters the stance "${guard.in_stance}"`];
  if (effect?.halt && !company.some(({ trait }) => answersAStep(trait)))
    return ['', 'only an answer to "when: enemy_leaves" or "enemy_shifts" can halt a move'];
  const needsGrab = effect?.until === 'escape' || guard.if_target?.join() === 'grabbed_by_me';
  return needsGrab && !company.some((site) => site.effect?.grab) ? ['', 'its owner has no "grab" effect'] : undefined;
}

/** `unmet` lists the facts that never hold for want of a map. It is null where there is one. */
function inThisFight(
  { guard, trait }: Site,
  tags: ReadonlySet<string>,
  unmet: readonly FactName[] | null,
): Finding | undefined {
  if (guard.if_tagged?.length && !guard.if_tagged.some((tag) => tags.has(snakeCase(tag))))
    return ['', `nobody here has the tag ${guard.if_tagged.join(' or ')}`];
  if (guard.if_self_tagged?.length && !guard.if_self_tagged.some((tag) => tags.has(snakeCase(tag))))
    return ['', `nobody here has the tag ${guard.if_self_tagged.join(' or ')}`];
  const placed = answersAStep(trait) ? trait?.when : guard.if?.find((fact) => unmet?.includes(fact));
  return placed && unmet ? ['', `"${placed}" needs a map`] : undefined;
}

function noteUnusedDeclarations({ house, effects, notes }: Context): void {
  const isNamed = (operation: Operation, key: 'table' | 'track', index: number): boolean =>
    effects.some((effect) => effect.operation === operation && effect[key] === index);
  for (const [name, { enabled }] of house.spec.table) {
    const at = ['rules', 'house', name];
    if (enabled && !isNamed(Operation.RollOn, 'table', house.tableIndex(name, at)))
      noteUnused(notes, at, 'no effect here rolls on it');
  }
  for (const [name, { enabled }] of house.spec.track) {
    const at = ['rules', 'house', name];
    if (enabled && !isNamed(Operation.Advance, 'track', house.trackIndex(name, at)))
      noteUnused(notes, at, 'no effect here moves anyone along it');
  }
}
