// The 5s that act on spells which are running already.
import type { Id } from '../../base/schemas';
import { record } from '../../kernel/log';
import type { NamedStep, Scene } from '../../kernel/scene';
import { isHidden } from '../../model/people';
import { addEffect, mentionOf, effectInWords, effectOf } from '../../table/effects';

/** Proposes the spells that are on the targets. */
function tickEffects({ stage, state, targets, actor }: Scene, label: string): Id[] {
  if (stage.foresight) return [];
  const form = stage.ask(() => `${actor.name}: ${label}`);
  const effects = Object.values(state.world.effects);
  if (effects.length === 0) {
    form.note('No spell is running.');
    return [];
  }
  const options = effects.map((effect) => ({ value: effect.id, label: effectInWords(state, effect).gm }));
  const proposed = effects.flatMap(({ id, spell, bearer }) => (spell && bearer && targets.includes(bearer) ? id : []));
  return form.several('inRange', proposed, { label, options });
}

export const disrupt: NamedStep = (scene) => {
  const { stage, actor } = scene;
  const stopped = tickEffects(scene, 'Spells that stop, within 10 ft of the target');
  return stage.change((table) => {
    const placement = { bearer: null, source: actor.id, secret: isHidden(actor) };
    const disruption = addEffect(table, { name: 'Spells disrupted', duration: '1 round' }, placement);
    for (const effect of stopped.map((id) => effectOf(table.state, id))) {
      effect.suppressors.push(disruption.id);
      record(table, { type: 'effect', change: 'suppressed', effect: mentionOf(table.state, effect) });
    }
    return undefined;
  });
};

/** Four 5s that the GM imposes have no spell of their own, and take those that are running. */
export const perpetuate: NamedStep = (scene) => {
  const chosen = tickEffects(scene, 'Spells that become permanent');
  return scene.stage.change((table) => {
    for (const effect of chosen.map((id) => effectOf(table.state, id))) {
      effect.ends = { kind: 'removed' };
      const lasts = { ends: effect.ends, singleUse: effect.singleUse };
      record(table, { type: 'effect', change: 'retimed', effect: mentionOf(table.state, effect), lasts });
    }
    return undefined;
  });
};
