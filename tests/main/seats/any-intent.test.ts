// Whatever a phone sends, and whenever: a refusal changes nothing, and nor does the same intent again.
import { expect, test } from 'vitest';
import { attempt } from '@shared/base/refusal';
import { readIntent } from '@shared/features/seats/intent';
import { TRUSTS } from '@shared/features/seats/view';
import { Chance } from '../../support/chance';
import { movesOf, SEEDS } from '../../support/random-play';
import { GAMES, TestPhone, TestTable } from './table';

const MOVES = 30;
const JUNK = [
  '',
  '__proto__',
  'constructor',
  '1',
  '1:page 1',
  '9d9999!',
  0,
  -1,
  10 ** 9,
  0.5,
  true,
  null,
  [],
  ['x'],
  {},
];

function valuesFor({ choices = [] } = {}, chance) {
  const valueFor = ({ kind, options, min, max }) => {
    if (chance.odds(0.1)) return chance.pick(JUNK);
    if (kind === 'number') return chance.between(min - 1, Math.min(max, min + 4) + 1);
    if (kind === 'toggle') return chance.odds(0.5);
    const keys = options?.map(({ key }) => key) ?? JUNK;
    return kind === 'several' ? chance.some(keys) : chance.pick(keys);
  };
  return Object.fromEntries(choices.flatMap((one) => (chance.odds(0.3) ? [[one.key, valueFor(one)]] : [])));
}

const facesFor = ({ rolls = [] } = {}, chance) =>
  Object.fromEntries(
    rolls.flatMap(({ key }) => (chance.odds(0.2) ? [[key, chance.pick(['3', '2 5', '=4', '99'])]] : [])),
  );

function wishOf(phone, chance) {
  const { prompt, character, view } = phone;
  if (prompt) return phone.answering(valuesFor(prompt, chance), facesFor(prompt, chance));
  const [pool, request] = [chance.pick(character.pools), view.requests[0]];
  if (pool && chance.odds(0.2)) return phone.adjusting(pool.key, chance.between(-3, 3));
  if (request && chance.odds(0.3)) return { type: 'withdraw', request: request.key };
  if (chance.odds(0.25)) return phone.endingTurn;
  const action = chance.pick(character.actions)?.key ?? '';
  const { page } = phone.send({ type: 'tryAction', character: character.name, action, values: {} });
  return phone.acting(action, valuesFor(page, chance), facesFor(page, chance));
}

test.each(GAMES.flatMap(([name, start]) => SEEDS.map((run) => [name, run, start])))(
  'in %s (run %i)',
  (_, run, start) => {
    const table = new TestTable(start(run));
    const { game } = table;
    const names = new TestPhone(table).must({ type: 'look' }).free.slice(0, 2);
    const phones = names.map((name, at) => table.seat(name, TRUSTS[(run + at) % TRUSTS.length]));
    const dice = game.random;
    let thrown = 0;
    game.random = () => (thrown++, dice());
    const everything = () => {
      table.seats.refresh();
      return JSON.stringify([game.campaign.step, game.state, table.seats.seating.records.kept, thrown]);
    };
    const [wishes, outcomes] = [[], new Set()];

    for (const move of movesOf(run, MOVES)) {
      const chance = new Chance(move);
      const phone = chance.pick(phones);
      // An old wish is late, or another seat's.
      const wish = wishes.length > 0 && chance.odds(0.2) ? chance.pick(wishes) : wishOf(phone, chance);
      wishes.push(wish);
      const spoilt = chance.odds(0.15) && { [chance.pick([...Object.keys(wish), 'anyway'])]: chance.pick(JUNK) };
      const send = () => {
        const intent = attempt(() => readIntent({ id: `the-move-${move}`, ...wish, ...spoilt }));
        return intent.ok ? table.seats.receive(phone.token, intent.value) : intent;
      };

      const before = everything();
      const reply = send();
      const after = everything();
      if (!reply.ok) expect([reply.reason, after], `move ${move}`).toEqual([expect.stringMatching(/\w \w/), before]);
      expect([send().ok, everything()], `move ${move} again`).toEqual([reply.ok, after]);
      outcomes.add(reply.ok);

      if (table.requests.length > 0 && chance.odds(0.7) && !attempt(() => table.settle()).ok) table.settle('decline');
      if (game.prompts.length > 0 && chance.odds(0.4)) attempt(() => table.answer());
    }
    expect(outcomes).toEqual(new Set([true, false]));
  },
);
