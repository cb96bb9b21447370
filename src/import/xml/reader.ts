import { DiceError } from '../../engine/dice/expression.js';
import type { ReadCreature, Reader, Reading } from '../reader.js';
import { characterOf } from './character.js';
import { type Node, rootOf } from './document.js';
import { monsterOf } from './monster.js';

export const XML_FILE = /\.(?:dnd4e|monster|xml)$/i;

const KINDS: ReadonlyMap<string, (root: Node) => ReadCreature> = new Map([
  ['D20Character', characterOf],
  ['Monster', monsterOf],
]);

export const XML_READER: Reader = {
  format: 'Character Builder or Adventure Tools files',
  excludesOthers: true,
  recognises(text: string, file: string): boolean {
    if (/^\s*</.test(text) && /<(?:D20Character|Monster)[\s/>]/.test(text)) return true;
    // Stat blocks also come as XHTML.
    return (XML_FILE.test(file) || /^\s*<\?xml\s/.test(text)) && !/<(?:html|table)\b/i.test(text);
  },
  read(text: string, file: string): Reading {
    const root = rootOf(text, file);
    const read =
      KINDS.get(root.tag) ??
      root.refuse(
        `holds <${root.tag.slice(0, 40)}>, and not Character Builder's <D20Character> or Adventure Tools' <Monster>`,
      );
    try {
      return { creatures: [read(root)], skipped: [] };
    } catch (error) {
      if (error instanceof DiceError) root.refuse(error.message);
      throw error;
    }
  },
};
