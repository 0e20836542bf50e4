// Spending stunt points. `stunt-effects.ts` carries out what they bought.
import { z } from 'zod';
import { addUp, sum } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import { checked, whole, type Id, type Json } from '../../base/schemas';
import { folded, listed, plural } from '../../base/words';
import type { Form, Offering } from '../../kernel/form';
import { log } from '../../kernel/log';
import type { NamedStep, Scene } from '../../kernel/scene';
import { spellsOf } from '../../mechanics/casts';
import { charactersAsOptions } from '../../mechanics/targets';
import type { Campaign } from '../../model/campaign';
import { forGm, say, secretly } from '../../model/line';
import { bodyOf, isHidden, stillHere } from '../../model/people';
import { houseRulesOf } from './house-rules';
import { canPayFor } from './pools';
import { sheetOf } from './sheet';
import { isQuick, spellIn, type ThedastriaSpell } from './spells';
import {
  pointsSpent,
  STANDARD_STUNTS,
  type Menu,
  type Offer,
  type Picks,
  type StandardStunt,
  type StuntDesign,
} from './stunts';

const memory = z.object({ stuntRound: z.string().optional(), stuntsUsed: z.array(z.string()).default([]) });

const roundKey = ({ world: { encounter } }: Campaign) => (encounter ? `${encounter.id}:${encounter.round}` : '');

/** Outside a fight each cast has a round to itself. */
function usedThisRound(state: Campaign, caster: Id): string[] {
  const { stuntRound, stuntsUsed } = memory.parse(bodyOf(state, caster).memory);
  return state.world.encounter && stuntRound === roundKey(state) ? stuntsUsed : [];
}

/** The mage's own stunts and the campaign's advanced ones, by key. A mage's own wins over one of the same name. */
export function writtenStunts(scene: Scene): Map<string, StuntDesign> {
  const sheet = sheetOf(scene.actor);
  const { advancedStunts, stunts } = houseRulesOf(scene);
  const hasAccess = advancedStunts === 'school' || (advancedStunts === 'expertise' && !!sheet.talents.spellExpertise);
  const open = [...(hasAccess ? stunts : []), ...sheet.stunts].filter(
    ({ school }) => school === 'any' || school === spellIn(scene).school,
  );
  return new Map(open.map((stunt) => [`own ${folded(stunt.name)}`, stunt]));
}

function offersIn(scene: Scene, targets = scene.targets): Offer[] {
  const { actor } = scene;
  const spell = spellIn(scene);
  const quick = scene.recall('spells') as unknown as ThedastriaSpell[];
  const pointless: Partial<Record<StandardStunt, string | false>> = {
    puissant: (spell.test === 'none' || (targets.length === 0 && !spell.trap)) && 'Nobody tests against this spell.',
    skillful: scene.recall('cost') === 0 && 'The spell cost nothing.',
    mighty: (!spell.full.damage || targets.length === 0) && 'This spell deals no damage.',
    fast: !quick.some((one) => canPayFor(scene, actor, one)) && 'No quick spell can be paid for.',
  };
  const standard = STANDARD_STUNTS.map(({ key, name, text, costs }) => {
    const discount = sum(sheetOf(actor).discounts.map(({ stunt, by }) => (stunt === key ? by : 0)));
    return {
      key,
      name,
      text,
      costs: costs.map((cost) => Math.max(0, cost - discount)),
      unavailable: pointless[key] || null,
    };
  });
  const written = [...writtenStunts(scene)].map(([key, { name, text, cost }]) => ({
    key,
    name,
    text,
    costs: [cost],
    unavailable: null,
  }));
  const used = usedThisRound(scene.state, actor.id);
  return [...standard, ...written].map((offer) =>
    used.includes(offer.key) ? { ...offer, unavailable: 'Already used in this round.' } : offer,
  );
}

const stepsByStunt = z.record(z.string(), whole(0));

function readPicks(value: Json, offers: Offer[]): Picks {
  const picks = Object.entries(checked(stepsByStunt, value)).filter(([, steps]) => steps > 0);
  for (const [key, steps] of picks) {
    const { name, costs } = offers.find((offer) => offer.key === key) ?? refuse('That stunt is not on offer.');
    if (steps > costs.length) refuse(`${name} can be bought at most ${plural(costs.length, 'time')}.`);
  }
  return Object.fromEntries(picks);
}

/** Only what the points can buy is offered. */
function askPlainly(form: Form, { points, offers }: Menu): Picks {
  const picks: Picks = {};
  for (const { key, name, text, costs, unavailable } of offers) {
    const prices = costs.filter((cost) => cost <= points);
    if (unavailable || prices.length === 0) continue;
    const spec = {
      label: `${name}, ${prices.length > 1 ? `${prices[0]}–${prices.at(-1)}` : prices[0]} SP`,
      help: text,
    };
    const steps =
      prices.length > 1
        ? form.number(key, 0, { ...spec, min: 0, max: prices.length })
        : Number(form.toggle(key, false, spec));
    if (steps > 0) picks[key] = steps;
  }
  const left = points - pointsSpent(offers, picks);
  if (left >= 0) form.note(`${left} of ${plural(points, 'stunt point')} left`);
  return picks;
}

/** What the points can buy, as far as the players can tell. */
function offeringOf(scene: Scene, points: number): Offering {
  const seen = stillHere(scene.state, scene.targets).flatMap((one) => (isHidden(one) ? [] : one.id));
  const options = offersIn(scene, seen).flatMap(({ name, text, costs, unavailable }) => {
    const [least, ...dearer] = costs.filter((cost) => cost <= points);
    const cost = dearer.length > 0 ? `${least}–${dearer.at(-1)}` : `${least}`;
    return unavailable || least === undefined ? [] : { label: name, hint: text, cost };
  });
  return { by: scene.actor.id, question: `${plural(points, 'stunt point')} to spend`, options };
}

/** A success with doubles. It asks nothing if the points can buy nothing, and cancelling gives up only the stunts. */
export const stunts: NamedStep = (scene, locals) => {
  const canBuy = scene.stage.change((table) => {
    const quick = (spellsOf(table, scene.actor) as ThedastriaSpell[]).filter(isQuick);
    scene.bind({ spells: quick, picks: {}, affected: [] });
    const points = locals.dragon as number;
    const canBuy = offersIn(scene).some(({ costs, unavailable }) => !unavailable && Math.min(...costs) <= points);
    // What the points can buy depends on the targets, who may be hidden.
    const tooFew = forGm(canBuy ? '' : ', too few for any stunt');
    log(table, 'result', say`Doubles: ${scene.actor} has ${plural(points, 'stunt point')}${tooFew}`);
    return canBuy;
  });
  if (!canBuy) return [{ steps: [{ use: 'Spell effect' }] }];
  const menu = { try: [{ step: 'thedastria/stuntMenu' }] };
  const steps = [menu, { step: 'thedastria/boostedSpell' }, { step: 'thedastria/laterStunts' }];
  return [{ steps, locals: { mindface: locals.mindFace ?? 1 } }];
};

/** Binds `picks`, and `mightyAt` for whoever takes Mighty Spell's die. */
export const stuntMenu: NamedStep = (scene) => {
  const { actor, stage, state } = scene;
  const form = stage.ask(() => scene.line('{actor}’s stunts with {action}').gm, true);
  const offers = offersIn(scene);
  const earned = { label: 'on the Dragon Die', amount: scene.recall('dragon') as number };
  const points = form.adjustable('points', addUp('Stunt points', [earned]));
  form.offer(() => offeringOf(scene, points));
  const panel = { label: 'Stunts', panel: 'thedastria/StuntPicker', data: { points, offers }, by: actor.id };
  const picks = form.panel<Picks>(
    'stunts',
    {},
    { ...panel, plain: (own) => askPlainly(own, { points, offers }), read: (value) => readPicks(value, offers) },
  );

  const bought = Object.keys(picks).flatMap((picked) => offers.filter(({ key }) => key === picked));
  const spent = pointsSpent(offers, picks);
  if (spent > points) form.object(`Those stunts cost ${spent} points, and ${actor.name} has ${points}.`);
  for (const { name, unavailable } of bought) form.object(unavailable && `${name}: ${unavailable}`);
  form.submitAs(bought.length > 0 ? 'Perform' : 'No stunts');

  const options = charactersAsOptions(state, picks.mighty ? stillHere(state, scene.targets) : []);
  const first = options[0]?.value ?? '';
  const mightyAt =
    options.length > 1 ? form.choice('mightyAt', first, { label: 'Extra d6 to', by: actor.id, options }) : first;
  scene.bind({ picks, mightyAt });

  stage.change((table) => {
    if (bought.length === 0) return log(table, 'result', secretly(say`${actor} lets the stunt points go`));
    const names = bought.map(({ key, name, costs }) => (costs.length > 1 ? `${name} +${picks[key]}` : name));
    log(table, 'result', say`${actor} performs ${listed(names)}`);
    const stuntsUsed = [...usedThisRound(state, actor.id), ...Object.keys(picks)];
    Object.assign(bodyOf(table.state, actor.id).memory, { stuntRound: roundKey(state), stuntsUsed });
  });
  const written = [...writtenStunts(scene)].map(([key, { manaBack }]) => (key in picks ? manaBack : 0));
  return [{ steps: [{ gain: `min(${(picks.skillful ?? 0) + sum(written)}, cost)`, pool: 'mana', because: 'stunt' }] }];
};
