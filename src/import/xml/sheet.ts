import type { Node } from './document.js';

/** The totals, choices and belongings that Character Builder stores for other programs. */
export class Sheet {
  readonly node: Node;
  /** By each of their names, in lower case. */
  readonly stats = new Map<string, Node>();
  /** What it holds or wears. */
  readonly equipped: readonly Node[];
  readonly level: number;
  private readonly elements: readonly Node[];

  constructor(node: Node) {
    this.node = node;
    for (const stat of node.all('StatBlock/Stat'))
      for (const named of [stat, ...stat.all('alias')]) this.stats.set(named.attribute('name').toLowerCase(), stat);
    this.elements = node.all('RulesElementTally/RulesElement');
    this.equipped = node.all('LootTally/loot').filter((loot) => Number(loot.attribute('equip-count')) > 0);
    this.level = this.stat('Level') ?? node.at('Details/Level').number('Level') ?? node.refuse('gives no level');
  }

  /** The total with the first of these names that has one. */
  stat(...names: string[]): number | undefined {
    return names
      .map((name) => this.stats.get(name.toLowerCase()))
      .find(Boolean)
      ?.number(names[0], 'value');
  }

  /** The names of its feats, say. */
  chosen(...types: string[]): string[] {
    return this.elements.filter((one) => types.includes(one.attribute('type'))).map((one) => one.attribute('name'));
  }

  /** How often a power can be used, where that is stored. */
  usesOf(power: string): number | undefined {
    const element = this.elements.find((one) => one.attribute('type') === 'Power' && one.attribute('name') === power);
    const more = element && this.stat(`${element.attribute('internal-id')}_ADDITIONAL_USES`);
    return more === undefined ? undefined : 1 + more;
  }
}

/** The text of one of an element's `specific` lines. */
export function specific(node: Node, name: string): string {
  return node.all('specific').find((one) => one.attribute('name') === name)?.text ?? '';
}
