import { magnitude, signOf } from './whole.js';

/**
 * A cube of squares packed into one integer: its top-left corner, its lowest level and its side.
 * Creatures and areas are both cubes, so one distance serves reach, range and bursts.
 */
export type Place = number;

export const FEET_PER_SQUARE = 5;
export const MAX_MAP_SIDE = 200;
export const MAX_SPAN = 15;
export const MAX_ELEVATION = 1000;

export enum Places {
  /** Never a real place, whose side is at least 1. */
  Nowhere = 0,
}

enum Bias {
  /** Lets an area hang over the map's edge. */
  Flat = 16,
  Height = 1024,
}

export function place(x: number, y: number, z: number, span: number): Place {
  return (x + Bias.Flat) | ((y + Bias.Flat) << 8) | (span << 16) | ((z + Bias.Height) << 20);
}

export function xOf(at: Place): number {
  return (at & 255) - Bias.Flat;
}

export function yOf(at: Place): number {
  return ((at >> 8) & 255) - Bias.Flat;
}

/** Counted from beyond the map's edge, so never negative. */
export function columnOf(at: Place): number {
  return at & 255;
}

export function rowOf(at: Place): number {
  return (at >> 8) & 255;
}

export function spanOf(at: Place): number {
  return (at >> 16) & 15;
}

export function zOf(at: Place): number {
  return (at >> 20) - Bias.Height;
}

/** Whether it is one square, at level 0. */
export function isGroundSquare(at: Place): boolean {
  return at >> 16 === ((Bias.Height << 4) | 1);
}

export function atLevel(at: Place, z: number): Place {
  return (at & 0xfffff) | ((z + Bias.Height) << 20);
}

/** Distance with height left out. */
export function flatDistance(from: Place, to: Place): number {
  return distance(from & 0xfffff, to & 0xfffff);
}

/** Steps between the nearest squares of two runs: 0 if they overlap, 1 if they touch. */
export function gap(start: number, span: number, otherStart: number, otherSpan: number): number {
  return Math.max(otherStart - start - span + 1, start - otherStart - otherSpan + 1, 0);
}

/** Distance with diagonals as one square: the largest gap along any axis, height included. */
export function distance(from: Place, to: Place): number {
  if ((((from ^ to) >> 16) | (from & 0xe0000)) !== 0) return distanceBetweenCubes(from, to);
  return Math.max(magnitude((to & 255) - (from & 255)), magnitude((to >> 8) - (from >> 8)));
}

function distanceBetweenCubes(from: Place, to: Place): number {
  const fromSpan = (from >> 16) & 15;
  const toSpan = (to >> 16) & 15;
  const across = (to & 255) - (from & 255);
  const along = ((to >> 8) & 255) - ((from >> 8) & 255);
  const up = (to >> 20) - (from >> 20);
  return Math.max(Math.max(across, along, up) - fromSpan + 1, 1 - Math.min(across, along, up) - toSpan, 0);
}

/** Distance where every second diagonal counts twice. */
export function alternatingDistance(from: Place, to: Place): number {
  const across = gap(xOf(from), spanOf(from), xOf(to), spanOf(to));
  const along = gap(yOf(from), spanOf(from), yOf(to), spanOf(to));
  const flat = Math.max(across, along) + (Math.min(across, along) >> 1);
  return Math.max(flat, gap(zOf(from), spanOf(from), zOf(to), spanOf(to)));
}

/** The squared straight line between two centres, in half squares. It breaks ties towards straight paths. */
export function straightness(from: Place, to: Place): number {
  const across = 2 * (xOf(to) - xOf(from)) + spanOf(to) - spanOf(from);
  const along = 2 * (yOf(to) - yOf(from)) + spanOf(to) - spanOf(from);
  return across * across + along * along;
}

/** The edges of a space cut the map into nine sectors. These are sets of them, a bit for each, row by row. */
export enum Sectors {
  None = 0,
  North = 0b000_000_111,
  South = 0b111_000_000,
  West = 0b001_001_001,
  East = 0b100_100_100,
  Middle = 0b000_010_000,
  All = 0b111_111_111,
}

/** The sectors round a target that a creature is in. */
export function sectorsHeld(at: Place, target: Place): Sectors {
  if (spanOf(at | target) === 1) return 1 << (4 + bearing(at, target));
  return sectorsOf(
    sidesHeld(xOf(at), spanOf(at), xOf(target), spanOf(target)),
    sidesHeld(yOf(at), spanOf(at), yOf(target), spanOf(target)),
  );
}

/** The sectors on the opposite sides, or at the opposite corners, of a target from a creature. */
export function sectorsOpposite(at: Place, target: Place): Sectors {
  if (spanOf(at | target) === 1) return (1 << (4 - bearing(at, target))) & ~Sectors.Middle;
  const across = mirrored(sidesHeld(xOf(at), spanOf(at), xOf(target), spanOf(target)));
  return sectorsOf(across, mirrored(sidesHeld(yOf(at), spanOf(at), yOf(target), spanOf(target)))) & ~Sectors.Middle;
}

export function areOpposite(one: Place, other: Place, target: Place): boolean {
  return (sectorsHeld(one, target) & sectorsOpposite(other, target)) !== 0;
}

/** The sector of one square round another, counted from the middle. */
function bearing(at: Place, target: Place): number {
  return (Math.imul(3, signOf(rowOf(at) - rowOf(target))) + signOf(columnOf(at) - columnOf(target))) | 0;
}

/** These two are -1, 0 or 1, for a sector from 0 to 8. Taking 11/32 of it divides by 3. */
export function rowOfSector(sector: number): number {
  return (Math.imul(sector, 11) >> 5) - 1;
}

export function columnOfSector(sector: number): number {
  return (sector - Math.imul(3, rowOfSector(sector)) - 4) | 0;
}

/** The sectors round a target of one square that are within some steps of another square, where they touch the target. */
export function sectorsWithin(steps: number, from: Place, target: Place): Sectors {
  return sectorsOf(
    sidesWithin(steps, columnOf(target) - columnOf(from)),
    sidesWithin(steps, rowOf(target) - rowOf(from)),
  );
}

function sidesWithin(steps: number, apart: number): number {
  return (
    (magnitude(apart - 1) <= steps ? Side.Before : 0) |
    (magnitude(apart) <= steps ? Side.Level : 0) |
    (magnitude(apart + 1) <= steps ? Side.After : 0)
  );
}

/** The square next to a target of one square, on the far side from another. */
export function squareBehind(from: Place, target: Place): Place {
  return (target + signOf(columnOf(target) - columnOf(from)) + (signOf(rowOf(target) - rowOf(from)) << 8)) | 0;
}

function sectorsOf(across: number, along: number): Sectors {
  return Math.imul(across, (along & Side.Before) | ((along & Side.Level) << 2) | ((along & Side.After) << 4));
}

enum Side {
  Before = 1,
  Level = 2,
  After = 4,
}

function sidesHeld(start: number, span: number, targetStart: number, targetSpan: number): number {
  return (
    (start < targetStart ? Side.Before : 0) |
    (gap(start, span, targetStart, targetSpan) === 0 ? Side.Level : 0) |
    (start + span > targetStart + targetSpan ? Side.After : 0)
  );
}

function mirrored(sides: number): number {
  return (sides & Side.Level) | ((sides & Side.Before) << 2) | ((sides & Side.After) >> 2);
}

export function describePlace(at: Place): string {
  return zOf(at) === 0 ? `[${xOf(at)}, ${yOf(at)}]` : `[${xOf(at)}, ${yOf(at)}, ${zOf(at)}]`;
}
