import type { Spot } from '../../study/detail/places.js';
import { fixed } from '../numbers.js';
import type { Places } from '../section.js';
import { totalOf } from '../verdict/deaths.js';
import { counted } from '../words.js';
import { html, type Markup, trusted } from './markup.js';

/** A disc is a path of one point, and the width of its stroke. Sizes come in steps, so that many share a path. */
const SIZES = 12;
/** A map wider than this gets the page's whole width. */
const MOST_NARROW = 30;

export function placesOf({ drawing: { width, height, ground, legend }, panels }: Places): Markup {
  const maps = panels.map(({ title, spots }, index) => {
    const label = `${title}, ${counted(totalOf(spots), 'time')}`;
    return html`<div><h4>${label}</h4><svg class="map" viewBox="0 0 ${width} ${height}" style="--across:${width};--down:${height}" role="img" aria-label="${label}">${trusted(ground)}<g class="spots s${index}">${discsOf(spots)}</g></svg></div>\n`;
  });
  return html`<div class="panels maps${width > MOST_NARROW && ' wide'}">${maps}</div><div class="legend aside">${trusted(legend)}</div>`;
}

function discsOf(spots: readonly Spot[]): Markup[] {
  const sizeOf = ({ count }: Spot): number => Math.max(2, Math.round(SIZES * Math.sqrt(count / spots[0].count)));
  return [...new Set(spots.map(sizeOf))].map((size) => {
    const points = spots.filter((spot) => sizeOf(spot) === size).map(({ x, y }) => `M${x}.5 ${y}.5h0`);
    return html`<path stroke-width="${fixed((0.96 * size) / SIZES, 2)}" d="${points}"/>`;
  });
}
