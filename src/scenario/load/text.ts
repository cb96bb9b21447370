import { utf8, utf16be, utf16le, windows1252 } from 'iconv-lite/codecs';
import { refuse } from '../problem.js';

/** UTF-16 is the only text with zero bytes. Any other that is not UTF-8 is what Windows editors call ANSI. */
export function decode(file: string, bytes: Uint8Array): string {
  if (bytes.includes(0)) {
    const texts = [utf16le, utf16be].map((codec) => codec.decode(bytes));
    return texts.find((text) => /[ \n]/.test(text) && !text.includes('\0')) ?? refuse({ file }, 'is not a text file');
  }
  try {
    return utf8.decode(bytes, { fatal: true });
  } catch {
    return windows1252.decode(bytes);
  }
}

/** Without a byte-order mark, and with one kind of line end. */
export function plainLines(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
