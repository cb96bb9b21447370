import { type Drawing, drawingOf } from '../../../report/replay/drawing.js';
import { Context } from '../../../scenario/compile/context.js';
import { compileField } from '../../../scenario/compile/map/field.js';
import { compileMap } from '../../../scenario/compile/map/map.js';
import type { LayeredRules } from '../../../scenario/load/rule-layers.js';
import { map } from '../../../scenario/schema/map.js';
import { parseWith } from '../../../scenario/schema/parse.js';
import { unlessRefused } from '../../../study/refusal.js';

/** A map as replays show it, or null if the rules refuse it. It needs no creatures, so it outlasts their faults. */
export function pictureOf(written: unknown, rules: LayeredRules, sides: readonly string[]): Drawing | null {
  const draw = (): Drawing | null => {
    const context = new Context(rules, new Set());
    const spec = parseWith(map, written, ['map']);
    const layout = compileMap(context, spec);
    return drawingOf({ terrain: layout.terrain, field: compileField(context, spec, layout, sides, 1) });
  };
  return unlessRefused(draw) ?? null;
}
