import { type Content, html } from './markup.js';
import { STYLE } from './style.js';

/** One file that asks nothing of the network. */
export function documentOf(title: string, head: Content, body: Content): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
${head}
</head>
<body>
${body}
</body>
</html>
`.source;
}

/** A link to a file beside this one, whatever is in its name. */
export function hrefOf(stem: string, extension: string): string {
  return `${encodeURIComponent(stem)}.${extension}`;
}
