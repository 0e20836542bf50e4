// Fields that many prompts have.
import { LIMITS } from '../base/limits';
import type { Id } from '../base/schemas';
import { withVariables } from '../dice/notation';
import type { Form } from '../kernel/form';
import { DURATION_EXAMPLES, parseDuration } from '../model/durations';

/** Left empty, it is the one proposed. */
export const askName = (form: Form, proposed: string, spec: { label?: string; help?: string; by?: Id } = {}): string =>
  form
    .text('name', proposed, { label: 'Its name', ...spec })
    .trim()
    .slice(0, LIMITS.name) || proposed;

export const askDuration = (form: Form, key: string, proposed: string, help?: string): string =>
  form.text(key, proposed, {
    label: 'Lasts',
    help,
    suggestions: DURATION_EXAMPLES,
    read: (text) => parseDuration(withVariables(text, () => undefined)),
  });
