import { expect, test } from 'vitest';
import { ArylonGame, STRONG } from '../../games/arylon/table';
import { ThedastriaGame } from '../../games/thedastria/table';

const choiceIn = (game) => game.campaign.playerView().stage?.choice ?? null;
const offered = (game) => choiceIn(game).questions[0].options.map(({ label, cost }) => `${label} ${cost}`);

test('stunts show what the points can buy, until they are chosen', () => {
  const game = new ThedastriaGame().cast('Arcane Bolt', '5 5 2', { at: ['Ogre'] });
  expect(choiceIn(game)).toMatchObject({ who: 'Mage', questions: [{ text: '2 stunt points to spend' }] });
  expect(offered(game)).toEqual(['Puissant Casting 1–2', 'Skillful Casting 2', 'Mighty Spell 2']);
  expect(choiceIn(game.answer())).toBeNull();
});

test('the stunts on show do not betray a hidden target, and a foe’s are not shown', () => {
  const game = new ThedastriaGame();
  game.run('hide', { ids: game.ids('Ogre') }).cast('Arcane Bolt', '5 5 2', { at: ['Ogre'] });
  expect(offered(game)).toEqual(['Skillful Casting 2']);

  const foe = new ThedastriaGame({ mage: { side: 'foe' } }).cast('Arcane Bolt', '5 5 2', { at: ['Ogre'] });
  expect([foe.title, choiceIn(foe)]).toEqual([expect.stringContaining('stunts'), null]);
});

test('dice that wait to be placed are shown, and nothing while the cast is only being shaped', () => {
  const game = new ArylonGame().begin('Fireball', ['Orc']);
  expect(choiceIn(game)).toBeNull();
  const [{ dice }] = choiceIn(game.answer().answer({}, { dice: STRONG })).questions;
  expect(dice.map(({ face }) => face).join(' ')).toBe(STRONG);
});
