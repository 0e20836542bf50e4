// Several attacks from one prompt. Each has a line of its grid, and they are then made in turn with no more questions.
import { findNamed } from '../../base/names';
import { refuse } from '../../base/refusal';
import type { Id, JsonObject } from '../../base/schemas';
import { numberOf } from '../../dice/evaluate';
import { nameKey } from '../../dice/formula';
import type { Form } from '../../kernel/form';
import type { NamedStep, Scene, Sequel } from '../../kernel/scene';
import type { Game } from '../../kernel/table';
import type { Attack, Character } from '../../model/character';
import { areOpposed, bodyOf, isHidden, stillHere } from '../../model/people';
import type { StepOf, Steps } from '../../model/steps';
import { isAtZeroHealth } from '../../table/pools';
import { askModifiers, askOneOff, modifiersFor, settledIn } from '../check-modifiers';
import { subjectOf } from '../modifiers';
import { ruleNamed } from '../rulebook';
import { actionName } from '../scene';
import { charactersAsOptions, inTurnOrder } from '../targets';
import { asWeapon } from './attack';

const MOST_ATTACKS = 30;

/** The attacks' names, where the step gives them. */
function plannedIn({ attacks: given }: StepOf<'attacks'>, scene: Scene): (string | undefined)[] {
  const count = Array.isArray(given) ? given.length : Math.floor(numberOf(given, scene.scope));
  if (count > MOST_ATTACKS) refuse(`One step can make at most ${MOST_ATTACKS} attacks.`);
  return Array.from({ length: count }, (_, at) => (Array.isArray(given) ? given[at] : undefined));
}

function askWeapon(row: Form, { id, attacks, name }: Character, wanted: string | undefined): Attack {
  const usual =
    (wanted ? findNamed(attacks, wanted, `attack of ${name}’s`) : attacks[0]) ?? refuse(`${name} has no saved attack.`);
  if (attacks.length === 1) return usual;
  const options = attacks.map((one, at) => ({ value: `${at}`, label: one.name }));
  return attacks[Number(row.choice('with', `${attacks.indexOf(usual)}`, { label: 'With', by: id, options }))] ?? usual;
}

export function attacks(step: StepOf<'attacks'>, scene: Scene): Sequel {
  const { actor, stage, state, system } = scene;
  const targets = stillHere(state, scene.targets);
  const [first] = targets;
  if (!first) return undefined;
  const form = stage.ask(() => scene.line('{actor}: {action}').gm);
  const options = charactersAsOptions(state, targets);
  const tags = [...(ruleNamed(system, 'checks', 'attack').tags ?? []), ...(step.tags ?? [])];

  const isRolled = step.do?.some((one) => 'check' in one) ?? true;
  // Any other check has a prompt of its own for its modifiers.
  const isSettled = step.do?.some((one) => 'check' in one && nameKey(one.check) === 'attack') ?? true;
  const lines = plannedIn(step, scene).map((wanted, at) => {
    const row = form.row(`attack${at + 1}`, `Attack ${at + 1}`);
    const weapon = step.do ? undefined : askWeapon(row, actor, wanted);
    const usual = targets[at % targets.length] ?? first;
    const id = targets.length > 1 ? row.choice('at', usual.id, { label: 'At', by: actor.id, options }) : usual.id;
    const locals: JsonObject = {
      targets: [id],
      ...(weapon && { weapon: asWeapon(scene, weapon), action: weapon.name }),
    };
    const subject = subjectOf(['attack', 'check', ...tags, ...(weapon?.tags ?? [])]);
    const target = targets.find((one) => one.id === id);
    const switched =
      form.isShown && isSettled
        ? askModifiers(row, modifiersFor(scene.with(locals), subject, actor, target)).switched
        : [];
    return { name: weapon?.name ?? actionName(scene).gm, locals, switched, target };
  });

  const oneOff = isSettled ? askOneOff(form) : '';
  const steps = step.do ?? ruleNamed(system, 'actions', 'attack').do;
  scene.bind({ turned: null });
  return lines.map((line, at) => {
    const alike = lines.filter(({ name }) => name === line.name);
    const label = alike.length > 1 ? `${line.name} ${alike.indexOf(line) + 1}` : line.name;
    const locals = { ...line.locals, settled: { switched: line.switched, oneOff, label, at } };
    const made: Steps = [{ each: 'targets', do: steps }];
    const { target } = line;
    // Those that need no roll land all at once, and whoever was down to begin with was meant.
    if (!isRolled || !target || isDown(scene, target) || !lines.slice(0, at).some((one) => one.target === target))
      return { steps: made, locals };
    stage.foresight?.assume('Every attack is made as if its target were still standing.');
    return { steps: stage.foresight ? made : [{ step: 'follow', data: { made, label } }], locals };
  });
}

const isDown = (game: Game, one: Character) => bodyOf(game.state, one.id).defeated || isAtZeroHealth(game, one);

const NOBODY = 'nobody';

/** Before an attack that follows another at the same target. If they have dropped, the GM says where it goes instead. */
export const follow: NamedStep = (scene, { made, label }) => {
  const { actor, stage, state } = scene;
  const steps = made as Steps;
  const turned = (scene.recall('turned') ?? {}) as Record<Id, Id>;
  const [planned = ''] = scene.targets;
  const latest = turned[planned] ?? planned;
  const [target] = stillHere(state, [latest]);
  if (!target) return undefined;
  if (!isDown(scene, target)) return [{ steps, locals: { targets: [latest] } }];

  const news = `${target.name} has dropped before ${actor.name}’s ${label as string}`;
  // A line with dice in it has named its target, and nobody else is to be hit unasked.
  if (stage.diceLeft) refuse(`${news}. Leave out the dice from there on.`);
  if (stage.diceLeft === 0) return undefined;
  const form = stage.ask(() => news, true);
  const standing = inTurnOrder(state).filter((one) => areOpposed(actor, one) && !isDown(scene, one));
  const options = [{ value: NOBODY, label: 'Nobody' }, ...charactersAsOptions(state, [...standing, target])];
  const id = form.choice('instead', standing.find((one) => !isHidden(one))?.id ?? NOBODY, {
    label: 'It goes at',
    isAim: true,
    options,
  });
  scene.bind({ turned: { ...turned, [planned]: id } });
  if (id === NOBODY) return undefined;
  // What was ticked for one target, such as cover, says nothing of another.
  const settled = { ...settledIn(scene), ...(id !== planned && { switched: [] }) };
  return [{ steps, locals: { targets: [id], settled } }];
};
