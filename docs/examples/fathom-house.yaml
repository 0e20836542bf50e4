# Roll d100 under a skill. A half or a fifth of it is a better success, and a failure can be pushed.
game: Fathom House
format: 1
about: Scholars who pry too deep, with percentile dice.
hue: 170
initiative: agility

stats:
  build: { default: 50, min: 1, max: 99, section: Traits }
  agility: { default: 50, min: 1, max: 99, section: Traits }
  resolve: { default: 50, min: 1, max: 99, section: Traits }
  notice: { default: 25, min: 1, max: 99, section: Skills }
  archives: { default: 20, min: 1, max: 99, section: Skills }
  brawl: { default: 25, min: 1, max: 99, section: Skills }
  dodge: { formula: agility / 2, tested: true, section: Skills }
  blow: { default: d3, text: The damage of a blow. }

pools:
  health: { max: build / 5 }
  calm: { max: resolve, if: side = "party" }
  luck: { max: 99, starts: 50, if: side = "party" }

checks:
  skill:
    dice: d100
    # A second tens die, keeping the better or the worse
    advantage: 10 * (2d10kl - 1) + d10
    disadvantage: 10 * (2d10kh - 1) + d10
    readings:
      degree: (total <= trait) + (total <= trait / 2) + (total <= trait / 5)
    outcomes:
      Perfect: { when: total = 1, like: Success }
      Fumble: { when: total = 100 or (total >= 96 and trait < 50), like: Failure }
      Superb: { when: degree = 3, like: Success }
      Strong: { when: degree = 2, like: Success }
      Success: degree = 1
      Failure: otherwise

conditions:
  Reeling:
    duration: d10 rounds
    modifiers: [{ on: skill, roll: disadvantage }]
  Maimed:
    note: Falls, and is dying at 0 health.

triggers:
  - on: damage taken
    name: A grievous wound
    if: amount * 2 >= health.max
    do: [{ effect: Maimed, who: actor }]

actions:
  test: # What a click on a stat runs
    do:
      - each: targets
        acts: true
        do:
          - check: skill
            with: tested
            then:
              Fumble: [] # It cannot be pushed
              Failure:
                - choose: next
                  by: actor
                  label: What now?
                  options:
                    accept: Let it stand
                    push: Push the roll
                    buy: Spend {total - trait} Luck
                  then:
                    buy:
                      - { spend: total - trait, pool: luck }
                      - { say: '{actor} scrapes through' }
                    push:
                      - check: skill
                        with: tested
                        then:
                          Failure: [{ table: The price }]
  Attack:
    targets: 1
    do:
      - { check: skill, with: brawl, as: swing }
      - if: swing.degree > 0
        then:
          - { check: skill, who: targets, with: dodge, as: duck, label: '{who} dodges' }
          - { damage: blow, if: swing.degree > duck.degree }

tables:
  The price:
    rows:
      1-2: It takes all night.
      3-4: Someone has noticed.
      5-6: { text: It hurts., do: [{ damage: d3, who: actor }] }

creatures:
  Caretaker:
    stats: { build: 60, brawl: 45, blow: d6 }
  Thing in the cistern:
    stats: { build: 90, agility: 40, brawl: 60, blow: 2d4 }
    modifiers: [{ on: damage taken, label: Hide, add: -1 }]
    actions:
      Surface:
        targets: any
        do:
          - check: skill
            who: targets
            with: calm
            then:
              Success: [{ lose: 1, pool: calm, who: targets }]
              Failure:
                - { roll: d8, as: shock, label: The shock }
                - { lose: shock, pool: calm, who: targets }
                - { effect: Reeling, if: shock >= 5 }

sample:
  name: The flooded archive
  characters:
    Ida: { stats: { agility: 70, notice: 60, brawl: 50 } }
    Bram: { stats: { build: 65, resolve: 60, archives: 75 } }
  play: [add Thing in the cistern, start]
