# The sheet, a spell's fields, the house rules, the sample and the steps called spell-dice/… are in the code beside this file.
# A file stores its stats and settings under keys in small letters, where campaigns have `spellResistance` and `ownMatches`,
# and its sample can give nobody a stat block of their own.
game: Spell Dice
format: 1
about: Up to four d6 a cast, and matching faces bend time itself.
credit: >-
  These rules follow the magic chapter of a game that gives neither its name nor its author’s, and belong to that author.
  “Spell Dice” is our name for them. Only their numbers and names are used: the wording, and all that is marked
  “Spellwarden’s own”, is ours.
hue: 52
round: 6 seconds
initiative: d20+@dexterity

assumptions:
  - A round is 6 seconds.
  - Initiative, like any ability check, is a d20 plus the modifier.
  - A long rest restores Power and Luck Dice. Life is for the GM to give back, in the rest’s preview.
  - A detriment rolls twice and keeps the worse.
  - Breaking out of Dragon Twine is a Strength check against the spell’s DC.
  - Someone on fire takes 1d4 fire as each of their turns starts.
  - An animated object has 5 Life and Defence 10, and hits on a d20+2 for 1d4.

pools:
  health: { name: Life, refills: never }
  power: { max: '5[base] + (will * level)[Will × level]', style: bar, refills: long rest, if: isCaster }
  luck: { max: '(luckDice)[on the sheet]', style: pips, refills: long rest, if: luckDice }

checks:
  Spell Dice:
    dice: if cantrip then (bought)d6 + d6[Cantrip] else (bought)d6
    apart: [Cantrip]
    marks: matches
    readings: { best: highest }
    outcomes: { Identical dice: { when: alike >= 2, tone: bad, says: '' }, Steady: { when: otherwise, says: '' } }

  Resistance:
    dice: if level >= 6 then d20 else if level >= 3 then d12 else d8
    add: trait
    term: DC
    tags: [save]
    outcomes:
      Passes: { when: total >= against, says: '{who} resists' }
      Fails: { when: otherwise, says: '{who} fails to resist' }

  Ability:
    dice: d20
    add: trait
    term: DC
    tags: [checks]
    outcomes:
      Passes: { when: total >= against, says: '{who} passes the {traitName} check' }
      Fails: { when: otherwise, says: '{who} fails the {traitName} check' }

conditions:
  Sluggish:
    note: A detriment on the next Dexterity check.
    tags: [dexterityDetriment]
    duration: until end of next round
    singleUse: true
  Guard lowered:
    note: A detriment on the next resistance check.
    tags: [resistanceDetriment]
    duration: until end of next round
    singleUse: true
  Defenceless: { note: The next save fails., tags: [failsSave], duration: until end of next round, singleUse: true }
  Sapped: { note: No Strength modifier on checks today., tags: [noStrength], duration: until end of day }
  Enfeebled:
    note: No action that needs a Strength or Dexterity check today.
    tags: [tooWeak]
    duration: until end of day
  Mind-linked: { note: What affects one linked mind affects all., tags: [mindLink], duration: until end of day }
  Magical residue: { note: 'A trace of the spell clings, as the GM describes.', duration: until end of encounter }
  Wracked: { note: Loses the next move action., duration: until a rest, singleUse: true }
  Fatigued: { note: Worn out until a long rest., duration: until a long rest }
  Unconscious: { note: Cannot act until the GM clears it., tags: [helpless] }
  Confused: { note: Muddled until the GM clears it., tags: [mindAffecting] }
  Charmed:
    note: Treats the charmer as a friend.
    tags: [mindAffecting]
    modifiers:
      - { on: attack, forbid: true, if: other = source }
  Frightened: { note: Keeps away from what it fears., tags: [mindAffecting] }
  Prone:
    note: On the ground until it stands up.
    actions:
      Stand up: { do: [{ remove: this }] }
  On fire:
    note: Takes 1d4 fire as each turn starts (Assumed), until the GM clears it.
    triggers:
      - on: turn start
        do:
          - { damage: 1d4, type: fire, who: actor }
  # These are tags, with which any effect can have the same rule.
  dexterityDetriment:
    modifiers:
      - on: dexterity check
        label: Dexterity detriment
        roll: disadvantage
        assumed: A detriment rolls twice and keeps the worse.
  resistanceDetriment:
    modifiers:
      - on: resistance
        label: Resistance detriment
        roll: disadvantage
        assumed: A detriment rolls twice and keeps the worse.
  failsSave:
    modifiers:
      - { on: resistance, result: Fails, label: Defenceless }
  noStrength:
    modifiers:
      - { on: strength check, add: -strength, label: Sapped }
  # A resistance check is no action, and so is still allowed.
  tooWeak:
    modifiers:
      - on: [strength ability, strength attack, dexterity ability, dexterity attack]
        forbid: true
        label: Enfeebled
  # A spell leaves its own DC and ability. What these keep is for an effect that the GM starts by hand.
  breakFree:
    keeps: { dc: 10, check: '' }
    actions:
      Break free:
        do:
          - check: Ability
            with: strength
            against: (dc)[as cast]
            editable: true
            label: '{who} checks Strength'
            shows: { Passes: Breaks free }
            then:
              Passes:
                - { remove: this }
  temptation:
    keeps: { dc: 10, check: '' }
    actions:
      Tempted:
        text: They resist again at the spell’s DC, or try to take the thing.
        do:
          - each: actor
            do:
              - { let: ability, be: if check then check else 'Will' }
              - check: Resistance
                who: targets
                with: ability
                against: (dc)[as cast]
                editable: true
                title: '{action}: DC {dc}'
                label: '{who} resists with {ability}'
                shows: { Passes: '{target} resists' }
                then:
                  Fails:
                    - each: targets
                      do:
                        - { say: '{target} tries to take the thing' }
  lure:
    keeps: { dc: 10, check: '' }
    actions:
      Someone sees it:
        text: Whoever sees it resists at the spell’s DC, or will stop at nothing to have it.
        do:
          - { choose: onlookers, people: everyone, label: Who sees it, title: '{action}' }
          - { let: ability, be: if check then check else 'Will' }
          - check: Resistance
            who: onlookers
            with: ability
            against: (dc)[as cast]
            editable: true
            title: '{action}: DC {dc}'
            label: '{who} resists with {ability}'
            shows: { Passes: '{target} resists' }
            then:
              Fails:
                - each: targets
                  do:
                    - { say: '{target} will stop at nothing to have it' }

tables:
  Identical dice:
    mishap: true
    rows:
      Two 1s:
        name: Time slips
        text: The caster moves two places later in the order, or two earlier if last. A temporal effect.
        do:
          - { step: spell-dice/slip }
      Three 1s:
        name: The round unravels
        text: This round is undone, and starts again. A temporal effect.
        do:
          - { step: spell-dice/rewind, data: { reach: round } }
      Four 1s:
        name: The fight unravels
        text: The whole encounter is undone, and starts again. A temporal effect.
        do:
          - { step: spell-dice/rewind, data: { reach: encounter } }
      Two 2s:
        name: Sluggish
        text: A detriment on the next Dexterity check.
        do:
          - { effect: Sluggish, who: actor }
      Three 2s:
        name: Guard lowered
        text: A detriment on the next resistance check.
        do:
          - { effect: Guard lowered, who: actor }
      Four 2s:
        name: Defenceless
        text: The next save fails.
        do:
          - { effect: Defenceless, who: actor }
      Two 3s:
        name: Life drain
        text: The spell takes 1 Life from its caster.
        do:
          - { lose: 1, pool: health, because: Life drain }
      Three 3s:
        name: Sapped
        text: No Strength modifier on checks today.
        do:
          - { effect: Sapped, who: actor }
      Four 3s:
        name: Enfeebled
        text: No action that needs a Strength or Dexterity check today.
        do:
          - { effect: Enfeebled, who: actor }
      Two 4s:
        name: Overspill
        text: Those within 10 ft of the target take the partial effect, or a residue.
        do:
          - { note: "From {action}, that is {if spill then spill else 'a residue'}.", if: spell }
          - { choose: inRange, label: Within 10 ft of the target, people: everyone, except: targets }
          - among: inRange
            where: total >= target.spellResistance
            joins: true
            do:
              - if: spell and spill
                then:
                  - { step: spell-dice/land, with: { outcome: spell.partial } }
                else:
                  - { effect: Magical residue }
            else:
              - { say: 'Spell Resistance shields {targets}' }
      Three 4s:
        name: Minds entwine
        text: Those within 30 ft of the target share whatever affects their minds today.
        do:
          - choose: inRange
            label: Within 30 ft of the target, or in the area
            people: everyone
            default: targets
          - among: inRange
            where: total >= target.spellResistance
            joins: true
            do:
              - { step: spell-dice/link }
            else:
              - { say: 'Spell Resistance shields {targets}' }
      Four 4s:
        name: Bedlam
        text: Everyone within 30 ft of the target or the caster is Confused.
        do:
          - choose: inRange
            label: Within 30 ft of the target or the caster
            people: everyone
            default: actor, targets
          - among: inRange
            where: total >= target.spellResistance
            joins: true
            do:
              - { effect: Confused }
            else:
              - { say: 'Spell Resistance shields {targets}' }
      Two 5s:
        name: Disruption
        text: Spells within 10 ft of the target stop working for 1 round.
        do:
          - { step: spell-dice/disrupt }
      Three 5s:
        name: Things wake
        text: 1d6 objects near the target come alive, and go for whoever is nearest.
        do:
          - summon: Animated object
            count: 1d6
            side: foe
            profile:
              maxHealth: 5
              defence: 10
              attacks:
                - { name: Batter, toHit: d20+2, damage: 1d4 }
              notes: Attacks whoever is nearest. Its numbers are Assumed.
              sheet: { level: 1, spellResistance: 0, strength: 0, dexterity: 0, will: 0, intuition: 0 }
      Four 5s:
        name: Set for ever
        text: The spell’s effect is permanent.
        do:
          - if: spell
            then:
              - { let: permanent, be: true }
            else:
              - { step: spell-dice/perpetuate }
      Two 6s:
        name: Wracked
        text: Loses the next move action.
        do:
          - { effect: Wracked, who: actor }
      Three 6s:
        name: Fatigued
        text: Worn out until a long rest.
        do:
          - { effect: Fatigued, who: actor }
      Four 6s:
        name: Unconscious
        text: Cannot act until the GM clears it.
        do:
          - { effect: Unconscious, who: actor }

actions:
  # In the rulebook's order.
  cast:
    hidden: true
    do:
      - { step: spell }
      - { object: '{actor} is not a spellcaster.', if: not isCaster }
      - step: able
        data: { tags: [cast] }
      - { step: spell-dice/read }
      - { note: '{gist}' }
      - { step: aim, with: { aim: spell.aim, most: spell.mostTargets } }
      - if: spell.castingTime
        then:
          - object: '{actor} has {power} Power, and this takes {spell.level}.'
            if: isCaster and power < spell.level
          - { wait: spell.castingTime }
      - if: spell.aim = 'friend' or spell.aim = 'self'
        then:
          - { choose: willing, label: 'Willing, so no SR', people: targets, default: friends }
        else:
          - { choose: willing, label: 'Willing, so no SR', people: targets, except: foes }
      # Never more than four dice, the Cantrip Die included.
      - { let: room, be: 4 - spell.level - cantrip }
      - { choose: extraPower, by: actor, label: Extra Power, help: A die each, from: 0, to: room }
      - choose: extraLuck
        by: actor
        label: Luck Dice
        help: A die each
        from: 0
        to: if luckDice then min(room - extraPower, luck) else 0
      - { let: bought, be: spell.level + extraPower + extraLuck }
      - { step: announce }
      - { spend: '(spell.level)[for the level] + (extraPower)[extra]', pool: power, as: cost }
      - { lose: extraLuck, pool: luck, paid: true }
      - { let: toReach, be: if targets and not willing then target.spellResistance else 0 }
      # The odds are listed in the order met, so this names their first line before it can happen.
      - { odds: 'Full effect on {target}', of: false, tone: good }
      - { let: permanent, be: false }
      - { let: instead, be: false }
      - { let: held, be: false }
      - check: Spell Dice
        label: '{actor} rolls Spell Dice'
        against: toReach
        as: rolled
        shows: { Identical dice: Identical dice }
        then:
          Identical dice:
            - { let: dc, be: total }
            - { let: highest, be: best }
            # Every face is as likely to match as any other, so the 1s speak for all in the odds.
            - if: showing(1) >= 2
              then:
                - { odds: 'Each pair, such as two 1s', of: showing(1) = 2, if: bought >= 2, tone: bad }
                - { odds: 'Each triple, such as three 1s', of: showing(1) = 3, if: bought >= 3, tone: bad }
                - odds: Each quadruple, such as four 1s
                  of: showing(1) = 4
                  if: bought >= 4
                  tone: bad
            - { step: spell-dice/match, if: showing(1) >= 2, with: { face: 1, count: showing(1) } }
            - { step: spell-dice/match, if: showing(2) >= 2, with: { face: 2, count: showing(2) } }
            - { step: spell-dice/match, if: showing(3) >= 2, with: { face: 3, count: showing(3) } }
            - { step: spell-dice/match, if: showing(4) >= 2, with: { face: 4, count: showing(4) } }
            - { step: spell-dice/match, if: showing(5) >= 2, with: { face: 5, count: showing(5) } }
            - { step: spell-dice/match, if: showing(6) >= 2, with: { face: 6, count: showing(6) } }
      - { let: total, be: rolled.total }
      - { let: highest, be: rolled.best }
      - { let: dc, be: total }
      - { use: Take effect }

  Take effect:
    hidden: true
    do:
      - step: spell-dice/land
        if: not targets
        with: { outcome: if object then onObject else spell.full, permanent: permanent }
      # A side effect comes first, and may have killed a target.
      - among: targets
        where: not (spell.aim = 'foe' and target.defeated and target.health.max and target.health = 0)
        do:
          - { use: Reach the targets }
        else:
          - each: targets
            do:
              - { say: '{target} has fallen, and {action} does nothing more' }
      - say: '{action} took no hold, so nothing of it will last'
        if: targets and permanent and not held
        secret: hidden

  Reach the targets:
    hidden: true
    do:
      - among: targets
        where: total >= target.spellResistance
        including: willing
        title: '{action}: {total} on the Spell Dice'
        do:
          - { odds: 'Full effect on {target}', of: false, tone: good }
          - odds: Reaches {target}’s SR {target.spellResistance}
            if: spell.check and target.spellResistance
          - if: spell.check
            then:
              - check: Resistance
                who: targets
                with: spell.check
                against: (dc)[Spell Dice]
                editable: true
                title: '{action}: {total} on the Spell Dice'
                label: '{who} resists with {spell.check}'
                shows: {}
                then:
                  Passes:
                    - { step: spell-dice/land, with: { outcome: spell.partial, dc: against } }
                  Fails:
                    - { let: dc, be: against }
                    - { use: Full effect }
            else:
              - { use: Full effect }
        else:
          - each: targets
            do:
              - say: '{target} is untouched behind its Spell Resistance[[ ({total} against SR {target.spellResistance})]]'
                secret: hidden

  Full effect:
    hidden: true
    do:
      - { odds: 'Full effect on {target}', tone: good }
      - { let: held, be: true }
      - step: spell-dice/land
        with:
          outcome: if instead then instead.outcome else spell.full
          otherDamage: if instead then '' else spell.otherDamage
          permanent: permanent

  test:
    hidden: true
    do:
      - choose: kind
        title: '{targets}: {action}'
        options: { Ability: 'Ability check (Assumed: d20)', Resistance: Resistance check }
        default: kind
        then:
          Ability:
            - { choose: dc, label: DC, help: 0 for none, from: 0, default: difficulty }
            - if: dc
              then:
                - check: Ability
                  who: targets
                  with: tested
                  label: '{who} checks {action}'
                  shows: { Passes: '{target} reaches DC {dc}' }
                  against: dc
              else:
                - check: Ability
                  who: targets
                  with: tested
                  label: '{who} checks {action}'
                  shows: { Passes: '{target} reaches DC {dc}' }
          Resistance:
            - { choose: dc, label: DC, help: 0 for none, from: 0, default: difficulty }
            - if: dc
              then:
                - check: Resistance
                  who: targets
                  with: tested
                  label: '{who} checks {action}'
                  shows: { Passes: '{target} reaches DC {dc}' }
                  against: dc
              else:
                - check: Resistance
                  who: targets
                  with: tested
                  label: '{who} checks {action}'
                  shows: { Passes: '{target} reaches DC {dc}' }

  Impose a side effect:
    hidden: true
    do:
      - { let: spell, be: false }
      - { let: cost, be: 0 }
      # The most that four dice make, so that the GM's ticks decide who is caught.
      - { let: total, be: 24 }
      - { step: spell-dice/match, data: { face: 1, count: 2, title: 'A side effect for {actor}' } }

spells:
  Avarice:
    text: Plants a ruinous greed in a mind, or makes one object the thing that everyone must have.
    source: The Spell Dice chapter
    level: 2
    range: 30 ft
    school: Enchantment
    components: V
    check: Will
    full:
      effects:
        - name: Avarice
          note: Craves valuables, and grabs at them unless it resists.
          tags: [temptation]
    partial:
      effects:
        - { name: Tight-fisted, note: Will not give up anything of value., duration: until end of day }
    onObject:
      effects:
        - name: Coveted
          note: Anyone who sees it and fails to resist will stop at nothing for it.
          tags: [lure]

  Dragon Twine:
    text: Cords of flame lash around a foe, burning and binding it.
    source: The Spell Dice chapter
    level: 2
    range: 30 ft
    school: Evocation
    components: V, S, M
    check: Dexterity
    full:
      damage: 2d6
      damageType: fire
      effects:
        - name: Entangled
          note: 'Bound until a difficult Strength check (Assumed: against the spell’s DC).'
          tags: [breakFree]
    otherDamage: '@highest'
    partial:
      effects:
        - { name: Prone, note: On the ground until it stands up. }
    ownMatches:
      - count: 2
        face: 1
        text: Every open flame within 30 ft doubles in size.
        outcome:
          effects:
            - { name: Flames doubled, duration: 1 round }
      - count: 3
        face: 1
        text: 'The twine burns itself up: hotter, but binding nothing.'
        lands: targets
        outcome: { damage: 3d6, damageType: fire }
      - count: 4
        face: 1
        text: Everyone within 30 ft is set alight.
        lands: nearby
        outcome:
          effects:
            - { name: On fire, note: 'Takes 1d4 fire as each turn starts (Assumed), until the GM clears it.' }

  Wink:
    text: The world stutters around the target, who acts before all others for a while.
    source: The Spell Dice chapter
    level: 2
    range: 30 ft
    school: Conjuration
    components: V, S
    aim: friend
    temporal: true
    full:
      effects:
        - { name: Wink, note: Goes first each round., duration: '@total rounds', tags: [goesFirst] }

  # From here on they are our own. A level buys about one d6 of damage and a hindrance, as in Dragon Twine.
  Cinder Flick:
    text: A coal snaps from the caster’s thumb.
    source: &ours Spellwarden’s own
    level: 1
    school: Evocation
    components: V, S
    range: 30 ft
    check: Dexterity
    full: { damage: 1d6, damageType: fire }
    partial: { damage: '1', damageType: fire }

  Doorslam:
    text: The air hits like a door in a gale.
    source: *ours
    level: 1
    school: Evocation
    components: V, S
    range: 30 ft
    check: Strength
    full:
      damage: 1d4
      damageType: force
      effects:
        - { name: Prone, note: On the ground until it stands up. }

  Rime Fetter:
    text: Frost climbs a foe’s legs and stiffens them.
    source: *ours
    level: 2
    school: Evocation
    components: V, S
    range: 30 ft
    check: Strength
    full:
      damage: 2d4
      damageType: cold
      effects:
        - name: Numbed
          note: A detriment on Dexterity checks.
          duration: 2 rounds
          tags: [dexterityDetriment]
    partial: { damage: 1d4, damageType: cold }

  Marrow Tithe:
    text: Drains a foe of Life equal to the highest Spell Die, and gives the caster half.
    source: *ours
    level: 2
    school: Evocation
    components: V, S
    range: 30 ft
    check: Will
    full:
      do:
        - { lose: highest, pool: health, who: targets, because: Life drain, taken: lifeDrained }
        - { heal: floor(lifeDrained / 2), who: actor, if: lifeDrained >= 2 }

  Forked Tongue:
    text: Lightning splits, and licks at up to three foes.
    source: *ours
    level: 3
    school: Evocation
    components: V, S
    range: 60 ft
    mostTargets: 3
    check: Dexterity
    full: { damage: 2d6, damageType: lightning }
    partial: { damage: 1d6, damageType: lightning }
    ownMatches:
      - count: 3
        face: 1
        text: The bolt earths itself through the caster, the targets and anyone beside them.
        lands: nearby
        outcome: { damage: 1d6, damageType: lightning }

  Kiln:
    text: A space 20 ft across becomes an oven for a moment.
    source: *ours
    level: 4
    school: Evocation
    components: V, S, M
    range: 60 ft
    mostTargets: null
    check: Dexterity
    full:
      damage: 2d6
      damageType: fire
      effects:
        - name: Burning
          note: Takes 1d4 fire as each turn starts.
          duration: 2 rounds
          tick: { amount: 1d4, type: fire }
    partial: { damage: 1d6, damageType: fire }

  Old Friend:
    text: The target is sure that it has met the caster before, and fondly.
    source: *ours
    level: 1
    school: Enchantment
    components: V
    range: 30 ft
    check: Will
    full:
      effects:
        - { name: Charmed, note: Treats the caster as a friend., duration: '@total minutes' }

  Pluck:
    text: A word in the ear steadies a friend, and drives out fear.
    source: *ours
    level: 1
    school: Enchantment
    components: V
    range: 30 ft
    aim: friend
    full:
      effects:
        - name: Plucky
          note: +1d4 on the next check.
          duration: 10 minutes
          singleUse: true
          modifiers:
            - { on: [ability, resistance, attack], add: 1d4 }
      do:
        - { remove: Frightened }

  Something Behind You:
    text: Up to two foes feel breath on the backs of their necks.
    source: *ours
    level: 2
    school: Enchantment
    components: V, S
    range: 30 ft
    mostTargets: 2
    check: Will
    full:
      effects:
        - { name: Frightened, note: Keeps away from the caster., duration: '@highest rounds' }
    partial:
      effects:
        - name: Jumpy
          note: −2 on the next attack.
          duration: until end of next round
          singleUse: true
          modifiers:
            - { on: attack, add: -2 }

  Tip of the Tongue:
    text: Every word that the target needs is just out of reach.
    source: *ours
    level: 2
    school: Enchantment
    components: S
    range: 30 ft
    check: Intuition
    full:
      effects:
        - { name: Tongue-tied, note: Cannot speak or cast., duration: 2 rounds, tags: [cannotCast] }

  Heavy Lids:
    text: Up to three foes nod off where they stand, until something hurts them.
    source: *ours
    level: 3
    school: Enchantment
    components: V, M
    range: 30 ft
    mostTargets: 3
    check: Will
    full:
      effects:
        - name: Asleep
          note: Loses its turns, until something hurts it.
          duration: '@highest rounds'
          tags: [helpless]
          triggers:
            - { on: damage taken, do: [{ remove: this }] }
            - { on: health lost, do: [{ remove: this }] }
    partial:
      effects:
        - name: Drowsy
          note: A detriment on Dexterity checks.
          duration: 1 round
          tags: [dexterityDetriment]

  Babel:
    text: For all within 20 ft of a point, friends and foes trade faces.
    source: *ours
    level: 4
    school: Enchantment
    components: V, S
    range: 60 ft
    mostTargets: null
    check: Intuition
    full:
      effects:
        - { name: Confused, note: Cannot tell friend from foe., duration: '@highest rounds' }
    partial:
      effects:
        - name: Rattled
          note: A detriment on the next resistance check.
          duration: until end of next round
          singleUse: true
          tags: [resistanceDetriment]

  Pocket Moon:
    text: A pale light the size of a plum settles on a thing.
    source: *ours
    level: 1
    school: Conjuration
    components: V, S
    range: Touch
    aim: nobody
    full:
      effects:
        - { name: Pocket Moon, note: Lights 30 ft around it., duration: '@total hours' }

  Borrowed Shield:
    text: Somebody, somewhere, is briefly without their shield.
    source: *ours
    level: 1
    school: Conjuration
    components: V, S
    range: 30 ft
    aim: friend
    full:
      effects:
        - name: Borrowed Shield
          note: +2 Defence.
          duration: '@total rounds'
          modifiers:
            - { on: defence, add: 2 }

  Yesterday’s Skin:
    text: Wounds close as the flesh remembers being whole.
    source: *ours
    level: 2
    school: Conjuration
    components: V, S
    range: Touch
    aim: friend
    temporal: true
    full: { healing: '@total' }

  Tar Pit:
    text: The ground turns to pitch under up to three foes.
    source: *ours
    level: 2
    school: Conjuration
    components: V, S, M
    range: 30 ft
    mostTargets: 3
    check: Dexterity
    full:
      effects:
        - name: Mired
          note: Stuck until a Strength check reaches the spell’s DC.
          tags: [breakFree]
          duration: 1 minute

  Call the Hob:
    text: A hearth hob climbs out of the nearest shadow and fights for the caster, until the GM sends it home.
    source: *ours
    level: 3
    school: Conjuration
    components: V, S, M
    range: 30 ft
    aim: nobody
    full:
      do:
        - { summon: Hearth hob }

  Salt Ring:
    text: A poured circle hardens up to four friends against magic.
    source: *ours
    level: 3
    school: Conjuration
    components: V, S, M
    range: Touch
    aim: friend
    castingTime: 1 minute
    mostTargets: 4
    full:
      effects:
        - name: Salt Ring
          note: +3 Spell Resistance.
          duration: 1 hour
          modifiers:
            - { on: spellResistance, add: 3 }

  Amber:
    text: One foe is set in a moment that does not pass, beyond acting and beyond harm.
    source: *ours
    level: 4
    school: Conjuration
    components: V, S
    range: 30 ft
    check: Will
    temporal: true
    full:
      effects:
        - name: In amber
          note: Loses its turns, and takes no damage.
          duration: '@highest rounds'
          tags: [helpless]
          modifiers:
            - { on: damage taken, times: 0 }
            - { on: health lost, forbid: true }
    partial:
      effects:
        - name: Lagging
          note: −2 Defence.
          duration: 1 round
          modifiers:
            - { on: defence, add: -2 }

# The chapter has none.
creatures:
  Coin beetle:
    text: Passes for a copper piece until it is in a purse.
    source: *ours
    health: 3
    defence: 13
    stats: { level: 1, spellResistance: 2, strength: -3, dexterity: 2, will: -1, intuition: 0 }
    attacks:
      - { name: Nip, toHit: d20+@dexterity, damage: 1d4 }

  Toll cutter:
    text: A road thief who calls it a fee.
    source: *ours
    health: 9
    defence: 12
    stats: { level: 1, spellResistance: 3, strength: 1, dexterity: 1, will: 0, intuition: 0 }
    attacks:
      - { name: Billhook, toHit: d20+@strength+1, damage: 1d6+@strength }
      - { name: Sling, toHit: d20+@dexterity+1, damage: 1d4 }

  Hearth hob:
    text: A knee-high house spirit with a poker, and no fear of fire.
    source: *ours
    health: 8
    defence: 13
    stats: { level: 2, spellResistance: 5, strength: 0, dexterity: 2, will: 1, intuition: 1 }
    attacks:
      - { name: Hot poker, toHit: d20+3, damage: 1d6, type: fire }
    modifiers:
      - { on: damage taken, type: fire, times: 0, label: Hearth-born }

  Ditch hound:
    text: Lean, wet and never alone. Its bite pulls people over.
    source: *ours
    health: 11
    defence: 12
    stats: { level: 2, spellResistance: 3, strength: 1, dexterity: 2, will: -1, intuition: 1 }
    attacks:
      - name: Bite
        toHit: d20+3
        damage: 1d6+1
        do:
          - check: Resistance
            who: targets
            with: Strength
            against: 4
            label: '{who} resists with Strength'
            shows: { Fails: '{target} fails to resist' }
            then:
              Fails:
                - { effect: Prone }

  Hedge sorcerer:
    text: Knows three spells, and is a little afraid of all of them.
    source: *ours
    health: 12
    defence: 11
    stats:
      level: 2
      spellResistance: 5
      strength: -1
      dexterity: 1
      will: 2
      intuition: 1
      isCaster: true
      cantrips: [Cinder Flick]
    attacks:
      - { name: Sickle, toHit: d20+@dexterity, damage: 1d4 }
    spells: [Cinder Flick, Tar Pit, Borrowed Shield]

  Wick wraith:
    text: What is left when a candle burns down beside the dying.
    source: *ours
    health: 14
    defence: 13
    stats: { level: 3, spellResistance: 7, strength: -2, dexterity: 2, will: 2, intuition: 0 }
    attacks:
      - name: Guttering touch
        toHit: d20+4
        damage: 1d4
        type: fire
        do:
          - { lose: 1, pool: health, who: targets, because: Life drain }
    modifiers:
      - { on: damage taken, type: cold, times: 2, label: Easily snuffed }

  Toll captain:
    text: Keeps the cutters in line and the ledger in her head.
    source: *ours
    health: 24
    defence: 14
    stats: { level: 3, spellResistance: 5, strength: 2, dexterity: 1, will: 1, intuition: 1, damageReduction: 1 }
    attacks:
      - { name: Poleaxe, toHit: d20+@strength+2, damage: 1d10+@strength }

  Loom spider:
    text: Weaves tapestries of whatever it ate last.
    source: *ours
    health: 20
    defence: 13
    stats: { level: 3, spellResistance: 5, strength: 1, dexterity: 3, will: 0, intuition: 1 }
    attacks:
      - { name: Fangs, toHit: d20+4, damage: 1d8+1 }
    actions:
      Cast a thread:
        text: One foe within 30 ft resists with Dexterity at DC 6, or is bound.
        targets: 1
        recharge: 5
        do:
          - check: Resistance
            who: targets
            with: Dexterity
            against: 6
            label: '{who} resists with Dexterity'
            shows: { Fails: '{target} fails to resist' }
            then:
              Fails:
                - effect: { name: Threaded, note: Bound until a Strength check reaches 12., tags: [breakFree] }
                  keeps: { dc: 12 }

  Gilded mourner:
    text: A tomb statue that weeps, and makes others want to.
    source: *ours
    health: 26
    defence: 12
    stats: { level: 4, spellResistance: 8, strength: 2, dexterity: -1, will: 2, intuition: 0, damageReduction: 2 }
    attacks:
      - { name: Cold hand, toHit: d20+4, damage: 2d4+2 }
    actions:
      Keen:
        text: Those within 30 ft resist with Will at DC 7, or are Frightened for 2 rounds.
        targets: any
        uses: 1
        refills: encounter
        do:
          - check: Resistance
            who: targets
            with: Will
            against: 7
            label: '{who} resists with Will'
            shows: { Fails: '{target} fails to resist' }
            then:
              Fails:
                - { effect: Frightened, for: 2 rounds }

  Hour thief:
    text: A sorcerer who has lived some afternoons several times.
    source: *ours
    health: 22
    defence: 14
    stats:
      level: 5
      spellResistance: 8
      strength: 0
      dexterity: 2
      will: 3
      intuition: 1
      isCaster: true
      luckDice: 2
      cantrips: [Wink]
    attacks:
      - { name: Minute hand, toHit: d20+@dexterity+2, damage: 1d6+@dexterity }
    spells: [Wink, Rime Fetter, Yesterday’s Skin, Amber]

  Bell golem:
    text: Cast from cracked church bells. Spells ring off it.
    source: *ours
    health: 40
    defence: 11
    stats: { level: 5, spellResistance: 11, strength: 4, dexterity: -2, will: 1, intuition: -2, damageReduction: 3 }
    attacks:
      - { name: Clapper, toHit: d20+@strength+1, damage: 2d6+@strength }

  Kiln wyrm:
    text: A small dragon that nests in potteries and hoards glaze.
    source: *ours
    health: 40
    defence: 13
    stats:
      level: 6
      spellResistance: 8
      strength: 3
      dexterity: 1
      will: 1
      intuition: 1
      isCaster: true
      damageReduction: 2
      cantrips: [Dragon Twine]
    attacks:
      - { name: Bite, toHit: d20+@strength+3, damage: 2d6+@strength }
    spells: [Dragon Twine, Avarice, Kiln]
    modifiers:
      - { on: damage taken, type: fire, times: 0.5, label: Fired scales }

encounters:
  The unlicensed bridge:
    text: For levels 1 and 2. The toll has gone up since this morning.
    source: *ours
    creatures:
      - { creature: Toll cutter, count: '3' }
      - { creature: Hedge sorcerer, count: '1' }
      - { creature: Ditch hound, count: '1' }

  Vigil in the crypt:
    text: For levels 3 and 4. Somebody has kept the candles lit for a century.
    source: *ours
    creatures:
      - { creature: Gilded mourner, count: '1' }
      - { creature: Wick wraith, count: '2' }
      - { creature: Coin beetle, count: '4' }

  The stopped clock tower:
    text: For levels 5 and 6. It has been ten to three for a week.
    source: *ours
    creatures:
      - { creature: Hour thief, count: '1' }
      - { creature: Bell golem, count: '1' }
      - { creature: Loom spider, count: '1' }
