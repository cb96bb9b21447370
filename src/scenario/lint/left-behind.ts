import { type Data, isMap, own } from '../data.js';
import type { Cell } from '../plan.js';

const LEVEL_PATH = /^(?:steps\.[^.]+\.)?(?:sides\.([^.]+)\.)?level(?:_offset)?$/;

/** A sweep of levels moves only stock creatures. This names the typed and included ones that it leaves as they are. */
export function leftBehindNotes(cells: readonly Cell[]): string[] {
  const firsts = cells.filter((cell, index) => index === 0 || cell.part !== cells[index - 1].part);
  const names = firsts.flatMap((cell) => {
    const swept = Object.keys(cell.params).flatMap((path) =>
      LEVEL_PATH.test(path) ? [LEVEL_PATH.exec(path)?.[1]] : [],
    );
    if (swept.length === 0) return [];
    const isSwept = (side: string): boolean => swept.includes(undefined) || swept.includes(side);
    return typedIn(cell.written(0), isSwept);
  });
  const list = [...new Set(names)];
  if (list.length === 0) return [];
  return [
    `The sweep of levels leaves ${list.join(', ')} behind: typed numbers stay the same at every level. Sweep the "level_offset" of such a creature to rescale it.`,
  ];
}

function typedIn(body: Data, isSwept: (side: string) => boolean): string[] {
  const stages = [body, body.dropped_in, ...Object.values(isMap(body.steps) ? body.steps : {})];
  const sides = stages.flatMap((stage) => Object.entries(own(stage, 'sides') ?? {})).filter(([name]) => isSwept(name));
  const creatures = [...sides.map(([, side]) => own(side, 'creatures')), body.extra].flatMap((group) =>
    Object.entries(group ?? {}),
  );
  return creatures.flatMap(([name, creature]) =>
    own(creature, 'use') === undefined && own(creature, 'count') !== 0 ? [name] : [],
  );
}
