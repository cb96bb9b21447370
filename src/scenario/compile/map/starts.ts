import { describePlace, type Place, spanOf, xOf, yOf, zOf } from '../../../engine/grid/geometry/place.js';
import { Ground } from '../../../engine/grid/terrain.js';
import type { Field } from '../../../engine/program/field.js';
import type { Sheet } from '../../../engine/program/program.js';
import { kindAt, squareUnder } from '../../../engine/rules/terrain/squares.js';
import { own } from '../../data.js';
import { fault } from '../../problem.js';
import type { EncounterSpec } from '../../schema/scenario.js';
import type { Context } from '../context.js';
import type { Troop } from '../creature/troops.js';
import { Deployment, type StartArea } from './deployment.js';
import type { Layout } from './map.js';

type Draft = { -readonly [Key in keyof Sheet]: Sheet[Key] };

/** One creature of a troop, with its mount. */
export interface Member {
  readonly troop: Troop;
  readonly copy: number;
  readonly sheet: Draft;
  readonly mount: Draft | null;
}

/** Those with an `at` go first. The rest fill their side's squares from the front, and those who shoot come last. */
export function deploy(
  context: Context,
  spec: EncounterSpec,
  layout: Layout,
  members: readonly Member[],
  ceiling: number,
): void {
  if (spec.distance) fault(['distance'], 'is for fights with no map; on a map, use start or at');
  auditMarks(context, spec, layout);
  const deployment = new Deployment(layout.terrain, context.rules.move.squeeze.enabled);
  const squareOf = (at: Place): number => yOf(at) * layout.terrain.width + xOf(at);
  const bodyOf = ({ sheet, mount }: Member): Draft => (mount && sheet.startsMounted ? mount : sheet);

  const besides = new Map<Troop, readonly number[]>();
  const isPlaced = ({ troop, copy }: Member): boolean => troop.spec.at?.[copy] !== undefined;
  for (const member of members.filter(isPlaced)) {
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

  const squaresOf = (member: Member): readonly number[] =>
    isPlaced(member)
      ? [squareOf(bodyOf(member).start)]
      : (besides.get(member.troop) ?? startSquares(spec, layout, member.troop.side));
  const fronts = Object.keys(spec.sides).map((_, side) =>
    deployment.facing([
      ...new Set([...new Set(members.filter(({ troop }) => troop.side !== side).map(squaresOf))].flat()),
    ]),
  );
  const areas = new Map<readonly number[], StartArea>();
  for (const member of members.filter((one) => !isPlaced(one))) {
    const squares = squaresOf(member);
    const room = (areas.get(squares)?.room ?? 0) + (member.troop.isExtra ? 0 : 1);
    areas.set(squares, { squares, room, front: fronts[member.troop.side] });
  }
  const turnOf = ({ troop, sheet }: Member): number => (troop.isExtra ? 2 : 0) + Number(sheet.shoots);
  for (const member of members.toSorted((one, other) => turnOf(one) - turnOf(other))) {
    const { troop, sheet, mount } = member;
    const body = bodyOf(member);
    if (troop.spec.at && troop.spec.at.length !== troop.spec.count) {
      context.notes.add(
        `${troop.at.join('.')}: "at" lists ${troop.spec.at.length} squares for a count of ${troop.spec.count}; any others start beside the first.`,
      );
    }
    const area = isPlaced(member) ? undefined : areas.get(squaresOf(member));
    if (area) body.start = deployment.near(sheet.name, body.span, area, troop.at);
    const beside = { squares: [squareOf(sheet.start)], room: 1, front: fronts[troop.side] };
    if (mount === body) sheet.start = body.start;
    else if (mount) mount.start = deployment.near(mount.name, mount.span, beside, troop.mountAt);
  }
}

function auditMarks(context: Context, spec: EncounterSpec, layout: Layout): void {
  const starts = Object.values(spec.sides).map(({ start }, side) => {
    if (start) startSquares(spec, layout, side);
    return start ?? letterOf(side);
  });
  for (const letter of layout.marks.keys()) {
    const isGoal = Object.values(spec.sides)[0].objective?.reach === letter;
    if (!starts.includes(letter) && !isGoal && !own(spec.map?.legend, letter))
      context.notes.add(`No side starts at the map's "${letter}", so it is open ground.`);
  }
}

function letterOf(side: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + side);
}

function startSquares(spec: EncounterSpec, layout: Layout, side: number): readonly number[] {
  const [name, { start }] = Object.entries(spec.sides)[side];
  const letter = start ?? letterOf(side);
  const squares = layout.marks.get(letter);
  if (squares === undefined) {
    fault(
      ['sides', name, 'start'],
      start ? `the map has no "${start}"` : 'is missing: name a capital letter on the map',
    );
  }
  if (layout.terrain.ground[squares[0]] === Ground.Wall)
    fault(['map', 'legend', letter, 'terrain'], `is blocking, but the side "${name}" starts there`);
  return squares;
}

/** A start that is allowed, but is more often a slip. One note for each entry of a side is enough. */
export function noteOddStarts(
  notes: Set<string>,
  members: readonly Member[],
  layout: Layout,
  field: Field | null,
  ceiling: number,
): void {
  const noted = new Set<Troop>();
  for (const { troop, sheet } of members) {
    const oddity = noted.has(troop) ? null : oddityOf(sheet.start, layout, field, ceiling);
    if (oddity === null) continue;
    noted.add(troop);
    notes.add(`${sheet.name} starts at ${describePlace(sheet.start)}, ${oddity}.`);
  }
}

function oddityOf(start: Place, { terrain }: Layout, field: Field | null, ceiling: number): string | null {
  if (zOf(start) + spanOf(start) - 1 > ceiling) return 'where it is taller than the ceiling, which does not hamper it';
  for (let nth = 0; nth < spanOf(start) ** 2 && field !== null; nth++) {
    const square = squareUnder(terrain, start, nth);
    if (terrain.elevation[square] !== zOf(start)) continue;
    const { hazard, trap } = kindAt(field, square);
    if (hazard) return `in ${hazard.name}`;
    if (trap) return `on ${trap.name}`;
    if (terrain.ground[square] === Ground.Air)
      return 'on the ground below the open air; a third number in "at" is its height';
  }
  return null;
}
