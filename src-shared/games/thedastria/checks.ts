// A test: some trait dice and the Dragon Die, against a Difficulty.
import { addUp, sum, type Breakdown } from '../../base/breakdown';
import type { Id } from '../../base/schemas';
import { capitalized, signed } from '../../base/words';
import type { Die, Roll } from '../../dice/roll';
import type { Form, Option, RollRequest } from '../../kernel/form';
import type { Game, Table } from '../../kernel/table';
import { bonusTo } from '../../mechanics/lasting-effects';
import { rememberOnSheet } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import type { Line } from '../../model/line';
import { isInGame } from '../../model/people';
import { houseRulesOf } from './house-rules';
import { sheetOf, SIDES, type Attribute, type Knowledge } from './sheet';
import type { Stat } from './tags';
import { attributeDie, knowledgeDice, USUAL_DIE, type TraitDie } from './traits';

const DRAGON = 'Dragon';

/** How far the parent game's Difficulties lie above this one's. */
const SUMMED_SCALE = 7;

export interface Test {
  /** The sides of each die but the Dragon Die. */
  dice: number[];
  bonus: number;
  isSummed: boolean;
}

/** A test as someone is about to roll it. */
type NamedTest = Test & { names: string[] };

/** `resistance` and `courage` are against numbers on the parent game's scale. */
type Purpose = 'ordinary' | 'casting' | 'resistance' | 'courage';

export function testFor(game: Game, { id }: Character, dice: TraitDie[], purpose: Purpose = 'ordinary'): NamedTest {
  const { result, scaleBonus } = houseRulesOf(game);
  const stats: Stat[] = purpose === 'casting' || purpose === 'resistance' ? ['tests', purpose] : ['tests'];
  const isScaledUp = result === 'highest' && (purpose === 'resistance' || purpose === 'courage');
  return {
    dice: dice.map(({ sides }) => sides),
    names: dice.map(({ name }) => name),
    bonus: sum(stats.map((stat) => bonusTo(game, id, stat))) + (isScaledUp ? scaleBonus : 0),
    isSummed: result === 'sum',
  };
}

/** What a test against Spellpower or Imposing Spell takes for granted, if anything. */
export function scaleAssumption(game: Game): string | undefined {
  const { result, scaleBonus } = houseRulesOf(game);
  return result === 'highest' ? `Tests against Spellpower and Imposing Spell add ${scaleBonus}.` : undefined;
}

export function difficultyOf(game: Game, label: string, amount: number, growsWhenSummed: boolean): Breakdown {
  const isRaised = growsWhenSummed && houseRulesOf(game).result === 'sum';
  return addUp('Difficulty', [
    { label, amount },
    { label: 'for summed dice', amount: isRaised ? SUMMED_SCALE : 0 },
  ]);
}

/** The Dragon Die comes last. Unless the dice are summed it is thrown with the rest, and adds nothing. */
function notation({ dice, bonus, isSummed }: Test): string {
  const traits = dice.map((sides) => `d${sides}`);
  const result = isSummed || dice.length === 1 ? traits.join('+') : `{${traits.join(',')}}kh`;
  return `${result}${bonus === 0 ? '' : signed(bonus)}+${isSummed ? '' : '0*'}d6[${DRAGON}]`;
}

/** "highest of Mind, Courage +7" */
function inWords({ names, bonus, isSummed }: NamedTest): string {
  const dice = isSummed
    ? [...names, DRAGON].join(' + ')
    : `${names.length > 1 ? 'highest of ' : ''}${names.join(', ')}`;
  return bonus === 0 ? dice : `${dice} ${signed(bonus)}`;
}

export function requestFor(test: NamedTest, label: Line, by: Id): RollRequest {
  return { label, dice: notation(test), inWords: inWords(test), by, needs: 'faces' };
}

export const hasTwin = (die: Die, all: Die[]): boolean => all.some((other) => other !== die && other.face === die.face);

export const dragonDie = ({ dice }: Roll): number => dice.at(-1)?.face ?? 1;

/** "Mind d8" */
const dieInWords = ({ name, sides }: TraitDie): string => `${name} d${sides}`;

export const DIE_OPTIONS: Option[] = SIDES.map((sides) => ({ value: `${sides}`, label: `d${sides}` }));

/** Their die as it is on the sheet, or else a field that asks for it. */
export function askAttribute(form: Form, character: Character, attribute: Attribute): TraitDie {
  const sheet = sheetOf(character);
  const spec = { label: `${capitalized(attribute)} die`, options: DIE_OPTIONS };
  return attributeDie(sheet, attribute, sheet[attribute] ?? Number(form.choice(attribute, `${USUAL_DIE}`, spec)));
}

/** Keeps what `askAttribute` was told. */
export function rememberAttribute(table: Table, character: Character, { key, sides }: TraitDie): void {
  if (isInGame(table.state, character.id) && character.sheet[key] === undefined)
    rememberOnSheet(table, character, { [key]: sides });
}

/** Self-Discipline, Faith and Courage: Mind, and that Keen Knowledge if they have it. */
export function knowledgeTest(
  game: Game,
  character: Character,
  knowledge: Knowledge,
  mind = attributeDie(sheetOf(character), 'mind'),
  purpose: Purpose = 'ordinary',
): NamedTest {
  return testFor(game, character, [mind, ...knowledgeDice(sheetOf(character), knowledge)], purpose);
}

/** Lets the GM tick which of the dice apply. */
export function askWhichApply(form: Form, label: string, dice: TraitDie[], proposed: string[]): TraitDie[] {
  if (dice.length === 0) return [];
  const options = dice.map((die) => ({ value: die.key, label: dieInWords(die) }));
  const chosen = form.several('talents', proposed, { label, options });
  return dice.filter(({ key }) => chosen.includes(key));
}
