import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { withEvent } from '@main/campaign/format-2/log-events';
import { figuresOf } from '@shared/features/chronicle/figures';
import { copyOf as storyOf } from '../../support/evening';
import { copyOf, FIXTURE, gameIn } from './files';

test('the lines of format 1 keep their words, the undone ones too', () => {
  const file = new DatabaseSync(copyOf(FIXTURE));
  const written = file.prepare("SELECT entry ->> 'text' AS text FROM log ORDER BY id").all();
  file.close();
  const asCorrected = ({ text }) => (text.startsWith('C takes 9') ? 'C takes 6 damage from A' : text);
  expect(gameIn(copyOf(FIXTURE)).redo().log).toEqual(written.map(asCorrected));
});

test('its blows and effects can be corrected, and that undone', () => {
  const game = gameIn(copyOf(FIXTURE));
  game.run('correct', { entry: game.entries.find(({ kind }) => kind === 'damage').id, amount: 1 });
  game.run('correct', { entry: game.entry('Hexed on B').id, cancel: true });
  game.run('correct', { entry: game.entry('Cursed on C').id, amount: 30 });
  expect([game.pool('C'), game.effects('B')]).toEqual([19, []]);
  expect(game.log).toContain('Cursed on C for 30 minutes');
  expect(game.publicLog.join()).not.toContain('Cursed');
  game.undo().undo().undo();
  expect([game.pool('C'), game.effects('B')]).toEqual([14, ['Hexed']]);
});

test('the GM’s recap follows someone from format 1 through a rename', async () => {
  const game = gameIn(copyOf(FIXTURE));
  game.run('editCharacter', { id: game.id('A'), changes: { name: 'Ana' } }).damage('C', 50);
  const { fighters, luck } = figuresOf(await storyOf(game));
  expect(fighters).toEqual([
    { name: 'Ana', dealt: 20, taken: 0, healed: 0 },
    { name: 'C', dealt: 0, taken: 20, healed: 0 },
  ]);
  expect(luck.rollers).toMatchObject([{ name: 'Ana', dice: 1 }]);
});

test('an old attack gains its verdict, under the name that each audience read', () => {
  const old = { kind: 'attack', text: 'Holt misses A (9 against Defence 12)', public: { text: 'Rider misses A' } };
  expect(withEvent(old)).toMatchObject({
    statistic: { actor: 'Holt', hits: false },
    public: { statistic: { actor: 'Rider', hits: false } },
  });
});

test('an old blow gains its overkill, for the players only if they saw the health', () => {
  const fact = { kind: 'damage', owner: '2', pool: 'health', amount: 9, moved: -4, absorbed: 0, overkill: 5 };
  const statistic = { target: 'B', subject: 'Health', amount: -9 };
  const told = { text: 'B takes 9 damage → 0/20', statistic: { ...statistic, value: 0 } };
  const overkills = (shown) => {
    const line = withEvent({ kind: 'damage', fact, ...told, public: shown });
    return [line.statistic.overkill, line.public.statistic.overkill];
  };
  expect(overkills(told)).toEqual([5, 5]);
  expect(overkills({ text: 'B takes 9 damage', statistic })).toEqual([5, undefined]);
});
