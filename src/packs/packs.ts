import { SECOND } from './2e/pack.js';
import { THIRD } from './3.5e/pack.js';
import { FOURTH } from './4e/pack.js';
import { HYBRID } from './hdd/pack.js';
import { DARKNESS } from './overlays/darkness.js';
import { DUNYA } from './overlays/dunya.js';
import { INJURY } from './overlays/injury.js';
import { UNSTABLE_GROUND } from './overlays/unstable-ground.js';
import type { Pack } from './pack.js';

export const PACKS: ReadonlyMap<string, Pack> = new Map(
  [FOURTH, THIRD, SECOND, HYBRID, INJURY, DUNYA, DARKNESS, UNSTABLE_GROUND].map((pack) => [pack.name, pack]),
);

export const BASES: readonly Pack[] = [...PACKS.values()].filter((pack) => pack.stock);
