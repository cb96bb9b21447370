import type { Data } from './data.js';

export interface MapPreset {
  readonly title: string;
  /** As a scenario would write it, and valid under every base. A and B mark where the sides start. */
  readonly map: { readonly grid: string; readonly legend?: Data; readonly walls?: number[][][]; readonly doors?: Data };
}

const rows = (...lines: string[]): string => `${lines.join('\n')}\n`;

const DIFFICULT = { terrain: 'difficult' };
const COVER = { cover: true };

// biome-ignore format: a row of the map to a line
export const MAP_PRESETS: Readonly<Record<string, MapPreset>> = {
  open: {
    title: 'An open field',
    map: {
      grid: rows(
        '................',
        '................',
        '.AA..........BB.',
        '.AA..........BB.',
        '.AA..........BB.',
        '................',
        '................',
        '................',
      ),
    },
  },
  forest: {
    title: 'A forest clearing, with trees and undergrowth',
    map: {
      grid: rows(
        ',,t,,....,,t,,,,',
        ',....t.....,..t,',
        '.AA.....,,...BB.',
        '.AA....t,....BB.',
        '.AA..........BB.',
        '....t,....t.....',
        ',t..,,.....,,..,',
        ',,,,,,t..,,,t,,,',
      ),
      legend: { ',': DIFFICULT, t: COVER },
    },
  },
  dungeon: {
    title: 'Two rooms, joined by a pair of open doors',
    map: {
      grid: rows(
        '..............',
        '.AA......o....',
        '.AA........BB.',
        '.AA........BB.',
        '...........BB.',
        '..o......o....',
        '......,,......',
      ),
      legend: { ',': DIFFICULT, o: COVER },
      walls: [[[6, 0], [6, 7]]],
      doors: { double_doors: { from: [6, 2], to: [6, 4], open: true } },
    },
  },
  corridor: {
    title: 'A corridor 10 ft wide, between two chambers',
    map: {
      grid: rows(
        '....########....',
        '.AA.########.BB.',
        '.AA..........BB.',
        '.AA..........BB.',
        '....########....',
        '....########....',
      ),
    },
  },
  bridge: {
    title: 'A bridge over a chasm 30 ft deep',
    map: {
      grid: rows(
        '......vvvv......',
        '......vvvv......',
        '.AA...vvvv...BB.',
        '.AA..........BB.',
        '.AA..........BB.',
        '......vvvv......',
        '......vvvv......',
        '......vvvv......',
      ),
      legend: { v: { elevation: '-30 ft' } },
    },
  },
  cliff: {
    title: 'A road along a cliff 50 ft high',
    map: {
      grid: rows(
        '################',
        '.AA....,.....BB.',
        '.AA....o,....BB.',
        '.AA..........BB.',
        '................',
        'vvvvvvvvvvvvvvvv',
        'vvvvvvvvvvvvvvvv',
      ),
      legend: { ',': DIFFICULT, o: COVER, v: { elevation: '-50 ft' } },
    },
  },
  river: {
    title: 'A deep river with a ford',
    map: {
      grid: rows(
        '......~~~.......',
        '...t..~~~...t...',
        '.AA....~~~...BB.',
        '.AA....,,,...BB.',
        '.AA....,,,...BB.',
        '......~~~.......',
        '....t.~~~..t....',
        '......~~~.......',
      ),
      legend: { ',': DIFFICULT, t: COVER, '~': { terrain: 'water' } },
    },
  },
};
