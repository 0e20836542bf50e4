// What goes wrong when a spell fails, with the GM's last word on it.
import { z } from 'zod';
import { announceMishap } from '../../casting/casts';
import { say } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import type { Form } from '../../prompts/form';
import { instant, procedure } from '../../prompts/procedure';
import type { Run } from '../../prompts/run';
import { id } from '../../schemas';
import { profile, type Character } from '../../state/character';
import type { EffectDesignInput } from '../../state/effect';
import { comingDawn } from '../../table/calendar';
import { characterOf, isHidden } from '../../table/characters';
import { DAY, parseDuration } from '../../table/durations';
import { addEffect, applyEffect, effectInWords, effectOf, endEffect } from '../../table/effects';
import { announceArrival, bringIn, checkRoomFor, createCharacter, numberedNames } from '../../table/roster';
import { reveal } from '../../table/secrecy';
import type { Table } from '../../table/table';
import { STUN, type Sheet } from './sheet';
import { checkSenses, moveInMidSpell } from './stun';
import type { Tag } from './tags';

export interface Mishap {
  key: 'backlash' | 'spoiled' | 'fiend' | 'familiar' | 'burn' | 'gm';
  name: string;
  text: string;
  /** Left on the caster. */
  effects: EffectDesignInput[];
}

const SPOILED = { name: 'Spoiled doll or potion', note: 'It must be destroyed.', singleUse: true };

/** Each of them comes with the backlash. All but the first are for a failed invention. */
export const MISHAPS: Mishap[] = [
  { key: 'backlash', name: 'Mana backlash', text: 'The mana snaps back and stuns them.', effects: [] },
  {
    key: 'spoiled',
    name: 'Spoiled doll or potion',
    text: 'The doll or potion is ruined, and must be destroyed.',
    effects: [SPOILED],
  },
  {
    key: 'fiend',
    name: 'A fiend, to be fought',
    text: 'A fiend is in the ruined doll, and the witch must fight it.',
    effects: [SPOILED],
  },
  {
    key: 'familiar',
    name: 'A fiend, given the familiar',
    text: 'A fiend is in the ruined doll, and the witch buys it off with the familiar.',
    effects: [SPOILED, { name: 'Familiar given up', tags: ['noFamiliar' satisfies Tag] }],
  },
  {
    key: 'burn',
    name: 'A burn',
    text: 'A burn spreads on their skin. It must be healed before the second night.',
    effects: [],
  },
];

/** What a failed invention brings in each style, and what the GM may add. */
export const FAILED_INVENTION: Partial<Record<Sheet['style'], { brings: Mishap['key']; note: string }>> = {
  wika: { brings: 'spoiled', note: 'If there is a fiend in the doll, pick what the witch does about it.' },
  earth: { brings: 'backlash', note: 'A failed Earth experiment may also leave a burn, as you say.' },
};

/** The GM may let it happen, swap it for another, write their own, or skip it. */
export function askMishap(form: Form, proposed: Mishap['key'], offered = MISHAPS): Mishap | null {
  const options = [
    ...offered.map(({ key, name }) => ({ value: key, label: name })),
    { value: 'gm', label: 'One of my own, instead' },
    { value: 'skip', label: 'Nothing happens' },
  ];
  const choice = form.choice('mishap', proposed, { label: 'Mishap', options });
  if (choice !== 'gm') return MISHAPS.find(({ key }) => key === choice) ?? null;
  const name = form.text('name', 'Wild magic', { label: 'Its name' }).trim().slice(0, 200) || 'Wild magic';
  const text = form.text('text', '', { label: 'What happens' });
  const duration = form.text('duration', '1 round', { label: 'Lasts', read: parseDuration });
  return { key: 'gm', name, text: text || name, effects: [{ name, note: text, duration }] };
}

export const hasBacklash = (mishap: Mishap | null): boolean => mishap !== null && mishap.key !== 'gm';

/** All but the stun, which adds to the spell's own. */
export function carryOut(run: Run, caster: Character, mishap: Mishap): void {
  run.once('announce', (table) => {
    announceMishap(table, caster, mishap.name, say`${mishap.text}`);
    if (mishap.key === 'fiend') looseFiend(table, caster);
    if (mishap.key === 'burn') burn(table, caster);
  });
  mishap.effects.forEach((design, at) => applyEffect(run.part(`${at}`), design, [caster.id], { source: caster.id }));
}

function looseFiend(table: Table, witch: Character): void {
  const { state } = table;
  checkRoomFor(state, 1);
  const [name] = numberedNames(state, 'Fiend', 1);
  const fiend = createCharacter(table, profile.parse({ name, notes: `Came out of ${witch.name}’s doll.` }));
  if (!isHidden(witch)) reveal(state, [fiend]);
  bringIn(table, [fiend.id], null);
  announceArrival(table, [fiend.id]);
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

export const healBurn = instant(z.object({ effect: id }), (table, { effect }) => {
  log(table, 'effect', say`${effectInWords(table.state, effectOf(table.state, effect))} is healed`);
  endEffect(table, effect, 'silently');
});

export const fester = instant(z.object({ bearer: id }), (table, { bearer }) => {
  addEffect(table, { name: 'Open to possession', note: 'A fiend can take them with ease.' }, { bearer });
});

export const impose = procedure(z.object({ caster: id }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const { mishap, stun } = run.ask('mishap', `A mishap for ${caster.name}`, (form) => {
    const mishap = askMishap(form, 'backlash');
    const spec = { label: 'Stun', help: 'Backlash is half the mana spent.', min: 0, max: 999 };
    form.submitAs(mishap ? 'Let it happen' : 'Skip it');
    return { mishap, stun: mishap ? form.number('stun', hasBacklash(mishap) ? 5 : 0, spec) : 0 };
  });
  if (!mishap) return '';
  carryOut(run.part('mishap'), caster, mishap);
  run.once('stun', (table) => {
    moveInMidSpell(table, { kind: 'gain', owner: caster.id, pool: STUN, amount: stun, cause: mishap.name });
    checkSenses(table, caster, STUN);
  });
  return `Impose ${mishap.name}`;
});
