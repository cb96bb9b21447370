/** A creature without its attacks' weapon groups, for tests that are about something else. */
export function ungrouped(creature) {
  return JSON.parse(JSON.stringify(creature, (key, value) => (key === 'group' ? undefined : value)));
}
