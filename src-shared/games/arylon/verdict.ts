// After the roll of a spell or counterspell: whether it works, and the toll on its casters.
import { addUp, sum } from '../../base/breakdown';
import type { Id } from '../../base/schemas';
import { Form } from '../../kernel/form';
import { log } from '../../kernel/log';
import type { Run } from '../../kernel/run';
import type { Game, Table } from '../../kernel/table';
import type { Character } from '../../model/character';
import { forGm, say, type Line } from '../../model/line';
import { characterOf, isHidden, stillHere } from '../../model/people';
import { backlashOf } from './costs';
import { carryOut } from './mishap-effects';
import { askMishap } from './mishap-prompt';
import { FAILED_INVENTION, hasBacklash, MISHAPS, type Mishap } from './mishaps';
import { askPlacement, confirmPlacement, trayOf, type Placed } from './placement';
import { MANA, STUN } from './pools';
import { sheetOf } from './sheet';
import { checkFainting, moveWithoutFainting } from './stun';
import { certainStun, formOf, rollOf, type Contest, type RolledTerms, type StunTaken, type Terms } from './terms';

export interface Verdict {
  hands: Placed[];
  total: number;
  margin: number;
  effectDie: number;
  isBotch: boolean;
  works: boolean;
  /** It would have worked, but the GM cancelled it. */
  isAbandoned?: boolean;
  mishap: Mishap | null;
  stun: Record<Id, number>;
}

/** Steps 4 and 5: each caster places their dice, and the totals together must exceed the threshold. */
export function askVerdict(form: Form, game: Game, contest: Contest, terms: RolledTerms): Verdict {
  const { payers, threshold } = terms;
  const casters = payers.flatMap((payer) => stillHere(game.state, [payer.roller]).map((one) => ({ ...payer, one })));
  const hands = casters.map(({ one, ...hand }) => {
    const roll = rollOf(terms, contest, one.id);
    const tray = trayOf(game, hand, roll, casters.length === 1 ? threshold : null);
    return askPlacement(formOf(form, contest, one), one, tray, roll);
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

/** Cancelling the placement gives up a success, but a failure stands, with all that it brings. */
export function verdictOnCancel(run: Run, contest: Contest, terms: RolledTerms): Verdict {
  return run.once('as proposed', (table) => {
    const verdict = askVerdict(new Form({}, true), table, contest, terms);
    return { ...verdict, works: false, isAbandoned: verdict.works };
  });
}

/** `hidesNumbers` keeps a hidden opponent's total from the players. */
export function announceVerdict(
  table: Table,
  { name }: Contest,
  what: Line,
  verdict: Verdict,
  hidesNumbers = false,
): void {
  const { hands, total, margin, effectDie, works, isBotch } = verdict;
  for (const hand of hands) confirmPlacement(table, hand, `rolls for ${name}`);
  if (verdict.isAbandoned) return log(table, 'result', say`${what} is abandoned`);
  const hasHiddenHand = hands.some(({ roller }) => stillHere(table.state, [roller]).some(isHidden));
  const numbers = `: ${total} against ${total - margin}${works ? `, with a d${effectDie} effect die` : ''}`;
  const outcome = works ? 'works' : isBotch && !hasHiddenHand ? 'is botched' : 'fails';
  log(table, 'result', say`${what} ${outcome}${forGm(isBotch ? '' : numbers, hidesNumbers || hasHiddenHand)}`);
}

/** The mishap and the rest of the stun. */
export function takeToll(run: Run, caster: Character, { mishap, stun }: Verdict, taken: StunTaken): void {
  if (mishap) run.unlessCancelled('mishap', () => carryOut(run.part('mishap'), caster, mishap));
  run.once('stun', (table) => {
    const cause = hasBacklash(mishap) ? 'backlash' : 'casting';
    for (const { id } of stillHere(table.state, Object.keys(stun))) {
      // Below 0 if the GM has lowered the stun.
      const owed = (stun[id] ?? 0) - (taken?.[id] ?? 0);
      moveWithoutFainting(table, {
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
export function faintIfSpent(table: Table, { payers }: Terms): void {
  const casters = stillHere(
    table.state,
    payers.map(({ roller }) => roller),
  );
  for (const caster of casters) checkFainting(table, caster, MANA, STUN);
}
