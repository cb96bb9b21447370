import { capitalised, spaced } from '../report/words.js';
import { spoken } from './edits/choices.js';

// The engine names things by their path in the file. A DM knows them by the page's own words.

const KEYS: Readonly<Record<string, string>> = {
  at: 'starting square',
  hp: 'hit points',
  start_hp: 'starting hit points',
  ac: 'AC',
  touch_ac: 'touch AC',
  thac0: 'THAC0',
  fort: 'Fort',
  ref: 'Ref',
  will: 'Will',
  con: 'Constitution',
  bonus: 'to hit',
  save_dc: 'save DC',
  vs: 'against',
  count: 'number',
  level_offset: 'level',
  fly: 'fly speed',
  unmodelled: 'not played',
  environment: 'surroundings',
  elevation: 'height',
  legend: 'squares marked',
  grid: 'squares',
  runs: 'fights to play',
  arrives: 'arrival',
  rules: 'the rules',
  map: 'the map',
};
/** Keys that only hold names, which say enough. */
const HOLDERS = ['sides', 'creatures', 'steps', 'attacks', 'powers', 'traits', 'auras', 'house'];

const PATH = /^((?:sides|steps|map|rules|environment)(?:\.[^.:]+?)+|runs|rules|map)(?=: | does nothing: )/;
const NOBODY = /^sides\.([^.]+)\.creatures: has nobody in it/;

/** Faults that a control mends, and what to do about each. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [NOBODY, 'Add someone to the $1.'],
  [/^sides\.[^.]+\.objective\.reach: needs a map.*/, 'A place to reach needs a map. Choose one, or another objective.'],
  [/^sides\.[^.]+\.objective\.reach: the map has no .*/, 'Paint the place to reach on the map, with Goal.'],
  [
    /^sides\.[^.]+\.objective\.reach: needs a square for each of (\d+) .* marks (\d+).*/,
    'The goal needs $1 squares, one for each of the party, and has $2. Paint more with Goal.',
  ],
  [
    /^sides\.[^.]+\.objective\.(kill|protect): there is no (".*?") among .*/,
    'The objective is to $1 $2, who is not in the fight. Choose whom to $1.',
  ],
  [
    /^sides\.[^.]+\.creatures\.([^.]+)\.arrives: needs a map with a door.*/,
    '"$1" arrives when a door is opened, and no door can be. Draw one with Door, or change when it arrives.',
  ],
  [
    /^sides\.[^.]+\.creatures\.([^.]+)\.arrives: waits on the rest.*/,
    '"$1" waits for harm to its side, and nobody is there to be harmed. Add someone, or change when it arrives.',
  ],
];

export function isMendedByControls(cause: string): boolean {
  return ADVICE.some(([fault]) => fault.test(cause));
}

const CUE_WORDS: Readonly<Record<string, string>> = {
  door_opened: 'a door is opened',
  hurt: 'one of * is hurt',
  one_down: 'one of * is down',
  half_bloodied: 'half of * are bloodied',
  half_down: 'half of * are down',
  all_down: 'the rest of * are down',
};

/** "when half of its side are down". */
export function cueWords(cue: string, whom: string): string {
  return `when ${(CUE_WORDS[cue] ?? cue).replace('*', whom)}`;
}

/** Undefined for one who is there from the start. */
export function arrivalWords(arrives: number | string | undefined): string | undefined {
  if (typeof arrives === 'string') return `arrives ${cueWords(arrives, 'its side')}`;
  return arrives !== undefined && arrives > 1 ? `arrives in round ${arrives}` : undefined;
}

function placeOf(path: string): string {
  const keys = path.split('.');
  const words: string[] = [];
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at];
    // A creature needs no side to be known by.
    if (key === 'sides' && keys[at + 2] === 'creatures' && at + 3 < keys.length) at++;
    else if (HOLDERS.includes(key) && at + 1 < keys.length) words.push(spaced(keys[++at]));
    else if (key === 'legend' && at + 1 < keys.length) words.push(`${KEYS.legend} "${keys[++at]}"`);
    else if (!/^\d+$/.test(key)) words.push(Object.hasOwn(KEYS, key) ? KEYS[key] : spaced(key));
  }
  return capitalised(words.join(', '));
}

/** A fault or a note of the engine's. */
export function inPlainWords(text: string): string {
  return ADVICE.reduce((sofar, [fault, advice]) => sofar.replace(fault, advice), text)
    .replace(PATH, placeOf)
    .replace(/\bthe rule (\w+)\.(\w+)/g, (_, family, name) => `the rule "${spoken(`${family}: ${name}`)}"`);
}

/** A note from the reader of map files. */
export function mapNote(file: string, note: string): string {
  return note
    .replace(`${file}: `, '')
    .replace('became cover (o)', 'became Cover')
    .replace(/^The format has no elevation.*/, () => {
      const starts = note.includes('are a guess') ? ' Where each side starts is a guess.' : '';
      return `The file has no heights, terrain or starting places.${starts} Paint them with Pit, Ledge, Difficult and each side's start.`;
    });
}
