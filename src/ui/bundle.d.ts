/** A file and all that it imports, as the text of one script or style sheet: see scripts/browser-bundle.mjs. */
declare module '*?bundle' {
  const text: string;
  export default text;
}

/** The YAML files of a folder, by name. */
declare module '*?texts' {
  const texts: Readonly<Record<string, string>>;
  export default texts;
}
