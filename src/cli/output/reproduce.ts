import { existsSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { shellWord } from '../../report/text.js';
import type { ScenarioFile } from '../../scenario/load/files.js';
import type { Assignments } from '../../scenario/load/overrides.js';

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
    ...plugin.flatMap((path) => ['--plugin', relative('.', path).split(sep).join('/')]),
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
    existsSync(absolute) ? relative(dirname(path), absolute).split(sep).join('/') : absolute,
  );
}
