import { type StockEntry, stockOf } from '../../pack.js';
import { fighter, paladin } from './defenders.js';
import { Hero } from './hero.js';
import { cleric, warlord } from './leaders.js';
import { ranger, rogue, warlock } from './strikers.js';
import { WEAPONS } from './weapons.js';
import { wizard } from './wizard.js';

export const HEROES: Record<string, StockEntry> = stockOf(
  { cleric, fighter, paladin, ranger, rogue, warlock, warlord, wizard },
  (heroClass) => ({
    kind: 'hero',
    topLevel: 30,
    weapons: Object.keys(WEAPONS),
    make: (level, _, build) => new Hero(heroClass, level, build).write(),
  }),
);
