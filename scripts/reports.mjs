// Fails unless reports/ holds just what the built code writes for the studies that `npm start` runs, and for the
// impact of each overlay below.
// With --update, rewrites it.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = 'reports';
const IMPACTS = [
  ['injury', '--base', '3.5e'],
  ['dunya', '--base', '3.5e'],
];

function faultsAgainst(fresh) {
  const wanted = readdirSync(fresh);
  const present = existsSync(FOLDER) ? readdirSync(FOLDER) : [];
  return [...new Set([...wanted, ...present])].sort().flatMap((name) => {
    const path = join(FOLDER, name);
    if (!present.includes(name)) return `${path} is missing`;
    if (!wanted.includes(name)) return `${path} is not written by any study`;
    return readFileSync(path).equals(readFileSync(join(fresh, name))) ? [] : `${path} is stale`;
  });
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { start } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
const studies = start.split('cli.js run ')[1].split(' ');
const fresh = mkdtempSync(join(tmpdir(), 'perilous-reports-'));
try {
  for (const words of [['run', ...studies], ...IMPACTS.map((flags) => ['impact', ...flags, '--runs', '300'])])
    execFileSync(process.execPath, ['dist/cli.js', ...words, '--out', fresh], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  if (process.argv.includes('--update')) {
    rmSync(FOLDER, { recursive: true, force: true });
    cpSync(fresh, FOLDER, { recursive: true });
  }
  const faults = faultsAgainst(fresh);
  console.log(
    faults.length === 0 ? `${FOLDER}/ is up to date.` : [...faults, 'Run: npm run reports:update'].join('\n'),
  );
  process.exitCode = faults.length === 0 ? 0 : 1;
} finally {
  rmSync(fresh, { recursive: true, force: true });
}
