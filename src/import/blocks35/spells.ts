import type { Data } from '../../scenario/data.js';
import { shapeOf } from './areas.js';
import { type Draft, type Special, WHOLE, written } from './draft.js';
import { numberIn, splitOutside, withoutBrackets } from './text.js';

type Spell = (casterLevel: number) => Data;

function blast(type: string, sides: number, most: number, area: Data): Spell {
  return (level) => ({ vs: 'ref', damage: `${Math.min(level, most)}d${sides}`, type, miss: 'half', ...area });
}

/** The spells that only deal damage. Their ranges leave out what a caster's level adds. */
const SPELLS: ReadonlyMap<string, Spell> = new Map<string, Spell>([
  ['burning hands', blast('fire', 4, 5, shapeOf('cone', 15))],
  ['cone of cold', blast('cold', 6, 15, shapeOf('cone', 60))],
  ['delayed blast fireball', blast('fire', 6, 20, { range: '400 ft', burst: '20 ft' })],
  ['fireball', blast('fire', 6, 10, { range: '400 ft', burst: '20 ft' })],
  ['fire storm', blast('fire', 6, 20, { range: '100 ft', burst: '25 ft' })],
  ['flame strike', blast('fire', 6, 15, { range: '100 ft', burst: '10 ft' })],
  ['lightning bolt', blast('electricity', 6, 10, shapeOf('line', 120))],
  [
    'magic missile',
    (level) => {
      const missiles = Math.min(5, (level + 1) >> 1);
      return { automatic: true, damage: `${missiles}d4+${missiles}`, type: 'force', range: '100 ft' };
    },
  ],
]);

const FREQUENCY = /(at will|always active|(\d+) ?\/ ?(?:day|week|month|year)) ?[-:] ?/gi;

/** Adds the spell-like abilities that only deal damage. */
export function addSpellLike(draft: Draft, special: Special): void {
  const text = draft.describe(special.name);
  const level = numberIn(text, /caster level (\d+)/i);
  const [list] = text.split(/\. (?=[A-Z])/);
  const heads = [...list.matchAll(FREQUENCY)];
  const played: string[] = [];
  let count = 0;
  for (const [index, head] of heads.entries()) {
    for (const item of splitOutside(list.slice(head.index + head[0].length, heads[index + 1]?.index), /[,;]/)) {
      const name = withoutBrackets(item)
        .toLowerCase()
        .replace(/^and |\.$/g, '');
      const keys = level ? SPELLS.get(name)?.(level) : undefined;
      const dc = numberIn(item, /DC (\d+)/);
      const isPlayed = keys !== undefined && (keys.automatic === true || dc !== undefined);
      const uses = head[2] === undefined ? undefined : Number(head[2]);
      if (isPlayed)
        draft.addAttack(name, written({ save_dc: keys.automatic ? undefined : dc, ...keys, spell: true, uses }));
      if (isPlayed) played.push(name);
      count++;
    }
  }
  draft.settle(special, played.length > 0 ? `all ${count}, but for a rough ${played.join(' and ')}` : WHOLE);
}
