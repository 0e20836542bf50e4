import { expect, onTestFinished, test } from 'vitest';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { BOOKS } from '@shared/games/books';
import { fifthEdition } from '@shared/games/fifth-edition/system';
import { budgetOf } from '@shared/mechanics/budget';
import { troop } from '@shared/library/prepared';
import { copyOf, FIXTURE, wholeHistory } from '../../../main/campaign/files';
import { mistakesIn, playing } from '../../../support/game-files';
import { Fifth } from './table';

const partyOf = (...levels) => new Fifth().play(...levels.map((level, at) => `add P${at} pc fighter ${level}`));
const weighed = ({ campaign }, ...troops) =>
  budgetOf(
    campaign,
    troops.map((one) => troop.parse(one)),
    (name) => campaign.library.named('creature', name),
  );
const limits = ({ grades }) => grades.map(({ most }) => most);

test('the budget gives the rulebook’s three examples', () => {
  const low = weighed(partyOf(1, 1, 1, 1), { creature: 'Giant Wasp', count: '2' });
  expect([limits(low), low.total, low.grade]).toEqual([[200, 300, 400], 200, 'Low']);

  const moderate = weighed(
    partyOf(3, 3, 3, 3, 3),
    { creature: 'Druid', count: '2' },
    { creature: 'Stirge', count: '9' },
  );
  expect([moderate.total, moderate.grade, limits(moderate)[1]]).toEqual([1125, 'Moderate', 1125]);

  const dragons = { creature: 'Adult Red Dragon', count: '2' };
  const high = weighed(partyOf(15, 15, 15, 15, 15, 15), dragons, { creature: 'Fire Giant', count: '2' });
  expect([high.total, high.grade, limits(high)[2]]).toEqual([46_000, 'High', 46_800]);
});

test('each character adds by their own level, and only foes cost, at their average number', () => {
  const game = partyOf(2, 20, 9);
  game.run('sendAway', { ids: game.ids('P2') });
  const budget = weighed(
    game,
    { creature: 'Ogre', count: '1d4' },
    { creature: 'Knight', side: 'ally' },
    { creature: 'Nobody known' },
  );
  expect(limits(budget)).toEqual([100 + 6400, 150 + 13_200, 200 + 22_000]);
  expect(budget.total).toBe(2.5 * 450);
  expect(weighed(game, { creature: 'Tarrasque' }).grade).toBeUndefined();
});

const EXTENSION = `game: The Fens
extend: Fifth Edition
creatures:
  Fen witch: { health: 30, spells: [Counterspell] }
encounters:
  The ford:
    creatures: [{ creature: Ogre, count: '2' }, { creature: Fen witch }]
`;

test('a file that extends the game names the book’s creatures and spells, and is told of a slip', () => {
  const game = playing(EXTENSION, new Fifth());
  const { library } = game.campaign;
  game.run('startPrepared', { id: library.named('encounter', 'The ford').id }).finish();
  expect([game.pool('Ogre 1'), game.pool('Ogre 2')]).toEqual([59, 59]);
  expect(game.state.characters[game.id('Fen witch')].spells).toEqual([library.named('spell', 'Counterspell').id]);

  expect(mistakesIn(EXTENSION.replace('Ogre', 'Ogrre'))).toEqual([expect.stringMatching(/Ogrre.*"Ogre"/)]);
});

test('the names that files are checked by are the book’s', () => {
  const { bestiary, spellbook } = BOOKS[fifthEdition.id]();
  const [creatures, spells] = [bestiary, spellbook].map((all) => all.map(({ name }) => name));
  expect(fifthEdition.namesInBook).toEqual({ creatures, spells });
});

test('a budget and a stat block that name what is not there are mistakes', () => {
  const file = `${EXTENSION}budget: { unit: XP, cost: xp_valu, grades: { Easy: d6 } }
stat block: { scores: [strr], lines: { Skills: [Skils], Speed: '{sped} ft.' } }
`;
  expect(mistakesIn(file).join('\n')).toMatch(/xp_valu.*has dice.*strr.*Skils.*sped/s);
});

function firstRelease() {
  const game = new Fifth();
  game.campaign = OpenCampaign.open(copyOf(FIXTURE), game.options);
  onTestFinished(() => game.campaign.close());
  return game;
}

test('a format 1 campaign of Any game takes these rules, and keeps all that it has and all its undo', () => {
  const game = firstRelease();
  const [before, log] = [game.state, game.log];
  const ownEntries = () => game.campaign.library.search({ onlyOwn: true });
  const own = ownEntries();
  expect(own.map(({ name }) => name)).toEqual(['Hexed', 'Bog hag', 'Marsh light']);

  game.type('game Fifth Edition').reopen();
  expect(game.campaign.system.name).toBe('Fifth Edition');
  // Only the attack that was half made by the old rules is called off, and that is said.
  expect([game.state.characters, game.state.world]).toEqual([before.characters, { ...before.world, procedures: {} }]);
  expect(game.log.slice(log.length).join(' ')).toMatch(/“A attacks B.*” was cancelled/);
  expect([game.pool('A'), game.pool('C'), game.effects('B'), game.round]).toEqual([20, 14, ['Hexed'], 2]);
  expect(game.log.slice(0, log.length)).toEqual(log);
  expect(ownEntries()).toEqual(own);

  // Those who were there play by the new rules, beside the book's creatures and the GM's own.
  game.play('add Ogre', 'add Bog hag', 'set dex 14 B', 'test dex save B dc 15 = 13');
  expect([game.pool('Ogre'), game.pool('Bog hag')]).toEqual([59, 31]);
  expect(game.log).toContain('B makes the Dexterity save (15 against 15)');

  // The file had two steps that could be redone, which any new step drops.
  const earlier = wholeHistory(firstRelease()).slice(2);
  expect(wholeHistory(game).slice(-earlier.length)).toEqual(earlier);
});
