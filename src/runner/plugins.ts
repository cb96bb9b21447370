import { PLUGIN_EFFECTS, PLUGIN_TACTICS } from '../engine/rules/effects/plugins.js';
import { isMap } from '../scenario/data.js';
import { refuse, suggest } from '../scenario/problem.js';

/** A module of the user's own: as they named it, and where any thread can import it from. */
export interface PluginFile {
  readonly file: string;
  readonly url: string;
}

const REGISTRIES: ReadonlyMap<string, Map<string, unknown>> = new Map<string, Map<string, unknown>>([
  ['effects', PLUGIN_EFFECTS],
  ['tactics', PLUGIN_TACTICS],
]);

const loaded = new Map<string, PluginFile>();

/** What a new worker must load, to play what this thread can compile. */
export function loadedPlugins(): PluginFile[] {
  return [...loaded.values()];
}

/** Runs each module, and registers what it exports for as long as this thread lives. A faulty one registers nothing. */
export async function loadPlugins(plugins: readonly PluginFile[]): Promise<void> {
  for (const plugin of plugins) {
    const handlers = handlersOf(await defaultExportOf(plugin), plugin);
    for (const { registry, name, handler } of handlers) registry.set(name, handler);
    loaded.set(plugin.url, plugin);
  }
}

async function defaultExportOf({ file, url }: PluginFile): Promise<unknown> {
  try {
    return (await import(url)).default;
  } catch (error) {
    const { code, url: missing, message } = Object(error);
    const isAbsent = code === 'ERR_MODULE_NOT_FOUND' && missing === url;
    return refuse({ file }, `cannot be loaded as a plugin: ${isAbsent ? 'there is no such file' : (message ?? error)}`);
  }
}

interface Handler {
  readonly registry: Map<string, unknown>;
  readonly name: string;
  readonly handler: unknown;
}

function handlersOf(exported: unknown, { file }: PluginFile): Handler[] {
  if (!isMap(exported) || Object.keys(exported).length === 0)
    refuse({ file }, 'a plugin must have a default export with "effects" or "tactics" in it');
  return Object.entries(exported).flatMap(([key, handlers]) => {
    const registry =
      REGISTRIES.get(key) ?? refuse({ file }, `${key}: unknown key${suggest(key, [...REGISTRIES.keys()])}`);
    if (!isMap(handlers)) refuse({ file }, `${key}: must be a map of names to functions`);
    return Object.entries(handlers).map(([name, handler]) => {
      if (typeof handler !== 'function') refuse({ file }, `${key}.${name}: must be a function`);
      if ((registry.get(name) ?? handler) !== handler) refuse({ file }, `${key}.${name}: another plugin has that name`);
      return { registry, name, handler };
    });
  });
}
