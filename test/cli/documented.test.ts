import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { servePage } from '../../scripts/chromium.mjs';
import { folderWith, perilous, ROOT } from '../support/cli.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
);

/** Each as its words, from after `perilous` to any comment. */
function commandsIn(page) {
  return (read(page).match(/(?<=^(\$ )?(npx )?perilous ).*/gm) ?? []).map((line) =>
    line
      .replace(/\s#.*/, '')
      .match(/"[^"]*"|\S+/g)
      .map((word) => word.replaceAll('"', '')),
  );
}

/** The files that a page supposes its reader to have. */
const SUPPOSED = {
  'README.md': () => ({ 'ambush.yaml': /```yaml\n(.*?)```/s.exec(read('README.md'))[1] }),
  'docs/import.md': () => ({
    'monsters.md': read('test/fixtures/import/marsh.md'),
    'troll.txt': read('test/fixtures/import/marsh.md'),
    'party.csv': 'name,hp,ac\nAnn,10,15\n',
  }),
  'docs/import-4e.md': () => ({
    'monsters.md': read('test/fixtures/powers4e/monsters.md'),
    'heroes.md': read('test/fixtures/powers4e/hero.md'),
  }),
  'docs/import-xml.md': () => ({
    'cleric.dnd4e': read('test/fixtures/xml/scout.dnd4e'),
    'rogue.dnd4e': read('test/fixtures/xml/scout.dnd4e'),
    'imp.monster': read('test/fixtures/xml/lurker.monster'),
  }),
  'docs/workbench.md': () => ({
    'house.yaml': 'rules: [3.5e, injury]\n',
    'fight.yaml': {
      rules: '3.5e',
      sides: {
        party: { creatures: { fighter: { use: 'fighter', level: 3, count: 4 } } },
        ogres: { creatures: { ogre: { use: 'brute', level: 2 } } },
      },
    },
  }),
};

/** Does what a shell would, and plays few trials, in one shard. */
function cheaply(words, folder) {
  const args = words.map((word, index) => {
    if (words[index - 1] === '--runs') return String(Math.min(2000, Number(word) || 2000));
    if (words[index - 1] === '--shard') return '1/1';
    return word === 'FILE' ? 'fight.yaml' : word;
  });
  const isOpenEnded = ['run', 'compare', 'tune', 'weights'].includes(args[0]) && !args.includes('--runs');
  const [redirect, target] = args.includes('>') ? args.splice(args.indexOf('>')) : [];
  const isWholeGame = args[0] === 'impact' && !args.includes('--levels');
  const fewer = isWholeGame ? ['--levels', '3', '--runs', '20'] : isOpenEnded ? ['--runs', '100'] : [];
  const outcome = perilous([...args, ...fewer], folder);
  if (redirect) writeFileSync(join(folder, target), outcome.stdout);
  return outcome;
}

// The designers' guide has a test of its own, which also holds what it says of each answer.
const WITH_COMMANDS = PAGES.filter((page) => page !== 'docs/designers.md' && commandsIn(page).length > 0);

test('the pages with commands are found', () => {
  expect(WITH_COMMANDS).toEqual(expect.arrayContaining([...Object.keys(SUPPOSED), 'docs/commands.md', 'docs/ci.md']));
});

test.each(WITH_COMMANDS)('the commands of %s run, in order', async (page) => {
  const folder = folderWith(SUPPOSED[page]?.());
  for (const words of commandsIn(page)) {
    if (words[0] === 'ui' && !words.includes('--export')) {
      const { address, stop } = await servePage(...words.slice(1));
      expect((await fetch(address).finally(stop)).status).toBe(200);
      continue;
    }
    const { status, stdout, stderr } = cheaply(words, folder);
    // So few trials may leave a check undecided.
    expect(words.includes('--results') ? [0, 3] : [0], `${words.join(' ')}\n${stderr}`).toContain(status);
    expect(stdout).not.toBe('');
  }
});

test('every script that a page names exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const text = PAGES.map(read).join('\n');
  expect(text.match(/(?<=npm run )[\w:]+/g).filter((name) => !(name in scripts))).toEqual([]);
  expect(text.match(/(?<=node )[\w/-]+\.mjs/g).filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test('the reference lists every command, and some page gives each of its options', () => {
  const names = perilous(['--help']).stdout.match(/(?<=^ {2})(?!help)[a-z]+/gm);
  expect(names).toContain('weights');
  expect(names.filter((name) => !new RegExp(`^\\| \\[\`${name}\\b`, 'm').test(read('docs/commands.md')))).toEqual([]);
  const documented = PAGES.flatMap((page) => read(page).match(/--[a-z-]+/g) ?? []);
  const options = names.flatMap((name) => perilous([name, '--help']).stdout.match(/--[a-z-]+/g));
  expect(options.filter((option) => !documented.includes(option))).toEqual([]);
});
