import { type Imported, importTexts } from '../../import/import.js';

export function readPasted(text: string): Imported {
  return importTexts([{ file: 'The text', text }]);
}
