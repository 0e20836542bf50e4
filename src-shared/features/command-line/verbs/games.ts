// Taking up a game's rules.
import { findNamed, matching } from '../../../base/names';
import { refuse } from '../../../base/refusal';
import { listed } from '../../../base/words';
import { gameCalled } from '../../../definition/campaign-game';
import { SYSTEMS } from '../../../games/registry';
import type { Context, Reading } from '../intent';
import { doing, type Verb } from '../verb';

function readGame(text: string, { game: { state, system } }: Context): Reading {
  if (!gameCalled(SYSTEMS, text) && matching(SYSTEMS, text).length === 0) {
    const names = SYSTEMS.map(({ name }) => name);
    refuse(
      `${text ? `There is no game called “${text}”. ` : ''}Name ${listed(names, 'or')}. For a file, use “import”.`,
    );
  }
  const { id, name } = gameCalled(SYSTEMS, text) ?? findNamed(SYSTEMS, text, 'game');
  if (id === system.id && !state.game) refuse(`This campaign already plays ${name}.`);
  return doing({ type: 'adoptGame', game: { shipped: id } }, `Play by the rules of ${name}, keeping all that is here`);
}

export const gameVerbs: Verb[] = [
  {
    name: 'game',
    usage: 'game name',
    example: `game ${SYSTEMS[1]?.name}`,
    summary: 'Give this campaign a game’s rules',
    read: readGame,
    offers: [[/^$/, () => SYSTEMS.map(({ name, tagline }) => ({ name, hint: tagline }))]],
  },
];
