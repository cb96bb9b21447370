import { joined } from './assemble.js';
import type { Node } from './document.js';
import type { Line } from './power-text.js';
import { type Sheet, specific } from './sheet.js';

/** What is regained on top of a surge: a d6 for every five levels, less some, and perhaps a modifier. */
interface Extra {
  readonly fewerDice: number;
  readonly modifier?: string;
}

/** Leaders' healing powers. The shaman's dice go to a second ally, and its range never grows. */
const HEALING: ReadonlyMap<string, Extra | null> = new Map([
  ['Healing Word', { fewerDice: 0 }],
  ['Inspiring Word', { fewerDice: 0 }],
  ['Ardent Surge', { fewerDice: 0 }],
  ['Majestic Word', { fewerDice: 1, modifier: 'Charisma modifier' }],
  ['Rune of Mending', { fewerDice: 1 }],
  ['Healing Spirit', null],
]);

interface Healing {
  readonly uses: number;
  readonly range: string;
  readonly lines: readonly Line[];
}

/** A party without its leader's healing is another party, so it is played where the file gives only its name. */
export function healingOf(power: Node, sheet: Sheet): Healing | undefined {
  const extra = HEALING.get(power.attribute('name'));
  const isLeader = sheet.chosen('Role').includes('Leader') && /^encounter/i.test(specific(power, 'Power Usage'));
  if (extra === undefined || !isLeader) return undefined;
  const dice = extra ? Math.ceil(sheet.level / 5) - extra.fewerDice : 0;
  const bonus = (extra?.modifier && sheet.stat(extra.modifier)) || 0;
  const amount = joined([dice > 0 ? `${dice}d6` : '', bonus > 0 ? String(bonus) : ''], '+');
  return {
    uses: sheet.chosen('Hybrid Class').length > 0 ? 1 : sheet.level >= 16 ? 3 : 2,
    range: `Close burst ${extra ? 5 * Math.ceil(sheet.level / 10) : 5}`,
    lines: [
      { label: 'Target', text: 'You or one ally' },
      {
        label: 'Effect',
        text: `The target can spend a healing surge${amount && ` and regain ${amount} additional hit points`}.`,
      },
    ],
  };
}
