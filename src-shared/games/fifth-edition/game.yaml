# Fifth Edition, in its 2024 and 2014 rules. docs/fifth-edition.md says how creatures and spells are written for it.
game: Fifth Edition
format: 1
about: A d20, twelve classes, spell slots and legendary monsters, by the 2024 or the 2014 rules.
credit: |-
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.

  This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
hue: 28
round: 6 seconds
initiative: d20 + initiative_mod
initiative tags: [test]
terms: { defence: AC, party defeated: dead }
summary: >-
  {if class then "Level" else size} {if class then level else creature_type} {class}
  {if cr and not class then "· CR" else ""} {if class then "" else cr}

settings:
  edition:
    name: Rules
    text: They differ in Exhaustion, grappling, hit dice, healing spells and some class features.
    options: ['2024', '2014']
    default: '2024'

stats:
  class: { grid: true }
  level: { default: 1, min: 1, max: 20, grid: true }
  str:
    name: Strength
    default: 10
    min: 1
    max: 30
    section: Abilities
    grid: true
    bonus: { test: str_mod, save: str_save }
  dex:
    name: Dexterity
    default: 10
    min: 1
    max: 30
    section: Abilities
    grid: true
    bonus: { test: dex_mod, save: dex_save }
  con:
    name: Constitution
    default: 10
    min: 1
    max: 30
    section: Abilities
    grid: true
    bonus: { test: con_mod, save: con_save }
  int:
    name: Intelligence
    default: 10
    min: 1
    max: 30
    section: Abilities
    grid: true
    bonus: { test: int_mod, save: int_save }
  wis:
    name: Wisdom
    default: 10
    min: 1
    max: 30
    section: Abilities
    grid: true
    bonus: { test: wis_mod, save: wis_save }
  cha:
    name: Charisma
    default: 10
    min: 1
    max: 30
    section: Abilities
    grid: true
    bonus: { test: cha_mod, save: cha_save }
  str_mod: { name: Strength modifier, formula: str / 2 - 5, signed: true, grid: false }
  dex_mod: { name: Dexterity modifier, formula: dex / 2 - 5, signed: true, grid: false }
  con_mod: { name: Constitution modifier, formula: con / 2 - 5, signed: true, grid: false }
  int_mod: { name: Intelligence modifier, formula: int / 2 - 5, signed: true, grid: false }
  wis_mod: { name: Wisdom modifier, formula: wis / 2 - 5, signed: true, grid: false }
  cha_mod: { name: Charisma modifier, formula: cha / 2 - 5, signed: true, grid: false }
  prime: { name: A class’s best ability, formula: 'min(20, 16 + 2 * (level / 4))', grid: false }
  proficiency: { usually: 2 + (level - 1) / 4, tested: false, section: In a fight }
  initiative_mod: { name: Initiative, usually: dex_mod, tested: false, section: In a fight }
  speed: { default: 30, min: 0, tested: false, section: In a fight }
  attack_count: { name: Attacks in an action, usually: 1, min: 1, max: 10, tested: false, section: In a fight }
  sneak_dice: { name: Sneak Attack d6s, usually: 0, min: 0, tested: false, section: In a fight }
  parry:
    text: What a reaction adds to AC against one melee attack.
    usually: 0
    min: 0
    tested: false
    section: In a fight
  deflect:
    text: What a reaction adds to AC against one ranged attack.
    usually: 0
    min: 0
    tested: false
    section: In a fight
  fist_die: { name: Martial Arts die, usually: 4, die: true, tested: false, section: In a fight }
  hit_die: { usually: 8, die: true, max: 20, tested: false, section: In a fight }
  class_health:
    name: Hit points by class
    formula: hit_die + (level - 1) * (hit_die / 2 + 1) + level * con_mod
    grid: false
  features:
    text: 'These run: Divine Smite, Evasion, Magic Resistance, Pack Tactics, Relentless Endurance, Shield, Spell Parry, Sunlight Sensitivity, Uncanny Dodge, Undead Fortitude, War Caster, Weapon Parry.'
    list: true
    section: Traits
  trained: { name: Proficient in, text: 'Saves and skills, as in: dex, int, Stealth.', list: true, section: Traits }
  resistances: { text: 'Kinds of damage, as in: fire, cold.', list: true, section: Traits }
  immunities: { text: 'Kinds of damage and conditions, as in: poison, Poisoned.', list: true, section: Traits }
  vulnerabilities: { list: true, section: Traits }
  spell_mod: { name: Casting modifier, usually: 'max(int_mod, wis_mod, cha_mod)', tested: false, section: Magic }
  spell_dc: { name: Spell save DC, usually: 8 + proficiency + spell_mod, min: 0, tested: false, section: Magic }
  spell_attack: { usually: proficiency + spell_mod, tested: false, section: Magic }
  caster_level:
    text: Gives the slots of a wizard of this level.
    usually: 0
    min: 0
    max: 20
    tested: false
    section: Magic
  pact_level: { name: Pact slot level, usually: 0, min: 0, max: 9, tested: false, section: Magic }
  cantrip_dice: { usually: '1 + (max(level, caster_level) + 1) / 6', min: 1, max: 4, tested: false, section: Magic }
  str_save: { name: Strength save, usually: str_mod + proficiency * trained.str, tested: false, section: Saves }
  dex_save: { name: Dexterity save, usually: dex_mod + proficiency * trained.dex, tested: false, section: Saves }
  con_save: { name: Constitution save, usually: con_mod + proficiency * trained.con, tested: false, section: Saves }
  int_save: { name: Intelligence save, usually: int_mod + proficiency * trained.int, tested: false, section: Saves }
  wis_save: { name: Wisdom save, usually: wis_mod + proficiency * trained.wis, tested: false, section: Saves }
  cha_save: { name: Charisma save, usually: cha_mod + proficiency * trained.cha, tested: false, section: Saves }
  acrobatics: { usually: dex_mod + proficiency * trained.acrobatics, section: Skills }
  animal_handling: { usually: wis_mod + proficiency * trained.animal_handling, section: Skills }
  arcana: { usually: int_mod + proficiency * trained.arcana, section: Skills }
  athletics: { usually: str_mod + proficiency * trained.athletics, section: Skills }
  deception: { usually: cha_mod + proficiency * trained.deception, section: Skills }
  history: { usually: int_mod + proficiency * trained.history, section: Skills }
  insight: { usually: wis_mod + proficiency * trained.insight, section: Skills }
  intimidation: { usually: cha_mod + proficiency * trained.intimidation, section: Skills }
  investigation: { usually: int_mod + proficiency * trained.investigation, section: Skills }
  medicine: { usually: wis_mod + proficiency * trained.medicine, section: Skills }
  nature: { usually: int_mod + proficiency * trained.nature, section: Skills }
  perception: { usually: wis_mod + proficiency * trained.perception, section: Skills }
  performance: { usually: cha_mod + proficiency * trained.performance, section: Skills }
  persuasion: { usually: cha_mod + proficiency * trained.persuasion, section: Skills }
  religion: { usually: int_mod + proficiency * trained.religion, section: Skills }
  sleight_of_hand: { usually: dex_mod + proficiency * trained.sleight_of_hand, section: Skills }
  stealth: { usually: dex_mod + proficiency * trained.stealth, section: Skills }
  survival: { usually: wis_mod + proficiency * trained.survival, section: Skills }
  passive_perception: { name: Passive Perception, formula: 10 + perception }
  passive_insight: { name: Passive Insight, formula: 10 + insight, grid: false }
  passive_investigation: { name: Passive Investigation, formula: 10 + investigation, grid: false }
  size: { options: [Tiny, Small, Medium, Large, Huge, Gargantuan], section: As a monster }
  creature_type: { name: Type, text: Such as undead., default: '', section: As a monster }
  cr: { name: Challenge, default: '', section: As a monster }
  xp_value: { name: XP it is worth, usually: 0, min: 0, tested: false, section: As a monster }

pools:
  health: { name: Hit points }
  # These come first, since a row with little room shows only the first pools.
  death_passes: { name: Passed death saves, if: Dying, max: 3, starts: 0 }
  death_failures: { name: Failed death saves, if: Dying, max: 3, harm: true }
  slots_1: { name: Level 1 slots, if: caster_level >= 1, max: 'min(4, caster_level + 1)', refills: long rest }
  slots_2: { name: Level 2 slots, if: caster_level >= 3, max: 'min(3, caster_level - 1)', refills: long rest }
  slots_3: { name: Level 3 slots, if: caster_level >= 5, max: 'min(3, caster_level - 3)', refills: long rest }
  slots_4: { name: Level 4 slots, if: caster_level >= 7, max: 'min(3, caster_level - 6)', refills: long rest }
  slots_5:
    name: Level 5 slots
    if: caster_level >= 9
    max: 1 + (caster_level >= 10) + (caster_level >= 18)
    refills: long rest
  slots_6: { name: Level 6 slots, if: caster_level >= 11, max: 1 + (caster_level >= 19), refills: long rest }
  slots_7: { name: Level 7 slots, if: caster_level >= 13, max: 1 + (caster_level >= 20), refills: long rest }
  slots_8: { name: Level 8 slots, if: caster_level >= 15, max: 1, refills: long rest }
  slots_9: { name: Level 9 slots, if: caster_level >= 17, max: 1, refills: long rest }
  pact_slots: { if: pact_level, max: 1 + (level >= 2) + (level >= 11) + (level >= 17), refills: rest }
  rages:
    if: class = "Barbarian"
    max: 2 + (level >= 3) + (level >= 6) + (level >= 12) + (level >= 17)
    refills: rest
    regains: if long_rest then rages.max else 1 * (rules.edition = "2024")
  second_winds:
    name: Second Wind
    if: class = "Fighter"
    max: if rules.edition = "2014" then 1 else 2 + (level >= 4) + (level >= 10)
    refills: rest
    regains: if long_rest then second_winds.max else 1
  inspirations:
    name: Bardic Inspiration
    if: class = "Bard"
    max: max(1, cha_mod)
    refills: rest
    regains: if long_rest or level >= 5 then inspirations.max else 0
  channel_divinity:
    name: Channel Divinity
    if: class = "Cleric" and level >= 2
    max: 1 + (rules.edition = "2024") + (level >= 6) + (level >= 18)
    refills: rest
    regains: if long_rest or rules.edition = "2014" then channel_divinity.max else 1
  focus: { if: class = "Monk" and level >= 2, max: level, refills: rest }
  healing_touch: { name: Lay on Hands, if: class = "Paladin", max: 5 * level, refills: long rest, style: bar }
  hit_dice:
    if: class
    max: level
    refills: long rest
    regains: if rules.edition = "2014" then max(1, level / 2) else level
  legendary_actions: { if: false, max: 0, refills: rest }
  legendary_resistances: { name: Legendary Resistance, if: false, max: 0, refills: long rest }
  xp: { name: XP, if: side = "party" and class }

damage types:
  [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]

checks:
  test:
    dice: d20
    add: trait
    term: DC
    outcomes:
      Success: { when: total >= against, says: '{who} passes the {trait_name} check' }
      Failure: { when: otherwise, says: '{who} fails the {trait_name} check' }
  save:
    dice: d20
    add: trait
    term: DC
    # The shares of damage for an effect that a save halves.
    readings:
      if_saved: if features.evasion and tested = "dex" and (rules.edition = "2014" or not Incapacitated) then 0 else 0.5
      if_failed: if features.evasion and tested = "dex" and (rules.edition = "2014" or not Incapacitated) then 0.5 else 1
    outcomes:
      Success: { when: total >= against, critical: false, says: '{who} makes the {trait_name} save' }
      Failure: { when: otherwise, critical: false, says: '{who} fails the {trait_name} save' }
  attack:
    dice: weapon.toHit
    against: target.defence
    readings:
      shieldable: margin < 5 and (target.knows("Shield") or target.features.shield)
      parriable: target.parry and margin < target.parry
      deflectable: target.deflect and margin < target.deflect
    outcomes:
      Critical hit:
        when: top = 20 and natural >= 20 - widened
        like: Hit
        critical: true
        says: '{actor} hits {target} critically with {action}'
        do: &dodge [{ use: dodge a blow, if: target and target.features.uncanny_dodge }]
      Hit:
        when: total >= against and not (top = 20 and natural = 1)
        says: '{actor} hits {target} with {action}'
        do: *dodge
      Miss:
        when: otherwise
        says: '{actor} misses {target} with {action}'
  death save:
    dice: d20
    against: 10
    term: DC
    outcomes:
      Success:
        when: natural > 1 and natural < 20 and total >= against
        tone: good
        says: '{who} makes a death save'
        do: [{ odds: Stable, of: death_passes >= 2, tone: good }, { gain: 1, pool: death_passes }]
      Back up:
        when: natural = 20
        like: Success
        tone: good
        says: '{who} rallies on a natural 20'
        do: [{ heal: 1, who: actor }]
      Failure:
        when: natural > 1
        tone: bad
        says: '{who} fails a death save'
        do: [{ odds: Dies, of: death_failures >= 2, tone: bad }, { gain: 1, pool: death_failures }]
      Two failures:
        when: otherwise
        like: Failure
        tone: bad
        says: '{who} fails a death save twice over, on a natural 1'
        do: [{ odds: Dies, of: death_failures >= 1, tone: bad }, { gain: 2, pool: death_failures }]

modifiers:
  - { on: damage taken, label: immunity, type: immunities, times: 0, if: immunities }
  - { on: damage taken, label: resistance, type: resistances, times: 0.5, if: resistances }
  - { on: damage taken, label: vulnerability, type: vulnerabilities, times: 2, if: vulnerabilities }
  - on: damage taken
    label: Relentless Endurance
    if: features.relentless_endurance and health > 0 and not has("Relentless Endurance used") and not has("Death Ward")
    becomes: >-
      if amount < health + temporary_health + health.max then min(amount, health + temporary_health - 1) else amount
  - { on: effect, type: immunities, forbid: true }
  - { on: attack, label: Half cover, add: -2, offered: true }
  - { on: attack, label: ¾ cover, add: -5, offered: true }
  - { on: dex save, label: Half cover, add: 2, offered: true }
  - { on: dex save, label: ¾ cover, add: 5, offered: true }
  - on: attack
    label: Pack Tactics
    roll: advantage
    if: features.pack_tactics and allies
    assumed: Pack Tactics takes it that an ally is beside the target.
  - on: [attack, perception test]
    label: Sunlight Sensitivity
    roll: disadvantage
    if: features.sunlight_sensitivity and Sunlit
  - { on: magic save, label: Magic Resistance, roll: advantage, if: features.magic_resistance }
  - { on: concentration save, label: War Caster, roll: advantage, if: features.war_caster }
  - { on: damage dealt, label: Uncanny Dodge, times: 0.5, if: attacking and dodges and other.features.uncanny_dodge }
  - { on: damage dealt, label: Sneak Attack, add: sneak_dice d6, if: attacking and sneaks }
  - on: damage dealt
    label: Divine Smite
    type: radiant
    add: >-
      (min(smite + 1, if rules.edition = "2014" then 5 else 10)
      + (other.creature_type = "undead" or other.creature_type = "fiend"))d8
    if: attacking and smite
  - { on: healing, label: death, forbid: true, if: defeated and side != "foe" and not revives }
  - on: healing
    label: the 2014 rules for healing spells
    forbid: true
    if: rules.edition = "2014" and spell and aim = "friend" and (creature_type = "undead" or creature_type = "construct")

conditions:
  Blinded:
    note: Fails any check that needs sight.
    modifiers:
      - { on: attack, roll: disadvantage }
      - { on: attack, aimed: true, roll: advantage }
  Charmed:
    note: Will not harm the charmer, who has advantage when dealing with them socially.
    modifiers: [{ on: [attack, targeting], forbid: true, if: other = source }]
  Deafened:
    note: Fails any check that needs hearing.
  Exhaustion:
    note: A long rest takes one level off, and the sixth kills.
    stacks: true
    modifiers:
      - { on: [attack, save, test], add: -2, if: rules.edition = "2024" }
      - { on: speed, add: -5, if: rules.edition = "2024" }
      - { on: speed, becomes: 'max(0, amount)', if: rules.edition = "2024" }
      - { on: test, roll: disadvantage, if: rules.edition = "2014" }
      - { on: speed, times: 0.5, if: rules.edition = "2014" and count >= 2 and count < 5 }
      - { on: [attack, save], roll: disadvantage, if: rules.edition = "2014" and count >= 3 }
      - { on: health, times: 0.5, if: rules.edition = "2014" and count >= 4 }
      - { on: speed, times: 0, if: rules.edition = "2014" and count >= 5 }
    triggers:
      - { on: long rest, do: [{ remove: Exhaustion, count: 1, who: actor }] }
      - { on: effect, if: count >= 6 and effect = "Exhaustion", do: [{ use: die }] }
  Frightened:
    note: Cannot move nearer to what it fears. Untick this while that is out of sight.
    sourced: true
    modifiers: [{ on: [attack, test], roll: disadvantage }]
  Grappled:
    note: Cannot move, and can be dragged.
    keeps: { dc: 13 }
    modifiers:
      - { on: speed, times: 0 }
      - { on: attack, roll: disadvantage, if: rules.edition = "2024" and other != source }
    triggers: [{ on: source leaves, do: [{ remove: Grappled, who: actor, by: target }] }]
    actions:
      Escape:
        text: An Athletics or Acrobatics check against the grapple’s DC ends it.
        do:
          - { ask: '{actor}: {action}' }
          - { note: '{source} has this hold.', if: source and source != actor }
          - { let: skill, be: if athletics > acrobatics then "athletics" else "acrobatics" }
          - { check: test, with: skill, against: dc, editable: true, then: { Success: [{ remove: this }] } }
  Incapacitated:
    note: Takes no actions or reactions, and loses concentration.
    tags: [cannotAct]
    modifiers: [{ on: initiative, roll: disadvantage, if: rules.edition = "2024" }]
    triggers:
      - on: effect
        do: &let-go
          - { remove: Grappled, who: everyone, by: actor }
          - { remove: Turned, who: everyone, by: actor, if: class = "Cleric" and rules.edition = "2024" }
  Invisible:
    note: Untick this against a creature that can see them anyway.
    modifiers:
      - { on: attack, roll: advantage, if: not Outlined and not other.has("sees the invisible") }
      - { on: attack, aimed: true, roll: disadvantage, if: not Outlined and not other.has("sees the invisible") }
      - { on: initiative, roll: advantage, if: rules.edition = "2024" }
  Paralyzed:
    note: Cannot move, speak or act.
    also: [Paralysed]
    tags: [Incapacitated, helpless]
    modifiers: &defenceless
      - { on: speed, times: 0 }
      - { on: [str save, dex save], result: Failure }
      - { on: attack, aimed: true, roll: advantage }
      - { on: attack, aimed: true, unless: ranged, label: Within 5 feet, turns: { Hit: Critical hit } }
      - { on: ranged attack, aimed: true, offered: true, label: Within 5 feet, turns: { Hit: Critical hit } }
  Petrified:
    note: Turned to stone.
    tags: [Incapacitated, helpless]
    modifiers:
      - { on: speed, times: 0 }
      - { on: [str save, dex save], result: Failure }
      - { on: attack, aimed: true, roll: advantage }
      - { on: damage taken, times: 0.5 }
      - { on: damage taken, type: poison, times: 0, if: rules.edition = "2014" }
      - { on: effect, type: Poisoned, forbid: true }
  Poisoned:
    modifiers: [{ on: [attack, test], roll: disadvantage }]
  Prone:
    note: Standing up takes half its speed.
    modifiers:
      - { on: attack, roll: disadvantage }
      - { on: attack, aimed: true, unless: ranged, roll: advantage }
      - { on: ranged attack, aimed: true, roll: disadvantage }
    actions:
      Stand up:
        {
          text: Ends it.,
          takes: movement,
          if: effect = "Prone",
          do: [{ object: '{actor} cannot move.', if: speed <= 0 }, { remove: this }],
        }
  Restrained:
    modifiers:
      - { on: speed, times: 0 }
      - { on: [attack, dex save], roll: disadvantage }
      - { on: attack, aimed: true, roll: advantage }
  Stunned:
    tags: [Incapacitated, helpless]
    modifiers:
      - { on: speed, times: 0, if: rules.edition = "2014" }
      - { on: [str save, dex save], result: Failure }
      - { on: attack, aimed: true, roll: advantage }
  Unconscious:
    note: Drops what it holds, and knows nothing of what goes on.
    tags: [Incapacitated, Prone, helpless]
    modifiers: *defenceless

  Concentrating:
    note: Damage calls for a Constitution save. When this ends, so does all that it holds.
    triggers:
      - on: damage taken
        name: Concentration
        if: not down
        do:
          - check: save
            with: con
            tags: [concentration]
            # A blow that is made to leave 1 hit point is no smaller for that.
            against: max(10, if rules.edition = "2014" then full_amount / 2 else min(30, full_amount / 2))
            quiet: true
            label: '{who} rolls to keep concentrating'
            says: { Success: '{who} keeps concentrating', Failure: '{who} loses concentration' }
            then: { Failure: [{ remove: this }] }
      - { on: effect, if: Incapacitated, do: [{ remove: this }] }
      - { on: defeated, do: [{ remove: this }] }
  Dying:
    note: Makes a death save as each turn starts. Three passed is stable, and three failed is dead.
    tags: [Unconscious]
    triggers:
      - on: turn start
        name: Death save
        do: [{ use: roll a death save, if: down }, { use: come round, if: not down and Dying }]
      - { on: fight pause, do: [{ use: linger }] }
      - { on: fight end, do: [{ use: linger }] }
      - { on: damage taken, if: was_down, do: [{ use: hurt while down }] }
      - { on: back up, do: [{ use: come round }] }
      - { on: pool full, pool: death_passes, do: [{ use: become stable }] }
      - { on: pool full, pool: death_failures, do: [{ use: die }] }
      - { on: defeated, do: [{ use: stop dying }] }
    actions:
      Death save: { text: Rolls one now., do: [{ use: roll a death save }] }
      Stabilise: { text: 'As by a healer’s kit, or a spell.', do: [{ use: become stable }] }
  Stable:
    note: At 0 hit points, and out of danger until hurt again.
    tags: [Unconscious]
    triggers:
      - { on: damage taken, do: [{ remove: this }, { use: start dying }, { use: hurt while down }] }
      - { on: back up, do: [{ use: come round }] }
      - { on: defeated, do: [{ remove: this }] }
  Reacted:
    note: Has used its reaction.
    duration: until start of their next turn
    modifiers: [{ on: reaction, forbid: true }]
  Dodging:
    duration: until start of their next turn
    modifiers:
      - { on: attack, aimed: true, roll: disadvantage, if: speed > 0 and not Incapacitated }
      - { on: dex save, roll: advantage, if: speed > 0 and not Incapacitated }
  Helped:
    duration: until start of caster’s next turn
    singleUse: true
    modifiers: [{ on: [attack, test], roll: advantage }]
  Outlined:
    note: Glows, so that being Invisible is no help.
  Sunlit:
    note: In sunlight, which matters to those with Sunlight Sensitivity.
  Surprised:
    note: By the 2014 rules, it also loses its first turn.
    duration: until end of their next turn
    modifiers:
      - { on: initiative, roll: disadvantage, if: rules.edition = "2024" }
      - { on: action, forbid: true, if: rules.edition = "2014" }
  Turned:
    note: Flees from whoever turned it, until it is hurt.
    duration: 1 minute
    sourced: true
    tags: [Incapacitated]
    triggers: [{ on: damage taken, do: [{ remove: Turned, who: actor }] }]
  Bless:
    duration: 1 minute
    modifiers: [{ on: [attack, save], add: d4 }]
  Shield:
    duration: until start of their next turn
    modifiers: [{ on: defence, add: 5 }]
  Raging:
    note: Ends early if a turn passes with nothing done to keep it up.
    modifiers:
      - { on: damage taken, label: Rage, type: [bludgeoning, piercing, slashing], times: 0.5 }
      - on: damage dealt
        add: 2 + (level >= 9) + (level >= 16)
        if: >-
          (tags.melee or (tags.thrown and rules.edition = "2024"))
          and (weapon.stats.str_mod or not (weapon.stats.dex_mod or weapon.tags.dex))
      - { on: [str save, str test, athletics test], roll: advantage }
      - { on: cast, forbid: true }
    triggers: [{ on: effect, if: Unconscious or (Incapacitated and rules.edition = "2024"), do: [{ remove: this }] }]

triggers:
  - on: zero
    name: At 0 hit points
    if: side != "foe" and not defeated
    do: [{ if: overkill >= health.max, then: [{ use: die }], else: [{ use: start dying }] }]
  - on: zero
    name: Undead Fortitude
    if: features.undead_fortitude and not type.radiant and not tags.critical
    do:
      - check: save
        with: con
        tags: [fortitude]
        against: 5 + amount
        quiet: true
        shows: { Success: '{who} stays up' }
        says: { Success: '{who} will not stay down', Failure: '{who} stays down' }
        then: { Success: [{ heal: 1, who: actor }] }
  - on: damage taken
    name: Relentless Endurance
    if: >-
      features.relentless_endurance and full_amount > amount
      and not has("Relentless Endurance used") and not has("Death Ward") and not has("Harm")
    do:
      - { say: '{actor} stays up' }
      - effect: { name: Relentless Endurance used, triggers: [{ on: long rest, do: [{ remove: this }] }] }
        who: actor
        secret: side = "foe"
  - { on: defeated, do: *let-go }
  - on: turn start
    name: Legendary actions
    if: legendary_actions < legendary_actions.max
    do: [{ set: legendary_actions.max, pool: legendary_actions }]
  - on: check
    name: Legendary Resistance
    check: save
    outcome: Failure
    if: legendary_resistances and not tags.death
    # It is kept for worse things than damage.
    optional: not tags.harm
    becomes: Success
    do: [{ spend: 1, pool: legendary_resistances }, { odds: Uses up a Legendary Resistance }]
  - on: check
    name: Shield
    check: attack
    aimed: true
    outcome: Hit
    if: >-
      shieldable and outcome = "Hit"
      and not Incapacitated and not barred("reaction") and not barred("cast") and not has("cannotCast")
      and (casts_freely("Shield") or pact_slots
      + slots_1 + slots_2 + slots_3 + slots_4 + slots_5 + slots_6 + slots_7 + slots_8 + slots_9 > 0)
    optional: true
    by: actor
    becomes: Miss
    do: [{ use: raise Shield }]
  - on: check
    name: Parry
    check: attack
    aimed: true
    outcome: Hit
    if: >-
      parriable and outcome = "Hit" and not tags.ranged and not barred("reaction") and not Incapacitated
      and not (if tags.spell then features.weapon_parry else features.spell_parry)
    optional: true
    becomes: Miss
    do: [{ use: parry a blow }, { effect: Reacted, who: actor }]
  - on: check
    name: Deflect
    check: attack
    aimed: true
    outcome: Hit
    if: >-
      deflectable and outcome = "Hit" and tags.ranged and not barred("reaction") and not Incapacitated
      and not (if tags.spell then features.weapon_parry else features.spell_parry)
    optional: true
    becomes: Miss
    do: [{ use: deflect a shot }, { effect: Reacted, who: actor }]
  - on: damage taken
    name: Hellish Rebuke
    if: >-
      knows("Hellish Rebuke") and not down and not Blinded
      and not Incapacitated and not barred("reaction") and not barred("cast") and not has("cannotCast")
      and (casts_freely("Hellish Rebuke") or pact_slots
      + slots_1 + slots_2 + slots_3 + slots_4 + slots_5 + slots_6 + slots_7 + slots_8 + slots_9 > 0)
      and target and target.opposed and not target.defeated
      and not target.hidden and (target.Outlined or not target.Invisible)
    do: [{ step: offer, data: { name: Hellish Rebuke } }]
  - on: foe casts
    name: Counterspell
    if: >-
      knows("Counterspell") and not down and not defeated and not Blinded
      and not Incapacitated and not barred("reaction") and not barred("cast") and not has("cannotCast")
      and (casts_freely("Counterspell") or pact_slots * (pact_level >= 3)
      + slots_3 + slots_4 + slots_5 + slots_6 + slots_7 + slots_8 + slots_9 > 0)
    do:
      - try:
          - { ask: '{actor}: {action}?' }
          # No seat is shown a note, so a player learns nothing by these.
          - { note: '{target} is casting {spell.name} at level {slot}.' }
          # Were it proposed, it would take dice that were typed for the spell, and be counted in its odds.
          - { choose: wanted, by: actor, label: '{action}', default: false }
          - { note: 'Any odds are those of {spell.name}, with no {action}.', if: not wanted }
          - { use: counter a spell, if: wanted }
  - on: fight end
    name: Experience
    if: fallen.xp_value
    do:
      - among: party
        where: not target.defeated
        do: [{ gain: fallen.xp_value / targets.count, pool: xp, who: targets }]
      - each: party
        do:
          - say: '{target} has the XP for level {target.level + 1}'
            if: >-
              not target.defeated and target.level < 20 and target.xp >= 100 * pick(target.level,
              3, 9, 27, 65, 140, 230, 340, 480, 640, 850, 1000, 1200, 1400, 1650, 1950, 2250, 2650, 3050, 3550)
  - on: rest
    name: Hit dice
    if: hit_dice and health < health.max and not down and not long_rest
    do: [{ try: [{ use: Spend hit dice }] }]

actions:
  test:
    hidden: true
    do:
      - { ask: '{targets}: {action}' }
      - { choose: made, label: Roll, options: { test: Check, save: Save }, default: kind }
      - { choose: difficulty, label: DC, from: 0, default: if difficulty then difficulty else 10 }
      - { check: test, who: targets, with: tested, against: difficulty, if: made = "test" }
      - { choose: magical, label: Against magic, if: made = "save" }
      - if: made = "save"
        then:
          - { check: save, who: targets, with: tested, against: difficulty, tags: [magic], if: magical }
          - { check: save, who: targets, with: tested, against: difficulty, if: not magical }
  attack:
    hidden: true
    do:
      - { step: weapon }
      - { step: able }
      - { let: critical, be: false }
      - { let: smite, be: 0 }
      # Damage on a miss must not take these from the hit before it.
      - { let: sneaks, be: false }
      - { let: dodges, be: false }
      - { step: targeted }
      - if: not weapon.sure and not foiled.count
        then:
          - check: attack
            label: '{actor} rolls to hit {target}'
            title: '{actor} attacks {target}'
            overrule: true
            shows: { Hit: 'Hits {target}' }
            then:
              Hit: [{ use: land a blow, with: { edge: rolled_with } }]
              Miss: [{ step: habit, if: not weapon.name }]
        else: [{ if: not foiled.count, then: [{ say: '{actor} hits {target} with {action}' }, { step: wound }] }]
  land a blow:
    hidden: true
    do:
      - { let: sneaks, be: false }
      - choose: sneaks
        by: actor
        if: sneak_dice and not has("Sneak Attack used")
        label: Sneak Attack
        help: Once a turn, with advantage, or with an ally beside the target and no disadvantage.
        default: edge = "advantage" or (allies > 0 and edge != "disadvantage")
      - choose: smite
        by: actor
        if: >-
          features.divine_smite and not weapon.tags.ranged and not has("Divine Smite used")
          and pact_slots + slots_1 + slots_2 + slots_3 + slots_4 + slots_5 + slots_6 + slots_7 + slots_8 + slots_9 > 0
        label: Divine Smite
        help: The level of the slot, or 0 for none.
        from: 0
        to: 9
        default: if not critical then 0 else if slots_1 then 1 else if slots_2 then 2 else 0
      - let: smite
        be: pact_level
        if: smite and pact_level > smite and not pick(smite, slots_1, slots_2, slots_3, slots_4, slots_5)
      - { use: pay a slot, if: features.divine_smite and smite, with: { paid: smite } }
      - effect: { name: Sneak Attack used }
        who: actor
        until: end of turn
        secret: side = "foe"
        if: sneaks and round
      # By the 2024 rules it takes the turn’s one bonus action.
      - {
          effect: { name: Divine Smite used },
          who: actor,
          until: end of turn,
          secret: side = "foe",
          if: smite and round and rules.edition = "2024",
        }
      - { step: wound }
  dodge a blow:
    hidden: true
    do:
      - { let: dodges, be: targets.count = 1 and not target.barred("reaction") and not target.Incapacitated }
      - choose: dodges
        by: target
        if: dodges
        label: Uncanny Dodge
        help: '{target} reacts, for half.'
        default: true
      - { effect: Reacted, if: dodges }
  # A creature whose reaction does more has its own of these two.
  parry a blow: { hidden: true, do: [{ say: '{actor} parries' }] }
  deflect a shot: { hidden: true, do: [{ say: '{actor} deflects the attack' }] }
  spell:
    hidden: true
    do: [{ step: outcome, with: { of: spell } }]
  pay a slot:
    hidden: true
    do:
      - if: pact_level >= paid and not pick(paid, slots_1, slots_2, slots_3, slots_4, slots_5, 0)
        then: [{ spend: 1, pool: pact_slots }]
        else:
          - object: '{actor} has no level {paid} slots.'
            if: >-
              not pick(paid, slots_1.max, slots_2.max, slots_3.max, slots_4.max, slots_5.max, slots_6.max, slots_7.max,
              slots_8.max, slots_9.max)
          - { spend: 1, pool: slots_1, if: paid = 1 }
          - { spend: 1, pool: slots_2, if: paid = 2 }
          - { spend: 1, pool: slots_3, if: paid = 3 }
          - { spend: 1, pool: slots_4, if: paid = 4 }
          - { spend: 1, pool: slots_5, if: paid = 5 }
          - { spend: 1, pool: slots_6, if: paid = 6 }
          - { spend: 1, pool: slots_7, if: paid = 7 }
          - { spend: 1, pool: slots_8, if: paid = 8 }
          - { spend: 1, pool: slots_9, if: paid = 9 }
  raise Shield:
    hidden: true
    do:
      - { say: '{actor} casts Shield' }
      - if: casts_freely("Shield")
        then: [{ step: expend, data: { name: Shield } }]
        else:
          - use: pay a slot
            with:
              paid: >-
                if slots_1 then 1 else if slots_2 then 2 else if slots_3 then 3 else if slots_4 then 4
                else if slots_5 then 5 else if pact_slots then pact_level
                else if slots_6 then 6 else if slots_7 then 7 else if slots_8 then 8 else 9
      - { effect: Shield, who: actor }
      - { effect: Reacted, who: actor }
  # This runs within the other's cast, so `spell` and `slot` are theirs, and a gift of theirs may hide `spell_dc`.
  counter a spell:
    hidden: true
    do:
      - { say: '{actor} casts Counterspell' }
      - { let: counter_slot, be: 3 }
      - if: casts_freely("Counterspell")
        then: [{ step: expend, data: { name: Counterspell } }]
        else:
          - let: counter_slot
            be: >-
              if slots_3 then 3 else if slots_4 then 4 else if slots_5 then 5
              else if pact_slots and pact_level >= 3 then pact_level
              else if slots_6 then 6 else if slots_7 then 7 else if slots_8 then 8 else 9
          - choose: counter_slot
            by: actor
            if: rules.edition = "2014"
            label: Level
            from: 3
            to: 9
            default: counter_slot
          - let: counter_slot
            be: pact_level
            if: pact_level > counter_slot and not pick(counter_slot, 0, 0, slots_3, slots_4, slots_5)
          - { use: pay a slot, with: { paid: counter_slot } }
      - { effect: Reacted, who: actor }
      - { remove: until they cast, who: actor }
      - { remove: until they cast at a foe, who: actor }
      - use: contest a spell
        with: { mine: counter_slot, theirs: slot, dc: actor.spell_dc, casting: actor.spell_mod }
      - if: countered
        then: [{ each: targets, acts: true, do: [{ use: lose a spell }] }, { stop: true }]
  contest a spell:
    hidden: true
    do:
      - { let: countered, be: rules.edition = "2014" and theirs <= mine }
      - check: save
        if: rules.edition = "2024"
        who: targets
        with: con
        against: dc
        tags: [magic]
        shows: { Failure: '{target} fails' }
        then: { Failure: [{ let: countered, be: true }] }
      - check: test
        if: rules.edition = "2014" and not countered
        with: casting
        against: 10 + theirs
        says: { Failure: 'That spell is too strong for {actor}' }
        then: { Success: [{ let: countered, be: true }] }
      - { say: '{actor} stops the spell of {target}', if: countered }
  lose a spell:
    hidden: true
    do:
      - {
          remove: Concentrating,
          who: actor,
          if: spell.concentration and not (spell.free_from and slot >= spell.free_from),
        }
      - if: rules.edition = "2024" and not innate and not as_ritual
        then:
          - if: by_pact
            then: [{ gain: 1, pool: pact_slots }]
            else:
              - { gain: 1, pool: slots_1, if: slot = 1 and slots_1.max }
              - { gain: 1, pool: slots_2, if: slot = 2 and slots_2.max }
              - { gain: 1, pool: slots_3, if: slot = 3 and slots_3.max }
              - { gain: 1, pool: slots_4, if: slot = 4 and slots_4.max }
              - { gain: 1, pool: slots_5, if: slot = 5 and slots_5.max }
              - { gain: 1, pool: slots_6, if: slot = 6 and slots_6.max }
              - { gain: 1, pool: slots_7, if: slot = 7 and slots_7.max }
              - { gain: 1, pool: slots_8, if: slot = 8 and slots_8.max }
              - { gain: 1, pool: slots_9, if: slot = 9 and slots_9.max }
  roll a death save:
    hidden: true
    do:
      - check: death save
        title: '{actor}: Death save, with {death_passes} passed and {death_failures} failed'
        shows: { Success: Success, Back up: Back up on a 20, Failure: Failure, Two failures: Counts twice on a 1 }
  start dying:
    hidden: true
    do:
      - { effect: Dying, who: actor }
      - { set: 0, pool: death_passes }
      - { set: 0, pool: death_failures }
      - { use: linger, if: not round }
  # Outside a fight there are no turns, so the clock brings each death save.
  linger:
    hidden: true
    do:
      - { remove: Next death save, who: actor }
      - effect: { name: Next death save }
        who: actor
        for: 6 seconds
        expires: [{ if: Dying and not round, then: [{ use: roll a death save }, { use: linger, if: Dying and down }] }]
  hurt while down:
    hidden: true
    do:
      - if: amount >= health.max
        then: [{ use: die }]
        else: [{ gain: if tags.critical then 2 else 1, pool: death_failures }]
  stop dying:
    hidden: true
    do:
      - { set: 0, pool: death_passes }
      - { set: 0, pool: death_failures }
      - { remove: Dying, who: actor }
      - { remove: Next death save, who: actor }
  become stable:
    hidden: true
    do:
      - { use: stop dying }
      - { effect: Stable, who: actor, for: d4 hours, expires: [{ heal: 1, who: actor }] }
  come round:
    hidden: true
    do:
      - { use: stop dying }
      - { remove: Stable, who: actor }
      - { effect: Prone, who: actor, until: end of encounter, if: round }
  be slain:
    hidden: true
    do:
      - if: has("Death Ward")
        then: [{ say: '{actor} is kept from death' }, { remove: Death Ward, who: actor }]
        else: [{ use: die }]
  die:
    hidden: true
    do:
      - { use: stop dying }
      - { defeat: actor }
      # So that Revivify has something to heal.
      - { set: 0, pool: health, if: side != "foe" }

  Extra Attack:
    text: All the attacks of one Attack action.
    if: attack_count > 1
    targets: any
    do: [{ attacks: attack_count }]
  Dodge:
    menu: More
    do: [{ effect: Dodging, who: actor }]
  Help:
    text: Advantage on a friend’s next attack or check.
    menu: More
    targets: 1
    aim: friend
    do: [{ effect: Helped }]
  Grapple:
    menu: More
    targets: 1
    do:
      - { let: dc, be: if rules.edition = "2014" then 10 + athletics else 8 + proficiency + str_mod }
      - { use: wrestle }
      - { effect: Grappled, if: wins, keeps: { dc: dc } }
  Shove:
    text: Knocks the target down. It could be pushed 5 feet instead.
    menu: More
    targets: 1
    do:
      - { let: dc, be: 8 + proficiency + str_mod }
      - { use: wrestle }
      - { effect: Prone, if: wins }
  wrestle:
    hidden: true
    do:
      - { let: wins, be: false }
      - { let: nimbler, be: if target.dex_save > target.str_save then "dex" else "str" }
      - if: rules.edition = "2014"
        # A tie leaves things as they were.
        then:
          - check: test
            with: athletics
            against: d20 + 1 + max(target.athletics, target.acrobatics)
            then: { Success: [{ let: wins, be: true }] }
        else: [{ check: save, who: targets, with: nimbler, against: dc, then: { Failure: [{ let: wins, be: true }] } }]
  First aid:
    text: A DC 10 Medicine check makes someone who is dying stable.
    menu: More
    targets: 1
    aim: friend
    do:
      - { object: '{target} is not dying.', if: not target.Dying }
      - check: test
        with: medicine
        against: 10
        then: { Success: [{ each: targets, acts: true, do: [{ use: become stable, if: Dying }] }] }
  Spend hit dice:
    takes: rest
    if: hit_dice.max
    menu: More
    do:
      - { object: '{actor} has no hit dice left.', if: not hit_dice }
      - { let: mending, be: hit_dice and health < health.max and not down }
      - choose: spent
        # The prompt lapses once it has lost its point. One who had no need of it was asked on purpose.
        if: not mending or (hit_dice and health < health.max and not down)
        by: actor
        title: '{actor} spends hit dice'
        label: Hit dice
        help: 'Each heals d{hit_die} {if con_mod < 0 then "−" else "+"} {abs(con_mod)}. {actor} has {health} of {health.max}.'
        from: 0
        to: hit_dice
        default: (health.max - health) / max(1, hit_die / 2 + 1 + con_mod)
      - { spend: spent, pool: hit_dice, if: spent }
      - { heal: 'max(spent * (rules.edition = "2024"), spent d(hit_die) + spent * con_mod)', who: actor, if: spent }

spell summary: >-
  {if spell.level then "Level" else ""} {if spell.level then spell.level else ""} {spell.school}
  {if spell.level then "" else "cantrip"} {if spell.concentration then "· concentration" else ""}
  {if spell.ritual then "· ritual" else ""}

spell takes: '{if spell.casting_time = "Bonus action" or spell.casting_time = "Reaction" then spell.casting_time else ""}'

spell fields:
  level: { text: 0 for a cantrip., default: 1, min: 0, max: 9 }
  school: { default: '' }
  casting_time: { default: Action }
  minutes: { name: Minutes to cast, text: For one that takes longer than a turn., default: 0, min: 0 }
  range: { default: '' }
  components: { default: '' }
  duration: { text: 'Such as “1 minute”. Concentration lasts this long.', default: '' }
  concentration: { default: false }
  ritual: { default: false }
  attack: { text: It takes effect on a hit., options: [none, melee, ranged], default: none }
  save: { text: It takes effect on a failed save., options: [none, str, dex, con, int, wis, cha], default: none }
  half: { name: Half damage on a save, default: false }
  own_wards:
    name: Outlasts a ward
    text: 'Sanctuary does not stop the cast. Its steps meet wards where they have “step: targeted”.'
    default: false
  lasts:
    name: Upcast duration
    text: 'Where the slot decides it: “pick(slot, 1, 8) hours”.'
    default: ''
    section: From a higher slot
  free_from:
    name: No concentration from level
    text: 0 if every slot needs it.
    default: 0
    min: 0
    max: 9
    section: From a higher slot
  base_targets:
    name: Targets at its own level
    text: Each higher slot takes in one more. 0 if not.
    default: 0
    min: 0
    section: From a higher slot

casting:
  - { let: slot, be: 'max(spell.level, innate.level)' }
  - { let: as_ritual, be: false }
  - if: spell.level > 0 and not innate
    then:
      - { let: slot, be: 'min(9, slot + max(0, targets.count - spell.base_targets))', if: spell.base_targets }
      - let: lowest_slot
        be: >-
          if slot <= 1 and slots_1 then 1 else if slot <= 2 and slots_2 then 2 else if slot <= 3 and slots_3 then 3
          else if slot <= 4 and slots_4 then 4 else if slot <= 5 and slots_5 then 5
          else if slot <= pact_level and pact_slots then pact_level
          else if slot <= 6 and slots_6 then 6 else if slot <= 7 and slots_7 then 7
          else if slot <= 8 and slots_8 then 8 else if slots_9 then 9 else 0
      - choose: as_ritual
        by: actor
        if: spell.ritual
        label: Ritual
        help: 'No slot, and 10 minutes more.'
        default: not lowest_slot
      - if: not as_ritual
        then:
          - { choose: slot, by: actor, label: Level, from: spell.level, to: 9, default: 'max(slot, lowest_slot)' }
          - let: slot
            be: pact_level
            if: 'pact_level > slot and not pick(slot, slots_1, slots_2, slots_3, slots_4, slots_5)'
          - {
              let: by_pact,
              be: 'pact_level >= slot and not pick(slot, slots_1, slots_2, slots_3, slots_4, slots_5, 0)',
            }
          - { use: pay a slot, with: { paid: slot } }
  - object: 'At level {slot}, {action} takes {spell.base_targets + slot - spell.level} at most.'
    if: spell.base_targets and targets.count > spell.base_targets + slot - spell.level
  - { let: span, be: if spell.lasts then spell.lasts else spell.duration }
  - { let: dc, be: spell_dc }
  - { let: dc, be: spell_dc, label: Save DC, if: spell.save != "none" }
  - { remove: until they cast, who: actor }
  - { remove: until they cast at a foe, who: actor, if: aim = "foe" and has("until they cast at a foe") }
  - { remove: until cast at, if: target and target.has("until cast at") }
  - if: spell.casting_time = "Reaction"
    then: [{ step: able, data: { tags: [reaction] } }, { effect: Reacted, who: actor, if: round }]
  # Hardly anyone spends a slot on a cantrip, and the question would come at every turn.
  - { step: witnessed, if: spell.level > 0 and not hidden and (Outlined or not Invisible) }
  - { wait: 60 * (spell.minutes + 10 * as_ritual), if: spell.minutes or as_ritual }
  # A spell with no limit on its targets is on an area, unless its own steps say otherwise.
  - if: aim = "foe" and (spell.targets or spell.base_targets) and not spell.own_wards
    then:
      - { step: targeted, with: { harmful: spell.attack != "none" } }
      - { stop: true, if: foiled.count and not targets.count }
  - if: spell.concentration and not (spell.free_from and slot >= spell.free_from)
    then:
      - { note: 'This ends what {actor} is concentrating on.', if: Concentrating }
      - { remove: Concentrating, who: actor }
      - effect: { name: Concentrating, tags: [Concentrating] }
        called: 'Concentrating: {action}'
        who: actor
        for: span
        holds: true
  - check: attack
    if: spell.attack = "ranged"
    tags: [spell, ranged]
    dice: d20 + spell_attack
    label: '{actor} rolls to hit {target}'
    shows: { Hit: 'Hits {target}' }
    overrule: true
    then: &on-a-hit
      Hit: [{ use: spell }]
      Miss: [{ damage: spell.damage, type: spell.damageType, times: 0.5, because: a miss, if: spell.half }]
  - check: attack
    if: spell.attack = "melee"
    tags: [spell, melee]
    dice: d20 + spell_attack
    label: '{actor} rolls to hit {target}'
    shows: { Hit: 'Hits {target}' }
    overrule: true
    then: *on-a-hit
  - if: spell.attack = "none" and spell.save != "none"
    then:
      - check: save
        if: spell.half
        who: targets
        with: spell.save
        against: dc
        tags: [magic, harm]
        shows: { Failure: '{target} fails' }
        then:
          Success:
            [{ damage: spell.damage, type: spell.damageType, times: if_saved, because: a save, if: spell.damage }]
          Failure: [{ step: outcome, with: { of: spell, times: if_failed }, data: { because: Evasion } }]
      - check: save
        if: not spell.half and spell.level = 0
        who: targets
        with: spell.save
        against: dc
        tags: [magic, harm]
        shows: { Failure: '{target} fails' }
        then: { Failure: [{ use: spell }] }
      - check: save
        if: not spell.half and spell.level > 0
        who: targets
        with: spell.save
        against: dc
        tags: [magic]
        shows: { Failure: '{target} fails' }
        then: { Failure: [{ use: spell }] }
  - { use: spell, if: spell.attack = "none" and spell.save = "none" }
  - { step: release, with: { of: spell }, if: spell.concentration and targets.count }

classes:
  Barbarian:
    defence: 10 + dex_mod + con_mod
    stats:
      str: prime
      dex: 14
      con: 16
      int: 8
      wis: 12
      hit_die: 12
      attack_count: &two-from-5 1 + (level >= 5)
      speed: 30 + 10 * (level >= 5)
      trained: '"str, con, Athletics, Perception, Survival"'
    pools: &by-class { health: class_health }
    attacks:
      - { name: Greataxe, toHit: d20+@str_mod+@proficiency, damage: 1d12+@str_mod, type: slashing, tags: [melee] }
      - &javelin {
          name: Javelin,
          toHit: d20+@str_mod+@proficiency,
          damage: 1d6+@str_mod,
          type: piercing,
          tags: [ranged, thrown],
        }
    modifiers:
      - on: dex save
        label: Danger Sense
        roll: advantage
        if: level >= 2 and not Incapacitated and not (rules.edition = "2014" and (Blinded or Deafened))
      - { on: initiative, label: Feral Instinct, roll: advantage, if: level >= 7 }
    actions:
      Rage:
        takes: bonus action
        text: More damage in melee with Strength, half damage from weapons, and advantage with Strength. By the 2024 rules, thrown weapons deal more too.
        do:
          - { spend: 1, pool: rages }
          - { remove: Concentrating, who: actor }
          - { let: span, be: if rules.edition = "2014" then 1 else 10 }
          - { effect: Raging, who: actor, for: span minutes }
      Reckless Attack:
        takes: stance
        text: Advantage in melee with Strength, and for all who attack them, until their next turn. By the 2024 rules, thrown weapons have it too.
        if: level >= 2
        do:
          - who: actor
            until: start of their next turn
            effect:
              name: Reckless
              modifiers:
                - on: melee attack
                  unless: spell
                  roll: advantage
                  if: weapon.stats.str_mod or not (weapon.stats.dex_mod or weapon.tags.dex)
                - on: thrown attack
                  roll: advantage
                  if: rules.edition = "2024" and (weapon.stats.str_mod or not (weapon.stats.dex_mod or weapon.tags.dex))
                - { on: attack, aimed: true, roll: advantage }
  Bard:
    defence: 12 + dex_mod
    stats:
      str: 8
      dex: 14
      con: 14
      int: 12
      cha: prime
      spell_mod: cha_mod
      caster_level: level
      trained: '"dex, cha, Deception, Insight, Performance, Persuasion"'
    pools: *by-class
    attacks:
      - &dagger { name: Dagger, toHit: d20+@dex_mod+@proficiency, damage: 1d4+@dex_mod, type: piercing, tags: [melee] }
    spells:
      Vicious Mockery: 1
      Healing Word: 1
      Faerie Fire: 1
      Thunderwave: 1
      Hold Person: 3
      Shatter: 3
      Mass Healing Word: 5
      Hold Monster: 9
    actions:
      Bardic Inspiration:
        takes: bonus action
        text: Gives a friend a die for one attack, save or check. Untick it in a prompt to keep it for later.
        targets: 1
        aim: friend
        do:
          - { spend: 1, pool: inspirations }
          - { let: sides, be: 'min(12, 6 + 2 * (level / 5))' }
          - { let: span, be: if rules.edition = "2014" then 10 else 60 }
          - for: span minutes
            effect:
              { name: Bardic Inspiration, singleUse: true, modifiers: [{ on: [attack, save, test], add: d(sides) }] }
  Cleric:
    defence: 15 + min(2, dex_mod) + (level >= 3)
    stats:
      str: 13
      dex: 14
      con: 14
      int: 8
      wis: prime
      spell_mod: wis_mod
      caster_level: level
      trained: '"wis, cha, Insight, Medicine, Religion"'
    pools: *by-class
    attacks:
      - { name: Mace, toHit: d20+@str_mod+@proficiency, damage: 1d6+@str_mod, type: bludgeoning, tags: [melee] }
    spells:
      Sacred Flame: 1
      Bless: 1
      Cure Wounds: 1
      Healing Word: 1
      Guiding Bolt: 1
      Shield of Faith: 1
      Aid: 3
      Hold Person: 3
      Mass Healing Word: 5
      Revivify: 5
      Flame Strike: 9
      Heal: 11
    actions:
      Turn Undead:
        text: Undead within 30 feet that fail a Wisdom save flee for a minute, or until hurt.
        if: level >= 2
        targets: any
        do:
          - { spend: 1, pool: channel_divinity }
          - among: targets
            where: target.creature_type = "undead"
            do:
              - check: save
                who: targets
                with: wis
                against: spell_dc
                tags: [magic]
                then: { Failure: [{ effect: Turned }] }
  Druid:
    defence: 13 + dex_mod
    stats:
      str: 8
      dex: 14
      con: 14
      int: 12
      wis: prime
      spell_mod: wis_mod
      caster_level: level
      trained: '"int, wis, Nature, Perception, Survival"'
    pools: *by-class
    attacks: [*dagger]
    spells:
      Produce Flame: 1
      Cure Wounds: 1
      Healing Word: 1
      Faerie Fire: 1
      Thunderwave: 1
      Hold Person: 3
      Call Lightning: 5
      Blight: 7
      Heal: 11
  Fighter:
    defence: &heavy 18 + (level >= 5) + (level >= 8)
    stats:
      str: prime
      dex: 12
      con: 14
      wis: 12
      cha: 8
      hit_die: 10
      attack_count: 1 + (level >= 5) + (level >= 11) + (level >= 20)
      trained: '"str, con, Athletics, Intimidation, Perception"'
    pools: *by-class
    attacks:
      - &longsword {
          name: Longsword,
          toHit: d20+@str_mod+@proficiency,
          damage: 1d8+@str_mod,
          type: slashing,
          tags: [melee],
        }
      - *javelin
    actions:
      Second Wind:
        takes: bonus action
        do: [{ spend: 1, pool: second_winds }, { heal: d10 + level, who: actor }]
      Action Surge:
        takes: surge
        text: One more action on this turn, which is spent here on attacks.
        if: level >= 2
        uses: 1 + (level >= 17)
        refills: rest
        targets: any
        do: [{ attacks: attack_count }]
  Monk:
    defence: 10 + dex_mod + wis_mod
    stats:
      dex: prime
      con: 14
      wis: 16
      cha: 8
      attack_count: *two-from-5
      speed: 30 + (level >= 2) * (10 + 5 * ((level - 2) / 4))
      fist_die: 4 + 2 * (rules.edition = "2024") + 2 * ((level + 1) / 6)
      features: if level >= 7 then "Evasion" else ""
      trained: '"str, dex, Acrobatics, Insight, Stealth"'
    pools: *by-class
    attacks:
      - name: Unarmed strike
        toHit: d20+@dex_mod+@proficiency
        damage: 1d@fist_die+@dex_mod
        type: bludgeoning
        tags: [melee]
    actions:
      Flurry of Blows:
        takes: bonus action
        if: level >= 2
        targets: any
        do: [{ spend: 1, pool: focus }, { attacks: 2 + (level >= 10 and rules.edition = "2024") }]
      Stunning Strike:
        takes: rider
        text: After a hit, the target makes a Constitution save or is Stunned. By the 2024 rules, one who makes it is slowed, and open to the next attack.
        if: level >= 5
        targets: 1
        do:
          - { spend: 1, pool: focus }
          - check: save
            who: targets
            with: con
            against: 8 + proficiency + wis_mod
            then:
              Success:
                - if: rules.edition = "2024"
                  # They are two effects, since an attack uses up only the second.
                  then:
                    - until: start of caster’s next turn
                      effect: { name: Slowed, modifiers: [{ on: speed, times: 0.5 }] }
                    - until: start of caster’s next turn
                      effect:
                        {
                          name: Off balance,
                          singleUse: true,
                          modifiers: [{ on: attack, aimed: true, roll: advantage }],
                        }
              Failure:
                - { effect: Stunned, until: start of caster’s next turn, if: rules.edition = "2024" }
                - { effect: Stunned, until: end of caster’s next turn, if: rules.edition = "2014" }
  Paladin:
    defence: *heavy
    stats:
      str: prime
      con: 14
      int: 8
      cha: 16
      hit_die: 10
      attack_count: *two-from-5
      spell_mod: cha_mod
      caster_level: &half-caster if level = 1 and rules.edition = "2014" then 0 else (level + 1) / 2
      features: if level >= 2 then "Divine Smite" else ""
      trained: '"wis, cha, Athletics, Persuasion, Religion"'
    pools: *by-class
    attacks: [*longsword, *javelin]
    spells: { Bless: 2, Cure Wounds: 2, Shield of Faith: 2, Aid: 5, Revivify: 9 }
    modifiers:
      - on: save
        label: Aura of Protection
        add: max(1, cha_mod)
        if: level >= 6 and not (if rules.edition = "2014" then Unconscious else Incapacitated)
      - { on: damage dealt, label: Radiant Strikes, add: d8, type: radiant, if: level >= 11 and tags.melee }
    actions:
      Lay on Hands:
        takes: bonus action
        targets: 1
        aim: friend
        do:
          - { choose: points, by: actor, from: 0, to: healing_touch, default: target.health.max - target.health }
          - { spend: points, pool: healing_touch }
          - { heal: points }
      Share the aura:
        takes: stance
        text: Friends within 10 feet add the paladin’s Charisma to their saves. Untick it for one who is further off.
        if: level >= 6
        targets: any
        aim: friend
        do:
          - among: targets
            where: target != actor
            do:
              - until: end of encounter
                effect:
                  name: Aura of Protection
                  modifiers:
                    - on: save
                      add: max(1, source.cha_mod)
                      if: not (if rules.edition = "2014" then source.Unconscious else source.Incapacitated)
  Ranger:
    defence: 12 + dex_mod
    stats:
      str: 12
      dex: prime
      con: 14
      wis: 14
      cha: 8
      hit_die: 10
      attack_count: *two-from-5
      spell_mod: wis_mod
      caster_level: *half-caster
      trained: '"str, dex, Nature, Perception, Stealth, Survival"'
    pools: *by-class
    attacks:
      - { name: Longbow, toHit: d20+@dex_mod+@proficiency, damage: 1d8+@dex_mod, type: piercing, tags: [ranged] }
      - &shortsword {
          name: Shortsword,
          toHit: d20+@dex_mod+@proficiency,
          damage: 1d6+@dex_mod,
          type: piercing,
          tags: [melee],
        }
    spells: { Hunter’s Mark: 1, Cure Wounds: 2, Aid: 5 }
    innate: { Hunter’s Mark: { uses: if rules.edition = "2014" then 0 else proficiency } }
    modifiers: [{ on: ranged attack, unless: spell, label: Archery, add: 2, if: level >= 2 }]
  Rogue:
    defence: 12 + dex_mod
    stats:
      str: 8
      dex: prime
      con: 14
      int: 12
      wis: 12
      sneak_dice: (level + 1) / 2
      stealth: dex_mod + 2 * proficiency
      features: if level >= 7 then "Uncanny Dodge, Evasion" else if level >= 5 then "Uncanny Dodge" else ""
      trained: '"dex, int, Acrobatics, Investigation, Perception, Sleight of Hand"'
    pools: *by-class
    attacks:
      - *shortsword
      - { name: Shortbow, toHit: d20+@dex_mod+@proficiency, damage: 1d6+@dex_mod, type: piercing, tags: [ranged] }
  Sorcerer:
    defence: 10 + dex_mod
    stats:
      str: 8
      dex: 14
      con: 14
      wis: 12
      cha: prime
      hit_die: 6
      spell_mod: cha_mod
      caster_level: level
      # One whose spells are not written down is taken to have the usual ones.
      features: &shield-unless-listed if knows_spells then "" else "Shield"
      trained: '"con, cha, Arcana, Persuasion"'
    pools: *by-class
    attacks: [*dagger]
    spells:
      Fire Bolt: 1
      Burning Hands: 1
      Magic Missile: 1
      Shield: 1
      Scorching Ray: 3
      Shatter: 3
      Fireball: 5
      Haste: 5
      Blight: 7
      Cone of Cold: 9
      Chain Lightning: 11
      Finger of Death: 13
  Warlock:
    defence: 11 + dex_mod
    stats:
      str: 8
      dex: 14
      con: 14
      wis: 12
      cha: prime
      spell_mod: cha_mod
      pact_level: 'min(5, (level + 1) / 2)'
      features: if level >= 2 then "Agonizing Blast" else ""
      trained: '"wis, cha, Arcana, Deception"'
    pools: *by-class
    attacks: [*dagger]
    spells:
      Eldritch Blast: 1
      Hex: 1
      Burning Hands: 1
      Hold Person: 3
      Scorching Ray: 3
      Fireball: 5
      Blight: 7
      Hold Monster: 9
  Wizard:
    defence: 10 + dex_mod
    stats:
      str: 8
      dex: 14
      con: 14
      int: prime
      wis: 12
      hit_die: 6
      spell_mod: int_mod
      caster_level: level
      features: *shield-unless-listed
      trained: '"int, wis, Arcana, History, Investigation"'
    pools: *by-class
    attacks: [*dagger]
    spells:
      Fire Bolt: 1
      Burning Hands: 1
      Magic Missile: 1
      Shield: 1
      Detect Magic: 1
      Hold Person: 3
      Scorching Ray: 3
      Fireball: 5
      Lightning Bolt: 5
      Haste: 5
      Blight: 7
      Cone of Cold: 9
      Chain Lightning: 11
      Finger of Death: 13

# The spells that the classes begin with, and those that are offered as reactions.
spells:
  Aid:
    text: Up to three creatures gain 5 hit points, and as much on their maximum. Each higher slot adds 5.
    level: 2
    school: Abjuration
    range: 30 feet
    duration: 8 hours
    aim: friend
    targets: 3
    do: [{ for: 8 hours, effect: { name: Aid, modifiers: [{ on: health, add: 5 * (slot - 1) }] } }]
  Bless:
    text: Three creatures add a d4 to attacks and saves. Each higher slot takes in one more.
    school: Enchantment
    range: 30 feet
    duration: 1 minute
    concentration: true
    aim: friend
    targets: null
    base_targets: 3
    do: [{ effect: Bless }]
  Blight:
    text: Withers one living thing for 8d8 necrotic, and a plant worst of all. A Constitution save halves it.
    level: 4
    school: Necromancy
    range: 30 feet
    do:
      - { let: plant, be: target.creature_type = "plant" }
      - { let: most, be: plant and rules.edition = "2014" }
      - among: targets
        where: rules.edition = "2024" or (target.creature_type != "undead" and target.creature_type != "construct")
        else: &unaffected [{ say: '{action} does nothing to {targets}' }]
        do:
          - check: save
            who: targets
            with: con
            against: dc
            tags: [magic, harm]
            shows: &fails { Failure: '{target} fails' }
            modifiers:
              - { on: save, label: A plant, roll: disadvantage, if: most }
              - { on: save, label: A plant, result: Failure, if: plant and not most }
            then:
              Success:
                - damage: &withering if most then 8 * (4 + slot) else (4 + slot)d8
                  type: necrotic
                  times: if_saved
                  because: a save
              Failure: [{ damage: *withering, type: necrotic }]
  Burning Hands:
    text: 3d6 fire in a 15-foot cone. A Dexterity save halves it.
    school: Evocation
    range: Self
    targets: null
    save: dex
    half: true
    damage: (2+@slot)d6
    damageType: fire
  Call Lightning:
    text: 3d10 lightning within 5 feet of a spot, halved by a Dexterity save. Each later action can call another bolt.
    level: 3
    school: Conjuration
    range: 120 feet
    duration: 10 minutes
    concentration: true
    targets: null
    do:
      - { choose: stormy, label: Outdoors in a storm }
      - who: actor
        for: 10 minutes
        effect:
          name: Storm cloud
          actions:
            Call a bolt:
              targets: any
              do:
                - &bolt
                  check: save
                  who: targets
                  with: dex
                  against: dc
                  tags: [magic, harm]
                  then:
                    Success: [{ damage: (slot + stormy)d10, type: lightning, times: if_saved, because: a save }]
                    Failure: [{ damage: (slot + stormy)d10, type: lightning, times: if_failed, because: Evasion }]
      - *bolt
  Chain Lightning:
    text: 10d8 lightning that leaps on to three more, and one more for each higher slot. A Dexterity save halves it.
    level: 6
    school: Evocation
    range: 150 feet
    targets: null
    base_targets: 4
    save: dex
    half: true
    damage: 10d8
    damageType: lightning
  Cone of Cold:
    text: 8d8 cold in a 60-foot cone. A Constitution save halves it.
    level: 5
    school: Evocation
    range: Self
    targets: null
    save: con
    half: true
    damage: (3+@slot)d8
    damageType: cold
  Counterspell:
    text: >-
      Stops a spell as it is cast, unless its caster makes a Constitution save. They keep the slot.
      By the 2014 rules they lose it, and there is no save, but a spell above this one’s slot takes a check against 10 plus its level.
    level: 3
    school: Abjuration
    casting_time: Reaction
    range: 60 feet
    do:
      - { choose: theirs, if: rules.edition = "2014", label: The level of that spell, from: 0, to: 9, default: slot }
      - { use: contest a spell, with: { mine: slot, casting: spell_mod } }
  Cure Wounds:
    text: A touch heals 2d8 for each level of the slot, or 1d8 by the 2014 rules, plus the casting modifier.
    school: Abjuration
    range: Touch
    aim: friend
    do: [{ heal: (slot * (1 + (rules.edition = "2024")))d8 + spell_mod }]
  Detect Magic:
    text: Shows what is magical within 30 feet.
    school: Divination
    range: Self
    duration: 10 minutes
    concentration: true
    ritual: true
    aim: self
  Eldritch Blast:
    text: A beam that hits for 1d10 force, with another at levels 5, 11 and 17.
    level: 0
    school: Evocation
    range: 120 feet
    targets: 4
    do:
      - attacks: cantrip_dice
        tags: [spell, ranged]
        do:
          - check: attack
            dice: d20 + spell_attack
            tags: [spell, ranged]
            then: { Hit: [{ damage: d10 + cha_mod * features.agonizing_blast, type: force }] }
  Faerie Fire:
    text: Those in a 20-foot cube who fail to dodge are outlined in light, and easier to hit.
    school: Evocation
    range: 60 feet
    duration: 1 minute
    concentration: true
    targets: null
    save: dex
    effects:
      [
        {
          name: Faerie Fire,
          duration: 1 minute,
          tags: [Outlined],
          modifiers: [{ on: attack, aimed: true, roll: advantage }],
        },
      ]
  Finger of Death:
    text: 7d8 + 30 necrotic, halved by a Constitution save. A humanoid that it kills rises as the caster’s zombie.
    level: 7
    school: Necromancy
    range: 60 feet
    do:
      - check: save
        who: targets
        with: con
        against: dc
        tags: [magic, harm]
        shows: *fails
        then:
          Success: [{ damage: 7d8 + 30, type: necrotic, times: if_saved, because: a save }]
          Failure: [{ damage: 7d8 + 30, type: necrotic }]
      - say: 'If {target} has died, they rise as {actor}’s zombie when {actor} next has a turn'
        secret: true
        if: target.down and (target.creature_type = "humanoid" or not target.creature_type)
  Fire Bolt:
    text: A thrown spark that hits for 1d10 fire, with another die at levels 5, 11 and 17.
    level: 0
    school: Evocation
    range: 120 feet
    attack: ranged
    damage: (@cantrip_dice)d10
    damageType: fire
  Fireball:
    text: 8d6 fire in a burst 20 feet in radius. A Dexterity save halves it.
    level: 3
    school: Evocation
    range: 150 feet
    targets: null
    save: dex
    half: true
    damage: (5+@slot)d6
    damageType: fire
  Flame Strike:
    text: 5d6 fire and 5d6 radiant, or 4d6 each by the 2014 rules, in a column 10 feet in radius. A Dexterity save halves it.
    level: 5
    school: Evocation
    range: 60 feet
    targets: null
    do:
      - { choose: grows, label: The added dice are, options: [fire, radiant], if: rules.edition = "2014" and slot > 5 }
      - { let: flames, be: if rules.edition = "2024" then slot else 4 + (slot - 5) * (grows = "fire") }
      - { let: rays, be: if rules.edition = "2024" then slot else 4 + (slot - 5) * (grows = "radiant") }
      - check: save
        who: targets
        with: dex
        against: dc
        tags: [magic, harm]
        then:
          Success:
            [
              {
                damage: flames d6,
                type: fire,
                and: &rays [{ damage: rays d6, type: radiant }],
                times: if_saved,
                because: a save,
              },
            ]
          Failure: [{ damage: flames d6, type: fire, and: *rays, times: if_failed, because: Evasion }]
  Guiding Bolt:
    text: A ray that hits for 4d6 radiant. The next attack on whoever it hits has advantage.
    school: Evocation
    range: 120 feet
    attack: ranged
    damage: (3+@slot)d6
    damageType: radiant
    effects:
      - name: Guiding Bolt
        duration: until end of caster’s next turn
        singleUse: true
        modifiers: [{ on: attack, aimed: true, roll: advantage }]
  Haste:
    text: Double speed, +2 AC, advantage on Dexterity saves and one more limited action. Its end costs a turn.
    level: 3
    school: Transmutation
    range: 30 feet
    duration: 1 minute
    concentration: true
    aim: friend
    do:
      - for: 1 minute
        expires:
          - effect: { name: Incapacitated, modifiers: &rooted [{ on: speed, times: 0 }] }
            who: actor
            until: end of their next turn
            if: rules.edition = "2024"
          - effect: { name: Lethargic, tags: [cannotAct], modifiers: *rooted }
            who: actor
            until: end of their next turn
            if: rules.edition = "2014"
        effect:
          name: Haste
          note: 'One more action each turn: a single attack, or Dash, Disengage, Hide or using an object.'
          modifiers: [{ on: defence, add: 2 }, { on: dex save, roll: advantage }, { on: speed, times: 2 }]
  Heal:
    text: Heals 70, or 10 more for each higher slot, and gives back sight and hearing.
    level: 6
    school: Abjuration
    range: 60 feet
    aim: friend
    healing: 10+10*@slot
    do:
      [{ remove: Blinded }, { remove: Deafened }, { remove: disease }, { remove: Poisoned, if: rules.edition = "2024" }]
  Healing Word:
    text: A word heals 2d4 for each level of the slot, or 1d4 by the 2014 rules, plus the casting modifier.
    school: Abjuration
    casting_time: Bonus action
    range: 60 feet
    aim: friend
    do: [{ heal: (slot * (1 + (rules.edition = "2024")))d4 + spell_mod }]
  Hellish Rebuke:
    text: 2d10 fire for one who has just hurt the caster, halved by a Dexterity save. It is offered by itself.
    school: Evocation
    casting_time: Reaction
    range: 60 feet
    save: dex
    half: true
    damage: (1+@slot)d10
    damageType: fire
  Hex:
    text: The caster’s attacks deal the target another d6, and it has disadvantage on checks with one ability.
    school: Enchantment
    casting_time: Bonus action
    range: 90 feet
    duration: 1 hour
    lasts: pick(slot, 1, if rules.edition = "2014" then 1 else 4, 8, 8, 24) hours
    concentration: true
    do:
      - who: actor
        as: curse
        effect:
          name: Hexing
          actions:
            Move the Hex:
              text: Once its bearer has dropped.
              targets: 1
              do:
                - { remove: Hex, who: everyone, by: actor }
                - needs: this
                  effect: &hex
                    name: Hex
                    modifiers:
                      - { on: damage dealt, aimed: true, add: d6, type: necrotic, if: other = source and attacking }
                      - { on: test, label: The hexed ability, roll: disadvantage, offered: true }
      - { effect: *hex, needs: curse }
  Hold Monster:
    text: Paralyses any creature, which saves again as each of its turns ends. Each higher slot takes in one more.
    level: 5
    school: Enchantment
    range: 90 feet
    duration: 1 minute
    concentration: true
    targets: null
    base_targets: 1
    do:
      - among: targets
        where: rules.edition = "2024" or target.creature_type != "undead"
        else: *unaffected
        do: &held
          - check: save
            who: targets
            with: wis
            against: dc
            tags: [magic]
            shows: *fails
            then:
              Failure:
                - for: 1 minute
                  effect:
                    name: Paralyzed
                    triggers:
                      - on: turn end
                        do:
                          [
                            {
                              check: save,
                              with: wis,
                              against: dc,
                              tags: [magic],
                              then: { Success: [{ remove: this }] },
                            },
                          ]
  Hold Person:
    text: Paralyses a humanoid, who saves again as each of their turns ends. Each higher slot takes in one more.
    level: 2
    school: Enchantment
    range: 60 feet
    duration: 1 minute
    concentration: true
    targets: null
    base_targets: 1
    do:
      - {
          among: targets,
          where: target.creature_type = "humanoid" or not target.creature_type,
          do: *held,
          else: *unaffected,
        }
  Hunter’s Mark:
    text: The caster’s attacks deal the target another d6, and it is easier to track.
    school: Divination
    casting_time: Bonus action
    range: 90 feet
    duration: 1 hour
    lasts: pick(slot, 1, 1, 8, 8, 24) hours
    concentration: true
    do:
      - who: actor
        as: hunt
        effect:
          name: Hunting
          modifiers:
            [{ on: [perception test, survival test], label: To find the quarry, roll: advantage, offered: true }]
          actions:
            Move the mark:
              text: Once its bearer has dropped.
              targets: 1
              do:
                - { remove: Hunter’s Mark, who: everyone, by: actor }
                - needs: this
                  effect: &quarry
                    name: Hunter’s Mark
                    modifiers:
                      - on: damage dealt
                        aimed: true
                        add: d6
                        type: force
                        if: other = source and attacking and rules.edition = "2024"
                      - on: damage dealt
                        aimed: true
                        add: d6
                        if: other = source and attacking and weapon and rules.edition = "2014"
      - { effect: *quarry, needs: hunt }
  Lightning Bolt:
    text: 8d6 lightning along a line 100 feet long. A Dexterity save halves it.
    level: 3
    school: Evocation
    range: Self
    targets: null
    save: dex
    half: true
    damage: (5+@slot)d6
    damageType: lightning
  Magic Missile:
    text: Three darts of 1d4 + 1 force that never miss, and one more for each higher slot.
    school: Evocation
    range: 120 feet
    targets: null
    do:
      - { step: targeted }
      - each: targets
        acts: true
        do:
          - if: >-
              (knows("Shield") or features.shield)
              and not Incapacitated and not barred("reaction") and not barred("cast") and not has("cannotCast")
              and (casts_freely("Shield") or pact_slots
              + slots_1 + slots_2 + slots_3 + slots_4 + slots_5 + slots_6 + slots_7 + slots_8 + slots_9 > 0)
            then:
              - { choose: blocks, label: '{actor} casts Shield', default: true }
              - { use: raise Shield, if: blocks }
      - { attacks: slot + 2, do: [{ damage: d4 + 1, type: force, if: not target.Shield }] }
  Mass Healing Word:
    text: Heals up to six creatures by 2d4, or 1d4 by the 2014 rules, plus the casting modifier. Each higher slot adds a d4.
    level: 3
    school: Abjuration
    casting_time: Bonus action
    range: 60 feet
    aim: friend
    targets: 6
    do: [{ heal: (slot - 2 + (rules.edition = "2024"))d4 + spell_mod }]
  Produce Flame:
    text: A flame in the hand, for light or to throw for 1d8 fire, with another die at levels 5, 11 and 17.
    level: 0
    school: Conjuration
    range: Self
    attack: ranged
    damage: (@cantrip_dice)d8
    damageType: fire
  Revivify:
    text: Brings back someone who died within the last minute.
    level: 3
    school: Necromancy
    range: Touch
    aim: friend
    do: [{ let: revives, be: true }, { heal: 1 }]
  Sacred Flame:
    text: 1d8 radiant from above, unless a Dexterity save is made, with another die at levels 5, 11 and 17. Cover is no help.
    level: 0
    school: Evocation
    range: 60 feet
    save: dex
    damage: (@cantrip_dice)d8
    damageType: radiant
  Scorching Ray:
    text: Three rays that each hit for 2d6 fire, and one more for each higher slot.
    level: 2
    school: Evocation
    range: 120 feet
    targets: null
    do:
      - { step: targeted }
      - attacks: slot + 1
        tags: [spell, ranged]
        do:
          [
            {
              check: attack,
              dice: d20 + spell_attack,
              tags: [spell, ranged],
              then: { Hit: [{ damage: 2d6, type: fire }] },
            },
          ]
  Shatter:
    text: 3d8 thunder, 10 feet in radius. A Constitution save halves it.
    level: 2
    school: Evocation
    range: 60 feet
    targets: null
    do:
      - check: save
        who: targets
        with: con
        against: dc
        tags: [magic, harm]
        shows: *fails
        modifiers: [{ on: save, label: Made of stone or metal, roll: disadvantage, if: creature_type = "construct" }]
        then:
          Success: [{ damage: (1 + slot)d8, type: thunder, times: if_saved, because: a save }]
          Failure: [{ damage: (1 + slot)d8, type: thunder }]
  Shield:
    text: +5 AC until the caster’s next turn. It is offered by itself when it would turn a hit aside.
    school: Abjuration
    casting_time: Reaction
    range: Self
    duration: 1 round
    aim: self
    do: [{ effect: Shield, who: actor }]
  Shield of Faith:
    text: +2 AC for one creature.
    school: Abjuration
    casting_time: Bonus action
    range: 60 feet
    duration: 10 minutes
    concentration: true
    aim: friend
    effects: [{ name: Shield of Faith, duration: 10 minutes, modifiers: [{ on: defence, add: 2 }] }]
  Thunderwave:
    text: 2d8 thunder and a push of 10 feet, in a 15-foot cube. A Constitution save halves it and stops the push.
    school: Evocation
    range: Self
    targets: null
    save: con
    half: true
    damage: (1+@slot)d8
    damageType: thunder
    do: [{ say: 'Pushed back 10 feet: {targets}' }]
  Vicious Mockery:
    text: An insult that deals 1d6 psychic, or 1d4 by the 2014 rules, and spoils the next attack, unless a Wisdom save is made.
    level: 0
    school: Enchantment
    range: 60 feet
    save: wis
    do:
      - { damage: cantrip_dice d(if rules.edition = "2014" then 4 else 6), type: psychic }
      - until: end of their next turn
        effect: { name: Mocked, singleUse: true, modifiers: [{ on: attack, roll: disadvantage }] }

creatures:
  Cinder dragon:
    text: It sleeps under a worked-out mine, and the kobolds there keep its fires.
    tags: [dragon, CR 8, legendary]
    health: 152
    defence: 18
    stats:
      str: 21
      dex: 10
      con: 19
      int: 12
      wis: 11
      cha: 16
      dex_save: 3
      con_save: 7
      wis_save: 3
      cha_save: 6
      perception: 6
      proficiency: 3
      speed: 40
      immunities: fire
      size: Large
      creature_type: dragon
      cr: '8'
      xp_value: 3900
    pools: { legendary_actions: 2, legendary_resistances: 2 }
    attacks:
      - { name: Bite, toHit: d20+8, damage: 2d8+5, type: piercing, and: [{ damage: d6, type: fire }], tags: [melee] }
      - { name: Claw, toHit: d20+8, damage: 1d6+5, type: slashing, tags: [melee] }
      - name: Tail
        toHit: d20+8
        damage: 1d4+5
        type: bludgeoning
        tags: [melee]
        text: The target makes a DC 15 Strength save, or falls Prone.
        do: [{ check: save, who: targets, with: str, against: 15, then: { Failure: [{ effect: Prone }] } }]
    actions:
      Multiattack:
        text: One bite and two claws.
        targets: any
        do: [{ attacks: [Bite, Claw, Claw] }]
      Cinder Breath:
        text: Those in a 30-foot cone make a DC 15 Dexterity save, and take 10d6 fire damage, or half if they pass.
        recharge: 6
        targets: any
        do:
          - check: save
            who: targets
            with: dex
            against: 15
            tags: [harm]
            shows: { Failure: '{target} fails' }
            then:
              Success: [{ damage: 10d6, type: fire, times: if_saved, because: a save }]
              Failure: [{ damage: 10d6, type: fire, times: if_failed, because: Evasion }]
      Tail Swipe:
        text: One attack with its tail.
        menu: Legendary
        between: legendary_actions >= 1
        targets: 1
        do: [{ spend: 1, pool: legendary_actions }, { attacks: [Tail] }]
      Roar:
        text: Those within 30 feet who fail a DC 14 Wisdom save are Frightened, and save again as each turn ends. It costs two.
        menu: Legendary
        between: legendary_actions >= 2
        targets: any
        do:
          - { spend: 2, pool: legendary_actions }
          - check: save
            who: targets
            with: wis
            against: 14
            then:
              Failure:
                - for: 1 minute
                  effect:
                    name: Frightened
                    triggers:
                      [
                        {
                          on: turn end,
                          do: [{ check: save, with: wis, against: 14, then: { Success: [{ remove: this }] } }],
                        },
                      ]
    triggers:
      - on: count
        at: 20
        name: Lair action
        text: >-
          On 20, a steam vent calls for a DC 12 Constitution save against d6 fire damage,
          or a tremor for a DC 12 Dexterity save against falling Prone.
        if: not Incapacitated
        do:
          - try:
              - choose: lair
                title: The lair of {actor} stirs
                label: Lair action
                options: [Steam vent, Tremor, Nothing]
              - { choose: caught, people: foes, default: foes, label: Who is caught, if: lair != "Nothing" }
              - check: save
                if: lair = "Steam vent"
                who: caught
                with: con
                against: 12
                joins: true
                then: { Failure: [{ damage: d6, type: fire }] }
              - check: save
                if: lair = "Tremor"
                who: caught
                with: dex
                against: 12
                joins: true
                then: { Failure: [{ effect: Prone }] }
  Kobold stoker:
    text: Brave in a crowd.
    tags: [humanoid, CR 1/8]
    health: 7
    defence: 12
    stats:
      str: 7
      dex: 15
      con: 9
      int: 8
      wis: 7
      cha: 8
      features: 'Pack Tactics, Sunlight Sensitivity'
      size: Small
      creature_type: humanoid
      cr: 1/8
      xp_value: 25
    attacks:
      - { name: Poker, toHit: d20+4, damage: 1d4+2, type: piercing, tags: [melee] }
      - { name: Sling, toHit: d20+4, damage: 1d4+2, type: bludgeoning, tags: [ranged] }
  Kobold flamespeaker:
    text: The dragon’s priest, with a little magic of its own and a little that was lent.
    tags: [humanoid, CR 1]
    health: 27
    defence: 13
    stats:
      str: 7
      dex: 15
      con: 12
      cha: 14
      caster_level: 3
      spell_dc: 12
      spell_attack: 4
      features: Pack Tactics
      resistances: fire
      size: Small
      creature_type: humanoid
      cr: '1'
      xp_value: 200
    attacks: [{ name: Brand, toHit: d20+4, damage: 1d4+2, type: fire, tags: [melee] }]
    spells: [Fire Bolt, Burning Hands, Scorching Ray, Faerie Fire]
    innate: { Faerie Fire: { uses: 1 } }
  Slag walker:
    text: A dead miner, crusted in slag that knits itself together until it is chilled.
    tags: [undead, CR 2]
    health: 30
    defence: 9
    stats:
      str: 15
      dex: 6
      con: 16
      int: 3
      wis: 6
      cha: 5
      speed: 20
      features: 'Undead Fortitude, Magic Resistance'
      immunities: 'poison, Poisoned'
      vulnerabilities: thunder
      size: Medium
      creature_type: undead
      cr: '2'
      xp_value: 450
    attacks:
      - name: Grab
        toHit: d20+4
        damage: 1d8+2
        type: bludgeoning
        tags: [melee]
        text: The target is Grappled, until it passes a DC 12 Athletics or Acrobatics check.
        do: [{ effect: Grappled, keeps: { dc: 12 } }]
    modifiers:
      - on: damage taken
        label: resistance
        type: [bludgeoning, piercing, slashing]
        unless: [magical, spell]
        times: 0.5
    triggers:
      - on: turn start
        name: Regeneration
        text: It heals 5 as its turn starts, unless it is Chilled.
        if: health < health.max and not has("Chilled")
        do: [{ heal: 5, who: actor }]
      - on: damage taken
        name: Brittle
        text: Cold damage leaves it Chilled until its next turn ends.
        if: type.cold
        do: [{ effect: { name: Chilled }, who: actor, until: end of their next turn, secret: side = "foe" }]

stat block:
  scores: [str, dex, con, int, wis, cha]
  lines:
    Speed: '{speed} ft.'
    Saves: [Saves]
    Skills: [Skills]
    Vulnerabilities: [vulnerabilities]
    Resistances: [resistances]
    Immunities: [immunities]
    Senses: passive Perception {passive_perception}
    Worth: '{xp_value} XP'
    Traits: [features]

# For each character, by level.
budget:
  unit: XP
  cost: xp_value
  grades:
    Low: >-
      pick(level, 50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600,
      1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400)
    Moderate: >-
      pick(level, 75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300,
      2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200)
    High: >-
      pick(level, 100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100,
      4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200, 22000)

encounters:
  The dragon’s furnace:
    creatures:
      - { creature: Cinder dragon }
      - { creature: Kobold stoker, count: '4', grouped: true }

sample:
  name: Under Cinder Hill
  play:
    - add Mira pc wizard 5 init 22
    - add Brannoc pc fighter 5 init 15
    - add Odile pc cleric 5 init 12
    - add Wren pc rogue 5 init 9
    - add Cinder dragon init 14
    - add Kobold stoker x4 init 10 group
    - cast Bless at Mira, Brannoc, Wren by Odile
    - start
