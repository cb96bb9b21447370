// Imports 4e-style stat blocks, and prints how many have no unplayed ability that could change a fight.
// With --list, it also prints what each of the others lacks.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const COMMONEST = 12;

const paths = process.argv.slice(2).filter((argument) => argument !== '--list');
if (paths.length === 0) {
  console.error('Usage: node bench/import-4e.mjs [--list] FOLDER_OR_FILE...');
  process.exit(2);
}

function importedFrom(files) {
  const folder = mkdtempSync(join(tmpdir(), 'perilous-'));
  try {
    const out = join(folder, 'imported.json');
    const { status, stderr } = spawnSync(process.execPath, [CLI, 'import', ...files, '--out', out], {
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(stderr);
    return Object.entries(JSON.parse(readFileSync(out, 'utf8')).creatures ?? {});
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const gaps = importedFrom(paths)
  .filter(([, { edition, hero }]) => edition === '4e' && !hero)
  .map(([key, { unmodelled = [] }]) => [key, [unmodelled].flat().filter((entry) => !entry.endsWith('(harmless)'))]);

function report(label, counts) {
  const count = gaps.filter(([, entries]) => counts(entries)).length;
  console.log(`${label}: ${count} of ${gaps.length} (${((100 * count) / Math.max(1, gaps.length)).toFixed(1)}%)`);
}

report('Nothing unplayed that could change a fight', (entries) => entries.length === 0);
report('At most one such entry', (entries) => entries.length <= 1);
report('Every ability played at least in part', (entries) => entries.every((entry) => entry.startsWith('part of ')));

const names = new Map();
for (const [, entries] of gaps)
  for (const name of new Set(entries.map((entry) => entry.replace(/ \(.*| \d+$/, ''))))
    names.set(name, (names.get(name) ?? 0) + 1);
const commonest = [...names].sort(([, one], [, other]) => other - one).slice(0, COMMONEST);
console.log(`Commonest: ${commonest.map(([name, count]) => `${name} ${count}`).join(', ')}`);
if (process.argv.includes('--list'))
  for (const [key, entries] of gaps) if (entries.length > 0) console.log(`${key}: ${entries.join('; ')}`);
