# Two dice of different colours. Their sum says whether it works, and the higher one says who gains by it.
game: Sun and Moon
format: 1
about: Two labelled dice, where the higher one matters.
hue: 265
turn order: picked
defence: 11 + grace

stats:
  valour: { default: 1, min: -2, max: 5 }
  grace: { default: 0, min: -2, max: 5 }
  insight: { default: 0, min: -2, max: 5 }

pools:
  health: { max: 10 }
  light: { max: 5, starts: 1 }
  shadow: { max: 8, starts: 0, shared: true, style: clock }

checks:
  test:
    dice: d10[Sun] + d10[Moon] # a die's label is a name that outcomes can read
    outcomes:
      Eclipse: { when: sun = moon, tone: good }
      Bright success:
        when: total >= against and sun > moon
        tone: good
        do:
          - { gain: 1, pool: light }
      Dark success:
        when: total >= against
        tone: plain
        do:
          - { gain: 1, pool: shadow }
      Bright failure:
        when: sun > moon
        tone: bad
        do:
          - { gain: 1, pool: light }
      Dark failure:
        when: otherwise
        do:
          - { gain: 1, pool: shadow }

conditions:
  Radiant:
    singleUse: true
    modifiers:
      - { on: test, add: d6 }

actions:
  Strike:
    targets: 1
    do:
      - check: test
        add: valour
        against: target.defence
        then:
          Eclipse:
            - { damage: 2d6 + valour }
          Bright success:
            - { damage: d6 + valour }
          Dark success:
            - { damage: d6 + valour }
  Shine:
    do:
      - { spend: 1, pool: light }
      - { effect: Radiant, who: actor }
