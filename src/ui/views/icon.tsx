import type { VNode } from 'preact';

const PATHS = {
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  down: 'M7 10l5 5 5-5',
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3',
  folder: 'M3 6h6l2 3h10v10H3z',
  save: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  link: 'M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  die: 'M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M21 17l-4-1M3 17l4-1',
  creatures: 'M9 11a3 3 0 1 0 0-7 3 3 0 0 0 0 7M3 20a6 6 0 0 1 12 0M16 4a3 3 0 0 1 0 7M18 15a6 6 0 0 1 3 5',
  map: 'M4 4h16v16H4zM4 12h16M12 4v16',
  rules: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  verdict: 'M5 20v-7M12 20V4M19 20V9',
  replay: 'M7 4l13 8-13 8z',
  details: 'M4 6h16M4 12h10M4 18h13',
  file: 'M6 3h8l5 5v13H6zM14 3v5h5',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
