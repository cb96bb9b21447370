import { createInterface } from 'node:readline';
import { BASES } from '../../../packs/packs.js';
import { printable } from '../../../report/text.js';
import { InputError, refuse } from '../../../scenario/problem.js';
import { stockOfKind } from '../../../study/suite/stock.js';
import { Exit } from '../../exit.js';
import { type Answers, MAPS, type Outline, outlineOf, type Recruit } from './plan.js';

interface Question {
  readonly key: keyof Answers;
  /** The wording and the answer that Enter gives, from what has been settled so far. */
  ask(sofar: Outline): readonly [wording: string, usual: string];
}

const listed = (recruits: readonly Recruit[]): string =>
  recruits.map(({ use, count }) => (count > 1 ? `${count} ${use}` : use)).join(', ');

const QUESTIONS: readonly Question[] = [
  { key: 'edition', ask: ({ base }) => [`Edition (${BASES.map(({ name }) => name).join(', ')})`, base.name] },
  {
    key: 'party',
    ask: ({ base, party }) => [`Party: a number, or from ${stockOfKind(base, 'hero').join(', ')}`, listed(party)],
  },
  { key: 'level', ask: ({ level }) => ['Level', String(level)] },
  {
    key: 'opposition',
    ask: ({ base, opposition }) => [
      `Opposition: a number, or such as "2 brute, elite soldier", from ${stockOfKind(base, 'monster').join(', ')}`,
      listed(opposition),
    ],
  },
  { key: 'map', ask: () => [`Map (${MAPS.join(', ')})`, MAPS[0]] },
];

/** Asks each question until its answer can be used. */
export async function askAll(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Promise<Answers> {
  const terminal = createInterface({ input, output });
  terminal.on('SIGINT', () => process.exit(Exit.Interrupted));
  const lines = terminal[Symbol.asyncIterator]();
  let answers: Answers = {};
  try {
    for (const { key, ask } of QUESTIONS) {
      const [wording, usual] = ask(outlineOf(answers));
      while (answers[key] === undefined) {
        terminal.setPrompt(`${wording} [${usual}]: `);
        terminal.prompt();
        const line = await lines.next();
        if (line.done) refuse({ file: 'init' }, 'the questions were not all answered, so nothing was written');
        const tried = { ...answers, [key]: line.value.trim() || usual };
        const cause = faultIn(tried);
        if (cause === undefined) answers = tried;
        else output.write(`${printable(cause)}\n`);
      }
    }
    return answers;
  } finally {
    terminal.close();
  }
}

function faultIn(answers: Answers): string | undefined {
  try {
    outlineOf(answers);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.problems[0].cause;
  }
}
