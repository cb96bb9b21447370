import { type Sheet, SummonsKind } from '../../../engine/program/program.js';
import { LIMITS } from '../../limits.js';
import type { Entrant } from '../../lint/audit.js';
import { fault, type KeyPath } from '../../problem.js';
import type { StatBlock } from '../../schema/creature.js';
import type { EncounterSpec } from '../../schema/scenario.js';
import type { Context } from '../context.js';
import type { Member } from '../map/starts.js';
import { blaming } from './changes.js';
import { compileSheet } from './sheet.js';
import { resolveCreature } from './stock.js';
import type { Troop } from './troops.js';

/** One kind of creature that one entry of a side can summon. */
export interface Summons extends Entrant {
  readonly troop: Troop;
  readonly count: number;
  readonly sheet: Sheet;
}

export function summonsOf(context: Context, spec: EncounterSpec, troop: Troop): Summons[] {
  const { side } = troop;
  const [sideName, { tactics }] = Object.entries(spec.sides)[side];
  context.allegiance = { side, name: sideName };
  let total = 0;
  const entry = (name: string, block: StatBlock, count: number, at: KeyPath, summonsKind: number): Summons => {
    const sheet = compileSheet(context, { ...block, hero: false }, at, tactics, []);
    return { name, side, block, at, troop, count, sheet: { ...sheet, side, summonsKind, xp: 0, holdsTheField: false } };
  };
  const called = Object.entries(troop.spec.summons).map(([name, written], summonsKind) => {
    const at = [...troop.at, 'summons', name];
    const block = blaming(context.layered, troop.spec.layers ?? [], troop.at, () => {
      for (const key of ['summons', 'copies', 'mount', 'at', 'arrives', 'hero'])
        if (written[key] != null) fault([...at, key], 'is not for a summoned creature');
      const read = resolveCreature(
        context.layered,
        written.use ? written : { level: troop.spec.level, ...written },
        { level: troop.spec.level, offset: 0 },
        at,
        context.allegiance,
      );
      total += read.count;
      if (total > LIMITS.summons)
        fault(at, `takes one creature over the limit of ${LIMITS.summons} summoned creatures`);
      return read;
    });
    return entry(name, block, block.count, at, summonsKind);
  });
  const { copies } = troop.spec;
  return copies ? [...called, entry('copy', troop.spec, copies, troop.at, SummonsKind.Copy)] : called;
}

/** They come after everyone else, and wait at their summoners' starts until they are called. */
export function summonedSheets(
  summons: readonly Summons[],
  members: readonly Member[],
  sheets: readonly Sheet[],
): Sheet[] {
  const all = summons.flatMap(({ troop, name, count, sheet }) =>
    members
      .filter((member) => member.troop === troop)
      .flatMap(({ sheet: summoner }) =>
        Array.from({ length: count }, (_, copy) => ({
          ...sheet,
          name: `${summoner.name}'s ${name}${count > 1 ? ` ${copy + 1}` : ''}`,
          diceName: `${summoner.diceName}.${name}.${copy}`,
          summoner: sheets.indexOf(summoner),
          start: summoner.start,
        })),
      ),
  );
  if (sheets.length + all.length > LIMITS.creatures)
    fault(summons[0].at, `takes the fight over the limit of ${LIMITS.creatures} creatures`);
  return all;
}
