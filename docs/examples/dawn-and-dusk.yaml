# Two d12s, Dawn and Dusk. The higher one feeds a pool, and thresholds turn damage into 1 to 3 marks.
game: Dawn and Dusk
format: 1
about: Heroes between hope and dread, with two d12s.
hue: 40
turn order: none
terms: { defence: Evasion }
defence: 10 + finesse
summary: 'Thresholds {heavy} / {dire}'

stats:
  brawn: { default: 0, min: -2, max: 5 }
  finesse: { default: 0, min: -2, max: 5 }
  insight: { default: 0, min: -2, max: 5 }
  blade: { default: d8, text: The damage of a strike. }
  heavy: { default: 6, min: 1, tested: false, text: This much damage marks 2. }
  dire: { default: 12, min: 1, tested: false, text: This much damage marks 3. }

pools:
  health: { max: 6 }
  strain: { max: 6, harm: true, refills: rest, regains: d4 + 1 }
  armour: { max: 3, refills: rest, if: side = "party" }
  spark: { max: 6, starts: 2, if: side = "party" }
  gloom: { max: 12, starts: 2, shared: true }

damage types: [steel, sorcery]

checks:
  venture:
    dice: d12[Dawn] + d12[Dusk] + trait
    against: 12
    advantage: d12[Dawn] + d12[Dusk] + trait + d6
    disadvantage: d12[Dawn] + d12[Dusk] + trait - d6
    outcomes:
      Success: false # Never the result itself. The three that are like it run its steps, and the odds add them up.
      Radiant:
        when: dawn = dusk
        like: Success
        critical: true
        do: [{ gain: 1, pool: spark }, { lose: 1, pool: strain }]
      Bright success: { when: margin >= 0 and dawn > dusk, like: Success, do: [{ gain: 1, pool: spark }] }
      Dark success: { when: margin >= 0, like: Success, do: [{ gain: 1, pool: gloom }] }
      Bright failure: { when: dawn > dusk, tone: bad, do: [{ gain: 1, pool: spark }] }
      Dark failure: { when: otherwise, do: [{ gain: 1, pool: gloom }] }

critical: maximum

conditions:
  Exposed:
    modifiers: [{ on: check, aimed: true, roll: advantage }]
  Warded:
    duration: until end of scene
    modifiers: [{ on: damage taken, type: sorcery, times: 0.5 }]

triggers:
  - { on: pool full, pool: strain, do: [{ effect: Exposed, who: actor }] }
  - on: damage taken
    name: Spend Armour for one mark less
    if: side = "party" and armour > 0
    optional: true
    by: actor
    do: [{ spend: 1, pool: armour }, { heal: 1, who: actor, if: overkill = 0 }]

modifiers:
  - { on: damage taken, becomes: 1 + (amount >= heavy) + (amount >= dire) }

actions:
  Strike:
    targets: 1
    if: side = "party"
    do:
      - check: venture
        with: brawn
        against: target.defence
        shows: { Success: Success, Radiant: Radiant, Dark success: Dark success, Dark failure: Dark failure }
        then:
          Success: [{ damage: blade, type: steel }]
  Ward:
    targets: 1
    aim: friend
    if: side = "party"
    do: [{ spend: 2, pool: spark }, { effect: Warded }]

creatures:
  Briar hound:
    health: 4
    defence: 12
    stats: { heavy: 5, dire: 9 }
    attacks: [{ name: Bite, toHit: d20+1, damage: d8+2, type: steel }]
  Hollow queen:
    health: 8
    defence: 14
    stats: { heavy: 8, dire: 15 }
    attacks: [{ name: Eclipse, toHit: d20+3, damage: 2d8, type: sorcery }]
    actions:
      Dread:
        targets: any
        do: [{ spend: 1, pool: gloom }, { gain: 2, pool: strain, who: targets }]

sample:
  name: The thorn gate
  characters:
    Ida: { stats: { brawn: 2, blade: d10+3, heavy: 7, dire: 14 } }
    Bram: { stats: { finesse: 2, insight: 1 } }
  play: [add Briar hound x2, add Hollow queen, start]
