import { splitOutside } from '../text/text.js';
import { SIZE_WORDS } from './columns.js';

/** What opens a row in the layout of the later books, with what must follow it. */
const ROW = [
  'Init:? ?[+-] ?\\d',
  '(?:AC|hp|HP):? \\d',
  'Fort:? [+-] ?\\d',
  'Speed:? (?:\\d|[Ff]ly|[Ss]wim)',
  'Space:? \\d',
  'Base Atk:? [+-]',
  'Abilities:? Str',
  '(?:Melee|Ranged|Immune|Resist|Weakness(?:es)?|Languages|Aura|SQ|Feats|Skills|Possessions|Advancement):? \\S',
  '(?:Atk Options|Attack Options|Special Actions|Special Attacks|Combat Gear|Spell-Like Abilities)\\b',
  '(?:[A-Z]\\w+ )?Spells (?:Known|Prepared)',
].join('|');
const GLUED = new RegExp(`(?<=[a-z\\d).])(?=${ROW})(?!hp)`, 'g');
const BREAK = new RegExp(
  `(?<![;,]|\\b(?:Improved|Greater|Sorcerer|Wizard|Cleric|Druid|Bard)) (?=${ROW})|(?<=\\bCR:? [\\d/]+) (?=[^;]{0,80}\\b(?:${SIZE_WORDS}) )`,
);
const DESCRIPTION = /(?<=[.\d)]) (?=(?:[A-Z][a-z'-]+ ){1,4}\((?:Ex|Su|Sp)\))/;
const SIGNS = [/Init:? ?[+-] ?\d/, /AC:? \d+.{0,20}touch/, /hp:? \d/i, /Fort:? [+-] ?\d/, /Base Atk/, /Melee /];

/** A block in the later layout whose line breaks were lost, in rows again. Any other text is one row. */
export function laterRowsIn(text: string): string[] {
  if (SIGNS.filter((sign) => sign.test(text)).length < 2 || /[;,] ?HD:? ?\d|Hit Dice|\t|\|/.test(text)) return [text];
  const [numbers, ...descriptions] = text.split(DESCRIPTION);
  // A page that wrapped a line leaves a space after a slash or a dash.
  const tight = numbers.replace(GLUED, ' ').replace(/(?<=\d\/) (?=[a-z\d-])|(?<=\/\d\d-) (?=20)/g, '');
  return [...splitOutside(tight, BREAK), ...descriptions];
}
