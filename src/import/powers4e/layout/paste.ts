import { actionOfHeading } from './entries.js';
import { type Line, unwrap } from './lines.js';

// A copy from a page or a PDF loses line breaks, gains others and glues fields. This gives a block its lines back.

export const ROLE_WORDS =
  'artillery|brute|controller|lurker|skirmisher|soldier|minion|elite|solo|archer|blocker|skulker|spoiler|striker|wrecker|mook|boss';

const eitherCase = (words: string): string =>
  [words, words.toUpperCase(), words.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())].join('|');

const ROLE = `(?:${eitherCase(`${ROLE_WORDS}|leader`)})`;
const LEVEL = `(?:Level|LEVEL) \\d{1,2}(?: \\(?${ROLE}\\)?){1,4}`;
const SIZE =
  '(?:Tiny|Small|Medium|Large|Huge|Gargantuan) [A-Za-z]+ (?:[Mm]agical )?(?:[Hh]umanoid|[Bb]east|[Aa]nimate)';
const NUMBERED =
  'XP|HP|Hit Points|Bloodied|Initiative|Init|Perception|AC|Fortitude|Fort|Reflex|Ref|Will|Speed|Saving Throws|Action Points?|Regeneration|Str|Con|Dex|Int|Wis|Cha';
const WORDED = 'Senses|Immune|Resist|Vulnerable|Skills|Alignment|Languages|Equipment';
const HEADING = `(?:${eitherCase('(?:standard|move|minor|free|triggered) actions|other powers')}|Traits|TRAITS)`;
const PART = '(?:Attack|Hit|Miss|Effect|Trigger|Requirements?|Targets?)(?: \\([^()]{1,30}\\))?:';
const FREQUENCY = '(?:At-? ?[Ww]ill|Encounter|Daily|Recharges?|\\d ?/ ?Encounter)';
const USAGE = '\\((?:[Ss]tandard|[Mm]ove|[Mm]inor|[Ff]ree|[Ii]mmediate|[Oo]pportunity|[Nn]o [Aa]ction|when|while)\\b';
const MARK = '[^\\p{L}\\d\\s(),.:;+-]';
const WORD = "\\p{Lu}[\\p{Ll}'][\\p{L}'!-]{0,20}";
const NAME = `${WORD}(?: (?:(?:of|the|and|in|to|from|of the) )?${WORD}){0,4}`;
const ICON = `(?:(?:${MARK}|[mMrRcCaAO]) ?)?`;
const KEYWORDS = '(?: \\([^()]{1,40}\\))?';
const POWER = `${ICON}${NAME}(?: ?${USAGE}|${KEYWORDS} (?:${MARK} )?(?:${FREQUENCY}(?![a-z])|[Aa]ura \\d))`;
const SENTENCE = '(?:The|While|When|Whenever|If|An?|Any|At|Each|Once|This|Enemies|Allies) [a-z]';
const TRAIT = `(?!${SENTENCE})${NAME}${KEYWORDS}(?: ${MARK} ${WORD}(?:, ${WORD})*)?`;

const pattern = (...choices: string[]): RegExp => new RegExp(choices.join('|'), 'gu');

/** Where a space was lost. */
const GLUED = pattern(
  `(?<=[\\p{Ll}\\d).])(?=(?:${NUMBERED}):? ?[+-]? ?\\d|(?:${WORDED})\\b|${LEVEL}|${SIZE}|${HEADING}|${PART})`,
  `(?<=[\\p{Ll})])(?=${FREQUENCY}(?![a-z])|Aura \\d)`,
  `(?<=\\bAC)(?=${PART})`,
  '(?<=\\d)(?=Low-light|Darkvision|Blindsight|Tremorsense|Truesight)',
  `(?<=${HEADING})(?=\\p{Lu}\\p{Ll}|[mr] ?\\p{Lu}|[MRCAO] )`,
  `(?<=[\\p{Ll})]\\.|\\d)(?=${POWER})(?![a-z]{2})`,
  '(?<=\\p{Ll}{2}\\.)(?=\\p{Lu}\\p{Ll})',
  '(?<=\\b(?:Alignment|Equipment|Skills|Senses|Immune))(?=\\p{L}{3})',
);

/** In a line so long that it must be several, any capital after a word or a number began one. */
const RUN_ON = /(?<=\p{Ll}{2}|[\d)])(?=\p{Lu}[\p{Ll} ]|\+\d+ vs)/gu;
const RUNS_ON = 200;

/** The spaces that stand where a line ended, in the order in which they are looked for. */
const BREAKS = [
  ['[.)]', `${NAME},? ${LEVEL} (?:${SIZE}|XP)`],
  [`${LEVEL}(?: \\(?XP:? ?[\\d,]+\\)?)?[;,]?`, `${SIZE}|(?:Initiative|Init|HP|AC)\\b`],
  ['', `${HEADING} (?:${POWER}|${TRAIT} ${SENTENCE})`],
  ['[.\\d]', `${HEADING}$`],
  [`^${HEADING}`, `${POWER}|${TRAIT} ${SENTENCE}`],
  ['...[.)\\d]|vision|minion|damage', `(?!(?:${NUMBERED}|${WORDED}|Level) |(?:${MARK} )?${FREQUENCY})${POWER}`],
  ['\\bsee also [a-z ]{1,40}|\\b(?:Immune|Resist|Vulnerable) [a-z\\d, ]{1,60}', `${ICON}${NAME} ?${USAGE}`],
  [`^${POWER}[^.:]{0,60}`, PART],
  ['\\.', `(?:HP|Initiative) [+-]?\\d|Alignment\\b|Skills:? ${WORD} [+-]|Str \\d+ \\(`],
  ['\\p{Ll}{3}\\.|\\)\\.', `(?!${PART})${TRAIT} ${SENTENCE}`],
  [`^${TRAIT}`, SENTENCE],
  // Looking back is the slow part, so it comes last.
].map(([before, after]) => pattern(` (?=${after})(?<=(?:${before}) )`));

const BULLET = new RegExp(
  `^(?:[•●○◦▪■‣∙·»] ?(?!${FREQUENCY}|Aura \\d)|[+-] ?(?=\\p{L})|\\d{1,2}[.)] (?=${POWER}))`,
  'u',
);
const BOARD_MARKUP =
  /\[\/?(?:b|i|u|size|color|font|quote|code|indent|list|table|tr|td|sblock|spoiler)(?:=[^\]]{0,40})?\]/gi;
const NAMED_ICON =
  /^(?:[([{]{1,2}(basic melee|melee basic|melee|basic ranged|ranged basic|ranged|close|area)[)\]}]{1,2}) ?(?=\p{Lu})/iu;
const ICON_LETTERS: readonly (readonly [RegExp, string])[] = [
  [/basic.*melee|melee.*basic/i, 'm'],
  [/basic/i, 'r'],
];

/** The end of one line and the start of the next, where the two are one. */
const STRAY: readonly (readonly [RegExp, RegExp])[] = [
  [new RegExp(`(?:^|[\\d;,)] )(?:${NUMBERED}|Level):?$`), /^[+-]? ?\d/],
  [new RegExp(`^(?:${WORDED}):?$`), /^./],
  [new RegExp(`\\bLevel \\d+(?: ${ROLE})*$`), new RegExp(`^\\(?${ROLE}\\)?(?: \\(?${ROLE}\\)?)*(?: XP.*)?$`)],
  [new RegExp(`^(?:${MARK}|[mMrRcCaAO])$`, 'u'), /^\p{Lu}/u],
  [
    new RegExp(`^${ICON}${NAME}${KEYWORDS}(?: ${MARK})?$`, 'u'),
    new RegExp(`^(?:${USAGE}|(?:\\([^()]+\\) )?(?:${MARK} ?)?(?:${FREQUENCY}(?![a-z])[^.:]*$|[Aa]ura \\d))`, 'u'),
  ],
  [/\bvs\.?$/, /^(?:AC|Fort|Ref|Will)/],
];

const HAS_LEVEL = new RegExp(LEVEL);
const RUN_TOGETHER = new RegExp(`${LEVEL} ${SIZE}.* (?:Initiative|HP) [+-]?\\d`);
const LABEL = new RegExp(`^(?:${NUMBERED}|${WORDED})$`);

/** Prose is no longer than this between two line breaks, and a whole block seldom is. */
const LONGEST_LINE = 20_000;

/** Each line that comes of another keeps that one's number. */
export function mended(lines: readonly Line[]): Line[] {
  const result: Line[] = [];
  let last = -1;
  for (const line of unwrapped(lines).flatMap(parted)) {
    const before = result[last];
    if (before && line.text !== '' && line.depth === 0 && isStrayBreak(before.text, line.text)) {
      result[last] = { ...before, text: `${before.text} ${line.text}` };
      result.length = last + 1;
    } else if (result.push(line) && line.text !== '') last = result.length - 1;
  }
  return result;
}

/** A block that lost its line breaks and was then wrapped anew goes back on one line, to be parted afresh. */
function unwrapped(lines: readonly Line[]): Line[] {
  const result: Line[] = [];
  let isOpen = false;
  for (const line of lines) {
    const { text } = line;
    const last = result[result.length - 1];
    const isHead = text.length < RUNS_ON && RUN_TOGETHER.test(text);
    // A page break can fall among the statistics.
    const isOver = (): boolean => (text === '' ? /\bSpeed \d/.test(last.text) : line.depth > 0 || HAS_LEVEL.test(text));
    isOpen &&= !isOver() && last.text.length < LONGEST_LINE / 4 && !/\bCha \d+ \([^()]*\)$/.test(last.text);
    if (!isOpen) result.push(line);
    else if (text !== '') {
      const word = `${/\w*$/.exec(last.text.slice(-20))?.[0]}${/^[a-z]+/.exec(text)?.[0]}`;
      result[result.length - 1] = { ...last, text: LABEL.test(word) ? last.text + text : unwrap(last.text, text) };
    }
    isOpen ||= isHead;
  }
  return result;
}

function isStrayBreak(before: string, after: string): boolean {
  if (before.length > 200 || actionOfHeading(before) !== undefined) return false;
  return STRAY.some(([end, start]) => end.test(before) && start.test(after));
}

function parted(line: Line): Line[] {
  if (line.text === '' || line.text.length > LONGEST_LINE) return [line];
  const spaced = undecorated(line.text).replace(GLUED, ' ');
  const text = spaced.length > RUNS_ON ? spaced.replace(RUN_ON, ' ') : spaced;
  // Markdown that marks its names has kept its lines too.
  if (line.isBold && text.length <= RUNS_ON) return [{ ...line, text }];
  const pieces = BREAKS.reduce((all, space) => all.flatMap((piece) => piece.split(space)), [text]);
  return pieces.map((piece, index) => ({ ...line, text: piece, ...(index > 0 && { depth: 0, isBold: false }) }));
}

/** Without bullets, table borders, a forum's tags, and the brackets or rules round a heading. */
function undecorated(text: string): string {
  const bare = text
    .replace(BOARD_MARKUP, '')
    .replaceAll('( ', '(')
    .replace(/ ?\|+ ?/g, ' ')
    .trim()
    .replace(/^[-=~: ]{3,}$/, '')
    .replace(BULLET, '')
    .replace(
      NAMED_ICON,
      (_, kind: string) => `${ICON_LETTERS.find(([words]) => words.test(kind))?.[1] ?? kind[0].toUpperCase()} `,
    )
    .replace(
      /\[([^[\]]{0,80}\b(?:standard|minor|move|immediate|at-will|encounter|recharge|level \d|XP)[^[\]]{0,80})\]/gi,
      '($1)',
    );
  const heading = /^[^\p{L}]{0,20}([\p{L} ]{5,20}?)[^\p{L}\d]{0,20}$/u.exec(bare)?.[1];
  return heading !== undefined && actionOfHeading(heading) !== undefined ? heading : bare;
}
