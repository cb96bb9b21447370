import type { Pack, StockEntry } from '../../packs/pack.js';

export function stockOfKind(base: Pack | undefined, kind: StockEntry['kind']): string[] {
  const stock = base?.stock ?? {};
  return Object.keys(stock).filter((name) => stock[name].kind === kind);
}

export function topLevel({ stock = {} }: Pack, use: string): number {
  return stock[use].topLevel;
}

/** In most bases an elite or a solo is only a monster of a higher level. */
export function hasRanks({ stock = {} }: Pack): boolean {
  return stock.brute.make(1, 'solo').level === 1;
}
