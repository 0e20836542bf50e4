// A spell landing: whether it is held, its damage, stun or healing, and the effects that it leaves.
import { capitalized } from '../../base/words';
import { distributionOfTerm } from '../../dice/distribution';
import { parseDice } from '../../dice/notation';
import { viewedAs, type Tally } from '../../dice/tally';
import type { NamedStep, Scene } from '../../kernel/scene';
import { newId } from '../../kernel/table';
import { mentionsIn } from '../../mechanics/mentions';
import { stepsOfOutcome } from '../../mechanics/outcomes';
import { damage } from '../../mechanics/steps/harm';
import type { Character } from '../../model/character';
import { say, secretly } from '../../model/line';
import { characterOf, isHidden, stillHere } from '../../model/people';
import type { Block } from '../../model/progress';
import type { Step } from '../../model/steps';
import { healthOf } from '../../table/pools';
import { askToHold, endEarlierCasts } from './held-spells';
import { hasHiddenHand, recalled, remember } from './names';
import { foreseen, successesIn } from './placing';
import { STUN } from './pools';
import { checkFainting, takeStun } from './stun';
import type { Placing } from './totals';

/** What a lasting effect keeps of its cast, for a counterspell. Effects of one cast share `cast`. */
export const factsOf = (scene: Scene) => ({
  cast: scene.stage.change(newId) ?? '',
  total: recalled(scene, 'total'),
  isTotalSecret: hasHiddenHand(scene) || scene.recall('isTotalSecret') === true,
});

const STRENGTH = ['margin', 'total', 'effect'];

/** A blow leaves nothing on those whom it has defeated. */
const onTheUndefeated = (step: Step): Step => ({ among: 'targets', where: 'not target.defeated', do: [step] });

/** A spell that is not a glyph's `mayHold`. */
export const land: NamedStep = (scene, input) => {
  const spell = recalled(scene, 'spell');
  const { outcome, leaves } = spell;
  const successes = scene.stage.foresight && successesIn(scene);
  const mentions = successes && mentionsIn([outcome.damage, outcome.healing, outcome.do]);
  if (successes && STRENGTH.some((name) => mentions?.has(name))) {
    return foreseen(scene, successes, ({ total, effect }) => {
      remember(scene, { total, effect, margin: total - recalled(scene, 'threshold'), unplaced: false });
      return [{ steps: [{ step: 'arylon/land', data: input }] }];
    });
  }

  endEarlierCasts(scene, spell, recalled(scene, 'object'));
  const data = factsOf(scene);
  const dependsOn = input.mayHold === false ? null : askToHold(scene, spell, data);
  const secret = scene.recall('secret') === true && scene.targets.length === 0;
  const lasting = { data, spell: spell.name, ...(dependsOn && { dependsOn, duration: '' }), ...(secret && { secret }) };
  // With no target and no object, only a spell that needs neither has anything to land on.
  const lands = scene.targets.length > 0 || recalled(scene, 'object') || spell.aim === 'nobody';
  const own = stepsOfOutcome({ ...outcome, damageType: outcome.damageType || spell.type });
  const harms = (spell.deals === 'damage' || outcome.damage !== '') && scene.targets.length > 0;
  // No odds rest on what is left on the defeated, and to tell them apart takes four times as long.
  const isLeft = (step: Step) =>
    harms && !scene.stage.foresight && 'effect' in step && outcome.effects.some((one) => one === step.effect);
  const steps = [
    ...(spell.deals === 'nothing' ? [] : [{ step: 'arylon/deal' }]),
    ...(lands ? own.map((step) => (isLeft(step) ? onTheUndefeated(step) : step)) : []),
    ...leaves.map((effect) => ({ effect, place: '{object}' })),
  ];
  return [{ steps, locals: { lasting } }];
};

/** The sides of every die divide this. */
const ALL_FACES = 120;

const workedOut = new WeakMap<Tally<Placing>, Tally<number>>();

/** The margin plus a roll of the effect die, over all the ways in which the spell may have worked. */
function amountsOf(successes: Tally<Placing>, threshold: number): Tally<number> {
  const known = workedOut.get(successes);
  if (known) return known;
  const outcomes = successes.outcomes.flatMap(([{ total, effect }, ways]) => {
    const each = ways * BigInt(ALL_FACES / effect);
    return Array.from({ length: effect }, (_, at): [number, bigint] => [total - threshold + at + 1, each]);
  });
  const amounts = viewedAs({ outcomes, ways: successes.ways * BigInt(ALL_FACES) }, (amount) => amount);
  workedOut.set(successes, amounts);
  return amounts;
}

const SHARES = { full: 1, half: 0.5, none: 0 };
const SHARE_OPTIONS = (['full', 'half', 'none'] as const).map((value) => ({ value, label: capitalized(value) }));

/** What one target takes of the amount. One with no Life is asked for it, since stun is measured against it. */
function askHit(scene: Scene, target: Character, isAlone: boolean) {
  const row = scene.stage.form.row(`target ${target.id}`, target.name);
  const share = isAlone ? 'full' : row.choice('share', 'full', { label: 'Takes', options: SHARE_OPTIONS });
  const lacksLife = recalled(scene, 'spell').deals === 'stun' && healthOf(scene, target).max === null;
  const life = lacksLife ? row.number('life', 12, { label: 'Life', help: 'Asked once', min: 1, max: 9999 }) : 0;
  return { id: target.id, times: SHARES[share], life };
}

/** Assumed: the margin plus a roll of the effect die, which the GM may edit. It is rolled once for all. */
export const deal: NamedStep = (scene) => {
  const { stage, actorIfAny: caster } = scene;
  const { deals, type, name } = recalled(scene, 'spell');
  const targets = scene.people('targets');
  if (targets.length === 0 || (stage.foresight && deals === 'stun')) return undefined;

  const margin = recalled(scene, 'margin');
  const proposed = `${margin}+d${recalled(scene, 'effect')}`;
  const dice = stage.form.text('amount', proposed, { label: capitalized(deals), help: 'Assumed', read: parseDice });
  if (dice === proposed) stage.foresight?.assume(`The ${deals} is the margin plus a roll of the effect die.`);
  const isAlone = stillHere(scene.state, scene.targets).length === 1;
  const hits = targets.map((target) => askHit(scene, target, isAlone)).filter(({ times }) => times > 0);
  const { term } = parseDice(dice);
  const successes = stage.foresight && successesIn(scene);
  const amounts = () =>
    successes ? amountsOf(successes, recalled(scene, 'threshold')) : distributionOfTerm(term).totals;

  // The odds have one target in view at a time.
  const [first] = hits;
  if (stage.foresight && deals === 'damage')
    return first && damage({ damage: 0, type, times: first.times }, scene, amounts());

  if (first && deals === 'healing' && hits.length === 1) {
    const healing = () => (first.times === 1 ? amounts() : viewedAs(amounts(), (all) => Math.floor(all * first.times)));
    if (
      stage.foresight?.expectHealing({ kind: 'gain', owner: first.id, source: scene.actorIfAny?.id, amounts: healing })
    )
      return undefined;
  }

  const next = ([amount = 0]: number[]): Block[] =>
    hits.flatMap(({ id, times, life }): Block[] => {
      const [locals, part] = [{ targets: [id] }, Math.floor(amount * times)];
      if (deals === 'damage') return [{ steps: [{ damage: amount, type, times }], locals }];
      if (deals === 'healing') return [{ steps: [{ heal: part }], locals }];
      stage.change((table) => {
        const target = characterOf(table.state, id);
        if (life > 0) target.maxHealth = life;
        takeStun(scene, id, part, { source: caster?.id, cause: name });
        checkFainting(table, target, STUN);
      });
      return [];
    });
  const what = scene.line('{action}');
  const label = caster ? say`${caster} rolls ${deals} for ${what}` : say`${what}: ${deals}`;
  const draw = scene.amount('effect', term, () => secretly(label, targets.every(isHidden)));
  const inWords = dice === proposed ? `the margin of ${margin}, plus the effect die` : undefined;
  return { draws: [{ ...draw, request: () => ({ ...draw.request(), inWords }), outcomes: amounts }], next };
};
