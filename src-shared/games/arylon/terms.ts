// Steps 6 and 7: who pays what, whether they commit to it, and the toll that it takes.
import { sum } from '../../base/breakdown';
import { numberOf } from '../../dice/evaluate';
import { breakdownOf } from '../../dice/parts';
import type { Form } from '../../kernel/form';
import type { NamedStep, Scene } from '../../kernel/scene';
import type { Character } from '../../model/character';
import { stillHere } from '../../model/people';
import { findPool, shortfall, valueOf } from '../../table/pools';
import { askBlood } from './hands';
import { houseRulesOf } from './house-rules';
import { isAgainstSecret, recalled, remember, rollersIn } from './names';
import { whyNotCaster } from './objections';
import { DICE_IN_TOTAL } from './placement';
import { MANA, PLOT_POINTS, STUN } from './pools';
import { checkFainting, takeStun } from './stun';
import type { Tag } from './tags';

/** The leading caster is first, and takes any odd point before the others do. */
const evenShare = (cost: number, casters: number, place: number): number =>
  Math.floor(cost / casters) + Number(place < cost % casters);

/** Those who may still take part, and the share of each. After a wait, the shares are proposed as they were agreed. */
function askShares(scene: Scene) {
  const { form } = scene.stage;
  const cost = recalled(scene, 'cost');
  const hasWaited = scene.recall('waited') === true;
  const casters = rollersIn(scene).filter(({ one, isLead }) => isLead || !hasWaited || !whyNotCaster(scene, one));
  const isAgreed = hasWaited && sum(casters.map(({ hand }) => hand.share ?? 0)) === cost;
  const helpers = casters.slice(1).map(({ one, hand, form }, at) => {
    const spec = { label: 'Share', help: `Has ${valueOf(scene, one.id, MANA)} mana`, min: 0, max: cost };
    return form.number('share', isAgreed ? (hand.share ?? 0) : evenShare(cost, casters.length, at + 1), spec);
  });
  if (sum(helpers) > cost) form.problem(`The shares add up to more than the ${cost} mana that it costs.`);
  const shares = [Math.max(0, cost - sum(helpers)), ...helpers];
  if (helpers.length > 0) form.note(`${scene.actor.name} pays the other ${shares[0]}.`);
  return casters.map((caster, at) => ({ ...caster, share: shares[at] ?? 0 }));
}

const DECISIONS = [
  { value: 'cast', label: 'Commit' },
  { value: 'giveUp', label: 'Give up', hint: 'unpaid, and the action is lost' },
];

/** What a seat needs in order to commit. The cost would betray a secret total, so then it is told nothing of either. */
function tellTerms(scene: Scene, form: Form, caster: Character, paid: number, usesBlood: boolean): void {
  if (isAgainstSecret(scene))
    return form.tell(caster.id, 'The number to beat, and so the cost, is known only to the GM.');
  const stun = Number(scene.recall('strain')) + (usesBlood ? paid : 0);
  const name = (scene.recall('rival') && recalled(scene, 'rival')?.shownAs) || scene.line('{action}').players;
  const total = rollersIn(scene).length > 1 ? 'together the totals' : 'the total';
  const whose = caster.id === scene.actor.id ? '' : `${scene.actor.name}’s `;
  form.tell(caster.id, `${whose}${name ?? 'The spell'}: ${total} must beat ${recalled(scene, 'threshold')}.`);
  form.tell(caster.id, `It costs ${paid} mana${stun > 0 ? ` and ${stun} stun` : ''}.`, { isInRequest: true });
  if (paid > 1)
    form.tell(caster.id, `If it fails, backlash deals ${Math.floor(paid / 2)}${stun > 0 ? ' more' : ''} stun.`);
}

/** Why no roll can win, even with every plot point. The proposal would tell a seat of a secret total, so not then. */
function whyHopeless(scene: Scene): string | null {
  if (isAgainstSecret(scene) && scene.actor.side !== 'foe') return null;
  const threshold = recalled(scene, 'threshold');
  const best = sum(
    rollersIn(scene).flatMap(({ one, hand }) =>
      hand.dice
        .map(({ sides }) => sides)
        .sort((a, b) => b - a)
        .slice(0, DICE_IN_TOTAL + valueOf(scene, one.id, PLOT_POINTS)),
    ),
  );
  return best > threshold ? null : `The dice make at most ${best}, which cannot beat ${threshold}.`;
}

/** Each caster `pays` for their share. Those who cannot give up, unless the GM insists. Binds `commits`. */
export const commit: NamedStep = (scene, { pays, formidable }) => {
  const { form, foresight, asksNothing } = scene.stage;
  const obstacles: (string | null)[] = [];
  const hands = askShares(scene).map(({ one, hand, form, share, isLead }) => {
    const usesBlood = askBlood(form, one, hand.usesBlood);
    const paid = numberOf(pays as string, scene.with({ share, blood: usesBlood }).scope);
    const mana = findPool(scene, one.id, MANA);
    if (form.isShown) tellTerms(scene, form, one, paid, usesBlood);
    if (usesBlood) form.note(`In blood: ${paid} mana.`);
    if (mana?.value === paid) form.note(`It is ${one.name}’s last mana: they will pass out.`);
    const hindrance = whyNotCaster(scene, one);
    if (!isLead || hindrance !== scene.recall('excused')) obstacles.push(hindrance);
    if (mana && mana.value < paid) obstacles.push(shortfall(scene, one.id, MANA, paid));
    return { ...hand, usesBlood, share, paid };
  });
  if (formidable && hands.length === 1) {
    const rule = `A ritual of ${houseRulesOf(scene).formidable} or more`;
    obstacles.unshift(`${rule} (Assumed) is formidable, and needs more than one caster.`);
    foresight?.assume(`${rule} needs a second caster.`);
  }

  const obstacle = obstacles.find(Boolean);
  // Whoever types their dice has committed already.
  const reason = obstacle ?? (form.isShown && !asksNothing ? whyHopeless(scene) : null);
  if (reason) form.note(reason);
  const decision = form.choice('decision', reason ? 'giveUp' : 'cast', {
    label: 'The caster',
    by: scene.actor.id,
    options: DECISIONS,
  });
  const commits = decision === 'cast';
  form.submitAs(commits ? 'Roll the pool' : 'Give up');
  if (commits) form.object(obstacle);
  const timer = { tags: ['casting' satisfies Tag], helpers: hands.slice(1).map(({ roller }) => roller) };
  return void remember(scene, { hands, commits, timer });
};

/** A mishap that the GM imposes has no cast, and falls on the actor alone. */
const payersIn = (scene: Scene) =>
  scene.recall('hands')
    ? rollersIn(scene)
    : [{ one: scene.actor, form: scene.stage.form, hand: { usesBlood: false, paid: scene.recall('paid') ?? 0 } }];

/**
 * Each caster pays `mana` or takes `stun`, a formula that knows their own `paid` and `blood`. The prompt shows it
 * `as` a field, if that is given. Nobody passes out until `arylon/pass out`.
 */
export const toll: NamedStep = (scene, input) => {
  const { mana, stun, because, as } = input as Partial<Record<string, string>>;
  for (const { one, form, hand } of payersIn(scene)) {
    const own = scene.with({ paid: hand.paid ?? 0, blood: hand.usesBlood ?? false });
    const formula = mana ?? stun ?? 0;
    let amount = numberOf(formula, own.scope);
    if (amount === 0) continue;
    if (as && form.isShown) amount = form.adjustable(as, breakdownOf('Stun', formula, own.scope), { max: 9999 });
    const cause = own.line(because ?? '').gm || undefined;
    if (stun) takeStun(scene, one.id, amount, { cause });
    else if (findPool(scene, one.id, MANA))
      scene.stage.move({ kind: 'spend', owner: one.id, pool: MANA, amount, cause }, true);
  }
  return undefined;
};

/** Only now, with the spell resolved, does anyone pass out. */
export const passOut: NamedStep = (scene) =>
  scene.stage.change((table) => {
    const moved = scene.recall('hands') ? [MANA, STUN] : [STUN];
    const ids = payersIn(scene).map(({ one }) => one.id);
    for (const caster of stillHere(table.state, ids)) checkFainting(table, caster, ...moved);
    return undefined;
  });
