// The step that deals damage.
import { sum } from '../../base/breakdown';
import { listed } from '../../base/words';
import { numberOf, termOf } from '../../dice/evaluate';
import { isRandom } from '../../dice/expression';
import { notationOf } from '../../dice/printing';
import type { Tally } from '../../dice/tally';
import type { OpenMovement, Scene, Sequel } from '../../kernel/scene';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import type { StepOf } from '../../model/steps';
import { HEALTH } from '../../table/pools';
import { worksInSecret } from '../../table/secret-effects';
import { byType, extraParts, fixedValueOf, type Extra, type Part } from '../blow-parts';
import { settledIn } from '../check-modifiers';
import { softeningOf, type Blow } from '../damage';
import { countBlows, loggedSoFar } from '../drawn-healing';
import { taken, throwsOf } from '../odds/amounts';
import { damageCountedBy } from '../riders';
import { causeOf, edited, rollLabel } from './dealing';
import { heldBy } from './flow';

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
  const openOn = (one: Character): OpenMovement => ({
    ...blow,
    kind: 'damage',
    owner: one.id,
    types: parts.map(({ type }) => type),
    amounts: () => taken(scene, one, parts, blow, spread),
  });
  if (!step.as && foresight?.expect(targets.map(openOn))) return void useUp();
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
    return undefined;
  };
  if (shared.totals) return next(shared.totals);
  const title = (label: string) => {
    const attack = settledIn(scene)?.label;
    return attack ? `${attack} hits ${listed(targets.map(({ name }) => name))}: ${label}` : label;
  };
  const [[only, another], [first, second]] = [targets, draws];
  if (!foresight || !only || another || !first || !second || step.counting) return { draws, next, title };
  // Where nothing reads the types apart, the odds need a way for each sum, and not for each pair of totals.
  const together = { ...first, read: () => [], outcomes: () => throwsOf(scene, only, rolled, blow) };
  return { draws: [together], next: ([totals = []]: number[][]) => next(totals) };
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
