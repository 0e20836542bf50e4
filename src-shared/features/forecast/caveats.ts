// What a forecast has left out, and what it has taken for granted.
import { listed, plural, splitNumber } from '../../base/words';
import type { Game } from '../../kernel/table';
import { troopsInWords } from '../../library/prepared';
import type { Character } from '../../model/character';
import { present } from '../../model/people';
import { healthOf } from '../../table/pools';
import { improvises } from './moves';
import type { Repertoire } from './repertoire';
import { MOST_ROUNDS, type Plan } from './request';

const namesOf = (people: readonly Character[]) =>
  listed([...new Set(people.map(({ name, side }) => (side === 'foe' ? splitNumber(name).kind : name)))]);

const about = (people: readonly Character[], sentence: (names: string) => string) =>
  people.length > 0 ? [sentence(namesOf(people))] : [];

export function leftOutOf(game: Game, { encounters }: Plan, repertoire: Repertoire): string[] {
  const people = present(game.state);
  const later = encounters.flatMap(({ troops }) => troops.filter(({ arrives }) => arrives === 'later'));
  const buttons = new Set(people.flatMap((one) => game.system.actions(game, one)).map(({ label }) => label));
  return [
    'Distance, cover and surprise: everyone can reach everyone.',
    'Reactions, other than those that the rules offer by themselves.',
    ...repertoire.idle.map(
      ({ who, moves }) => `${namesOf([who])}: ${listed(moves)}, which did nothing here that could be counted.`,
    ),
    ...about(
      [...people, ...repertoire.characters].filter(({ statBlock }) => statBlock.trim()),
      (names) => `Whatever is only text in the stat block of ${names}.`,
    ),
    ...(later.length > 0 ? [`Reinforcements: ${troopsInWords(later)}.`] : []),
    ...(buttons.size > 0 ? [`The game’s other buttons, such as ${listed([...buttons].slice(0, 3))}.`] : []),
  ];
}

export function assumedIn(game: Game, { areaCatches, encounters }: Plan): string[] {
  const people = present(game.state);
  return [
    `An area catches ${plural(areaCatches, 'opponent')}, and no friend.`,
    'Each takes one action in a turn, and any others that the game says fit beside it.',
    'Every question takes the answer that its prompt proposes, but more is put into a spell that would mostly fail.',
    'Nobody aims at someone who is down, and play stops when a side has nobody standing.',
    ...(encounters.length === 0 && game.state.world.encounter
      ? ['Whoever has the turn has yet to act, and time turns back no further than now.']
      : []),
    ...about(
      people.filter((one) => improvises(game, one)),
      (names) => `With no saved attack, ${names} can make the one that the table proposes.`,
    ),
    ...about(
      people.filter((one) => healthOf(game, one).max === null),
      (names) => `With no maximum ${game.system.terms.health}, ${names} cannot be brought down by damage.`,
    ),
    `A fight that passes ${MOST_ROUNDS} rounds is a stalemate.`,
  ];
}
