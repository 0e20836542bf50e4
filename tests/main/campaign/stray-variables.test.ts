import { expect, test } from 'vitest';
import { MIGRATIONS } from '@main/campaign/migrations';
import { systemOf } from '@shared/games/registry';

const spell = (data, description = 'Mine.') => ({ id: '9', kind: 'spell', name: 'Zap', description, tags: [], data });
const migrated = (system, entry) => MIGRATIONS[0].libraryEntry(entry, system);

test.each([
  [
    'spell-dice',
    {
      full: { damage: '1d6+@level', healing: '@Total' },
      otherDamage: '@luck',
      ownMatches: [{ outcome: { effects: [{ name: 'Dazed', duration: '@will rounds' }] } }],
    },
    { mostTargets: null, full: { healing: '@Total' }, ownMatches: [{ outcome: { effects: [{ name: 'Dazed' }] } }] },
    [
      '**Or this damage** `@luck`',
      '**Damage** `1d6+@level`',
      '**Identical-dice result, no. 1, Dazed, lasts** `@will rounds`',
    ],
  ],
  [
    'arylon',
    { levels: [{ outcome: { damage: '@level', healing: '@mana' }, leaves: [{ name: 'Fog', duration: '@x rounds' }] }] },
    { levels: [{ mostTargets: null, outcome: { damage: '@level' }, leaves: [{ name: 'Fog' }] }] },
    ['**Level, no. 1, Healing** `@mana`', '**Level, no. 1, Fog, lasts** `@x rounds`'],
  ],
])(
  'in a format 1 spell of %s, a formula that no cast can roll moves to the description',
  (system, old, data, lines) => {
    expect(migrated(system, spell(old))).toEqual(spell(data, ['Mine.', ...lines].join('\n\n')));
    expect([old, data].map((one) => systemOf(system).spell.safeParse(one).success)).toEqual([false, true]);
  },
);

test('another game’s spell of the same shape keeps its own variables', () => {
  const entry = spell({ full: { damage: '@mana' } });
  expect(migrated('thedastria', entry)).toEqual(spell({ ...entry.data, mostTargets: null }));
});

test('a description that is full stays whole, and the formula is kept beside it', () => {
  const full = 'x'.repeat(100_000);
  expect(migrated('spell-dice', spell({ otherDamage: '@luck' }, full))).toEqual(
    spell({ mostTargets: null, setAside: ['**Or this damage** `@luck`'] }, full),
  );
});
