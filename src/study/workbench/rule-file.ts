import { stringify } from 'yaml';
import type { LayeredRules } from '../../scenario/rule-layers.js';
import { FORMAT } from '../../scenario/schema/scenario.js';

/** A rule file that needs no other: the packs of a rule set, and every setting that was laid over them. */
export function ruleFileOf({ packs, changes }: LayeredRules): string {
  const settings = Object.fromEntries(changes.map(({ setting, value }) => [setting, value]));
  const layers = stringify(
    packs.map(({ name }) => name),
    { collectionStyle: 'flow', flowCollectionPadding: false },
  );
  return `format: ${FORMAT}\nrules: ${layers}${stringify(settings, { aliasDuplicateObjects: false })}`;
}
