import { folded, listed } from '../../base/words';
import type { Form } from '../../kernel/form';
import type { Game, Table } from '../../kernel/table';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { houseRulesOf } from './house-rules';
import { componentNamed, hasKeptItems, itemsOf, logBelongings, removeItem } from './items';

const SUPPLIES = [
  { value: 'right', label: 'All there' },
  { value: 'substitutes', label: 'Substitutes' },
  { value: 'none', label: 'Without' },
] as const;

export interface Supply {
  /** The components that the cast burns, if the caster carries them. */
  burns: string[];
  /** The chance of trouble, in percent. */
  trouble: number;
}

export const componentsIn = (text: string): string[] => text.split(',').flatMap((name) => name.trim() || []);

const hasFetishFor = (state: Campaign, caster: Character, component: string): boolean =>
  itemsOf(state, caster).some(({ standsFor }) => folded(standsFor) === folded(component));

/** Asks how well the caster is supplied, and declares the roll for trouble if that is called for. */
export function askSupply(form: Form, game: Game, caster: Character, needed: string[]): Supply {
  if (needed.length === 0) return { burns: [], trouble: 0 };
  const { state } = game;
  const burns = needed.filter((component) => !hasFetishFor(state, caster, component));
  const isTakenOnTrust = caster.side !== 'party' && !hasKeptItems(state, caster);
  const missing = isTakenOnTrust ? [] : burns.filter((component) => !componentNamed(state, caster, component));
  const proposed = missing.length === 0 ? 'right' : missing.length < needed.length ? 'substitutes' : 'none';
  const supply = form.choice('components', proposed, {
    label: 'Components',
    help: `Needs ${listed(needed)}.${missing.length > 0 ? ` ${caster.name} has no ${listed(missing, 'or')}.` : ''}`,
    options: SUPPLIES,
  });

  const trouble = supply === 'right' ? 0 : houseRulesOf(game).trouble;
  if (trouble > 0)
    form.roll('trouble', { label: say`${caster} risks trouble, on ${trouble} or less`, dice: 'd100', by: caster.id });
  return { burns: supply === 'none' ? [] : burns, trouble };
}

export function burnComponents(table: Table, caster: Character, { burns }: Supply): void {
  for (const name of burns) {
    const pile = componentNamed(table.state, caster, name);
    if (!pile) continue;
    removeItem(table, caster, pile, 1);
    logBelongings(table, caster, `uses up ${pile.name} (${pile.count - 1} left)`);
  }
}
