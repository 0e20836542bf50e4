// Once a threshold is known: what the spell costs, who pays, and whether they commit to the roll.
import { addUp, sum, type Part } from '../../base/breakdown';
import type { Id } from '../../base/schemas';
import type { Roll } from '../../dice/roll';
import { certainly } from '../../dice/tally';
import type { Form } from '../../kernel/form';
import { log } from '../../kernel/log';
import type { Game, Table } from '../../kernel/table';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { characterOf, isInGame } from '../../model/people';
import { addEffect } from '../../table/effects';
import { findPool, shortfall, valueOf } from '../../table/pools';
import { poolRequest } from './checks';
import { evenShare, manaCost, manaPaid, needsHelp } from './costs';
import { askBlood, type CastersHand } from './hands';
import { houseRulesOf } from './house-rules';
import { whyNotCaster } from './objections';
import { castOdds } from './odds';
import { showFaces, useUpPotions } from './placement';
import type { Plan } from './plan';
import { MANA, PLOT_POINTS, STUN } from './pools';
import { moveWithoutFainting } from './stun';

export type Contest = Pick<
  Plan,
  'caster' | 'name' | 'kind' | 'stun' | 'steps' | 'hands' | 'threshold' | 'cost' | 'invention' | 'isOverruled'
>;

export interface Terms {
  threshold: number;
  cost: number;
  payers: (CastersHand & { mana: number })[];
  goesAhead: boolean;
}

export type RolledTerms = Terms & { rolled: (key: string) => Roll };

export const rollOf = ({ rolled }: RolledTerms, { caster }: Contest, roller: Id): Roll =>
  rolled(roller === caster ? 'dice' : `${roller}.dice`);

export const thresholdOf = ({ threshold }: Contest): number => Math.max(0, sum(threshold.map(({ amount }) => amount)));

/** The leading caster has the form itself, and each helper a row. */
export const formOf = (form: Form, { caster }: Contest, { id, name }: Character) =>
  id === caster ? form : form.row(id, name);

/** Steps 6 and 7 are known before anyone commits. Those who cannot meet them give up, unless the GM insists. */
export function askTerms(form: Form, game: Game, contest: Contest, next: 'roll' | 'begin'): Terms {
  const { state } = game;
  const { kind, steps } = contest;
  const rules = houseRulesOf(game);
  const hands = contest.hands.filter(({ roller }) => isInGame(state, roller));

  const stated = { ...addUp('Threshold', contest.threshold), total: thresholdOf(contest) };
  const threshold = form.adjustable('threshold', stated, { max: 9999 });
  const agreed = contest.cost !== undefined && threshold === stated.total && hands.length === contest.hands.length;
  const cost = form.adjustable(
    'cost',
    agreed
      ? addUp('Mana', [{ label: 'as agreed', amount: contest.cost ?? 0 }])
      : manaCost(rules, kind, threshold, steps),
  );

  const helpersShares = hands.slice(1).map(({ roller, share }, at) => {
    const helper = characterOf(state, roller);
    const proposed =
      agreed && cost === contest.cost && share !== undefined ? share : evenShare(cost, hands.length, at + 1);
    const help = `Has ${valueOf(game, roller, MANA)} mana`;
    return formOf(form, contest, helper).number('share', proposed, { label: 'Share', help, min: 0, max: cost });
  });
  if (sum(helpersShares) > cost) form.problem(`The shares add up to more than the ${cost} mana that it costs.`);
  const shares = [Math.max(0, cost - sum(helpersShares)), ...helpersShares];
  if (hands.length > 1) form.note(`${characterOf(state, contest.caster).name} pays the other ${shares[0]}.`);

  const payers = hands.map((hand, at) => {
    const caster = characterOf(state, hand.roller);
    const own = formOf(form, contest, caster);
    const usesBlood = askBlood(own, caster, hand.usesBlood);
    const mana = manaPaid(shares[at] ?? 0, usesBlood);
    if (usesBlood) own.note(`In blood: ${mana} mana and ${mana} stun.`);
    if (findPool(game, caster.id, MANA)?.value === mana)
      own.note(`It is ${caster.name}’s last mana: they will pass out.`);
    return { ...hand, usesBlood, share: shares[at], mana };
  });

  const obstacle = obstacleTo(game, contest, threshold, payers);
  if (obstacle) form.note(obstacle);
  const options = [
    { value: 'cast', label: 'Commit' },
    { value: 'giveUp', label: 'Give up', hint: 'unpaid, and the action is lost' },
  ];
  const goesAhead = form.choice('decision', obstacle ? 'giveUp' : 'cast', { label: 'The caster', options }) === 'cast';
  form.submitAs(!goesAhead ? 'Give up' : next === 'roll' ? 'Roll the pool' : 'Begin');
  if (goesAhead) form.object(obstacle);

  for (const hand of goesAhead && next === 'roll' ? hands : []) {
    const caster = characterOf(state, hand.roller);
    formOf(form, contest, caster).roll('dice', poolRequest(hand, say`${caster} rolls for ${contest.name}`));
  }
  const attempt = {
    pools: hands.map(({ dice }) => dice),
    hasPlotPoint: valueOf(game, contest.caster, PLOT_POINTS) > 0,
    thresholds: certainly(threshold),
    price: () => sum(payers.map(({ mana }) => mana)),
  };
  form.odds(() => castOdds(attempt, rules));
  return { threshold, cost, payers, goesAhead };
}

function obstacleTo(game: Game, contest: Contest, threshold: number, payers: Terms['payers']): string | undefined {
  const rules = houseRulesOf(game);
  if (needsHelp(rules, contest.kind, threshold, payers.length))
    return `A ritual of ${rules.formidable} or more (Assumed) is formidable, and needs more than one caster.`;
  return payers
    .flatMap(({ roller, mana }) => [
      contest.isOverruled && roller === contest.caster ? null : whyNotCaster(game, characterOf(game.state, roller)),
      findPool(game, roller, MANA) ? shortfall(game, roller, MANA, mana) : null,
    ])
    .find((reason) => reason !== null);
}

/** Keeps the caster from casting again in this turn, if it is theirs. */
export function takeTheTurn(table: Table, caster: Character, name: string): void {
  if (!table.state.world.encounter?.active.includes(caster.id)) return;
  const design = { name, note: 'No other action in this turn.', duration: 'until end of this turn' };
  addEffect(table, { ...design, tags: ['cannotCast'] }, { bearer: caster.id });
}

export function giveUp(table: Table, caster: Character, spell: string): void {
  log(table, 'result', say`${caster} gives up on ${spell}, and loses the action`);
  takeTheTurn(table, caster, 'Action lost');
}

/** The stun that no roll can avoid. */
export const certainStun = ({ stun }: Contest, { mana, usesBlood }: Terms['payers'][number]): Part[] => [
  { label: 'for the spell', amount: stun },
  { label: 'blood magic', amount: usesBlood ? mana : 0 },
];

/** By caster. Missing in a prompt that was saved when all stun came after the dice. */
export type StunTaken = Record<Id, number> | undefined;

/** Takes the mana and the certain stun, as the dice fall. */
export function pay(table: Table, contest: Contest, terms: RolledTerms): StunTaken {
  const taken: Record<Id, number> = {};
  for (const payer of terms.payers) {
    const { roller: owner, mana, usesBlood } = payer;
    showFaces(table, characterOf(table.state, owner), rollOf(terms, contest, owner));
    const cause = usesBlood ? 'blood magic' : undefined;
    const amount = addUp('Stun', certainStun(contest, payer)).total;
    moveWithoutFainting(table, { kind: 'spend', owner, pool: MANA, amount: mana, cause });
    moveWithoutFainting(table, { kind: 'gain', owner, pool: STUN, amount, cause: cause ?? 'casting' });
    useUpPotions(table, payer);
    taken[owner] = amount;
  }
  return taken;
}
