# The game that a new campaign starts with: a d20 and a modifier, and whatever stats the GM adds.
game: Any game
format: 1
about: A d20, stats that you add as you go, and spells of your own.
credit: Written for Spellwarden, and under its MIT licence. Copy it and change it freely.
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

sample:
  name: The toll at Crow Bridge
  spells:
    Ember lash:
      text: A whip of fire. A foe who fails a save against 13 takes 2d6 and burns, and any other takes half.
      do:
        - check: save
          who: targets
          with: dex
          against: 13
          then:
            Success: [{ damage: floor(2d6 / 2), type: fire }]
            Failure: [{ damage: 2d6, type: fire }, { effect: Burning, for: 2 rounds }]
    Mend:
      text: A touch that closes wounds.
      aim: friend
      healing: d8+2
  characters:
    Isolde:
      health: 16
      defence: 12
      spells: [Ember lash, Mend]
    Hakon:
      health: 28
      defence: 16
      attacks: [{ name: Axe, toHit: d20+5, damage: d10+3, type: slashing }]
    Bridge troll:
      side: foe
      health: 42
      defence: 14
      attacks: [{ name: Club, toHit: d20+6, damage: 2d6+3, type: bludgeoning }]
      modifiers: [{ on: damage taken, type: fire, times: 2 }]
    Lookout:
      side: foe
      health: 9
      defence: 12
      attacks: [{ name: Sling, toHit: d20+3, damage: d4+1, type: bludgeoning }]
  play:
    - set str 0 Isolde
    - set str 3 Hakon
    - set str 4 Bridge troll
    - set str 0 Lookout
    - set dex 2 Isolde
    - set dex 1 Hakon
    - set dex -1 Bridge troll
    - set dex 2 Lookout
    - init 19 Hakon
    - init 15 Isolde
    - init 11 Bridge troll
    - init 7 Lookout
    - pool 3 Hero points
    - start
    - effect Inspired on Hakon for 3 rounds
    - effect Torchlight on Isolde for 1 hour
    - damage 9 slashing Bridge troll
    - next
