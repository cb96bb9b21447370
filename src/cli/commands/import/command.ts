import { type Imported, importTexts } from '../../../import/import.js';
import { importedData, importedYaml } from '../../../import/output.js';
import { type Shares, sharesOf } from '../../../import/shares.js';
import { previewOf } from '../../../import/uvtt/preview.js';
import { oneLine } from '../../../report/text.js';
import { counted, listed } from '../../../report/words.js';
import { InputError } from '../../../scenario/problem.js';
import { filesNamed, sourceAt, writeKeepingOld } from './files.js';

export interface ImportOptions {
  readonly out: string;
  readonly json?: boolean;
}

export function importCommand(paths: readonly string[], { out, json }: ImportOptions): void {
  const imported = importTexts(filesNamed(paths, out).map(sourceAt));
  const count = imported.creatures.length + (imported.map ? 1 : 0);
  const backup = count > 0 ? writeKeepingOld(out, contentFor(out, imported)) : undefined;
  const noted = imported.creatures.flatMap(({ key, notes = [] }) => notes.map((note) => `${key}: ${note}`));
  const notes = [...imported.notes, ...noted, ...(backup ? [`What ${out} held before is now in ${backup}`] : [])];
  const preview = imported.map && previewOf(imported.map);
  if (json) console.log(JSON.stringify({ imported: count, ...details(imported), notes, preview }));
  if (count === 0) {
    const problems = imported.skipped.map(({ file, line, name, reason }) => {
      return { file, line, cause: oneLine(name === file ? reason : `${name}: ${reason}`) };
    });
    throw new InputError([...problems, { file: out, cause: 'was not written, since nothing was imported' }]);
  }
  if (!json) console.log([...(preview ?? []), ...summary(imported, notes, out)].map(oneLine).join('\n'));
}

function contentFor(out: string, imported: Imported): string {
  return /\.json$/i.test(out) ? `${JSON.stringify(importedData(imported), null, 2)}\n` : importedYaml(imported);
}

function details({ creatures, skipped }: Imported): object {
  return {
    skipped: skipped.map(({ name, reason, file, line }) => ({ name, reason, file, line })),
    creatures: creatures.map(({ key }) => key),
    attacks: sharesOf(creatures, 'attack'),
    other_abilities: sharesOf(creatures, 'other'),
  };
}

function summary({ creatures, map, skipped, formats }: Imported, notes: readonly string[], out: string): string[] {
  const found = [...(creatures.length > 0 ? [counted(creatures.length, 'creature')] : []), ...(map ? ['a map'] : [])];
  const read = listed([...new Set(formats.map(({ format }) => format))]);
  const use = creatures.length > 0 ? `, and "use: ${creatures[0].key}" on a creature` : '';
  return [
    ...skipped.map(({ file, line, name, reason }) => {
      const place = line === undefined ? file : `${file}:${line}`;
      return `Skipped ${name === file ? place : `${name} (${place})`}: ${reason}`;
    }),
    ...notes.map((note) => `Note: ${note}`),
    `Imported ${listed(found)} into ${out}, from ${read}; skipped ${skipped.length}.`,
    ...shareLine('Attacks', sharesOf(creatures, 'attack'), 'with only their roll and damage'),
    ...shareLine('Other abilities', sharesOf(creatures, 'other'), 'in part'),
    `Next: put "include: ${out}" in a scenario${use}.`,
  ];
}

function shareLine(title: string, { in_full, in_part, unmodelled }: Shares, partly: string): string[] {
  if (in_full + in_part + unmodelled === 0) return [];
  const rest = in_part + unmodelled > 0 ? ' What is missing is under each creature\'s "unmodelled".' : '';
  return [`${title}: ${in_full} played in full, ${in_part} ${partly}, ${unmodelled} not played.${rest}`];
}
