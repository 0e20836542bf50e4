// What all mishaps have in common, and the GM's last word on them.
import type { Form } from '../kernel/form';
import { log } from '../kernel/log';
import type { Table } from '../kernel/table';
import { profile, type Character } from '../model/character';
import { say, type Line } from '../model/line';
import type { EffectDesignInput } from '../model/steps';
import { announceArrival, bringIn, checkRoomFor, createCharacter, numberedNames } from '../table/roster';
import { reveal } from '../table/secrecy';
import { askDuration, askName } from './fields';

/** The end of every list of results. */
export const OWN_OR_NONE = [
  { value: 'gm', label: 'A result of my own' },
  { value: 'skip', label: 'Nothing happens' },
];

/** A result that the GM makes up, with the effect that it leaves. */
export function askOwnMishap(form: Form): { name: string; text: string; effect: EffectDesignInput } {
  const name = askName(form, 'Wild magic');
  const text = form.text('text', '', { label: 'What happens' });
  const duration = askDuration(form, 'duration', '1 round');
  return { name, text: text || name, effect: { name, note: text, duration } };
}

/** Quick NPCs whom a mishap has made. They join the order last. */
export function conjure(table: Table, count: number, kind: { name: string; notes: string; isSeen: boolean }): void {
  const { state } = table;
  checkRoomFor(state, count);
  const made = numberedNames(state, kind.name, count).map((name) =>
    createCharacter(table, profile.parse({ name, notes: kind.notes })),
  );
  const ids = made.map(({ id }) => id);
  if (kind.isSeen) reveal(state, made);
  for (const id of ids) bringIn(table, [id], null);
  announceArrival(table, ids);
}

export function announceMishap(table: Table, caster: Character, title: string, what: Line): void {
  log(table, 'mishap', say`${caster}’s magic goes astray. ${what}`, {
    title,
    statistic: { actor: caster, subject: title },
  });
}
