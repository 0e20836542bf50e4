// What a seat has filled into a page: whether it can be sent, and how the GM reads it.
import { refuse } from '../../base/refusal';
import { readRealDice } from '../../dice/real-dice';
import type { Roll } from '../../dice/roll';
import type { Asked } from './pages';
import { changeBy, type SeatChoice } from './view';

/** Refuses a page that cannot be sent. Gives the real dice that were typed for it, by the prompt's own keys. */
export function checkAnswer({ page, rolls, isStale }: Asked, faces: Record<string, string>): Record<string, Roll> {
  if (page.obstacle) refuse(page.obstacle);
  if (isStale) refuse('One of those choices is no longer open. Look again.');
  const typed = Object.entries(faces).map(([own, text]) => {
    const { key, request } = rolls.get(own) ?? refuse('That roll is no longer asked for. Look again.');
    return [key, readRealDice(request.dice, text, request.needs)] as const;
  });
  return Object.fromEntries(typed);
}

/** For the GM's list: whom it is aimed at, its public choices, whatever is not as proposed or may spend something, its costs and any real dice. */
export function answerInWords({ page, changed, named, remarks }: Asked, typed: Record<string, Roll>): string {
  const isAboutPeople = (one: SeatChoice) => 'options' in one && one.options.some(({ side }) => side);
  const choices = page.choices.flatMap((one) => {
    const maySpend = one.value === true || (one.kind === 'number' && one.value !== 0);
    if (!changed.includes(one) && !named.includes(one.key) && !isAboutPeople(one) && !maySpend) return [];
    if (one.kind === 'toggle') return one.value ? one.label : `${one.label}: no`;
    const value = [one.value].flat().join(', ');
    return value || changed.includes(one) ? `${one.label}: ${value || 'none'}` : [];
  });
  const dice = Object.values(typed).map(
    ({ dice, total }) => `Real dice: ${dice.map(({ face }) => `${face} `).join('')}= ${total}`,
  );
  const costs = page.costs.flatMap((cost) => (cost.total === 0 ? [] : `${cost.label} ${changeBy(cost)}`));
  const terms = page.terms.map(({ label, shown }) => `${label}: ${shown}`);
  return [...remarks, ...terms, ...choices, ...costs, ...dice].join(' · ');
}
