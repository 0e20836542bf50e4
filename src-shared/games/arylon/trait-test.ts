// The one-click test of a trait.
import { refuse } from '../../base/refusal';
import { certainly } from '../../dice/tally';
import { log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import { testInput } from '../../mechanics/casts';
import { rememberOnSheet } from '../../mechanics/sheets';
import { say } from '../../model/line';
import { characterOf } from '../../model/people';
import { valueOf } from '../../table/pools';
import { askForTrait, askPool, asSources, poolRequest, type Source } from './checks';
import { houseRulesOf } from './house-rules';
import { castOdds } from './odds';
import {
  askPlacement,
  confirmPlacement,
  DICE_IN_TOTAL,
  placed,
  showFaces,
  trayOf,
  useUpPotions,
  type Tray,
} from './placement';
import { PLOT_POINTS } from './pools';
import { sheetOf, SPECIALTIES, styleOf, type NamedTrait, type Sheet } from './sheet';
import { allRated, disciplineTrait, isNamedTrait, rated, styleTrait, talentTrait, traitsOf } from './traits';

/** Assumed: the attribute that is proposed with each skill. Mysticism's is the casting attribute. */
const USUAL_ATTRIBUTE: Partial<Record<string, NamedTrait>> = {
  fight: 'strength',
  shoot: 'agility',
  endurance: 'strength',
  athletics: 'agility',
};

function testSources(own: Sheet, key: string): Source[] {
  const isMystic = ['mysticism', 'style', ...SPECIALTIES].includes(key);
  const attribute = isMystic ? (styleOf(own)?.castsWith ?? 'psyche') : USUAL_ATTRIBUTE[key];
  const all = [
    ...asSources(allRated(own), 'Trait'),
    ...asSources(styleTrait(own), 'Style'),
    ...asSources(talentTrait(own), 'Asset'),
  ];
  return [
    ...all.filter((source) => source.key === key),
    ...asSources(rated(own, attribute ? [attribute] : []), 'Trait'),
    ...asSources(disciplineTrait(own), 'Discipline'),
  ];
}

export const test = procedure(testInput, (run, input) => {
  const character = characterOf(run.state, input.character);
  const { key, name } =
    traitsOf(character).find(({ key }) => key === input.trait) ?? refuse(`${character.name} has no such trait.`);

  const { hand, difficulty, learned, rolled } = run.ask('test', `${character.name}: ${name}`, (form) => {
    const { own, learned } = isNamedTrait(key)
      ? askForTrait(form, character, key)
      : { own: sheetOf(character), learned: {} };
    const hand = askPool(form, run, character, testSources(own, key), { isSpell: false, isFolded: false });
    const spec = { label: 'Difficulty', help: 'To be exceeded; 0 for none', min: 0, max: 9999 };
    const difficulty = form.number('difficulty', input.difficulty ?? 0, spec) || null;
    form.roll('dice', poolRequest(hand, say`${character} tests ${name}`));
    const hasPlotPoint = valueOf(run, character.id, PLOT_POINTS) > 0;
    const thresholds = difficulty === null ? null : certainly(difficulty);
    form.odds(() => castOdds({ pools: [hand.dice], hasPlotPoint, thresholds }, houseRulesOf(run)));
    return { hand, difficulty, learned };
  });
  const thrown = rolled('dice');
  const hasChoice = ({ dice, isBotch }: Tray) => dice.length > DICE_IN_TOTAL && !isBotch;
  const tray = run.once('tray', (table) => {
    rememberOnSheet(table, character, learned);
    useUpPotions(table, hand);
    const tray = trayOf(table, hand, thrown, difficulty);
    if (hasChoice(tray)) showFaces(table, character, thrown);
    return tray;
  });
  const askWhere = () =>
    run.ask('place', `${character.name}’s ${name}: place the dice`, (form) => {
      form.submitAs('Settle it');
      return askPlacement(form, character, { ...tray, plotPoints: valueOf(run, character.id, PLOT_POINTS) }, thrown);
    });
  const result =
    (hasChoice(tray) ? run.unlessCancelled('place', askWhere) : null) ?? placed(character.id, tray, thrown);

  run.once('outcome', (table) => {
    const { total, effectDie, isBotch } = result;
    confirmPlacement(table, result, `tests ${name}`);
    const verb = difficulty === null ? 'makes' : total > difficulty ? 'passes' : 'fails';
    const numbers = `${total}${difficulty === null ? '' : ` against ${difficulty}`}, with a d${effectDie} effect die`;
    const words = isBotch ? `botches the ${name} test` : `${verb} the ${name} test: ${numbers}`;
    log(table, 'result', say`${character} ${words}`);
  });
  return `${character.name} tests ${name}`;
});
