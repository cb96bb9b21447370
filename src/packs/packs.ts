import { SECOND } from './2e/pack.js';
import { THIRD } from './3.5e/pack.js';
import { FOURTH } from './4e/pack.js';
import { DARKNESS } from './darkness.js';
import { DUNYA } from './dunya.js';
import { HYBRID } from './hdd/pack.js';
import { INJURY } from './injury.js';
import type { Pack } from './pack.js';
import { UNSTABLE_GROUND } from './unstable-ground.js';

export const PACKS: ReadonlyMap<string, Pack> = new Map(
  [FOURTH, THIRD, SECOND, HYBRID, INJURY, DUNYA, DARKNESS, UNSTABLE_GROUND].map((pack) => [pack.name, pack]),
);

export const BASES: readonly Pack[] = [...PACKS.values()].filter((pack) => pack.stock);
