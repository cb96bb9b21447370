import { TooManyDice } from '../../engine/dice/chances.js';
import type { Power } from '../../engine/program/power.js';
import type { Program, Sheet } from '../../engine/program/program.js';
import { oddsNotes, oddsText } from '../../report/terminal/odds.js';
import { printable } from '../../report/text.js';
import { loadPlan } from '../../scenario/load/files.js';
import { assignments } from '../../scenario/load/overrides.js';
import { refuse, suggest } from '../../scenario/problem.js';
import { type AttackOdds, attackOdds } from '../../study/odds/attack-odds.js';
import { oneScenario } from '../../study/task.js';
import type { SharedOptions } from '../options.js';

interface OddsOptions extends SharedOptions {
  readonly attacker: string;
  readonly target: string;
  readonly attack?: string;
}

export function oddsCommand(path: string, options: OddsOptions): void {
  const program = firstFight(path, options);
  const attacker = creatureNamed(program, options.attacker, '--attacker');
  const target = creatureNamed(program, options.target, '--target');
  if (attacker === target) refuse({ file: '--target' }, `is the attacker, ${attacker.name}`);
  const power = attackNamed(attacker, options.attack);
  const odds = oddsOrRefusal(program, attacker, power, target);
  if (!options.json) {
    console.log(oddsText(attacker, power, target, odds));
    return;
  }
  const modifiers = odds.modifiers.map(({ rule, value }) => ({ rule, value }));
  console.log(JSON.stringify({ hit: odds.hit, damage: odds.damage, modifiers }));
  for (const note of oddsNotes(power, odds)) console.error(`Note: ${note}`);
}

/** The base of the first cell that is a fight. */
function firstFight(path: string, options: OddsOptions): Program {
  const { cells } = loadPlan(oneScenario(path), assignments(options), () => [0]);
  const cell = cells.find(({ kind }) => kind === 'encounter' || kind === 'mount');
  if (!cell) refuse({ file: path }, 'has no fight in it; odds needs a scenario with sides');
  const swept = Object.entries(cell.params).map(([key, value]) => `${key} ${JSON.stringify(value)}`);
  const which = [...(cell.part === undefined ? [] : [`part ${cell.part}`]), ...swept];
  if (which.length > 0) console.error(printable(`Note: This is the first cell: ${which.join(', ')}.`));
  return cell.compile(0).arm.program;
}

/** By its name in a replay; or else by its key in the file, with or without `SIDE.`, which means the first of a count. */
function creatureNamed({ sheets }: Program, name: string, flag: string): Sheet {
  const isKeyed = ({ diceName }: Sheet): boolean => `.${diceName}`.endsWith(`.${name}.0`);
  const exact = sheets.find((sheet) => sheet.name === name || sheet.name === `${name} 1`);
  const matches = exact ? [exact] : sheets.filter(isKeyed);
  const names = (some: readonly Sheet[]): string[] => some.map((sheet) => sheet.name);
  if (matches.length === 0) refuse({ file: flag }, `there is no creature "${name}"${suggest(name, names(sheets))}`);
  if (matches.length > 1)
    refuse(
      { file: flag },
      `"${name}" is on several sides; say ${names(matches)
        .map((one) => `"${one}"`)
        .join(' or ')}`,
    );
  return matches[0];
}

function attackNamed({ name: owner, attacks }: Sheet, name: string | undefined): Power {
  if (attacks.length === 0) refuse({ file: '--attacker' }, `${owner} has no attacks`);
  const power = name === undefined ? attacks[0] : attacks.find((attack) => attack.name === name);
  const names = attacks.map((attack) => attack.name);
  return power ?? refuse({ file: '--attack' }, `${owner} has no attack "${name}"${suggest(name ?? '', names)}`);
}

function oddsOrRefusal(program: Program, attacker: Sheet, power: Power, target: Sheet): AttackOdds {
  try {
    return attackOdds(program, program.sheets.indexOf(attacker), power, program.sheets.indexOf(target));
  } catch (error) {
    if (!(error instanceof TooManyDice)) throw error;
    return refuse({ file: '--attack' }, `${power.name} rolls too many dice to work out exactly`);
  }
}
