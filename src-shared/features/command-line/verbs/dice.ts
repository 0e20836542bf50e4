// Rolling, and entering real dice.
import { exactly, findNamed, matching } from '../../../base/names';
import { attempt } from '../../../base/refusal';
import { diceInWords } from '../../../dice/in-words';
import { parseDice } from '../../../dice/notation';
import { readRealDice, rollWithFaces } from '../../../dice/real-dice';
import { hasDice } from '../../../kernel/run';
import { asDice } from '../../../table/traits';
import { startsLikeDice } from '../amounts';
import type { Context, Reading } from '../intent';
import { actor } from '../people';
import { doing, type Source, type Verb } from '../verb';

const parses = (dice: string) => attempt(() => parseDice(dice)).ok;

/** The last “=” begins the faces, unless it belongs to the notation, as in `cs>=7`, `!=6` or a comment. */
function splitFaces(text: string): [dice: string, faces?: string] {
  const at = text.lastIndexOf('=');
  const [dice, faces] = [text.slice(0, at), text.slice(at + 1)];
  const isComparison = /([<>]|cs)\s*$/i.test(dice) || (/\d(!|x|ro|rr)+$|!$/i.test(dice) && parses(text));
  const isLabel = faces.includes(']') || (dice.includes('#') && /\p{L}/u.test(faces));
  return at < 0 || isComparison || isLabel ? [text] : [dice.trim(), faces.trim()];
}

export function readRoll(text: string, context: Context, secret = false): Reading {
  const saved = Object.values(context.game.state.savedRolls);
  const [typed, faces] = exactly(saved, text) ? [text] : splitFaces(text);
  const isName =
    saved.length > 0 && !parses(typed) && (matching(saved, typed).length > 0 || /^["“]?\p{L}{2}/u.test(typed));
  const named =
    exactly(saved, typed) ?? (isName && !startsLikeDice(typed) ? findNamed(saved, typed, 'saved roll') : undefined);
  const dice = named?.dice ?? typed;

  const { dice: filled, roller } = asDice(context.game, actor(context), dice);
  const what = `${named ? `${named.name}: ` : ''}${diceInWords(filled)}${roller ? `, for ${roller.name}` : ''}`;
  const real = faces === undefined ? undefined : readRealDice(filled, faces);
  const total = real?.total ?? (hasDice(filled) ? undefined : rollWithFaces(filled, []).total);
  const shown = real ? (real.dice.length > 0 ? `, with real dice showing ${faces}` : ', with real dice') : '';
  return doing(
    { type: 'roll', dice, faces: faces ?? '', secret, label: named?.name ?? '', ...(roller && { by: roller.id }) },
    `${secret ? 'Secretly roll' : 'Roll'} ${what}${shown}${total === undefined ? '' : ` = ${total}`}`,
  );
}

const savedRolls: Source = ({ game }) =>
  Object.values(game.state.savedRolls).map(({ name, dice }) => ({ name, hint: dice }));

export const diceVerbs: Verb[] = [
  {
    name: 'roll',
    usage: 'roll dice or saved roll [= faces]',
    example: 'roll 2d6+1 = 3 4',
    summary: 'Roll dice, or enter real ones',
    read: readRoll,
    offers: [[/^$/, savedRolls]],
  },
  {
    name: 'secret roll',
    usage: 'secret roll dice or saved roll [= faces]',
    example: 'secret roll d20',
    summary: 'Roll where the players do not see it',
    read: (text, context) => readRoll(text, context, true),
    offers: [[/^$/, savedRolls]],
  },
];
