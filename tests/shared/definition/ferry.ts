/** A small game with one of most things. Tests find lines in it by their words. */
export const FERRY = `game: Night Ferry
format: 1
round: 10 seconds
initiative: d8 + guile
defence: 6 + guile
summary: Rank {rank} {class}

settings:
  lean times: { default: false }

stats:
  sinew: { default: 0 }
  guile: { default: 0 }
  rank: { default: 1, min: 1, max: 5, tested: false }
  haul: { formula: 4 + sinew }

pools:
  health: { name: Warmth, max: 6 + 3 * rank }
  oil: { max: if rules.lean_times then 2 else 4 + guile, refills: long rest }
  dread: { max: 6, harm: true, refills: scene, regains: 2 }
  fog: { max: 3, starts: 0, shared: true, style: clock }

classes:
  Pilot:
    stats: { guile: 1 }
  Stoker:
    pools: { health: 10 + 3 * rank }
    modifiers:
      - { on: damage taken, type: scald, times: 0.5 }
    actions:
      Stoke: { do: [{ gain: 1, pool: oil }] }

damage types: [blunt, scald]

checks:
  risk:
    dice: 2d8
    outcomes:
      Smooth: total >= 13
      Rough: total >= 9
      Aground: otherwise

conditions:
  Chilled:
    modifiers:
      - { on: risk, add: -2 }

tables:
  Omen:
    dice: d4
    rows:
      1-3: A bell, far off.
      4:
        text: The lamp dims.
        do:
          - { gain: 1, pool: fog }

actions:
  Vent:
    targets: 1
    do:
      - { spend: 1, pool: oil }
      - check: risk
        add: guile
        then:
          Smooth:
            - { damage: d8 + rank, type: scald }
          Aground:
            - { table: Omen }
            - { effect: Chilled, who: actor, for: 2 rounds }

spells:
  Ember:
    text: A coal, thrown.
    cost: '1'
    pool: oil
    damage: d6
    damageType: scald

creatures:
  Eel:
    health: 9
    stats: { Guile: 2 }
    spells: [Ember]

encounters:
  Shallows:
    creatures:
      - { creature: Eel, count: 2 }
`;

export const lineOf = (words, text = FERRY) => text.slice(0, text.indexOf(words)).split('\n').length;
