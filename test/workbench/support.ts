import { folderWith, perilous } from '../support/cli.js';

export const FIGHTER = { hp: 30, ac: 17, initiative: 1, bonus: 6, sides: 8, flat: 4 };
export const ORC = { hp: 28, ac: 15, initiative: 0, bonus: 5, sides: 12, flat: 3 };
/** The creature and the blow of the shipped scenario `critical`. */
export const DROPPED = { con: 14, fort: 4, overflow: 6 };

/** Four stock heroes in a hard fight, where tactics matter. */
export const FORD = {
  rules: ['3.5e', 'injury'],
  level: 2,
  sides: {
    party: { creatures: Object.fromEntries(['fighter', 'cleric', 'rogue', 'wizard'].map((use) => [use, { use }])) },
    raiders: { creatures: { brute: { use: 'brute', count: 2 } } },
  },
};

export const MOUNT_STUDY = { ...FORD, kind: 'mount', rules: '4e', mount: { use: 'warhorse' } };

/** Runs a command among some files. Words are split at spaces; a list is taken as it is. */
export function ask(words, files = {}) {
  const folder = folderWith(files);
  const args = typeof words === 'string' ? words.split(' ') : words;
  return { ...perilous(args.includes('--workers') ? args : [...args, '--workers', '1'], folder), folder };
}

export function answerTo(words, files = {}) {
  const { status, stdout, stderr } = ask([...(typeof words === 'string' ? words.split(' ') : words), '--json'], files);
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A summary wraps its sentences. */
export const unwrapped = (text) => text.replace(/\s+/g, ' ');

export const covers = ({ low, high }, truth) => low <= truth && truth <= high;

/** Within twice its margin, which is about four standard errors. */
export const isNear = ({ value, low, high }, truth) => Math.abs(value - truth) <= high - low;
