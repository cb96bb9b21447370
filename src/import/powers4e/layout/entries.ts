import { brief } from '../text/wording.js';
import type { Entry, Icon } from './block.js';
import type { Line } from './lines.js';

/** Orcus's symbols, and the letters that the books' icon font pastes as. Any other glyph is dropped. */
const ICONS: Readonly<Record<string, Icon>> = {
  '‡': 'basic melee',
  '†': 'melee',
  '⤢': 'basic ranged',
  '↗': 'ranged',
  '∢': 'close',
  '⋇': 'area',
  m: 'basic melee',
  M: 'melee',
  r: 'basic ranged',
  R: 'ranged',
  c: 'close',
  C: 'close',
  a: 'area',
  A: 'area',
};

const GLYPH = /^(?:(?!.[A-Z][)\]])([^\p{L}\d\s]{1,4}) ?|([a-zA-Z\d]) |([mr])|[([](\S)[)\]] ?)(?=\p{Lu})/u;
const NAME = '\\p{Lu}[^():;.]{0,60}?(?: \\([^()]{1,40}\\))?';
/** The diamond before keywords pastes as almost anything. */
const BULLET = '(?:[^\\p{L}\\d\\s(),.:;]{1,2}|[A-Za-z](?= ))';
const USAGE_WORD =
  /\b(?:standard|move|minor|swift|free|immediate|reaction|counter|opportunity|no action|at-?will|encounter|daily|recharges?|refresh)\b|^(?:when|while|if|usable|requires) /i;
const FREQUENCY = '(?:At-? ?[Ww]ill|Encounter|Daily|Recharges?|\\d ?/ ?[Ee]ncounter)\\b';
/** In a line that runs on, the first word of the text has a capital too. */
const KEYWORD =
  '(?!(?:The|This|An?|If|When|While|Make|Melee|Ranged?|Reach|Close|Area|Requires|Targets?|Attack|Hit|Effect|Trigger)\\b)\\p{Lu}[a-z]+';
const KEYWORDS = `${KEYWORD}(?:(?:, | or | )${KEYWORD})*,?`;

const AURA = new RegExp(`^(${NAME}) (?:${BULLET} ?)?[Aa]ura (\\d{1,3})(?:$|[:;,.] ?| (?=\\p{Lu}))(.*)$`, 'u');
const AURA_OF = /^(Aura of [^():;.]{1,40}) (\d{1,3})[:;] ?(.*)$/;
const BRACKETED = new RegExp(
  `^(${NAME}) ?\\(([^()]+)\\)(?: ?${BULLET} ?(?:[Ss]ee text|(${KEYWORDS}))?(?=$|[: ])| (?:[Ss]ee text|(${KEYWORDS})))?(?:$|(?: ?[:.-]| ) ?(.*)$)`,
  'u',
);
const UNDER_HEADING = new RegExp(`^(${NAME}) (?:${BULLET} ?)?(${FREQUENCY}[^.]*)$`, 'u');
const TITLE = new RegExp(
  `^(\\p{Lu}[\\p{L}'!-]*,?(?: (?:\\p{Lu}[\\p{L}'!-]*,?|of|the|and|in|to|a|an|for|from|with|on|by|at|&)){0,6})(?: \\(([^()]+)\\)| ?[^\\p{L}\\d\\s(),.:;] ?(${KEYWORDS}))?$`,
  'u',
);
const RUN_IN = /^(\p{Lu}[\p{L}\d' -]{0,40}(?: \([^()]+\))?): (.+)$/u;
const PART_OF_A_POWER =
  /^(?:(?:Secondary|Tertiary|Primary) )?(?:Attack|Hit|Miss|Effect|Trigger|Requirements?|Targets?|Special|Sustain|Maintain|After-?effect|Level \d|(?:\w+ )?Failed Sav)/i;
const ACTION_HEADING = /^(?:(standard|move|minor|swift|free|triggered) ?actions?|traits?|other powers|auras?)$/i;

/** The action of the powers under a heading such as "Minor Actions"; undefined if the line is no such heading. */
export function actionOfHeading(text: string): string | undefined {
  // Small capitals paste with stray spaces.
  const match = ACTION_HEADING.exec(text) ?? ACTION_HEADING.exec(text.slice(0, 40).replaceAll(' ', ''));
  return match ? (match[1]?.toLowerCase() ?? '') : undefined;
}

export function isPartOfAPower(text: string): boolean {
  return PART_OF_A_POWER.test(text);
}

/** The entry that a line opens, where its use or its radius leaves no doubt that it opens one. */
export function powerOpenedBy(line: Line, action: string): Entry | undefined {
  const { icon, text } = withoutGlyph(line.text);
  if (PART_OF_A_POWER.test(text) && /^[\w ]+(?: \([^()]+\))?:/.test(text)) return undefined;
  const aura = AURA.exec(text) ?? AURA_OF.exec(text);
  if (aura) return { ...named(aura[1]), usage: '', aura: Number(aura[2]), text: aura[3] };
  const old = BRACKETED.exec(text);
  if (old && USAGE_WORD.test(old[2]) && (line.isBold || isName(old[1])))
    return { name: old[1], icon, usage: `${old[2]}; ${action}`, keywords: old[3] ?? old[4] ?? '', text: old[5] ?? '' };
  const later = UNDER_HEADING.exec(text);
  if (later && isName(later[1])) return { ...named(later[1]), icon, usage: `${later[2]}; ${action}`, text: '' };
  return undefined;
}

/** The entry that a line opens if it is a bare name, or a name that runs into its text. */
export function traitOpenedBy(line: Line, action: string, afterFullStop: boolean): Entry | undefined {
  const { icon, text } = line.isBold && /^\w/.test(line.text) ? { ...line, icon: undefined } : withoutGlyph(line.text);
  const usage = action;
  const runIn = RUN_IN.exec(text);
  if (runIn) {
    const opens = afterFullStop && !PART_OF_A_POWER.test(text) && isName(runIn[1]);
    return opens ? { ...named(runIn[1]), icon, usage, text: runIn[2] } : undefined;
  }
  const title = TITLE.exec(text);
  if (title) return { name: title[1], icon, usage, keywords: title[2] ?? title[3] ?? '', text: '' };
  if (!line.isBold || PART_OF_A_POWER.test(text)) return undefined;
  const [name, keywords = ''] = text.split(/ ?[●•✦◆] ?/);
  return { name: brief(name), icon, usage, keywords, text: '' };
}

function withoutGlyph(text: string): { icon?: Icon; text: string } {
  const match = GLYPH.exec(text);
  if (!match) return { text };
  const glyph = match[1] ?? match[2] ?? match[3] ?? match[4];
  return { icon: Object.hasOwn(ICONS, glyph) ? ICONS[glyph] : undefined, text: text.slice(match[0].length) };
}

/** Tells a name from the start of a sentence that happens to hold a bracket. */
function isName(text: string): boolean {
  const words = text.replace(/ \(.*/, '').split(' ');
  return words.filter((word) => /^[a-z]{3}/.test(word) && !/^(?:the|and|for|from|with|into)$/.test(word)).length <= 1;
}

function named(text: string): Pick<Entry, 'name' | 'keywords'> {
  const match = /^(.*) \(([^()]*)\)$/.exec(text);
  return { name: match?.[1] ?? text, keywords: match?.[2] ?? '' };
}
