// Offering someone a spell of theirs, in answer to something that has happened.
import { isFields, type Id, type JsonObject } from '../../base/schemas';
import { nameKey } from '../../dice/formula';
import type { NamedStep } from '../../kernel/scene';
import type { Campaign } from '../../model/campaign';
import { proceeding } from '../../model/progress';
import type { Steps } from '../../model/steps';
import { starting } from '../actions';
import { spellOf } from '../casts';
import { knownSpell } from '../known-spells';
import { ruleNamed } from '../rulebook';

const isWaiting = ({ world }: Campaign, offered: string) =>
  Object.values(world.procedures).some(({ command: { names } }) => isFields(names) && names.offered === offered);

/**
 * Offers the actor their spell of that `name`, to cast at the targets. It is a cast of its own, so it holds nothing up.
 * Several blows from one foe bring one offer.
 */
export const offer: NamedStep = (scene, { name }) =>
  scene.stage.change((table) => {
    const { actor } = scene;
    const targets: Id[] = [...scene.targets];
    const id = knownSpell(table, actor, nameKey(typeof name === 'string' ? name : ''));
    const offered = [actor.id, id, ...targets].join(' ');
    if (!id || !table.library.get(id) || isWaiting(table.state, offered)) return undefined;

    const spell = spellOf(table, id, table.system.spell);
    const cast = ruleNamed(table.system, 'actions', 'cast').do.filter(
      (one) => !('step' in one && one.step === 'spell'),
    );
    const steps: Steps = [
      { ask: '{actor}: {action}?' },
      { choose: 'reacts', by: 'actor', label: '{action}', default: 'not barred("reaction")' },
      { if: 'reacts', then: cast },
    ];
    const names = { offered, spell: spell as JsonObject };
    table.begin(proceeding(starting(spell.name, steps, { actor: actor.id, targets }, names)));
    return undefined;
  });
