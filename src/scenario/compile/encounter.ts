import { MAX_ELEVATION, type Place, xOf, yOf } from '../../grid/place.js';
import { Operation } from '../../model/power.js';
import type { Program, Sheet } from '../../model/program.js';
import { own } from '../data.js';
import { fault } from '../problem.js';
import type { LayeredRules } from '../rule-layers.js';
import type { EncounterSpec } from '../schema/scenario.js';
import { NOT_PLAYED } from '../unplayed.js';
import { auditBlock, auditDefences, auditHazards, refuseRiderTraits } from './audit.js';
import { type Fighter, refuseEndlessChains } from './chains.js';
import { Context } from './context.js';
import { Deployment } from './deployment.js';
import { compileField } from './field.js';
import { noteIdle } from './idle.js';
import { compileMap, type Layout } from './map.js';
import { assemble } from './program.js';
import { compilePair } from './riding.js';
import { refuseCrowds, type Troop } from './roster.js';
import { compileSheet } from './sheet.js';

type Draft = { -readonly [Key in keyof Sheet]: Sheet[Key] };

/** One creature of a troop, with its mount. */
interface Member {
  readonly troop: Troop;
  readonly copy: number;
  readonly sheet: Draft;
  readonly mount: Draft | null;
}

export function compileEncounter(
  rules: LayeredRules,
  spec: EncounterSpec,
  troops: readonly Troop[],
  notes: Set<string>,
): Program {
  const context = new Context(rules, notes);
  context.underwater = spec.environment.underwater;
  const present = troops.filter((troop) => troop.spec.count > 0);
  refuseCrowds(present);
  refuseUnplayedSurroundings(spec);
  const members = present.flatMap((troop) => enlist(context, spec, troop, present));
  const sheets = members.flatMap(({ sheet, mount }) => (mount ? [sheet, mount] : [sheet]));
  sheets.forEach((sheet, index) => {
    if (!sheet.isMount) return;
    sheet.partner = index - 1;
    sheets[index - 1].partner = index;
  });
  if (context.effects.some(({ operation }) => operation === Operation.Attack || operation === Operation.GrantAttack))
    refuseEndlessChains(members.flatMap(fightersOf));
  const layout = spec.map ? compileMap(context, spec.map) : null;
  const top = spec.map?.ceiling
    ? context.squares(spec.map.ceiling, ['map', 'ceiling'], 1, MAX_ELEVATION)
    : MAX_ELEVATION;
  const level = spec.level ?? sheets[0].level;
  const field = spec.map && layout ? compileField(context, spec.map, layout, Object.keys(spec.sides), level) : null;
  if (layout) deploy(context, spec, layout, members, top - 1);
  else refuseWhatNeedsAMap(spec, present);
  audit(context, spec, present, sheets);
  return assemble(context, sheets, {
    sides: Object.entries(spec.sides).map(([name, side]) => ({
      name,
      surprised: side.surprised && context.rules.turn.surprise.enabled,
    })),
    terrain: layout?.terrain ?? null,
    field,
    ceiling: top - 1,
    indoors: spec.environment.indoors,
    distance: spec.distance ? context.squares(spec.distance, ['distance']) : 0,
    bedRest: spec.bed_rest,
  });
}

function fightersOf({ troop: { spec, at, mountAt }, copy, sheet, mount }: Member): Fighter[] {
  if (copy > 0) return [];
  return [{ sheet, count: spec.count, at }, ...(mount ? [{ sheet: mount, count: spec.count, at: mountAt }] : [])];
}

function enlist(context: Context, spec: EncounterSpec, troop: Troop, all: readonly Troop[]): Member[] {
  refuseRiderTraits(context, troop.spec, troop.at);
  const [sideName, { tactics }] = Object.entries(spec.sides)[troop.side];
  const { rider, mount } = troop.spec.mount
    ? compilePair(context, troop.spec, troop.at, troop.spec.mount, troop.mountAt, tactics)
    : { rider: compileSheet(context, troop.spec, troop.at, tactics, []), mount: null };
  const stem = all.some((other) => other !== troop && other.name === troop.name)
    ? `${sideName} ${troop.name}`
    : troop.name;
  return Array.from({ length: troop.spec.count }, (_, copy) => {
    const name = troop.spec.count === 1 ? stem : `${stem} ${copy + 1}`;
    const diceName = `${sideName}.${troop.name}.${copy}`;
    const mountName = `${name}'s ${troop.spec.mount?.use ?? 'mount'}`;
    return {
      troop,
      copy,
      sheet: { ...rider, name, diceName, side: troop.side },
      mount: mount && { ...mount, name: mountName, diceName: `${diceName}.mount`, side: troop.side },
    };
  });
}

/** Those with an `at` go first. The rest fill their side's marked squares, and then the nearest free ones. */
function deploy(
  context: Context,
  spec: EncounterSpec,
  field: Layout,
  members: readonly Member[],
  ceiling: number,
): void {
  if (spec.distance) fault(['distance'], 'is for fights with no map; on a map, use start or at');
  auditMarks(context, spec, field);
  const deployment = new Deployment(field.terrain, context.rules.move.squeeze.enabled);
  const squareOf = (at: Place): number => yOf(at) * field.terrain.width + xOf(at);
  const bodyOf = ({ sheet, mount }: Member): Draft => (mount && sheet.startsMounted ? mount : sheet);
  const placed = members.filter(({ troop, copy }) => troop.spec.at?.[copy] !== undefined);
  const besides = new Map<Troop, readonly number[]>();
  for (const member of placed) {
    const { troop, copy, sheet } = member;
    bodyOf(member).start = deployment.exactly(
      sheet.name,
      bodyOf(member).span,
      bodyOf(member).flight || context.underwater ? ceiling : null,
      troop.spec.at?.[copy] ?? [],
      [...troop.at, 'at'],
    );
    if (copy === 0) besides.set(troop, [squareOf(bodyOf(member).start)]);
  }
  for (const member of members) {
    const { troop, sheet, mount } = member;
    const body = bodyOf(member);
    if (troop.spec.at && troop.spec.at.length !== troop.spec.count) {
      context.notes.add(
        `${troop.at.join('.')}: "at" lists ${troop.spec.at.length} squares for a count of ${troop.spec.count}; any others start beside the first.`,
      );
    }
    if (troop.spec.at?.[member.copy] === undefined) {
      const squares = besides.get(troop) ?? startSquares(spec, field, troop.side);
      body.start = deployment.near(sheet.name, body.span, squares, troop.at);
    }
    if (mount === body) sheet.start = body.start;
    else if (mount) mount.start = deployment.near(mount.name, mount.span, [squareOf(sheet.start)], troop.mountAt);
  }
}

function auditMarks(context: Context, spec: EncounterSpec, field: Layout): void {
  const starts = Object.values(spec.sides).map(({ start }, side) => {
    if (start) startSquares(spec, field, side);
    return start ?? letterOf(side);
  });
  for (const letter of field.marks.keys()) {
    if (!starts.includes(letter) && !own(spec.map?.legend, letter))
      context.notes.add(`No side starts at the map's "${letter}", so it is open ground.`);
  }
}

function letterOf(side: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + side);
}

function startSquares(spec: EncounterSpec, field: Layout, side: number): readonly number[] {
  const [name, { start }] = Object.entries(spec.sides)[side];
  const letter = start ?? letterOf(side);
  const squares = field.marks.get(letter);
  if (squares === undefined) {
    fault(
      ['sides', name, 'start'],
      start ? `the map has no "${start}"` : 'is missing: name a capital letter on the map',
    );
  }
  return squares;
}

function refuseWhatNeedsAMap(spec: EncounterSpec, troops: readonly Troop[]): void {
  for (const [name, { start }] of Object.entries(spec.sides)) if (start) fault(['sides', name, 'start'], 'needs a map');
  for (const { spec: creature, at } of troops) if (creature.at) fault([...at, 'at'], 'needs a map');
}

function refuseUnplayedSurroundings({ environment }: EncounterSpec): void {
  const unplayed = {
    light: environment.light !== 'clear',
    ground: environment.ground,
  };
  for (const [key, given] of Object.entries(unplayed)) if (given) fault(['environment', key], NOT_PLAYED);
}

function audit(context: Context, spec: EncounterSpec, troops: readonly Troop[], sheets: readonly Sheet[]): void {
  const { notes, rules } = context;
  const blocks = troops.flatMap(({ name, side, spec: block, at, mountAt }) => [
    { name, side, block, at },
    ...(block.mount ? [{ name: block.mount.use ?? `${name}'s mount`, side, block: block.mount, at: mountAt }] : []),
  ]);
  const hardest = Math.max(
    0,
    ...sheets.map((sheet) => Math.max(0, ...sheet.attacks.map((power) => power.damage.max * power.multiplier))),
  );
  for (const { name, block, at } of blocks)
    auditBlock(context, name, block, at, hardest >= rules.damage.massive.threshold);
  auditDefences(blocks, spec.map !== undefined);
  auditHazards(blocks, spec.map?.legend ?? {});
  for (const [name, { surprised }] of Object.entries(spec.sides)) {
    if (surprised && !rules.turn.surprise.enabled)
      noteIdle(notes, ['sides', name, 'surprised'], 'the rule turn.surprise is off');
  }
  if (!sheets.some((sheet) => sheet.side === 0 && sheet.hero)) {
    notes.add(
      'Nobody on the first side is a hero. Write "hero: true" on a player character, to play it by the rules for heroes.',
    );
  }
  if (spec.map) return;
  if (sheets.some((sheet) => sheet.flight)) notes.add('With no map, fliers fight on the ground.');
  if (sheets.some((sheet) => sheet.sneak))
    notes.add('With no map there is no flanking, so sneak attacks are rarer than at the table.');
  if (
    context.effects.some(
      ({ operation }) => operation === Operation.Push || operation === Operation.Pull || operation === Operation.Slide,
    )
  ) {
    notes.add('With no map, pushes and pulls do nothing.');
  }
}
