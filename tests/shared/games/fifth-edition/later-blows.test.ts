// Correcting an earlier blow changes what the later ones did, on the sheet and in the log.
import { describe, expect, test } from 'vitest';
import { searchLog } from '@main/chronicle/search-log';
import { chronicleQuery } from '@shared/contract/chronicle';
import { copyOf, exportsOf } from '../../../support/evening';
import { Fifth } from './table';

const correct = (game, words, change) =>
  game.run('correct', { entry: game.entries.find(({ text }) => text.startsWith(words)).id, ...change });
const story = (game) =>
  game.entries
    .filter(({ standing, kind }) => standing !== 'cancelled' && kind !== 'correction')
    .map(({ text }) => text)
    .join('\n');
const body = (game) => game.state.world.bodies[game.id('Bo')];
const sheet = (game) => [game.pool('Bo'), body(game).defeated, game.effects('Bo')];

/** Bo has 44 hit points, and Mira 32. */
const party = () => new Fifth().play('add Mira pc wizard 5 init 20', 'add Bo pc fighter 5 init 10');
const fighting = (...lines) => party().play('start', ...lines);

describe('an earlier blow that is lowered', () => {
  test('leaves him dying, where a later one killed him outright', () => {
    const game = party().play('damage 40 Bo', 'damage 48 Bo');
    expect(sheet(game)).toEqual([0, true, []]);
    // 48 against 40 is 8 over, and it takes 44.
    expect(sheet(correct(game, 'Bo takes 40', { amount: 4 }))).toEqual([0, false, ['Dying', 'Next death save']]);
    expect(story(game)).not.toMatch(/dies|dead/);
    expect(sheet(game.undo())).toEqual([0, true, []]);
  });

  test('takes back a later fall, in the recap too', async () => {
    const game = correct(fighting('damage 40 Bo', 'damage 10 Bo'), 'Bo takes 40', { amount: 4 });
    expect(sheet(game)).toEqual([30, false, []]);
    expect((await exportsOf(game.play('end'))).md).not.toMatch(/down|back up|Dying|Prone/);
  });

  test('takes back what that fall cost others, and the later blow calls for its own save', () => {
    const game = fighting('cast Haste at Bo by Mira').load(20).play('damage 20 Mira', 'damage 12 Mira');
    expect(game.effects('Bo')).toEqual(['Incapacitated']);
    correct(game.load(20), 'Mira takes 20', { cancel: true });
    expect([game.pool('Mira'), game.effects('Mira'), game.effects('Bo')]).toEqual([
      20,
      ['Concentrating: Haste'],
      ['Haste'],
    ]);
  });

  test('takes back the death saves of that fall', () => {
    const game = fighting('damage 40 Bo', 'damage 10 Bo').load(1, 1).play('next', 'next', 'next');
    expect(body(game).defeated).toBe(true);
    expect(sheet(correct(game, 'Bo takes 40', { amount: 4 }))).toEqual([30, false, []]);
    expect(story(game)).not.toMatch(/death save/i);
  });

  test('leaves a fall that would have come anyway as it is, with its saves and its lines', () => {
    const game = fighting('damage 40 Bo', 'damage 10 Bo').load(5).play('next');
    const { id } = game.effect('Dying');
    correct(correct(game, 'Bo takes 40', { amount: 38 }), 'Bo takes 10', { amount: 12 });
    expect([game.effect('Dying').id, game.pool('Bo', 'deathfailures')]).toEqual([id, 1]);
    expect(game.entries.filter(({ standing }) => standing === 'cancelled')).toEqual([]);
  });
});

describe('an earlier blow that is raised', () => {
  test('has a later one fell him, or kill him', () => {
    const game = fighting('damage 4 Bo', 'damage 48 Bo');
    expect(sheet(correct(game, 'Bo takes 4', { amount: 40 }))).toEqual([0, true, []]);
    const other = correct(fighting('damage 4 Bo', 'damage 10 Bo', 'damage 1 Bo'), 'Bo takes 4', { amount: 40 });
    expect([...sheet(other), other.pool('Bo', 'deathfailures')]).toEqual([0, false, ['Dying'], 1]);
  });

  test('has him fall and get up, if healing came after', () => {
    const game = correct(fighting('damage 4 Bo', 'damage 10 Bo', 'heal 5 Bo'), 'Bo takes 4', { amount: 40 });
    expect(sheet(game)).toEqual([5, false, ['Prone']]);
  });

  test('ends the spell that she held as she fell, and not one that she cast after getting up', () => {
    const blows = ['damage 2 Mira', 'damage 12 Mira', 'heal 9 Mira'];
    const held = fighting('cast Haste at Bo by Mira')
      .load(20, 20)
      .play(...blows);
    expect(correct(held.load(20), 'Mira takes 2', { amount: 20 }).effects('Bo')).toEqual(['Incapacitated']);
    const later = fighting(...blows, 'cast Haste at Bo by Mira');
    expect(correct(later, 'Mira takes 2', { amount: 20 }).effects('Bo')).toEqual(['Haste']);
  });

  test('keeps the saves of a fall that should have come sooner, which can still be taken back', () => {
    const game = fighting('damage 30 Bo', 'damage 20 Bo').load(5).play('next');
    const entry = game.entry('Bo takes 30').id;
    // The save, and the 20 that now finds him down.
    expect(game.run('correct', { entry, amount: 44 }).pool('Bo', 'deathfailures')).toBe(2);
    expect(correct(game, 'Bo takes 20', { cancel: true }).pool('Bo', 'deathfailures')).toBe(1);
    expect(sheet(game.run('correct', { entry, amount: 3 }))).toEqual([41, false, []]);
  });

  test('leaves a fall in a fight that is over to the GM', () => {
    const game = fighting('damage 4 Bo', 'damage 10 Bo', 'heal 5 Bo', 'end', 'start');
    expect(sheet(correct(game, 'Bo takes 4', { amount: 40 }))).toEqual([5, false, []]);
    expect([game.entry('would have gone down').kind, game.publicLog.join()]).toEqual([
      'notice',
      expect.not.stringContaining('down'),
    ]);
  });
});

describe('temporary health', () => {
  const left = (game) => [game.pool('Bo'), body(game).temporaryHealth];

  test('that a blow should not have taken is there for the next', () => {
    const game = correct(party().play('temp 10 Bo', 'damage 8 Bo', 'damage 7 Bo'), 'Bo takes 8', { cancel: true });
    expect(left(game)).toEqual([44, 3]);
    expect(game.log).toContain('Bo takes 7 damage, 7 of it to temporary health → 44/44');
  });

  test.each([
    ['temp 4 Bo', 4],
    ['rest 8 hours', 0],
  ])('does not come back past %s', (line, temporary) => {
    const game = party().play('temp 10 Bo', 'damage 8 Bo', line);
    expect(left(correct(game, 'Bo takes 8', { cancel: true }))).toEqual([44, temporary]);
  });

  test('that came later does not take an earlier blow', () => {
    const game = party().play('damage 8 Bo', 'temp 10 Bo');
    expect(left(correct(game, 'Bo takes 8', { amount: 9 }))).toEqual([35, 10]);
  });

  test('from a rule is the greater of the gift and what he should have had', () => {
    const game = party().add('Imp', { actions: { Ward: { targets: 1, do: [{ heal: 5, temporary: true }] } } });
    game.play('temp 10 Bo', 'damage 8 Bo', 'use Ward at Bo by Imp');
    expect(left(correct(game, 'Bo takes 8', { amount: 3 }))).toEqual([44, 7]);
    expect(game.entry('Bo has').text).toBe('Bo has 7 temporary Hit points');
  });
});

describe('the lines that came after', () => {
  test('have a rest heal what there was to heal', async () => {
    const game = correct(party().play('damage 10 Bo', 'rest 8 hours'), 'Bo takes 10', { amount: 20 });
    expect(game.pool('Bo')).toBe(44);
    for (const audience of ['gm', 'players'])
      expect((await exportsOf(game, audience)).md).toContain('Bo is healed for 20 (rest) → 44/44');
    expect(game.undo().log).toContain('Bo is healed for 10 (rest) → 44/44');
  });

  test('count healing that was wasted', async () => {
    const game = new Fifth().play('add Di pc hp 38', 'damage 10 Di', 'heal 30 Di');
    correct(game, 'Di takes 10', { amount: 35 });
    const { text, statistic } = (await copyOf(game)).sessions[0].passages.at(-1);
    expect([game.pool('Di'), text, statistic.amount]).toEqual([33, 'Di is healed for 30 → 33/38', 30]);
  });

  test('keep the names that they were written with, and tell the players no more than they did', () => {
    const game = party().add('Spy', { health: 30 }).add('Lurker', { health: 30, hidden: true });
    game.play('damage 10 Spy', 'damage 10 Lurker', 'heal 25 Spy', 'heal 25 Lurker');
    game.run('editCharacter', { id: game.id('Spy'), changes: { name: 'Duke' } }).play('reveal Lurker');
    const told = () => game.entries.filter(({ kind }) => kind === 'healing').map((entry) => entry.public);
    const before = told();
    correct(correct(game, 'Spy takes', { amount: 28 }), 'Lurker takes', { amount: 28 });
    expect([told(), game.entry('Spy is healed').text]).toEqual([before, 'Spy is healed for 25 → 27/30']);
  });

  test('are found by their new figures, and not by the old', () => {
    const game = correct(party().play('damage 10 Bo', 'rest 8 hours'), 'Bo takes 10', { amount: 20 });
    const found = (text) => searchLog(game.campaign.log, chronicleQuery.parse({ text })).length;
    expect(['healed 20', 'healed 10'].map(found)).toEqual([1, 0]);
  });

  test('are still shifted by a stored correction that does not restate them', () => {
    const game = correct(party().play('damage 12 Bo', 'damage 3 Bo'), 'Bo takes 12', { amount: 2 });
    const { log } = game.campaign;
    log.database.run(`UPDATE log SET entry = json_remove(entry, '$.amends.restates') WHERE amends`);
    expect(game.log).toContain('Bo takes 3 damage → 29/44');
    expect(log.page({ limit: 9 }).map(({ text }) => text)).toContain('Bo takes 3 damage → 39/44');
  });

  test('are as they were once Back has taken the correction away', () => {
    const game = fighting('damage 10 Bo', 'heal 30 Bo', 'next');
    correct(game, 'Bo takes 10', { amount: 35 }).run('back');
    expect(game.entry('is healed').text).toBe('Bo is healed for 10 from Mira → 44/44');
  });
});

test('a rest that found nothing to heal heals what a correction adds, and so does a foe’s night', () => {
  const game = party().add('Wolf', { health: 20 }).play('damage 10 Bo', 'heal 10 Bo', 'damage 5 Wolf', 'rest 8 hours');
  correct(correct(game, 'Bo takes', { amount: 20 }), 'Wolf takes', { amount: 9 });
  expect([game.pool('Bo'), game.pool('Wolf')]).toEqual([44, 20]);
});

describe('a later blow meets Death Ward as it should have', () => {
  /** Bo has 44 hit points and the ward. The first blow is corrected. */
  function after(blows, change) {
    const game = new Fifth().play('add Bo pc fighter 5', 'add Cleo pc cleric 9');
    game.run('cast', {
      caster: game.id('Cleo'),
      spell: game.spell('Death Ward'),
      targets: game.ids('Bo'),
      anyway: true,
    });
    game.finish().play(...blows.map((amount) => `damage ${amount} Bo`));
    correct(game, `Bo takes ${blows[0]} `, change);
    return [game.pool('Bo'), game.effects('Bo')];
  }

  test.each([
    ['it is reached after all', [5, 20], { amount: 30 }, [1, []]],
    ['it is reached sooner', [30, 25], { amount: 40 }, [1, []]],
    ['it is never reached', [30, 25], { cancel: true }, [19, ['Death Ward']]],
    ['it is spent before the blow that it stopped', [5, 20, 25], { amount: 30 }, [0, ['Dying', 'Next death save']]],
  ])('%s', (_, blows, change, expected) => {
    expect(after(blows, change)).toEqual(expected);
  });
});
