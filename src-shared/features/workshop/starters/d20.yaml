# Roll a d20, add a stat, and reach a number.
game: Blades and Barrows
format: 1
about: A d20 and a stat, against a number.
hue: 25
initiative: d20 + agility
defence: 10 + agility

stats:
  strength: { default: 1, min: -3, max: 6 }
  agility: { default: 1, min: -3, max: 6 }
  mind: { default: 0, min: -3, max: 6 }
  level: { default: 1, min: 1, max: 10 }

pools:
  health: { max: 8 + 4 * level }
  luck: { max: 3, refills: long rest }

checks:
  test:
    dice: d20
    outcomes: # the first that fits is the result
      Critical: { when: natural = 20, like: Success, critical: true }
      Success: total >= against
      Failure: otherwise

conditions:
  Inspired:
    singleUse: true
    modifiers:
      - { on: test, roll: advantage }
  Winded:
    modifiers:
      - { on: test, add: -2 }

actions:
  Strike:
    targets: 1
    do:
      - check: test
        add: strength
        against: target.defence
        then:
          Success:
            - { damage: d8 + strength }
  Take heart:
    do:
      - { spend: 1, pool: luck }
      - { effect: Inspired, who: actor }
