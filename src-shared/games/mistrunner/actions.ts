// The buttons on a character's card, and what the GM decrees without a roll: a mishap, or a spell already running.
import { z } from 'zod';
import { id, whole } from '../../base/schemas';
import { notify } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Action } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { castInput, spellsAtHand } from '../../mechanics/casts';
import { aimAt } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { characterOf } from '../../model/people';
import { spellsToCounter } from './countering';
import { spellsToIdentify } from './identifying';
import { itemsOf } from './items';
import { land } from './landing';
import { carryOut } from './mishap-effects';
import { askMishap } from './mishap-prompt';
import { whyNoMagic } from './pa';
import type { RunningSpell } from './running-spells';
import { askShape, askSpell } from './shaping';
import { isCaster, levelIn, sheetOf } from './sheet';
import { spell as spellSchema } from './spells';
import { whyNoRawMagic } from './summoning';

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

const isQuickNpc = (character: Character) => character.side !== 'party' && sheetOf(character).essence === undefined;

const firstCastOf = ({ id }: Character): Action => ({
  label: 'Improvise a spell',
  hint: 'It asks for Essence and a skill, and keeps them',
  command: { type: 'cast', caster: id },
});

export function actionsFor(game: Game, character: Character): Action[] {
  if (!isCaster(character)) return isQuickNpc(character) ? [firstCastOf(character)] : [];
  const command = (verb: string) => ({ type: `mistrunner/${verb}`, caster: character.id });
  const against = (verb: 'Identify' | 'Counter', spells: RunningSpell[]): Action[] =>
    spells
      .filter(({ skill, caster }) => levelIn(character, skill) > 0 && caster?.side !== character.side)
      .map(({ label, effects }) => ({
        label: `${verb} ${label}`,
        command: { ...command(verb.toLowerCase()), effect: effects[0]?.id },
      }));
  const unavailable = whyNoRawMagic(game, character);
  const hasVessel = itemsOf(game.state, character).some(({ kind }) => kind === 'vessel');
  const enchanting = {
    label: 'Enchant',
    hint: 'Purify an item, or make a fetish, components or a magic item',
    command: command('enchant'),
    unavailable: whyNoMagic(game, character, 'enchantment'),
  };
  return [
    ...against('Identify', spellsToIdentify(game.state)),
    ...against('Counter', spellsToCounter(game.state)),
    { label: 'Summon raw magic', command: command('summon'), unavailable },
    ...(hasVessel ? [{ label: 'Store raw magic', command: command('store'), unavailable }] : []),
    ...(levelIn(character, 'enchantment') > 0 ? [enchanting] : []),
    { label: 'Impose a mishap', command: command('impose') },
    { label: 'Add a running spell', hint: 'One from before the scene, with no roll', command: command('place') },
  ];
}
