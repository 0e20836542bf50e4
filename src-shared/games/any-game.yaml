# The game that a new campaign starts with: a d20 and a modifier, and whatever stats the GM adds.
game: Any game
format: 1
about: A d20, stats that you add as you go, and spells of your own.
round: 6 seconds
initiative: d20
more stats: true

settings:
  criticals:
    name: Critical hits
    text: A natural 20 to hit always hits, and doubles the damage dice.
    default: true

damage types:
  [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]

checks:
  test:
    dice: d20
    add: trait
    outcomes:
      Success: total >= against
      Failure: otherwise
  save:
    dice: d20
    add: trait
    outcomes:
      Success: total >= against
      Failure: otherwise
  attack:
    dice: weapon.toHit
    against: target.defence
    outcomes:
      Critical hit:
        when: rules.criticals and top = 20 and natural >= 20 - widened
        like: Hit
        critical: true
        says: "{actor} hits {target} critically{if weapon.name then ' with ' else ''}{weapon.name}"
      Hit:
        when: total >= against
        says: "{actor} hits {target}{if weapon.name then ' with ' else ''}{weapon.name}"
      Miss:
        when: otherwise
        says: "{actor} misses {target}{if weapon.name then ' with ' else ''}{weapon.name}"

# Anyone can be given spells, and casting one takes nothing but its own cost.
casting:
  - use: spell
