import type { ScenarioVerdict } from '../../study/gate/finding.js';
import { oneLine } from '../text.js';
import { counted } from '../words.js';
import { cellLines, engineLines, moveLines, tallyLine, unexercisedLines, VERDICT_WORDS } from './wording.js';

export function gateText(verdicts: readonly ScenarioVerdict[], remarks: readonly string[]): string {
  const under = (cell: string, details: readonly string[]): string[] =>
    details.length === 0 ? [] : [`  ${oneLine(cell)}`, ...details.map((line) => `    ${line}`)];
  const lines = verdicts.flatMap(({ scenario, verdict, cells, moved = [] }) => [
    `${oneLine(scenario)}: ${VERDICT_WORDS[verdict]}, ${counted(cells.length, 'cell')}`,
    ...cells.flatMap((cell) => under(cell.cell, cellLines(cell))),
    ...moved.flatMap((move) => under(move.cell, moveLines(move))),
  ]);
  return [
    ...lines,
    '',
    ...engineLines(verdicts),
    tallyLine(verdicts),
    ...unexercisedLines(verdicts),
    ...remarks.map(oneLine),
  ].join('\n');
}
