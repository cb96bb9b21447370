import { splitOutside, withoutBrackets } from '../text/text.js';
import type { Block } from './block.js';
import { SIZE_WORDS } from './columns.js';
import { type Field, labelOf } from './labels.js';
import type { Line } from './lines.js';
import { isDescription } from './prose.js';

const START = /^([^:;]{1,80}?)(?:[:;] ?(?:[^;]{0,120}; )?|[,.]? )CR:? ?[\d/]+[;,]/;
const GRAPPLE = /^(?:Grp|Grapple):? /i;
const SIZED = new RegExp(`^(?:${SIZE_WORDS}) `, 'i');
const COMMA_BEFORE_LABEL = new RegExp(
  `, (?=(?:HD|hp|Init|Spd|AC|Base Atk|Grp|SV):? [+\\dF-]|(?:${SIZE_WORDS}) [a-z])(?![^()]*\\))`,
  'g',
);
const MOST_LINES = 40;

/** The block that starts on this line in the layout of adventures: "Orc: CR 1/2; Medium humanoid; HD 1d8+1; hp 5; ...". */
export function inlineBlockAt(lines: readonly Line[], at: number): Block | undefined {
  const name = START.exec(lines[at].text)?.[1];
  if (name === undefined) return undefined;
  const ahead = lines.slice(at + 1, at + MOST_LINES);
  const stop = ahead.findIndex((line) => line.level > 0 || isDescription(line) || START.test(line.text));
  const own = [lines[at], ...(stop < 0 ? ahead : ahead.slice(0, stop))];
  const text = own.map((line) => line.text).join(' ');
  if (!/[;,] ?HD:? ?\d/.test(text)) return undefined;
  const [numbers, rest = ''] = text
    .slice(name.length + 1)
    .replace(COMMA_BEFORE_LABEL, '; ')
    .replace(/; ?(?=touch |flat-? ?footed )/gi, ', ')
    .split(/ Skills(?: (?:and|&) Feats)?: /);
  const [skills, feats = ''] = rest.split('. ')[0].split('; ');
  const fields: Partial<Record<Field, string>> = { skills, feats: feats.replace(/\.$/, '') };
  for (const piece of splitOutside(numbers, /;/)) {
    const label = labelOf(piece);
    if (label) fields[label.field] ??= /ttack$/.test(label.field) ? weaponsFirst(label.rest) : label.rest;
    else if (/^Str /.test(piece)) fields.abilities = piece;
    else if (GRAPPLE.test(piece)) fields.baseAttack += piece.replace(GRAPPLE, '/');
    else if (SIZED.test(piece)) fields.type = piece;
    else if (piece.startsWith('or ')) fields[fields.fullAttack ? 'fullAttack' : 'attack'] += `; ${weaponsFirst(piece)}`;
  }
  // Notes often leave the feet out.
  for (const field of ['speed', 'space'] as const)
    if (fields[field] && !/ft|feet|squares/.test(fields[field]))
      fields[field] = fields[field].replace(/\d+/g, '$& ft.');
  const column = { name: withoutBrackets(name), fields, remarks: [] };
  return { start: at, end: at + own.length, columns: [column], skipped: [] };
}

/** "+9 melee (1d6+6, 2 claws)" is "2 claws +9 melee (1d6+6)". */
function weaponsFirst(attacks: string): string {
  return attacks.replace(
    /([+-]\d+(?:\/[+-]\d+)* (?:melee|ranged)(?: touch)?) \(([^()]*), ((?:[^(),]|\([^()]*\))+)\)/g,
    '$3 $1 ($2)',
  );
}
