import { snakeCase } from '../../model/rulebook/setting.js';
import { fault, type KeyPath } from '../problem.js';
import type { StatBlock } from '../schema/creature.js';
import type { Context } from './context.js';
import { noteIdleKeys } from './idle.js';
import { stockNames } from './stock.js';

/** Notes whatever a stat block says that will not be played, and refuses what the rules cannot do without. */
export function auditBlock(
  context: Context,
  name: string,
  block: StatBlock,
  at: KeyPath,
  mayTakeBigBlows: boolean,
): void {
  const { rules, notes } = context;
  const skills = ['heal', ...rules.fall.acrobatics.skills];
  const unplayed = [
    ...block.unmodelled,
    ...(block.fly ? ['flight (it stays on the ground)'] : []),
    ...(block.swim || block.aquatic ? ['swimming'] : []),
    ...block.senses,
    ...Object.keys(block.skills).flatMap((skill) => (skills.includes(snakeCase(skill)) ? [] : [`the ${skill} skill`])),
  ];
  if (unplayed.length > 0) notes.add(`Not played for ${name}: ${unplayed.join('; ')}.`);

  noteIdleKeys(notes, rules, block, at);

  const injured = rules.injury.entry.enabled && (rules.injury.entry.monsters || block.hero);
  if ((injured || rules.fall.damage.harms === 'con') && block.con === undefined) {
    if (block.hero) fault([...at, 'con'], 'is missing, and these rules need it; write "none" for no score');
    notes.add(`${name} lists no con, so it counts as having no Constitution score.`);
  }
  if (block.fort !== undefined) return;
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
export function auditDefences(entrants: readonly Entrant[], hasMap: boolean): void {
  // One attack of each sort from each side is enough to ask every target.
  const threats = new Map<string, { side: number; vs: 'ac' | 'fort' | 'ref' | 'will'; wild: boolean; label: string }>();
  for (const { name, side, block } of entrants) {
    for (const [attackName, { automatic, vs, burst, blast, spares_allies }] of Object.entries(block.attacks)) {
      const wild = hasMap && Boolean(burst || blast) && !spares_allies;
      const key = `${side} ${vs} ${wild}`;
      if (!automatic && !threats.has(key)) threats.set(key, { side, vs, wild, label: `${name}'s ${attackName}` });
    }
  }
  for (const target of entrants) {
    for (const { side, vs, wild, label } of threats.values()) {
      if (target.block[vs] === undefined && (wild || side !== target.side))
        fault([...target.at, vs], `is missing, and ${label} is aimed at it`);
    }
  }
}

/** A stock mount may also fight with nobody on it. */
export function refuseRiderTraits({ layered }: Context, block: StatBlock, at: KeyPath): void {
  for (const [name, trait] of Object.entries(block.traits)) {
    if (trait.for_rider && !stockNames(layered.base, block.use ?? '', 'traits').includes(name))
      fault([...at, 'traits', name, 'for_rider'], 'is for the traits of a creature under "mount"');
  }
}
