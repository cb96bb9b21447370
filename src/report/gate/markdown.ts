import type { ScenarioVerdict } from '../../study/gate/finding.js';
import { oneLine } from '../text.js';
import { cellLines, engineLines, tallyLine, VERDICT_WORDS } from './wording.js';

/** A job summary. Whatever a user wrote goes in an indented code block, where nothing is markup, a link or a mention. */
export function gateMarkdown(verdicts: readonly ScenarioVerdict[], remarks: readonly string[]): string {
  const code = (lines: readonly string[]): string => lines.map((line) => `    ${line}`).join('\n');
  const sections = (['fail', 'undecided', 'pass'] as const).flatMap((wanted) => {
    const lines = verdicts.flatMap(({ scenario, cells }) =>
      cells
        .filter(({ verdict }) => verdict === wanted)
        .flatMap((cell) => [oneLine(`${scenario}: ${cell.cell}`), ...cellLines(cell).map((line) => `  ${line}`)]),
    );
    return lines.length === 0 ? [] : [`### ${VERDICT_WORDS[wanted].toUpperCase()}`, code(lines)];
  });
  const preface = [...engineLines(verdicts), ...remarks.map(oneLine)];
  const blocks = [
    '## Balance check',
    `**${tallyLine(verdicts)}**`,
    ...(preface.length > 0 ? [code(preface)] : []),
    ...sections,
  ];
  return `${blocks.join('\n\n')}\n`;
}
