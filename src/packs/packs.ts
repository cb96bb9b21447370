import { THIRD } from './3.5e/pack.js';
import { FOURTH } from './4e/pack.js';
import { INJURY } from './injury.js';
import type { Pack } from './pack.js';

export const PACKS: ReadonlyMap<string, Pack> = new Map([FOURTH, THIRD, INJURY].map((pack) => [pack.name, pack]));
