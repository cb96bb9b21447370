import { Document, isCollection, isScalar, visit } from 'yaml';
import type { Data } from '../scenario/data.js';
import type { Imported } from './import.js';

const LINE_WIDTH = 120;
/** The depth of a creature's own keys, in the nodes and pairs above them. */
const CREATURE_KEY_DEPTH = 7;

/** What a scenario includes: `creatures` and their `notes`, a `map`, or both. */
export function importedData({ creatures, map }: Imported): Data {
  const noted = creatures.filter(({ notes }) => notes?.length);
  return {
    ...(creatures.length > 0 && { creatures: Object.fromEntries(creatures.map((one) => [one.key, one.creature])) }),
    ...(map && { map }),
    ...(noted.length > 0 && { notes: Object.fromEntries(noted.map(({ key, notes }) => [key, notes])) }),
  };
}

/** YAML as a person would type it: whatever fits on its line stays there. */
export function importedYaml(imported: Imported): string {
  const document = new Document(importedData(imported), { aliasDuplicateObjects: false });
  visit(document, (_, node, path) => {
    if (isScalar(node) && typeof node.value === 'string' && node.value.includes('\n')) node.type = 'BLOCK_LITERAL';
    if (!isCollection(node)) return undefined;
    const text = JSON.stringify(node);
    const isCreature = path.length < CREATURE_KEY_DEPTH && text.startsWith('{');
    const isWords = /^\[("\w+",?)+\]$/.test(text);
    node.flow = isWords || (!isCreature && !text.includes('\\n') && path.length + text.length < LINE_WIDTH - 20);
    return node.flow ? visit.SKIP : undefined;
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
