// The GM's last word on each identical-dice result, and who is in its range.
import type { Id } from '../../base/schemas';
import type { Form } from '../../kernel/form';
import type { Run } from '../../kernel/run';
import type { Game } from '../../kernel/table';
import { askOwnMishap, OWN_OR_NONE } from '../../mechanics/mishaps';
import { rememberOnSheet } from '../../mechanics/sheets';
import { tickInRange } from '../../mechanics/targets';
import type { Campaign } from '../../model/campaign';
import { characterOf, stillHere } from '../../model/people';
import type { EffectDesignInput } from '../../model/steps';
import { effectInWords } from '../../table/effects';
import { askSpellResistance } from './checks';
import { houseRulesOf } from './house-rules';
import type { Casting } from './landing';
import { isSameMatch, matchName, MISHAPS, type Match, type Row } from './mishaps';
import { sheetOf } from './sheet';
import type { OwnMatch } from './spells';
import { outcomeInWords } from './wording';

/** One result, as the GM has settled it. */
export type SideEffect = { name: string; text: string; inRange: Id[]; resistances: Record<Id, number> } & (
  { from: 'table'; row: Row } | { from: 'spell'; own: OwnMatch } | { from: 'gm'; effect: EffectDesignInput }
);

const RANGES: Partial<Record<Row['does'], string>> = {
  splash: 'Within 10 ft of the target',
  linkMinds: 'Within 30 ft of the target, or in the area',
  confuse: 'Within 30 ft of the target or the caster',
  disruptSpells: 'Spells that stop, within 10 ft of the target',
};

const rowName = (row: Row) => `${matchName(row)}: ${row.title}`;

/** Asks about each result of a match: the general one, the spell's own, or by house rule both. */
export function settleMatch(run: Run, casting: Casting, match: Match): SideEffect[] {
  const own = casting.spell?.ownMatches.find((other) => isSameMatch(other, match));
  const general = MISHAPS.find((row) => isSameMatch(row, match));
  const addsUp = run.once('house rule', () => houseRulesOf(run).ownMatches === 'add');
  const results = [own, own && !addsUp ? undefined : general].filter((result) => result !== undefined);
  return results.flatMap((result, at) => settleMishap(run.part(`${at}`), casting, result, matchName(match)) ?? []);
}

/** The prompt for one result, which the GM may let happen, swap for another, rewrite or skip. */
export function settleMishap(run: Run, casting: Casting, proposed: Row | OwnMatch, title: string): SideEffect | null {
  const caster = characterOf(run.state, casting.caster);
  const { result } = run.ask('settle', `${title} for ${caster.name}`, (form) => {
    const asSpell = 'lands' in proposed ? [{ value: 'spell', label: `${casting.spell?.name}’s own result` }] : [];
    const options = [
      ...asSpell,
      ...MISHAPS.map((row) => ({ value: matchName(row), label: rowName(row) })),
      ...OWN_OR_NONE,
    ];
    const choice = form.choice('result', 'lands' in proposed ? 'spell' : matchName(proposed), {
      label: 'Result',
      options,
    });
    form.submitAs(choice === 'skip' ? 'Skip it' : 'Let it happen');

    const row = MISHAPS.find((other) => matchName(other) === choice);
    if (row) return { result: settleRow(form, run, casting, row) };
    if (choice === 'spell' && 'lands' in proposed) return { result: settleOwn(form, run, casting, proposed) };
    return { result: choice === 'gm' ? settleInvented(form, run, casting) : null };
  });
  run.once('remember', (table) => {
    const resistances = result?.resistances ?? {};
    for (const one of stillHere(table.state, Object.keys(resistances)))
      if (sheetOf(one).spellResistance === undefined)
        rememberOnSheet(table, one, { spellResistance: resistances[one.id] });
  });
  return result;
}

function settleRow(form: Form, run: Run, { caster, targets, spell }: Casting, row: Row): SideEffect {
  const { state } = run;
  form.note(row.temporal ? `${row.text} A temporal effect.` : row.text);
  if (row.does === 'splash' && spell)
    form.note(`From ${spell.name}, that is ${outcomeInWords(spell.partial, spell.name) || 'a residue'}.`);
  const settled = { from: 'table', row, name: rowName(row), text: row.text, resistances: {} } as const;
  // With no spell of its own to make permanent, it takes one that is running.
  const range = row.does === 'makePermanent' && !spell ? 'Spells that become permanent' : RANGES[row.does];
  if (!range) return { ...settled, inRange: [] };

  if (row.does === 'disruptSpells' || row.does === 'makePermanent')
    return { ...settled, inRange: tickEffects(form, state, range, targets) };
  const proposed = row.does === 'splash' ? [] : row.does === 'confuse' ? [caster, ...targets] : targets;
  const inRange = tickInRange(form, state, range, proposed, row.does === 'splash' ? targets : []);
  const resistances = stillHere(state, inRange).map(
    (one) => [one.id, askSpellResistance(form.row(one.id, one.name), one)] as const,
  );
  return { ...settled, inRange, resistances: Object.fromEntries(resistances) };
}

/** Proposes the spells that are on the targets. */
function tickEffects(form: Form, state: Campaign, label: string, targets: Id[]): Id[] {
  const effects = Object.values(state.world.effects);
  if (effects.length === 0) {
    form.note('No spell is running.');
    return [];
  }
  const options = effects.map((effect) => ({ value: effect.id, label: effectInWords(state, effect).gm }));
  const proposed = effects.filter(({ spell, bearer }) => spell !== null && bearer !== null && targets.includes(bearer));
  return form.several(
    'inRange',
    proposed.map(({ id }) => id),
    { label, options },
  );
}

function settleOwn(form: Form, run: Run, { caster, targets, spell }: Casting, own: OwnMatch): SideEffect {
  form.note(own.text);
  const inRange = own.lands === 'nearby' ? tickInRange(form, run.state, 'In range', [caster, ...targets]) : [];
  return { from: 'spell', own, name: `${matchName(own)}: ${spell?.name}`, text: own.text, inRange, resistances: {} };
}

function settleInvented(form: Form, { state }: Game, { caster }: Casting): SideEffect {
  return {
    from: 'gm',
    ...askOwnMishap(form),
    inRange: tickInRange(form, state, 'It lands on', [caster]),
    resistances: {},
  };
}
