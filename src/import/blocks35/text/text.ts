/** Dice or a plain number, as a part of a pattern. */
export const AMOUNT = String.raw`\d+(?:d\d+(?: ?[+-] ?\d+(?!\d*d))?)?`;
export const DICE = /\d+d\d+(?: ?[+-] ?\d+)?/;

/** One spelling for each sign that books and word processors vary. A dash that stands for "none" is a hyphen too. */
export function plainSigns(text: string): string {
  return text
    .replace(/[\u00ad\u200b-\u200d\ufeff]/g, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[×\uf0d7✕]/g, 'x')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\ufb00-\ufb04]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[¼½⅓⅙⅛]/g, (fraction) => fraction.normalize('NFKC').replace('⁄', '/'))
    .replace(/[^\S\t\n]/g, ' ');
}

export function isNone(text: string): boolean {
  return /^(-*|none|n\/a|nil)\.?$/i.test(text.trim());
}

/** Splits at a separator, but never inside brackets. The separator must not capture. */
export function splitOutside(text: string, separator: RegExp): string[] {
  let depth = 0;
  const masked = text.replace(/./gs, (character) => {
    if (character === ')' || character === ']') depth = Math.max(0, depth - 1);
    const shown = depth > 0 ? '_' : character;
    if (character === '(' || character === '[') depth++;
    return shown;
  });
  const pieces: string[] = [];
  let start = 0;
  for (const match of masked.matchAll(new RegExp(separator, `${separator.flags}g`))) {
    pieces.push(text.slice(start, match.index));
    start = match.index + match[0].length;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter((piece) => piece !== '');
}

export function withoutBrackets(text: string): string {
  return text.replace(/ ?\([^()]*\)/g, '').trim();
}

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const COUNT = String.raw`\d+|${NUMBER_WORDS.join('|')}`;

/** More than any creature may have, and few enough to make a list of. */
const MOST_COUNTED = 1000;

/** "3", "three", "once" or "twice". */
export function countOf(word: string): number {
  const lower = word.toLowerCase();
  return (
    Math.min(MOST_COUNTED, Number(lower)) || NUMBER_WORDS.indexOf(lower) + 1 || ['once', 'twice'].indexOf(lower) + 1
  );
}

/** The first group of a pattern, as a number. */
export function numberIn(text: string, pattern: RegExp): number | undefined {
  const found = pattern.exec(text)?.[1];
  return found === undefined ? undefined : Number(found.replace(/[ ,]/g, '')) + 0;
}

/** A constant stays a number, so that it is written without quotes. */
export function diceOf(text: string): string | number {
  return /^\d+$/.test(text) ? Number(text) : text.replaceAll(' ', '').toLowerCase();
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** Why a block cannot be imported. */
export class Unreadable extends Error {}
