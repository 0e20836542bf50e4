// What every spell goes through once its threshold is known: the price, the roll, the verdict and the toll.
import { addUp, sum, type Part } from '../../breakdown';
import { forGm, say, type Line } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import type { Roll } from '../../dice/roll';
import { certainly } from '../../dice/tally';
import type { Form } from '../../prompts/form';
import type { Run } from '../../prompts/run';
import type { Id } from '../../schemas';
import type { Character } from '../../state/character';
import { characterOf, isHidden, isInGame, stillHere } from '../../table/characters';
import { addEffect } from '../../table/effects';
import { findPool, shortfall, valueOf } from '../../table/pools';
import type { Game, Table } from '../../table/table';
import { backlashOf, evenShare, manaCost, manaPaid, needsHelp } from './costs';
import { askMishap, carryOut, FAILED_INVENTION, hasBacklash, MISHAPS, type Mishap } from './mishaps';
import { oddsOf } from './odds';
import { askPlacement, confirmPlacement, trayOf, useUp, type Placed } from './placement';
import { askBlood, whyNotCaster, type CastersHand, type Plan } from './plan';
import { poolRequest } from './pool';
import { houseRulesOf, MANA, PLOT_POINTS, sheetOf, STUN } from './sheet';
import { checkSenses, moveInMidSpell } from './stun';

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

export const thresholdOf = ({ threshold }: Contest): number => Math.max(0, sum(threshold.map(({ amount }) => amount)));

/** The leading caster has the form itself, and each helper a row. */
const formOf = (form: Form, { caster }: Contest, { id, name }: Character) =>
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
  form.odds(() => oddsOf(attempt, rules));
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
const certainStun = ({ stun }: Contest, { mana, usesBlood }: Terms['payers'][number]): Part[] => [
  { label: 'for the spell', amount: stun },
  { label: 'blood magic', amount: usesBlood ? mana : 0 },
];

/** By caster. Missing in a prompt that was saved when all stun came after the dice. */
export type StunTaken = Record<Id, number> | undefined;

/** The certain stun is taken with the mana, so that cancelling the next prompt escapes neither. */
export function pay(table: Table, contest: Contest, { payers }: Terms): StunTaken {
  const taken: Record<Id, number> = {};
  for (const payer of payers) {
    const { roller: owner, mana, usesBlood } = payer;
    const cause = usesBlood ? 'blood magic' : undefined;
    const amount = addUp('Stun', certainStun(contest, payer)).total;
    moveInMidSpell(table, { kind: 'spend', owner, pool: MANA, amount: mana, cause });
    moveInMidSpell(table, { kind: 'gain', owner, pool: STUN, amount, cause: cause ?? 'casting' });
    useUp(table, payer);
    taken[owner] = amount;
  }
  return taken;
}

export interface Verdict {
  hands: Placed[];
  total: number;
  margin: number;
  effectDie: number;
  isBotch: boolean;
  works: boolean;
  mishap: Mishap | null;
  stun: Record<Id, number>;
}

/** Steps 4 and 5: each caster places their dice, and the totals together must exceed the threshold. */
export function askVerdict(
  form: Form,
  game: Game,
  contest: Contest,
  { payers, threshold, rolled }: Terms & { rolled: (key: string) => Roll },
): Verdict {
  const casters = payers.flatMap((payer) => stillHere(game.state, [payer.roller]).map((one) => ({ ...payer, one })));
  const hands = casters.map(({ one, ...hand }) => {
    const roll = rolled(one.id === contest.caster ? 'dice' : `${one.id}.dice`);
    const tray = trayOf(game, hand, roll, casters.length === 1 ? threshold : null);
    return askPlacement(formOf(form, contest, one), one, tray);
  });
  const total = sum(hands.map((hand) => hand.total));
  const isBotch = hands.some((hand) => hand.isBotch);
  const works = !isBotch && total > threshold;
  if (hands.length > 1)
    form.note(`Together ${total} against ${threshold}: ${isBotch ? 'a botch' : works ? 'it works' : 'it fails'}.`);

  const failure = contest.invention && FAILED_INVENTION[sheetOf(characterOf(game.state, contest.caster)).style];
  if (!works && failure) form.note(failure.note);
  const mishap = works
    ? null
    : askMishap(form, failure?.brings ?? 'backlash', contest.invention ? MISHAPS : MISHAPS.slice(0, 1));
  const stun = casters.map(({ one, ...payer }) => {
    const backlash = { label: 'backlash', amount: hasBacklash(mishap) ? backlashOf(payer.mana) : 0 };
    const parts = [...certainStun(contest, payer), backlash];
    const toll = addUp(one.id === contest.caster ? `Stun to ${one.name}` : 'Stun', parts);
    if (toll.total === 0 && !mishap) return [one.id, 0] as const;
    return [one.id, formOf(form, contest, one).adjustable('stun', toll, { max: 9999 })] as const;
  });
  form.submitAs(works ? 'Release the spell' : 'Let it fail');
  const effectDie = Math.max(...hands.map((hand) => hand.effectDie));
  return { hands, total, margin: total - threshold, effectDie, isBotch, works, mishap, stun: Object.fromEntries(stun) };
}

/** `hidesNumbers` keeps a hidden opponent's total from the players. */
export function announceVerdict(table: Table, what: Line, verdict: Verdict, hidesNumbers = false): void {
  const { hands, total, margin, effectDie, works, isBotch } = verdict;
  for (const hand of hands) confirmPlacement(table, hand);
  const hasHiddenHand = hands.some(({ roller }) => stillHere(table.state, [roller]).some(isHidden));
  const numbers = `: ${total} against ${total - margin}${works ? `, with a d${effectDie} effect die` : ''}`;
  const outcome = works ? 'works' : isBotch && !hasHiddenHand ? 'is botched' : 'fails';
  log(table, 'result', say`${what} ${outcome}${forGm(isBotch ? '' : numbers, hidesNumbers || hasHiddenHand)}`);
}

/** The mishap and the rest of the stun. They are dealt before any further prompt, which could be cancelled. */
export function takeToll(run: Run, caster: Character, { mishap, stun }: Verdict, taken: StunTaken): void {
  if (mishap) carryOut(run.part('mishap'), caster, mishap);
  run.once('stun', (table) => {
    const cause = hasBacklash(mishap) ? 'backlash' : 'casting';
    for (const { id } of stillHere(table.state, Object.keys(stun))) {
      // Below 0 if the GM has lowered the stun.
      const owed = (stun[id] ?? 0) - (taken?.[id] ?? 0);
      moveInMidSpell(table, {
        kind: owed > 0 ? 'gain' : 'spend',
        owner: id,
        pool: STUN,
        amount: Math.abs(owed),
        cause,
      });
    }
  });
}

/** Only now, with the spell resolved, does anyone pass out. */
export function finish(table: Table, { payers }: Terms): void {
  const casters = stillHere(
    table.state,
    payers.map(({ roller }) => roller),
  );
  for (const caster of casters) checkSenses(table, caster, MANA, STUN);
}
