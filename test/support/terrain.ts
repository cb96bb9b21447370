import { Ground } from '../../src/engine/grid/terrain.js';

/** A square map with about one wall in `wallOdds` squares, some difficult ground, and ledges if asked for. */
export function randomTerrain(random, side, wallOdds, hilly = false) {
  const squares = { length: side * side };
  const ground = () => (random(wallOdds) === 0 ? Ground.Wall : random(5) === 0 ? Ground.Difficult : Ground.Open);
  return {
    width: side,
    height: side,
    ground: Uint8Array.from(squares, ground),
    elevation: Int16Array.from(squares, () => (hilly && random(8) === 0 ? random(4) : 0)),
  };
}

/** Level ground with about an eighth of it walls. */
export function flatTerrain(random, width, height, difficultPercent = 0) {
  const groundAt = () =>
    random(100) < 12 ? Ground.Wall : random(100) < difficultPercent ? Ground.Difficult : Ground.Open;
  const ground = Uint8Array.from({ length: width * height }, groundAt);
  return { width, height, ground, elevation: new Int16Array(width * height) };
}
