# Roll as many d6 as the stat. Each 5 or 6 is a success, and "total" is how many there are.
game: Fistful
format: 1
about: A pool of dice that counts successes.
hue: 150
initiative: d6 + finesse

stats:
  force: { default: 3, min: 1, max: 8 }
  finesse: { default: 3, min: 1, max: 8 }
  lore: { default: 2, min: 1, max: 8 }

pools:
  health: { max: 4 + force }
  grit: { max: 3, refills: rest }

checks:
  test:
    dice: (trait)d6cs>=5 # "trait" is the stat that the check is made with
    outcomes:
      Great success: { when: total >= 3, like: Success }
      Success: total >= 1
      Failure: otherwise

conditions:
  Steeled:
    singleUse: true
    modifiers:
      - { on: test, dice: 2 }
  Hurt:
    modifiers:
      - { on: test, dice: -1 }

actions:
  Brawl:
    targets: 1
    do:
      - check: test
        with: force
        then:
          Success:
            - { damage: 1 + total }
  Dig deep:
    do:
      - { spend: 1, pool: grit }
      - { effect: Steeled, who: actor }
