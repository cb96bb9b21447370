import { type Place, type Sectors, spanOf, xOf } from '../geometry/place.js';
import type { Footing } from './footing.js';
import { Mark, sectorsRound } from './marks.js';
import { Layer, layerAfter, Pane, type Window } from './window.js';

/**
 * Spreads out from a mover over all the squares near it at once, to rule out what it cannot get to.
 * It takes every step as cheap, so only its "no" is certain.
 */
export class Floods {
  private readonly window: Window;
  /** What the safe layer was flooded for. */
  private safeVersion = 0;
  private safeTerms = 0;
  /** When the flood for the stops was made, and where it ended. */
  private stopsAim = 0;
  private flooded: Layer = Layer.Covered;

  constructor(window: Window) {
    this.window = window;
  }

  /** Whether the mover might get to a square in this many steps, leaving none on the way that is threatened. */
  maySafelyEnter(footing: Footing, mover: Place, goal: Place, steps: number, solid: Mark): boolean {
    if (steps > Pane.Radius) return true;
    this.floodSafely(footing, mover, steps, solid);
    return this.has(Layer.Safe, goal);
  }

  /** The same for the sectors round a goal of one square, after `findStops` for as many steps. */
  safeRound(footing: Footing, mover: Place, goal: Place, steps: number, solid: Mark): Sectors {
    this.floodSafely(footing, mover, steps, solid);
    return this.round(Layer.Safe, goal);
  }

  private floodSafely(footing: Footing, mover: Place, steps: number, solid: Mark): void {
    const { window } = this;
    const terms = (steps << 8) | solid;
    window.aim(footing, mover, steps);
    if (this.safeVersion !== window.version || this.safeTerms !== terms) {
      const passed = this.flood(window.without(solid | Mark.Threatened), (steps - 1) | 0);
      window.spread(passed, Layer.Safe, Layer.Everything);
      this.safeVersion = window.version;
      this.safeTerms = terms;
    }
  }

  /**
   * Works out where the mover might stop in this many steps, for the questions below. Their goals must be within
   * those steps and this reach. Returns false if that is too far to tell.
   */
  findStops(footing: Footing, mover: Place, steps: number, reach: number): boolean {
    const beyond = (reach + footing.span - 1) | 0;
    if (beyond === 0 || steps + beyond > Pane.Radius) return false;
    const { window } = this;
    window.aim(footing, mover, (steps + beyond) | 0);
    this.stopsAim = window.aims;
    this.flooded = this.flood(window.without(Mark.Blocked), steps);
    window.leaveOut(Mark.Held, this.flooded, Layer.Stops);
    for (let square = 1; square <= beyond; square++) {
      const from = square === 1 ? Layer.Stops : layerAfter(steps + square - 1);
      window.widen(from, square === beyond ? Layer.InReach : layerAfter(steps + square));
    }
    return true;
  }

  /** Whether no search has been made since. */
  get hasStops(): boolean {
    return this.window.aims === this.stopsAim;
  }

  mayReach(goal: Place): boolean {
    return spanOf(goal) > 1 || this.has(Layer.InReach, goal);
  }

  /** The sectors round a goal of one square that are stops. */
  stopsRound(goal: Place): Sectors {
    return this.round(Layer.Stops, goal);
  }

  /** Whether some stop within `run` steps has a goal within `reach`. */
  mayRunAt(footing: Footing, goal: Place, reach: number, run: number): boolean {
    const { window } = this;
    const { rows } = window;
    const covered = Math.min(layerAfter(run), this.flooded);
    if (reach === 1 && spanOf(goal) === 1 && footing.span === 1)
      return (this.stopsRound(goal) & this.round(covered, goal)) !== 0;
    const before = (reach + footing.span - 1) | 0;
    const after = (reach + spanOf(goal) - 1) | 0;
    const end = Math.min(window.end, (window.rowOf(goal) + after + 1) | 0);
    let stops = 0;
    for (let row = Math.max(window.first, (window.rowOf(goal) - before) | 0); row < end; row++)
      stops |= rows[(Layer.Stops + row) | 0] & rows[(covered + row) | 0];
    return (stops & window.columnsOf((xOf(goal) - before) | 0, (xOf(goal) + after) | 0)) !== 0;
  }

  /** Returns the layer that it ends in. @rare */
  private flood(open: Layer, steps: number): Layer {
    const { window } = this;
    const { mover } = window;
    window.empty(Layer.Covered);
    window.rows[(Layer.Covered + window.rowOf(mover)) | 0] = 1 << window.columnOf(mover);
    let step = 0;
    while (step < steps && window.spread(layerAfter(step), layerAfter(step + 1), open)) step++;
    return layerAfter(step);
  }

  private round(layer: Layer, goal: Place): Sectors {
    const { window } = this;
    return sectorsRound(window.rows, (layer + window.rowOf(goal)) | 0, window.columnOf(goal));
  }

  private has(layer: Layer, at: Place): boolean {
    const { window } = this;
    return ((window.rows[(layer + window.rowOf(at)) | 0] >> window.columnOf(at)) & 1) !== 0;
  }
}
