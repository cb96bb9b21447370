import { Help, type Program, type Sheet, Style, Targeting } from '../../model/program.js';

/** How each side plays, a line for each, in the words of a scenario file. */
export function tacticsOf({ sides, sheets }: Program): string[] {
  return sides.flatMap(({ name, surprised }, side) => {
    const ways = sheets.filter((sheet) => sheet.side === side && !sheet.isMount).map(wayOf);
    return [...new Set(ways)].map((way) => `${name}: ${way}${surprised ? ', surprised' : ''}`);
  });
}

function wayOf({ style, targeting, help, holdsGround, side }: Sheet): string {
  return [
    `style ${snakeCase(Style[style])}`,
    `targets the ${snakeCase(Targeting[targeting])}`.replace(/the (random|spread)/, '$1'),
    ...(side === 0 ? [`help for the fallen: ${snakeCase(Help[help])}`] : []),
    ...(holdsGround ? ['holds its ground'] : []),
  ].join(', ');
}

function snakeCase(name: string): string {
  return name.replace(/\B[A-Z]/g, '_$&').toLowerCase();
}
