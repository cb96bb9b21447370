import { accessSync, constants, statSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { parse } from 'yaml';
import { oneLine, printable, shellWord } from '../../../report/text.js';
import type { ScenarioFile } from '../../../scenario/load/files.js';
import { refuse } from '../../../scenario/problem.js';
import type { TuneResult } from '../../../study/workbench/tune.js';
import type { Range } from '../../../study/workbench/value-range.js';
import { reportNames } from '../../output/folder.js';
import { writeWhole } from '../../output/write.js';

export interface WriteOptions {
  readonly vary: Range;
  readonly write?: string;
  readonly force?: boolean;
}

/** Refuses now whatever would stop the rule file from being written once the search is over. */
export function checkDestination(
  { vary, write, force }: WriteOptions,
  scenario: ScenarioFile,
  folder: string | null,
): void {
  if (write === undefined) {
    if (force) refuse({ file: '--force' }, 'does nothing without --write');
    return;
  }
  if (!vary.path.startsWith('rules.'))
    refuse({ file: '--write' }, `makes a rule file, and ${vary.path} is not a setting under "rules"`);
  if (!['.yaml', '.yml', '.json'].includes(extname(write).toLowerCase()))
    refuse({ file: '--write' }, 'must name a .yaml, .yml or .json file');
  if (folder !== null && reportNames(scenario).some((name) => resolve(join(folder, name)) === resolve(write)))
    refuse({ file: write }, 'is the name of a report; choose another');
  try {
    accessSync(`${dirname(write)}/`, constants.W_OK);
  } catch (error) {
    refuse({ file: write }, `cannot be written, because of its folder (${(error as NodeJS.ErrnoException).code})`);
  }
  const stats = statSync(write, { throwIfNoEntry: false });
  if (stats === undefined) return;
  const { dev, ino } = statSync(scenario.path);
  if (stats.dev === dev && stats.ino === ino) refuse({ file: write }, 'is the scenario itself; choose another name');
  if (!stats.isFile()) refuse({ file: write }, 'is not an ordinary file');
  if (!force) refuse({ file: write }, 'already exists; choose another name, or replace it with --force');
}

/** Writes the rule file if one was asked for. Returns what to tell the user about using the answer. */
export function keepAnswer(result: TuneResult, { write }: WriteOptions, command: string): string | null {
  const { value, vary, rule_file: rules } = result;
  if (value === null)
    return write === undefined ? null : oneLine(`Did not write ${write}: the target is out of reach.`);
  if (rules === null) return oneLine(`To use it: --set ${shellWord(`${vary.path}=${value}${vary.unit ?? ''}`)}`);
  if (write === undefined) return printable(`As a rule file, which --write FILE saves:\n\n${rules.trimEnd()}`);
  const isJson = extname(write).toLowerCase() === '.json';
  const origin = oneLine(command).replace(/[\u2028\u2029]/g, ' ');
  writeWhole([write, isJson ? `${JSON.stringify(parse(rules), null, 2)}\n` : `# Tuned by: ${origin}\n${rules}`]);
  return oneLine(`Wrote the rule file ${write}`);
}
