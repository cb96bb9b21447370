import { seedKey } from '../../engine/dice/seed.js';
import type { Power } from '../../engine/program/power.js';
import type { Sheet } from '../../engine/program/program.js';
import type { Creature } from '../../engine/state/creature.js';
import { Log } from '../../engine/state/log.js';
import type { Setup } from '../../scenario/compile/setup.js';
import { isMap, own, valueAt } from '../../scenario/data.js';
import { isRuleOn } from '../../scenario/load/rule-layers.js';
import type { Cell } from '../../scenario/plan.js';
import { isFight, programsOf } from '../../trials/job.js';
import { trialPlayer } from '../../trials/player.js';
import { kindOf } from '../detail/contributions.js';
import { sampleCells } from '../sample-cells.js';
import { creditStrike, rulesOfSetup } from './quiet-rules.js';

const MOST_TRIALS = 200;
const FEWEST_TRIALS = 10;
/** A huge fight stops the watch early, once its events times its creatures come to this. */
const MOST_WORK = 1_000_000;
const MOST_NAMED = 12;

/** What a user wrote and no trial has yet used. Each is known by a key, and has a name for a sentence. */
class Awaited {
  readonly rules = new Map<string, string>();
  readonly powers = new Map<string, string>();
  private readonly seen = new Set<string>();

  add(waiting: Map<string, string>, key: string, name: string): void {
    if (!this.seen.has(key)) waiting.set(key, name);
  }

  see(key: string): void {
    this.seen.add(key);
    this.rules.delete(key);
    this.powers.delete(key);
  }

  isWaitingFor(keys: readonly string[]): boolean {
    return keys.some((key) => !this.seen.has(key));
  }
}

const keyOf = (sheet: Sheet, power: Power): string => `${sheet.side} ${kindOf(sheet)} ${power.name}`;

/** Names the house rules that never acted, and the typed powers that were never used, in the first trials of some cells. */
export function unusedNotes(cells: readonly Cell[]): string[] {
  const awaited = new Awaited();
  const parts = [...new Set(cells.map(({ part }) => part))].map((name) => cells.filter(({ part }) => part === name));
  let trials = 0;
  for (const part of parts) {
    const watched = sampleCells(part.length).map((index) => part[index]);
    for (const cell of watched) {
      const most = Math.max(FEWEST_TRIALS, Math.ceil(MOST_TRIALS / (watched.length * cell.variants.length)));
      for (const variant of cell.variants.keys()) trials += watch(cell, variant, Math.min(cell.runs, most), awaited);
    }
  }
  const note = (waiting: Map<string, string>, words: string): string[] => {
    const names = [...new Set(waiting.values())];
    const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : '';
    const where = `in the ${trials === 1 ? 'one trial that was' : `${trials} trials that were`} watched`;
    return names.length === 0 ? [] : [`${words} ${where}: ${names.slice(0, MOST_NAMED).join(', ')}${more}.`];
  };
  return [
    ...note(awaited.rules, 'These house rules never acted'),
    ...note(awaited.powers, 'These powers were never used'),
  ];
}

/** Returns how many trials it played. It stops as soon as it has seen all that the cell has. */
function watch(cell: Cell, variant: number, most: number, awaited: Awaited): number {
  const setup = cell.compile(variant);
  const { arm } = setup;
  const keys = [...awaitRules(setup, awaited), ...awaitPowers(setup, typedNames(cell.written(variant)), awaited)];
  if (!awaited.isWaitingFor(keys)) return 0;
  for (const rule of programsOf(arm).flatMap(rulesOfSetup)) awaited.see(rule);
  const log = new Log();
  const use = ({ sheet }: Creature, power: Power): void => {
    for (const whole of sheet.attacks)
      if (whole.parts.some(({ name }) => name === power.name)) awaited.see(keyOf(sheet, whole));
    awaited.see(keyOf(sheet, power));
  };
  log.watcher = {
    onSupport: use,
    onStrike: (fight, attacker, power, target) => {
      creditStrike(fight, attacker, power, target);
      use(attacker, power);
    },
  };
  const play = trialPlayer(arm, seedKey(cell.seed), log);
  let played = 0;
  for (let work = 0; played < most && work < MOST_WORK && awaited.isWaitingFor(keys); played++) {
    play(played);
    work += log.takeWork() * arm.program.sheets.length;
    for (const rule of log.takeRules()) awaited.see(rule);
  }
  return played;
}

/** Each rule that a file or a flag has added or changed, and left on. */
function awaitRules({ rules: { changes, settings } }: Setup, awaited: Awaited): string[] {
  return changes.flatMap(({ setting, title }) => {
    const [family, name] = setting.split('.');
    const id = `${family}.${name}`;
    const isOn = family === 'house' ? own(own(settings.house, name), 'enabled') !== false : isRuleOn(settings, id);
    // What a setting of 0 or false takes away leaves no trace in a fight.
    if (!isOn || (family !== 'house' && !valueAt(settings, setting.split('.')))) return [];
    const words = (family === 'house' ? name : `${family} ${name}`).replaceAll('_', ' ');
    awaited.add(awaited.rules, id, title === undefined ? words : `${words} (${title})`);
    return [id];
  });
}

function awaitPowers({ arm }: Setup, typed: ReadonlySet<string>, awaited: Awaited): string[] {
  if (!isFight(arm) && arm.kind !== 'day') return [];
  const fights = arm.kind === 'day' ? programsOf(arm).slice(1) : [arm.program];
  return fights.flatMap(({ sheets }) =>
    sheets.flatMap((sheet) =>
      [...sheet.attacks, ...sheet.supports]
        .filter(({ name }) => typed.has(name))
        .map((power) => {
          awaited.add(awaited.powers, keyOf(sheet, power), `${kindOf(sheet)}'s ${power.name.replaceAll('_', ' ')}`);
          return keyOf(sheet, power);
        }),
    ),
  );
}

/** The names of the attacks and powers that a scenario's own text gives. */
function typedNames(node: unknown, names = new Set<string>()): Set<string> {
  if (!isMap(node)) return names;
  for (const [key, inner] of Object.entries(node)) {
    if ((key === 'attacks' || key === 'powers') && isMap(inner)) for (const name of Object.keys(inner)) names.add(name);
    else if (key !== 'map') typedNames(inner, names);
  }
  return names;
}
