// Trait tests, and what the GM decrees without a roll: a mishap, or a spell that is already running.
import { z } from 'zod';
import { castInput, spellsAtHand, testInput } from '../../casting/casts';
import { aimAt } from '../../casting/targets';
import { say } from '../../chronicle/line';
import { log, notify } from '../../chronicle/log';
import { procedure } from '../../prompts/procedure';
import { refuse } from '../../refusal';
import { id, whole } from '../../schemas';
import type { Character } from '../../state/character';
import { characterOf } from '../../table/characters';
import type { Game } from '../../table/table';
import { houseRulesOf } from './house-rules';
import { askMishap, carryOut } from './mishaps';
import { testOdds } from './odds';
import { knownNumbers, poolOfDice, requestFor, resistanceDice, skillDice, type Dice } from './rolls';
import { askShape, askSpell } from './shaping';
import { sheetOf, skillsOf, traitKey, traitsOf } from './sheet';
import { land } from './spell-effects';
import { spell as spellSchema } from './spells';

/** A skill rolls its pool, and Essence is a simple save. */
function diceFor(game: Game, character: Character, trait: string): Dice {
  const { essence = 0, otherSkills } = sheetOf(character);
  if (trait === 'essence') return resistanceDice(game, character, { level: 0, essence });
  const magical = skillsOf(character).find((skill) => skill === trait);
  if (magical) return skillDice(game, character, knownNumbers(character, magical));
  const ordinary = otherSkills.find(({ name }) => traitKey(name) === trait);
  return poolOfDice(game, ordinary?.level ?? 0, ordinary?.attribute ?? 0);
}

export const test = procedure(testInput, (run, input) => {
  const character = characterOf(run.state, input.character);
  const trait =
    traitsOf(character).find(({ key }) => key === input.trait) ?? refuse(`${character.name} has no such trait.`);
  const { tn, rolled } = run.ask('test', `${character.name}: ${trait.name}`, (form) => {
    const help = `0 for none. An average task is ${houseRulesOf(run).averageTask} (Assumed).`;
    const tn = form.number('tn', input.difficulty ?? 0, { label: 'TN', help, min: 0 });
    const dice = diceFor(run, character, trait.key);
    form.roll('roll', requestFor(character, say`${character} rolls ${trait.name}`, dice));
    if (tn > 0) form.odds(() => testOdds([{ label: 'Success', dice }], tn, 'The dice are a house rule.'));
    return { tn };
  });
  if (tn > 0) {
    const verdict = rolled('roll').total >= tn ? 'passes' : 'fails';
    run.once('outcome', (table) => log(table, 'result', say`${character} ${verdict} the ${trait.name} test`));
  }
  return `${character.name} rolls ${trait.name}`;
});

export const impose = procedure(z.object({ caster: id }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const spells = spellsAtHand(run, caster, undefined, spellSchema);
  const { casting, mishap } = run.ask('mishap', `A mishap for ${caster.name}`, (form) => {
    const chosen = askSpell(form, caster, spells, { spell: spells[0]?.id });
    const spell = askShape(form, chosen, false);
    return {
      casting: { spell, tn: chosen.tn, total: chosen.tn, isUnknown: caster.side === 'foe' },
      mishap: askMishap(form, run, { caster, spell, targets: [] }, 'backfire'),
    };
  });
  if (mishap) carryOut(run.part('mishap'), caster, casting, mishap);
  return mishap ? `Impose ${mishap.title}` : '';
});

/** For a ward or curse from before the scene: it has a power, so that it can be countered. */
export const place = procedure(castInput.extend({ power: whole(1, 999).default(8) }), (run, wanted) => {
  const caster = characterOf(run.state, wanted.caster);
  const spells = spellsAtHand(run, caster, wanted.spell, spellSchema);
  const { casting, aiming } = run.ask('place', `${caster.name} has a spell running`, (form) => {
    const chosen = askSpell(form, caster, spells, wanted);
    const spell = askShape(form, { ...chosen, duration: chosen.duration || 'until removed' }, false);
    const total = form.number('power', wanted.power, { label: 'Power', help: 'No roll, no Pa', min: 1, max: 999 });
    const aiming = aimAt(form, run.state, caster, spell.aim, wanted);
    const isUnknown = form.toggle('unknown', caster.side === 'foe', { label: 'Unknown to the players' });
    form.submitAs('Start it');
    return { casting: { spell, tn: chosen.tn, total, isUnknown }, aiming };
  });
  run.once('log', (table) =>
    notify(table, `${caster.name} has ${casting.spell.name} running, at power ${casting.total}`),
  );
  land(run.part('land'), caster, casting, aiming);
  return `Start ${casting.spell.name}`;
});
