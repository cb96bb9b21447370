import { z } from 'zod';
import type { OpenFile } from './rule-layers.js';
import { Source } from './source.js';

const position = z.int().min(0);

/** Everything that a plan was read from, so that it can be made again where the files are not. */
export const inputsSchema = z.object({
  /** The scenario, and then its rule files. */
  documents: z.array(z.unknown()).min(1),
  /** Which document each name stood for. `from` is null where a flag gave the name. */
  links: z.array(z.object({ from: position.nullable(), name: z.string(), to: position })),
});

export type Inputs = z.output<typeof inputsSchema>;

export class InputRecorder {
  private readonly sources: Source[];
  private readonly links = new Map<string, Inputs['links'][number]>();

  constructor(scenario: Source) {
    this.sources = [scenario];
  }

  watching(open: OpenFile): OpenFile {
    return (name, from) => {
      const opened = open(name, from);
      if (opened === null) return null;
      if (!this.sources.includes(opened)) this.sources.push(opened);
      const link = { from: from && this.sources.indexOf(from), name, to: this.sources.indexOf(opened) };
      this.links.set(JSON.stringify(link), link);
      return opened;
    };
  }

  inputs(): Inputs {
    return { documents: this.sources.map(({ data }) => data), links: [...this.links.values()] };
  }
}

/** The scenario of some recorded inputs, and a way to open its rule files. `file` is blamed for their faults. */
export function reopen({ documents, links }: Inputs, file: string): { source: Source; open: OpenFile } {
  const sources = documents.map((data, index) => new Source(`${file}, document ${index}`, JSON.stringify(data), false));
  const open: OpenFile = (name, from) => {
    const link = links.find((one) => one.name === name && one.from === (from && sources.indexOf(from)));
    return (link && sources[link.to]) ?? null;
  };
  return { source: sources[0], open };
}
