// Steps, modifiers and triggers that name something which the game does not have.
import { LIMITS } from '../../base/limits';
import { attempt } from '../../base/refusal';
import { nameKey } from '../../dice/formula';
import { troop } from '../../library/prepared';
import { withSpells } from '../../library/spell-names';
import { durationIn } from '../../mechanics/steps/effects';
import { attack } from '../../model/character';
import { parseDuration } from '../../model/durations';
import { tick } from '../../model/effect-design';
import { asList, modifier } from '../../model/modifier';
import { checkDesign, step, STEPS, trigger } from '../../model/steps';
import { characterClass, creature } from '../design';
import type { Path } from '../faults';
import { originOf } from '../system';
import { peopleNamedBy } from './reach';
import { Names, type Checking } from './vocabulary';

function checkKeys(names: Names, record: object | undefined, path: Path, { report }: Checking): void {
  for (const key of Object.keys(record ?? {})) names.require(key, [...path, key], report);
}

/** Whether it is a name such as `spell.duration`, whose text is known only in play. */
const isHeld = (text: string | undefined, { known }: Checking) =>
  !!text && known.inActions.has(text.split('.')[0] ?? '');

function checkSteps(checking: Checking): void {
  const { sites, known, gaps, report } = checking;
  for (const { value, path } of sites.of(step)) {
    const named = (key: string, names: Names) => {
      const name = (value as Record<string, unknown>)[key];
      if (typeof name === 'string') names.require(name, [...path, key], report);
    };
    const kinds = {
      pool: known.pools,
      check: known.checks,
      table: known.tables,
      use: known.actions,
      step: known.steps,
    };
    for (const [key, names] of Object.entries({ ...kinds, effect: known.conditions })) named(key, names);
    if ('type' in value && !isHeld(value.type, checking)) named('type', known.damageTypes);
    for (const [key, name] of peopleNamedBy(value)) known.people.require(name, [...path, key], report);
  }

  for (const { value, path } of sites.of(STEPS.check)) {
    if (!value.with?.includes('.')) known.inActions.require(value.with, [...path, 'with'], report);
    value.or?.forEach((stat, at) => known.onSheets.require(stat, [...path, 'or', at], report));
    const names = known.outcomesOf(value.check);
    for (const part of ['then', 'says', 'shows'] as const) checkKeys(names, value[part], [...path, part], checking);
  }

  for (const { value, path } of sites.of(STEPS.choose)) {
    const { options = [], then } = value;
    if (gaps.areIn(path) || gaps.areAnywhereIn([...path, 'options'])) continue;
    const names = new Names(
      'option',
      Array.isArray(options) ? options : Object.keys(options),
      undefined,
      'List it in "options".',
    );
    checkKeys(names, then, [...path, 'then'], checking);
  }

  for (const { value, path } of sites.of(STEPS.effect)) {
    for (const [key, text] of [
      ['for', isHeld(value.for, checking) ? undefined : value.for],
      ['until', value.until && `until ${value.until}`],
    ] as const) {
      const scope = ([name = '']: readonly string[]) => (known.inActions.has(name) ? 1 : undefined);
      const reading = attempt(() => text && parseDuration(durationIn(text, { scope })));
      if (!reading.ok) report([...path, key], `in "${key}": ${reading.reason}`);
    }
  }
}

function checkOutcomes({ sites, gaps, report }: Checking): void {
  for (const { value, path } of sites.of(checkDesign)) {
    const all = Object.entries(value.outcomes);
    const names = new Names('outcome', Object.keys(value.outcomes));
    const isWhole = !gaps.areAnywhereIn([...path, 'outcomes']);
    if (all.length === 0 && isWhole)
      report([...path, 'outcomes'], 'a check needs at least one outcome, such as "Success: total >= 10".');
    all.forEach(([name, outcome], at) => {
      const here = [...path, 'outcomes', name];
      const { when, like } = typeof outcome === 'object' ? outcome : { when: outcome, like: undefined };
      if (isWhole) names.require(like, [...here, 'like'], report);
      // An object lists such keys first, wherever they were written, and here the order is the rule.
      if (/^\d+$/.test(name)) report(here, `an outcome needs a word in its name. Write "Rolled ${name}", say.`);
      else if (nameKey(`${when}`) === 'otherwise' && at < all.length - 1 && !all.some(([one]) => /^\d+$/.test(one)))
        report(here, '"otherwise" always fits, so the outcomes after it never happen. Move it to the end.');
    });
  }
}

function checkStandingRules({ gaps, sites, known, report }: Checking): void {
  const requireWords = (phrase: string, path: Path) => {
    if (!known.subjects.has(phrase)) for (const word of phrase.split(/\s+/)) known.subjects.require(word, path, report);
  };
  for (const { value, path } of sites.of(modifier)) {
    if (!value.on && !gaps.areIn(path))
      report(path, 'a modifier needs "on", which says what it changes: a check, a stat or "damage taken".');
    for (const phrase of asList(value.on)) requireWords(phrase, [...path, 'on']);
    const kinds = asList(value.on).includes('effect') ? known.conditions : known.damageTypes;
    for (const type of asList(value.type))
      if (!known.lists.includes(nameKey(type))) kinds.require(type, [...path, 'type'], report);
    known.outcomes.require(value.result, [...path, 'result'], report);
    for (const outcome of Object.entries(value.turns ?? {}).flat())
      known.outcomes.require(outcome, [...path, 'turns'], report);
  }
  // Every turn looks through these.
  const lists = Map.groupBy([...sites.of(modifier), ...sites.of(trigger)], ({ path }) => path.slice(0, -1).join('\n'));
  for (const { path } of [...lists.values()].flatMap((list) => list[LIMITS.stats] ?? []))
    report(path, `one list can have at most ${LIMITS.stats} ${path.at(-2)}.`);
  for (const { value, path } of sites.of(trigger)) {
    known.pools.require(value.pool, [...path, 'pool'], report);
    known.outcomes.require(value.becomes, [...path, 'becomes'], report);
    if (value.check) requireWords(value.check, [...path, 'check']);
    for (const outcome of asList(value.outcome)) known.outcomes.require(outcome, [...path, 'outcome'], report);
  }
}

function checkContents(checking: Checking): void {
  const { gaps, sites, known, report } = checking;
  for (const { value, path } of sites.of(characterClass)) {
    checkKeys(known.stats, value.stats, [...path, 'stats'], checking);
    checkKeys(known.spells, value.spells, [...path, 'spells'], checking);
    checkKeys(known.pools, value.pools, [...path, 'pools'], checking);
  }
  const ofSample = new Names('spell', Object.keys(checking.design.sample?.spells ?? {}));
  const isOfSample = (spell: string, [part]: Path) => part === 'sample' && ofSample.has(spell);
  for (const { value, path } of sites.of(creature)) {
    checkKeys(known.pools, value.pools, [...path, 'pools'], checking);
    value.spells?.forEach(
      (spell, at) => isOfSample(spell, path) || known.spells.require(spell, [...path, 'spells', at], report),
    );
    withSpells(
      checking.system,
      { sheet: value.stats },
      (spell) => void known.spells.require(spell, [...path, 'stats'], report),
    );
  }
  for (const { value, path } of sites.of(troop))
    if (!value.health && !gaps.areIn(path)) known.creatures.require(value.creature, [...path, 'creature'], report);
}

/** Beyond a step's own and a modifier's, which may be names for other things. */
function checkDamageTypes(checking: Checking): void {
  const { sites, known, report } = checking;
  const ticks = sites.of(tick).filter(({ value: { does = 'damage' } }) => does === 'damage');
  for (const { value, path } of [...sites.of(attack), ...ticks])
    known.damageTypes.require(value.type, [...path, 'type'], report);
  for (const { value, path } of [...sites.of(attack), ...sites.of(STEPS.damage)])
    for (const [at, { type }] of (value.and ?? []).entries())
      if (!isHeld(type, checking)) known.damageTypes.require(type, [...path, 'and', at, 'type'], report);
}

function checkStatBlock({ design, system, known, report }: Checking): void {
  const { scores = [], lines = {} } = design['stat block'] ?? {};
  const sections = Object.values(originOf(system).design.stats ?? {}).map(({ section = '' }) => nameKey(section));
  scores.forEach((stat, at) => known.stats.require(stat, ['stat block', 'scores', at], report));
  for (const [label, line] of Object.entries(lines))
    for (const [at, name] of (Array.isArray(line) ? line : []).entries())
      if (!sections.includes(nameKey(name))) known.stats.require(name, ['stat block', 'lines', label, at], report);
}

export function checkReferences(checking: Checking): void {
  checkSteps(checking);
  checkOutcomes(checking);
  checkStandingRules(checking);
  checkContents(checking);
  checkDamageTypes(checking);
  checkStatBlock(checking);
}
