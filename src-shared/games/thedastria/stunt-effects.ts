// Spending stunt points, and carrying out what they bought.
import { z } from 'zod';
import { addUp, sum } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import { checked, whole, type Id, type Json } from '../../base/schemas';
import { folded, listed, plural } from '../../base/words';
import { log } from '../../kernel/log';
import type { Run } from '../../kernel/run';
import type { Game } from '../../kernel/table';
import { doesNothing, outcome } from '../../mechanics/outcomes';
import { charactersAsOptions } from '../../mechanics/targets';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { forGm, say, secretly } from '../../model/line';
import { bodyOf, characterOf, stillHere } from '../../model/people';
import { gain } from '../../table/movements';
import { findPool } from '../../table/pools';
import { houseRulesOf } from './house-rules';
import { land, type Boost, type Casting } from './landing';
import { MANA } from './pools';
import { sheetOf } from './sheet';
import { pointsSpent, STANDARD_STUNTS, type Offer, type Picks, type StandardStunt, type StuntDesign } from './stunts';

export interface Stunts extends Boost {
  picks: Picks;
  /** Those bought that the GM wrote. */
  written: StuntDesign[];
}

export const NO_STUNTS: Stunts = { picks: {}, written: [], spellpower: [], mightyAt: null };

/** What decides which stunts can do anything. */
interface Occasion {
  manaPaid: number;
  knowsQuickSpell: boolean;
}

const MANA_SHIELD = {
  name: 'Mana Shield',
  note: '+2 Defense.',
  duration: 'until start of caster’s next turn',
  modifiers: [{ on: 'defence', add: 2 }],
};

const IMPOSING = {
  name: 'Imposing Spell',
  note: 'A melee attacker tests Courage first, and on a failure moves or defends instead.',
  duration: 'until start of caster’s next turn',
  tags: ['imposing'],
};

const memory = z.object({ stuntRound: z.string().optional(), stuntsUsed: z.array(z.string()).default([]) });

const roundKey = ({ world: { encounter } }: Campaign) => (encounter ? `${encounter.id}:${encounter.round}` : '');

/** Outside a fight each cast has a round to itself. */
function usedThisRound(state: Campaign, caster: Id): string[] {
  const { stuntRound, stuntsUsed } = memory.parse(bodyOf(state, caster).memory);
  return state.world.encounter && stuntRound === roundKey(state) ? stuntsUsed : [];
}

const keyOf = ({ name }: StuntDesign) => `own ${folded(name)}`;

/** The mage's own stunts and the campaign's advanced ones, by key. A mage's own wins over one of the same name. */
function writtenStunts(game: Game, caster: Character, { spell }: Casting): Map<string, StuntDesign> {
  const sheet = sheetOf(caster);
  const { advancedStunts, stunts } = houseRulesOf(game);
  const hasAccess = advancedStunts === 'school' || (advancedStunts === 'expertise' && !!sheet.talents.spellExpertise);
  const open = [...(hasAccess ? stunts : []), ...sheet.stunts].filter(
    ({ school }) => school === 'any' || school === spell.school,
  );
  return new Map(open.map((stunt) => [keyOf(stunt), stunt]));
}

function offersTo(game: Game, caster: Character, casting: Casting, occasion: Occasion): Offer[] {
  const { spell, targets } = casting;
  const pointless: Partial<Record<StandardStunt, string | false>> = {
    puissant: (spell.test === 'none' || targets.length === 0) && 'Nobody tests against this spell.',
    skillful: occasion.manaPaid === 0 && 'The spell cost nothing.',
    mighty: (!spell.full.damage || targets.length === 0) && 'This spell deals no damage.',
    fast: !occasion.knowsQuickSpell && 'No known spell is quick enough.',
  };
  const standard = STANDARD_STUNTS.map(({ key, name, text, costs }) => {
    const discount = sum(sheetOf(caster).discounts.map(({ stunt, by }) => (stunt === key ? by : 0)));
    return {
      key,
      name,
      text,
      costs: costs.map((cost) => Math.max(0, cost - discount)),
      unavailable: pointless[key] || null,
    };
  });
  const written = [...writtenStunts(game, caster, casting)].map(([key, { name, text, cost }]) => ({
    key,
    name,
    text,
    costs: [cost],
    unavailable: null,
  }));
  const used = usedThisRound(game.state, caster.id);
  return [...standard, ...written].map((offer) =>
    used.includes(offer.key) ? { ...offer, unavailable: 'Already used in this round.' } : offer,
  );
}

function readPicks(value: Json, offers: Offer[]): Picks {
  const picks = Object.entries(checked(z.record(z.string(), whole(0)), value)).filter(([, steps]) => steps > 0);
  for (const [key, steps] of picks) {
    const { name, costs } = offers.find((offer) => offer.key === key) ?? refuse('That stunt is not on offer.');
    if (steps > costs.length) refuse(`${name} can be bought at most ${plural(costs.length, 'time')}.`);
  }
  return Object.fromEntries(picks);
}

/** Step 3. It asks nothing if the points can buy nothing. */
export function chooseStunts(run: Run, casting: Casting, occasion: Occasion): Stunts {
  const caster = characterOf(run.state, casting.caster);
  const { dragon } = casting.variables;
  const canBuy = run.once('earned', (table) => {
    const canBuy = offersTo(table, caster, casting, occasion).some(
      ({ costs, unavailable }) => !unavailable && Math.min(...costs) <= dragon,
    );
    // What the points can buy depends on the targets, who may be hidden.
    const points = plural(dragon, 'stunt point');
    log(table, 'result', say`Doubles: ${caster} has ${points}${forGm(canBuy ? '' : ', too few for any stunt')}`);
    return canBuy;
  });
  if (!canBuy) return NO_STUNTS;

  const { stunts, names } = run.ask('pick', `${caster.name}’s stunts with ${casting.spell.name}`, (form) => {
    const offers = offersTo(run, caster, casting, occasion);
    const points = form.adjustable('points', addUp('Stunt points', [{ label: 'on the Dragon Die', amount: dragon }]));
    const picks = form.panel<Picks>(
      'stunts',
      {},
      {
        label: 'Stunts',
        panel: 'thedastria/StuntPicker',
        data: { points, offers },
        read: (value) => readPicks(value, offers),
      },
    );
    const bought = Object.keys(picks).flatMap((picked) => offers.filter(({ key }) => key === picked));
    const spent = pointsSpent(offers, picks);
    if (spent > points) form.object(`Those stunts cost ${spent} points, and ${caster.name} has ${points}.`);
    for (const { name, unavailable } of bought) form.object(unavailable && `${name}: ${unavailable}`);

    const targets = picks.mighty ? stillHere(run.state, casting.targets) : [];
    const options = charactersAsOptions(run.state, targets);
    const first = targets[0]?.id ?? null;
    const mightyAt =
      first && targets.length > 1 ? form.choice('mightyAt', first, { label: 'Extra d6 to', options }) : first;

    const written = [...writtenStunts(run, caster, casting)].flatMap(([key, stunt]) => (key in picks ? stunt : []));
    const spellpower = [
      { label: 'Puissant Casting', amount: picks.puissant ?? 0 },
      ...written.map(({ name, spellpower }) => ({ label: name, amount: spellpower })),
    ];
    form.submitAs(bought.length > 0 ? 'Perform' : 'No stunts');
    return {
      stunts: { picks, written, spellpower, mightyAt },
      names: bought.map(({ key, name, costs }) => (costs.length > 1 ? `${name} +${picks[key]}` : name)),
    };
  });

  run.once('spend', (table) => {
    const { state } = table;
    if (names.length === 0) return log(table, 'result', secretly(say`${caster} lets the stunt points go`));
    log(table, 'result', say`${caster} performs ${listed(names)}`);
    const stuntsUsed = [...usedThisRound(state, caster.id), ...Object.keys(stunts.picks)];
    Object.assign(bodyOf(state, caster.id).memory, { stuntRound: roundKey(state), stuntsUsed });

    const back = (stunts.picks.skillful ?? 0) + sum(stunts.written.map(({ manaBack }) => manaBack));
    const refund = Math.min(back, occasion.manaPaid);
    if (refund > 0 && findPool(table, caster.id, MANA)) gain(table, caster.id, MANA, refund, { cause: 'stunt' });
  });
  return stunts;
}

/** One of the stunts that follow the spell, apart from Fast Casting. `affected` took the spell's full effect. */
export function performStunt(
  run: Run,
  casting: Casting,
  key: string,
  { picks, written }: Stunts,
  affected: Id[],
): void {
  const onCaster = { targets: [casting.caster], object: '' };
  if (key === 'shield' || key === 'imposing') {
    // Neither bears on the other, so both are one step, which whichever was picked first takes.
    const effects = [...(picks.shield ? [MANA_SHIELD] : []), ...(picks.imposing ? [IMPOSING] : [])];
    land(run.part('standard'), casting, outcome.parse({ effects }), onCaster);
  }
  const at = written.findIndex((stunt) => keyOf(stunt) === key);
  const stunt = written[at];
  if (!stunt) return;
  const asStunt = { ...casting, spell: { ...casting.spell, name: stunt.name, drains: false } };
  if (affected.length > 0 && !doesNothing(stunt.onTargets))
    land(run.part(`targets ${at}`), asStunt, stunt.onTargets, { targets: affected, object: '' });
  if (!doesNothing(stunt.onCaster)) land(run.part(`caster ${at}`), asStunt, stunt.onCaster, onCaster);
}
