import * as z from 'zod';
import type { BrushSettings } from '../edits/brushes.js';
import { readJson } from './records.js';
import { store, stored } from './store.js';

const KEY = 'perilous.brush';
const brushSchema = z.object({ feet: z.int().positive(), damage: z.string(), facing: z.string() });

export function lastBrush(): BrushSettings {
  return readJson(brushSchema, stored(KEY) ?? '') ?? { feet: 20, damage: '2d6', facing: 'north' };
}

export function keepBrush(settings: BrushSettings): void {
  store({ key: KEY, text: JSON.stringify(settings) });
}
