import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from '../support/cli.js';

export const CLI = join(ROOT, 'dist', 'cli.js');

export const DUEL = readFileSync(join(ROOT, 'scenarios/examples/duel.yaml'), 'utf8');
export const FALL = 'kind: fall\nrules: 4e\ncreature: { hero: true, hp: 31 }\nfeet: 80\n';
export const TUNE = 'tune duel.yaml --vary sides.orcs.creatures.orc.hp=10..60 --target win=0.5';
export const COMPARE = 'compare duel.yaml --rules 4e --rules 4e,darkness';

/** Old files that Perilous knows as its own, by their extensions. */
export const OURS = {
  csv: 'part,variant,runs,old',
  json: '{ "format": 1, "cells": ["old"] }',
  html: '<meta name="perilous-digest" content="old">',
  xml: '<testsuites name="perilous old">',
  md: '## Balance check\nold',
};

/** Runs a command line, with one of the mishaps of mishap.mjs. */
export function suffering(mishap, after, line, cwd) {
  const flags = ['--import', new URL('mishap.mjs', import.meta.url).href];
  const env = { ...process.env, MISHAP: mishap, AFTER: String(after) };
  return spawnSync(process.execPath, [...flags, CLI, ...line.split(' ')], { cwd, env, encoding: 'utf8' });
}

/** The text of every file under a folder, by its path. */
export function contentsOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    names.sort().map((name) => [name.split(sep).join('/'), readFileSync(join(folder, name), 'utf8')]),
  );
}
