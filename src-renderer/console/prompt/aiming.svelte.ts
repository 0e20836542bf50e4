// Picking a prompt's targets by digit.
import type { Field } from '@shared/kernel/form';
import { inTurnOrder } from '@shared/mechanics/targets';
import { bodyOf } from '@shared/model/people';
import { DIGITS } from '../chords';
import { session } from '../session.svelte';
import type { Reply } from './reply.svelte';

type AimField = Extract<Field, { kind: 'choice' | 'several' }>;

const SIDES = ['party', 'ally', 'foe'];

/** While a prompt asks for targets, the digits are its own, and no longer those of the actor's actions. */
export const aiming = $state<{ pick?: (digit: string) => void; target?: string }>({});

export const isAimField = (field: Field): field is AimField => 'isAim' in field && field.isAim === true;

/** Those who stand, the party first, so that each of them keeps one number all through a fight. */
export const numbered = (): string[] =>
  inTurnOrder(session.state)
    .filter(({ id, side }) => side === 'party' || !bodyOf(session.state, id).defeated)
    .sort((a, b) => SIDES.indexOf(a.side) - SIDES.indexOf(b.side))
    .slice(0, DIGITS)
    .map(({ id }) => id);

/** The first digit takes the place of a lone proposal. Later ones tick and untick. */
export function pickTarget(reply: Reply, field: AimField, digit: string): void {
  const id = field.options.find(({ value }) => value === numbered()[Number(digit) - 1])?.value;
  if (!id) return;
  if (field.kind === 'choice') return reply.setValue(field.key, id);
  const replaces = field.most === 1 || (field.value.length === 1 && !reply.hasValue(field.key));
  const toggled = field.value.includes(id) ? field.value.filter((other) => other !== id) : [...field.value, id];
  reply.setValue(field.key, replaces ? [id] : toggled);
}
