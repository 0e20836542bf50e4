# Roll 2d6 and add a stat. It goes well, it goes well at a price, or it goes wrong.
game: Close Calls
format: 1
about: Two dice and three outcomes.
hue: 310
turn order: none

stats:
  bold: { default: 1, min: -2, max: 4 }
  sharp: { default: 0, min: -2, max: 4 }
  warm: { default: 0, min: -2, max: 4 }

pools:
  health: { max: 6 }
  trouble: { max: 4, starts: 0, shared: true, style: clock }

checks:
  move:
    dice: 2d6
    outcomes: # the first that fits is the result
      Triumph: total >= 10
      At a price: total >= 7
      Setback: otherwise

conditions:
  Rattled:
    modifiers:
      - { on: move, add: -1 }

tables:
  Twist:
    dice: d6
    rows:
      1-3: Something that they count on gives way.
      4-6:
        text: Somebody has noticed.
        do:
          - { gain: 1, pool: trouble }

actions:
  Wade in:
    targets: 1
    do:
      - check: move
        add: bold
        then:
          Triumph:
            - { damage: 3 }
          At a price:
            - { damage: 2 }
            - { damage: 1, who: actor }
          Setback:
            - { table: Twist }

triggers:
  - on: pool full
    pool: trouble
    do:
      - { effect: Rattled, who: party, until: end of scene }
      - { set: 0, pool: trouble }
