// A creature's actions and triggers, as lines of Markdown for its entry.
import { capitalized } from '@shared/base/words';
import type { Creature } from '@shared/library/creature';
import { escaped } from '@shared/library/intake/markdown';
import { limitOf } from '@shared/mechanics/describing/stat-block';

const line = (name: string, ...parts: (string | undefined)[]) =>
  [`**${escaped(name)}**`, ...parts].filter(Boolean).join(' · ');

export const actionLines = ({ actions = {} }: Pick<Creature, 'actions'>): string[] =>
  Object.entries(actions)
    .filter(([, { hidden }]) => !hidden)
    .map(([name, action]) => line(name, limitOf(action), action.text));

export const triggerLines = ({ triggers = [] }: Pick<Creature, 'triggers'>): string[] =>
  triggers.map(({ name, on }) => (name ? line(name, `on ${on}`) : line(capitalized(on))));
