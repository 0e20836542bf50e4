# Four Fate dice and a skill, read on a ladder. A hit is soaked by one stress box and by lasting hurts.
game: Tall Tales
format: 1
about: Larger-than-life travellers, with Fate dice.
hue: 250
turn order: picked
summary: '{concept}'

stats:
  concept: { default: A stranger }
  clash: { default: 0, min: -2, max: 8 }
  dart: { default: 0, min: -2, max: 8 }
  charm: { default: 0, min: -2, max: 8 }
  grit: { default: 0, min: -2, max: 8 }

pools:
  health: { if: false }
  fortune: { max: 3, refills: long rest }
  box 1: { max: 1, harm: true, refills: fight end }
  box 2: { max: 1, harm: true, refills: fight end }
  box 3: { max: 1, harm: true, refills: fight end, if: grit >= 1 }

checks:
  try:
    dice: 4dF + trait
    against: 0
    term: Opposition
    readings:
      rung: pick(total + 2, "Woeful", "Plain", "Passable", "Able", "Fine", "Grand", "Splendid", "Fabled")
    outcomes:
      Flourish: { when: margin >= 3, like: Success, says: '{who} is {rung}, and does it with a flourish' }
      Success: { when: margin >= 1, says: '{who} is {rung}, and succeeds' }
      Tie: { when: margin = 0, says: '{who} is {rung}, and ties' }
      Failure: { when: otherwise, says: '{who} is {rung}, and fails' }

conditions:
  Edge:
    singleUse: true
    modifiers: [{ on: try, add: 2, offered: true }] # A box to tick in the prompt
  Bruised:
    duration: until end of scene
    modifiers: [{ on: try, aimed: true, add: 2, offered: true }]
  Broken:
    modifiers: [{ on: try, aimed: true, add: 2, offered: true }]
  Taken out:
    tags: [helpless]

actions:
  Set up:
    do:
      - { choose: skill, by: actor, options: [Clash, Dart, Charm, Grit] }
      - check: try
        with: skill
        against: 2
        editable: true
        then:
          Success: [{ effect: Edge, who: actor }]
  Attack:
    targets: 1
    do:
      - { choose: invoke, by: actor, label: Spend Fortune for +2 }
      - { spend: 1, pool: fortune, if: invoke }
      - check: try
        with: clash
        add: 2 * invoke
        against: 4dF + target.dart
        then:
          Tie: [{ effect: Edge, who: actor }]
          Success:
            - { each: targets, acts: true, do: [{ use: Soak, with: { hit: margin } }] }
  Soak:
    hidden: true
    do:
      - { ask: '{actor} takes a hit of {hit}' }
      - { choose: box, by: actor, label: Stress box, from: 0, to: 2 + (grit >= 1), default: 'min(hit, 2)' }
      - { choose: hurt, by: actor, label: Lasting hurt, options: [None, Bruised, Broken] }
      - { object: That box is ticked., if: 'box > 0 and pick(box, box_1, box_2, box_3) = 1' }
      - { object: They have that hurt already., if: (hurt = "Bruised" and Bruised) or (hurt = "Broken" and Broken) }
      - { gain: 1, pool: box 1, if: box = 1 }
      - { gain: 1, pool: box 2, if: box = 2 }
      - { gain: 1, pool: box 3, if: box = 3 }
      - { effect: Bruised, who: actor, if: hurt = "Bruised" }
      - { effect: Broken, who: actor, if: hurt = "Broken" }
      - if: hit > box + 2 * (hurt = "Bruised") + 4 * (hurt = "Broken")
        then: [{ effect: Taken out, who: actor }]

creatures:
  Footpad:
    stats: { concept: In it for the money, clash: 1 }
  Toll troll:
    stats: { concept: Nobody crosses free, clash: 4, dart: -1, grit: 3 }

sample:
  name: The bridge at Long Tally
  characters:
    Ida: { stats: { concept: Retired duellist, clash: 3, dart: 2, grit: 1 } }
    Bram: { stats: { concept: Honest liar, charm: 3, dart: 1 } }
  play: [add Toll troll, add Footpad, start]
