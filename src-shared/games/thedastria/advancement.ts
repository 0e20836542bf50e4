// Growing as a mage: a starting set of spells, levels, and the mana that each level brings.
import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { id } from '../../base/schemas';
import { plural } from '../../base/words';
import type { Roll } from '../../dice/roll';
import type { RollRequest } from '../../kernel/form';
import { insist, log, record } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import type { Game, Table } from '../../kernel/table';
import { rememberOnSheet } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { say, secretly } from '../../model/line';
import { characterOf } from '../../model/people';
import { findPool, poolInWords, poolOf, setPool } from '../../table/pools';
import { objectionToSpells, spellsInWords } from './learning';
import { MANA, maximumMana, unrolledLevels } from './pools';
import { trainingOf } from './ranks';
import { HIGHEST_LEVEL, isCaster, sheetOf, type Sheet } from './sheet';
import { STARTING_SETS } from './spellbook';
import { DIE_OPTIONS } from './traits';

const hasSecretMana = (game: Game, mage: Character) => findPool(game, mage.id, MANA)?.secret ?? true;

const manaRequest = (game: Game, mage: Character, levels: number): RollRequest => ({
  label: secretly(say`${mage} rolls for mana`, hasSecretMana(game, mage)),
  dice: `${levels}d6`,
  by: mage.id,
  needs: 'faces',
});

/** Writes a gain for each die, after those of the levels already rolled. */
function recordMana(table: Table, mage: Character, roll: Roll, before: Sheet, after = before): void {
  const mana = poolOf(table, mage.id, MANA);
  const kept = before.manaByLevel.slice(0, before.level);
  const gains = roll.dice.map(({ face }, at) => ({
    training: trainingOf(kept.length + at < before.level ? before : after),
    roll: face,
  }));
  const { level, magicTraining } = after;
  rememberOnSheet(table, mage, { level, magicTraining, manaByLevel: [...kept, ...gains] });

  const grown = maximumMana(sheetOf(mage)).total - maximumMana(before).total;
  const override = mage.maxima[MANA];
  if (override !== undefined && level > before.level) mage.maxima[MANA] = Math.max(0, override + grown);
  // A roll below what stood in for it takes away only what no longer fits.
  if (grown < 0) setPool(table.state, poolOf(table, mage.id, MANA), mana.value);
  const now = poolInWords(poolOf(table, mage.id, MANA));
  log(table, 'result', secretly(say`${mage} now has ${now} Mana`, mana.secret));
}

function rollMissingMana(run: Run, mage: Character): void {
  const levels = run.once('unrolled', () => (isCaster(mage) ? unrolledLevels(sheetOf(mage)) : 0));
  if (levels === 0) return;
  const roll = run.roll('mana', manaRequest(run, mage, levels));
  run.once('record', (table) => isCaster(mage) && recordMana(table, mage, roll, sheetOf(mage)));
}

const ofCharacter = z.object({ character: id });

export const rollMana = procedure(ofCharacter, (run, input) => {
  const mage = characterOf(run.state, input.character);
  run.once('needed?', () => {
    if (!isCaster(mage) || unrolledLevels(sheetOf(mage)) === 0) refuse(`${mage.name} has no mana left to roll.`);
  });
  rollMissingMana(run, mage);
  return `Roll ${mage.name}’s mana`;
});

const setName = z.enum(Object.keys(STARTING_SETS) as (keyof typeof STARTING_SETS)[]);

export const startingSet = procedure(ofCharacter.extend({ set: setName }), (run, { character, set }) => {
  const mage = characterOf(run.state, character);
  run.once('learn', (table) => {
    const spells = STARTING_SETS[set].map(
      (name) => table.library.named('spell', name)?.id ?? refuse(`The library no longer has ${name}.`),
    );
    mage.spells = [...new Set([...mage.spells, ...spells])];
    insist(table, objectionToSpells(table, mage));
    record(table, { type: 'learning', who: mage.id, spells: [...STARTING_SETS[set]] });
  });
  rollMissingMana(run, mage);
  return `${mage.name} starts with the ${set} set`;
});

export const levelUp = procedure(ofCharacter, (run, input) => {
  const character = characterOf(run.state, input.character);
  const before = sheetOf(character);
  const level = before.level + 1;
  if (level > HIGHEST_LEVEL) refuse(`${character.name} is already level ${HIGHEST_LEVEL}, the highest.`);

  const plan = run.ask('preview', `${character.name} reaches level ${level}`, (form) => {
    form.reserve();
    const help = `Now ${character.maxHealth}. See your book for the class’s gain.`;
    const stamina =
      character.maxHealth === null ? 0 : form.number('stamina', 0, { label: 'Stamina gained', help, min: 0, max: 999 });
    form.submitAs('Level up');
    if (!isCaster(character)) return { stamina, magicTraining: null };

    const spec = { label: 'Magic Training', options: DIE_OPTIONS };
    const magicTraining = Number(form.choice('magicTraining', `${before.magicTraining}`, spec));
    const training = trainingOf({ ...before, magicTraining });
    const { max } = poolOf(run, character.id, MANA);
    const unrolled = unrolledLevels(before);
    form.note(
      unrolled > 0
        ? `Mana gains ${training} + 1d6, and the dice of ${plural(unrolled, 'earlier level')} are rolled too.`
        : `Mana ${max} gains ${training} + 1d6, to between ${(max ?? 0) + training + 1} and ${(max ?? 0) + training + 6}.`,
    );
    form.note(spellsInWords(character.spells.length));
    form.roll('mana', manaRequest(run, character, unrolled + 1));
    return { stamina, magicTraining };
  });

  run.once('rise', (table) => {
    const { stamina, magicTraining } = plan;
    record(table, { type: 'level', who: character.id, level });
    if (character.maxHealth !== null) character.maxHealth = Math.min(LIMITS.amount, character.maxHealth + stamina);
    if (magicTraining === null) rememberOnSheet(table, character, { level });
    else recordMana(table, character, plan.rolled('mana'), before, { ...before, level, magicTraining });
  });
  return `${character.name} reaches level ${level}`;
});
