import { RANKS } from '../../packs/pack.js';
import { BASES } from '../../packs/packs.js';
import { inHouse } from '../../scenario/compile/effects/house.js';
import { compileSetup } from '../../scenario/compile/setup.js';
import type { Data } from '../../scenario/data.js';
import { loadRules } from '../../scenario/load/files.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import { InputError } from '../../scenario/problem.js';

/** Notes on the fight that a rule file is tried in, and not on the file. */
const OF_THE_FIGHT = /^(With no map|Not played for|sides\.)|nobody here has|needs a map/;

/** Compiles a rule file for a stock fight, and for each class that it declares. With no base of its own, any base will do. */
export function checkRuleFile(layer: string): { base: string; notes: string[] } {
  const refusals: InputError[] = [];
  for (const { name: base } of BASES) {
    try {
      return { base, notes: notesUnder(loadRules([base, layer])) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(error);
    }
  }
  throw refusals.find(({ message }) => !message.includes('has two bases')) ?? refusals[0];
}

function notesUnder(rules: LayeredRules): string[] {
  const notes = new Set(rules.notes);
  const compile = (hero: Data): void => {
    const foes = Object.fromEntries(RANKS.map((rank) => [rank, { use: 'brute', rank }]));
    const sides = { party: { creatures: { hero } }, monsters: { creatures: foes } };
    inHouse(rules, () => compileSetup('encounter', { sides }, rules, notes));
  };
  compile({ use: 'fighter' });
  for (const use of Object.keys(rules.catalogue.classes))
    for (let level = 1; level <= (rules.base.stock?.[use].topLevel ?? 1); level++) compile({ use, level });
  return [...notes].filter((note) => !OF_THE_FIGHT.test(note));
}
