// Arylon from a phone.
import { describe, expect, test } from 'vitest';
import { toNumber } from '@shared/dice/fraction';
import { PLOT_POINTS } from '@shared/games/arylon/pools';
import { ArylonGame, STRONG } from '../../shared/games/arylon/table';
import { TestTable } from './table';

/** A total of 11 from a pool of four. */
const ELEVEN = '5 6 2 2';

function duel(hexer = {}) {
  const game = new ArylonGame().caster('Hexer', {}, { side: 'foe', ...hexer });
  const table = new TestTable(game);
  return { game, table, vonn: table.seat('Vonn') };
}

const counters = (phone) => phone.character.actions.map(({ label }) => label).filter((one) => /^Counter/.test(one));
const withDice = (phone, faces) => phone.answering({}, { [phone.prompt.rolls[0].key]: faces });
const ward = (game, by = 'Hexer') => game.cast('Ward', 3, ELEVEN, { by, targets: [by] });

describe('a counterspell', () => {
  test('is refused with nothing to counter', () => {
    const { game, table, vonn } = duel();
    expect(vonn.send(vonn.acting('Counterspell')).reason).toBe('There is no spell to counter now.');
    expect([table.requests, game.prompts]).toEqual([[], []]);
  });

  test('undoes the running spell that the seat picked, and is told what to beat at each prompt', () => {
    const { game, table, vonn } = duel();
    table.after(() => ward(ward(game.caster('Crone', {}, { side: 'foe' })), 'Crone'));
    expect(counters(vonn)).toEqual(['Counter Crone’s Ward', 'Counter Hexer’s Ward']);
    expect(vonn.page('Counter Hexer’s Ward').notes).toEqual(['To counter Hexer’s Ward, the total must beat 11.']);
    vonn.must(vonn.acting('Counter Hexer’s Ward'));
    expect(table.requests[0].text).toBe('Vonn: Counter Hexer’s Ward');
    table.settle();
    expect(vonn.prompt.notes).toEqual([
      'Hexer’s Ward: the total must beat 11.',
      'It costs 12 mana.',
      'If it fails, backlash deals 6 stun.',
    ]);
    vonn.must(withDice(vonn, '6 6 2 2'));
    expect(vonn.prompt.notes[0]).toBe('The total must beat 11.');
    vonn.must(vonn.answering());
    game.finish();
    expect([game.effects('Hexer'), counters(vonn), game.toll()]).toEqual([[], ['Counter Crone’s Ward'], [16, 0]]);
  });

  test('against a running spell has the odds that the GM would see, since its total is known', () => {
    const { game, table, vonn } = duel();
    table.after(ward);
    const { odds } = vonn.page('Counter Hexer’s Ward');
    vonn.must(vonn.acting('Counter Hexer’s Ward'));
    table.settle('edit');
    const countered = ({ chances }) => chances.find(({ label }) => label === 'Countered');
    expect(countered(odds).share).toBe(toNumber(countered(game.page().odds()).chance));
  });

  const fireball = (game) => game.roll('Fireball', 5, '5 6 2 2 2', { by: 'Hexer', targets: ['Vonn'] });
  const AS_CAST = 'Counter Hexer’s Fireball as it is cast';

  test('meets a spell whose dice are being placed', () => {
    const { game, table, vonn } = duel();
    table.after(fireball);
    expect(counters(vonn)).toEqual([AS_CAST]);
    vonn.must(vonn.acting(AS_CAST));
    table.settle();
    expect([game.field('counter').value, game.toll()]).toEqual([game.id('Vonn'), [28, 0]]);
    expect(vonn.send(vonn.acting(AS_CAST)).reason).toBe('You are ready to counter it.');
    table.answer();
    expect([counters(vonn), vonn.prompt.notes]).toEqual([
      ['Counterspell'],
      ['To counter Hexer’s Fireball, the total must beat 11.'],
    ]);
    vonn.must(vonn.answering());
    vonn.must(withDice(vonn, '6 6 2 2'));
    vonn.must(vonn.answering());
    game.finish();
    expect([game.log.includes('Hexer’s Fireball is undone by Vonn'), game.pool('Vonn')]).toEqual([true, 30]);
    expect(fireball(game).field('counter').value).toBe('');
  });

  test('that is accepted after the spell has landed costs nothing', () => {
    const { game, table, vonn } = duel();
    table.after(fireball);
    vonn.must(vonn.acting(AS_CAST));
    table.after(() => game.finish()).settle();
    expect([game.log.at(-1), game.toll()]).toEqual(['Vonn is too late to counter the spell', [28, 0]]);
  });

  test('is not offered against what was cast in hiding', () => {
    const { game, table, vonn } = duel({ hidden: true });
    table.after(() => fireball(game.cast('Ward', 3, ELEVEN, { by: 'Hexer', targets: ['Orc'] })));
    expect(counters(vonn)).toEqual(['Counterspell']);
    table.after(() => game.run('reveal', { ids: game.ids('Hexer') }));
    expect(counters(vonn)).toEqual(['Counterspell']);
  });

  test('that the GM opens waits for the GM to pick the spell, and tells no secret total', () => {
    const play = (dice) => {
      const { game, table, vonn } = duel({ hidden: true });
      table.after(() => game.cast('Ward', 3, dice, { by: 'Hexer', targets: ['Orc'] }).act('Vonn', 'Counterspell'));
      vonn.must(vonn.answering());
      expect(game.field('spell')).toBeDefined();
      table.answer();
      expect(vonn.prompt.notes).toEqual(['The number to beat, and so the cost, is known only to the GM.']);
      return vonn.bytes;
    };
    expect(play(ELEVEN)).toBe(play('3 4 2 2'));
  });
});

describe('a ritual', () => {
  function circle() {
    const game = new ArylonGame().caster('Isaude').caster('Wren');
    const table = new TestTable(game);
    const [isaude, vonn] = [table.seat('Isaude'), table.seat('Vonn')];
    return { game, table, isaude, vonn };
  }
  const RITE = 'Rite of Sanctuary';

  test('has the helpers whom its leader picks, and the request names them', () => {
    const { game, table, isaude, vonn } = circle();
    isaude.must(isaude.acting(RITE, { 'Other casters': ['Wren'] }));
    expect(table.requests[0].detail.split(' · ')).toContain('Other casters: Wren');
    table.settle();
    expect([vonn.view.prompts, game.field(`${game.id('Wren')}.share`).kind]).toEqual([[], 'number']);
  });

  test('costs nothing to a helper who declines', () => {
    const { game, table, isaude, vonn } = circle();
    isaude.must(isaude.acting(RITE, { 'Other casters': ['Vonn'] }));
    table.settle();
    expect(vonn.prompt.notes[0]).toBe('Isaude asks Vonn to help cast Rite of Sanctuary.');
    vonn.must(vonn.answering({ 'Vonn: Helping': 'Declines' }));
    expect(table.requests[0].detail).toContain('Vonn: Helping: Declines');
    game.load(5, 5, 5);
    table.settle();
    game.finish();
    expect([game.toll(), game.log.filter((line) => line === 'Vonn declines to help Isaude').length]).toEqual([
      [28, 0],
      1,
    ]);
  });

  test('tells each caster the threshold, their share and what the others have', () => {
    const { game, table, isaude, vonn } = circle();
    isaude.must(isaude.acting(RITE, { 'Other casters': ['Vonn'] }));
    table.settle();
    game.load(7, 7, 7);
    vonn.must(vonn.answering());
    expect(vonn.prompt.title).toBe('Vonn’s part');
    expect(vonn.prompt.notes).toEqual([
      'Isaude’s Rite of Sanctuary: together the totals must beat 21.',
      'It costs 11 mana.',
      'If it fails, backlash deals 5 stun.',
    ]);
    table.answer();
    table.answer();
    expect(vonn.prompt.notes[0]).toMatch(/^Together the totals must beat 21\. As proposed, Isaude has \d+\.$/);
  });
});

test('a caster is told the threshold and stun before committing, and a plot point is named in the request', () => {
  const { game, table, vonn } = duel();
  table.after(() => game.set('Vonn', PLOT_POINTS, 1).begin('Fireball', ['Orc']));
  table.answer({ threshold: '14', distance: 4 });
  expect(vonn.prompt.notes).toEqual([
    'Fireball: the total must beat 14.',
    'It costs 18 mana and 1 stun.',
    'If it fails, backlash deals 9 more stun.',
  ]);
  vonn.must(withDice(vonn, STRONG));
  const [total] = vonn.prompt.choices;
  vonn.must(vonn.answering({ [total.key]: [...total.value, total.options[1].key] }));
  expect(table.requests[0].detail).toMatch(/^Spends 1 plot point · /);
});

test('a held spell says in plain words what it costs', () => {
  const { table, vonn } = duel();
  table.after((game) => ward(game, 'Vonn'));
  const { gist, rules } = vonn.view.effects.Vonn.find(({ name }) => name === 'Holding Ward');
  expect([gist, rules]).toEqual([expect.stringMatching(/3 mana at the start of each turn, or it drops/), '']);
});

test('a potion is a request, and its drinker picks the die that steps up', () => {
  const { game, table, vonn } = duel();
  vonn.must(vonn.acting('Potion or scroll', { 'Its name': 'Tonic' }));
  expect([table.requests[0].detail, game.effects('Vonn')]).toEqual([
    'Steps one die of each pool up · Its name: Tonic',
    [],
  ]);
  table.settle();
  vonn.must(vonn.acting('Fireball', { 'Tonic steps up': 'Evoking' }));
  table.settle();
  expect(vonn.prompt.rolls[0].dice.map(({ sides }) => sides)).toEqual([10, 8, 10, 10, 8]);
});
