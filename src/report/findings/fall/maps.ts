import type { Estimate } from '../../../study/result.js';
import { ascending, distinct, ends, groupsOf, highest } from '../../collections.js';
import type { HeatLayer, HeatMaps, HeatPanel, Section } from '../../section.js';
import { counted } from '../../words.js';
import { meanOf } from '../arithmetic.js';
import { chance, nounOf } from '../phrases.js';
import { type Fall, type FallCase, isPlainFall, startOf } from './cells.js';

const OUTCOMES = { killed: 'killed outright', dead: 'dead if untended', down: 'down', bloodied: 'bloodied or worse' };
const EVERYONE = 'average of all';

type Choices = HeatMaps['choices'];

const startOption = ({ facts }: Fall): string => startOf(facts.subject);
const skillOption = ({ facts }: Fall): string => (facts.subject.acrobatics ? 'trained' : 'untrained');
const classOption = ({ facts }: Fall): string => nounOf(facts.subject);

export function mapsSection(cases: readonly FallCase[]): Section[] {
  const falls = cases.flatMap(({ items }) => items);
  const classes = distinct(falls.map(classOption));
  const choices: Choices = [
    { label: 'Chance to be', options: Object.values(OUTCOMES) },
    { label: 'Starting from', options: distinct(falls.map(startOption)) },
    { label: 'Acrobatics', options: distinct(falls.map(skillOption)) },
    { label: 'Class', options: classes.length > 1 ? [EVERYONE, ...classes] : classes },
  ];
  const maps: HeatMaps = {
    kind: 'heat maps',
    title: 'Chance in percent, by level and height',
    caption: `An average is over the classes that were run that way. No interval reaches more than ${counted(widestReach(falls), 'point')} from its figure.`,
    choices,
    columnLabel: 'level',
    rowLabel: 'feet',
    panels: cases.map((one) => panelOf(one, choices)),
  };
  return [{ title: 'What does a fall do?', findings: cases.map(highestFallFinding), figures: [maps] }];
}

/** In whole points, rounded up. */
function widestReach(falls: readonly Fall[]): number {
  const estimates = falls.flatMap(({ cell }) => Object.keys(OUTCOMES).flatMap((metric) => cell.metrics[metric] ?? []));
  const reach = ({ value, low, high }: Estimate): number => Math.max(value - (low ?? 0), (high ?? 1) - value);
  return Math.ceil(100 * reach(highest(estimates, reach)));
}

function panelOf({ label, items }: FallCase, [, starts, skills, classes]: Choices): HeatPanel {
  const columns = ascending(items.map(({ facts }) => facts.subject.level));
  const rows = ascending(items.map(({ facts }) => facts.feet));
  const layersOf = (falls: readonly Fall[], who: string): HeatLayer[] => {
    const spots = new Map(
      groupsOf(falls, ({ facts }) => `${facts.feet} ${facts.subject.level}`).map((group) => [
        `${group[0].facts.feet} ${group[0].facts.subject.level}`,
        group,
      ]),
    );
    const picks = [
      starts.options.indexOf(startOption(falls[0])),
      skills.options.indexOf(skillOption(falls[0])),
      classes.options.indexOf(who),
    ];
    return Object.keys(OUTCOMES).map((metric, index) => ({
      picks: [index, ...picks],
      chances: rows.flatMap((feet) =>
        columns.map(
          (level) =>
            meanOf((spots.get(`${feet} ${level}`) ?? []).map(({ cell }) => cell.metrics[metric]))?.value ?? null,
        ),
      ),
    }));
  };
  const layers = groupsOf(items, (fall) => `${startOption(fall)} ${skillOption(fall)}`).flatMap((falls) => [
    ...(classes.options.length > 1 ? layersOf(falls, EVERYONE) : []),
    ...groupsOf(falls, classOption).flatMap((own) => layersOf(own, classOption(own[0]))),
  ]);
  return { title: label, columns, rows, layers };
}

/** From full health and untrained, unless no fall was. */
function highestFallFinding({ label, items }: FallCase): string {
  const model = items.find(isPlainFall) ?? items[0];
  const alike = items.filter(
    (fall) => startOption(fall) === startOption(model) && skillOption(fall) === skillOption(model),
  );
  const { feet } = highest(alike, ({ facts }) => facts.feet).facts;
  const falls = alike.filter(({ facts }) => facts.feet === feet);
  const classes = distinct(falls.map(classOption));
  const chances = ends(ascending(falls.map(({ facts }) => facts.subject.level))).map((level) => {
    const atLevel = falls.filter(({ facts }) => facts.subject.level === level);
    return `${chance(meanOf(atLevel.map(({ cell }) => cell.metrics.killed)))} of the time at level ${level}`;
  });
  const who = classes.length > 1 ? 'average character' : classes[0];
  const how = `from ${startOption(model)} and ${model.facts.subject.acrobatics ? 'with' : 'without'} Acrobatics`;
  return `Under ${label}, a fall of ${feet} ft ${how} kills the ${who} outright ${chances.join(', and ')}.`;
}
