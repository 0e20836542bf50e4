// A spell that stays on its caster, to be used on one target after another, loses only one use to a ward.
import { describe, expect, test } from 'vitest';
import { bringIn } from '../../../../main/library/support';
import { Fifth } from '../table';

const STARE = `Withering Stare
2nd-level necromancy
Casting Time: 1 action
Range: Self
Components: V
Duration: Concentration, up to 1 minute
One creature you can see must succeed on a Wisdom saving throw or be poisoned until the spell ends. On each of your turns, you can use your action to stare at another creature.`;

describe.each([
  ['Eyebite', 'Glare', 'Unconscious'],
  ['Withering Stare', 'Apply Withering Stare', 'Poisoned'],
])('%s', (spell, button, condition) => {
  async function turnedAway() {
    const game = new Fifth();
    await bringIn(game, 'Pasted text', STARE, { pasted: true });
    game.add('Witch', { health: 50, spells: [game.spell(spell)], sheet: { casterlevel: 11, spelldc: 15 } });
    game.play('add Ana pc hp 20', 'add Bo pc hp 20');
    game.add('Pell', { side: 'party', health: 9, spells: [game.spell('Sanctuary')], sheet: { casterlevel: 1 } });
    // The 2024 ward is only against attacks and damage.
    return game.by2014().play('cast Sanctuary at Ana by Pell').load(1).play(`cast ${spell} at Ana by Witch`);
  }
  const use = (game, at) =>
    game.run('use', { action: button, effect: game.effect(spell).id, targets: game.ids(at) }).finish();

  test('goes on, and can be turned on someone else', async () => {
    const game = await turnedAway();
    expect([game.effects('Ana'), game.effects('Witch')]).toEqual([['Sanctuary'], [`Concentrating: ${spell}`, spell]]);
    expect(use(game.load(1), 'Bo').effects('Bo')).toContain(condition);
  });

  test('meets the ward again at each later use', async () => {
    const game = await turnedAway();
    expect(use(game.load(1), 'Ana').effects('Ana')).toEqual(['Sanctuary']);
    expect(use(game.load(20, 1), 'Ana').effects('Ana')).toContain(condition);
  });
});
