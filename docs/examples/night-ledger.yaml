# A pool of d10s. Each 8 or more is a success, and each 10 adds a die.
game: Night Ledger
format: 1
about: Debt collectors in a haunted city, with pools of d10s.
hue: 310
initiative: d10 + grace + nerve
terms: { defence: Guard }
defence: min(grace, wits)

stats:
  force: { default: 2, min: 1, max: 5, section: Attributes }
  grace: { default: 2, min: 1, max: 5, section: Attributes }
  wits: { default: 2, min: 1, max: 5, section: Attributes }
  nerve: { default: 2, min: 1, max: 5, section: Attributes }
  scrap: { default: 0, min: 0, max: 5, section: Skills }
  pry: { default: 0, min: 0, max: 5, section: Skills }
  lore: { default: 0, min: 0, max: 5, section: Skills }
  weapon bonus: { default: 0, min: 0, tested: false }

pools:
  health: { max: 5 + force }
  will: { max: nerve + wits, refills: long rest, regains: 1 }

checks:
  pool:
    dice: (trait)d10!cs>=8
    outcomes:
      Triumph: total >= 5
      Success: total >= 1
      Failure: otherwise
  long shot: # All that is left of a pool with no dice
    dice: d10
    tested: false
    outcomes:
      Success: natural = 10
      Failure: natural > 1
      Disaster: { when: otherwise, do: [{ effect: Rattled, who: actor }] }

modifiers:
  - { on: pool, label: Wounds, dice: health - 3, if: health < 3 }

conditions:
  Rattled:
    duration: until end of scene
    modifiers: [{ on: pool, dice: -2 }]
  Inspired:
    singleUse: true
    modifiers: [{ on: pool, dice: 2 }]

actions:
  Attempt:
    text: An attribute and a skill together.
    do:
      - { choose: attribute, by: actor, options: [Force, Grace, Wits, Nerve] }
      - { choose: skill, by: actor, options: [Scrap, Pry, Lore] }
      - { choose: effort, by: actor, label: Spend Will for three dice }
      - { spend: 1, pool: will, if: effort }
      - { let: size, be: attribute + skill + 3 * effort - (skill = 0), label: Dice }
      - if: size > 0
        then:
          - check: pool
            with: size
            then:
              Triumph: [{ effect: Inspired, who: actor }]
        else: [{ check: long shot }]
  Attack:
    targets: 1
    do:
      - { choose: effort, by: actor, label: Spend Will for three dice }
      - { spend: 1, pool: will, if: effort }
      - { let: size, be: force + scrap + 3 * effort - target.defence, label: Dice }
      - if: size > 0
        then:
          - check: pool
            with: size
            then:
              Triumph: [{ damage: total + weapon_bonus }, { effect: Rattled }]
              Success: [{ damage: total + weapon_bonus }]
        else:
          - check: long shot
            then:
              Success: [{ damage: 1 + weapon_bonus }]

creatures:
  Bailiff:
    stats: { force: 3, scrap: 2, weapon bonus: 1 }
  Cellar rat:
    health: 2
    stats: { force: 1, grace: 4, wits: 3 }
  Pale lodger:
    stats: { nerve: 4, wits: 3 }
    actions:
      Whisper:
        targets: any
        do:
          - check: pool
            who: targets
            with: nerve
            then:
              Failure: [{ lose: 1, pool: will, who: targets }, { effect: Rattled }]

sample:
  name: Arrears on Tallow Street
  characters:
    Ida: { stats: { force: 3, scrap: 3, weapon bonus: 1 } }
    Bram: { stats: { wits: 4, pry: 2, lore: 3 } }
  play: [add Bailiff, add Pale lodger, start]
