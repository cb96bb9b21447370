import { abilityModifier } from '../../../engine/rules/health/constitution.js';
import { hitDiceOf, scoreOf } from '../numbers.js';
import { wordsOf } from '../text/text.js';
import type { Block, Column } from './block.js';
import { isPartTitle, isTitle, type Line } from './lines.js';

const DESCRIPTION =
  /^-?([\p{L}][\p{L}\d '/,-]{1,50}?) ?(?:\((?:Ex|Su|Sp|Ps)(?: or \w\w)?\) ?[:.]?|(?<=^-?(?:Spell-[Ll]ike Abilities|Spells|Regeneration)):) ?/u;
/** "Fear: ...", which may be one of the choices that the ability above it has. */
const LABEL = /^(?!The )([A-Z][\w -]{1,30}): ?/;
/** What follows an ability's last paragraph. */
const OTHER_MATTER =
  /^(-|Skills|Feats|Possessions|Carrying|Challenge|Typical|(\w+ )?Spells (Prepared|Known)|The [\w -]+ presented here)/;
const LONGEST_PARAGRAPH = 3000;
/** How far from its block an entry's text is read, in lines. */
const LONGEST_ENTRY = 400;

const SPELL_LIST = /(Typical |^)(\w+ )?Spells (Known|Prepared)/;

/** A sense needs no playing, so a row that leaves one out loses nothing. */
const SENSE = /sense|sight|seeing|vision|scent/;

export function isDescription({ text }: Line): boolean {
  return DESCRIPTION.test(text);
}

interface Paragraph {
  /** The ability that it describes, in lower case, or else empty. */
  readonly ability: string;
  readonly text: string;
  /** The column whose own heading it is under, if any. */
  readonly owner: Column | undefined;
  /** Whether it is under some other heading than the entry's own. */
  readonly isAside: boolean;
  /** Whether it is headed as a special ability is. */
  readonly isSpecial: boolean;
  /** The ability of which it is one choice. */
  readonly choiceOf?: string;
}

/** The text around the blocks of one entry, which says how their abilities work. */
export class Entry {
  readonly columns: readonly Column[];
  private readonly paragraphs: readonly Paragraph[];
  private readonly general: readonly Paragraph[];
  private readonly rows: readonly Line[];

  /** `blocks` follow each other with no text between, and the text after them ends before the line `limit`. */
  constructor(lines: readonly Line[], blocks: readonly Block[], limit: number) {
    const { start } = blocks[0];
    const { end } = blocks[blocks.length - 1];
    const before = lines.slice(Math.max(0, start - LONGEST_ENTRY), start);
    const level = before.findLast(isNamingHeading)?.level ?? 0;
    const after = lines.slice(end, Math.min(limit, end + LONGEST_ENTRY));
    this.columns = blocks.flatMap(({ columns }) => columns);
    const stop = after.findIndex(
      (line) => isNamingHeading(line) && line.level <= level && !columnNamed(line.text, this.columns),
    );
    const own = stop < 0 ? after : after.slice(0, stop);
    this.paragraphs = paragraphsOf(own, this.columns);
    this.general = paragraphsOf(introductionIn(before, level), []);
    this.rows = own.filter(({ cells }) => cells.length > 1);
  }

  /**
   * What the text says of one column's ability. Text that the columns share has the numbers of the first that has the
   * ability, so the others get it with their own DC, or with none.
   */
  describe(column: Column, ability: string): string {
    const implied = column.implied?.get(ability);
    if (implied !== undefined) return implied;
    const named = this.paragraphs.filter((paragraph) => isAbout(paragraph, ability));
    const own = named.find(({ owner }) => owner === column)?.text;
    const shared = named.find(({ owner, isAside }) => !isAside || (!owner && column === this.columns[0]))?.text;
    const base = shared ?? named.find(({ owner }) => owner === this.columns[0])?.text ?? '';
    const first = this.columns.find(({ fields }) => Object.values(fields).join().toLowerCase().includes(ability));
    if (own !== undefined && !/^The save DC|^\w+ DC \d+ negates\.$/.test(own)) return completed(own, base);
    if (own !== undefined && base === '') return own;
    if (!first || first === column || first.fields.hitDice === column.fields.hitDice) return base;
    const stated = this.adjustedDc(column, ability, own);
    const shift = shiftOfDc(base, first, column, /spell|psionic/.test(ability));
    return base
      .replace(
        /DC (\d+)\b(?! caster level)/g,
        (_, dc) => `DC ${stated ?? (shift === undefined ? 'unknown' : Number(dc) + shift)}`,
      )
      .replace(/(?<=Attack bonus )[+-]\d+/i, 'unknown');
  }

  /** The abilities that the text gives a lone creature, and that its rows forget. */
  unlisted({ fields }: Column): string[] {
    if (this.columns.length > 1) return [];
    const rows = Object.values(fields).join().toLowerCase();
    const isListed = (ability: string): boolean =>
      ability.split(/\/| and /).some((name) => rows.includes(name.replace(/^\w+ to |s$/g, '')));
    const names = this.paragraphs.flatMap(({ ability, isSpecial, isAside }) =>
      isSpecial && !isAside ? [ability] : [],
    );
    return [...new Set(names)].filter((name) => !isListed(name) && !SENSE.test(name));
  }

  mentions(pattern: RegExp, column: Column): boolean {
    return this.paragraphs.some(({ owner = column, text }) => owner === column && pattern.test(text));
  }

  /** The named choices that an ability has, each in a paragraph of its own. */
  choicesOf(ability: string): { name: string; text: string }[] {
    return this.paragraphs.flatMap(({ ability: name, text, choiceOf }) =>
      choiceOf === ability ? [{ name, text }] : [],
    );
  }

  /** The paragraph that lists the spells that it typically has, or else nothing. */
  spellList(column: Column): string {
    const lists = this.paragraphs.filter(({ text }) => SPELL_LIST.test(text));
    const { text = '' } = lists.find(({ owner }) => owner === column) ?? lists.find(({ owner }) => !owner) ?? {};
    return text.slice(Math.max(0, text.search(SPELL_LIST)));
  }

  hasOwnSpellList(column: Column): boolean {
    return this.paragraphs.some(({ owner, text }) => owner === column && SPELL_LIST.test(text));
  }

  /** What the introduction to a family of creatures says of an ability. */
  describeGenerally(ability: string): string {
    return this.general.find((paragraph) => isAbout(paragraph, ability))?.text ?? '';
  }

  /** The cell under this heading, in a table by size or age that has a row for the column. */
  lookUp(column: Column, heading: RegExp): string | undefined {
    const words = wordsOf(column.name);
    let header: readonly string[] = [];
    for (const { cells } of this.rows) {
      if (cells.some((cell) => heading.test(cell))) header = cells;
      const start = cells.findIndex((cell) => words.includes(cell.toLowerCase()));
      const found = header.findIndex((cell, index) => index > start && heading.test(cell));
      if (cells !== header && start >= 0 && found >= 0) return cells[found];
    }
    return undefined;
  }

  private adjustedDc(column: Column, ability: string, own: string | undefined): string | undefined {
    if (own !== undefined) return /(?:DC|is) (\d+)/.exec(own)?.[1];
    const text = this.paragraphs.flatMap(({ owner, text }) => (owner === column ? [text.toLowerCase()] : [])).join(' ');
    const at = text.indexOf(ability);
    return at < 0 ? undefined : /^[a-z ]{0,20}\(dc (\d+)\)/.exec(text.slice(at + ability.length))?.[1];
  }
}

/** A variant's paragraph may add to the usual one, or restate only the part that has new numbers. */
function completed(own: string, base: string): string {
  if (own === base) return own;
  if (/^In addition to/.test(own)) return `${own} ${base}`;
  const sentences = (text: string): string[] => text.split(/(?<=\.) /);
  const rest = sentences(base).slice(sentences(own).length);
  return [own, ...rest.filter((sentence) => !/\dd\d|DC/.test(sentence))].join(' ');
}

/** A DC is 10, half of the hit dice or a spell's level, and the modifier that it is said to be based on. */
function shiftOfDc(text: string, from: Column, to: Column, isSpell: boolean): number | undefined {
  const score = (['Str', 'Con', 'Wis', 'Cha'] as const).find((name) => new RegExp(`${name}\\w+-based`).test(text));
  if (!score) return undefined;
  const dc = ({ fields }: Column): number =>
    (isSpell ? 0 : hitDiceOf(fields).count >> 1) + abilityModifier(scoreOf(fields, score) ?? 10);
  return dc(to) - dc(from);
}

function isNamingHeading(line: Line): boolean {
  return line.level > 0 && !isPartTitle(line);
}

/** "Swallow Whole/Paralysis" is about both, and "Light Ray" about light rays. */
function isAbout({ ability }: Paragraph, wanted: string): boolean {
  return ability.split('/').some((name) => name.replace(/s$/, '') === wanted.replace(/s$/, ''));
}

/** The lines under the nearest heading above this level, up to the first heading beneath it. */
function introductionIn(before: readonly Line[], level: number): readonly Line[] {
  const at = before.findLastIndex((line) => isNamingHeading(line) && line.level < level);
  const rest = at < 0 ? [] : before.slice(at + 1);
  return rest.slice(0, Math.max(0, rest.findIndex(isNamingHeading)));
}

function paragraphsOf(lines: readonly Line[], columns: readonly Column[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let owner: Column | undefined;
  let isAside = false;
  let isOpen = false;
  /** The ability that a further paragraph would go on about. */
  let topic: string | undefined;
  for (const line of lines) {
    const last = paragraphs.at(-1);
    const head = DESCRIPTION.exec(line.text);
    const isCut = isOpen && last !== undefined && !/[.!?]["')]?$|\w \w+:$/.test(last.text);
    // Plain text has short lines that are no headings, so there only a column's name counts.
    const named = !head && isTitle(line) && (line.level > 0 || !isCut) ? columnNamed(line.text, columns) : undefined;
    const label = head ? null : LABEL.exec(line.text);
    const isWrapped = isCut || (isOpen && !line.followsGap && !label);
    if (!head && !isWrapped && (isTitle(line) || OTHER_MATTER.test(line.text))) topic = undefined;
    if (line.cells.length > 1 && !head) [isOpen, topic] = [false, undefined];
    else if (!head && (named || line.level > 0 || isPartTitle(line))) {
      if (named || isNamingHeading(line)) [owner, isAside] = [named, true];
      [isOpen, topic] = [false, undefined];
    } else if (last && !head && (isWrapped || (topic !== undefined && !label))) {
      paragraphs[paragraphs.length - 1] = {
        ...last,
        text: `${last.text} ${line.text}`.trim().slice(0, LONGEST_PARAGRAPH),
      };
    } else {
      const [opening = '', name = ''] = head ?? label ?? [];
      const ability = name.toLowerCase();
      const [text] = line.text.slice(opening.length, LONGEST_PARAGRAPH).split(/(?<=\.) Skills: /);
      paragraphs.push({ ability, text, owner, isAside, isSpecial: head !== null, choiceOf: label ? topic : undefined });
      if (head) topic = ability;
      isOpen = true;
    }
  }
  return paragraphs;
}

/** The column whose name has all of a heading's words, and the fewest besides. */
function columnNamed(title: string, columns: readonly Column[]): Column | undefined {
  const wanted = wordsOf(title.replace(/\(.*/, ''));
  return columns
    .filter(({ name }) => wanted.length > 0 && wanted.every((word) => wordsOf(name).includes(word)))
    .sort((one, other) => one.name.length - other.name.length)[0];
}
