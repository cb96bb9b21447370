import * as z from 'zod';
import { isMap, own, without } from '../data.js';
import { INCLUDED_ROOM } from '../include/document.js';
import type { Override } from './overrides.js';
import { type Source, YamlText } from './source.js';

/**
 * Opens a file that another names, or that a flag names if `from` is null. Returns null if there is no such file.
 * One that is opened to include should be read with `includedSource`.
 */
export type OpenInput = (path: string, from: Source | null, purpose?: 'include') => Source | null;

const position = z.int().min(0);

/** Everything that a plan was read from, so that it can be made again where the files are not. */
export const inputsSchema = z.object({
  /** The scenario, and then its rule files and included files, with only the creatures that it used. */
  documents: z.array(z.unknown()).min(1),
  /** Which document each name stood for. `from` is null where a flag gave the name. */
  links: z.array(z.object({ from: position.nullable(), name: z.string(), to: position })),
});

export type Inputs = z.output<typeof inputsSchema>;

export class InputRecorder {
  private readonly sources: Source[];
  private readonly links = new Map<string, Inputs['links'][number]>();
  private readonly used = new Map<Source, Set<string>>();

  constructor(scenario: Source) {
    this.sources = [scenario];
  }

  watching(open: OpenInput): OpenInput {
    return (name, from, purpose) => {
      const opened = open(name, from, purpose);
      if (opened === null) return null;
      if (!this.sources.includes(opened)) this.sources.push(opened);
      const link = { from: from && this.sources.indexOf(from), name, to: this.sources.indexOf(opened) };
      this.links.set(JSON.stringify(link), link);
      return opened;
    };
  }

  use(source: Source, creature: string): void {
    this.used.set(source, (this.used.get(source) ?? new Set<string>()).add(creature));
  }

  inputs(): Inputs {
    const documents = this.sources.map((source) => {
      const { data } = source;
      if (!isMap(data) || !isMap(data.creatures)) return data;
      const used = [...(this.used.get(source) ?? [])];
      return { ...data, creatures: Object.fromEntries(used.map((name) => [name, own(data.creatures, name)])) };
    });
    return { documents, links: [...this.links.values()] };
  }
}

/** These say how long to play and how to judge, and change no rule of the game. */
const ASIDE = ['runs', 'seed', 'expect', 'name', '$schema'];

/** What the files and flags say, as one text, with no path of any machine in it. */
export function recipeOf({ documents: [scenario, ...others], links }: Inputs, sets: readonly Override[]): string {
  const bare = (part: unknown): unknown => (isMap(part) ? without(part, ...ASIDE) : part);
  const parts = Object.entries(own(scenario, 'parts') ?? {}).map(([name, part]) => [name, bare(part)]);
  const isAside = ({ path }: Override): boolean => ASIDE.includes(path[path[0] === 'parts' ? 2 : 0]);
  const flags = sets.filter((set) => !isAside(set)).map(({ path, value }) => [path, value]);
  const byPosition = (_: string, value: unknown): unknown => links.find(({ name }) => name === value)?.to ?? value;
  return (
    JSON.stringify([isMap(scenario) && bare(without(scenario, 'parts')), parts, others]) +
    JSON.stringify(flags, byPosition)
  );
}

/** The scenario of some recorded inputs, and a way to open the files that it names. `file` is blamed for their faults. */
export function reopen({ documents, links }: Inputs, file: string): { source: Source; open: OpenInput } {
  const sources = documents.map(
    (data, index): Source =>
      new YamlText(`${file}, document ${index}`, JSON.stringify(data), { ...INCLUDED_ROOM, numbered: false }),
  );
  const open: OpenInput = (name, from) => {
    const link = links.find((one) => one.name === name && one.from === (from && sources.indexOf(from)));
    return (link && sources[link.to]) ?? null;
  };
  return { source: sources[0], open };
}
