import { existsSync } from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import { shellWord } from '../../report/text.js';
import type { ScenarioFile } from '../../scenario/load/files.js';
import type { Assignments } from '../../scenario/load/overrides.js';
import { splitLayers } from '../../study/suite/rule-sets.js';
import type { RuleLayers, RunOptions } from '../../study/workbench/options.js';
import { relativePath } from '../paths.js';

/** The command that gives the same result from the same folder, on any machine. */
export function reproducingCommand(
  file: ScenarioFile,
  { runs, seed, set = [], plugin = [] }: Assignments & { readonly plugin?: readonly string[] },
  verb: string = 'run',
): string {
  const words = [
    ...['perilous', verb, file.reference.startsWith('-') ? `./${file.reference}` : file.reference],
    ...(runs === undefined ? [] : ['--runs', String(runs)]),
    ...(seed === undefined ? [] : ['--seed', seed]),
    ...set.flatMap((assignment) => ['--set', withRelativeRuleFiles(assignment, file)]),
    ...plugin.flatMap((path) => ['--plugin', relativePath(path)]),
  ];
  return words.map(shellWord).join(' ');
}

/** The command that replays a trial of the same run, all but the choice of trial. */
export function replayCommandOf(file: ScenarioFile, options: Parameters<typeof reproducingCommand>[1]): string {
  return reproducingCommand(file, { ...options, runs: undefined }, 'replay');
}

/** A rule file is looked for beside the scenario, so that is where its path must start from. */
function withRelativeRuleFiles(assignment: string, { path }: ScenarioFile): string {
  if (!/^([^=]*\.)?rules(\.\d+)?\s*=/.test(assignment)) return assignment;
  return assignment.replace(/(?<=[=[,]\s*["']?)(\/|[A-Za-z]:[\\/])[^,\]"']*[^,\]"'\s]/g, (absolute) =>
    existsSync(absolute) ? relativePath(absolute, dirname(path)) : absolute,
  );
}

/** A flag and its value. One with no value was not given. */
export type Flag = readonly [string, string | number | undefined];

/** The command that asks the same question again. */
export function commandLine(verb: string, file: ScenarioFile, options: RunOptions, own: readonly Flag[] = []): string {
  const flags: Flag[] = [...own, ['--precision', options.precision]];
  const words = flags.flatMap(([flag, value]) => (value === undefined ? [] : [flag, shellWord(String(value))]));
  return [reproducingCommand(file, options, verb), ...words, ...(options.styles ? ['--styles'] : [])].join(' ');
}

export function relativeLayers(rules: RuleLayers): string {
  return splitLayers(rules)
    .map((layer) => (isAbsolute(layer) ? relativePath(layer) : layer))
    .join(',');
}
