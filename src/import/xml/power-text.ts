import { joined } from './assemble.js';
import type { Node } from './document.js';
import type { Sheet } from './sheet.js';

/** Lines that say what a power is, and not what it does. */
const HEADING =
  /^(?:_.*|Flavor|Power Usage|Display|Keywords|Action Type|Attack Type|Class|Level|Power Type|Prerequisite)$/;
const ABILITY = '(?:Strength|Constitution|Dexterity|Intelligence|Wisdom|Charisma)';
const MODIFIER = new RegExp(`\\b(?:your )?(${ABILITY} modifier)`, 'g');
const AMOUNT = '(\\d+(?:d\\d+)?(?: \\+ \\d+)?)(?![\\w[]| ?[+-])';

/** How a power's words put an amount, and how a stat block does. */
const AMOUNTS: readonly (readonly [RegExp, string])[] = (
  [
    [`a number of squares equal to ${AMOUNT}`, '$1 squares'],
    [`((?:temporary |additional )?hit points) equal to ${AMOUNT}`, '$2 $1'],
    [`(takes?|deals?) ((?:\\w+ ){0,2}damage) equal to ${AMOUNT}`, '$1 $3 $2'],
    [`\\ba ((?:power )?bonus to [\\w ]{1,40}?) equal to ${AMOUNT}`, 'a +$2 $1'],
    [`\\ba (penalty to [\\w ]{1,40}?) equal to ${AMOUNT}`, 'a -$2 $1'],
  ] as const
).map(([pattern, words]) => [new RegExp(pattern, 'g'), words]);

export interface Line {
  readonly label: string;
  readonly text: string;
}

/** What a power does, as it stands at the character's level. Only later files have any of it. */
export function linesOf(power: Node, level: number): Line[] {
  const lines: { label: string; parts: string[] }[] = [];
  for (const line of power.all('specific')) {
    const label = line.attribute('name').replace(/^Primary |(?<=Target|Requirement)s$/g, '');
    if (/^Level \d+$/.test(label)) lines.at(-1)?.parts.push(`${label}: ${line.text}`);
    else if (!HEADING.test(label) && line.text !== '') lines.push({ label, parts: [line.text] });
  }
  return lines.map(({ label, parts }) => ({ label, text: atLevel(parts.join(' '), level) }));
}

/** "Level 11: ..." does nothing below its level. The stored damage already has it, and more healing replaces less. */
function atLevel(whole: string, level: number): string {
  const [base, ...steps] = whole.split(/ (?=Level \d+:|Increase (?:the )?damage to )/);
  const step = steps.findLast((one) => Number(/\d+(?=:|(?:st|th) level)/.exec(one)?.[0]) <= level);
  const healing = /(\d+d\d+) (?:additional|extra) hit points\.$/.exec(step ?? '')?.[1];
  if (healing && /spend a healing surge/.test(base)) return withHealing(base, () => healing);
  return step === undefined || /^Increase |^[^.]* damage\.$/.test(step) ? base : `${base} ${step}`;
}

/** Changes what is regained on top of a surge. */
export function withHealing(text: string, change: (old?: string) => string): string {
  return text.replace(
    /(spend a healing surge)(?: and regain (?:an additional )?(\S+) (?:additional )?hit points)?(?=\.)/,
    (_, surge: string, old?: string) => `${surge} and regain ${change(old)} additional hit points`,
  );
}

/** "Close burst 5 (10 at 11th level, 15 at 21st level)". */
export function rangeAt(text: string, level: number): string {
  return text.replace(/(\d+) \(([^()]* level)\)/, (_, first: string, steps: string) => {
    const reached = [...steps.matchAll(/(\d+) at (\d+)/g)].findLast(([, , from]) => Number(from) <= level);
    return reached?.[1] ?? first;
  });
}

/** With the character's own numbers for "your Wisdom modifier" and the like. */
export function withNumbers(text: string, sheet: Sheet): string {
  const numbered = text
    .replace(MODIFIER, (words, name: string) => sheet.stat(name)?.toString() ?? words)
    .replace(/\b(?:one-)?half your level\b/g, String(sheet.level >> 1))
    .replace(/(?<![\w\]-]|\+ )\d+(?: \+ -?\d+(?![\w[]))+/g, (sum) =>
      String(sum.split(' + ').reduce((all, one) => all + Number(one), 0)),
    );
  return AMOUNTS.reduce((words, [pattern, plain]) => words.replace(pattern, plain), numbered);
}

const TERM = `(?:\\d+(?:d\\d+|\\[W\\])?|(?:your )?(?:${ABILITY}|highest ability|primary ability)(?: modifier)?)`;
const OPENING_DAMAGE = new RegExp(
  `^${TERM}(?:(?: \\+ |,? or |, )${TERM}){0,8} ((?:\\w+,? ){0,4})damage(?: per attack)?(?=$|[.,;]| and )`,
);

/** A Hit line with the stored damage in place of its formula. Undefined if it does not open with one. */
export function withDamage(hit: string, dice: string): string | undefined {
  const opening = OPENING_DAMAGE.exec(hit);
  return opening ? `${joined([dice, opening[1].trim()])} damage${hit.slice(opening[0].length)}` : undefined;
}
