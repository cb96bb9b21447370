import type { Skipped } from '../../reader.js';
import { brief } from '../text/wording.js';
import type { Block, Entry, Found } from './block.js';
import { actionOfHeading, isPartOfAPower, powerOpenedBy, traitOpenedBy } from './entries.js';
import { fieldsIn, isClosingLine, isFieldLine, isKindLine, MAX_FIELD_CHARACTERS } from './fields.js';
import { type Line, MAX_ENTRY_CHARACTERS, unwrap } from './lines.js';
import { mended, ROLE_WORDS } from './paste.js';
import { oneVariety } from './varieties.js';

const ROLE = new RegExp(`\\b(?:${ROLE_WORDS})\\b`, 'i');
const TRAP = /\b(?:trap|hazard|blaster|warder|obstacle|puzzle)\b/i;
const LEVEL_LINE =
  /^(.{0,100}?)[ ,;:•-]*\b(?:Level|Lvl?\.?):? ?(\d{1,3}),? ((?:[a-z-]+(?![a-z-]) ?|\(leader\) ?){1,5}?)\)?(?:[ ,;•-]*\(?(?:XP:? ?([\d,.]+|-)|([\d,.]+) XP)( trap| hazard)?\)?)?[;,]?$/i;
const DEFENCES = /\bAC:? \d+.{0,60}\bFort(?:itude)?:? \d/;
const MID_SENTENCE = /(?:\b(?:vs\.?|the|an?|to|of|its|and|or|against)|[,;:])$/;
const AFTERWORD = /^(?:Variants?|Tactics|Lore|Description|Encounter Groups?)(?:$|:)/i;
const ADVICE = /^(?:variants?|special|tactics|lore|in the world)$|\btips$/i;
/** How far above its level a block's name may stand. */
const NAME_LINES = 6;

interface Head {
  readonly name: string;
  /** The indices of its first line and of its level's. */
  readonly first: number;
  readonly index: number;
  readonly level: string;
  readonly role: string;
  readonly xp?: string;
  readonly isTrap: boolean;
}

export function holdsMonsters(pasted: readonly Line[]): boolean {
  if (!pasted.some(({ text }) => /XP|HP|AC/.test(text))) return false;
  const lines = mended(pasted);
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  // Other editions have a Fort too, but it is a bonus, with a sign.
  if (has(DEFENCES) && has(/\b(?:Bloodied|Staggered):? \d|\bvs\.? AC\b/)) return true;
  return has(/\bXP\b|\bHP:? \d/) && lines.some((_, index) => headAt(lines, index));
}

/** Every block in a text. Each starts at the line that gives its level and role. `taken` are the heroes' lines. */
export function findMonsters(pasted: readonly Line[], taken: ReadonlySet<number>): Found {
  const lines = mended(pasted);
  const heads = lines.flatMap((line, index) => (taken.has(line.number) ? [] : (headAt(lines, index) ?? [])));
  const blocks: Block[] = [];
  const skipped: Skipped[] = [];
  const read = new Set(taken);
  heads.forEach((head, order) => {
    const line = lines[head.first].number;
    const own = ownLines(lines, head, heads[order + 1]?.first ?? lines.length);
    const { fields, entries, used } = sortLines(own);
    for (const one of used) read.add(one.number);
    if (
      head.isTrap ||
      (fields.hp === undefined && own.slice(0, 2).some(({ text }) => /^(?:trap|hazard)\b/i.test(text)))
    )
      skipped.push({
        name: head.name,
        line,
        reason: "is a trap or hazard, not a creature; traps go in a map's legend",
      });
    else {
      const all = { xp: head.xp, ...fields, level: head.level, role: head.role };
      blocks.push({
        name: head.name,
        line,
        lastLine: used.at(-1)?.number,
        isHero: false,
        fields: all,
        aliases: aliasesAbove(lines, head, heads[order - 1]?.index ?? 0),
        ...oneVariety(head.name, entries, sectionAbove(lines, head)),
      });
    }
  });
  for (const line of lines) {
    if (read.has(line.number) || !DEFENCES.test(line.text)) continue;
    const reason = 'has defences, but no heading such as "Goblin Level 1 Skirmisher" on a line of its own';
    skipped.push({ name: `the block at line ${line.number}`, line: line.number, reason });
  }
  return { blocks, skipped: [...skipped, ...variantsIn(lines, new Set(heads.map(({ first }) => first)))] };
}

/** How far above a block its section's opening is looked for. */
const SECTION_LINES = 400;

function sectionAbove(lines: readonly Line[], { first }: Head): Line[] {
  if (lines[first].depth === 0) return [];
  const above = lines.slice(Math.max(0, first - SECTION_LINES), first);
  return above.slice(above.findLastIndex(({ depth }) => depth > 0 && depth < lines[first].depth) + 1);
}

/** The names of its variants. */
function aliasesAbove(lines: readonly Line[], { name, first }: Head, from: number): string[] {
  return lines
    .slice(from, first)
    .flatMap(({ text, isQuoted }) => (isQuoted ? [] : (/^([\w -]{1,40}): /.exec(text)?.[1] ?? [])))
    .filter((alias) => alias.split(' ').at(-1) === name.split(' ').at(-1));
}

/** The headings that follow one called Variants, each of which changes a creature in prose. */
function variantsIn(lines: readonly Line[], blockStarts: ReadonlySet<number>): Skipped[] {
  const reason = 'is a variant with no stat block of its own; `use` its creature and type the changes';
  let under = 0;
  return lines.flatMap(({ text, depth, number }, index) => {
    if (depth === 0) return [];
    const isVariant = under > 0 && depth >= under && !blockStarts.has(index) && !ADVICE.test(text);
    if (!isVariant) under = /^variants?$/i.test(text) ? depth : 0;
    return isVariant ? [{ name: text, line: number, reason }] : [];
  });
}

function headAt(lines: readonly Line[], index: number): Head | undefined {
  const { text } = lines[index];
  const match = text.length < 200 && /l(?:evel|vl?)\W{0,2}\d/i.test(text) ? LEVEL_LINE.exec(text) : null;
  if (!match) return undefined;
  const [, counted, level, role, xp, xpBefore, trap] = match;
  const name = counted.replace(/^\W*\d+ /, '').replace(/ ?\($/, '');
  const isTrap = trap !== undefined || TRAP.test(role);
  // An adventure heads a block with "3 Goblins", and its roster has the same words with no block under them.
  const isPlain = name === counted && /^[A-Z]/.test(role);
  const below = lines.slice(index + 1, index + 5).filter((line) => line.text !== '');
  const isRoster = !isPlain && !below.slice(0, 2).some((line) => isFieldLine(line.text));
  if (!(isTrap || ROLE.test(role)) || isRoster) return undefined;
  const first = name === '' || isKindLine(name) ? nameAbove(lines, index) : index;
  const title = first === index ? name : lines[first].text;
  return { name: title || `the block at line ${index + 1}`, first, index, level, role, xp: xp ?? xpBefore, isTrap };
}

function nameAbove(lines: readonly Line[], index: number): number {
  for (let above = index - 1; above >= Math.max(0, index - NAME_LINES); above--) {
    const { text, depth } = lines[above];
    if (depth > 0 || (/^\p{L}.{0,99}$/u.test(text) && !text.endsWith('.') && !isFieldLine(text))) return above;
  }
  return index;
}

/** The lines of a block, up to the end of its quotation, a heading, or a second creature's statistics. */
function ownLines(lines: readonly Line[], head: Head, end: number): Line[] {
  const own = lines.slice(head.first, head.index).filter(({ text }) => isKindLine(text));
  const { isQuoted } = lines[head.index];
  let hasHp = false;
  for (let index = head.index + 1; index < end; index++) {
    const line = lines[index];
    if (line.text === '') continue;
    if ((line.depth > 0 && actionOfHeading(line.text) === undefined) || (!line.isQuoted && AFTERWORD.test(line.text)))
      break;
    if (isQuoted && !line.isQuoted && lines[index - 1].text === '' && !lines[index - 1].isQuoted) break;
    const givesHp = /^HP:? \d/.test(line.text);
    if (hasHp && (givesHp || (isKindLine(line.text) && /\bXP\b/.test(line.text)))) break;
    hasHp ||= givesHp;
    const last = own.at(-1);
    if (last && isUnfinished(last.text))
      own[own.length - 1] = { ...last, number: line.number, text: unwrap(last.text, line.text) };
    else own.push(line);
  }
  return own;
}

/** A line that wraps inside a bracket. */
function isUnfinished(text: string): boolean {
  return text.length < 200 && /\([^().]*$/.test(text);
}

/** Sorts a block's lines into statistics and entries. */
function sortLines(lines: readonly Line[]): Pick<Block, 'fields' | 'entries'> & { used: readonly Line[] } {
  const statistics: string[] = [];
  const entries: Entry[] = [];
  let last: 'field' | 'entry' | 'heading' = 'heading';
  let action = '';
  let hasPowers = false;
  let count = 0;
  const isSingleSpaced = lines[1]?.number === lines[0]?.number + 1;
  for (const line of lines) {
    const { text } = line;
    const heading = actionOfHeading(text);
    const entry: Entry | undefined = last === 'entry' ? entries.at(-1) : undefined;
    const isField: boolean = hasPowers ? isClosingLine(text) : isFieldLine(text);
    const power: Entry | undefined =
      isField || text.length > MAX_ENTRY_CHARACTERS ? undefined : powerOpenedBy(line, action);
    if (heading !== undefined) {
      action = heading;
      last = 'heading';
    } else if (power) {
      entries.push(power);
      hasPowers ||= power.aura === undefined;
      last = 'entry';
    } else if (isField) {
      statistics.push(text);
      last = 'field';
    } else if (last === 'field' && continuesField(statistics.at(-1) ?? '', line)) {
      statistics.push(unwrap(statistics.pop() ?? '', text));
    } else if (last === 'field' && hasPowers) {
      // What follows the closing lines is tactics and lore.
      break;
    } else {
      // Where lines are single-spaced, a paragraph after a finished power is no part of it.
      const isApart =
        isSingleSpaced &&
        line.number > lines[count - 1]?.number + 1 &&
        entry?.text.endsWith('.') &&
        !isPartOfAPower(text);
      const runsOn = !line.isBold && MID_SENTENCE.test(entry?.text.slice(-10) ?? '');
      const trait = runsOn ? undefined : traitOpenedBy(line, action, entry === undefined || /[.!)]$/.test(entry.text));
      if (
        entry &&
        trait?.text === '' &&
        entry.text === '' &&
        !line.isBold &&
        entry.keywords.length < MAX_FIELD_CHARACTERS
      )
        entries[entries.length - 1] = { ...entry, keywords: `${entry.keywords} ${text}` };
      else if (entry && !trait && !isApart) entries[entries.length - 1] = continued(entry, text);
      else entries.push(trait ?? { name: `the text "${brief(text)}"`, usage: '', keywords: '', text });
      last = 'entry';
    }
    count++;
  }
  return { fields: fieldsIn(statistics), entries, used: lines.slice(0, count) };
}

function continuesField(before: string, { text, isBold }: Line): boolean {
  return (
    !isBold && before.length + text.length < MAX_FIELD_CHARACTERS && (/^[^A-Z]/.test(text) || /[,;]$/.test(before))
  );
}

function continued(entry: Entry, text: string): Entry {
  const isUsage = entry.text === '' && /^recharges? (?:when|if)/i.test(entry.usage) && /^[a-z][^.:]*$/.test(text);
  if (isUsage) return { ...entry, usage: entry.usage.replace(/(?=; \w*$)/, () => ` ${text}`) };
  return entry.text.length > MAX_ENTRY_CHARACTERS ? entry : { ...entry, text: unwrap(entry.text, text) };
}
