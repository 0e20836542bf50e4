// Damage and healing.
import { sum } from '../../base/breakdown';
import { distributionOfTerm } from '../../dice/distribution';
import { holds, numberOf, termOf } from '../../dice/evaluate';
import { diceTerms, highestFace, isRandom, type Term } from '../../dice/expression';
import type { Expression } from '../../dice/fields';
import { nameKey, namesIn } from '../../dice/formula';
import { notationOf } from '../../dice/printing';
import { addedTo, certainly, sharedSumOf, sharedViewOf, type Tally } from '../../dice/tally';
import { log, record } from '../../kernel/log';
import type { Scene, Sequel } from '../../kernel/scene';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import { forGm, say, secretly, type Line } from '../../model/line';
import { asList } from '../../model/modifier';
import { bodyOf, isHidden } from '../../model/people';
import type { Rules } from '../../model/rules';
import type { StepOf } from '../../model/steps';
import { HEALTH, healthOf } from '../../table/pools';
import { worksInSecret } from '../../table/secret-effects';
import { plus, withDice } from '../check-dice';
import { IN_RESCUE } from '../check-outcomes';
import { softeningOf, type Blow } from '../damage';
import { countBlows, loggedSoFar } from '../drawn-healing';
import { mayRun } from '../mentions';
import { gathered, Topic, topicOn, type Applying } from '../modifiers';
import { damageCountedBy } from '../riders';
import { actionName } from '../scene';
import { scopeOfModifier } from '../stats';
import { blocksOf, triggersOf } from '../triggers';
import { heldBy } from './flow';

interface Part {
  term: Term;
  type: string;
  /** It comes only with a critical, which does not then multiply it. */
  isOnce?: boolean;
}

function asCritical(term: Term, rule: Rules['critical'] = 'double dice'): Term {
  switch (rule) {
    case 'nothing':
      return term;
    case 'double':
      return {
        kind: 'arithmetic',
        operator: '*',
        left: { kind: 'group', inner: term },
        right: { kind: 'number', value: 2 },
      };
    case 'maximum':
      return withDice(term, ({ count, sides }) => ({ kind: 'number', value: count * highestFace(sides) }));
    case 'double dice':
      return withDice(term, (dice) =>
        dice.modifiers.length > 0 ? plus(dice, dice) : { ...dice, count: dice.count * 2 },
      );
  }
}

/** One part for each type. */
function byType(written: readonly Part[], isCritical: boolean, { critical }: Rules): Part[] {
  return [...new Set(written.map(({ type }) => type))].map((type) => {
    const termsOf = (isOnce: boolean) =>
      written.filter((part) => part.type === type && (part.isOnce ?? false) === isOnce).map(({ term }) => term);
    const usual = termsOf(false);
    const multiplied = isCritical && usual.length > 0 ? [asCritical(usual.reduce(plus), critical)] : usual;
    return { type, term: [...multiplied, ...termsOf(true)].reduce(plus) };
  });
}

/** The dice as the GM leaves them, if the step lets them be changed. */
function edited(scene: Scene, key: string, label: string, formula: Expression, isEditable = false): Term {
  const { form } = scene.stage;
  const read = (text: Expression) => termOf(text, scene.scope);
  const term = read(formula);
  if (!isEditable || !form.isShown || form.has(key)) return term;
  const text = form.text(key, notationOf(term), { label, read });
  scene.bind({ [key]: text });
  return read(text);
}

interface Extra extends Part {
  /** The single-use effect that it comes from. */
  spends?: string;
  effect?: Effect;
  /** It multiplies the whole blow. */
  share?: Blow['share'];
}

const dealing = (isAimed: boolean) =>
  new Topic((one) => (one.aimed ?? false) === isAimed && topicOn(nameKey('damage dealt')).covers(one));
const [DEALT, AIMED] = [dealing(false), dealing(true)];

/** What the actor's modifiers, and a lone target's aimed ones, add to the blow. It is of the blow's own type, unless it has one. */
function extraParts(scene: Scene, targets: readonly Character[], type: string, tags: string[] = []): Extra[] {
  const actor = scene.actorIfAny;
  if (!actor) return [];
  const only = targets.length === 1 ? targets[0] : undefined;
  const own = scene.with({ type, tags }).scope;
  const scope = (one: Applying) =>
    scopeOfModifier(scene, one, { other: one.modifier.aimed ? actor : only, scope: own });
  const from = (bearer: Character, isAimed: boolean) =>
    gathered(scene, bearer, isAimed ? AIMED : DEALT, {
      isMet: (one, condition) => holds(condition, scope(one)),
    }).applying;
  const extras: Extra[] = [];
  for (const one of from(actor, false).concat(only ? from(only, true) : [])) {
    const { modifier, source, label } = one;
    const extra = {
      term: termOf(modifier.add ?? 0, scope(one)),
      type: asList(modifier.type)[0] ?? type,
      isOnce: namesIn(modifier.if ?? 0).some(([name]) => name === 'critical'),
      share: modifier.times === undefined ? undefined : { times: modifier.times, because: label },
      spends: source.effect?.singleUse ? source.effect.id : undefined,
      effect: source.effect,
    };
    for (let each = 0; each < one.count; each++) extras.push(extra);
  }
  return extras;
}

const rollLabel = (scene: Scene, what: string, targets: readonly Character[]) => () => {
  if (scene.stage.isUnwatched) return say``;
  const actor = scene.actorIfAny;
  const name = actionName(scene);
  const purpose = scene.recall('weapon') ? '' : say` for ${name}`;
  return secretly(actor ? say`${actor} rolls ${what}${purpose}` : say`${name}: ${what}`, targets.every(isHidden));
};

/** In the odds, a named step that has not told its own results apart can add to the blow by their `spread`. */
export function damage(step: StepOf<'damage'>, scene: Scene, spread?: Tally<number>): Sequel {
  const { stage } = scene;
  const type = step.type ? heldBy(step.type, scene) : '';
  const targets = scene.people(step.who ?? 'targets');
  if (targets.length === 0) return void (step.as && scene.bind({ [step.as]: 0 }));

  const extras = extraParts(scene, targets, type, step.tags);
  const written: Part[] = [{ term: edited(scene, 'amount', 'Damage', step.damage, step.editable), type }];
  for (const part of step.and ?? []) written.push({ term: termOf(part.damage, scene.scope), type: part.type ?? type });
  for (const extra of extras) if (!extra.share) written.push(extra);
  const isCritical = scene.recall('critical') === true;
  const parts = written.length === 1 && !isCritical ? written : byType(written, isCritical, scene.system.rules);

  const times = numberOf(step.times ?? 1, scene.scope);
  const share = extras.reduce(
    (all, { share: one }) =>
      one && all ? { times: all.times * one.times, because: `${all.because} and ${one.because}` } : (one ?? all),
    times === 1 ? undefined : { times, because: scene.line(step.because ?? '').gm },
  );
  const tags = [...(step.tags ?? []), ...(isCritical ? ['critical'] : []), ...(scene.recall('spell') ? ['spell'] : [])];
  const source = scene.actorIfAny?.id;
  const credit = step.credit === undefined ? undefined : scene.people(step.credit)[0]?.id;
  const blow: Blow = { source, share, tags: tags.length > 0 ? tags : undefined };
  const useUp = () => extras.forEach(({ spends }) => spends && stage.useUp(spends));

  // The odds need not branch on each amount, unless a later step reads it.
  const { foresight } = stage;
  if (
    foresight &&
    !step.as &&
    !targets.some((one) => rescuesOf(scene, one, parts, tags, 0).length > 0) &&
    targets.every((one) => foresight.expect(one.id, () => taken(scene, one, parts, blow, spread)))
  )
    return void useUp();
  if (spread) {
    const draw = { ...scene.amount('spread', termOf(0, scene.scope), () => say``), outcomes: () => spread };
    return {
      draws: [draw],
      next: ([more]: number[]) => [{ steps: [{ ...step, type, damage: `${more} + (${step.damage})` }] }],
    };
  }

  const rolled = parts.filter(({ term }) => isRandom(term));
  const draws = rolled.map(({ term, type }, at) => {
    const label = rollLabel(scene, parts.length > 1 ? `${type} damage`.trim() : 'damage', targets);
    const draw = scene.amount(at === 0 ? 'damage' : `damage ${at + 1}`, term, label);
    const isSecret = (one: Extra) => one.type === type && !one.share && worksInSecret(scene.state, one.effect);
    if (stage.isUnwatched || !extras.some(isSecret)) return draw;
    return { ...draw, request: () => ({ ...draw.request(), asKnown: () => ({}) }) };
  });
  const shared = sharedThrow(scene, rolled);
  const next = (totals: number[]) => {
    useUp();
    shared.keep(totals);
    const amounts = parts.map((part) => ({
      amount: Math.max(0, totals[rolled.indexOf(part)] ?? fixedValueOf(part.term)),
      type: part.type,
    }));
    const types = amounts.map(({ type }) => type).filter(Boolean);
    const cause = types.length > 0 ? types.join(', ') : causeOf(scene);
    const amount = sum(amounts.map((part) => part.amount));
    const before = foresight ? targets.map((one) => healthOf(scene, one).value) : [];
    const logged = step.as ? loggedSoFar(scene) : undefined;
    const dealt = targets.map(({ id }) =>
      stage.move({
        kind: 'damage',
        owner: id,
        pool: HEALTH,
        amount,
        parts: amounts,
        cause,
        source,
        credit,
        share,
        tags: blow.tags,
      }),
    );
    const counted = amounts.find(({ type }) => type === step.counting);
    const countedOf = (one: Character) =>
      softeningOf(scene, one, blow).ofPart(counted?.amount ?? 0, counted?.type ?? '');
    if (step.as) {
      const shares = step.counting ? targets.map(countedOf) : dealt;
      scene.bind({ [step.as]: sum(shares) });
      countBlows(scene, step.as, logged, shares, step.counting);
    }
    if (step.as && !foresight && !stage.isUnwatched) scene.bind({ [damageCountedBy(step.as)]: step.counting ?? '' });
    // In play, the movement has set these off already.
    if (!foresight) return undefined;
    const fallen = targets.filter((_, at) => dealt[at] && dealt[at] === before[at]);
    return fallen.flatMap((one) => {
      const through = softeningOf(scene, one, blow).workOut(amounts).dealt;
      return rescuesOf(scene, one, parts, tags, through, through - (dealt[targets.indexOf(one)] ?? 0));
    });
  };
  return shared.totals ? next(shared.totals) : { draws, next };
}

/** The triggers that could put someone back on their feet as this blow fells them. The odds follow these. */
function rescuesOf(
  scene: Scene,
  target: Character,
  parts: readonly Part[],
  tags: string[],
  amount: number,
  overkill = 0,
) {
  const names = { amount, overkill, type: parts.map(({ type }) => type), tags, [IN_RESCUE]: true };
  const healing = triggersOf(scene, target, 'zero').filter(({ trigger }) => mayRun('heal', trigger.do));
  return blocksOf(scene, target, { on: 'zero', other: scene.actorIfAny?.id, names }, healing);
}

/** When several make one check, the same dice under its different outcomes are rolled once. */
function sharedThrow(scene: Scene, parts: readonly Part[]) {
  const sharing = scene.recall('sharing') as { check: number; group: number } | undefined;
  const throws = (scene.recall('throws') ?? {}) as Record<string, { group: number; totals: number[] }>;
  const key = sharing && `${sharing.check} ${parts.map(({ term }) => notationOf(term)).join()}`;
  const earlier = key ? throws[key] : undefined;
  return {
    totals: earlier?.group === sharing?.group ? undefined : earlier?.totals,
    keep(totals: number[]) {
      if (key && !earlier) scene.bind({ throws: { ...throws, [key]: { group: sharing.group, totals } } });
    },
  };
}

const fixedValueOf = (term: Term): number =>
  term.kind === 'number' ? term.value : numberOf(notationOf(term), () => 0);

/** Each audience reads the name that it knows the action by. */
function causeOf(scene: Scene): Line | string | undefined {
  if (scene.recall('weapon')) return undefined;
  const name = actionName(scene);
  return name.players === name.gm ? name.gm : name.players === null ? undefined : name;
}

const totals = new Map<string, Tally<number>>();

function totalsOf(term: Term): Tally<number> {
  if (diceTerms(term).length === 0) return certainly(fixedValueOf(term));
  const key = notationOf(term);
  if (totals.size > 2000) totals.clear();
  const known = totals.get(key) ?? distributionOfTerm(term).totals;
  totals.set(key, known);
  return known;
}

/** What the target takes of every throw of the parts. */
function taken(
  scene: Scene,
  target: Character,
  parts: readonly Part[],
  blow: Blow,
  spread?: Tally<number>,
): Tally<number> {
  const { ofPart, ofSum, changesNothing } = softeningOf(scene, target, blow);
  const thrown = parts.map(({ term }, at) => (spread && at === 0 ? addedTo(spread, totalsOf(term)) : totalsOf(term)));
  const tallies = thrown.map((tally, at) =>
    changesNothing && (tally.outcomes[0]?.[0] ?? 0) >= 0
      ? tally
      : sharedViewOf(tally, (amount) => ofPart(amount, parts[at]?.type ?? '')),
  );
  const all = tallies.reduce(sharedSumOf);
  return changesNothing ? all : sharedViewOf(all, ofSum);
}

const NO_HEALING = new Topic(({ on, forbid }) => forbid === true && asList(on).includes('healing'));

/** If not, the log says why. */
function canBeHealed(scene: Scene, one: Character): boolean {
  const [bar] = gathered(scene, one, NO_HEALING, {
    isMet: (applying, condition) => holds(condition, scopeOfModifier(scene, applying, { scope: scene.scope })),
  }).applying;
  if (bar)
    scene.stage.change((table) =>
      log(table, 'result', say`${one} cannot be healed${forGm(`, because of ${bar.label}`)}`),
    );
  return !bar;
}

const BEST_HEALING = new Topic(({ on, most }) => most === true && asList(on).includes('healing'));

const healsMost = (scene: Scene, one: Character): boolean =>
  gathered(scene, one, BEST_HEALING, {
    isMet: (applying, condition) => holds(condition, scopeOfModifier(scene, applying, { scope: scene.scope })),
  }).applying.length > 0;

export function heal(step: StepOf<'heal'>, scene: Scene): Sequel {
  const { stage } = scene;
  const targets = scene
    .people(step.who ?? 'targets')
    .filter((one) => step.temporary === true || canBeHealed(scene, one));
  if (targets.length === 0) return void (step.as && scene.bind({ [step.as]: 0 }));
  const term = edited(scene, 'amount', 'Healing', step.heal, step.editable);
  const [only, another] = targets;
  const favoured = isRandom(term) && !step.temporary ? targets.filter((one) => healsMost(scene, one)) : [];
  const most = favoured.length > 0 ? fixedValueOf(asCritical(term, 'maximum')) : 0;
  const isRolled = isRandom(term) && favoured.length < targets.length;
  const mayStayOpen = only && !another && !step.as && !step.temporary && isRolled;
  if (mayStayOpen && stage.foresight?.expectHealing(only.id, () => totalsOf(term))) return undefined;

  const next = ([total = favoured.length > 0 ? most : fixedValueOf(term)]: number[]) => {
    const amountFor = (one: Character) => Math.max(0, favoured.includes(one) ? most : total);
    const how = { source: scene.actorIfAny?.id, cause: causeOf(scene) };
    const healed = targets.map((one) =>
      step.temporary
        ? shield(scene, one, amountFor(one))
        : stage.move({ kind: 'gain', owner: one.id, pool: HEALTH, amount: amountFor(one), ...how }),
    );
    if (step.as) scene.bind({ [step.as]: sum(healed) });
    return undefined;
  };
  return { draws: isRolled ? [scene.amount('healing', term, rollLabel(scene, 'healing', targets))] : [], next };
}

function shield(scene: Scene, target: Character, amount: number): number {
  scene.stage.change((table) => {
    const body = bodyOf(table.state, target.id);
    body.temporaryHealth = Math.max(body.temporaryHealth, amount);
    const { name: pool, secret: isSecret } = healthOf(table, target);
    record(table, { type: 'temporaryHealth', who: target.id, amount: body.temporaryHealth, pool, isSecret });
  });
  return amount;
}
