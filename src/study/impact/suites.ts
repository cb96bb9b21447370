import { partyLevel } from '../../scenario/compile/book.js';
import { findScenarios, loadPlan, type ScenarioFile } from '../../scenario/load/files.js';
import type { Override } from '../../scenario/load/overrides.js';
import type { Layer } from '../../scenario/load/rule-layers.js';
import { Source } from '../../scenario/load/source.js';
import { BASE_VARIANT, type Cell, describeCell, type Plan, planScenario } from '../../scenario/plan.js';
import { changeAt, joined, narrowed } from '../cells.js';
import { classDrafts, oppositionDrafts } from '../suite/fights.js';
import { kindOfBody, setupOf } from '../suite/search.js';
import { type Fitted, fitDrafts, seedOf, suiteText, writtenOut } from '../suite/suite.js';
import type { ComparedCell } from './effects.js';
import { type Question, WITH } from './question.js';

/** Cells of two variants each: without the rules, and with them. */
export interface Suite {
  readonly plan: Plan;
  /** One for each cell. */
  readonly entries: readonly Entry[];
  /** Only the standard suite has these: its fights, and itself as a scenario file. */
  readonly standard?: { readonly fights: readonly Fitted[]; readonly text: string };
}

export interface Entry extends Omit<ComparedCell, 'without' | 'with'> {
  /** A user's scenario, with the flags that make `replay` play this cell with the rules. */
  readonly source?: { readonly file: ScenarioFile; readonly flags: readonly string[] };
}

const CLASS_PARTY = 3;
/** Of a day or a map, for the progress bar. */
const DEAR_EFFORT = 4;

export async function standardSuite(name: string, question: Question): Promise<Suite> {
  const { without, levels, runs, seed, runner } = question;
  const { base } = without;
  const drafts = [
    ...oppositionDrafts(base, levels, true),
    ...classDrafts(
      base,
      levels.filter((_, nth) => nth % 2 === (levels.length + 1) % 2),
      CLASS_PARTY,
    ),
  ];
  const fights = await fitDrafts(drafts, without, runs, runner);
  const variants = { [WITH]: { rules: writtenOut(question.with) } };
  const text = suiteText(fights, { name, runs, rules: writtenOut(without), variants }, seed);
  // The same cells as the text's, but each is compiled only once, and a fault is blamed on its own rule file.
  const fromText = (): Plan => planScenario(new Source('the standard suite', text), name, [], () => null);
  const cells = fights.map((fight, nth): Cell => {
    const { body } = fight;
    const setups = [without, question.with].map((rules, id) => {
      const setup = setupOf(body, rules);
      return { ...setup, rules: { ...rules, id } };
    });
    return {
      ...{ part: fight.name, kind: kindOfBody(body), params: {}, runs, seed: seedOf(fight, seed) },
      ...{ variants: [BASE_VARIANT, WITH], hasExpert: false, expect: {} },
      effort: 'map' in body || 'steps' in body ? DEAR_EFFORT : 1,
      written: () => body,
      compile: (variant) => setups[variant],
      changed: (more) => fromText().cells[nth].changed(more),
    };
  });
  const notes = [...question.with.notes, ...cells.flatMap((cell) => cell.compile(1).notes)];
  const inputs = { documents: [text], links: [] };
  const plan: Plan = { name, kind: 'encounter', seed, cells, notes: [...new Set(notes)], inputs, recipe: text };
  return { plan, entries: fights, standard: { fights, text } };
}

/** `added` goes over each scenario's own rules, or over `base` where that is given. */
export function ownSuite(
  name: string,
  folder: string,
  { base, added }: { readonly base?: readonly Layer[]; readonly added: readonly Layer[] },
  { runs, seed }: Pick<Question, 'runs' | 'seed'>,
): Suite {
  const notes = new Set<string>();
  const files = findScenarios(folder, () => {});
  const plans = files.map((file) => loadPlan(file, [changeAt(['variants'], {}, '--suite')]));
  const pairs = plans.flatMap((plan, nth) =>
    plan.cells.map((cell): [Cell, Entry] => {
      const file = files[nth];
      const under = base ?? cell.compile(0).rules.layers;
      const over = [...under, ...added.filter((layer) => !under.includes(layer))];
      const subject = cell.part === undefined ? file.stem : `${file.stem}: ${cell.part}`;
      const label = subject + describeCell(undefined, cell.params, BASE_VARIANT);
      const arms = [narrowed(cell.changed([rulesOf(under)]), 0), narrowed(cell.changed([rulesOf(over)]), 0, WITH)];
      const both: Cell = { ...joined(arms), part: subject, runs, seed: `${seed} ${label}` };
      const setups = [0, 1].map((variant) => both.compile(variant));
      for (const note of setups.flatMap((setup) => setup.notes)) notes.add(note);
      const index = plan.cells.filter(({ part }) => part === cell.part).indexOf(cell);
      const flags = [
        ...(cell.part === undefined ? [] : ['--part', cell.part]),
        ...['--cell', String(index), '--seed', both.seed, '--set', `rules=${JSON.stringify(rulesOf(over).value)}`],
      ];
      const level = partyLevel(setups[0].arm.program);
      return [both, { name: label, level, about: 'opposition', subject, source: { file, flags } }];
    }),
  );
  const plan = { ...plans[0], name, seed, cells: pairs.map(([cell]) => cell), notes: [...notes] };
  return { plan, entries: pairs.map(([, entry]) => entry) };
}

/** Layers that have been read already. A fault in one is still blamed on its own file. */
function rulesOf(layers: readonly Layer[]): Override {
  return {
    path: ['rules'],
    value: writtenOut({ layers }),
    locate: ([index, ...path], row) => {
      const layer = layers[Number(index)];
      return layer && 'locate' in layer ? layer.locate(['rules', ...path], row) : { file: '--suite' };
    },
  };
}
