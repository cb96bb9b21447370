import type { VNode } from 'preact';

const MOST_NUMBERS = 30;

/** The squares' numbers along the top and the left, just outside the map. They count from 0, as a replay's lines do. */
export function Rulers({ width, height }: { width: number; height: number }): VNode {
  const longest = Math.max(width, height);
  const step = [1, 2, 5, 10].find((one) => longest / one <= MOST_NUMBERS) ?? 20;
  const size = Math.max(0.3, longest / 42);
  const marks = (length: number): number[] => Array.from({ length: Math.ceil(length / step) }, (_, nth) => nth * step);
  const style = { fontSize: `${size}px`, fontWeight: 400, fill: 'var(--faint)' };
  return (
    <g class="rulers">
      {marks(width).map((x) => (
        <text x={x + 0.5} y={-0.7 * size} style={style}>
          {x}
        </text>
      ))}
      {marks(height).map((y) => (
        <text x={-0.8 * size} y={y + 0.5} style={style}>
          {y}
        </text>
      ))}
    </g>
  );
}
