// The check step: one roll, or a grid of them, and then the steps under each outcome.
import { entryOf } from '../../base/maps';
import { refuse } from '../../base/refusal';
import type { Json, JsonObject } from '../../base/schemas';
import { capitalized } from '../../base/words';
import { boundsOf } from '../../dice/bounds';
import { holds, numberOf, termOf, valueOf } from '../../dice/evaluate';
import { isRandom } from '../../dice/expression';
import { nameKey, namesIn } from '../../dice/formula';
import { breakdownOf } from '../../dice/parts';
import { notationOf } from '../../dice/printing';
import type { Die } from '../../dice/roll';
import { DEFAULTS, type Form, type RollRequest } from '../../kernel/form';
import type { Draw, Scene, Sequel } from '../../kernel/scene';
import type { Character } from '../../model/character';
import { secretly } from '../../model/line';
import { asList } from '../../model/modifier';
import { isHidden, stillHere } from '../../model/people';
import type { Rules } from '../../model/rules';
import type { CheckDesign, StepOf } from '../../model/steps';
import { diceFor, plus, type Adjustment } from '../check-dice';
import { askModifiers, askOneOff, modifiersFor, oneOffIn, settledIn } from '../check-modifiers';
import { mentionsIn } from '../mentions';
import { subjectOf } from '../modifiers';
import { ruleNamed, type Named } from '../rulebook';
import { OUT_OF_CONTEXT } from '../scene';
import { askForStats } from '../sheets';
import { statOf } from '../stats';
import {
  decreed,
  needsFaces,
  outcomesOf,
  totalsOf,
  verdictOn,
  verdictsOn,
  type Trial,
  type Verdict,
} from '../verdicts';
import { concluded, stepsUnder, type Attempt } from './outcomes';

type Step = StepOf<'check'>;

/** One line of a check's grid. */
interface Pairing {
  roller: Character;
  opponent: Character | undefined;
  /** Whom the steps under its outcome have as their target, if not all of the action's. */
  about: Character | undefined;
}

/** Bound where several make a test side by side, so that the first of them is nobody's opponent. */
export const UNOPPOSED = 'sidebyside';

const mentionsTarget = (formula: Step['against']) =>
  formula !== undefined && namesIn(formula).some(([name]) => name === 'target');

/** Others roll against the actor. The actor rolls once, or once for each target if the check is against a stat of theirs. */
function pairingsFor(scene: Scene, { who = 'actor' }: Step, against: Step['against']): Pairing[] {
  const actor = scene.actorIfAny;
  const opponentOf = (one: Character) => (one.id === actor?.id || scene.recall(UNOPPOSED) ? undefined : actor);
  if (nameKey(who) !== 'actor')
    return scene.people(who).map((one) => ({ roller: one, opponent: opponentOf(one), about: one }));
  if (!actor) return [];
  if (mentionsTarget(against) && scene.targets.length > 0)
    return scene.people('targets').map((one) => ({ roller: actor, opponent: one, about: one }));
  const [only, another] = stillHere(scene.state, scene.targets);
  return [{ roller: actor, opponent: another ? undefined : only, about: undefined }];
}

const settledFor = (step: Step, scene: Scene) => (nameKey(step.check) === 'attack' ? settledIn(scene) : undefined);

const quietSteps = new WeakMap<Step, Step>();

/** The same object each time, since the odds remember their work by the step. */
function quietly(step: Step): Step {
  const quiet = quietSteps.get(step) ?? {
    ...step,
    quiet: true,
    overrule: false,
    shows: { Hit: '{settled.label} hits {target}' },
  };
  quietSteps.set(step, quiet);
  return quiet;
}

export function check(written: Step, scene: Scene): Sequel {
  const { stage } = scene;
  const settled = settledFor(written, scene);
  const step = settled ? quietly(written) : written;
  const design = ruleNamed(scene.system, 'checks', step.check);
  const against = step.against ?? design.against;
  const pairings = pairingsFor(scene, step, against);
  const [first] = pairings;
  if (!first) return undefined;

  const sceneOf = ({ about }: Pairing) => (about ? scene.with({ targets: [about.id] }) : scene);
  const isOpposed = (pairing: Pairing) => against !== undefined && isRandom(termOf(against, sceneOf(pairing).scope));
  if (pairings.some(isOpposed)) return opposed(step, against ?? 0, first);

  const isOthers = first.roller.id !== scene.actorIfAny?.id;
  const title = () =>
    isOthers && !step.title
      ? `${scene.line('{action}').gm}: ${checkCalled(sceneOf(first), step, design, first.roller, against)}`
      : scene.line(step.title ?? '{actor}: {action}').gm;
  const form = settled ? DEFAULTS : step.quiet ? stage.form : stage.ask(title, isOthers && !step.joins);
  const hasRows = step.who !== undefined && nameKey(step.who) !== 'actor' ? true : pairings.length > 1;
  const isEditable = step.editable && form.isShown && against !== undefined && !mentionsTarget(against);
  const edited = isEditable
    ? form.adjustable('against', breakdownOf(design.term ?? 'Against', against, scene.scope))
    : undefined;
  const oneOff = oneOffIn(settled?.oneOff ?? (step.quiet ? '' : askOneOff(form)));

  const attempts = pairings.map((pairing) => {
    const row = hasRows && pairing.about ? { key: pairing.about.id, label: pairing.about.name } : undefined;
    const own = row ? form.row(row.key, row.label) : form;
    const value = against === undefined || valueOf(`${against}`, sceneOf(pairing).scope) === null ? null : against;
    return { ...prepare(sceneOf(pairing), step, design, pairing, own, oneOff, edited ?? value), row };
  });
  const rolling = attempts.filter(({ result }) => result === undefined);
  if (design.assumed) stage.foresight?.assume(scene.line(design.assumed).gm);
  if (rolling[0] && !isOthers && !step.quiet) {
    const { trial } = rolling[0];
    stage.foresight?.chart(() => totalsOf(trial), trial.against, design.name);
    if (design.anyTotal) warnIfOutOfReach(scene, trial);
  }

  const next = (verdicts: Verdict[]) => {
    for (const { roller, learned, spends } of attempts) {
      if (learned) stage.learn(roller, learned);
      for (const effect of spends) stage.endEffect(effect, 'used');
    }
    const verdictOf = (one: (typeof attempts)[number]) =>
      verdicts[rolling.indexOf(one)] ?? decreed(one.trial, one.result ?? '');
    return concluded(
      scene,
      step,
      design,
      attempts.map((one) => ({ ...one, verdict: verdictOf(one) })),
    );
  };
  return { draws: rolling.map((one) => drawFor(step, one)), next };
}

/** For a check whose dice may not be the table's own. Past a wait there is no prompt yet, so the odds say it. */
function warnIfOutOfReach({ stage: { form, foresight } }: Scene, { design, dice, against }: Trial): void {
  if (against === null || !(form.isShown || foresight)) return;
  const whole = plus(dice.dice, dice.added);
  const { most } = boundsOf(whole);
  if (most >= against) return;
  const warning = `${design.term ?? 'A total of'} ${against} is out of reach: ${notationOf(whole)} makes ${most} at best.`;
  if (form.isShown) form.note(`${warning} A total can be typed in.`);
  else foresight?.assume(warning);
}

/** The other side rolls first, and the check is then against its total. */
function opposed(step: Step, against: NonNullable<Step['against']>, { roller, opponent }: Pairing): Sequel {
  const isTargets = opponent !== undefined && mentionsTarget(against);
  const who = isTargets ? 'target' : 'actor';
  const label = roller === opponent || !opponent ? 'The opposition rolls' : '{who} rolls against it';
  const steps = [
    { roll: against, as: 'opposition', who, label, ...(step.secret !== undefined && { secret: step.secret }) },
    { ...step, against: 'opposition' },
  ];
  return [{ steps: isTargets ? [{ each: 'targets', do: steps }] : steps }];
}

/** The stat that the step says the check is made with, or else a number that an earlier step worked out. */
function traitOf(scene: Scene, { with: named }: Step, roller: Character): string | number | undefined {
  if (named === undefined) return undefined;
  const isHeld = scene.recall(named.split('.')[0] ?? '') !== undefined;
  const name = isHeld ? valueOf(named, scene.scope) : named;
  if (typeof name === 'number') return name;
  return typeof name === 'string' && name ? name : refuse(`${roller.name} has no stat “${named}”.`);
}

function nameOfTrait(scene: Scene, character: Character, trait: string): string {
  const written = scene.stage.foresight ? undefined : scene.system.statNames?.get(nameKey(trait));
  if (written) return written;
  const traits = scene.stage.foresight ? [] : scene.system.traits(scene, character);
  return traits.find(({ key }) => nameKey(key) === nameKey(trait))?.name ?? capitalized(trait);
}

/** "Dexterity save, DC 15", as far as that is the same for all who make it. */
function checkCalled(
  scene: Scene,
  step: Step,
  design: Named<CheckDesign>,
  roller: Character,
  against: Step['against'],
) {
  const trait = traitOf(scene, step, roller);
  const name = typeof trait === 'string' ? `${nameOfTrait(scene, roller, trait)} ${design.name}` : design.name;
  const figure = against === undefined || mentionsTarget(against) ? null : valueOf(`${against}`, scene.scope);
  return typeof figure === 'number' ? `${name}, ${design.term ?? 'against'} ${Math.floor(figure)}` : name;
}

function prepare(
  scene: Scene,
  step: Step,
  design: Named<CheckDesign>,
  { roller, opponent, about }: Pairing,
  form: Form,
  oneOff: readonly Adjustment[],
  against: Step['against'] | null,
) {
  const given = traitOf(scene, step, roller);
  const trait = typeof given === 'string' ? given : undefined;
  const formulas = [step.dice ?? design.dice, design.add ?? 0, step.add ?? 0];
  const stats = [...(trait ? [trait] : []), ...formulas.flatMap((formula) => statsIn(scene, formula))];
  const { character, learned } = askForStats(scene, form, roller, stats);

  const traitValue =
    trait &&
    (scene.system.bonusIn?.(scene, character, trait, design.name) ??
      statOf(scene, character, [nameKey(trait)]) ??
      refuse(
        scene.recall(OUT_OF_CONTEXT)
          ? 'This result needs the action that leads to it. Pick another.'
          : `${roller.name} has no ${trait}.`,
      ));
  const traitname = trait && nameOfTrait(scene, character, trait);
  // A skill can be tested with another stat's dice, and is then still what is tested.
  const tested = scene.recall('tested');
  const locals: JsonObject = {
    who: roller.id,
    ...(trait && { trait: traitValue, traitname, tested: tested || nameKey(trait) }),
  };
  if (typeof given === 'number') Object.assign(locals, { trait: given, traitname: capitalized(step.with ?? '') });
  const told = scene.with(locals, character);
  const own = told.with({ actor: roller.id, targets: opponent ? [opponent.id] : [] });

  const ofWeapon = step.dice === undefined && mentionsIn(design).has('weapon') ? scene.scope(['weapon', 'tags']) : [];
  const tags = [...(design.tags ?? []), ...(step.tags ?? []), ...((ofWeapon ?? []) as string[])];
  const subject = subjectOf([design.name, 'check', ...tags], stats.map(nameKey));
  const chosen = askModifiers(
    form,
    modifiersFor(own, subject, character, opponent, step.modifiers),
    settledFor(step, scene)?.switched,
  );
  const adjustments = [...chosen.adjustments, ...oneOff];
  const modifiers = adjustments.map(({ modifier }) => modifier);
  for (const { assumed } of modifiers) if (assumed) scene.stage.foresight?.assume(assumed);
  const outcomeCalled = (name: string) => outcomesOf(design).find((one) => nameKey(one.name) === nameKey(name))?.name;
  const result = modifiers.map((one) => one.result && outcomeCalled(one.result)).find(Boolean);
  if (result) form.note(`${result}, with no roll.`);

  const turns = modifiers.flatMap((one) => Object.entries(one.turns ?? {}));
  const trial: Trial = {
    design,
    dice: diceFor(design, step, adjustments, (joined) => own.with({ joined }).scope),
    against: against === null || against === undefined ? null : Math.floor(numberOf(against, scene.scope)),
    widened: modifiers.reduce((all, { widen = 0 }) => all + widen, 0),
    turns: Object.fromEntries(turns.map(([from, to]) => [nameKey(from), outcomeCalled(to) ?? from])),
    scope: own.scope,
    wantedBy: wantedIn(scene, step, design),
    said: saidBy(step, design),
  };
  const attempt: Omit<Attempt, 'verdict'> = { roller, opponent, about, subject, against: trial.against, scene: told };
  const pool = [trait && capitalized(trait), ...modifiers.map(({ dice, label }) => dice !== undefined && label)];
  return { ...attempt, trial, result, learned, spends: chosen.spends, pool: pool.filter(Boolean) };
}

/** The bare names in a formula, and in any that it is given as text, as a weapon's roll to hit is. */
function statsIn(scene: Scene, formula: NonNullable<Step['dice']>, depth = 0): string[] {
  return namesIn(formula).flatMap((name) => {
    const [head = ''] = name;
    if (scene.recall(head) === undefined) return name.length === 1 && head !== 'trait' ? head : [];
    const value = scene.scope(name);
    return typeof value === 'string' && value && depth === 0 ? statsIn(scene, value, 1) : [];
  });
}

const wantedSets = new WeakMap<Rules, WeakMap<Step, Map<string | null, ReadonlySet<string>>>>();

function wantedIn({ system }: Scene, step: Step, design: CheckDesign): Trial['wantedBy'] {
  const known = entryOf(
    entryOf(wantedSets, system.rules, () => new WeakMap()),
    step,
    () => new Map(),
  );
  function wantedBy(outcome: string | null) {
    const outcomes = step.overrule ? outcomesOf(design).map(({ name }) => name) : asList(outcome ?? undefined);
    const becomings = (system.rules.triggers ?? []).flatMap(({ becomes }) => becomes ?? []);
    const readers = [
      ...[...outcomes, ...becomings].flatMap((one) => stepsUnder(step, design, one)),
      ...(system.rules.triggers ?? []).filter(({ on }) => on === 'check'),
    ];
    const exported = step.as ? ['total', ...Object.keys(design.readings ?? {}).map(nameKey)] : [];
    return new Set([...readers.flatMap((reader) => [...mentionsIn(reader)]), ...exported]);
  }
  return (outcome) => known.get(outcome) ?? entryOf(known, outcome, () => wantedBy(outcome));
}

const saidSets = new WeakMap<Step, ReadonlySet<string>>();

function saidBy(step: Step, design: CheckDesign): ReadonlySet<string> {
  const said = saidSets.get(step) ?? mentionsIn({ says: [step.says, outcomesOf(design).map(({ says }) => says)] });
  saidSets.set(step, said);
  return said;
}

function drawFor(
  step: Step,
  { trial, row, roller, scene, pool }: ReturnType<typeof prepare> & Pick<Draw<Json>, 'row'>,
) {
  const { design, dice } = trial;
  const request = (): RollRequest => {
    const counted = notationOf(plus(dice.dice, dice.added));
    // Dice beside the check are thrown before any bonus dice, and count for nothing in the total.
    const beside = dice.beside && `+0*${dice.beside.kind === 'dice' ? '' : '('}${notationOf(dice.beside)}`;
    const whole = beside && `${notationOf(dice.dice)}${beside}${dice.beside?.kind === 'dice' ? '' : ')'}`;
    const bonus = notationOf(dice.added)
      .replace(/^0$/, '')
      .replace(/^(?=[^-])/, '+');
    const canMatch = ({ label = '' }: Die) => !dice.apart.includes(nameKey(label));
    const actor = scene.recall(UNOPPOSED) ? undefined : scene.actorIfAny;
    // To be seen resisting nobody would betray that somebody is there.
    const isSecret = (actor !== undefined && isHidden(actor)) || holds(step.secret ?? false, scene.scope);
    return {
      label: secretly(scene.caption(step.label ?? '{who} rolls for {action}'), isSecret),
      dice: whole ? whole + bonus : counted,
      inWords: design.words
        ? scene
            .with({ dice: counted, pool: pool.join(', '), size: pool.length, bonus: bonus && ` ${bonus}` })
            .caption(design.words).gm
        : whole
          ? counted
          : undefined,
      by: roller.id,
      needs: needsFaces(trial) ? 'faces' : design.anyTotal ? 'anyTotal' : 'total',
      mark:
        design.marks &&
        ((die, all) =>
          canMatch(die) && all.some((other) => other !== die && canMatch(other) && other.face === die.face)),
    };
  };
  return {
    key: 'roll',
    row,
    request,
    read: (roll) => verdictOn(trial, roll),
    outcomes: () => verdictsOn(trial),
  } satisfies Draw<Verdict>;
}
