import { MAX_TOTAL } from '../../engine/dice/expression.js';
import { FEET_PER_SQUARE } from '../../engine/grid/geometry/place.js';
import { Ground } from '../../engine/grid/terrain.js';
import { Operation } from '../../engine/program/power.js';
import type { Program, Sheet } from '../../engine/program/program.js';
import { fallRolls } from '../../engine/rules/movement/fall.js';
import { lintAfflictions } from '../lint/afflictions.js';
import { auditBlock, auditDefences, auditHazards, type Entrant, refuseRiderTraits } from '../lint/audit.js';
import { lintGuards } from '../lint/guards.js';
import { noteUnused } from '../lint/keys.js';
import { lintMap } from '../lint/map.js';
import { lintMovement } from '../lint/movement.js';
import type { LayeredRules } from '../load/rule-layers.js';
import { fault } from '../problem.js';
import type { MapSpec } from '../schema/map.js';
import type { EncounterSpec } from '../schema/scenario.js';
import { Context } from './context.js';
import { compilePair } from './creature/riding.js';
import { compileSheet } from './creature/sheet.js';
import { kindOf } from './creature/stock.js';
import { summonedSheets, summonsOf } from './creature/summons.js';
import { refuseCrowds, type Troop } from './creature/troops.js';
import { type Fighter, refuseEndlessChains } from './effects/chains.js';
import { compileField } from './map/field.js';
import { compileCeiling, compileMap, type Stage } from './map/map.js';
import { deploy, type Member, noteOddStarts } from './map/starts.js';
import { assemble, personalOf } from './program.js';
import { objectiveOf, partOf, refuseIdleCues, sidesOf } from './set-piece.js';
import { lintLight, openingDistance, tremorOf } from './surroundings.js';

export function compileEncounter(
  rules: LayeredRules,
  spec: EncounterSpec,
  troops: readonly Troop[],
  notes: Set<string>,
  context = new Context(rules, notes),
): Program {
  context.light = spec.environment.light;
  context.underwater = spec.environment.underwater;
  const present = troops.filter((troop) => troop.spec.count > 0);
  refuseCrowds(present);
  const members = present.flatMap((troop) => enlist(context, spec, troop, present));
  const sheets = members.flatMap(({ sheet, mount }) => (mount ? [sheet, mount] : [sheet]));
  sheets.forEach((sheet, index) => {
    if (!sheet.isMount) return;
    sheet.partner = index - 1;
    sheets[index - 1].partner = index;
  });
  const summons = present.flatMap((troop) => summonsOf(context, spec, troop));
  if (context.effects.some(({ operation }) => operation === Operation.Attack || operation === Operation.GrantAttack))
    refuseEndlessChains(context, [...members.flatMap(fightersOf), ...summons]);
  if (!spec.map) refuseWhatNeedsAMap(spec, present);
  const stage = spec.map ? compileStage(context, spec, spec.map, members) : null;
  refuseIdleCues(present, stage?.layout);
  audit(context, spec, present, summons, sheets, stage);
  return assemble(context, [...sheets, ...summonedSheets(summons, members, sheets)], {
    sides: sidesOf(context, spec),
    objective: objectiveOf(spec, present, stage?.layout),
    terrain: stage?.layout.terrain ?? null,
    field: stage?.field,
    ceiling: stage?.ceiling,
    indoors: spec.environment.indoors,
    distance: openingDistance(
      context,
      spec,
      present.map((troop) => troop.spec),
    ),
    tremor: tremorOf(context, spec.environment.ground),
    bedRest: spec.bed_rest,
  });
}

/** Compiles the map, and stands everyone on it. */
function compileStage(context: Context, spec: EncounterSpec, map: MapSpec, members: readonly Member[]): Stage {
  const layout = compileMap(context, map);
  const ceiling = compileCeiling(context, map);
  const field = compileField(context, map, layout, Object.keys(spec.sides), spec.level ?? members[0].sheet.level);
  deploy(context, spec, layout, members, ceiling);
  refuseDeadlyHeights(context, layout, members, ceiling);
  noteOddStarts(context.notes, members, layout, field, ceiling);
  return { layout, field, ceiling };
}

/** The longest fall is from the highest ground, or from a flier's ceiling, to the lowest. */
function refuseDeadlyHeights(
  { rules }: Context,
  { terrain }: Stage['layout'],
  members: readonly Member[],
  ceiling: number,
): void {
  const ground = terrain.elevation.filter((_, square) => terrain.ground[square] !== Ground.Wall);
  const flies = members.some(({ sheet, mount }) => sheet.flight ?? mount?.flight);
  const top = flies ? ceiling : ground.reduce((one, other) => Math.max(one, other));
  const feet = FEET_PER_SQUARE * (top - ground.reduce((one, other) => Math.min(one, other)));
  const most = fallRolls(rules.fall.damage, feet) * rules.fall.damage.dice.max;
  if (most > MAX_TOTAL)
    fault(
      ['map'],
      `has room for a fall of ${feet} ft, which could deal ${most} damage, over the limit of ${MAX_TOTAL}`,
    );
}

function fightersOf({ troop: { spec, at, mountAt }, copy, sheet, mount }: Member): Fighter[] {
  if (copy > 0) return [];
  const rider = { sheet, count: spec.count, at };
  if (!mount) return [rider];
  const steed = { sheet: mount, count: spec.count, at: mountAt };
  return [{ ...rider, mount: steed }, steed];
}

function enlist(context: Context, spec: EncounterSpec, troop: Troop, all: readonly Troop[]): Member[] {
  refuseRiderTraits(context, troop.spec, troop.at);
  const [sideName, { tactics }] = Object.entries(spec.sides)[troop.side];
  context.allegiance = { side: troop.side, name: sideName };
  const { rider, mount } = troop.spec.mount
    ? compilePair(context, troop.spec, troop.at, troop.spec.mount, troop.mountAt, tactics)
    : { rider: compileSheet(context, troop.spec, troop.at, tactics, []), mount: null };
  const stem = all.some((other) => other !== troop && other.name === troop.name)
    ? `${sideName} ${troop.name}`
    : troop.name;
  const part = partOf(spec, troop);
  // A captive cannot win for a party that has fallen.
  const isCaptive =
    part.isAtStake && troop.side === 0 && !rider.hero && all.some(({ side, spec }) => side === 0 && spec.hero);
  return Array.from({ length: troop.spec.count }, (_, copy) => {
    const name = troop.spec.count === 1 ? stem : `${stem} ${copy + 1}`;
    const diceName = `${sideName}.${troop.name}.${copy}`;
    const mountName = `${name}'s ${kindOf(troop.spec.mount) ?? 'mount'}`;
    return {
      troop,
      copy,
      sheet: { ...rider, ...part, holdsTheField: !troop.isHelper && !isCaptive, name, diceName, side: troop.side },
      mount: mount && {
        ...mount,
        ...part,
        isAtStake: false,
        holdsTheField: !rider.hero && !mount.sharesActions,
        name: mountName,
        diceName: `${diceName}.mount`,
        side: troop.side,
      },
    };
  });
}

function refuseWhatNeedsAMap(spec: EncounterSpec, troops: readonly Troop[]): void {
  for (const [name, { start }] of Object.entries(spec.sides)) if (start) fault(['sides', name, 'start'], 'needs a map');
  for (const { spec: creature, at } of troops) if (creature.at) fault([...at, 'at'], 'needs a map');
}

function audit(
  context: Context,
  spec: EncounterSpec,
  troops: readonly Troop[],
  summons: readonly Entrant[],
  sheets: readonly Sheet[],
  stage: Stage | null,
): void {
  const { notes, rules } = context;
  const blocks: Entrant[] = troops.flatMap(({ name, side, spec: block, at, mountAt }) => [
    { name, side, block, at },
    ...(block.mount ? [{ name: kindOf(block.mount) ?? `${name}'s mount`, side, block: block.mount, at: mountAt }] : []),
  ]);
  blocks.push(...summons);
  const hardest = Math.max(
    0,
    ...sheets.map((sheet) => Math.max(0, ...sheet.attacks.map((power) => power.damage.max * power.multiplier))),
  );
  for (const { name, block, at } of blocks)
    auditBlock(context, name, block, at, hardest >= personalOf(rules).massiveThreshold.max);
  lintLight(context);
  auditDefences(context, blocks, spec.map !== undefined);
  auditHazards(blocks, spec.map?.legend ?? {});
  lintAfflictions(notes, spec, blocks);
  lintGuards(context, blocks, spec.map !== undefined);
  lintMovement(context, spec, blocks, stage);
  if (spec.map && stage)
    lintMap(
      context,
      spec.map,
      stage.layout,
      sheets.some((sheet) => sheet.flight),
    );
  for (const [name, { surprised }] of Object.entries(spec.sides)) {
    if (surprised && !rules.turn.surprise.enabled)
      noteUnused(notes, ['sides', name, 'surprised'], 'the rule turn.surprise is off');
  }
  if (!sheets.some((sheet) => sheet.side === 0 && sheet.hero)) {
    notes.add(
      'Nobody on the first side is a hero. Write "hero: true" on a player character, to play it by the rules for heroes.',
    );
  }
  if (!spec.map) noteWhatWantsAMap(context, sheets);
}

function noteWhatWantsAMap(context: Context, sheets: readonly Sheet[]): void {
  const { notes } = context;
  if (sheets.some((sheet) => sheet.flight)) notes.add('With no map, fliers fight on the ground.');
  if (sheets.some((sheet) => sheet.sneak) && context.rules.attack.flanking.by === 'position')
    notes.add('With no map there is no flanking, so sneak attacks are rarer than at the table.');
  if (
    context.effects.some(
      ({ operation }) => operation === Operation.Push || operation === Operation.Pull || operation === Operation.Slide,
    )
  ) {
    notes.add('With no map, pushes, pulls and slides do nothing.');
  }
  if (context.effects.some(({ operation }) => operation === Operation.Teleport))
    notes.add('With no map, teleporting only ends a grab.');
  if (context.effects.some(({ zone }) => zone !== null))
    notes.add('With no map, a zone or a wall acts only on the creature that it is aimed at, and gives no cover.');
}
