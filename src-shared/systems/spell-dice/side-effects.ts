// Carrying out the identical-dice table, with the GM's last word on each result.
import { announceMishap } from '../../casting/casts';
import { doesNothing, outcome } from '../../casting/outcomes';
import { rememberOnSheet } from '../../casting/sheets';
import { tickInRange } from '../../casting/targets';
import { say, series } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import type { Form } from '../../prompts/form';
import type { Run } from '../../prompts/run';
import type { Id } from '../../schemas';
import { profile } from '../../state/character';
import type { EffectDesignInput } from '../../state/effect';
import { characterOf, isHidden, isInGame, stillHere } from '../../table/characters';
import { parseDuration } from '../../table/durations';
import { addEffect, applyEffect, effectInWords, effectOf } from '../../table/effects';
import { spend } from '../../table/movements';
import { shift } from '../../table/order';
import { HEALTH } from '../../table/pools';
import { rewind } from '../../table/rewind';
import { announceArrival, bringIn, checkRoomFor, createCharacter, numberedNames } from '../../table/roster';
import { reveal } from '../../table/secrecy';
import { newId, type Table } from '../../table/table';
import { askSpellResistance, spellResistanceOf } from './checks';
import { IDENTICAL_DICE, isSameMatch, matchName, type Match, type Row } from './matches';
import { houseRulesOf, POWER } from './sheet';
import { land, type Casting } from './spell-effects';
import type { OwnMatch } from './spells';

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
  const general = IDENTICAL_DICE.find((row) => isSameMatch(row, match));
  const addsUp = run.once('house rule', () => houseRulesOf(run).ownMatches === 'add');
  const results = [own, own && !addsUp ? undefined : general].filter((result) => result !== undefined);
  return results.flatMap((result, at) => settle(run.part(`${at}`), casting, result, matchName(match)) ?? []);
}

/** The prompt for one result, which the GM may let happen, swap for another, rewrite or skip. */
export function settle(run: Run, casting: Casting, proposed: Row | OwnMatch, title: string): SideEffect | null {
  const caster = characterOf(run.state, casting.caster);
  return run.ask('settle', `${title} for ${caster.name}`, (form) => {
    const asSpell = 'lands' in proposed ? [{ value: 'spell', label: `${casting.spell?.name}’s own result` }] : [];
    const options = [
      ...asSpell,
      ...IDENTICAL_DICE.map((row) => ({ value: matchName(row), label: rowName(row) })),
      { value: 'gm', label: 'A result of my own' },
      { value: 'skip', label: 'Nothing happens' },
    ];
    const choice = form.choice('result', 'lands' in proposed ? 'spell' : matchName(proposed), {
      label: 'Result',
      options,
    });
    form.submitAs(choice === 'skip' ? 'Skip it' : 'Let it happen');

    const row = IDENTICAL_DICE.find((other) => matchName(other) === choice);
    if (row) return { result: settleRow(form, run, casting, row) };
    if (choice === 'spell' && 'lands' in proposed) return { result: settleOwn(form, run, casting, proposed) };
    return { result: choice === 'gm' ? settleInvented(form, run, casting) : null };
  }).result;
}

function settleRow(form: Form, run: Run, { caster, targets }: Casting, row: Row): SideEffect {
  const { state } = run;
  form.note(row.text);
  const settled = { from: 'table', row, name: rowName(row), text: row.text, resistances: {} } as const;
  const range = RANGES[row.does];
  if (!range) return { ...settled, inRange: [] };

  if (row.does === 'disruptSpells') {
    const effects = Object.values(state.world.effects);
    const options = effects.map((effect) => ({ value: effect.id, label: effectInWords(state, effect).gm }));
    const onTargets = effects.filter(
      ({ spell, bearer }) => spell !== null && bearer !== null && targets.includes(bearer),
    );
    if (effects.length === 0) form.note('No spell is running.');
    return {
      ...settled,
      inRange:
        effects.length > 0
          ? form.several(
              'inRange',
              onTargets.map(({ id }) => id),
              { label: range, options },
            )
          : [],
    };
  }
  const proposed = row.does === 'splash' ? [] : row.does === 'confuse' ? [caster, ...targets] : targets;
  const inRange = tickInRange(form, state, range, proposed, row.does === 'splash' ? targets : []);
  const resistances = stillHere(state, inRange).map(
    (one) => [one.id, askSpellResistance(form.row(one.id, one.name), one)] as const,
  );
  return { ...settled, inRange, resistances: Object.fromEntries(resistances) };
}

function settleOwn(form: Form, run: Run, { caster, targets, spell }: Casting, own: OwnMatch): SideEffect {
  form.note(own.text);
  const inRange = own.lands === 'nearby' ? tickInRange(form, run.state, 'In range', [caster, ...targets]) : [];
  return { from: 'spell', own, name: `${matchName(own)}: ${spell?.name}`, text: own.text, inRange, resistances: {} };
}

function settleInvented(form: Form, run: Run, { caster }: Casting): SideEffect {
  const name = form.text('name', 'Wild magic', { label: 'Its name' }).trim().slice(0, 200) || 'Wild magic';
  const text = form.text('text', '', { label: 'What happens' });
  const duration = form.text('duration', '1 round', { label: 'Lasts', read: parseDuration });
  const inRange = tickInRange(form, run.state, 'It lands on', [caster]);
  return { from: 'gm', effect: { name, note: text, duration }, name, text: text || name, inRange, resistances: {} };
}

/** Results that undo time come last, since nothing of this cast outlasts them. */
export const breaksTime = (result: SideEffect): boolean =>
  result.from === 'table' && (result.row.does === 'restartRound' || result.row.does === 'restartEncounter');

export function announce(table: Table, casting: Casting, result: SideEffect): void {
  announceMishap(table, characterOf(table.state, casting.caster), result.name, say`${result.text}`);
}

/** Those that change the spell itself, by replacing its effect or making it last, are the cast's to apply. */
export function carryOut(run: Run, casting: Casting, result: SideEffect): void {
  if (result.from === 'gm') return void applyEffect(run, result.effect, result.inRange, { source: casting.caster });
  if (result.from === 'spell') {
    const { lands, outcome } = result.own;
    if (lands === 'scene') land(run, casting, outcome, { targets: [], object: '' });
    if (lands === 'nearby' && result.inRange.length > 0)
      land(run, casting, outcome, { targets: result.inRange, object: '' });
    return;
  }
  const { row } = result;
  const { caster } = casting;
  const caught = () => run.once('caught', (table) => pastResistance(table, casting, result));
  switch (row.does) {
    case 'afflictCaster':
      return void applyEffect(run, row.effect, [caster], { source: caster });
    case 'drainLife':
      return void run.once('drain', (table) => spend(table, caster, HEALTH, 1, { cause: 'Life drain' }));
    case 'slipInOrder':
      return run.once('slip', (table) => slipInOrder(table, caster));
    case 'restartRound':
    case 'restartEncounter':
      return run.once('rewind', (table) =>
        breakTime(table, casting, result, row.does === 'restartRound' ? 'round' : 'encounter'),
      );
    case 'splash':
      return splash(run, casting, caught());
    case 'linkMinds':
      return linkMinds(run, caster, caught());
    case 'confuse':
      return void applyEffect(run, CONFUSED, caught(), { source: caster, spell: casting.spell?.name });
    case 'disruptSpells':
      return run.once('disrupt', (table) => disrupt(table, caster, result.inRange));
    case 'animateObjects':
      return animateObjects(run, caster);
    case 'makePermanent':
      return;
  }
}

const CONFUSED = { name: 'Confused', note: 'Muddled until the GM clears it.', tags: ['mindAffecting'] };

/** The total must reach each bystander's own Spell Resistance. */
function pastResistance(table: Table, { total }: Casting, { inRange, resistances }: SideEffect): Id[] {
  const bystanders = stillHere(table.state, inRange);
  for (const one of bystanders) rememberOnSheet(table, one, { spellResistance: resistances[one.id] ?? 0 });
  const spared = bystanders.filter((one) => total < spellResistanceOf(table, one));
  if (spared.length > 0) log(table, 'result', say`Spell Resistance shields ${series(spared)}`);
  return bystanders.filter((one) => !spared.includes(one)).map(({ id }) => id);
}

function slipInOrder(table: Table, caster: Id): void {
  const { state } = table;
  const { encounter } = state.world;
  if (!encounter?.places[caster]) return;
  const moved = shift(state, caster, 2) || shift(state, caster, -2);
  if (moved !== 0)
    log(table, 'result', say`${characterOf(state, caster)} now acts ${moved > 0 ? 'later' : 'earlier'} in the order`);
}

function breakTime(table: Table, casting: Casting, result: SideEffect, reach: 'round' | 'encounter'): void {
  if (!table.state.world.encounter) return announce(table, casting, result);
  const caster = characterOf(table.state, casting.caster);
  rewind(table, reach, () => announceMishap(table, caster, result.name, say`${result.text}`));
  if (
    houseRulesOf(table).powerAfterRewind === 'staysSpent' &&
    casting.powerPaid > 0 &&
    isInGame(table.state, caster.id)
  ) {
    spend(table, caster.id, POWER, casting.powerPaid, { cause: 'the cast that broke time' });
  }
}

function splash(run: Run, casting: Casting, caught: Id[]): void {
  if (caught.length === 0) return;
  const partial = casting.spell?.partial;
  const residue = outcome.parse({
    effects: [
      {
        name: 'Magical residue',
        note: 'A trace of the spell clings, as the GM describes.',
        duration: 'until end of encounter',
      },
    ],
  });
  land(run, casting, partial && !doesNothing(partial) ? partial : residue, { targets: caught, object: '' });
}

function linkMinds(run: Run, caster: Id, caught: Id[]): void {
  const circle = run.once('circle', newId);
  const design = {
    name: 'Mind-linked',
    note: 'What affects one linked mind affects all.',
    duration: 'until end of day',
    tags: ['mindLink'],
  };
  applyEffect(run, design, caught, { source: caster, data: { circle } });
}

function disrupt(table: Table, caster: Id, effects: Id[]): void {
  const { state } = table;
  const secret = isHidden(characterOf(state, caster));
  const disruption = addEffect(
    table,
    { name: 'Spells disrupted', duration: '1 round' },
    { bearer: null, source: caster, secret },
  );
  for (const id of effects.filter((one) => one in state.world.effects)) {
    effectOf(state, id).suppressors.push(disruption.id);
    log(table, 'effect', say`${effectInWords(state, effectOf(state, id))} is suppressed`);
  }
}

function animateObjects(run: Run, caster: Id): void {
  const { total } = run.roll('objects', {
    label: say`${characterOf(run.state, caster)} wakes objects`,
    dice: '1d6',
    by: caster,
  });
  run.once('animate', (table) => {
    const { state } = table;
    checkRoomFor(state, total);
    const objects = numberedNames(state, 'Animated object', total).map((name) =>
      createCharacter(table, profile.parse({ name, notes: 'Attacks whoever is nearest.' })),
    );
    reveal(state, objects);
    for (const { id } of objects) bringIn(table, [id], null);
    announceArrival(
      table,
      objects.map(({ id }) => id),
    );
  });
}
