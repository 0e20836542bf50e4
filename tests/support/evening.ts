// A long evening in any system: its sample, played on with every prompt's defaults, and what is exported of it.
import { TEXT_OF } from '@main/chronicle/formats';
import { readCopy } from '@main/chronicle/read-copy';
import { attempt } from '@shared/base/refusal';
import { chatRecap } from '@shared/features/exports/chat';
import { EXPORT_FORMATS } from '@shared/model/export-formats';
import { present } from '@shared/model/people';
import { TestGame } from './game';

export const copyOf = (game, audience = 'gm', only = null) =>
  readCopy(game.campaign, { audience, only }, async () => {});

/** The text of every format, by its extension, and the recap for a chat. */
export async function exportsOf(game, audience = 'gm', only = null) {
  const copy = await copyOf(game, audience, only);
  const texts = EXPORT_FORMATS.map((format) => [format, [...TEXT_OF[format](copy)].join('')]);
  return { ...Object.fromEntries(texts), chat: chatRecap(copy) };
}

/** Gives the command and takes the defaults, as far as the rules allow. Says whether they did. */
function tryTo(game, type, input) {
  const { ok } = attempt(() => game.run(type, input).finish());
  while (game.prompts.length > 0) game.run('cancel', { prompt: game.prompts.at(-1).id });
  return ok;
}

function fight(game, rounds) {
  const isOn = (side) => present(game.state).some((one) => one.side === side && game.pool(one.name) > 0);
  for (let turn = 0; turn < 120 && game.round <= rounds && isOn('foe') && isOn('party'); turn++) {
    const { id, name, spells } = game.state.characters[game.state.world.encounter.active[0]] ?? {};
    const spell = spells?.[turn % spells.length];
    if (name && game.pool(name) > 0 && !(spell && tryTo(game, 'cast', { caster: id, spell }))) tryTo(game, 'attack');
    tryTo(game, 'next');
  }
  tryTo(game, 'end');
}

export function longEvening(system, options = {}) {
  const game = new TestGame(system, { sample: true, ...options });
  fight(game, 6);
  game.run('note', { text: 'The survivors bar the door and count what is left of the rope.', isPublic: true });
  game.run('note', { text: 'The guide took the key while nobody was looking.\nHe will sell it in town.' });
  const foes = present(game.state).filter(({ side }) => side === 'foe');
  if (foes.length > 0) game.run('remove', { ids: foes.map(({ id }) => id) });
  tryTo(game, 'rest', { seconds: 8 * 3600 });
  game.run('scene', { name: 'The drowned stair' }).run('roll', { dice: '4d6kh3', label: 'The depth of the water' });
  game.run('roll', { dice: 'd20', label: 'Does the guide slip away', secret: true });
  game.run('effect', { design: { name: 'Lantern', duration: '2 hours' } });
  const attacks = [{ name: 'Rusted hook', toHit: 'd20+3', damage: '1d6' }];
  game.add('Drowned sailor', { health: 14, count: 2, defence: 11, attacks });
  game.add('Eel in the dark', { health: 9, defence: 12, hidden: true, attacks });
  game.run('start', { name: 'The ambush on the stair' }).finish();
  fight(game, 6);
  return game;
}
