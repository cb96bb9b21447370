import { type Data, own } from '../../scenario/data.js';
import { legendOf, marksOf, OPEN, paint, rowsOf, type Square } from './ground.js';
import { baseOf } from './layers.js';
import { objectiveOf, objectivePath } from './objective.js';
import { type Edit, hasCases, inTurn, numberAt, withValue } from './paths.js';
import { addTroop, countOf, freeName, sidesOf, troopsIn } from './troops.js';

const GOAL_LETTERS = [...'GXYZWVUTSRQPONMLKJIHFEDC'];
const CAPTIVE_KEYS = ['hp', 'ac', 'fort', 'ref', 'will'];
export const WAYS_OUT = ['flees', 'surrenders'] as const;

export function goalLetterOf(scenario: Data): string | undefined {
  const { reach } = objectiveOf(scenario);
  return typeof reach === 'string' ? reach : undefined;
}

export function freeLetter(scenario: Data): string {
  const taken = new Set([
    ...(rowsOf(scenario)?.flat() ?? []),
    ...marksOf(scenario),
    ...Object.keys(legendOf(scenario)),
  ]);
  return GOAL_LETTERS.find((letter) => !taken.has(letter)) ?? GOAL_LETTERS[0];
}

/** The names that an objective may give. */
export function targetsOf(scenario: Data, goal: 'kill' | 'protect'): string[] {
  const sides = goal === 'kill' ? sidesOf(scenario).slice(1) : sidesOf(scenario).slice(0, 1);
  return [...new Set(troopsIn(scenario, sides).flatMap(({ name, written }) => (countOf(written) > 0 ? [name] : [])))];
}

/** The squares of an old goal become floor, unless their letter means something more. */
export function setObjective(objective: Data | undefined): Edit {
  return (scenario) => {
    const letter = goalLetterOf(scenario);
    const changed = withValue(scenario, objectivePath(scenario), objective);
    if (letter === undefined || marksOf(scenario).includes(letter) || own(legendOf(scenario), letter)) return changed;
    if (hasCases(scenario)) return changed;
    const squares = (rowsOf(scenario) ?? []).flatMap((row, y) =>
      row.flatMap((symbol, x): Square[] => (symbol === letter ? [[x, y]] : [])),
    );
    return paint(squares, { symbol: OPEN }, () => false)(changed);
  };
}

/** Someone to protect, with no attacks, and as frail as the frailest stock hero of this level. */
export function addCaptive(level: number): Edit {
  return (scenario) => {
    const [frailest = { hp: 10, ac: 10 }] = Object.values(baseOf(scenario)?.stock ?? {})
      .filter(({ kind }) => kind === 'hero')
      .map(({ make, topLevel }): Data => make(Math.max(1, Math.min(level, topLevel)), 'standard'))
      .sort((one, other) => (numberAt(one, ['hp']) ?? 0) - (numberAt(other, ['hp']) ?? 0));
    const written = Object.fromEntries(Object.entries(frailest).filter(([key]) => CAPTIVE_KEYS.includes(key)));
    const name = freeName(scenario, 'captive');
    return inTurn(addTroop(sidesOf(scenario)[0], name, written), setObjective({ protect: name }))(scenario);
  };
}

/** With neither way out, the side fights to the end. */
export function setGivingUp(side: string, way: string, cue: string | undefined): Edit {
  return (scenario) =>
    WAYS_OUT.reduce((data, key) => withValue(data, ['sides', side, key], key === way ? cue : undefined), scenario);
}
