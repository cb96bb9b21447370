import { stringify } from 'yaml';
import type { Data } from '../../scenario/data.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import { flatten } from '../../scenario/load/rule-settings.js';
import { FORMAT } from '../../scenario/schema/scenario.js';
import { unlessRefused } from '../refusal.js';
import { isSame } from '../sameness.js';
import { writtenOut } from '../suite/suite.js';

const WRITTEN_OUT = { aliasDuplicateObjects: false };

/** A rule file that needs no other. It is a flat list of settings where that says the same, and else keeps its layers. */
export function ruleFileOf(rules: LayeredRules): string {
  const settings = Object.fromEntries(rules.changes.map(({ setting, value }) => [setting, value]));
  if (!saysTheSame(settings, rules)) return stringify({ format: FORMAT, rules: writtenOut(rules) }, WRITTEN_OUT);
  const names = rules.packs.map(({ name }) => name);
  const packs = stringify(names, { collectionStyle: 'flow', flowCollectionPadding: false });
  return `format: ${FORMAT}\nrules: ${packs}${rules.changes.length > 0 ? stringify(settings, WRITTEN_OUT) : ''}`;
}

/** A list of changes leaves out empty maps, such as a state of a track that does nothing. */
function saysTheSame(settings: Data, rules: LayeredRules): boolean {
  const flat = unlessRefused(() => flatten([...rules.packs, { settings, locate: () => ({ file: '' }) }]));
  return isSame(flat?.settings, rules.settings);
}
