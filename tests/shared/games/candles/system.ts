// The smallest magic system worth the name: burn candles, roll a d6 for each, and any 6 lands the spell.
import { z } from 'zod';
import { addUp } from '@shared/base/breakdown';
import { refuse } from '@shared/base/refusal';
import { whole } from '@shared/base/schemas';
import { fraction } from '@shared/dice/fraction';
import { anyGame } from '@shared/games/any-game';
import { procedure } from '@shared/kernel/procedure';
import type { GameSystem } from '@shared/kernel/system';
import { announceCast, castInput, chooseSpell, spellsAtHand, whyCannotCast } from '@shared/mechanics/casts';
import { aim, deliver, outcome } from '@shared/mechanics/outcomes';
import { readerOf } from '@shared/mechanics/sheets';
import { aimAt } from '@shared/mechanics/targets';
import { say } from '@shared/model/line';
import { characterOf } from '@shared/model/people';
import { spend } from '@shared/table/movements';
import { shortfall } from '@shared/table/pools';

const sheet = z.object({ candles: whole(0, 20).default(0).meta({ title: 'Candles' }) });
const spell = z.object({ aim, lit: outcome.prefault({}).meta({ title: 'On a 6' }) });
const sheetOf = readerOf(sheet);
const isCaster = (_game, character) => sheetOf(character.sheet).candles > 0;

const cast = procedure(castInput, (run, wanted) => {
  const caster = characterOf(run.state, wanted.caster);
  const spells = spellsAtHand(run, caster, wanted.spell, spell);
  const proposed =
    spells.find(({ id }) => id === wanted.spell) ?? spells[0] ?? refuse(`${caster.name} knows no spells.`);

  const plan = run.ask('plan', `${caster.name} casts`, (form) => {
    const chosen = chooseSpell(form, spells, proposed, () => '');
    const aiming = aimAt(form, run.state, caster, chosen.aim, wanted);
    const candles = form.number('candles', 1, { label: 'Candles', min: 1, max: 4 });
    form.object(whyCannotCast(run, caster, chosen) ?? shortfall(run, caster.id, 'candles', candles));
    form.roll('dice', { label: say`${caster} lights candles`, dice: `${candles}d6cs>=6`, by: caster.id });
    form.odds(() => ({
      chances: [{ label: 'Lands', chance: fraction(6 ** candles - 5 ** candles, 6 ** candles), tone: 'good' }],
    }));
    return { chosen, candles, ...aiming };
  });

  run.once('pay', (table) => {
    announceCast(table, caster, plan.chosen, plan);
    spend(table, caster.id, 'candles', plan.candles);
  });
  const sixes = plan.rolled('dice').total;
  if (sixes > 0) deliver(run, plan.chosen.lit, plan, { caster, spell: plan.chosen.name, variables: { sixes } });
});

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
  procedures: { cast },
  spellbook: [{ name: 'Singe', description: 'A lick of flame.', data: { lit: { damage: '3*@sixes' } } }],
};
