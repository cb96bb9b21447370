/** In a file of its own so that the command's build can replace it: a script with a code cache cannot use `import`. */
export function importModule(url: string): Promise<{ readonly default?: unknown }> {
  return import(url);
}
