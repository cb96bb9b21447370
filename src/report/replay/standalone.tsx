import { render } from 'preact';
import { unpack } from './packed.js';
import { ReplayPlayer } from './player.js';
import type { Reel } from './reel.js';

// A report holds each reel as JSON, inside the element that is to show it.
for (const home of document.querySelectorAll('.replays')) {
  const reel = unpack(JSON.parse(home.querySelector('script')?.textContent ?? '')) as Reel;
  home.replaceChildren();
  render(<ReplayPlayer reel={reel} />, home);
}
