// The steps that throw a pool and place its dice. For the odds, the placing is where chance comes in.
import { sum } from '../../base/breakdown';
import { entryOf } from '../../base/maps';
import type { Json } from '../../base/schemas';
import { listed, plural } from '../../base/words';
import { holds } from '../../dice/evaluate';
import { remembered } from '../../dice/remembered';
import type { Roll } from '../../dice/roll';
import { certainly, merged, viewedAs, type Tally } from '../../dice/tally';
import { DEFAULTS, type Form } from '../../kernel/form';
import { log } from '../../kernel/log';
import { logRoll } from '../../kernel/run';
import type { Chance, NamedStep, Scene } from '../../kernel/scene';
import { newId } from '../../kernel/table';
import { planOf } from '../../mechanics/check-plan';
import { subjectOf } from '../../mechanics/modifiers';
import { ruleNamed } from '../../mechanics/rulebook';
import { concluded } from '../../mechanics/steps/outcomes';
import { outcomesOf } from '../../mechanics/check-outcomes';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { isHidden } from '../../model/people';
import type { StepOf } from '../../model/steps';
import { spend } from '../../table/movements';
import { findPool, valueOf } from '../../table/pools';
import { houseRulesOf } from './house-rules';
import { isAgainstSecret, isGroupTest, recalled, remember, rollersIn } from './names';
import { checkSlots, DICE_IN_TOTAL, proposal, readPlacement, trayOf, type Slot, type Tray } from './placement';
import { PLOT_POINTS } from './pools';
import { placingsFor, type Placing } from './totals';

const labelOf = (scene: Scene, roller: Character, verb: string) => say`${roller} ${verb} ${scene.line('{action}')}`;

/** The table sees the faces at once. The roll is logged when it has a total, under the verb that this `says`. */
export const throwPools: NamedStep = (scene, { says: verb }) => {
  const { stage } = scene;
  if (stage.foresight) return undefined;
  const rollers = rollersIn(scene);
  const isGroup = isGroupTest(scene);
  const draws = rollers.map(({ one, isLead, hand: { dice } }) => ({
    key: 'dice',
    row: isLead && !isGroup ? undefined : { key: one.id, label: one.name },
    request: () => ({
      label: labelOf(scene, one, verb as string),
      dice: dice.map(({ sides }) => `d${sides}`).join('+'),
      inWords: dice.map(({ label }) => label).join(', '),
      ...{ by: one.id, needs: 'faces' as const, isLoggedLater: true },
    }),
    read: (roll: Roll) => roll,
    outcomes: () => certainly(null),
  }));
  const next = (rolls: Roll[]) => {
    const hands = rollers.map(({ hand }, at) => ({ ...hand, roll: rolls[at] }));
    remember(scene, { verb, hands, ...(isGroup && { group: hands }) });
    // By this a seat can ask to counter it.
    if (scene.recall('spell') && !isHidden(scene.actor)) scene.bind({ openCast: stage.change(newId) ?? '' });
    rollers.forEach(({ one, hand }, at) => {
      const faces = rolls[at]?.dice.map(({ face }) => `${face}`) ?? [];
      if (faces.length > DICE_IN_TOTAL)
        stage.change((table) => log(table, 'result', say`${one} has ${listed(faces)} to place`));
      for (const effect of hand.spends) stage.useUp(effect);
    });
    return undefined;
  };
  return { draws, next };
};

interface Input {
  check: string;
  /** The outcomes that the odds list, and their labels. */
  shows?: Record<string, string>;
  /** The GM cancelled the prompt, so the dice lie as proposed. */
  cancelled?: boolean;
}

/** The first of the check's outcomes that fits. */
function judge(scene: Scene, { check, cancelled = false }: Input): (placing: Placing) => string {
  const outcomes = outcomesOf(ruleNamed(scene.system, 'checks', check));
  const against = recalled(scene, 'threshold');
  const known = new Map<number, string>();
  return ({ total, botch }) => {
    const key = botch ? -1 : total;
    const values: Record<string, Json> = { total, botch, against, cancelled };
    const outcome = known.get(key) ?? outcomes.find(({ when }) => holds(when, ([name = '']) => values[name]))?.name;
    known.set(key, outcome ?? '');
    return outcome ?? '';
  };
}

const SUCCESS = 'Success';

/** Equal steps are the same object, by which their plan is kept. */
const checkStep = remembered((json) => JSON.parse(json) as StepOf<'check'>);

/** In a group, the odds say whose each chance is. */
const whoseIn = (scene: Scene) => (isGroupTest(scene) ? scene.actor : undefined);

/** Binds `works`, `fails`, `total`, `margin` and `effect`, and tells the log or the odds. */
function conclude(scene: Scene, input: Input, { total, effect, botch }: Placing, outcome: string) {
  const design = ruleNamed(scene.system, 'checks', input.check);
  const threshold = recalled(scene, 'threshold');
  const fails = botch || outcome === 'Failure';
  remember(scene, { works: outcome === SUCCESS, fails, total, margin: total - threshold, effect });

  // A total or a botch that the open dice do not explain would betray whoever is hidden.
  const hasHiddenHand = rollersIn(scene).some(({ one, isLead }) => !isLead && isHidden(one));
  const isSecret = hasHiddenHand || isAgainstSecret(scene);
  const says = hasHiddenHand ? { Botch: '{actor}’s {action} fails' } : undefined;
  const step = { check: design.name, shows: input.shows ?? {}, says };
  const roll = botch || isSecret ? undefined : { expression: '', dice: [], total };
  const attempt = {
    ...{ roller: scene.actor, opponent: undefined, about: whoseIn(scene), subject: subjectOf([design.name, 'check']) },
    against: isSecret || (input.check === 'test' && threshold === 0) ? null : threshold,
    scene,
    verdict: { outcome, kept: { total }, roll },
  };
  return concluded(scene, planOf(scene.system, checkStep(JSON.stringify(step))), [attempt]);
}

/** The dice of the total are picked, and then the effect die from those that are left. */
function askPlainly(form: Form, tray: Tray): Slot[] {
  const all = tray.dice.map(({ label, sides, face, isHitch }, at) => ({
    value: `${at}`,
    label: `${label} d${sides}`,
    hint: isHitch ? 'hitch' : undefined,
    die: { sides, face },
  }));
  const proposed = proposal(tray.dice);
  const best = all.filter((_, at) => proposed[at] === 'total').map(({ value }) => value);
  const help = `Two dice. Each further one takes a plot point, of ${tray.plotPoints}.`;
  const inTotal = form.several('total', best, { label: 'Total', help, options: all });
  const options = all.filter(({ value }) => !inTotal.includes(value));
  const [largest] = options.toSorted((a, b) => b.die.sides - a.die.sides || a.die.face - b.die.face);
  const effect = largest && form.choice('effect', largest.value, { label: 'Effect die', options });
  const slots = all.map(({ value }): Slot =>
    inTotal.includes(value) ? 'total' : value === effect ? 'effect' : 'bank',
  );
  const { total, effectDie } = readPlacement(tray, slots);
  form.note(tray.isBotch ? 'Three hitches: a botch' : `A total of ${total}, with a d${effectDie} for effect`);
  return slots;
}

const PLACES = [
  { label: 'Two for the total', hint: 'A plot point adds another.' },
  { label: 'One for effect', hint: 'Its size counts, not its face.' },
];

function askPlacement(form: Form, roller: Character, tray: Tray) {
  const read = (value: Json) => checkSlots(tray.dice, value);
  const slots = form.panel('slots', proposal(tray.dice), {
    label: 'Dice',
    panel: 'arylon/Placement',
    data: tray,
    by: roller.id,
    plain: (own) => askPlainly(own, tray),
    read,
  });
  if (!tray.isBotch && tray.dice.length > DICE_IN_TOTAL)
    form.offer(() => ({ by: roller.id, question: 'Place the dice', dice: tray.dice, options: PLACES }));
  const placed = readPlacement(tray, slots);
  if (placed.plotPoints > tray.plotPoints)
    form.object(`${roller.name} has ${plural(tray.plotPoints, 'plot point')}, and this takes ${placed.plotPoints}.`);
  else if (placed.plotPoints > 0)
    form.tell(roller.id, `Spends ${plural(placed.plotPoints, 'plot point')}`, { isInRequest: true });
  return { ...placed, slots };
}

/** Each roller's seat is told the number, and what the others bring to it. */
function tellWhatToBeat(form: Form, threshold: number, placed: { one: Character; total: number }[]): void {
  for (const { one } of placed) {
    const others = placed.flatMap((other) => (other.one === one ? [] : `${other.one.name} has ${other.total}`));
    const together = `Together the totals must beat ${threshold}. As proposed, ${listed(others)}.`;
    form.tell(one.id, others.length > 0 ? together : `The total must beat ${threshold}.`);
  }
}

/** Steps 4 and 5: each roller places their dice, and the totals together are judged by the `check`. */
export const place: NamedStep = (scene, given) => {
  const input = given as unknown as Input;
  const { stage } = scene;
  const hands = recalled(scene, 'hands');
  if (!hands[0]?.roll) return foresee(scene, input);

  const threshold = recalled(scene, 'threshold');
  const isTest = input.check === 'test';
  const toBeat = hands.length > 1 || (isTest && threshold === 0) ? null : threshold;
  const { dice, isBotch } = trayOf(scene, hands[0], hands[0].roll, toBeat);
  const asks = !input.cancelled && (!isTest || (dice.length > DICE_IN_TOTAL && !isBotch));
  const form = asks ? stage.ask(() => scene.line('{actor}’s {action}: place the dice').gm, true) : DEFAULTS;

  const placed = rollersIn(scene).flatMap(({ one, hand, form }) => {
    const tray = hand.roll && trayOf(scene, hand, hand.roll, toBeat);
    return tray && hand.roll ? { one, tray, roll: hand.roll, ...askPlacement(form, one, tray) } : [];
  });
  if (form.isShown && !isTest && !isAgainstSecret(scene)) tellWhatToBeat(form, threshold, placed);
  const placing = {
    total: sum(placed.map(({ total }) => total)),
    effect: Math.max(...placed.map(({ effectDie }) => effectDie)),
    botch: placed.some(({ tray }) => tray.isBotch),
  };
  const outcome = judge(scene, input)(placing);
  if (placed.length > 1) form.note(`Together ${placing.total} against ${threshold}: a ${outcome.toLowerCase()}.`);
  form.submitAs(isTest ? 'Settle it' : outcome === SUCCESS ? 'Release the spell' : 'Let it fail');

  stage.change((table) => {
    for (const { one, tray, roll, slots, total, plotPoints } of placed) {
      const dice = roll.dice.map(({ sides, face }, at) =>
        slots[at] === 'total' && !tray.isBotch ? { sides, face } : { sides, face, dropped: true },
      );
      logRoll(
        table,
        { label: labelOf(scene, one, scene.recall('verb') as string), by: one.id },
        { ...roll, dice, total },
      );
      if (plotPoints > 0 && findPool(table, one.id, PLOT_POINTS)) spend(table, one.id, PLOT_POINTS, plotPoints);
    }
  });
  return conclude(scene, { ...input, shows: {} }, placing, outcome);
};

/** A draw that only the odds make, since play has the faces by now. */
export const foreseen = <Result>(
  scene: Scene,
  outcomes: Tally<Result>,
  next: (result: Result) => ReturnType<Chance['next']>,
): Chance => ({
  draws: [{ ...scene.amount('placing', { kind: 'number', value: 0 }, () => say``), outcomes: () => outcomes }],
  next: ([result]) => next(result as Result),
});

/** Each keystroke in a prompt asks again, and so does each target. */
const sifted = new WeakMap<Tally<Placing>, Map<string, Tally<Placing>>>();

function successesAmong(all: Tally<Placing>, scene: Scene, check: string): Tally<Placing> {
  const known = sifted.get(all) ?? new Map<string, Tally<Placing>>();
  sifted.set(all, known);
  return entryOf(known, `${check} ${recalled(scene, 'threshold')}`, () => {
    const outcomeOf = judge(scene, { check });
    const outcomes = all.outcomes.filter(([placing]) => outcomeOf(placing) === SUCCESS);
    return { outcomes, ways: outcomes.reduce((some, [, ways]) => some + ways, 0n) };
  });
}

/** How well a spell may have been cast, given that it works. Null if that is known. */
export function successesIn(scene: Scene): Tally<Placing> | null {
  if (scene.recall('unplaced') !== true) return null;
  return successesAmong(placingsFor(recalled(scene, 'hands'), houseRulesOf(scene)), scene, 'spell');
}

/** The walk branches on the outcome alone. A step that needs the margin or the effect die asks `successesIn`. */
function foresee(scene: Scene, input: Input): Chance {
  const { foresight } = scene.stage;
  const [hands, threshold, rules] = [recalled(scene, 'hands'), recalled(scene, 'threshold'), houseRulesOf(scene)];
  const outcomeOf = judge(scene, input);
  const all = placingsFor(hands, rules);
  const isOpen = input.check === 'test' && threshold === 0;
  foresight?.chart(() => viewedAs(all, ({ total }) => total), isOpen ? null : threshold + 1);

  const { Success: success, Botch: botch, ...others } = input.shows ?? {};
  const shows = {
    ...(success && !isOpen && { Success: success }),
    ...others,
    ...(botch && rules.botches && { Botch: botch }),
  };
  const mayAddDie =
    !isOpen && valueOf(scene, scene.actor.id, PLOT_POINTS) > 0 && (hands[0]?.dice.length ?? 0) > DICE_IN_TOTAL;
  const working = (tally: Tally<Placing>) => successesAmong(tally, scene, input.check).ways;
  const rescued = mayAddDie ? working(placingsFor(hands, rules, 1)) - working(all) : 0n;

  const outcomes = merged(all, outcomeOf).outcomes.flatMap(([placing, ways]): [[Placing, boolean], bigint][] => {
    const saved = outcomeOf(placing) === SUCCESS ? ways : placing.botch ? 0n : rescued;
    return [
      [[placing, true], saved],
      [[placing, false], ways - saved],
    ];
  });
  const possible = { outcomes: outcomes.filter(([, ways]) => ways > 0n), ways: all.ways };
  return foreseen(scene, possible, ([placing, wouldWork]) => {
    if (mayAddDie && success) {
      // The first to be marked is the headline.
      const about = whoseIn(scene)?.id;
      foresight?.mark({ label: success, tone: 'good', about }, false);
      foresight?.mark({ label: 'With a plot point', tone: 'plain', about }, wouldWork);
    }
    remember(scene, { unplaced: true });
    return conclude(scene, { ...input, shows }, placing, outcomeOf(placing));
  });
}
