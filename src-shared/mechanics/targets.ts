// Choosing whom something is aimed at. There is no map, so ranges are the GM's to judge.
import { LIMITS } from '../base/limits';
import type { Id } from '../base/schemas';
import type { Form, Option } from '../kernel/form';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import {
  areOpposed,
  bodyOf,
  isHazard,
  isHidden,
  isPresent,
  present,
  presentCharacter,
  stillHere,
} from '../model/people';
import type { Aim } from '../model/steps';
import { turnsInOrder } from '../table/order';

/** Every creature present, or those `among` some, in turn order. */
export function inTurnOrder(state: Campaign, among?: readonly Id[]): Character[] {
  const ids = among ? turnsInOrder(state).filter((id) => among.includes(id)) : turnsInOrder(state);
  return stillHere(state, ids).filter((one) => !isHazard(one));
}

export function charactersAsOptions(state: Campaign, characters: readonly Character[] = inTurnOrder(state)): Option[] {
  return characters.map((character) => ({
    value: character.id,
    label: character.name,
    hint: bodyOf(state, character.id).defeated ? 'defeated' : isHidden(character) ? 'hidden' : undefined,
  }));
}

type Futility = (target: Character) => boolean;

/** The first opponent who is standing and can be seen, and on whom it is not wasted; or the actor for something helpful. */
export function likelyTarget(state: Campaign, actor: Character, aim: Aim, isWasted?: Futility): Id | undefined {
  if (aim !== 'foe') return aim === 'nobody' ? undefined : actor.id;
  const opponents = inTurnOrder(state).filter((other) => areOpposed(actor, other) && !bodyOf(state, other.id).defeated);
  const seen = opponents.filter((other) => !isHidden(other));
  const useful = isWasted && seen.length > 1 ? seen.find((other) => !isWasted(other)) : undefined;
  return (useful ?? seen[0] ?? opponents[0])?.id;
}

export interface Aiming {
  targets: Id[];
  /** The thing or place aimed at instead of anyone. May be empty. */
  object: string;
}

/** For each prompt up to the payment. It refuses if all of the targets have left, which calls a waiting cast off. */
export function checkAim(form: Form, state: Campaign, aim: Aim, targets: readonly Id[]): void {
  const here = targets.filter((id) => isPresent(state, id));
  if (here.length === 0) return targets.forEach((id) => presentCharacter(state, id));
  const gone = targets.length - here.length;
  if (gone > 0) form.note(`${gone} of the ${targets.length} targets ${gone === 1 ? 'has' : 'have'} left.`);
  if (aim === 'foe' && here.every((id) => bodyOf(state, id).defeated))
    form.object(`${here.length === 1 ? 'The target is' : 'All of the targets are'} defeated.`);
}

/** The target fields of a cast. With nobody ticked it asks for an object, which may be left blank. */
export function aimAt(
  form: Form,
  state: Campaign,
  caster: Character,
  aim: Aim,
  wanted: Partial<Aiming>,
  most: number | null = null,
  isWasted?: Futility,
): Aiming {
  // Where nobody can change them, there is no need to list everyone else.
  const settled = !form.isShown && wanted.targets?.length ? wanted.targets : undefined;
  const likely =
    wanted.object || settled?.some((id) => isPresent(state, id))
      ? undefined
      : likelyTarget(state, caster, aim, wanted.targets ? undefined : isWasted);
  const options = charactersAsOptions(state, settled && inTurnOrder(state, settled));
  if (form.hasLostAll('targets', options)) form.problem('The chosen target is no longer there. Choose again.');
  const ticked = form.several('targets', wanted.targets ?? (likely ? [likely] : []), {
    label: most === 1 ? 'Target' : 'Targets',
    help: most !== null && most > 1 ? `Up to ${most}` : undefined,
    by: caster.id,
    most: most ?? undefined,
    none: 'An object, or nobody',
    isAim: true,
    options,
  });
  // Real dice and the attacks of a volley go to them in the order that they were named.
  const targets = [...new Set([...(wanted.targets ?? []).filter((id) => ticked.includes(id)), ...ticked])];
  checkAim(form, state, aim, form.isGiven('targets') ? targets : (wanted.targets ?? targets));
  const object =
    targets.length > 0
      ? ''
      : form.text('object', wanted.object ?? '', {
          label: 'Or an object',
          help: 'Leave it empty for no target.',
          by: caster.id,
        });
  if (aim === 'foe' && state.world.encounter && !likely && targets.length === 0 && !object.trim())
    form.object('No foe is left to aim at.');
  return { targets, object: object.trim().slice(0, LIMITS.name) };
}

/** Asks the GM to tick who is in range. */
export function tickInRange(
  form: Form,
  state: Campaign,
  label: string,
  proposed: readonly Id[] = [],
  except: readonly Id[] = [],
): Id[] {
  const candidates = present(state).filter(({ id }) => !except.includes(id));
  return form.several('inRange', proposed, { label, options: charactersAsOptions(state, candidates) });
}

/** Which targets let the spell through. Friends are ticked if it `helps`, and foes are offered if it `mayHelp`. */
export function askWhoIsWilling(
  form: Form,
  state: Campaign,
  caster: Character,
  targets: readonly Id[],
  { label, helps, mayHelp = helps }: { label: string; helps: boolean; mayHelp?: boolean },
): Id[] {
  const friends = stillHere(state, targets).filter((target) => !areOpposed(caster, target));
  const candidates = mayHelp ? stillHere(state, targets) : friends;
  if (candidates.length === 0) return [];
  const options = charactersAsOptions(state, candidates);
  return form.several('willing', helps ? friends.map(({ id }) => id) : [], { label, options });
}
