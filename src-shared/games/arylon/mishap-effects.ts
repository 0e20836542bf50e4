// Carrying out a mishap.
import { z } from 'zod';
import { id } from '../../base/schemas';
import { log } from '../../kernel/log';
import { instant } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import type { Table } from '../../kernel/table';
import { onEffect } from '../../mechanics/lasting-effects';
import { announceMishap, conjure } from '../../mechanics/mishaps';
import { comingDawn } from '../../model/calendar';
import type { Character } from '../../model/character';
import { DAY } from '../../model/durations';
import { say } from '../../model/line';
import { isHidden } from '../../model/people';
import { addEffect, applyEffect, effectInWords, effectOf, endEffect } from '../../table/effects';
import type { Mishap } from './mishaps';

/** All but the stun, which adds to the spell's own. */
export function carryOut(run: Run, caster: Character, mishap: Mishap): void {
  run.once('announce', (table) => {
    announceMishap(table, caster, mishap.name, say`${mishap.text}`);
    const fiend = { name: 'Fiend', notes: `Came out of ${caster.name}’s doll.`, isSeen: !isHidden(caster) };
    if (mishap.key === 'fiend') conjure(table, 1, fiend);
    if (mishap.key === 'burn') burn(table, caster);
  });
  mishap.effects.forEach((design, at) => applyEffect(run.part(`${at}`), design, [caster.id], { source: caster.id }));
}

function burn(table: Table, caster: Character): void {
  const { world, settings } = table.state;
  const secondNightfall = comingDawn(world, (settings.dawnHour + 12) % 24) + DAY;
  addEffect(
    table,
    { name: 'Spell burn', note: 'Unhealed by the second nightfall, it lets fiends in.' },
    {
      bearer: caster.id,
      source: caster.id,
      ends: { kind: 'clock', at: secondNightfall, anchor: null, shownAs: 'time' },
      buttons: [{ label: 'Healed', command: { type: 'arylon/healBurn' } }],
      onExpiry: { type: 'arylon/fester' },
    },
  );
}

export const healBurn = instant(onEffect, (table, { effect }) => {
  log(table, 'effect', say`${effectInWords(table.state, effectOf(table.state, effect))} is healed`);
  endEffect(table, effect, 'silently');
});

export const fester = instant(z.object({ bearer: id }), (table, { bearer }) => {
  addEffect(table, { name: 'Open to possession', note: 'A fiend can take them with ease.' }, { bearer });
});
