import { snakeCase } from '../../engine/rulebook/setting.js';
import type { Context } from '../compile/context.js';
import { inKernelTerms } from '../compile/creature/conventions.js';
import { playedSkills } from '../compile/creature/skills.js';
import { stockNames } from '../compile/creature/stock.js';
import { DARK_SENSES } from '../compile/surroundings.js';
import { fault, type KeyPath } from '../problem.js';
import { isArea } from '../schema/abilities.js';
import type { StatBlock } from '../schema/creature.js';
import type { MapSpec } from '../schema/map.js';
import { isHarmless, withoutMark } from '../unplayed.js';
import { lintKeys } from './keys.js';

/** Its abilities that are not played, and could change a fight. */
export function unplayedOf({ rules }: Context, { unmodelled, fly }: StatBlock): string[] {
  const flight = fly && !rules.flight.move.enabled ? ['flight (the rule flight.move is off)'] : [];
  return [...unmodelled.filter((ability) => !isHarmless(ability)), ...flight];
}

/** Notes whatever a stat block says that will not be played, and refuses what the rules cannot do without. */
export function auditBlock(
  context: Context,
  name: string,
  block: StatBlock,
  at: KeyPath,
  mayTakeBigBlows: boolean,
): void {
  const { rules, notes } = context;
  const skills = playedSkills(context);
  const unplayed = unplayedOf(context, block);
  const harmless = [
    ...block.unmodelled.filter(isHarmless).map(withoutMark),
    ...block.senses.filter((sense) => !DARK_SENSES.includes(snakeCase(sense))),
    ...Object.keys(block.skills).flatMap((skill) => (skills.includes(snakeCase(skill)) ? [] : [`the ${skill} skill`])),
  ];
  const sorts = [
    ...(unplayed.length > 0 ? [`${unplayed.join('; ')}.`] : []),
    ...(harmless.length > 0 ? [`${harmless.join('; ')}, which should not change a fight.`] : []),
  ];
  if (sorts.length > 0) notes.add(`Not played for ${name}: ${sorts.join(' Also ')}`);

  lintKeys(notes, rules, block, at);

  const injured = rules.injury.entry.enabled && (rules.injury.entry.monsters || block.hero);
  if ((injured || rules.fall.damage.harms === 'con') && block.con === undefined) {
    if (block.hero) fault([...at, 'con'], 'is missing, and these rules need it; write "none" for no score');
    notes.add(`${name} lists no con, so it counts as having no Constitution score.`);
  }
  if ((block.fort ?? block.save) !== undefined) return;
  if (injured && typeof block.con === 'number') fault([...at, 'fort'], 'is missing, and the injury rules need it');
  if (rules.damage.massive.enabled && mayTakeBigBlows)
    notes.add(`${name} lists no fort, so it saves against massive damage at +0.`);
}

/** A stat block in a fight. */
export interface Entrant {
  readonly name: string;
  readonly side: number;
  readonly block: StatBlock;
  readonly at: KeyPath;
}

/** An attack needs the defence that it is aimed at. Only on a map can an area catch friends. */
export function auditDefences(context: Context, written: readonly Entrant[], hasMap: boolean): void {
  const entrants = written.map((entrant) => ({ ...entrant, block: inKernelTerms(context, entrant.block, entrant.at) }));
  // One attack of each sort from each side is enough to ask every target.
  const threats = new Map<string, { side: number; vs: 'ac' | 'fort' | 'ref' | 'will'; wild: boolean; label: string }>();
  for (const { name, side, block } of entrants) {
    if (block.poison?.bonus !== undefined)
      threats.set(`${side} poison ${block.poison.vs}`, {
        side,
        vs: block.poison.vs,
        wild: false,
        label: `${name}'s poison`,
      });
    for (const [attackName, attack] of Object.entries(block.attacks)) {
      const { automatic, vs, spares_allies, routine, hit, effects } = attack;
      const wild = hasMap && isArea(attack) && !spares_allies;
      const key = `${side} ${vs} ${wild}`;
      const label = `${name}'s ${attackName}`;
      if (!automatic && !routine && !threats.has(key)) threats.set(key, { side, vs, wild, label });
      for (const { save, on } of [...hit, ...effects])
        if (save?.vs && on !== 'self') threats.set(`${side} ${save.vs} ${wild}`, { side, vs: save.vs, wild, label });
    }
  }
  for (const target of entrants) {
    for (const { side, vs, wild, label } of threats.values()) {
      if (target.block[vs] === undefined && (wild || side !== target.side))
        fault([...target.at, vs], `is missing, and ${label} is aimed at it`);
    }
  }
}

/** Whatever on the map rolls to hit can meet anyone. */
export function auditHazards(entrants: readonly Entrant[], legend: MapSpec['legend']): void {
  const aimed = Object.values(legend).flatMap(({ hazard, trap, poison, disease, stunt }) => [
    ...[hazard, trap, poison, disease].flatMap((one) => (one?.bonus === undefined ? [] : [one.vs])),
    ...(stunt?.vs ? [stunt.vs] : []),
  ]);
  for (const { block, at } of entrants) {
    const missing = [...aimed, ...(block.swallowed?.bonus === undefined ? [] : [block.swallowed.vs])].find(
      (vs) => block[vs] === undefined,
    );
    if (missing) fault([...at, missing], 'is missing, and a hazard, poison or stunt is aimed at it');
  }
}

/** A stock mount may also fight with nobody on it. */
export function refuseRiderTraits({ layered }: Context, block: StatBlock, at: KeyPath): void {
  for (const [name, trait] of Object.entries(block.traits)) {
    if (trait.for_rider && !stockNames(layered.base, block.use ?? '', 'traits').includes(name))
      fault([...at, 'traits', name, 'for_rider'], 'is for the traits of a creature under "mount"');
  }
}
