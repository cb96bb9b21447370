// Fails unless reports/ holds just what the built code writes for the studies that `npm start` runs, and
// impact-examples/ what it writes for the impact of two overlays. With --update, rewrites them.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

function faultsAgainst(folder, fresh) {
  const wanted = readdirSync(fresh);
  const present = existsSync(folder) ? readdirSync(folder) : [];
  return [...new Set([...wanted, ...present])].sort().flatMap((name) => {
    const path = join(folder, name);
    if (!present.includes(name)) return `${path} is missing`;
    if (!wanted.includes(name)) return `${path} is not written by any study`;
    return readFileSync(path).equals(readFileSync(join(fresh, name))) ? [] : `${path} is stale`;
  });
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { start } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
const studies = start.split('cli.js run ')[1].split(' ');
const COMMANDS = {
  reports: [['run', ...studies]],
  'impact-examples': ['injury', 'dunya'].map((overlay) => ['impact', overlay, '--base', '3.5e', '--runs', '300']),
};
for (const [folder, commands] of Object.entries(COMMANDS)) {
  const fresh = mkdtempSync(join(tmpdir(), 'perilous-reports-'));
  try {
    for (const words of commands)
      execFileSync(process.execPath, ['dist/cli.js', ...words, '--out', fresh], {
        stdio: ['ignore', 'ignore', 'inherit'],
      });
    if (process.argv.includes('--update')) {
      rmSync(folder, { recursive: true, force: true });
      cpSync(fresh, folder, { recursive: true });
    }
    const faults = faultsAgainst(folder, fresh);
    console.log(
      faults.length === 0 ? `${folder}/ is up to date.` : [...faults, 'Run: npm run reports:update'].join('\n'),
    );
    if (faults.length > 0) process.exitCode = 1;
  } finally {
    rmSync(fresh, { recursive: true, force: true });
  }
}
