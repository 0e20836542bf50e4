// Carrying out the stunts that were bought, around the spell itself.
import { sum } from '../../base/breakdown';
import type { Id, JsonObject } from '../../base/schemas';
import type { NamedStep } from '../../kernel/scene';
import type { Outcome } from '../../mechanics/outcomes';
import type { Block } from '../../model/progress';
import type { Steps } from '../../model/steps';
import { spellIn } from './spells';
import { writtenStunts } from './stunt-menu';
import { STANDARD_STUNTS, type Picks } from './stunts';

/** The damage is rolled once for all, and Mighty Spell's die joins the same blow, so that armour counts once. */
function mighty({ damage, damageType: type, ...outcome }: Outcome, drains: boolean): Outcome {
  const blow: Steps = [
    { let: 'might', be: 0 },
    {
      roll: 'd6',
      as: 'might',
      if: 'target = mightyAt',
      label: '{actor} rolls Mighty Spell’s extra die',
      secret: 'target.hidden',
    },
    { damage: 'harm + might', type, as: 'dealt' },
    ...(drains ? [{ heal: 'dealt', who: 'actor', if: 'dealt' }] : []),
  ];
  const steps: Steps = [
    { roll: damage, as: 'harm', label: '{actor} rolls damage for {action}' },
    { each: 'targets', do: blow },
  ];
  return { ...outcome, damage: '', damageType: type, do: [...(damage ? steps : []), ...(outcome.do ?? [])] };
}

/** The spell, with what `picks` add to it. */
export const boostedSpell: NamedStep = (scene) => {
  const picks = scene.recall('picks') as Picks;
  const spell = spellIn(scene);
  const written = [...writtenStunts(scene)].flatMap(([key, stunt]) => (key in picks ? stunt : []));
  const boost = (picks.puissant ?? 0) + sum(written.map(({ spellpower }) => spellpower));
  const outcomes = picks.mighty && {
    full: mighty(spell.full, spell.drains),
    partial: mighty(spell.partial, spell.drains),
  };
  const locals = { boost, spell: { ...spell, ...(outcomes || {}) } } as unknown as JsonObject;
  return [{ steps: [{ use: 'Spell effect' }], locals }];
};

/** Those that follow the spell, in the order picked. Each is given what it needs, since Fast Casting names a new spell. */
export const laterStunts: NamedStep = (scene) => {
  const written = writtenStunts(scene);
  const affected = (scene.recall('affected') ?? []) as Id[];
  const cast = { mana: scene.recall('mana') ?? 0 };
  scene.bind({ wanted: null, targets: [], object: '' });
  return Object.keys(scene.recall('picks') as Picks).flatMap((key): Block[] => {
    const stunt = written.get(key);
    if (!stunt) {
      // A second cast has odds of its own.
      const steps =
        key === 'fast' && scene.stage.foresight ? [] : STANDARD_STUNTS.find((one) => one.key === key)?.after;
      return steps ? [{ steps }] : [];
    }
    const on = (targets: Id[], outcome: Outcome): Block => ({
      steps: [{ step: 'outcome', data: { of: outcome as unknown as JsonObject } }],
      locals: { ...cast, action: stunt.name, targets },
    });
    return [...(affected.length > 0 ? [on(affected, stunt.onTargets)] : []), on([scene.actor.id], stunt.onCaster)];
  });
};
