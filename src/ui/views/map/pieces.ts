import type { Data } from '../../../scenario/data.js';
import { countOf, squaresOf, troopKey, troopsIn } from '../../edits/troops.js';
import type { Piece, Stage } from '../../engine/stage.js';

export interface Standing extends Piece {
  readonly isOneOfMany: boolean;
}

export function idOf(piece: Piece): string {
  return `${troopKey(piece)}.${piece.copy}`;
}

export function covers({ x, y, span }: Piece, across: number, down: number): boolean {
  return across >= x && across < x + span && down >= y && down < y + span;
}

/** The stage lags an edit, and stays as it was while the scenario is refused, so the file's own squares come first. */
export function piecesNow(scenario: Data, stage: Stage | null): Standing[] {
  const troops = new Map(troopsIn(scenario).map((troop) => [troopKey(troop), troop.written]));
  return (stage?.pieces ?? []).flatMap((piece) => {
    const written = troops.get(troopKey(piece));
    if (written === undefined) return [];
    const square = squaresOf(written)[piece.copy];
    const [x, y] = Array.isArray(square) && square.every(Number.isInteger) ? square : [piece.x, piece.y];
    return [{ ...piece, x, y, isOneOfMany: countOf(written) > 1 || piece.copy > 0 }];
  });
}
