// Who tries to recognise another's spell, and what the players learn.
import type { Id } from '../../base/schemas';
import type { NamedStep, Scene } from '../../kernel/scene';
import { whyCannotAct } from '../../mechanics/casts';
import { charactersAsOptions, inTurnOrder } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { secretly } from '../../model/line';
import { areOpposed, isHidden, stillHere } from '../../model/people';
import { skillIn, whyUnskilled } from './ability';
import { runningIn, unmask as giveTrueNames } from './running-spells';
import { spellIn } from './shaping';
import { levelIn } from './sheet';
import { SKILL_NAMES } from './skills';

const tellsThePlayers = (one: Character) => one.side !== 'foe' && !isHidden(one);

/** Those who could name the spell, and would want to. */
function likelyWitnesses(scene: Scene): Id[] {
  const { actorIfAny: caster } = scene;
  const isCurious = (one: Character) =>
    scene.recall('unknown') ? tellsThePlayers(one) : !caster || areOpposed(one, caster);
  return inTurnOrder(scene.state)
    .filter((one) => one.id !== caster?.id && levelIn(one, skillIn(scene)) > 0 && isCurious(one))
    .flatMap((one) => (whyCannotAct(scene, one, 'act', ['helpless']) ? [] : one.id));
}

/** As an unknown spell is cast, those who could name it are offered a roll. No odds of the cast rest on that. */
export const onlookers: NamedStep = (scene) => {
  const isSeen = scene.recall('unknown') && !scene.stage.foresight && !isHidden(scene.actor);
  return isSeen && likelyWitnesses(scene).length > 0 ? [{ steps: [{ try: [{ use: 'name the spell' }] }] }] : undefined;
};

/** The caster of a running spell is the actor while others study it. */
export const running: NamedStep = (scene) => {
  const { spell, skill, rarity, isUnknown, isSecret, caster } = runningIn(scene);
  const names = { skill, rarity, unknown: isUnknown, secret: isSecret };
  return void scene.bind({ ...names, spell: { name: spell }, action: spell, actor: caster?.id ?? null });
};

export const witnesses: NamedStep = (scene) => {
  const { state, stage } = scene;
  const skill = skillIn(scene);
  const form = stage.ask(() => `Identify ${spellIn(scene).name}`, true);
  const others = inTurnOrder(state).filter(({ id }) => id !== scene.actorIfAny?.id);
  const wanted = scene.recall('by') as Id | undefined;
  const chosen = form.several('who', wanted ? [wanted] : likelyWitnesses(scene), {
    label: 'Who tries',
    help: `It takes skill in ${SKILL_NAMES[skill]}.`,
    options: charactersAsOptions(state, others),
  });
  for (const one of stillHere(state, chosen)) form.object(whyUnskilled(one, skill));
  form.submitAs(chosen.length > 0 ? 'Identify' : 'Go on');
  return void scene.bind({ witnesses: chosen, sighted: { ...secretly('the spell', scene.recall('secret') === true) } });
};

export const recognise: NamedStep = (scene, input) =>
  stillHere(scene.state, scene.targets).some(tellsThePlayers) ? disclose(scene, input) : undefined;

export const disclose: NamedStep = (scene) => {
  if (!scene.recall('unknown')) return undefined;
  scene.bind({ unknown: false, action: spellIn(scene).name });
  return [{ steps: [{ say: 'The spell is {action}', secret: scene.recall('secret') === true }] }];
};

export const unmask: NamedStep = (scene) => {
  const spell = runningIn(scene);
  if (spell.isUnknown && !scene.recall('unknown')) scene.stage.change(() => giveTrueNames(spell));
  return undefined;
};
