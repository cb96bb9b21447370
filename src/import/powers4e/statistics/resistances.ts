import type { Data } from '../../../scenario/data.js';
import { CONDITIONS } from '../clauses/guards.js';
import type { Fields } from '../layout/block.js';
import { splitOutsideBrackets } from '../layout/lines.js';
import { harmless } from '../text/harmless.js';
import { CHOSEN_TYPE } from '../text/rewordings.js';
import { brief, reworded, TYPES, typesIn } from '../text/wording.js';

const TYPE = new RegExp(`^${TYPES}$`);
const IMMUNITY = new RegExp(`^(?:${TYPES}|${CONDITIONS}|prone|petrified)$`);
const AIMED = /^(?:melee and ranged attacks \(half damage\)|half damage from melee and ranged attacks)$/;
/** It finds its enemies without eyes. A tremorsense with a remark works only in some places. */
const EYELESS = /\bblind(?! beyond)\b|\bblindsight\b|\btremorsense \d+(?! \(|\d)/i;
const AREAS = /^(?:against )?close and area attacks$/;

/** The engine has no keywords. A tag stands for each of these immunities, and imported powers spare those who have it. */
export const KEYWORD_IMMUNITIES = ['charm', 'fear', 'illusion', 'sleep'];

export function immunityTag(keyword: string): string {
  return `immune_to_${keyword}`;
}

export function immunityTags({ immune = '' }: Fields): string[] {
  const items = splitOutsideBrackets(immune.toLowerCase(), /[;,]/);
  return KEYWORD_IMMUNITIES.filter((keyword) => items.includes(keyword)).map(immunityTag);
}

/** The Immune, Resist and Vulnerable lines. What is not played goes to `left`. */
export function readResistances(fields: Fields, left: string[]): Data {
  const items = (text = ''): string[] =>
    splitOutsideBrackets(reworded(text.toLowerCase().replace('[energy]', CHOSEN_TYPE)), /[;,]/).filter(
      (item) => !item.startsWith('see also'),
    );
  const listed = items(fields.immune).map((item) => item.replace('petrification', 'petrified'));
  const immune = listed.filter((item) => item !== 'disease' && !KEYWORD_IMMUNITIES.includes(item));
  if (listed.includes('disease')) left.push(harmless('immune to disease'));
  const unknown = immune.filter((item) => !IMMUNITY.test(item) || item.includes(' '));
  if (unknown.length > 0) left.push(brief(`immune to ${unknown.join(', ')}`));
  const resisted = items(fields.resist);
  const halved = { all: resisted.includes('insubstantial'), aimed: resisted.some((item) => AIMED.test(item)) };
  return {
    immune: [
      ...immune.filter((item) => !unknown.includes(item)),
      ...(EYELESS.test(`${fields.senses} ${fields.kind}`) ? ['blinded'] : []),
    ],
    resist: amountsIn(
      resisted.filter((item) => item !== 'insubstantial' && !AIMED.test(item)),
      'resist',
      left,
    ),
    vulnerable: amountsIn(items(fields.vulnerable), 'vulnerable', left),
    damage_percent: Object.fromEntries(
      Object.entries(halved).flatMap(([key, isHalved]) => (isHalved ? [[key, 50]] : [])),
    ),
  };
}

/** "5 fire", "fire 5", and "acid, cold, fire 15", where one amount closes a list. */
function amountsIn(items: readonly string[], label: string, left: string[]): Record<string, number> {
  const amounts: Record<string, number> = {};
  let waiting: string[] = [];
  for (const item of items) {
    if (TYPE.test(item)) {
      waiting.push(item);
      continue;
    }
    const [, before, words = '', after] = /^(?:(\d+) (?:to )?)?(.*?)(?: (\d+))?$/.exec(item) ?? [];
    const isAll = label === 'resist' && /^all(?: damage)?$/.test(words);
    const keys = isAll
      ? ['all']
      : label === 'vulnerable' && AREAS.test(words)
        ? ['area']
        : TYPE.test(words)
          ? typesIn(words)
          : [];
    if (keys.length === 0 || (before === undefined) === (after === undefined)) left.push(brief(`${label} ${item}`));
    else {
      for (const key of [...keys, ...(after ? waiting : [])]) amounts[key] = Number(before ?? after);
      if (after) waiting = [];
    }
  }
  if (waiting.length > 0) left.push(`${label} ${waiting.join(', ')}, with no amount`);
  return amounts;
}
