export const LIMITS = {
  combatants: 1_000,
  effects: 5_000,
  libraryEntries: 50_000,
  dice: 1_000,
  sides: 10_000,
  expressionLength: 500,
  nesting: 20,
  name: 200,
  note: 100_000,
  /** Any number that the GM types or rolls. Far inside the range where sums stay exact. */
  amount: 1_000_000_000,
  /** Run by one command, and how deep triggers may set off others. */
  steps: 10_000,
  chain: 50,
  /** A game file's characters, and how deep its values are nested. */
  gameFile: 5_000_000,
  gameDepth: 50,
  /** Of a game. It can have as many pools, classes and settings, and a list as many triggers or modifiers. */
  stats: 200,
  /** How often other stats may be read in working out one. */
  statsDrawnOn: 200,
  /** In the units of `effort.ts`: for all the rules that one command runs, and for a prompt or its odds. */
  effort: 4_000_000,
  effortOfPrompt: 4_000_000,
  /** A command gets this much more for each character, so that it can reach them all however many they are. */
  effortEach: 20_000,
  /** For trying a game file's sample, which is done away from the console. */
  effortOfSample: 40_000_000,
  jumpYears: 100,
  eventsPerJump: 10_000,
} as const;
