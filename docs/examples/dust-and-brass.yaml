# A trait is a die that explodes. Heroes throw a wild d6 beside it, and every 4 over the mark is a raise.
game: Dust and Brass
format: 1
about: Gunfights on a clockwork frontier, with a wild die and cards for initiative.
hue: 60
turn order: cards
terms: { defence: Parry }
defence: 2 + fighting / 2

stats:
  hero: { default: true, text: Heroes throw a wild die and can take three wounds. }
  might: { default: d6, die: true }
  spirit: { default: d6, die: true }
  vigour: { default: d6, die: true }
  fighting: { default: d4, die: true }
  shooting: { default: d4, die: true }
  toughness: { formula: 2 + vigour / 2 }

pools:
  health: { name: Grit, max: if hero then 4 else 1 }
  chips: { max: 3, refills: long rest, if: hero }

checks:
  trait roll:
    dice: if hero then {d(trait)!!, d6!![Wild]}kh else d(trait)!!
    against: 4
    readings: { raises: 'max(0, margin / 4)' }
    outcomes:
      Raise: { when: raises >= 1 and natural > 1, like: Success }
      Snake eyes: { when: showing(1) = 2, like: Failure }
      Success: margin >= 0
      Failure: otherwise

modifiers:
  - { on: trait roll, label: Wounds, add: health - health.max, if: health < health.max }
  # A wound for each raise over Toughness, and at least one for somebody who is Shaken already
  - on: damage taken
    becomes: if amount < toughness then 0 else max((amount - toughness) / 4, Shaken)

triggers:
  - on: damage taken
    if: full_amount >= toughness and not down
    do: [{ effect: Shaken, who: actor }]

conditions:
  Shaken:
    tags: [cannotAct]
    triggers:
      - on: turn start
        do: [{ check: trait roll, with: spirit, then: { Success: [{ remove: this }] } }]
    actions:
      Spend a chip: { do: [{ spend: 1, pool: chips }, { remove: this }] }
  Aiming:
    singleUse: true
    modifiers: [{ on: shooting check, add: 2 }]

actions:
  Attack:
    targets: 1
    do:
      - check: trait roll
        with: fighting
        against: target.defence
        then:
          Raise: [{ damage: d(might)! + 2d6! }]
          Success: [{ damage: d(might)! + d6! }]
  Shoot:
    targets: 1
    do:
      - check: trait roll
        with: shooting
        then:
          Raise: [{ damage: 3d6! }]
          Success: [{ damage: 2d6! }]
  Take aim:
    do: [{ effect: Aiming, who: actor }]

creatures:
  Rustler:
    stats: { hero: false, fighting: d6, shooting: d6 }
  Brass marshal:
    stats: { might: d10, vigour: d10, fighting: d8, shooting: d8 }

sample:
  name: Noon at Cog Creek
  characters:
    Ida: { stats: { shooting: d8, spirit: d8 } }
    Bram: { stats: { might: d8, fighting: d10, vigour: d8 } }
  play: [add Rustler x2, add Brass marshal, start]
