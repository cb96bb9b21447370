import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { FIGHT_STYLE } from '../../../report/html/fight-style.js';
import { STYLE } from '../../../report/html/style.js';
import { VERSION } from '../../../study/version.js';
import SCRIPT from '../../../ui/main.js?bundle';
import PAGE_STYLE from '../../../ui/page.css?bundle';

/** Tells our page from someone's own index.html. */
export const GENERATOR = '<meta name="generator" content="perilous ui';

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M12 1l10 5.5v11L12 23 2 17.5v-11z" fill="#a82b52"/><path d="M12 6l6 10H6z" fill="#fff"/></svg>`;

/** Only our own script runs, and nothing can be fetched or sent. */
const POLICY = [
  "default-src 'none'",
  `script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}' 'wasm-unsafe-eval'`,
  'worker-src blob:',
  "style-src 'unsafe-inline'",
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const ENGINE = gzipSync(readFileSync(new URL('./engine.wasm', import.meta.url))).toString('base64');

/** The whole site is one file, so that it also works straight from a disk. */
export const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${GENERATOR} ${VERSION}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Perilous</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${STYLE.source}${FIGHT_STYLE.source}${PAGE_STYLE}</style>
</head>
<body>
<noscript>Perilous plays the fights in your browser, so it needs JavaScript.</noscript>
<script id="engine" type="application/gzip">${ENGINE}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
