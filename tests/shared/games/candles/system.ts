// The smallest magic system worth the name: burn candles, roll a d6 for each, and any 6 lands the spell.
import { z } from 'zod';
import { addUp } from '@shared/base/breakdown';
import { whole } from '@shared/base/schemas';
import { anyGame } from '@shared/games/any-game';
import type { GameSystem } from '@shared/kernel/system';
import { aim, outcome } from '@shared/mechanics/outcomes';
import { readerOf } from '@shared/mechanics/sheets';

const sheet = z.object({ candles: whole(0, 20).default(0).meta({ title: 'Candles' }) });
const spell = z.object({ aim, lit: outcome.prefault({}).meta({ title: 'On a 6' }) });
const sheetOf = readerOf(sheet);
const isCaster = (_game, character) => sheetOf(character.sheet).candles > 0;

const rules = {
  checks: { lighting: { dice: '(burnt)d6cs>=6', outcomes: { Lands: 'total > 0', Gutters: 'otherwise' } } },
  actions: {
    cast: {
      do: [
        { step: 'spell' },
        { step: 'able', data: { tags: ['cast'] } },
        { step: 'aim', with: { aim: 'spell.aim' } },
        { choose: 'burnt', label: 'Candles to burn', from: 1, to: 4 },
        { step: 'announce' },
        { spend: 'burnt', pool: 'candles' },
        {
          check: 'lighting',
          then: {
            Lands: [
              { let: 'sixes', be: 'total' },
              { step: 'outcome', with: { of: 'spell.lit' } },
            ],
          },
        },
      ],
    },
  },
};

export const candles: GameSystem = {
  ...anyGame,
  id: 'candles',
  name: 'Candles',
  sheet,
  spell,
  isCaster,
  pools(game, character) {
    const max = addUp('Candles', [{ label: 'on the sheet', amount: sheetOf(character.sheet).candles }]);
    return isCaster(game, character) ? [{ key: 'candles', name: 'Candles', max, style: 'pips' }] : [];
  },
  recovery: (_game, _character, { isLong }) => (isLong ? [{ pool: 'candles', amount: 'all' }] : []),
  rules,
  spellbook: [{ name: 'Singe', description: 'A lick of flame.', data: { lit: { damage: '3*@sixes' } } }],
};
