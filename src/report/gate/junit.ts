import type { CellVerdict, ScenarioVerdict } from '../../study/gate/finding.js';
import { html, type Markup } from '../html/markup.js';
import { oneLine } from '../text.js';
import { cellLines, engineLines, findingText } from './wording.js';

/** A suite for each scenario and a case for each cell. "Can't decide" is an error, so that no viewer shows it green. */
export function gateJunit(verdicts: readonly ScenarioVerdict[]): string {
  const all = verdicts.flatMap(({ cells }) => cells);
  const body = html`<testsuites name="perilous check" ${countsOf(all)}>\n${verdicts.map(suiteOf)}</testsuites>`;
  // XML has no way to write these two characters.
  return `<?xml version="1.0" encoding="UTF-8"?>\n${body.source.replace(/[\ufffe\uffff]/g, '\ufffd')}\n`;
}

function countsOf(cells: readonly CellVerdict[]): Markup {
  const count = (wanted: string): number => cells.filter(({ verdict }) => verdict === wanted).length;
  return html`tests="${cells.length}" failures="${count('fail')}" errors="${count('undecided')}"`;
}

function suiteOf(verdict: ScenarioVerdict): Markup {
  const name = oneLine(verdict.scenario);
  const cases = verdict.cells.map(
    (cell) => html`<testcase classname="${name}" name="${oneLine(cell.cell)}">${outcomeOf(cell)}</testcase>\n`,
  );
  const engine = engineLines([verdict]).map((line) => html`<system-out>${line}</system-out>\n`);
  return html`<testsuite name="${name}" ${countsOf(verdict.cells)}>\n${cases}${engine}</testsuite>\n`;
}

function outcomeOf(cell: CellVerdict): Markup | false {
  const details = cellLines(cell).join('\n');
  if (cell.verdict === 'pass') return details !== '' && html`<system-out>${details}</system-out>`;
  const message = oneLine(
    cell.findings
      .filter(({ verdict }) => verdict === cell.verdict)
      .map(findingText)
      .join('; '),
  );
  return cell.verdict === 'fail'
    ? html`<failure message="${message}">${details}</failure>`
    : html`<error type="undecided" message="${message}">${details}</error>`;
}
