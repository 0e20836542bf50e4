game: Forged in the Dark
format: 1
about: The highest of a handful of d6, clocks, stress and trauma. Nobody rolls initiative.
credit: >-
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design,
  developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported
  license (http://creativecommons.org/licenses/by/3.0/).
hue: 30
turn order: none
clocks: true
summary: '{if side = "foe" then "Tier" else ""} {if side = "foe" then tier else playbook}'

stats:
  playbook: { default: '', grid: true }
  tier: { default: 0, min: 0, max: 6, text: The dice of a faction or an opponent., tested: false }
  hunt: { default: 0, min: 0, max: 4, section: Insight, tested: side != "foe" }
  study: { default: 0, min: 0, max: 4, section: Insight, tested: side != "foe" }
  survey: { default: 0, min: 0, max: 4, section: Insight, tested: side != "foe" }
  tinker: { default: 0, min: 0, max: 4, section: Insight, tested: side != "foe" }
  finesse: { default: 0, min: 0, max: 4, section: Prowess, tested: side != "foe" }
  prowl: { default: 0, min: 0, max: 4, section: Prowess, tested: side != "foe" }
  skirmish: { default: 0, min: 0, max: 4, section: Prowess, tested: side != "foe" }
  wreck: { default: 0, min: 0, max: 4, section: Prowess, tested: side != "foe" }
  attune: { default: 0, min: 0, max: 4, section: Resolve, tested: side != "foe" }
  command: { default: 0, min: 0, max: 4, section: Resolve, tested: side != "foe" }
  consort: { default: 0, min: 0, max: 4, section: Resolve, tested: side != "foe" }
  sway: { default: 0, min: 0, max: 4, section: Resolve, tested: side != "foe" }
  insight: { formula: (hunt > 0) + (study > 0) + (survey > 0) + (tinker > 0), tested: side != "foe" }
  prowess: { formula: (finesse > 0) + (prowl > 0) + (skirmish > 0) + (wreck > 0), tested: side != "foe" }
  resolve: { formula: (attune > 0) + (command > 0) + (consort > 0) + (sway > 0), tested: side != "foe" }

pools:
  health: { if: false }
  stress: { max: 9, harm: true, if: side != "foe" }
  trauma: { max: 4, harm: true, if: side != "foe" }
  xp: { name: XP, max: 8, starts: 0, if: side != "foe" }
  heat: { max: 9, harm: true, shared: true }
  wanted: { max: 4, harm: true, shared: true }
  coin: { starts: 2, shared: true }

# Every roll keeps its highest die. With no dice it takes the lower of two, and cannot be a critical.
checks:
  action:
    dice: &handful if trait + extra + joined > 0 then (trait + extra + joined)d6kh else 2d6kl
    outcomes:
      Critical: { when: &critical showing(6) >= 2 and trait + extra + joined > 0, tone: good }
      Success: { when: total >= 6, tone: good }
      Partial success: total >= 4
      Bad outcome: otherwise
  fortune:
    dice: *handful
    outcomes:
      Exceptional: { when: *critical, tone: good }
      Good: { when: total >= 6, tone: good }
      Mixed: total >= 4
      Poor: otherwise
  resistance:
    dice: *handful
    outcomes:
      Clears 1 stress:
        when: *critical
        do: [{ lose: 1, pool: stress, who: target }]
      No stress: { when: total >= 6, tone: good }
      Takes stress:
        when: otherwise
        do: [{ gain: 6 - total, pool: stress, who: target }]
  vice:
    dice: *handful
    outcomes:
      Sated: total <= stress
      Overindulges: otherwise

conditions:
  Lesser harm:
    note: Less effect, where it gets in the way.
  Moderate harm:
    note: One die fewer, where it gets in the way.
    modifiers: [{ on: action, dice: -1 }]
  Severe harm:
    note: Can act only with help, or by pushing.
  Retired:
    note: A fourth trauma ends a scoundrel’s career.
    tags: [cannotAct]

tables:
  Complication:
    rows:
      1: Someone saw, and will talk.
      2: The way out is no longer where it was.
      3: A rival got here first.
      4: Something valuable breaks, spills or is dropped.
      5: It takes far longer than planned. Tick a clock.
      6:
        text: It is loud, and the whole street knows.
        do: [{ gain: 1, pool: heat }]

actions:
  attack:
    if: false
    do: [{ object: A fight is an action like any other. Click Skirmish or Hunt on the card. }, { stop: true }]

  # A click on an action’s rating makes an action roll, and one on an attribute resists a consequence.
  test:
    hidden: true
    do:
      - ask: '{targets}: {action}'
      - if: tested = "insight" or tested = "prowess" or tested = "resolve"
        then:
          - { let: extra, be: 0 }
          - { check: resistance, who: targets, with: tested, label: '{who} resists with {action}' }
        else:
          - { use: act }

  act:
    hidden: true
    do:
      - { choose: position, ruling: true, public: true, options: [Controlled, Risky, Desperate], default: Risky }
      - {
          choose: impact,
          label: Effect,
          ruling: true,
          public: true,
          options: [Limited, Standard, Great],
          default: Standard,
        }
      - { choose: clock, public: true, clocks: true, label: Clock to tick }
      - { choose: pushed, by: actor, label: Push for a die (2 stress) }
      - { choose: helpers, by: actor, label: Assisted by (1 stress), people: friends, except: targets }
      - { object: Only one can assist., if: helpers.count > 1 }
      - { gain: 2, pool: stress, if: pushed, because: a push }
      - { gain: 1, pool: stress, who: helpers, because: assisting }
      - { gain: 1, pool: xp, who: targets, if: position = "Desperate", because: a desperate action }
      - { let: extra, be: pushed + (helpers.count > 0) }
      - { let: segments, be: 1 + (impact != "Limited") + (impact = "Great") }
      - let: danger
        be: if position = "Controlled" then "a minor" else if position = "Risky" then "a real" else "a severe"
      # Several who act together share the best roll, and whoever leads takes stress for each that fails.
      - { let: together, be: targets.count > 1 }
      - { let: best, be: 0 }
      # A devil’s bargain is each roller’s own to take, and never goes with a push.
      - check: action
        if: not pushed
        who: targets
        with: tested
        modifiers: [{ on: action, label: Devil’s bargain, dice: 1, offered: true }]
        then: &results
          Critical: [{ let: best, be: 3 }]
          Success: [{ let: best, be: 'max(best, 2)' }]
          Partial success: [{ let: best, be: 'max(best, 1)' }]
          Bad outcome: [{ gain: targets.count, pool: stress, if: together, because: leading the group }]
      - { check: action, if: pushed, who: targets, with: tested, then: *results }
      - { gain: segments + (best = 3), pool: clock, if: best > 0 }
      - { say: 'The group succeeds.', if: together and best > 1 }
      - { say: 'It is done, with {danger} consequence.', if: best = 1 }
      - { say: 'It goes wrong, with {danger} consequence.', if: best = 0 }

  Fortune roll:
    text: For how things turn out when no scoundrel is acting.
    do:
      - { choose: trait, label: Dice, ruling: true, public: true, from: 0, to: 8, default: 'max(tier, 1)' }
      - { choose: clock, public: true, clocks: true, label: Clock to tick }
      - { let: extra, be: 0 }
      - { use: luck }

  luck:
    hidden: true
    do:
      - check: fortune
        then:
          Exceptional: [{ gain: 5, pool: clock }]
          Good: [{ gain: 3, pool: clock }]
          Mixed: [{ gain: 2, pool: clock }]
          Poor: [{ gain: 1, pool: clock }]

  Engagement:
    text: Sets the crew’s position as the score begins. One die, and one more or fewer for each advantage or weakness.
    menu: The score
    if: side != "foe"
    do:
      - { choose: trait, label: Dice, ruling: true, public: true, from: 0, to: 6, default: 1 }
      - { let: extra, be: 0 }
      - check: fortune
        then:
          Exceptional: [{ say: 'The first obstacle is behind them, and the position is controlled.' }]
          Good: [{ say: The crew begins in a controlled position. }]
          Mixed: [{ say: The crew begins in a risky position. }]
          Poor: [{ say: The crew begins in a desperate position. }]

  Flashback:
    text: Something that was arranged beforehand. The less likely it was, the more stress it takes.
    menu: The score
    if: side != "foe"
    do:
      - { choose: price, label: Stress, ruling: true, public: true, from: 0, to: 3, default: 1 }
      - { gain: price, pool: stress, because: a flashback }

  Indulge a vice:
    text: Clears as much stress as the highest die shows, rolled with the weakest attribute.
    menu: Downtime
    if: side != "foe"
    do:
      - { let: trait, be: 'min(insight, prowess, resolve)' }
      - { let: extra, be: 0 }
      - { check: vice, as: indulged }
      - { lose: indulged.total, pool: stress }

  pick an action:
    hidden: true
    do:
      - choose: method
        by: actor
        public: true
        label: Action
        recalls: actor
        options:
          hunt: Hunt {hunt}
          study: Study {study}
          survey: Survey {survey}
          tinker: Tinker {tinker}
          finesse: Finesse {finesse}
          prowl: Prowl {prowl}
          skirmish: Skirmish {skirmish}
          wreck: Wreck {wreck}
          attune: Attune {attune}
          command: Command {command}
          consort: Consort {consort}
          sway: Sway {sway}
      - { choose: extra, by: actor, label: Bonus dice, help: As for a friend’s help., from: -4, to: 4, default: 0 }
      - { let: trait, be: method + 0 }

  Reduce heat:
    text: Roll the action that fits how it is done.
    menu: Downtime
    if: side != "foe"
    do:
      - { use: pick an action }
      - check: fortune
        then:
          Exceptional: [{ lose: 5, pool: heat }]
          Good: [{ lose: 3, pool: heat }]
          Mixed: [{ lose: 2, pool: heat }]
          Poor: [{ lose: 1, pool: heat }]

  Work on a clock:
    text: For a project, or for healing. Roll the action that fits.
    menu: Downtime
    if: side != "foe"
    do:
      - { choose: clock, by: actor, public: true, clocks: true, label: Clock to tick, recalls: actor }
      - { use: pick an action }
      - { use: luck }

triggers:
  - on: pool full
    pool: stress
    name: Trauma
    do:
      - say: '{actor} is overwhelmed, and is out of the scene.'
      - { set: 0, pool: stress }
      - { gain: 1, pool: trauma }
  - { on: pool full, pool: trauma, do: [{ effect: Retired, who: actor }] }
  - on: pool full
    pool: heat
    name: Wanted
    do:
      - { gain: 1, pool: wanted }
      - { set: overflow, pool: heat }

creatures:
  Night watch: { text: 'Tired, underpaid, and four streets from any help.', stats: { tier: 1 } }
  House guard: { text: 'Drilled, sober, and sure of every door.', stats: { tier: 2 } }
  Hungry ghost: { text: It remembers being warm., stats: { tier: 3 } }

sample:
  name: The Tallow Street vault
  characters:
    Wren: { stats: { playbook: Burglar, prowl: 2, finesse: 2, survey: 1, tinker: 1, sway: 1 } }
    Oskar: { stats: { playbook: Bruiser, skirmish: 2, command: 2, wreck: 1, hunt: 1, consort: 1 } }
    Mother Ash: { stats: { playbook: Medium, attune: 2, study: 2, sway: 1, consort: 1, prowl: 1 } }
  play:
    - add House guard
    - scene Under the chandlery
    - pool 1/4 The alarm
    - pool 2/6 The vault door
    - gain 3 heat
    - gain 4 stress Wren
    - gain 7 stress Oskar
    - effect Moderate harm on Oskar
    - effect Lantern oil for 30 minutes
    - start
    - next Wren
