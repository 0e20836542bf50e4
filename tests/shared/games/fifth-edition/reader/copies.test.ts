// 5etools records that are written as changes to another. All of it is invented, in the shape that the tool writes.
import { expect, test } from 'vitest';
import { bringIn, entry, omissionsOf } from '../../../../main/library/support';
import { Fifth } from '../table';

const attack = (name, bonus, dice) => ({
  name,
  entries: [`{@atk mw} {@hit ${bonus}} to hit, reach 5 ft., one target. {@h}5 ({@damage ${dice}}) slashing damage.`],
});
const REEVE = {
  ...{ name: 'Fen Reeve', source: 'FEN', size: ['M'], type: 'humanoid', ac: [12], hp: { average: 22 }, cr: '5' },
  ...{ str: 14, dex: 14, con: 12, int: 16, wis: 10, cha: 8, resist: ['cold'], senses: ['darkvision 30 ft.'] },
  trait: [{ name: 'Wader', entries: ['The reeve walks on mud, by the {@item reeve|FEN} law.'] }],
  action: [attack('Hook', 4, '1d6 + 2'), attack('Sickle', 4, '1d4 + 2')],
  spellcasting: [{ name: 'Innate Spellcasting', headerEntries: ['The reeve casts:'], will: ['{@spell light}'] }],
};
const copy = (name, of, _mod, own) => ({ name, source: 'FEN', _copy: { ...of, _mod }, ...own });
const OF_REEVE = { name: 'fen reeve', source: 'FEN' };

async function imported(...monster) {
  const game = new Fifth();
  const preview = await bringIn(game, 'fen.json', { monster });
  const dataOf = (name) => entry(game, 'creature', name)?.data;
  const spellsOf = (name) => dataOf(name).spells.map((id) => game.campaign.library.get(id).name);
  return { game, preview, dataOf, spellsOf, lost: omissionsOf(preview) };
}

test('a copy of a copy in the same file has all their changes, wherever they stand in it', async () => {
  const { dataOf, spellsOf, lost } = await imported(
    copy('Old Ulla', { name: 'Ulla' }, { action: { mode: 'removeArr', names: 'Sickle' } }, { resist: null }),
    copy(
      'Ulla',
      OF_REEVE,
      {
        '*': { mode: 'replaceTxt', replace: '(the )?reeve', with: 'Ulla', flags: 'i' },
        action: [
          { mode: 'replaceArr', replace: 'Hook', items: attack('Scythe', '<$to_hit__str$>', '2d4 + 2') },
          { mode: 'prependArr', items: [attack('Knife', 4, '1d4')] },
        ],
        resist: { mode: 'appendIfNotExistsArr', items: ['cold', 'acid'] },
        _: [
          { mode: 'addSkills', skills: { arcana: 2 } },
          { mode: 'addSenses', senses: { type: 'darkvision', range: 60 } },
          { mode: 'addSpells', daily: { '2e': ['{@spell fog cloud}'] } },
        ],
      },
      { hp: { average: 40 } },
    ),
    REEVE,
  );
  const attacksOf = (name) => dataOf(name).attacks.map(({ name, toHit }) => `${name} ${toHit}`);
  // Proficiency is +3, Strength +2 and Intelligence +3.
  expect(attacksOf('Ulla')).toEqual(['Knife d20+4', 'Scythe d20+5', 'Sickle d20+4']);
  expect(dataOf('Ulla')).toMatchObject({ maxHealth: 40, defence: 12, sheet: { arcana: 9, resistances: 'cold, acid' } });
  expect(dataOf('Ulla').statBlock).toMatch(/darkvision 60 ft\.[^]*Ulla walks on mud, by the reeve law/);
  expect([spellsOf('Ulla'), dataOf('Ulla').innate['Fog Cloud'].uses]).toEqual([['Light', 'Fog Cloud'], 2]);
  expect([attacksOf('Old Ulla'), dataOf('Old Ulla').sheet.resistances]).toEqual([
    ['Knife d20+4', 'Scythe d20+5'],
    undefined,
  ]);
  expect([attacksOf('Fen Reeve'), lost]).toEqual([['Hook d20+4', 'Sickle d20+4'], []]);
});

test('a copy of one of the library’s says so, and can change its spells', async () => {
  const replace = { 3: [{ replace: '{@spell fireball}', with: '{@spell lightning bolt}' }] };
  const { dataOf, spellsOf, preview, lost } = await imported(
    copy('Storm Mage', { name: 'Mage', source: 'MM' }, { _: { mode: 'replaceSpells', spells: replace } }, { ac: [17] }),
  );
  expect(dataOf('Storm Mage')).toMatchObject({ maxHealth: 40, defence: 17, maxima: dataOf('Mage').maxima });
  expect(spellsOf('Storm Mage')).toEqual(
    spellsOf('Mage').map((name) => (name === 'Fireball' ? 'Lightning Bolt' : name)),
  );
  expect([preview.rows[0].remarks, lost]).toEqual([['It is made from the library’s Mage.'], []]);
});

test('a copy of the library’s with no changes plays as its original does', async () => {
  const names = ['Adult Red Dragon', 'Goblin', 'Lich', 'Night Hag', 'Swarm of Rats', 'Vampire', 'Werewolf'];
  const { dataOf } = await imported(...names.map((name) => copy(`${name} II`, { name })));
  const rulesOf = (name) => ({ ...dataOf(name), statBlock: '', spells: dataOf(name).spells.toSorted() });
  for (const name of names) expect(rulesOf(`${name} II`), name).toEqual(rulesOf(name));
});

test('what cannot be copied or changed is listed with its cause', async () => {
  const slow = { mode: 'replaceTxt', replace: '(a+)+$', with: 'b' };
  const { lost } = await imported(
    REEVE,
    copy('Stray', { name: 'Moon Calf' }),
    copy('Hen', { name: 'Egg' }),
    copy('Egg', { name: 'Hen' }),
    copy('Tall Reeve', { ...OF_REEVE, _templates: [{ name: 'Giant' }] }, { _: { mode: 'maxSize' }, trait: slow }),
  );
  expect(lost).toEqual([
    expect.stringMatching(/Stray .*“Moon Calf”, which neither this file nor the library has/),
    expect.stringMatching(/Hen .*a copy of itself/),
    expect.stringMatching(/Egg .*a copy of itself/),
    expect.stringMatching(/Tall Reeve .*“Giant” changes is in another/),
    expect.stringMatching(/Tall Reeve .*“maxSize” is not known/),
    expect.stringMatching(/Tall Reeve .*no simple pattern/),
  ]);
});
