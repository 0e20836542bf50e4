// A glyph: a spell that has been cast and paid for, and waits on an item or place.
import { LIMITS } from '../../base/limits';
import type { Id, JsonObject } from '../../base/schemas';
import { log } from '../../kernel/log';
import type { NamedStep } from '../../kernel/scene';
import { charactersAsOptions, inTurnOrder, likelyTarget } from '../../mechanics/targets';
import { aside, say, secretly, series } from '../../model/line';
import { isHidden, stillHere } from '../../model/people';
import { proceeding } from '../../model/progress';
import { factsOf } from './landing';
import { recalled, remember } from './names';
import { mostTargetsOf, whyTooMany } from './objections';

const FIRING = [{ use: 'fire the glyph' }];

export const inscribe: NamedStep = (scene) => {
  const { actor } = scene;
  const [{ name }, { time, trigger }] = [recalled(scene, 'spell'), recalled(scene, 'waits')];
  const kept = ['spell', 'level', 'margin', 'effect'].map((key) => [key, scene.recall(key)]);
  const data = { ...(Object.fromEntries(kept) as JsonObject), ...factsOf(scene) };
  // The effect is gone by the time that its expiry runs, so that has all that it needs.
  const due = { ...data, action: name, actor: actor.id, object: recalled(scene, 'object'), secret: isHidden(actor) };
  const effect = {
    name: (/glyph/i.test(name) ? name : `Glyph of ${name}`).slice(0, LIMITS.name),
    note: trigger ? `Trigger: ${trigger}` : 'Waits to be fired.',
    duration: time,
    actions: { 'Fire it': { do: FIRING } },
  };
  const lasting = { data, spell: name, onExpiry: proceeding({ blocks: [{ steps: FIRING }], names: due }) };
  return [{ steps: [{ effect, place: '{object}' }], locals: { lasting } }];
};

/** Asks who is caught, and spends the glyph. Its maker may have left the game. */
export const catchInGlyph: NamedStep = (scene) => {
  const { state, stage, actorIfAny: maker } = scene;
  const [spell, object] = [recalled(scene, 'spell'), recalled(scene, 'object')];
  const form = stage.ask(() => `${spell.name} goes off`);
  const glyph = scene.recall('this') as Id | undefined;
  if (glyph && !(glyph in state.world.effects)) {
    form.note('This glyph is already gone.');
    return 'stop';
  }

  const anyFoe = () => inTurnOrder(state).find(({ side }) => side === 'foe')?.id;
  const likely = spell.deals === 'healing' ? undefined : maker ? likelyTarget(state, maker, 'foe') : anyFoe();
  const most = mostTargetsOf(spell);
  const spec = { label: 'Who is caught', options: charactersAsOptions(state), most: most ?? undefined, isAim: true };
  const targets = form.several('targets', likely ? [likely] : [], spec);
  form.object(whyTooMany(spell.name, most, targets.length));
  form.submitAs('Fire it');

  const secret = glyph ? glyph in state.secretEffects : scene.recall('secret') === true;
  const action = secretly(spell.name, secret);
  remember(scene, { targets, action, secret, headline: 'Fire {action}' });
  if (glyph) stage.endEffect(glyph, 'silently');
  const upon = targets.length > 0 ? aside(say`, and catches ${series(stillHere(state, targets))}`) : '';
  return void stage.change((table) => log(table, 'result', say`${action}${object && ` on ${object}`} goes off${upon}`));
};
