import { describe, expect, test } from 'vitest';
import { knownTo } from '@shared/features/seats/known';
import { SYSTEMS } from '@shared/games/registry';
import { testsOf } from '@shared/mechanics/trait-tests';
import { everyone } from '@shared/model/people';
import { exportsOf } from '../../support/evening';
import { skirmish, Typist } from '../features/command-line/typist';

const publicEntries = (game) => game.entries.filter((entry) => entry.public).length;

test.each(SYSTEMS.map((system) => [system.name, system]))('%s tells nobody of a secret test', (_, system) => {
  const game = new Typist(system, { sample: true }).finish();
  const one = everyone(game.state).find((one) => one.side === 'party' && testsOf(game.campaign, one).length > 0);
  const [{ key }] = testsOf(game.campaign, one);
  const seen = () => [
    game.campaign.playerView(),
    publicEntries(game),
    knownTo(game.campaign, [one.id]).state.world.procedures,
  ];
  const [before, logged] = [seen(), game.log.length];
  game.type(`secret test ${key} "${one.name}" dc 8`);
  expect(game.prompts[0].title).toMatch(/\(secret\)$/);
  for (; game.prompts.length > 0; game.answer()) expect(seen()).toEqual(before);
  expect(seen()).toEqual(before);
  expect(game.entries.slice(logged).some(({ roll }) => roll)).toBe(true);
});

describe('a secret test of Ana’s wits', () => {
  const begun = () => skirmish().type('set wits 2 Ana');

  test('is in the GM’s log, and in none of the players’ exports', async () => {
    const game = begun();
    const before = await exportsOf(game, 'players');
    expect(game.preview('secret test wits Ana dc 12')).toBe('Ana secretly tests Wits (+2) against 12');
    game.type('secret test wits Ana dc 12 = 10');
    expect(game.log.at(-1)).toContain('(12 against 12)');
    expect(await exportsOf(game, 'players')).toEqual(before);
  });

  test('leaves what the GM does meanwhile public', () => {
    const game = begun().type('secret test wits Ana dc 12', 'damage 3 Bo').finish().type('heal 1 Bo');
    expect(game.publicLog.slice(-2)).toEqual(['Bo takes 3 damage → 17/20', 'Bo is healed for 1 → 18/20']);
  });

  test('keeps its triggers secret, and those that they set off, though they wait', () => {
    const triggers = [
      { on: 'check', do: [{ damage: 1, who: 'actor' }] },
      { on: 'damage taken', optional: true, by: 'actor', do: [{ say: 'She winces' }] },
    ];
    const game = begun().afflict('Ana', 'Jumpy', '', { triggers });
    const before = publicEntries(game);
    game.type('secret test wits Ana dc 12').answer();
    expect([game.prompts.length, knownTo(game.campaign, game.ids('Ana')).state.world.procedures]).toEqual([1, {}]);
    expect([game.finish().log.at(-1), publicEntries(game)]).toEqual(['She winces', before]);
  });

  test('stays secret when its damage is corrected, or moved to someone else', () => {
    const hurts = { on: 'check', do: [{ damage: 1, who: 'actor' }] };
    const winces = { on: 'damage taken', do: [{ say: 'Someone winces' }] };
    const game = begun().afflict('Ana', 'Jumpy', '', { triggers: [hurts] });
    const before = game.afflict('Bo', 'Tender', '', { triggers: [winces] }).publicLog;
    const entry = game.type('secret test wits Ana dc 12').finish().entry('Ana takes 1').id;
    game.run('correct', { entry, amount: 2 }).run('correct', { entry, target: game.id('Bo') });
    expect([game.pool('Bo'), game.log.at(-1), game.publicLog]).toEqual([18, 'Someone winces', before]);
  });

  test('uses up nothing that she would miss, unless the GM ticks it', () => {
    const game = begun().afflict('Ana', 'Guided', '', { singleUse: true, modifiers: [{ on: 'test', add: 3 }] });
    game.type('secret test wits Ana dc 12 = 10');
    expect([game.log.at(-1), game.effects('Ana')]).toEqual([expect.stringContaining('(12 against'), ['Guided']]);
    game.type('secret test wits Ana dc 12').answer({ [`${game.id('Ana')}.modifiers`]: ['Guided'] });
    expect(game.effects('Ana')).toEqual([]);
  });
});
