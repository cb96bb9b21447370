import { type Data, isMap, own } from '../../scenario/data.js';
import { legendEntry } from '../../scenario/schema/map.js';
import { isSame } from '../file/read.js';
import { spoken, wordsOf } from './choices.js';
import { type Brush, feetOf, OPEN, WALL } from './ground.js';

/** The numbers that some brushes take. */
export interface BrushSettings {
  readonly feet: number;
  readonly damage: string;
  readonly facing: string;
}

export interface Tool extends Brush {
  readonly name: string;
  readonly takes?: keyof BrushSettings;
}

export const FACINGS: readonly string[] = wordsOf(legendEntry.shape.facing);

const SYMBOLS: Readonly<Record<string, string>> = { difficult: ',', water: '~', air: '_', arrow_slit: 's' };

export function stockTools({ feet, damage, facing }: BrushSettings): Tool[] {
  const terrains = wordsOf(legendEntry.shape.terrain)
    .filter((terrain) => terrain !== 'open' && terrain !== 'blocking')
    .map((terrain): Tool => {
      const tool = { name: spoken(terrain), symbol: SYMBOLS[terrain] ?? terrain[0] };
      if (terrain === 'air')
        return { ...tool, name: 'Open air', takes: 'feet', entry: { terrain, elevation: `-${feet} ft` } };
      const isBarred = terrain === 'grate' || terrain === 'arrow_slit';
      return isBarred ? { ...tool, takes: 'facing', entry: { terrain, facing } } : { ...tool, entry: { terrain } };
    });
  return [
    { name: 'Floor', symbol: OPEN },
    { name: 'Wall', symbol: WALL },
    { name: 'Pit', symbol: 'v', takes: 'feet', entry: { elevation: `-${feet} ft` } },
    { name: 'Ledge', symbol: '^', takes: 'feet', entry: { elevation: `${feet} ft` } },
    { name: 'Cover', symbol: 'o', entry: { cover: true } },
    { name: 'Smoke', symbol: ':', entry: { concealment: 'partial' } },
    { name: 'Fire', symbol: 'f', takes: 'damage', entry: { hazard: { name: 'the fire', damage, type: 'fire' } } },
    { name: 'Trap', symbol: 't', takes: 'damage', entry: { trap: { name: 'a trap', damage } } },
    ...terrains,
  ];
}

/** Whether one of the page's own brushes paints exactly this. */
export function isStockEntry(entry: Data): boolean {
  const settings = {
    feet: Math.abs(feetOf(entry.elevation)),
    damage: String(own(entry.hazard ?? entry.trap, 'damage')),
    facing: String(entry.facing),
  };
  return stockTools(settings).some((tool) => isSame(tool.entry, entry));
}

/** Whatever else the file's legend has can be painted too. */
export function ownTools(legend: Data): Tool[] {
  return Object.entries(legend).flatMap(([symbol, entry]) =>
    isMap(entry) && !isStockEntry(entry) && !/[A-Z]/.test(symbol)
      ? [{ name: `${describeEntry(entry)} (${symbol})`, symbol, entry }]
      : [],
  );
}

const DANGERS = ['hazard', 'trap', 'poison', 'disease', 'stunt'] as const;

export function describeEntry(entry: Data): string {
  const feet = feetOf(entry.elevation);
  const words = [
    ...DANGERS.filter((key) => entry[key]).map((key) => String(own(entry[key], 'name') ?? key)),
    ...(typeof entry.terrain === 'string' && entry.terrain !== 'open' ? [entry.terrain] : []),
    ...['cover', 'concealment', 'current', 'wind'].filter((key) => entry[key] && entry[key] !== 'none'),
    ...(feet === 0 ? [] : [`${Math.abs(feet)} ft ${feet < 0 ? 'down' : 'up'}`]),
  ];
  return spoken(words.join(', ') || 'floor');
}
