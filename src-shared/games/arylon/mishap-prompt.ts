// The GM's last word on a mishap.
import type { Form } from '../../kernel/form';
import { askOwnMishap, OWN_OR_NONE } from '../../mechanics/mishaps';
import { MISHAPS, type Mishap } from './mishaps';

/** The GM may let it happen, swap it for another, write their own, or skip it. */
export function askMishap(form: Form, proposed: Mishap['key'], offered = MISHAPS): Mishap | null {
  const options = [...offered.map(({ key, name }) => ({ value: key, label: name })), ...OWN_OR_NONE];
  const choice = form.choice('mishap', proposed, { label: 'Mishap', options });
  if (choice !== 'gm') return MISHAPS.find(({ key }) => key === choice) ?? null;
  const { name, text, effect } = askOwnMishap(form);
  return { key: 'gm', name, text, effects: [effect] };
}
