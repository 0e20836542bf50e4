// The steps that find who rolls, and the dice that each of them picks up.
import { refuse } from '../../base/refusal';
import type { Form } from '../../kernel/form';
import { log } from '../../kernel/log';
import type { NamedStep, Scene } from '../../kernel/scene';
import { IN_SECRET } from '../../mechanics/check-modifiers';
import { charactersAsOptions, inTurnOrder } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { areOpposed, isHidden, stillHere } from '../../model/people';
import { askForTrait, askPool, castingAttribute, spellSources, testSources, type Hand, type Recipe } from './dice-pool';
import { isGroupTest, recalled, remember } from './names';
import { whyNotCaster } from './objections';
import { sheetOf, type NamedTrait } from './sheet';
import { isNamedTrait } from './traits';
import { KINDS } from './veil';

/** The sheet, with the trait that it lacked. */
function sheetWith({ stage }: Scene, form: Form, roller: Character, trait: NamedTrait) {
  const { own, learned } = askForTrait(form, roller, trait);
  if (trait in learned) stage.learn(roller, learned);
  return own;
}

function askHelpers(scene: Scene, isRitual: boolean): Character[] {
  const { state, actor, stage } = scene;
  const able = inTurnOrder(state).filter((other) => other.id !== actor.id && !whyNotCaster(scene, other));
  if (able.length === 0) return [];
  // Each helper shares the cost and risks the backlash, so only one is proposed, and only for a ritual.
  const friend = isRitual && able.find((other) => !areOpposed(actor, other));
  const spec = { label: 'Other casters', by: actor.id, options: charactersAsOptions(state, able) };
  return stillHere(state, stage.form.several('helpers', friend ? [friend.id] : [], spec));
}

const REPLIES = [
  { value: 'joins', label: 'Joins' },
  { value: 'declines', label: 'Declines' },
];

/** Asked before the Veil is rolled, since a later refusal would change the shares that others have agreed to. */
function agreesToHelp(scene: Scene, form: Form, helper: Character): boolean {
  const { actor, stage } = scene;
  const spell = recalled(scene, 'spell').name;
  form.tell(helper.id, `${actor.name} asks ${helper.name} to help cast ${spell}.`, { isInRequest: true });
  form.tell(helper.id, 'Each caster pays a share of the mana, and takes backlash if it fails.');
  // A seat can ask anyone, but only the GM speaks for the other side.
  if (areOpposed(actor, helper)) stage.form.leaveToGm();
  if (form.choice('reply', 'joins', { label: 'Helping', by: helper.id, options: REPLIES }) === 'joins') return true;
  stage.change((table) => log(table, 'result', say`${helper} declines to help ${actor}`));
  return false;
}

export const askBlood = (form: Form, caster: Character, proposed = false): boolean =>
  sheetOf(caster).bloodMagic &&
  form.toggle('blood', proposed, { label: 'Blood magic', by: caster.id, help: 'Half the mana, and as much stun.' });

/** Steps 1 to 3, for the spell or for a `recipe`. Binds `hands`. */
export const spellPools: NamedStep = (scene, input) => {
  const { actor, stage, targets } = scene;
  const kind = recalled(scene, 'kind');
  const isShared = kind !== 'counterspell' && KINDS[kind].takesHelpers === true;
  const hands = [actor, ...(isShared ? askHelpers(scene, kind === 'ritual') : [])].flatMap((one) => {
    const form = one === actor ? stage.form : stage.form.row(one.id, one.name);
    if (one !== actor && !agreesToHelp(scene, form, one)) return [];
    const isOnSelf = input.isOnSelf ?? targets.every((target) => target === one.id);
    const recipe = { ...((input.recipe as object | undefined) ?? recalled(scene, 'spell')), isOnSelf } as Recipe;
    const own = sheetWith(scene, form, one, castingAttribute(sheetOf(one), recipe));
    const hand = askPool(form, scene, one, spellSources(own, recipe), { isSpell: true, isFolded: isShared });
    return { ...hand, usesBlood: askBlood(form, one) };
  });
  return void remember(scene, { hands });
};

function testHand(scene: Scene, roller: Character, isInGrid: boolean): Hand {
  const form = isInGrid ? scene.stage.form.row(roller.id, roller.name) : scene.stage.form;
  const key = (scene.recall('tested') as string | undefined) ?? refuse('Choose a trait to test.');
  const own = isNamedTrait(key) ? sheetWith(scene, form, roller, key) : sheetOf(roller);
  return askPool(form, scene, roller, testSources(own, key), {
    isSpell: false,
    isFolded: isInGrid,
    // A prompt with a foe's choice in it would reach no seat.
    isGms: isInGrid && (roller.side === 'foe' || isHidden(roller)),
    isSparing: scene.recall(IN_SECRET) === true,
  });
}

/** The actor's, for the trait that is `tested`. Binds `hands`. Stored prompts and games that extend this one name it. */
export const testPool: NamedStep = (scene) =>
  void remember(scene, { hands: [testHand(scene, scene.actor, false)], group: null });

/** The same for each target, in a grid if there are several. */
export const testPools: NamedStep = (scene) => {
  const isGroup = scene.targets.length > 1;
  const hands = scene.people('targets').map((one) => testHand(scene, one, isGroup));
  return void remember(scene, { hands, group: isGroup ? hands : null });
};

/** Of a group's hands, leaves the actor's alone in `hands`. */
export const ownHand: NamedStep = (scene) => {
  if (isGroupTest(scene))
    remember(scene, { hands: recalled(scene, 'group')?.filter(({ roller }) => roller === scene.actor.id) });
  return undefined;
};
