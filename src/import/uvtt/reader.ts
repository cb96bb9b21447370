import { type Side, type WallSide, wallRuns, wallsOf } from '../../engine/grid/walls.js';
import type { Data } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { refuse } from '../../scenario/problem.js';
import type { Reader, Reading } from '../reader.js';
import { type Drawing, type Point, readDrawing } from './document.js';
import { startingSquares } from './starts.js';
import { isClosed, keyOfSide, middleOf, nearestSide, sidesOf, squaresInside } from './tracing.js';

export const UVTT_READER: Reader = {
  format: 'a Universal VTT map',
  recognises: (text, file) =>
    /\.(dd2vtt|df2vtt|uvtt)$/i.test(file) || (/^\s*\{/.test(text) && text.includes('"map_size"')),
  read: (text, file) => new Survey(readDrawing(text, file)).reading(file),
};

/** What can become of a drawn thing, as the notes say it. */
const FATES = {
  moved: "Walls and doors that were moved onto the grid's lines, which may close a gap narrower than a square",
  screen: 'Objects that became screens, which block sight but not walking',
  window: 'Portals that are not closed, which became windows',
  cover: 'Objects too small to fill a square, which became cover (o)',
  outside: 'Walls, doors and objects left out, since they are off the map or along its edge',
  short: 'Walls left out, since they are too short to part two squares',
  lights: 'Lights left out',
};

/** A drawing, laid onto the grid. */
class Survey {
  private readonly drawing: Drawing;
  private readonly symbols: string[];
  private readonly walls = new Map<number, Side>();
  private readonly screens = new Map<number, Side>();
  private readonly windows = new Map<number, Side>();
  private readonly doorSides: WallSide[] = [];
  private readonly doors: Record<string, Data> = {};
  private readonly counts = new Map<keyof typeof FATES, number>();
  /** The squares under objects. */
  private readonly covered = new Set<number>();
  private doorCount = 0;

  constructor(drawing: Drawing) {
    this.drawing = drawing;
    this.symbols = Array<string>(drawing.width * drawing.height).fill('.');
    for (const line of drawing.objects) this.addLine(line, true);
    for (const line of drawing.walls) this.addLine(line, false);
    for (const { ends, isWindow } of drawing.portals) this.addPortal(ends, isWindow);
    if (drawing.lights > 0) this.counts.set('lights', drawing.lights);
  }

  reading(file: string): Reading {
    const { symbols, doors } = this;
    const { width, height } = this.drawing;
    const [walls, windows, screens] = [this.walls, this.windows, this.screens].map((sides) =>
      wallRuns([...sides.values()]),
    );
    if ([walls, windows, screens].some(({ length }) => length > LIMITS.walls))
      refuse({ file }, `is over the limit of ${LIMITS.walls} walls`);
    const barriers = [...this.walls.values(), ...this.windows.values()].map(
      (side): WallSide => ({ ...side, kind: 'wall' }),
    );
    if (this.doorCount > LIMITS.doors) refuse({ file }, `is over the limit of ${LIMITS.doors} doors`);
    const terrain = {
      width,
      height,
      ground: new Uint8Array(symbols.length),
      elevation: new Int16Array(symbols.length),
      walls: wallsOf(width, height, [...barriers, ...this.doorSides]),
    };
    const starts = startingSquares(terrain, (square) => symbols[square] !== '.' || this.covered.has(square));
    if (starts) [symbols[starts[0]], symbols[starts[1]]] = 'AB';
    const map = {
      grid: Array.from({ length: height }, (_, y) => `${symbols.slice(y * width, (y + 1) * width).join('')}\n`).join(
        '',
      ),
      ...(symbols.includes('o') && { legend: { o: { cover: true } } }),
      ...(walls.length > 0 && { walls }),
      ...(windows.length > 0 && { windows }),
      ...(screens.length > 0 && { screens }),
      ...(this.doorSides.length > 0 && { doors }),
    };
    const notes = [
      ...[...this.counts].map(([fate, count]) => `${FATES[fate]}: ${count}`),
      `The format has no elevation, terrain or starting places${starts ? ', so A and B are a guess' : ''}; set them with "paint" in the scenario's map`,
    ];
    return { creatures: [], skipped: [], map, notes };
  }

  private count(fate: keyof typeof FATES): void {
    this.counts.set(fate, (this.counts.get(fate) ?? 0) + 1);
  }

  private addLine(line: readonly Point[], isObject: boolean): void {
    const { drawing, symbols } = this;
    if (line.length === 0) return;
    const sides = sidesOf(isClosed(line) ? [...line, line[0]] : line, drawing);
    const filled = isObject && isClosed(line) ? squaresInside(line, drawing) : [];
    for (const side of sides) (isObject ? this.screens : this.walls).set(keyOfSide(side), side);
    for (const square of filled) this.covered.add(square);
    const { x, y } = middleOf(line);
    const isInside = (point: Point): boolean =>
      point.x > 0 && point.y > 0 && point.x < drawing.width && point.y < drawing.height;
    if (isObject && sides.length > 0) this.count('screen');
    else if (sides.length > 0) this.noteIfMoved(line);
    else if (!line.every(isInside)) this.count('outside');
    else if (!isObject && !(isClosed(line) && line.every((point) => Math.hypot(point.x - x, point.y - y) < 1)))
      this.count('short');
    else {
      const square = Math.floor(y) * drawing.width + Math.floor(x);
      if (symbols[square] === '.') symbols[square] = 'o';
      this.count('cover');
    }
  }

  private addPortal(ends: readonly Point[], isWindow: boolean): void {
    const crossed = sidesOf(ends, this.drawing);
    const sides = crossed.length > 0 ? crossed : nearestSide(ends, this.drawing);
    if (sides.length === 0) this.count('outside');
    else this.noteIfMoved(ends);
    if (isWindow) {
      for (const side of sides) this.windows.set(keyOfSide(side), side);
      if (sides.length > 0) this.count('window');
      return;
    }
    for (const side of sides) this.doorSides.push({ ...side, kind: 'door' });
    // A slanting door becomes a few straight ones.
    for (const [from, to] of wallRuns(sides)) this.doors[`door_${++this.doorCount}`] = { from, to };
  }

  private noteIfMoved(line: readonly Point[]): void {
    const isOnGrid = ({ x, y }: Point, index: number): boolean =>
      Number.isInteger(x) && Number.isInteger(y) && (index === 0 || x === line[index - 1].x || y === line[index - 1].y);
    if (!line.every(isOnGrid)) this.count('moved');
  }
}
