import { sum } from 'simple-statistics';
import { printable } from '../../report/text.js';
import { isRuleFile } from '../../scenario/load/files.js';
import { checkRuleFile } from '../../study/rules/rule-file.js';
import type { SharedOptions } from '../options.js';
import { loadAll } from '../options.js';

export function validateCommand(paths: string[], options: SharedOptions): void {
  const layers = paths.filter(isRuleFile);
  const checked = layers.map((layer) => ({ layer, ...checkRuleFile(layer) }));
  for (const { layer, base, notes } of checked)
    tell(options, { name: layer, base, notes }, `${layer}: valid, a rule file, on ${base}`);
  for (const { file, plan } of loadAll(
    paths.filter((path) => !layers.includes(path)),
    options,
  )) {
    const cells = sum(plan.cells.map((cell) => cell.variants.length));
    tell(
      options,
      { name: plan.name, cells, notes: plan.notes },
      `${file.reference}: valid, ${cells} ${cells === 1 ? 'cell' : 'cells'}`,
    );
  }
}

function tell<Found extends { readonly notes: readonly string[] }>(
  { json }: SharedOptions,
  found: Found,
  heading: string,
): void {
  const lines = [heading, ...found.notes.map((note) => `  Note: ${note}`)];
  console.log(json ? JSON.stringify(found) : printable(lines.join('\n')));
}
