import { xOf, yOf } from '../../engine/grid/geometry/place.js';
import type { Sheet } from '../../engine/program/program.js';
import type { Ending } from '../../study/detail/examples.js';
import type { Beat, Recording } from '../../study/detail/recording.js';
import type { Detail, Example } from '../../study/detail/sample.js';
import { fixed } from '../numbers.js';
import { oneLine } from '../text.js';
import { capitalised, counted, spaced } from '../words.js';
import { type Drawing, drawingOf } from './drawing.js';

export interface Actor {
  readonly name: string;
  readonly side: number;
  /** A letter or two for its token. */
  readonly mark: string;
}

export interface Showing {
  readonly title: string;
  /** How it went, and how it was chosen. */
  readonly outcome: string;
  readonly choice: string;
  readonly beats: readonly Beat[];
}

/** All that the player needs, as plain data. */
export interface Reel {
  readonly drawing: Drawing | null;
  /** The squares that the first side must reach. */
  readonly goal?: readonly (readonly [x: number, y: number])[];
  readonly sides: readonly string[];
  readonly cast: readonly Actor[];
  readonly showings: readonly Showing[];
}

export function reelOf(detail: Pick<Detail, 'program' | 'fights' | 'searched'> & Recorded): Reel {
  const { program, fights, searched } = detail;
  const choices: Record<Example, string> = {
    typical: `from the middle of the first ${counted(fights, 'fight')}`,
    lucky: `the best of the first ${fixed(fights)}`,
    disastrous: searched > fights ? 'the first in which anyone dies' : `the worst of the first ${fixed(fights)}`,
  };
  const marks = marksOf(program.sheets);
  const goal = (program.objective?.places ?? []).map((place) => [xOf(place), yOf(place)] as const);
  return {
    drawing: drawingOf(program),
    ...(goal.length > 0 && { goal }),
    sides: program.sides.map(({ name }) => shown(name)),
    cast: program.sheets.map(({ name, side }, index) => ({ name: shown(name), side, mark: marks[index] })),
    showings: examplesIn(detail).map(([example, { ending, beats, cut }]) => ({
      title: capitalised(example),
      outcome: endingText(ending),
      choice: `Trial ${ending.trial}: ${choices[example]}.${cut > 0 ? ` Its last ${counted(cut, 'line')} are skipped.` : ''}`,
      beats: beats.map(readable),
    })),
  };
}

/** In a tiny sample one trial may be all three. */
export function examplesIn({ recordings }: Recorded): [Example, Recording][] {
  const all = Object.entries(recordings) as [Example, Recording][];
  return all.filter(
    ([, recording], index) => all.findIndex(([, one]) => one.ending.trial === recording.ending.trial) === index,
  );
}

function endingText({ result, rounds, deaths, anyDown }: Ending): string {
  const verb = { win: 'won in', loss: 'lost in', draw: 'drawn after' }[result];
  const toll = deaths > 0 ? `${deaths} dead` : anyDown ? 'someone down' : 'nobody down';
  return `${verb} ${counted(rounds, 'round')}, ${toll}`;
}

function shown(text: string): string {
  return spaced(oneLine(text));
}

function readable(beat: Beat): Beat {
  const lines = beat.lines.map(({ roll, ...line }) => ({
    ...line,
    text: shown(line.text),
    ...(roll && { roll: { ...roll, modifiers: roll.modifiers.map((one) => ({ ...one, reason: shown(one.reason) })) } }),
  }));
  const changes = beat.changes.map((one) => (one.conditions ? { ...one, conditions: shown(one.conditions) } : one));
  return { ...beat, lines, changes };
}

/** "WI" for the wizard, "O2" for orc 2, and for a mount its own kind's letters. No two are the same. */
function marksOf(sheets: readonly Sheet[]): string[] {
  const taken = new Set<string>();
  return sheets.map(({ name, isMount }) => {
    const own = isMount ? name.replace(/^.*'s /s, '') : name;
    const [first = '?', ...rest] = own.match(/[\p{L}\p{N}]/gu) ?? [];
    const initial = first.toUpperCase();
    const endings = [...(/ (\d{1,3})$/.exec(own)?.slice(1) ?? []), ...(rest.length > 0 ? rest.slice(0, 1) : [''])];
    let mark = endings.map((ending) => initial + ending.toUpperCase()).find((one) => !taken.has(one));
    for (let number = 2; mark === undefined || taken.has(mark); number++) mark = initial + number;
    taken.add(mark);
    return mark;
  });
}

interface Recorded {
  readonly recordings: Partial<Detail['recordings']>;
}
