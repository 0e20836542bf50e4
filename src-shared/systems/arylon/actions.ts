// Ordinary trait tests, potions and scrolls, and the buttons on a character's card.
import { z } from 'zod';
import { testInput } from '../../casting/casts';
import { rememberOnSheet } from '../../casting/sheets';
import type { Action } from '../../casting/system';
import { say } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import { certainly } from '../../dice/tally';
import { procedure } from '../../prompts/procedure';
import { refuse } from '../../refusal';
import { id } from '../../schemas';
import type { Character } from '../../state/character';
import { characterOf } from '../../table/characters';
import { DURATION_EXAMPLES, parseDuration } from '../../table/durations';
import { applyEffect } from '../../table/effects';
import { findPool, valueOf } from '../../table/pools';
import type { Game } from '../../table/table';
import { oddsOf } from './odds';
import { askPlacement, confirmPlacement, DICE_IN_TOTAL, placed, trayOf, useUp } from './placement';
import { whyCannotInvent, whyNotCaster } from './plan';
import { askForTrait, askPool, asSources, poolRequest, type Source } from './pool';
import { DICE, sizesAsOptions } from './ratings';
import {
  allRated,
  disciplineOf,
  houseRulesOf,
  isNamedTrait,
  PLOT_POINTS,
  rated,
  sheetOf,
  SPECIALTIES,
  styleOf,
  styleTrait,
  talentOf,
  traitsOf,
  type NamedTrait,
  type Sheet,
} from './sheet';
import type { Stat, Tag } from './tags';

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
    ...asSources(talentOf(own), 'Asset'),
  ];
  return [
    ...all.filter((source) => source.key === key),
    ...asSources(rated(own, attribute ? [attribute] : []), 'Trait'),
    ...asSources(disciplineOf(own), 'Discipline'),
  ];
}

export const test = procedure(testInput, (run, input) => {
  const character = characterOf(run.state, input.character);
  const { key, name } =
    traitsOf(sheetOf(character)).find(({ key }) => key === input.trait) ??
    refuse(`${character.name} has no such trait.`);

  const { hand, difficulty, learned, rolled } = run.ask('test', `${character.name}: ${name}`, (form) => {
    const { own, learned } = isNamedTrait(key)
      ? askForTrait(form, character, key)
      : { own: sheetOf(character), learned: {} };
    const hand = askPool(form, run, character, testSources(own, key), false);
    const spec = { label: 'Difficulty', help: 'To be exceeded; 0 for none', min: 0, max: 9999 };
    const difficulty = form.number('difficulty', input.difficulty ?? 0, spec) || null;
    form.roll('dice', poolRequest(hand, say`${character} tests ${name}`));
    const hasPlotPoint = valueOf(run, character.id, PLOT_POINTS) > 0;
    const thresholds = difficulty === null ? null : certainly(difficulty);
    form.odds(() => oddsOf({ pools: [hand.dice], hasPlotPoint, thresholds }, houseRulesOf(run)));
    return { hand, difficulty, learned };
  });
  const tray = run.once('tray', (table) => {
    rememberOnSheet(table, character, learned);
    useUp(table, hand);
    return trayOf(table, hand, rolled('dice'), difficulty);
  });
  const result =
    tray.dice.length > DICE_IN_TOTAL && !tray.isBotch
      ? run.ask('place', `${character.name}’s ${name}: place the dice`, (form) => {
          form.submitAs('Settle it');
          return askPlacement(form, character, { ...tray, plotPoints: valueOf(run, character.id, PLOT_POINTS) });
        })
      : placed(character.id, tray);

  run.once('outcome', (table) => {
    const { total, effectDie, isBotch } = result;
    confirmPlacement(table, result);
    const verb = difficulty === null ? 'makes' : total > difficulty ? 'passes' : 'fails';
    const numbers = `${total}${difficulty === null ? '' : ` against ${difficulty}`}, with a d${effectDie} effect die`;
    const words = isBotch ? `botches the ${name} test` : `${verb} the ${name} test: ${numbers}`;
    log(table, 'result', say`${character} ${words}`);
  });
  return `${character.name} tests ${name}`;
});

const BOOSTS = [
  { value: 'step', label: 'Steps one die up' },
  { value: 'effect', label: 'Offers another effect die' },
] as const;

export const potion = procedure(z.object({ character: id }), (run, input) => {
  const character = characterOf(run.state, input.character);
  const design = run.ask('potion', `${character.name} takes a potion or reads a scroll`, (form) => {
    const name = form.text('name', 'Potion', { label: 'Its name' }).trim().slice(0, 200) || 'Potion';
    const steps = form.choice('does', 'step', { label: 'It', options: BOOSTS }) === 'step';
    const amount = steps ? 0 : Number(form.choice('die', '6', { label: 'Effect die', options: sizesAsOptions(DICE) }));
    const spec = { label: 'Lasts', suggestions: DURATION_EXAMPLES, read: parseDuration };
    form.submitAs('Take it');
    return {
      name,
      duration: form.text('duration', 'until end of scene', spec),
      note: steps ? 'Steps one die of each pool up.' : `Offers a d${amount} effect die. The larger counts.`,
      tags: steps ? ['stepsUp' satisfies Tag] : [],
      modifiers: steps ? [] : [{ stat: 'effectDie' satisfies Stat, amount }],
    };
  });
  applyEffect(run.part('effect'), design, [character.id], { source: character.id });
  return `${design.name} for ${character.name}`;
});

export function actions(game: Game, character: Character): Action[] {
  const { id } = character;
  const award = { type: 'adjustPool', owner: id, pool: PLOT_POINTS, how: 'gain', amount: '1' };
  const everyones = [
    ...(findPool(game, id, PLOT_POINTS) ? [{ label: 'Award a plot point', command: award }] : []),
    { label: 'Potion or scroll', command: { type: 'arylon/potion', character: id } },
  ];
  if (!styleOf(sheetOf(character))) return everyones;
  const unavailable = whyNotCaster(game, character);
  return [
    { label: 'Counterspell', command: { type: 'arylon/counterspell', caster: id }, unavailable },
    ...everyones,
    { label: 'Learn a spell', command: { type: 'arylon/learn', caster: id } },
    {
      label: 'Invent a spell',
      command: { type: 'arylon/invent', caster: id },
      unavailable: unavailable ?? whyCannotInvent(character),
    },
    { label: 'Impose a mishap', command: { type: 'arylon/impose', caster: id } },
  ];
}
