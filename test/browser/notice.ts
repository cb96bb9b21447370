import { findChromium, HEADLESS_SHELL, NO_CHROMIUM } from '../../scripts/chromium.mjs';
import { findFirefox, NO_FIREFOX } from './firefox.js';

/** Says which browser tests were skipped, last of all; or fails, where they are required. */
export default function setup() {
  const lacks = [findChromium(HEADLESS_SHELL) ? [] : NO_CHROMIUM, findFirefox() ? [] : NO_FIREFOX].flat().join('; ');
  if (lacks === '') return undefined;
  if (process.env.PERILOUS_REQUIRE_BROWSER) throw new Error(`The browser tests are required, but ${lacks}.`);
  return () => console.warn(`Some browser tests were skipped: ${lacks}.`);
}
