# A stat is a chance in a hundred. Roll it or less, and the lower the better.
game: Long Odds
format: 1
about: Percentile dice, rolled under a skill.
hue: 200
initiative: d10 + stealth / 10

stats:
  fighting: { default: 50, min: 0, max: 100 }
  stealth: { default: 40, min: 0, max: 100 }
  composure: { default: 60, min: 0, max: 100 }

pools:
  health: { max: 12 }
  strain: { max: 10, harm: true, refills: long rest }

checks:
  test:
    dice: d100
    under: true # so a bonus lowers the roll, and a penalty raises it
    outcomes: # "trait" is the stat that the check is made with
      Fumble: { when: total = 100, like: Failure, tone: bad }
      Superb: { when: total <= trait / 5, like: Success, critical: true, tone: good }
      Success: { when: total <= trait, tone: good }
      Failure: otherwise

conditions:
  Unnerved:
    modifiers:
      - { on: test, add: -10 }

actions:
  Fight:
    targets: 1
    do:
      - check: test
        with: fighting
        then:
          Success:
            - { damage: d6 }
  Keep calm:
    do:
      - check: test
        with: composure
        then:
          Failure:
            - { gain: d4, pool: strain }
            - { effect: Unnerved, who: actor, for: 10 minutes }
