// What must hold whatever the GM does, in every system.
import { describe, expect, test } from 'vitest';
import { holdResults, showNextResult, waitingResults } from '@main/screen/held-results';
import { anyGame } from '@shared/games/any-game';
import { SYSTEMS } from '@shared/games/registry';
import { Form } from '@shared/kernel/form';
import { notify } from '@shared/kernel/log';
import { campaign } from '@shared/model/campaign';
import { everyone } from '@shared/model/people';
import { Chance } from '../../support/chance';
import { temporaryFile } from '../../support/folder';
import { TestGame } from '../../support/game';
import { movesOf, playRandomly, SECRET, SEEDS, startingGame } from '../../support/random-play';

const everything = (game) => ({
  state: game.state,
  log: game.entries,
  library: game.campaign.library.search({ text: '', limit: 1000 }),
  prompts: game.prompts.map(({ id, title }) => ({ id, title })),
  players: game.campaign.playerView(),
});

/** All that the players could ever be given, as bytes. */
const playersData = (game) =>
  JSON.stringify(
    {
      view: game.campaign.playerView(),
      log: game.entries
        .filter((entry) => entry.public)
        .map(({ kind, serial, title, roll, standing, ...entry }) => [
          kind,
          serial,
          title,
          entry.public.roll ?? roll,
          standing,
          entry.public,
        ]),
    },
    null,
    1,
  );

/** Something that the players must not notice, chosen by a seed that differs between the two games. */
function doSomethingSecret(game, chance) {
  const name = `${SECRET} ${chance.pick(['asp', 'bane', 'curse'])}`;
  const hidden = chance.pick(everyone(game.state).filter((someone) => someone.name.includes(SECRET)))?.id;
  const anyone = chance.pick(everyone(game.state))?.id;
  // One whom an effect has turned may come back to the party's side, where an unmarked pool is public.
  const turned = Object.values(game.state.world.effects).flatMap(({ bearer, data }) => (data.side ? bearer : []));
  const foe = chance.pick(everyone(game.state).filter(({ id, side }) => side === 'foe' && !turned.includes(id)))?.id;
  const counter = chance.pick(Object.values(game.state.counters).filter((one) => one.name.includes(SECRET)));
  const command = chance.pick([
    { type: 'damage', targets: [hidden], amount: '2d6', by: null },
    { type: 'roll', dice: 'd20', by: hidden, secret: !hidden },
    { type: 'roll', dice: '3d6', secret: true },
    { type: 'note', text: name },
    { type: 'editCharacter', id: anyone, changes: { notes: name, statBlock: name } },
    { type: 'effect', targets: [hidden], design: { name, duration: '2 rounds', tick: { amount: '1' } } },
    {
      type: 'effect',
      targets: chance.pick([[], [anyone]]),
      secret: true,
      design: { name, duration: '1 round', tick: null },
    },
    { type: 'saveCounter', owner: chance.pick([null, anyone]), design: { name, secret: true, max: 9, refill: 'turn' } },
    { type: 'adjustPool', owner: counter?.owner, pool: counter?.id, how: 'set', amount: '3' },
    // A foe's pool needs no marking.
    { type: 'saveCounter', owner: foe ?? 'nobody', design: { name, start: 5, max: 9, refill: 'turn' } },
    { type: 'adjustPool', owner: counter?.owner, pool: counter?.id, how: 'spend', amount: '1d2' },
  ]);
  const waiting = game.prompts.length;
  game.refusal(command.type, command);
  if (game.prompts.length > waiting) game.answer({}, {}, true);
}

/** An effect's source is left out, since an effect outlives it. */
function referencesToTheGone(game) {
  const { bodies, effects, encounter, paused } = game.state.world;
  const isGone = (id) => typeof id === 'string' && !(id in bodies);
  const fights = [encounter ?? [], Object.values(paused)].flat();
  const asked = game.prompts.flatMap((prompt) => {
    const form = new Form({}, true);
    prompt.fill(form);
    return form.page.fields.flatMap(({ key, value, request }) => (/^targets?$/.test(key) ? value : request?.by));
  });
  return [
    ...fights.flatMap(({ order, active, places }) => [...order, ...active, ...Object.keys(places)]).filter(isGone),
    ...(encounter?.order.filter((id) => bodies[id]?.away) ?? []),
    ...asked.filter(isGone),
    ...Object.values(effects).filter(
      ({ bearer, ends, aimedAt = [] }) =>
        isGone(bearer) || isGone(ends.anchor?.of) || (aimedAt.length > 0 && aimedAt.every(isGone)),
    ),
  ];
}

const lurkers = (chance, options) => ({
  name: `${SECRET} ${chance.pick(['wolf', 'wraith', 'spy'])}`,
  count: chance.between(1, 3),
  health: `${chance.between(5000, 9000)}`,
  defence: chance.between(5, 25),
  hidden: true,
  ...options,
});

describe.each(SYSTEMS.flatMap((system) => SEEDS.map((run) => ({ system, run }))))(
  '$system.name, run $run',
  ({ system, run }) => {
    test('a refused command changes nothing, undoing everything restores the start, and redoing it the end', () => {
      const game = startingGame(system, { seed: run });
      game.campaign.sealHistory();
      const start = everything(game);
      const marks = () => [
        game.campaign.journal.cursor,
        game.campaign.library.size(),
        game.campaign.log.page({ limit: 1 }),
      ];
      let refusals = 0;
      for (const move of movesOf(run, 120)) {
        const [state, marksBefore] = [game.state, marks()];
        if (playRandomly(game, move).refusal === null) continue;
        refusals++;
        expect(game.state).toBe(state);
        expect(marks()).toEqual(marksBefore);
      }
      expect(refusals).toBeGreaterThan(0);
      const end = everything(game);

      while (game.campaign.undoable.undo) game.undo();
      expect(everything(game)).toEqual(start);
      while (game.campaign.undoable.redo) game.redo();
      expect(everything(game)).toEqual(end);
    });

    test('reopening the file equals memory, even mid-prompt', () => {
      const game = startingGame(system, { seed: run, path: temporaryFile() });
      for (const move of movesOf(run + 1000, 40)) {
        playRandomly(game, move);
        if (move % 8 !== 0 && game.prompts.length === 0) continue;
        const before = everything(game);
        expect(everything(game.reopen())).toEqual(before);
      }
      game.campaign.close();
    });

    test('every prompt can be drawn with its odds, and finished with its defaults', () => {
      const game = startingGame(system, { seed: run });
      for (const move of movesOf(run + 2000, 100)) {
        playRandomly(game, move);
        for (const prompt of game.prompts) {
          const form = new Form({}, true);
          prompt.fill(form);
          expect(form.page.problems, `${prompt.title} at ${move}`).toEqual([]);
          for (const { chance } of form.page.odds?.()?.chances ?? [])
            expect(chance.numerator >= 0n && chance.numerator <= chance.denominator).toBe(true);
        }
        if (move % 10 !== 9) continue;
        // An objection, such as a cost that can no longer be paid, is the GM's to overrule.
        for (let answers = 0; answers < 500 && game.prompts.length > 0; answers++) game.answer({}, {}, true);
        expect(game.state.world.procedures).toEqual({});
        // Otherwise each opening of the file would change it.
        expect(campaign.parse(game.state)).toEqual(game.state);
      }
    });

    test('nothing that runs or waits refers to someone who is gone', () => {
      const game = startingGame(system, { seed: run });
      const chance = new Chance(run);
      for (const move of movesOf(run + 6000, 120)) {
        playRandomly(game, move);
        const [leaver, ...others] = chance.some(everyone(game.state), 1000);
        if (others.length < 3) game.add('Straggler', { count: 2, health: 9, initiative: 5 });
        if (leaver && chance.odds(game.prompts.length > 0 ? 0.4 : 0.05) && !system.isCaster(game.campaign, leaver))
          game.run(chance.pick(['remove', 'sendAway', 'deleteCharacter']), { id: leaver.id, ids: [leaver.id] });
        expect(referencesToTheGone(game), `move ${move}`).toEqual([]);
      }
    });

    test('the players never read the true name of someone under an alias', () => {
      const game = startingGame(system, { seed: run });
      for (const { id } of everyone(game.state)) {
        game.run('setAlias', { id, alias: `Mask ${id}` });
        game.run('editCharacter', { id, changes: { name: `Truename ${id}` }, anyway: true });
      }
      for (const move of movesOf(run + 7000, 120)) {
        playRandomly(game, move, { without: ['setAlias'] });
        expect(JSON.stringify(game.campaign.playerView()), `move ${move}`).not.toContain('Truename');
      }
      expect(playersData(game)).not.toContain('Truename');
    });

    test('everyone standing throughout a round is offered exactly one turn in it', () => {
      const turnStart = (table, character) => {
        notify(table, `Offered to ${character.id}`);
        system.reactions.turnStart?.(table, character);
      };
      const game = startingGame({ ...system, reactions: { ...system.reactions, turnStart } }, { seed: run });
      const standing = new Map();
      let latest;
      const strikeOffTheFallen = () => {
        const { encounter, bodies } = game.state.world;
        const now = encounter?.order.filter((id) => !bodies[id].defeated) ?? [];
        for (const round of [latest, (latest = encounter && `${encounter.id} ${encounter.round}`)]) {
          const before = standing.get(round) ?? now;
          standing.set(
            round,
            before.filter((id) => now.includes(id)),
          );
        }
      };
      strikeOffTheFallen();
      for (const move of movesOf(run + 3000, 80)) {
        playRandomly(game, move);
        strikeOffTheFallen();
        game.refusal(game.state.world.encounter ? 'next' : 'start');
        strikeOffTheFallen();
      }

      const entries = game.entries.filter((entry) => !entry.standing);
      const offers = entries
        .filter(({ text }) => text.startsWith('Offered'))
        .map(({ encounter, round, text }) => `${encounter} ${round}: ${text}`);
      expect(offers).toEqual([...new Set(offers)]);
      const owed = entries
        .filter(({ kind }) => kind === 'round')
        .map(({ encounter, round }) => `${encounter} ${round - 1}`)
        .flatMap((closed) => (standing.get(closed) ?? []).map((id) => `${closed}: Offered to ${id}`));
      expect(owed.length).toBeGreaterThan(0);
      expect(owed.filter((offer) => !offers.includes(offer))).toEqual([]);
    });

    test('with results held, only the key shows damage, and the last press brings the screen up to date', () => {
      const [held, open] = [1, 2].map(() => startingGame(system, { seed: run }));
      holdResults(held.campaign, true);
      const offStage = (game) => ({ ...game.campaign.playerView(), roll: null, stage: null });
      for (const move of movesOf(run + 6000, 80)) {
        const newest = held.campaign.log.page({ limit: 1 })[0].id;
        for (const game of [held, open]) playRandomly(game, move);
        const waiting = waitingResults(held.campaign);
        for (const { id, kind, public: told } of held.campaign.log.written([['id > ?', newest]]))
          if (told && kind === 'damage') expect(waiting[0].first.id).toBeLessThanOrEqual(id);
        held.campaign.playerView();
        if (move % 8 !== 7) continue;
        waiting.forEach(() => showNextResult(held.campaign));
        expect(offStage(held), `move ${move}`).toEqual(offStage(open));
      }
    });

    test('changing only secrets leaves the players’ data byte for byte the same', () => {
      const games = [1, 2].map((side) => ({
        game: startingGame(system, { seed: run }),
        chance: new Chance(run * 2 + side),
      }));
      for (const move of movesOf(run + 4000, 70)) {
        const [one, other] = games.map(({ game, chance }) => {
          // They share one turn, so that Next is pressed as often in both games however many they are.
          if (move % 35 === 0) game.run('add', lurkers(chance, { grouped: true, initiative: `${move % 23}` }));
          doSomethingSecret(game, chance);
          playRandomly(game, move);
          return playersData(game);
        });
        expect(one, `move ${move}`).toBe(other);
        expect(one).not.toContain(SECRET);
      }
    });
  },
);

test.each(SEEDS)('hidden turns, however many and wherever in the order, leave no trace (run %i)', (run) => {
  const [plain, haunted] = [1, 2].map(() => startingGame(anyGame, { seed: run }));
  const chance = new Chance(run);
  // These count places or turns, or move a timer on to the next in line, which does depend on who is there.
  const without = ['back', 'move', 'remove', 'sendAway', 'deleteCharacter', 'stepIn', 'hide', 'add', 'end', 'pause'];
  for (const move of movesOf(run + 5000, 100)) {
    if (move % 25 === 0) haunted.run('add', lurkers(chance, { initiative: 'd30' }));
    doSomethingSecret(haunted, chance);
    for (const game of [plain, haunted]) playRandomly(game, move, { without });
    while (haunted.active.includes(SECRET)) haunted.next();
    expect(playersData(haunted), `move ${move}`).toBe(playersData(plain));
  }
});

test.each(SEEDS)('during a hidden turn the marker is where it was, or where it would be without it (run %i)', (run) => {
  const marker = (game) => {
    const { round, order } = game.campaign.playerView();
    return [round, order.map(({ members, turn }) => `${members[0].name} ${turn}`)];
  };
  const chance = new Chance(run);
  const [plain, haunted] = [1, 2].map(() => new TestGame().add('Ana', { side: 'party', count: 6, initiative: 'd20' }));
  for (let lurker = 0; lurker < 5; lurker++) haunted.run('add', lurkers(chance, { initiative: `${lurker * 7 - 3}` }));
  let hiddenTurns = 0;
  for (let move = 0; move < 150; move++) {
    const { encounter, paused, bodies } = plain.state.world;
    const away = Object.keys(bodies).filter((id) => bodies[id].away);
    const choices = [
      ...['next', 'next', 'hold', 'hold', chance.pick(['pause', 'end'])].map((type) => ({ type })),
      { type: 'stepIn', id: chance.pick(encounter?.order ?? []) },
      { type: 'setInitiative', ids: chance.some(encounter?.order ?? []), dice: `${chance.between(1, 20)}` },
      encounter?.order.length > 2 ? { type: 'sendAway', ids: encounter.active } : { type: 'end' },
    ];
    const isPaused = Object.keys(paused).length > 0;
    const opening = isPaused ? { type: 'resumeEncounter' } : { type: away.length ? 'bringBack' : 'start', ids: away };
    const command = encounter ? chance.pick(choices) : opening;
    const before = marker(plain);
    for (const game of [plain, haunted]) {
      game.random = new Chance(move).random;
      if (command.type === 'start')
        for (const one of everyone(game.state))
          game.run('setInitiative', { ids: [one.id], dice: `${(Number(one.id) * 7) % 23}` });
      game.refusal(command.type, { id: Object.keys(game.state.world.paused)[0], ...command });
    }
    while (haunted.state.world.encounter && haunted.active.includes(SECRET)) {
      expect([before, marker(plain)], `${command.type} at ${move}`).toContainEqual(marker(haunted));
      hiddenTurns++;
      haunted.next();
    }
    expect(marker(haunted), `${command.type} at ${move}`).toEqual(marker(plain));
  }
  expect(hiddenTurns).toBeGreaterThan(20);
});
