# The rolls, and what each move does to the numbers. The moves' text and the oracles are added as the app is built:
# a move rolls, shows its text for that outcome, and then runs the action "after" it, if there is one here.
game: Ironsworn
format: 1
about: One die against two, momentum, vows and oracles.
credit: >-
  This work is based on Ironsworn (found at www.ironswornrpg.com), created by Shawn Tomkin, and licensed for our use under
  the Creative Commons Attribution 4.0 International license (https://creativecommons.org/licenses/by/4.0/). Its moves and
  oracles come from rsek’s Datasworn, with their links and emphasis taken out.
hue: 225
turn order: none
summary: '{if side = "foe" then rank else ""}'

stats:
  edge: &stat { default: 1, min: 0, max: 4, signed: true, tested: side != "foe" }
  heart: *stat
  iron: *stat
  shadow: *stat
  wits: *stat
  rank:
    { options: [Troublesome, Dangerous, Formidable, Extreme, Epic], default: Dangerous, text: For a foe., grid: false }
  debilities:
    { formula: Wounded + Shaken + Unprepared + Encumbered + Maimed + Corrupted + Cursed + Tormented, grid: false }
  # A progress track has ten boxes of four ticks. These many are marked for each harm.
  ticks:
    {
      formula: 'if rank = "Troublesome" then 12 else if rank = "Dangerous" then 8 else if rank = "Formidable" then 4 else if rank = "Extreme" then 2 else 1',
      grid: false,
    }

pools:
  health: { max: 5, falls: false, refills: never, if: side != "foe" }
  spirit: { max: 5, if: side != "foe" }
  momentum: { min: -6, max: 10 - debilities, starts: 2, if: side != "foe" }
  experience: { if: side != "foe" }
  progress: { max: 40, starts: 0, public: true, if: side = "foe" }
  supply: { max: 5, shared: true }

checks:
  action:
    dice: d6[Action]
    beside: d10[First] + d10[Second]
    add: trait
    words: d6{bonus} against two d10
    readings:
      # Negative momentum cancels an action die that matches it.
      score: min(10, total - (if natural = -momentum then natural else 0))
      hits: (score > first) + (score > second)
      burnt: (max(score, momentum) > first) + (max(score, momentum) > second)
      match: first = second
    outcomes: &outcomes
      Strong hit: hits = 2
      Weak hit: hits = 1
      Miss: otherwise
  progress:
    dice: boxes
    beside: d10[First] + d10[Second]
    words: '{dice} against two d10'
    readings:
      hits: (boxes > first) + (boxes > second)
      match: first = second
    outcomes: *outcomes

conditions:
  Wounded: { note: No health can be regained. }
  Shaken: { note: No spirit can be regained. }
  Unprepared: { note: No supply can be regained. }
  Encumbered: { note: Carrying too much. }
  Maimed: { note: A wound for life. }
  Corrupted: { note: Marked for life. }
  Cursed: { note: Bound to a quest by death itself. }
  Tormented: { note: Bound to a quest by a dark vision. }

actions:
  attack:
    if: false
    do: [{ object: Strike or Clash instead. }, { stop: true }]

  test:
    hidden: true
    do:
      - each: targets
        acts: true
        do:
          - ask: '{actor}: {action}'
          - { choose: adds, by: actor, from: -4, to: 9, default: 0 }
          - { check: action, with: tested, add: adds, as: rolled }
          - use: burn

  # Given the `trait` to roll with. Like a progress roll, it names the number of `hits`.
  action roll:
    hidden: true
    do:
      - { choose: adds, by: actor, from: -4, to: 9, default: 0 }
      - { check: action, add: adds, as: rolled }
      - use: burn

  burn:
    hidden: true
    do:
      - { let: hits, be: rolled.hits }
      - { say: Negative momentum cancels the action die., if: 'rolled.score < min(10, rolled.total)' }
      - if: rolled.burnt > hits
        then:
          - { let: better, be: if rolled.burnt = 2 then "strong" else "weak" }
          - { let: burns, be: false }
          - say: '{actor} has the momentum for a {better} hit.'
          # To cancel a question that comes after the roll is to say no, and the result stands.
          - try:
              - ask: '{actor} could burn momentum'
              - { choose: burns, by: actor, label: 'Burn {momentum} momentum for a {better} hit' }
          - if: burns
            then:
              - { set: 'max(0, 2 - debilities)', pool: momentum, because: burnt }
              - { let: hits, be: rolled.burnt }
              - say: '{actor} burns momentum, for a {better} hit.'
      - { say: The challenge dice match. Something unexpected happens., if: rolled.match }

  # A vow, a journey or the bonds is a pool of the GM’s with 40 ticks: `pool 0/40 Find the drover`.
  pick a track:
    hidden: true
    do:
      - { choose: track, by: actor, public: true, clocks: true, recalls: action }
      - { note: 'No track is chosen. To make one, type “pool 0/40 Its name”.', if: not track }

  progress roll:
    hidden: true
    do:
      - if: targets.count > 0
        then: [{ let: boxes, be: target.progress / 4, label: Progress }]
        else:
          - use: pick a track
          - { let: boxes, be: if track then track.value / 4 else 0, label: Progress }
      - { check: progress, as: rolled }
      - { let: hits, be: rolled.hits }
      - { say: The challenge dice match. Something unexpected happens., if: rolled.match }

  mark progress:
    hidden: true
    do:
      - use: pick a track
      - choose: pace
        by: actor
        public: true
        label: Its rank
        options: [Troublesome, Dangerous, Formidable, Extreme, Epic]
        default: Dangerous
        recalls: track.key
        then:
          Troublesome: [{ gain: 12, pool: track }]
          Dangerous: [{ gain: 8, pool: track }]
          Formidable: [{ gain: 4, pool: track }]
          Extreme: [{ gain: 2, pool: track }]
          Epic: [{ gain: 1, pool: track }]

  before Strike: &armed
    hidden: true
    do: [{ choose: harm, by: actor, from: 1, to: 5, default: 2 }]
  after Strike:
    hidden: true
    do: [{ gain: (harm + (hits = 2)) * target.ticks, pool: progress, who: target, if: hits > 0 and targets.count > 0 }]
  before Clash: *armed
  after Clash:
    hidden: true
    do:
      - { let: opening, be: false }
      - try: [{ choose: opening, by: actor, label: 'One more harm, in place of a point of momentum', if: hits = 2 }]
      - { gain: 1, pool: momentum, if: hits = 2 and not opening }
      - { gain: (harm + opening) * target.ticks, pool: progress, who: target, if: hits > 0 and targets.count > 0 }
  # A weak hit ends it too, at a price.
  after End the Fight:
    hidden: true
    do: [{ defeat: targets, if: hits > 0 }]

  before Endure Harm:
    hidden: true
    do:
      - { choose: harm, ruling: true, public: true, from: 0, to: 5, default: 1 }
      - { lose: 'max(0, harm - health)', pool: momentum }
      - { lose: 'min(harm, health)', pool: health }
  after Endure Harm:
    hidden: true
    do:
      - { let: recovers, be: false }
      - if: hits = 2 and health > 0 and not Wounded
        try: [{ choose: recovers, by: actor, label: Trade a point of momentum for one of health }]
      - { gain: 1, pool: health, if: recovers }
      - { use: endure }
  before Endure Stress:
    hidden: true
    do:
      - { choose: stress, ruling: true, public: true, from: 0, to: 5, default: 1 }
      - { lose: 'max(0, stress - spirit)', pool: momentum }
      - { lose: stress, pool: spirit }
  after Endure Stress:
    hidden: true
    do:
      - { let: recovers, be: false }
      - if: hits = 2 and spirit > 0 and not Shaken
        try: [{ choose: recovers, by: actor, label: Trade a point of momentum for one of spirit }]
      - { gain: 1, pool: spirit, if: recovers }
      - { use: endure }
  endure:
    hidden: true
    do:
      - { gain: 1, pool: momentum, if: hits = 2 and not recovers }
      - { lose: 1, pool: momentum, if: hits = 0 or recovers }

  after Face Danger: &oneOnStrong
    hidden: true
    do: [{ gain: 1, pool: momentum, if: hits = 2 }]
  after Draw the Circle: *oneOnStrong
  after Gather Information: &oneForEachHit
    hidden: true
    do: [{ gain: hits, pool: momentum }]
  after Swear an Iron Vow: *oneForEachHit
  after Enter the Fray: &twoOnStrong
    hidden: true
    do: [{ gain: 2, pool: momentum, if: hits = 2 }]
  after Battle: *twoOnStrong
  after Compel:
    hidden: true
    do: [{ gain: 1, pool: momentum, if: hits > 0 }]
  after Secure an Advantage:
    hidden: true
    do:
      - { gain: 1, pool: momentum, if: hits = 1 }
      - if: hits = 2
        then:
          - choose: advantage
            by: actor
            options: { momentum: Two momentum, next: A bonus to the next move }
            then:
              momentum: [{ gain: 2, pool: momentum }]
              next: [{ effect: { name: In control, singleUse: true, modifiers: [{ on: action, add: 1 }] }, who: actor }]
  after Resupply:
    hidden: true
    do:
      - if: hits > 0 and not Unprepared
        then:
          - { let: found, be: 2 }
          - {
              choose: found,
              by: actor,
              label: 'Supply, each for a point of momentum',
              from: 0,
              to: 2,
              default: 1,
              if: hits = 1,
            }
          - { gain: found, pool: supply }
          - { lose: found, pool: momentum, if: hits = 1 }
  after Undertake a Journey:
    hidden: true
    do:
      - if: hits > 0
        then:
          - { let: hurries, be: false }
          - { choose: hurries, by: actor, label: 'Hurry, trading a supply for momentum', if: hits = 2 }
          - use: mark progress
          - { gain: 1, pool: momentum, if: hurries }
          - { lose: 1, pool: supply, if: hits = 1 or hurries }
  after Reach a Milestone: { hidden: true, do: [{ use: mark progress }] }

triggers:
  - { on: pool empty, pool: supply, name: Out of supply, do: [{ effect: Unprepared, who: party }] }

creatures:
  Fen wolf: { text: 'It hunts at the edge of the firelight, and never alone.', stats: { rank: Dangerous } }
  Toll-taker: { text: 'He has a bridge, an axe and nothing to lose.', stats: { rank: Troublesome } }
  Barrow king: { text: Still waiting for an oath to be kept., stats: { rank: Extreme } }

sample:
  name: The drover’s debt
  characters:
    Sigrun: { stats: { edge: 2, heart: 1, iron: 3, shadow: 1, wits: 2 } }
    Teodor: { stats: { edge: 1, heart: 3, iron: 1, shadow: 2, wits: 2 } }
  play:
    - add Fen wolf
    - scene The ford at dusk
    - pool 12/40 Find the drover
    - gain 5 momentum Sigrun
    - gain 16 progress Fen wolf
    - spend 2 supply
    - effect Shaken on Teodor
    - effect Daylight for 20 minutes
    - start
    - next Sigrun
