// From a failed cast to its result: the Self-Discipline test, and the GM's last word.
import { addUp } from '../../base/breakdown';
import type { Id } from '../../base/schemas';
import type { Form } from '../../kernel/form';
import { log } from '../../kernel/log';
import type { Run } from '../../kernel/run';
import type { Game } from '../../kernel/table';
import { askDuration } from '../../mechanics/fields';
import { askOwnMishap, OWN_OR_NONE } from '../../mechanics/mishaps';
import { charactersAsOptions, inTurnOrder, likelyTarget, tickInRange } from '../../mechanics/targets';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { areOpposed, bodyOf, characterOf, isHidden, stillHere } from '../../model/people';
import type { EffectDesignInput } from '../../model/steps';
import { findPool, shortfall } from '../../table/pools';
import { dragonDie, knowledgeTest, requestFor } from './checks';
import type { Casting } from './landing';
import { carryOut } from './mishap-effects';
import { MISHAPS, type Mishap } from './mishaps';
import { testOdds } from './odds';
import { MANA } from './pools';
import { PRONE } from './spellbook';

/** One result, as the GM has settled it. */
export type Settled = { name: string; text: string } & (
  | { does: 'lose'; pool: string; amount: number }
  | { does: 'afflict'; effect: EffectDesignInput; on: Id[] }
  | { does: 'misfire'; casting: Casting; isReversed: boolean }
);

/** The Self-Discipline test, and then whatever it leads to. */
export function sufferMishap(run: Run, casting: Casting, spellDifficulty: number): void {
  const caster = characterOf(run.state, casting.caster);
  const asked = run.ask('test', `A mishap: ${caster.name} tests Self-Discipline`, (form) => {
    form.note(`${casting.spell.name} failed with a 1 on the Dragon Die. A pass only knocks the caster down.`);
    if (form.toggle('skip', false, { label: 'No mishap this time' })) {
      form.submitAs('Skip it');
      return { difficulty: null };
    }
    const difficulty = form.adjustable(
      'difficulty',
      addUp('Difficulty', [{ label: 'as the spell', amount: spellDifficulty }]),
    );
    const test = knowledgeTest(run, caster, 'selfDiscipline');
    form.roll('roll', requestFor(test, say`${caster} tests Self-Discipline`, caster.id));
    form.odds(() => testOdds(test, difficulty));
    return { difficulty };
  });
  if (asked.difficulty === null) return;

  const roll = asked.rolled('roll');
  const passes = roll.total >= asked.difficulty;
  run.once('verdict', (table) => log(table, 'result', say`${caster} ${passes ? 'keeps' : 'loses'} hold of the magic`));
  const row = MISHAPS.find(({ die }) => die === dragonDie(roll));
  const title = passes ? `${caster.name} keeps hold` : `${row?.name} for ${caster.name}`;
  settleMishap(run, caster, title, passes || !row ? 'prone' : row.key, () => casting);
}

/** The prompt for a result, which the GM may let happen, swap, rewrite or skip. `castingIn` gives the spell at fault. */
export function settleMishap(
  run: Run,
  caster: Character,
  title: string,
  proposed: string,
  castingIn: (form: Form) => Casting | null,
): string | undefined {
  const { result } = run.ask('settle', title, (form) => {
    const casting = castingIn(form);
    const rows = MISHAPS.filter(({ does }) => casting !== null || does !== 'misfire');
    const options = [
      { value: 'prone', label: 'Falls prone' },
      ...rows.map(({ die, key, name }) => ({ value: key, label: `${die}: ${name}` })),
      ...OWN_OR_NONE,
    ];
    const choice = form.choice('result', proposed, { label: 'Result', options });
    form.submitAs(choice === 'skip' ? 'Skip it' : 'Let it happen');

    const row = rows.find(({ key }) => key === choice);
    if (row) return { result: settleRow(form, run, caster, casting, row) };
    if (choice === 'prone') return { result: settleFall(form, run, caster, casting) };
    return { result: choice === 'gm' ? settleInvented(form, run, caster) : null };
  });
  if (result) carryOut(run.part('result'), caster, result);
  return result?.name;
}

/** The spell's own cost, without strain. */
const ownCost = (casting: Casting | null) => casting?.variables.mana ?? 0;

function settleFall(form: Form, run: Run, caster: Character, casting: Casting | null): Settled {
  if (!form.toggle('staysUp', false, { label: `Pays ${ownCost(casting)} mana to stay up` })) {
    form.note(PRONE.note);
    const text = 'The recoil throws the caster down.';
    return { does: 'afflict', name: 'Knocked prone', text, effect: PRONE, on: [caster.id] };
  }
  const amount = form.adjustable('price', addUp('Mana', [{ label: 'for the spell again', amount: ownCost(casting) }]));
  if (findPool(run, caster.id, MANA)) form.object(shortfall(run, caster.id, MANA, amount));
  return { does: 'lose', name: 'Staggered', text: 'More mana keeps the caster upright.', pool: MANA, amount };
}

function settleRow(form: Form, run: Run, caster: Character, casting: Casting | null, row: Mishap): Settled | null {
  const { name, text } = row;
  form.note(text);
  switch (row.does) {
    case 'takeTwiceTheCost': {
      const label = row.from === MANA ? 'Mana lost' : 'Stamina lost';
      const loss = addUp(label, [{ label: `for twice the spell’s ${ownCost(casting)}`, amount: 2 * ownCost(casting) }]);
      return { does: 'lose', name, text, pool: row.from, amount: form.adjustable('loss', loss) };
    }
    case 'afflictCaster': {
      const duration = askDuration(form, `${row.key} lasts`, row.effect.duration);
      return { does: 'afflict', name, text, effect: { ...row.effect, name, note: text, duration }, on: [caster.id] };
    }
    case 'misfire':
      return casting && { name, text, ...settleMisfire(form, run.state, caster, casting) };
  }
}

const MISFIRES = [
  { value: 'wrongSide', label: 'At the wrong side' },
  { value: 'opposite', label: 'With the opposite effect' },
] as const;

function settleMisfire(form: Form, state: Campaign, caster: Character, casting: Casting) {
  const isReversed = form.choice('how', 'wrongSide', { label: 'It goes', options: MISFIRES }) === 'opposite';
  const proposed = isReversed ? casting.targets : [wrongTarget(state, caster, casting)];
  const targets = form.several('targets', proposed, { label: 'It lands on', options: charactersAsOptions(state) });
  return { does: 'misfire', casting: { ...casting, targets }, isReversed } as const;
}

/** A friend in sight for a spell that was meant for a foe, and the other way round. Failing that, the caster. */
function wrongTarget(state: Campaign, caster: Character, { spell, targets }: Casting): Id {
  const [meant] = stillHere(state, targets);
  if (meant ? !areOpposed(caster, meant) : spell.aim !== 'foe') return likelyTarget(state, caster, 'foe') ?? caster.id;
  const isFriend = (other: Character) =>
    other.id !== caster.id && !areOpposed(caster, other) && !isHidden(other) && !bodyOf(state, other.id).defeated;
  return (inTurnOrder(state).find(isFriend) ?? caster).id;
}

function settleInvented(form: Form, { state }: Game, caster: Character): Settled {
  return { does: 'afflict', ...askOwnMishap(form), on: tickInRange(form, state, 'It lands on', [caster.id]) };
}
