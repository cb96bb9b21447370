import { spanOf, xOf, yOf } from '../../grid/place.js';
import type { Program } from '../../model/program.js';
import type { Pack } from '../../packs/pack.js';
import { valueText } from '../../report/words.js';
import { resolveCreature } from '../../scenario/compile/stock.js';
import type { Data } from '../../scenario/data.js';
import { BASE_VARIANT } from '../../scenario/plan.js';
import { refuse } from '../../scenario/problem.js';
import type { CreatureSpec } from '../../scenario/schema/creature.js';
import { mapAt, numberAt } from '../edits/paths.js';
import { type TroopId, troopKey, troopsIn } from '../edits/troops.js';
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
}

/** A fight as the engine has understood it, before any dice are rolled. */
export interface Stage {
  readonly cases: readonly string[];
  readonly runs: number;
  readonly seed: string;
  /** By `troopKey`, with stock numbers filled in. */
  readonly blocks: Readonly<Record<string, CreatureSpec>>;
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
      `This is "kind: ${cell.kind}", and the page plays only encounters. Use "perilous run".`,
    );
  const { arm, rules, notes } = cell.compile(variant);
  return {
    cases: cases.map(nameOf),
    runs: cell.runs,
    seed: cell.seed,
    blocks: blocksOf(rules.base, cell.written(variant)),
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

function blocksOf(base: Pack, scenario: Data): Record<string, CreatureSpec> {
  const blocks = troopsIn(scenario).map(({ written, ...id }) => {
    const side = mapAt(scenario, ['sides', id.side]);
    const level = numberAt(side, ['level']) ?? numberAt(scenario, ['level']);
    return [troopKey(id), resolveCreature(base, written, { level, offset: numberAt(side, ['level_offset']) ?? 0 }, [])];
  });
  return Object.fromEntries(blocks);
}

function piecesOf({ terrain, sheets }: Program): Piece[] {
  if (terrain === null) return [];
  return sheets
    .filter(({ isMount }) => !isMount)
    .map(({ diceName, name: label, side: sideIndex, start }) => {
      const [side, name, copy] = diceName.split('.');
      return { side, name, copy: Number(copy), label, sideIndex, x: xOf(start), y: yOf(start), span: spanOf(start) };
    });
}
