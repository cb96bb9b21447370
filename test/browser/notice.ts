import { findChromium, NO_CHROMIUM } from '../../scripts/chromium.mjs';

/** Says that the browser tests were skipped, last of all; or fails, where they are required. */
export default function setup() {
  if (findChromium() !== undefined) return undefined;
  if (process.env.PERILOUS_REQUIRE_BROWSER) throw new Error(`The browser tests are required, but ${NO_CHROMIUM}.`);
  return () => console.warn(`The browser tests were skipped: ${NO_CHROMIUM}.`);
}
