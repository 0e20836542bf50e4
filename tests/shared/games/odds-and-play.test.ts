// Whatever a shipped game lets anyone do, the odds that its prompt shows are held to what happens when it is played.
// `PLAYS=300`, as in `npm run fuzz`, narrows the margin, and takes all of a large book's spells and creatures and not only some.
import { describe, expect, test } from 'vitest';
import { highestFace, lowestFace } from '@shared/dice/expression';
import { toNumber } from '@shared/dice/fraction';
import { execute, executeInPlace } from '@shared/engine/execute';
import { waitingPrompts } from '@shared/engine/waiting';
import { looseCopyOf } from '@shared/features/forecast/copies';
import { SYSTEMS } from '@shared/games/registry';
import { Form } from '@shared/kernel/form';
import { Library } from '@shared/kernel/library';
import { buttonsOf } from '@shared/mechanics/actions';
import { present } from '@shared/model/people';
import { healthOf } from '@shared/table/pools';
import { seeded, TestGame } from '../../support/game';

const PLAYS = Number(process.env.PLAYS ?? 24);

/** Each reads the amount of a large blow, and has too many ways to walk. The manual names them. */
const WITHOUT_ODDS = ['Clay Golem: Multiattack', 'Vampire: Multiattack'];

/** Every spell by the sample's first caster, and every attack, button and first trait of its people and the bestiary. */
function actionsIn(game) {
  const { system } = game.campaign;
  const everyoneNow = () => present(game.state);
  const caster = everyoneNow().find((one) => system.isCaster(game.campaign, one));
  const tried = (kind, ours = []) =>
    game.campaign.library
      .all(kind)
      .filter(({ name }, at) => process.env.PLAYS || at % 40 === 0 || ours.some((one) => one.name === name));
  const spells = caster ? tried('spell', system.spellbook) : [];
  const deedsOf = (one) => [
    ...one.attacks.map(({ name }) => [name, { type: 'attack', attacker: one.id, attack: `"${name}"` }]),
    ...buttonsOf(game.campaign, one).map(({ label, command }) => [label, command]),
  ];
  const trait = system.traits(game.campaign, everyoneNow()[0]).find(({ testable }) => testable !== false);
  const actions = [
    ...spells.map(({ id, name }) => [name, { type: 'cast', caster: caster.id, spell: id }]),
    ...everyoneNow().flatMap(deedsOf),
    ...(trait ? [[trait.name, { type: 'test', character: everyoneNow()[0].id, trait: trait.key }]] : []),
  ].map(([name, command]) => ({ name, command, state: game.state }));

  for (const { name: creature } of tried('creature', system.bestiary)) {
    game.run('add', { name: creature, initiative: '1' }).finish();
    const newest = everyoneNow().reduce((a, b) => (Number(a.id) > Number(b.id) ? a : b));
    actions.push(
      ...deedsOf(newest).map(([name, command]) => ({ name: `${creature}: ${name}`, command, state: game.state })),
    );
    game.undo();
  }
  return [...new Map(actions.map((one) => [one.name, one])).values()];
}

/** The odds say that they take every attack of several as made at someone standing. This is the next command to make it so. */
function asAssumed(prompt, state, events) {
  const answer = { type: 'answer', prompt: prompt.id, values: {} };
  if (!prompt.title.includes('has dropped')) return answer;
  const form = new Form({}, true);
  prompt.fill(form);
  const instead = form.page.fields.find(({ key }) => key === 'instead').options.at(-1).value;
  const ofTheFall = events
    .filter(({ type, change }) => type === 'effect' && change === 'began')
    .map(({ effect }) => state.world.effects[effect.id])
    .find((effect) => effect?.bearer === instead && [null, instead].includes(effect.source));
  return ofTheFall ? { type: 'endEffect', id: ofTheFall.id } : { ...answer, values: { instead } };
}

/** Runs the rules with no file behind them, so that many plays can begin from one state. */
function player({ campaign }, random) {
  const { system, library: shelf } = campaign;
  const library = new Library(shelf);
  const faces = (sides) => lowestFace(sides) + Math.floor(random() * (highestFace(sides) - lowestFace(sides) + 1));
  const history = { worldAfter: (step) => campaign.journal.worldAfter(step, campaign.state), entry: () => undefined };
  const services = { step: campaign.step + 1, faces, shelf, history, games: SYSTEMS };
  const run = (state, command) => execute({ state, system }, { ...command, anyway: true }, services);
  // Several times faster, and so the margin is narrower. The forecast's replay test holds this way to the other.
  const runInPlace = (state, command) =>
    executeInPlace({ state, system }, { ...command, anyway: true }, services, library);

  /** Takes every default, and finishes a long cast at once, without the effects that would have run out meanwhile. */
  function playOut(start) {
    const events = [];
    for (const state = looseCopyOf(start); ;) {
      const [prompt] = waitingPrompts({ state, system });
      const isHurried = ({ id, buttons }) =>
        !(id in start.world.effects) && buttons.some(({ command }) => command.type === 'hurry');
      const timer = Object.values(state.world.effects).find(isHurried);
      if (!prompt && !timer) return events;
      const isDue = ({ id, ends }) => id in start.world.effects && ends.kind === 'clock' && ends.at <= timer.ends.at;
      const due = !prompt && Object.values(state.world.effects).find(isDue);
      const waiting = due ? { type: 'endEffect', id: due.id } : { type: 'hurry', effect: timer?.id };
      events.push(...runInPlace(state, prompt ? asAssumed(prompt, state, events) : waiting));
    }
  }
  return { run, playOut };
}

const sum = (amounts) => amounts.reduce((all, one) => all + one, 0);

/** For each figure that odds can show, how to read it from the events of one play. */
function measureFor(label, game, actor) {
  const people = present(game.state);
  const called = (name) => people.find((one) => one.name === name);
  const moves = (events, owner, fits) =>
    events.filter((one) => one.type === 'movement' && one.owner === owner && fits(one));
  const harm = (events, { id }) =>
    sum(
      moves(events, id, ({ pool, kind }) => pool === 'health' && kind !== 'gain').map(
        (one) => one.absorbed + one.overkill - one.moved,
      ),
    );

  const [, figure, name] = /^(Damage to|Healing for|Drops) (.*)$/.exec(label) ?? [];
  const target = called(name);
  if (target && figure === 'Damage to') return (events) => harm(events, target);
  if (target && figure === 'Healing for')
    return (events) =>
      sum(moves(events, target.id, ({ pool, kind }) => pool === 'health' && kind === 'gain').map(({ moved }) => moved));
  if (target) {
    const left = healthOf(game, target).value + game.state.world.bodies[target.id].temporaryHealth;
    return (events) => Number(harm(events, target) >= left);
  }

  const [, pool, way] = /^(.*) (spent|gained)$/.exec(label) ?? [];
  const isThatWay = ({ left, kind }) => left.name === pool && (kind === 'gain') === (way === 'gained');
  if (pool) return (events) => sum(moves(events, actor, isThatWay).map(({ moved }) => Math.abs(moved)));

  // An `odds` step can count anything, under any label, and so is seen only in what follows from it.
  if (JSON.stringify(game.system.rules).includes(`"odds":${JSON.stringify(label)}`)) return undefined;
  const likes = Object.values(game.system.rules.checks ?? {}).flatMap(({ outcomes }) => Object.entries(outcomes));
  const outcome = /^Hits /.test(label) ? 'Hit' : label.split(': ')[0];
  // An outcome that says nothing leaves no event, and is seen only in what follows from it.
  if (outcome !== 'Hit' && !likes.some(([one, { says }]) => one === outcome && says !== '')) return undefined;
  const isIt = (event) =>
    event.outcome === outcome || likes.some(([one, { like }]) => one === event.outcome && like === outcome);
  const about = called(label.replace(/^Hits |^.*: /, ''))?.id;
  return (events) =>
    Number(events.some((one) => one.type === 'check' && isIt(one) && (!about || [one.who, one.whom].includes(about))));
}

/** Four standard errors, and room for something rare that these plays did not happen to meet. */
function marginFor(seen, expected) {
  const mean = sum(seen) / seen.length;
  const spread = Math.sqrt(sum(seen.map((one) => (one - mean) ** 2)) / seen.length);
  return (4 * spread) / Math.sqrt(seen.length) + (6 * Math.max(1, expected, ...seen)) / seen.length;
}

/** A figure that strays by this share of its margin is judged by many more plays, whose margin is much narrower. */
const SUSPECT = 0.4;

describe.each(SYSTEMS.filter(({ sample }) => sample).map((system) => [system.name, system]))('in %s', (_, system) => {
  test(
    'the odds of every action are those of playing it',
    () => {
      const game = new TestGame(system, { sample: true });
      const { run, playOut } = player(game, seeded(12));
      const [wrong, strays] = [[], []];

      for (const { name, command, state } of actionsIn(game)) {
        const opened = run(state, command);
        const waiting = { state: opened.ok ? opened.value.state : state, system: game.campaign.system };
        const form = new Form({}, true);
        waitingPrompts(waiting)[0]?.fill(form);
        const odds = form.page.odds?.();
        if (odds?.lacking && !WITHOUT_ODDS.includes(name)) wrong.push(`${name}: ${odds.lacking}`);
        if (!odds || form.page.problems.length > 0) continue;

        const plays = Array.from({ length: PLAYS }, () => playOut(waiting.state));
        let more;
        const actor = command.caster ?? command.attacker ?? command.by ?? command.character;
        for (const { label, chance, mean = chance } of [...odds.chances, ...(odds.averages ?? [])]) {
          const measure = measureFor(label, waiting, actor);
          if (!measure) continue;
          const expected = toNumber(mean);
          const strayOf = (seen) => (sum(seen) / seen.length - expected) / marginFor(seen, expected);
          const stray = strayOf(plays.map(measure));
          strays.push(Math.max(-1, Math.min(1, stray)));
          if (Math.abs(stray) <= SUSPECT) continue;
          more ??= Array.from({ length: 20 * PLAYS }, () => playOut(waiting.state));
          const seen = more.map(measure);
          if (Math.abs(strayOf(seen)) > 1)
            wrong.push(`${name}, ${label}: odds ${expected}, played ${sum(seen) / seen.length}`);
        }
      }
      expect(wrong).toEqual([]);
      // A small fault that all actions share would hide within each margin, but not within their sum.
      expect(strays.length).toBeGreaterThan(10);
      expect(Math.abs(sum(strays)) / Math.sqrt(strays.length)).toBeLessThan(1);
    },
    PLAYS * 10_000,
  );
});
