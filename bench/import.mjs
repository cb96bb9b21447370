// Imports each argument, a folder or a file, and fights every creature. Prints how much of their abilities is played.
// With --map, the fights are on a map.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const TRIALS = 100;
/** The limit on a scenario's parts. */
const BATCH = 200;
const TOP_LEVEL = 20;
const XP_OF_RATING_1 = 300;
const PARTY = ['fighter', 'rogue', 'cleric', 'wizard'];
const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const GRID = Array.from(
  { length: 10 },
  (_, row) => `${row > 2 && row < 7 ? 'A' : '.'}${'.'.repeat(7)}${'B'.repeat(8)}`,
);

const onMap = process.argv.includes('--map');
const paths = process.argv.slice(2).filter((argument) => argument !== '--map');
if (paths.length === 0) {
  console.error('Usage: node bench/import.mjs [--map] FOLDER_OR_FILE...');
  process.exit(2);
}

const perilous = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', maxBuffer: 1 << 30 });

/** Against a stock party of its own level. */
function fightOf([key, { edition = '3.5e', level = 1 }]) {
  const party = Object.fromEntries(PARTY.map((name) => [name, { use: `stock/${name}` }]));
  const sides = {
    party: { level: Math.min(level, TOP_LEVEL), creatures: party, ...(onMap && { start: 'A' }) },
    foes: { creatures: { foe: { use: key } }, ...(onMap && { start: 'B' }) },
  };
  return [key, { rules: edition, sides, ...(onMap && { map: { grid: GRID.join('\n') } }) }];
}

/** The errors of those that cannot fight. A batch that fails is halved until each is found. */
function failuresAmong(creatures, folder, wins) {
  const file = join(folder, 'fights.json');
  const parts = Object.fromEntries(creatures.map(fightOf));
  writeFileSync(file, JSON.stringify({ include: 'imported.json', runs: TRIALS, parts }));
  const { status, stdout, stderr } = perilous('run', file, '--json');
  const cells = status === 0 ? JSON.parse(stdout).cells.filter(({ runs }) => runs === TRIALS) : [];
  for (const { part, metrics } of cells) wins.set(part, metrics.win.value);
  if (cells.length === creatures.length) return [];
  if (creatures.length === 1) return [`${creatures[0][0]}: ${stderr.trim()}`];
  const half = creatures.length >> 1;
  return [creatures.slice(0, half), creatures.slice(half)].flatMap((some) => failuresAmong(some, folder, wins));
}

function sharesText({ in_full, in_part, unmodelled }, partly) {
  const total = in_full + in_part + unmodelled;
  const share = (count) => `${count} (${((100 * count) / Math.max(1, total)).toFixed(1)}%)`;
  return `${total}; in full ${share(in_full)}; ${partly} ${share(in_full + in_part)}`;
}

function measure(path, folder) {
  const out = join(folder, 'imported.json');
  const { status, stdout, stderr } = perilous('import', path, '--out', out, '--json');
  if (status !== 0) throw new Error(stderr);
  const summary = JSON.parse(stdout);
  const creatures = Object.entries(JSON.parse(readFileSync(out, 'utf8')).creatures ?? {});
  const failures = [];
  const wins = new Map();
  for (let at = 0; at < creatures.length; at += BATCH)
    failures.push(...failuresAmong(creatures.slice(at, at + BATCH), folder, wins));
  console.log(
    `${path}: ${summary.imported} imported, ${summary.skipped.length} skipped, ${summary.notes.length} notes`,
  );
  console.log(`  Attacks: ${sharesText(summary.attacks, 'roll and damage')}`);
  console.log(`  Other abilities: ${sharesText(summary.other_abilities, 'at least in part')}`);
  console.log(
    `  Fought ${TRIALS} trials without an error: ${creatures.length - failures.length} of ${creatures.length}`,
  );
  const rated = creatures.filter(([, { xp }]) => xp >= XP_OF_RATING_1 && xp <= TOP_LEVEL * XP_OF_RATING_1);
  const whole = rated.filter(([, { unmodelled = [] }]) =>
    [unmodelled].flat().every((one) => one.endsWith('(harmless)')),
  );
  const feared = rated.filter(([key]) => wins.get(key) < 0.5).map(([key]) => `${key} ${wins.get(key)}`);
  console.log(
    `  Of ${rated.length} rated 1 to ${TOP_LEVEL}, ${whole.length} have nothing unplayed that could change a fight`,
  );
  console.log(`  A party of their rating wins under half against ${feared.length}: ${feared.join(', ')}`);
  for (const failure of failures) console.log(`    ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}

for (const path of paths) {
  const folder = mkdtempSync(join(tmpdir(), 'perilous-'));
  try {
    measure(path, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
