// A creature's actions and triggers, as lines of Markdown for its entry.
import { capitalized } from '@shared/base/words';
import type { Creature } from '@shared/library/creature';
import { escaped } from '@shared/library/intake/markdown';
import type { ActionDesign } from '@shared/model/steps';

function limitOf({ uses, refills, recharge }: ActionDesign): string | undefined {
  if (recharge) return `recharge ${recharge}${recharge < 6 ? '–6' : ''}`;
  if (uses === undefined) return undefined;
  return refills ? `${uses} per ${refills}` : `${uses} in all`;
}

const line = (name: string, ...parts: (string | undefined)[]) =>
  [`**${escaped(name)}**`, ...parts].filter(Boolean).join(' · ');

export const actionLines = ({ actions = {} }: Pick<Creature, 'actions'>): string[] =>
  Object.entries(actions)
    .filter(([, { hidden }]) => !hidden)
    .map(([name, action]) => line(name, limitOf(action), action.text));

export const triggerLines = ({ triggers = [] }: Pick<Creature, 'triggers'>): string[] =>
  triggers.map(({ name, on }) => (name ? line(name, `on ${on}`) : line(capitalized(on))));
