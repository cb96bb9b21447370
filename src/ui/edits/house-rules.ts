import FILES from '../../../house-rules?texts';
import { type Data, without } from '../../scenario/data.js';
import { readData } from '../file/read.js';
import { spoken } from './choices.js';

/** A rule file that ships with Perilous. Its settings are written into the scenario, which then stands alone. */
export interface HouseRule {
  readonly title: string;
  readonly summary: string;
  /** The packs that it builds on. */
  readonly needs: readonly unknown[];
  readonly layer: Data;
}

export function houseRules(): HouseRule[] {
  return Object.entries(FILES).map(([stem, text]) => {
    const data = readData(text) ?? {};
    const comment = /^(#.*\n)+/.exec(text)?.[0] ?? '';
    return {
      title: typeof data.name === 'string' ? data.name : spoken(stem),
      summary: comment.replace(/^# ?/gm, '').replace(/\s+/g, ' ').trim(),
      needs: [data.rules ?? []].flat(),
      layer: without(data, '$schema', 'format', 'name', 'rules'),
    };
  });
}
