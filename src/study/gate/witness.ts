import type { Cell } from '../../scenario/plan.js';
import type { Arm } from '../../trials/job.js';
import { changeAt } from '../cells.js';
import { unlessRefused } from '../refusal.js';
import { tellingTrial } from '../replay/telling-trial.js';
import type { Finding } from './finding.js';
import type { SettingChange } from './settings.js';
import { severityOf } from './tolerance.js';

/** A trial that shows the worst of a cell's findings: one that went otherwise before the changes, if they can be undone. */
export function witnessTrial(
  cell: Cell,
  variant: number,
  findings: readonly Finding[],
  changes: readonly SettingChange[],
): number {
  const [worst] = findings
    .filter(({ verdict, metric }) => metric !== null && (verdict === 'fail' || verdict === 'undecided'))
    .sort((one, other) => severityOf(other) - severityOf(one));
  if (!worst?.metric || typeof worst.new !== 'number') return 0;
  const { metric, new: value, old, min = -Infinity } = worst;
  const direction = value < (old ?? min) ? -1 : 1;
  const { arm } = cell.compile(variant);
  const before = undone(cell, variant, changes);
  const paired = before?.kind === arm.kind ? tellingTrial(before, arm, cell.seed, metric, direction) : null;
  return paired ?? tellingTrial(null, arm, cell.seed, metric, direction) ?? 0;
}

function undone(cell: Cell, variant: number, changes: readonly SettingChange[]): Arm | null {
  if (changes.length === 0 || changes.some(({ setting }) => ['kind', 'packs'].includes(setting))) return null;
  const overrides = changes.flatMap(({ setting, old }) => {
    const path = setting.split('.');
    if (old !== null || path[0] !== 'rules') return changeAt(path, old, setting);
    return path.at(-1) === 'enabled' ? changeAt(path, false, setting) : [];
  });
  return unlessRefused(() => cell.changed(overrides).compile(variant).arm) ?? null;
}
