// Learning a spell, and inventing one.
import { z } from 'zod';
import { addUp } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import { id, type Id } from '../../base/schemas';
import { insist, log, record } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import type { NamedStep } from '../../kernel/scene';
import { newId, type Table } from '../../kernel/table';
import { starting } from '../../mechanics/actions';
import { spellOf, spellsOf } from '../../mechanics/casts';
import { askName } from '../../mechanics/fields';
import { play } from '../../mechanics/play';
import { rememberOnSheet } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { forGm, say } from '../../model/line';
import { characterOf } from '../../model/people';
import { LEVEL_DICE, levelInWords } from './levels';
import { recalled } from './names';
import { whyCannotInvent, whyNotCaster } from './objections';
import { isCaster, levelLearned, sheetOf } from './sheet';
import { spell as spellSchema, type SpellData } from './spells';

/** They are saved with the waiting prompt, and a library can be huge. */
const MOST_SUGGESTIONS = 200;

/** A spell that names no style belongs to all of them. */
function diceToLearn(caster: Character, { styles }: Pick<SpellData, 'styles'>): number {
  return styles.length === 0 || styles.some((style) => style === sheetOf(caster).style) ? 2 : 4;
}

function addToBook(table: Table, id: Id, spell: Id, die: number): void {
  const caster = characterOf(table.state, id);
  if (!caster.spells.includes(spell)) caster.spells.push(spell);
  rememberOnSheet(table, caster, { spellLevels: { ...sheetOf(caster).spellLevels, [spell]: die } });
}

function askWhichSpell(run: Run, caster: Character): Id | null {
  const suggestions = run.once('names', ({ library }) => {
    const spells = library.all('spell').map(({ id, name, data }) => {
      const styles = spellSchema.shape.styles.catch([]).parse(data.styles);
      return { name, isKnown: Number(caster.spells.includes(id)), dice: diceToLearn(caster, { styles }) };
    });
    const likeliestFirst = spells.sort((a, b) => a.isKnown - b.isKnown || a.dice - b.dice);
    return likeliestFirst.slice(0, MOST_SUGGESTIONS).map(({ name }) => name);
  });
  const { name } = run.ask('which', `${caster.name} learns a spell`, (form) => ({
    name: form.text('name', suggestions[0] ?? '', { label: 'Spell', help: 'Any in the library.', suggestions }).trim(),
  }));
  if (!name) return null;
  return run.once(
    'find',
    ({ library }) => library.named('spell', name)?.id ?? refuse(`The library has no spell called “${name}”.`),
  );
}

export const learn = procedure(z.object({ caster: id, spell: id.optional() }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  run.once('allowed?', (table) => insist(table, isCaster(caster) ? null : `${caster.name} has no style of magic.`));
  const wanted = input.spell ?? askWhichSpell(run, caster);
  if (!wanted) return '';
  const spell = run.once('spell', (table) => spellOf(table, wanted, spellSchema));

  const { die, dice, points } = run.ask('level', `${caster.name} learns ${spell.name}`, (form) => {
    const known = caster.spells.includes(spell.id) ? levelLearned(sheetOf(caster), spell.id) : 0;
    const dice = diceToLearn(caster, spell);
    const options = LEVEL_DICE.map((die) => ({
      value: `${die}`,
      label: levelInWords(die),
      hint: die === known ? 'known' : `${dice}d${die}`,
    }));
    const next = LEVEL_DICE.find((die) => die > known) ?? known;
    const die = Number(form.choice('level', `${next}`, { label: 'Level', options }));
    const label = `for ${dice}d${die}, ${dice === 2 ? 'in' : 'outside'} the caster’s style`;
    form.submitAs('Learn it');
    return { die, dice, points: form.adjustable('points', addUp('Points', [{ label, amount: dice * die }])) };
  });
  run.once('learn', (table) => {
    addToBook(table, caster.id, spell.id, die);
    const terms = ` at ${levelInWords(die)}, for ${dice}d${die} (${points} points)`;
    record(table, { type: 'learning', who: caster.id, spells: [spell.name], terms });
  });
  return `${caster.name} learns ${spell.name}`;
});

/** An experimental cast of a spell that is made up on the spot, or that the GM has written in the library. */
export const invent = procedure(z.object({ caster: id }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const objections = () => [whyNotCaster(run, caster), whyCannotInvent(caster)].filter((reason) => reason !== null);
  const isOverruled = run.once('may invent?', (table) => insist(table, objections()[0]));
  const { name } = run.ask('name', `${caster.name} invents a spell`, (form) => {
    const help = 'If the library has a spell of this name, it is tried as it is written there.';
    return { name: askName(form, 'New spell', { help }) };
  });
  return play(run, (table) => {
    const spell = table.library.named('spell', name)?.id;
    const wanted = { ...(spell ? { spell } : { improvised: name }), invents: true };
    const names = { spells: spellsOf(table, caster, spell), wanted, headline: '{actor} casts {action}' };
    return {
      ...starting(name, [{ use: 'cast' }], { actor: caster.id }, names),
      overruled: isOverruled ? objections() : [],
    };
  });
});

/** If the library has a spell of that name already, that is the one learned. */
export const keepInvention: NamedStep = (scene) =>
  scene.stage.change((table) => {
    const { actor } = scene;
    const { id: written = '', name } = recalled(scene, 'spell');
    const existing = table.library.get(written) ?? table.library.named('spell', name);
    const id = existing?.id ?? newId(table);
    const [description, data] = [`Invented by ${actor.name}.`, recalled(scene, 'invention') ?? {}];
    if (!existing) table.library.put({ id, kind: 'spell', name, description, tags: ['invented'], data });
    const die = actor.spells.includes(id) ? levelLearned(sheetOf(actor), id) : 6;
    addToBook(table, actor.id, id, die);
    log(table, 'result', say`${actor} has invented ${name}${forGm(`, and knows it at ${levelInWords(die)}`)}`);
    return undefined;
  });
