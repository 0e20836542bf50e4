// The eighteen identical-dice results. Hex is a plain spell with none of its own.
import { describe, expect, test } from 'vitest';
import { SpellDiceGame } from './table';

const rolled = (dice, game = new SpellDiceGame()) => game.cast('Hex', dice).finish();
const untilDawn = (game) => game.run('wait', { seconds: 12 * 3600 });

describe('two 1s', () => {
  test('move the caster two places later, with no second turn and none lost', () => {
    const game = rolled('1 1');
    expect(game.turns(7)).toEqual(['1:Bo', '1:Orc', '1:Imp', '2:Bo', '2:Orc', '2:Mira', '2:Imp']);
  });

  test.each([17, 12, 7, 1])('look the same to the players with someone hidden at initiative %i', (initiative) => {
    const game = new SpellDiceGame().add('Lurker', { hidden: true, initiative });
    expect(rolled('1 1', game).order.filter((name) => name !== 'Lurker')).toEqual(['Bo', 'Orc', 'Mira', 'Imp']);
  });

  test('move the last one in sight earlier, though someone hidden comes after', () => {
    const game = new SpellDiceGame();
    game.run('move', { id: game.id('Mira'), places: 3 }).add('Lurker', { hidden: true, initiative: 1 });
    expect(rolled('1 1', game).order).toEqual(['Bo', 'Mira', 'Orc', 'Imp', 'Lurker']);
  });

  test.each([
    [2, ['Bo', 'Orc', 'Imp', 'Mira']],
    [3, ['Bo', 'Mira', 'Orc', 'Imp']],
  ])('stop at the end of the order, and move the last one earlier (from %i places down)', (places, order) => {
    const game = new SpellDiceGame();
    expect(rolled('1 1', game.run('move', { id: game.id('Mira'), places })).order).toEqual(order);
  });
});

describe('three 1s', () => {
  const eventfulRound = (options) => {
    const game = new SpellDiceGame(options).damage('Orc', 2).next(4);
    game
      .cast('Wink', '1 2', ['Bo'])
      .next()
      .damage('Imp', 20)
      .add('Wolf', { initiative: 1 })
      .run('wait', { seconds: 60 });
    return game
      .run('note', { text: 'Mind the wolf' })
      .run('editCharacter', { id: game.id('Orc'), changes: { name: 'Grum' } });
  };
  const breakTime = (game) => game.cast('Hex', '1 1 1', ['Grum']).finish();

  test('return pools, effects, order, arrivals, defeats and the clock to the start of the round', () => {
    const game = breakTime(eventfulRound());
    expect([game.round, game.active, game.state.world.clock]).toEqual([2, 'Mira', 6]);
    expect(game.order).toEqual(['Mira', 'Bo', 'Grum', 'Imp']);
    expect([game.pool('Grum'), game.pool('Imp'), game.pool('Mira', 'power'), game.effects('Bo')]).toEqual([
      18,
      20,
      17,
      [],
    ]);
    expect(game.turns(3)).toEqual(['2:Bo', '2:Grum', '2:Imp']);
  });

  test('mark the lost lines, keep the notes, and offer each cast again', () => {
    const game = breakTime(eventfulRound());
    const standings = ['Orc takes 2', 'Imp takes 20', 'Mind the wolf'].map((words) => game.entry(words).standing);
    expect(standings).toEqual([undefined, 'unmade', undefined]);
    const { again } = game.entry('had cast Wink');
    expect(game.run('cast', again).answer({}, { roll: '1 2' }).effects('Bo')).toEqual(['Wink']);
  });

  test('can be undone', () => {
    const game = eventfulRound();
    const { state } = game;
    expect(breakTime(game).undo().state).toEqual(state);
  });

  test('are taken back by Back, with the round that they unmade', () => {
    expect(breakTime(eventfulRound()).run('back').entry('Imp takes 20').standing).toBe('takenBack');
  });

  test('leave the Power spent, by house rule', () => {
    const game = breakTime(eventfulRound({ houseRules: { powerAfterRewind: 'staysSpent' } }));
    expect(game.pool('Mira', 'power')).toBe(14);
  });

  test('do not repeat the round’s opening upkeep, and cancel the prompts raised since', () => {
    const game = new SpellDiceGame().afflict('Mira', 'Bleeding').next(4).run('attack');
    game.cast('Hex', '1 1 1').answer();
    expect([game.pool('Mira'), game.prompts]).toEqual([19, []]);
  });

  test('leave hidden whoever was hidden in the round', () => {
    const game = new SpellDiceGame().next(4);
    rolled('1 1 1', game.run('hide', { ids: game.ids('Imp') }));
    expect(JSON.stringify(game.campaign.playerView())).not.toContain('Imp');
  });

  test('are only announced outside a fight', () => {
    const game = rolled('1 1 1', new SpellDiceGame({ starts: false }).damage('Bo', 4));
    expect([game.pool('Bo'), game.pool('Mira', 'power'), game.entry('This round is undone').kind]).toEqual([
      16,
      14,
      'mishap',
    ]);
  });
});

describe('four 1s', () => {
  test('start the encounter again', () => {
    const game = rolled('1 1 1 1', new SpellDiceGame().damage('Orc', 7).next(9));
    expect([game.round, game.active, game.pool('Orc'), game.state.world.clock]).toEqual([1, 'Mira', 20, 0]);
  });

  test('stop where it was resumed, and say so', () => {
    const game = new SpellDiceGame().damage('Orc', 7).next(4).run('pause');
    game.run('resumeEncounter', { id: Object.keys(game.state.world.paused)[0] }).next(4);
    expect([rolled('1 1 1 1', game).round, game.pool('Orc')]).toEqual([2, 13]);
    expect(game.entry('Time runs back').text).toContain('resumed');
  });
});

describe('the 2s', () => {
  test('two spoil the next Dexterity check, a save included, and only that one', () => {
    const game = rolled('2 2');
    expect([game.checkDice('dexterity'), game.checkDice('dexterity', 'Resistance')]).toEqual(['2d20kl', '2d12kl']);
    expect(game.checkDice('will', 'Resistance')).toBe('d12+3');
    game.run('test', { character: game.id('Mira'), trait: 'dexterity' }).finish();
    expect(game.checkDice('dexterity')).toBe('d20');
  });

  test('three spoil the next resistance check, until the next round ends', () => {
    const game = rolled('2 2 2');
    expect([game.checkDice('will', 'Resistance'), game.checkDice('will')]).toEqual(['2d12kl+3', 'd20+3']);
    expect(game.next(7).effects('Mira')).toEqual(['Guard lowered']);
    expect(game.next().effects('Mira')).toEqual([]);
  });

  test('four fail the next save, however easy', () => {
    const game = rolled('2 2 2 2').cast('Avarice', '1 2', ['Mira']).finish();
    expect(game.effects('Mira')).toEqual(['Avarice']);
  });
});

describe('the 3s', () => {
  test('two drain 1 Life', () => expect(rolled('3 3').pool('Mira')).toBe(19));

  test('three take Strength off checks for the day, and drain nothing', () => {
    const game = rolled('3 3 3');
    expect([game.checkDice('strength'), game.pool('Mira')]).toEqual(['d20', 20]);
    expect(untilDawn(game).checkDice('strength')).toBe('d20+2');
  });

  test('four forbid Strength and Dexterity checks for the day', () => {
    const game = rolled('3 3 3 3');
    const attempt = (trait) => () => game.run('test', { character: game.id('Mira'), trait }).answer();
    expect(attempt('will')).not.toThrow();
    expect(attempt('strength')).toThrow('Enfeebled');
    expect(attempt('dexterity')).toThrow('Enfeebled');
    expect(untilDawn(game).effects('Mira')).toEqual([]);
  });
});

describe('the 4s', () => {
  test('two give the partial effect to each bystander whose own SR is reached', () => {
    const game = new SpellDiceGame({ orc: { spellResistance: 20 } }).editSheet('Bo', { spellResistance: 9 });
    game.cast('Dragon Twine', '4 4').inRange('Bo', 'Imp');
    expect(['Orc', 'Bo', 'Imp'].map((name) => game.effects(name))).toEqual([[], [], ['Prone']]);
  });

  test('two leave a residue when the spell has no partial effect', () => {
    expect(new SpellDiceGame().cast('Wink', '4 4', ['Bo']).inRange('Imp').effects('Imp')).toEqual(['Magical residue']);
  });

  test('three link minds for the day, so that an enchantment on one lands on all', () => {
    const game = new SpellDiceGame().cast('Wink', '4 4 4', []).inRange('Orc', 'Imp');
    game.cast('Hex', '6').resist({ Orc: 1 }).cast('Avarice', '5 6').resist({ Orc: 1 });
    expect([game.effects('Imp'), game.effects('Bo')]).toEqual([['Mind-linked', 'Avarice'], []]);
    expect(untilDawn(game).effects('Imp')).toEqual(['Avarice']);
  });

  test('an enchantment at two linked minds lands on each once', () => {
    const game = new SpellDiceGame().cast('Wink', '4 4 4', []).inRange('Orc', 'Imp');
    game.cast('Gold Fever', '5 6', ['Orc', 'Imp']).finish();
    for (const name of ['Orc', 'Imp']) expect(game.effects(name)).toEqual(['Mind-linked', 'Avarice']);
  });

  test('four confuse the caster too, and nobody whose SR is beyond 16', () => {
    const game = rolled('4 4 4 4', new SpellDiceGame({ orc: { spellResistance: 17 } }));
    expect([untilDawn(game).effects('Mira'), game.effects('Orc')]).toEqual([['Confused'], []]);
  });
});

describe('the 5s', () => {
  test('two stop nearby spells for a round, while they keep running down', () => {
    const game = new SpellDiceGame().cast('Wink', '1 3', ['Orc']).next(4);
    expect([game.active, game.next().active]).toEqual(['Orc', 'Mira']);
    rolled('5 5', game);
    expect(game.campaign.playerView().timers.find(({ name }) => name === 'Wink').suppressed).toBe(true);
    expect(game.turns(4)).toEqual(['2:Bo', '2:Imp', '3:Mira', '3:Orc']);
    expect(game.left('Wink')).toBe('2 rounds');
  });

  test('three wake 1d6 objects, who act last', () => {
    const game = new SpellDiceGame().cast('Wink', '5 5 5', []).load(2).finish();
    expect(game.turns(5).slice(2)).toEqual(['1:Imp', '1:Animated object 1', '1:Animated object 2']);
  });

  test('four make the effect permanent, and deal its damage once', () => {
    expect(rolled('5 5 5 5').next(40).effects('Orc')).toEqual(['Hexed']);
    const game = new SpellDiceGame().cast('Dragon Twine', '5 5 5 5').answer().answer().answer({ which: '@highest' });
    expect(game.next(8).pool('Orc')).toBe(15);
  });

  test('four do nothing for a spell that was resisted', () => {
    const game = new SpellDiceGame({ orc: { will: 19 } }).cast('Avarice', '5 5 5 5').finish();
    expect(game.left('Tight-fisted')).toBe('end of day');
  });
});

describe('the 6s', () => {
  test('two cost the next move action, until the GM marks it used', () => {
    const game = rolled('6 6').next(8);
    expect(game.run('useEffect', { id: game.effect('Wracked').id }).effects('Mira')).toEqual([]);
  });

  test('three fatigue the caster until a full rest', () => {
    const game = rolled('6 6 6').run('end');
    expect(game.run('rest', { seconds: 3600 }).finish().effects('Mira')).toEqual(['Fatigued']);
    expect(
      game
        .run('rest', { seconds: 8 * 3600 })
        .finish()
        .effects('Mira'),
    ).toEqual([]);
  });

  test('four knock the caster out, who then has no turns and cannot cast', () => {
    const game = rolled('6 6 6 6');
    expect(game.turns(4).at(-1)).toBe('2:Bo');
    expect(() => game.begin('Wink')).toThrow('Unconscious');
  });
});

describe('an attack by a caster of Strength +2', () => {
  function swinging(dice) {
    const game = rolled(dice);
    const attacks = [{ name: 'Staff', toHit: 'd20+@strength', damage: '1d6+@strength' }];
    return game.run('editCharacter', { id: game.id('Mira'), changes: { attacks } });
  }

  test('loses the modifier to hit after three 3s, and keeps it for damage', () => {
    const game = swinging('3 3 3').run('attack');
    expect(game.page().fields.find(({ key }) => key === 'modifiers').options).toMatchObject([
      { label: 'Sapped', hint: '-2' },
    ]);
    expect(game.answer({}, { roll: '10' }).prompts[0].title).toContain('10 to hit');
    expect(game.answer({}, { damage: '3' }).pool('Orc')).toBe(15);
  });

  test('is refused after four 3s, unless the GM insists', () => {
    const game = swinging('3 3 3 3');
    expect(game.refusal('attack')).toContain('because of Enfeebled');
    expect(game.run('attack', { anyway: true }).answer({}, { roll: '10' }).prompts[0].title).toContain('12 to hit');
  });
});

test('a rewind leaves the lines about sheets standing, as it does the sheets', () => {
  const game = new SpellDiceGame().damage('Orc', 3);
  game.run('set', { ids: game.ids('Bo'), stat: 'will', value: '3' });
  game.run('spell-dice/levelUp', { character: game.id('Bo') }).finish();
  game.cast('Hex', '1 1 1 1').finish();
  const standings = ['Orc takes 3', 'Bo’s Will is', 'Bo reaches level'].map((words) => game.entry(words).standing);
  expect(standings).toEqual(['unmade', undefined, undefined]);
});
