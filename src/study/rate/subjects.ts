import { type Data, isMap, own, valueAt } from '../../scenario/data.js';
import { includedSource } from '../../scenario/include/document.js';
import { Library } from '../../scenario/include/library.js';
import { LIMITS } from '../../scenario/limits.js';
import { isScenario, loadPlan, readBytes } from '../../scenario/load/files.js';
import type { OpenInput } from '../../scenario/load/inputs.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import { Source } from '../../scenario/load/source.js';
import { decode } from '../../scenario/load/text.js';
import { type Cell, planScenario } from '../../scenario/plan.js';
import { InputError, refuse } from '../../scenario/problem.js';
import { changeAt } from '../cells.js';
import { fightOf, heroesNamed, USUAL_PARTY } from '../suite/opposition.js';
import { onFittingBase } from '../suite/rule-sets.js';
import { writtenOut } from '../suite/suite.js';
import { oneScenario } from '../task.js';

/** A monster, written out and checked. */
export interface Monster {
  readonly written: Data;
  readonly rules: LayeredRules;
  readonly notes: readonly string[];
}

/** The monsters of a file. */
export interface Bestiary {
  readonly names: readonly string[];
  readonly notes: readonly string[];
  /** Refuses one that is not there, or cannot be played. */
  take(name: string): Monster;
}

const ENTRY = 'the monster';

/** A scenario's enemies, under its rules; or the creatures of a file that scenarios include, each under its edition. */
export function openBestiary(argument: string, layers: readonly string[] | undefined): Bestiary {
  const file = oneScenario(argument);
  if (!isScenario(file.path)) return includedFrom(file.path, layers);
  const { cells } = loadPlan(file, layers ? [changeAt(['rules'], layers, '--base')] : []);
  const cell = cells.find(({ kind }) => kind === 'encounter' || kind === 'mount');
  if (!cell) refuse({ file: file.path }, 'has no encounter, and so no monster to rate');
  const body = cell.written(0);
  const sides = Object.entries(body.sides as Record<string, Data>);
  const namesOn = ([, side]: (typeof sides)[0]): string[] => Object.keys(side.creatures as Data);
  const take = (name: string): Monster => {
    const [side, keys] = sides.findLast((one) => namesOn(one).includes(name)) ?? sides[1];
    const at = ['sides', side, 'creatures', name];
    const source = valueAt(body, at) ? cell : cell.changed([changeAt(at, { use: name }, '--creature')]);
    const { written, ...rest } = monsterIn(source, at);
    const level = Number(keys.level ?? body.level ?? 1) + Number(keys.level_offset ?? 0);
    return { ...rest, written: written.use === undefined ? written : { level, ...written } };
  };
  const notes = cells.length > 1 ? ['The file has several cells, and its monsters are those of the first fight.'] : [];
  return { names: [...new Set(sides.slice(1).flatMap(namesOn))], notes, take };
}

function monsterIn(cell: Cell, at: readonly string[]): Monster {
  const { rules, notes } = cell.compile(0);
  return { written: valueAt(cell.written(0), at) as Data, rules, notes };
}

function includedFrom(path: string, layers: readonly string[] | undefined): Bestiary {
  const opened = new Map<string, Source>();
  const open: OpenInput = (name, from) => {
    const isWhole = name === path || from === null || /^(\/|[A-Za-z]:)/.test(name);
    const file = isWhole ? name : from.file.replace(/[^/\\]*$/, '') + name;
    const source = opened.get(file) ?? includedSource(file, decode(file, readBytes(file, LIMITS.includedBytes)));
    opened.set(file, source);
    return source;
  };
  const locate = (): { file: string } => ({ file: path });
  const library = new Library([path], null, locate, open, () => {});
  const given = layers && writtenOut(onFittingBase(layers));
  const take = (name: string): Monster => {
    const edition = own(library.find(name, [])?.written, 'edition');
    const fight = fightOf(1, heroesNamed(USUAL_PARTY), { [ENTRY]: { use: name } });
    const rules = given ?? (edition === undefined ? '4e' : String(edition));
    const text = JSON.stringify({ rules, include: path, ...fight });
    const { cells } = inOwnWords(name, () =>
      planScenario({ ...new Source('the standard fight', text), locate }, name, [], open),
    );
    const monster = monsterIn(cells[0], ['sides', 'foes', 'creatures', ENTRY]);
    const assumed = given || edition !== undefined ? [] : [ASSUMED];
    return { ...monster, notes: [...assumed, ...monster.notes.map((note) => note.replaceAll(ENTRY, () => name))] };
  };
  const names = [...new Set(library.names())];
  const isHero = (name: string): boolean =>
    [...opened.values()].some(({ data }) => isMap(data) && valueAt(data, ['creatures', name, 'hero']) === true);
  return { names: names.filter((name) => !isHero(name)), notes: library.notes(), take };
}

/** The user never wrote the fight, so a fault does not give a path through it. */
function inOwnWords<Output>(name: string, work: () => Output): Output {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const reworded = (cause: string): string => cause.replace(`sides.foes.creatures.${ENTRY}`, () => name);
    throw new InputError(error.problems.map((problem) => ({ ...problem, cause: reworded(problem.cause) })));
  }
}

const ASSUMED = 'Numbers with no "edition" were read as those of 4e. --base names another.';
