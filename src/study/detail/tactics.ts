import { Help, isPrincipal, type Program, type Sheet, Style, Targeting } from '../../engine/program/program.js';

/** How each side plays, a line for each, in the words of a scenario file. */
export function tacticsOf({ sides, sheets }: Program): string[] {
  return sides.flatMap(({ name, surprised }, side) => {
    const ways = sheets.filter((sheet) => sheet.side === side && isPrincipal(sheet)).map(wayOf);
    return [...new Set(ways)].map((way) => `${name}: ${way}${surprised ? ', surprised' : ''}`);
  });
}

function wayOf({ style, targeting, help, holdsGround, side }: Sheet): string {
  return [
    `style ${snakeCase(Style[style])}`,
    `targets the ${snakeCase(Targeting[targeting])}`
      .replace(/the (random|spread)/, '$1')
      .replace('the wits', 'by its wits'),
    ...(side === 0 ? [`help for the fallen: ${snakeCase(Help[help])}`] : []),
    ...(holdsGround ? ['holds its ground'] : []),
  ].join(', ');
}

function snakeCase(name: string): string {
  return name.replace(/\B[A-Z]/g, '_$&').toLowerCase();
}
