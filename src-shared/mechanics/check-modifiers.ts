// The modifiers of one check, as its prompt lists them: each can be switched off, and the GM can add one of their own.
import type { Id } from '../base/schemas';
import { listed, signed } from '../base/words';
import { holds, termOf } from '../dice/evaluate';
import { namesIn, type Scope } from '../dice/formula';
import { notationOf } from '../dice/printing';
import type { Form } from '../kernel/form';
import type { Scene } from '../kernel/scene';
import type { Character } from '../model/character';
import type { Modifier } from '../model/modifier';
import { isHidden } from '../model/people';
import { worksInSecret } from '../table/secret-effects';
import type { Adjustment } from './check-dice';
import { formulaInWords } from './describing/formulas';
import { gathered, type Applying, type Gathered, type Subject } from './modifiers';
import { scopeOfModifier } from './stats';

export interface Chosen {
  adjustments: Adjustment[];
  /** The single-use effects that the check uses up. */
  spends: Id[];
  /** The labels of those that the GM has ticked or unticked. */
  switched: string[];
}

/** Bound where the players must not learn of a check. They would miss a single-use effect, so it is only offered. */
export const IN_SECRET = 'insecret';

export const isSingleUse = ({ source }: Applying): boolean => source.effect?.singleUse === true;

/** Those of the roller and of the step, and those that the opponent has for checks aimed at them. */
export function modifiersFor(
  scene: Scene,
  subject: Subject,
  roller: Character,
  opponent: Character | undefined,
  ofStep?: readonly Partial<Modifier>[],
) {
  const scope = (one: Applying) =>
    scopeOfModifier(scene, one, { other: one.bearer.id === roller.id ? opponent : roller, scope: scene.scope });
  const from = (bearer: Character, isAimed: boolean) =>
    gathered(scene, bearer, isAimed ? subject.aimed : subject.own, {
      isMet: (one, condition) => holds(condition, scope(one)),
      more: ofStep && !isAimed ? { name: '', isOfRules: true, modifiers: ofStep } : undefined,
    });
  const found = from(roller, false);
  if (opponent && opponent.id !== roller.id) {
    const theirs = from(opponent, true);
    found.applying.push(...theirs.applying);
    found.offered.push(...theirs.offered);
    found.passedOver.push(...theirs.passedOver);
  }
  const isSpared = (one: Applying) =>
    isSingleUse(one) &&
    !one.modifier.forbid &&
    scene.recall(IN_SECRET) === true &&
    !isHidden(one.bearer) &&
    !worksInSecret(scene.state, one.source.effect);
  if (found.applying.some(isSpared)) {
    found.offered.push(...found.applying.filter(isSpared));
    found.applying = found.applying.filter((one) => !isSpared(one));
  }
  const { applying, offered, passedOver } = found;
  for (const { modifier, label } of applying)
    if (modifier.forbid) scene.stage.forbid(`${roller.name} cannot do that, because of ${label}.`);
  return {
    roller: roller.id,
    applying: applying.filter(({ modifier }) => !modifier.forbid),
    offered,
    passedOver,
    scope,
    isChosen: (name: string) => scene.recall(name) !== undefined,
  };
}

/** Such as "Wounded +0". Not one that reads a choice of the action's, since the same prompt may yet change that. */
function comesToNothing(one: Applying, scope: Scope, isChosen: (name: string) => boolean): boolean {
  const { add, dice, roll, reroll, step, widen, result, turns, assumed } = one.modifier;
  if (isSingleUse(one) || roll || reroll || step || widen || result || turns || assumed) return false;
  const amounts = [add, dice].filter((formula) => formula !== undefined);
  // One with no amount at all is there as a reminder.
  return (
    amounts.length > 0 &&
    amounts.every((formula) => {
      const term = termOf(formula, scope);
      return term.kind === 'number' && term.value === 0 && !namesIn(formula).some(([name = '']) => isChosen(name));
    })
  );
}

/** With no prompt, those that were `switched` in an earlier one are switched again. */
export function askModifiers(
  form: Form,
  found: ReturnType<typeof modifiersFor>,
  switched: readonly string[] = [],
): Chosen {
  const { roller, applying, offered, passedOver, scope, isChosen } = found;
  const adjustment = (one: Applying) => ({
    modifier: one.modifier,
    scope: scope(one),
    count: one.count,
    effect: one.source.effect,
  });
  if (!form.isShown && switched.length === 0)
    return { adjustments: applying.map(adjustment), switched: [], spends: singleUsesIn(applying) };
  const isSwitched = ({ label }: Applying) => switched.includes(label);
  let chosen = [...applying.filter((one) => !isSwitched(one)), ...offered.filter(isSwitched)];
  const help = whyNotApplied(passedOver);
  const isIdle = (one: Applying) => one.bearer.id === roller && comesToNothing(one, scope(one), isChosen);
  const idle = form.isShown ? applying.filter(isIdle) : [];
  const counting = applying.filter((one) => !idle.includes(one));
  if (form.isShown && counting.length + offered.length > 0) {
    const all = [...counting, ...offered];
    const options = [...Map.groupBy(all, ({ label }) => label)].map(([label, some]) => ({
      value: label,
      label,
      hint: some.map((one) => inWords(adjustment(one))).join(', '),
    }));
    const proposed = counting.map(({ label }) => label);
    const ticked = form.several('modifiers', proposed, { label: 'Modifiers', help, by: roller, options });
    // One that shares its label with another that applies is not ticked along with it.
    chosen = all.filter((one) => ticked.includes(one.label) && applying.includes(one) === proposed.includes(one.label));
    chosen.push(...idle);
  } else if (help) form.note(help);
  return {
    adjustments: chosen.map(adjustment),
    switched: [...applying, ...offered].flatMap((one) =>
      chosen.includes(one) === applying.includes(one) ? [] : one.label,
    ),
    spends: singleUsesIn(chosen),
  };
}

/** One that is for another setting of the rules is not worth a word. */
function whyNotApplied(passedOver: Gathered['passedOver']): string | undefined {
  const reasons = passedOver.flatMap(({ label, unmet }) => {
    if (unmet === undefined) return `${label} again (it does not stack)`;
    return namesIn(unmet).some(([head]) => head === 'rules') ? [] : `${label} (only if ${formulaInWords(unmet)})`;
  });
  return reasons.length > 0 ? `Not applied: ${listed(reasons)}.` : undefined;
}

function singleUsesIn(chosen: readonly Applying[]): Id[] {
  const ids: Id[] = [];
  for (const { source } of chosen)
    if (source.effect?.singleUse && !ids.includes(source.effect.id)) ids.push(source.effect.id);
  return ids;
}

/** "+2, advantage" */
function inWords({ modifier, scope, count }: Adjustment): string {
  const { add, dice, roll, reroll, step, widen, result, turns = {} } = modifier;
  const amount = (formula: NonNullable<typeof add>, unit = '') => {
    const term = termOf(formula, scope);
    return term.kind === 'number' ? signed(term.value * count) + unit : notationOf(term);
  };
  const words = [
    add !== undefined && amount(add).replace(/^(?![+-])/, '+'),
    dice !== undefined && amount(dice, 'd'),
    roll,
    reroll && `rerolls ${reroll === 1 ? '1s' : `up to ${reroll}`}`,
    step && `die size ${signed(step)}`,
    widen && 'wider critical',
    result?.toLowerCase(),
    ...Object.values(turns).map((outcome) => outcome.toLowerCase()),
  ];
  return words.filter(Boolean).join(', ');
}

/** "+2", "1d4", "advantage", or several of them. */
export function readOneOff(text: string): Partial<Modifier>[] {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const rollIn = (word: string) => /^(dis)?adv(antage)?$|^dis$/i.exec(word);
  const add = words.filter((word) => !rollIn(word)).join(' ');
  if (add) termOf(add, () => undefined);
  return [
    ...words.filter(rollIn).map((word) => ({ roll: /^d/i.test(word) ? 'disadvantage' : 'advantage' }) as const),
    ...(add ? [{ add }] : []),
  ];
}

export function askOneOff(form: Form): string {
  if (!form.isShown) return '';
  const suggestions = ['+1', '-1', '1d4', 'advantage', 'disadvantage'];
  return form.text('oneOff', '', { label: 'One-off', isPublic: true, suggestions, read: readOneOff });
}

export const oneOffIn = (text: string): Adjustment[] =>
  text ? readOneOff(text).map((modifier) => ({ modifier, scope: () => undefined, count: 1 })) : [];

/** What the prompt for several attacks decided about one of them, which then asks nothing. */
export interface Settled {
  switched: string[];
  oneOff: string;
  /** Its name among the others, for the odds. */
  label: string;
  /** Its place among them, from 0. */
  at: number;
}

export const settledIn = (scene: Scene) => (scene.recall('settled') ?? undefined) as Settled | undefined;
