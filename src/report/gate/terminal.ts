import type { ScenarioVerdict } from '../../study/gate/finding.js';
import { oneLine } from '../text.js';
import { counted } from '../words.js';
import { cellLines, engineLines, tallyLine, VERDICT_WORDS } from './wording.js';

export function gateText(verdicts: readonly ScenarioVerdict[], remarks: readonly string[]): string {
  const lines = verdicts.flatMap(({ scenario, verdict, cells }) => [
    `${oneLine(scenario)}: ${VERDICT_WORDS[verdict]}, ${counted(cells.length, 'cell')}`,
    ...cells.flatMap((cell) => {
      const details = cellLines(cell).map((line) => `    ${line}`);
      return details.length === 0 ? [] : [`  ${oneLine(cell.cell)}`, ...details];
    }),
  ]);
  return [...lines, '', ...engineLines(verdicts), tallyLine(verdicts), ...remarks.map(oneLine)].join('\n');
}
