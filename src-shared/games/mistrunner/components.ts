// The components of a cast.
import { folded, listed } from '../../base/words';
import type { NamedStep } from '../../kernel/scene';
import { componentNamed, hasKeptItems, itemsOf, logBelongings, removeItem } from './items';
import { spellIn } from './shaping';

const SUPPLIES = [
  { value: 'right', label: 'All there' },
  { value: 'substitutes', label: 'Substitutes' },
  { value: 'none', label: 'Without' },
] as const;

/** If they are `needed`, it uses them up, and binds `lacking` unless all are the right ones. */
export const components: NamedStep = (scene, input) => {
  const { state, stage, actor } = scene;
  const written = input.needed ? spellIn(scene).components : '';
  const needed = written.split(',').flatMap((name) => name.trim() || []);
  if (needed.length === 0) return void scene.bind({ lacking: false });

  const burns = needed.filter((name) => !itemsOf(state, actor).some((item) => folded(item.standsFor) === folded(name)));
  const isTakenOnTrust = actor.side !== 'party' && !hasKeptItems(state, actor);
  const missing = isTakenOnTrust ? [] : burns.filter((name) => !componentNamed(state, actor, name));
  const lack = missing.length > 0 ? `${actor.name} has no ${listed(missing, 'or')}.` : '';
  const proposed = missing.length === 0 ? 'right' : missing.length < needed.length ? 'substitutes' : 'none';
  const help = `Needs ${listed(needed)}. ${lack}`.trim();
  const supply = stage.form.choice('components', proposed, { label: 'Components', help, options: SUPPLIES });
  // The odds of a long cast are shown before this field is.
  if (!stage.form.isShown) stage.foresight?.assume(lack);

  stage.change((table) => {
    for (const name of supply === 'none' ? [] : burns) {
      const pile = componentNamed(table.state, actor, name);
      if (!pile) continue;
      removeItem(table, actor, pile, 1);
      logBelongings(table, actor, `uses up ${pile.name} (${pile.count - 1} left)`);
    }
  });
  return void scene.bind({ lacking: supply !== 'right' });
};
