import { FEET_PER_SQUARE, spanOf, xOf, yOf, zOf } from '../../engine/grid/geometry/place.js';
import type { Program } from '../../engine/program/program.js';
import { comesLater, isPrincipal } from '../../engine/program/program.js';
import { squareUnder } from '../../engine/rules/terrain/squares.js';
import { valueText } from '../../report/words.js';
import { BASE_VARIANT } from '../../scenario/plan.js';
import { refuse } from '../../scenario/problem.js';
import { CUES } from '../../scenario/schema/creature.js';
import type { Blocks } from '../edits/blocks.js';
import { blocksOf } from '../edits/blocks.js';
import type { TroopId } from '../edits/troops.js';
import { FILE_NAME } from '../file/read.js';
import { type Case, caseOf, MOST_CELLS, openScenario, type Subject } from './subject.js';

/** One creature where it starts, on its mount if it rides. */
export interface Piece extends TroopId {
  readonly copy: number;
  readonly label: string;
  readonly sideIndex: number;
  readonly x: number;
  readonly y: number;
  readonly span: number;
  /** Feet above the ground beneath it. */
  readonly aloft: number;
  /** The name of what it rides. */
  readonly mount?: string;
  /** The round or the event that brings it, if it is not there at the start. */
  readonly arrives?: number | string;
}

/** A fight as the engine has understood it, before any dice are rolled. */
export interface Stage {
  readonly cases: readonly string[];
  readonly runs: number;
  readonly seed: string;
  readonly blocks: Blocks;
  readonly pieces: readonly Piece[];
  readonly notes: readonly string[];
}

/** The map shows where they start, so a note of it would be noise. */
const UNPLACED = /"at" lists \d+ squares for a count/;

export function stageOf(subject: Subject): Stage {
  const { plan, cases, isCutShort } = openScenario(subject.text);
  const { cell, variant } = caseOf(subject);
  if (cell.kind !== 'encounter')
    refuse(
      { file: FILE_NAME },
      `This is "kind: ${cell.kind}", and the page edits only encounters. Use "perilous run".`,
    );
  const { arm, rules, notes } = cell.compile(variant);
  return {
    cases: cases.map(nameOf),
    runs: cell.runs,
    seed: cell.seed,
    blocks: blocksOf(cell.written(variant), rules),
    pieces: piecesOf(arm.program),
    notes: [
      ...(isCutShort ? [`The page offers only the first ${MOST_CELLS} cases of a sweep.`] : []),
      ...(cases.length === 1 ? plan.notes : notes).filter((note) => !UNPLACED.test(note)),
    ],
  };
}

function nameOf({ cell, variant }: Case): string {
  const words = [
    ...(cell.part === undefined ? [] : [cell.part]),
    ...Object.entries(cell.params).map(
      ([path, value]) => `${path.split('.').slice(-2).join(' ')} ${valueText(value).slice(0, 40)}`,
    ),
    ...(cell.variants[variant] === BASE_VARIANT ? [] : [cell.variants[variant]]),
  ];
  return words.join(', ') || 'As written';
}

function piecesOf({ terrain, sheets }: Program): Piece[] {
  if (terrain === null) return [];
  return sheets.filter(isPrincipal).map((sheet) => {
    const { diceName, name: label, side: sideIndex, start, partner, startsMounted } = sheet;
    const [side, name, copy] = diceName.split('.');
    const [x, y, span] = [xOf(start), yOf(start), spanOf(start)];
    const under = Array.from({ length: span ** 2 }, (_, nth) => terrain.elevation[squareUnder(terrain, start, nth)]);
    const aloft = (zOf(start) - Math.max(...under)) * FEET_PER_SQUARE;
    const mount = startsMounted ? sheets[partner]?.name.replace(/^.*'s /s, '') : undefined;
    const arrives = comesLater(sheet) ? sheet.arrives || CUES[sheet.arrivesOn - 1] : undefined;
    return { side, name, copy: Number(copy), label, sideIndex, x, y, span, aloft, mount, arrives };
  });
}
