// What a magic system gives the core. The core and the console know systems only through this.
import type { z } from 'zod';
import type { Breakdown, Part } from '../base/breakdown';
import type { Id, Json, JsonObject } from '../base/schemas';
import type { Expression } from '../dice/fields';
import type { Attack, Character } from '../model/character';
import type { AnyCommand } from '../model/command';
import type { PoolStyle } from '../model/counter';
import type { Effect } from '../model/effect';
import type { Modifier } from '../model/modifier';
import type { Rules } from '../model/rules';
import type { TurnOrder } from '../model/turn-order';
import type { Form } from './form';
import type { Procedure } from './procedure';
import type { NamedStep } from './scene';
import type { Game, Table } from './table';

export interface SystemPool {
  /** A word, never a number. */
  key: string;
  name: string;
  /** Null for a pool that has none, and counts up from 0. */
  max: Breakdown | null;
  /** 0 unless given. */
  min?: number;
  style: PoolStyle;
  /** More of it is worse, as with stun, so a rest takes from it. */
  countsHarm?: boolean;
  /** Its first value, if it does not begin full. */
  starts?: number;
  /** A change of its maximum leaves its value alone, where that of most pools moves as much. */
  keepsValue?: boolean;
  /** The players see it even on a foe whose statistics are secret. */
  isPublic?: boolean;
}

/** Something on a sheet that formulas can use as `@key`, and that one click can test. */
export interface Trait {
  /** Lower-case letters and underscores. */
  key: string;
  /** From before it was renamed. Formulas that the GM has typed may still use them. */
  formerKeys?: string[];
  name: string;
  /** Put into formulas. */
  value: number | string;
  /** As the sheet writes it: "+2", "d8". */
  shown: string;
  /** False for a trait that is only there for formulas. */
  testable?: boolean;
  /** Its heading on the sheet. */
  section?: string;
}

/** A button on a character's card, which the command bar and `use` also find by its label. */
export interface Action {
  label: string;
  command: AnyCommand;
  hint?: string;
  unavailable?: string | null;
  /** Those of one menu share a button. */
  menu?: string;
  /** The character's seat offers it too. */
  isPlayers?: boolean;
  /** All that it reads of its command's `effect` is known to the players, so a seat may have its odds. */
  isInTheOpen?: boolean;
  /** Its command has a `manner`, so a typed line can give it options and real dice. */
  takesOptions?: boolean;
}

/** What a class puts on a sheet. Its spells go by name. */
export interface Kit {
  attacks: Attack[];
  spells: string[];
}

export interface Rest {
  seconds: number;
  isLong: boolean;
  /** A day begins in it, or will by its end if it counts as a night's. */
  isNewDay: boolean;
}

/** What a rest gives back to one pool: a number, dice, or `all` for all that is missing. */
export interface Recovery {
  pool: string;
  amount: string;
  /** Proposed only while the rest counts as a night's. */
  needsNight?: boolean;
}

/** In a fight they come in this order: `turnEnd`, then `round` if one opens, then `turnStart`. Each follows the core's own upkeep. */
export interface Reactions {
  turnStart?(table: Table, character: Character): void;
  turnEnd?(table: Table, character: Character): void;
  round?(table: Table): void;
  encounterEnd?(table: Table): void;
  /** After recovery, and before the new day that a night's rest brings. */
  rest?(table: Table, rest: Rest & { rested: Id[] }): void;
  /** In a long wait, dawns after one that logged nothing may be skipped. */
  day?(table: Table): void;
  scene?(table: Table): void;
  /** When a game session ends. */
  session?(table: Table): void;
  effectAdded?(table: Table, effect: Effect): void;
  poolMoved?(table: Table, character: Character, pool: string): void;
}

/** A library entry as a pack writes it: a creature's spells and an encounter's creatures go by name. */
export interface EntryText<Data = JsonObject> {
  name: string;
  description?: string;
  tags?: string[];
  /** Where it comes from, which the library shows: a book, or `OUR_OWN`. */
  source?: string;
  data: Data;
}

export type SpellText = EntryText & { description: string };

/** The source of what was written for Spellwarden, and is in no rulebook. */
export const OUR_OWN = 'Spellwarden’s own';

/** Sets up a sample campaign by the commands that a GM would give. */
export interface SampleTable {
  /** Runs a command, answering its prompts with their defaults. */
  play: (command: AnyCommand) => void;
  /** The same for a line of the command bar. */
  type: (line: string) => void;
  character: (name: string) => Id;
  spell: (name: string) => Id;
}

/** How a game weighs an encounter: what each foe costs, against what each of the party adds to each grade. */
export interface BudgetDesign {
  unit: string;
  cost: Expression;
  grades: Record<string, Expression>;
}

/** How a sheet is set out for a creature that has no text of its own. A line is a template, or stats and sections. */
export interface StatBlockDesign {
  scores?: string[];
  lines?: Record<string, string | string[]>;
}

/** A roll for initiative, once modifiers have changed it. */
export interface InitiativeCheck {
  dice: string;
  /** The single-use effects that it uses up. */
  spends: Id[];
  /** The labels of the modifiers that have been ticked or unticked. */
  switched: string[];
  /** A modifier is offered or would be used up, so somebody has to be asked. */
  isChoice: boolean;
}

export interface GameSystem {
  id: string;
  name: string;
  /** One line for the welcome page. */
  tagline: string;
  /** Whom it is by and under what licence, as that licence asks. */
  credit?: string;
  /** The accent colour's hue, in OKLCH degrees. */
  hue: number;
  roundSeconds: number;
  /** A formula over traits. */
  initiative: string;
  /** What a new campaign starts with. Rolled once if not given. */
  turnOrder?: TurnOrder;
  lowestFirst?: boolean;
  /** The roll to hit that is proposed for someone with no saved attack, as a formula over traits. A d20 if not given. */
  usualAttack?: string;
  /** What the game calls health and defence, and someone who is defeated. */
  terms: { health: string; defence: string; defeated?: string; partyDefeated?: string };
  /** What we take for granted where the rulebook is silent, shown beside the house rules. */
  assumptions: string[];

  /** Every field of these has a default or is optional, and a `meta` with its title. */
  sheet: z.ZodObject;
  spell: z.ZodObject;
  houseRules: z.ZodObject;
  /** The effect tags and modifiable stats that the system reads, with their labels. */
  tags: Record<string, string>;
  stats: Record<string, string>;

  /** The GM adds stats as they go, which the campaign's settings list. */
  takesStats?: boolean;
  /** The GM's own short pools are drawn as clocks. */
  drawsClocks?: boolean;
  /** Anyone can be given spells, and is a caster once they have one. */
  isMagicOpen?: boolean;

  /** What the mechanics run: checks, conditions, tables, actions and triggers. */
  rules: Rules;
  /** What is truly this game's own, for its rules to call by name: `id/verb`. */
  steps?: Record<string, NamedStep>;
  /** The names that those steps give a value, which a file's formulas may therefore use. */
  namesFromSteps?: string[];

  /**
   * What a formula's name stands for, by its `nameKey`. Where this gives nothing, it is a trait or a pool. The answer
   * is kept with the sheet, as are the traits' values, so one that rests on anything else must call `unsteady`.
   */
  stat?(game: Game, character: Character, key: string): Json | undefined;
  /** What a check made with a stat knows as `trait`, if that is not the stat itself. */
  bonusIn?: (game: Game, character: Character, stat: string, check: string) => number | undefined;
  kit?: (game: Game, character: Character) => Kit;
  /** If the sheet lacks what a stat needs, this asks for it and gives the fields to keep. */
  askForStat?(form: Form, character: Character, name: string): JsonObject | undefined;
  /** Those that follow from a sheet, such as a talent's die. */
  modifiers?(character: Character): Partial<Modifier>[];
  /** Those that come and go in play with no effect to bear them, such as a carried item's. */
  passingModifiers?(game: Game, character: Character): readonly Partial<Modifier>[];
  /** Those that follow from an effect's own. They count as the effect's, so a roll can use it up. */
  lentBy?(effect: Effect): Partial<Modifier>[];
  /** Those that come with their class. */
  powers?: (
    character: Character,
  ) => Pick<Rules & Pick<Character, 'innate'>, 'actions' | 'modifiers' | 'triggers' | 'innate'> | undefined;
  /** Where the game derives it and the GM has not typed one. */
  defence?(game: Game, character: Character): number | null;
  /** The stats that are typed or have formulas, as those of a game file do. None is worked out in code. By key. */
  statNames?: ReadonlyMap<string, string>;
  /** The pools that only some have. To a formula, such a pool is 0 for the others. */
  poolKeys?: ReadonlySet<string>;
  /** The pools that belong to the whole party. */
  sharedPools?(game: Game): SystemPool[];
  /** A spell's line in the cast prompt, if not its summary. */
  spellHint?(caster: Character, spell: JsonObject): string;
  /** Whether the spell is fit to be proposed, as one that the caster can pay for is. */
  isSpellReady?(game: Game, caster: Character, spell: JsonObject): boolean;

  /** If some are `wanted`, by their `nameKey`, the others may be left out. */
  traits(game: Game, character: Character, wanted?: readonly string[]): readonly Trait[];
  /** Enough of them to hold all that `stat` does not give, if that is fewer. Each name that is no stat is sought here. */
  otherTraits?: GameSystem['traits'];
  /** None for a non-caster. If one is `wanted`, by the `nameKey` of its key or name, the others may be left out. */
  pools(game: Game, character: Character, wanted?: string): SystemPool[];
  /** The maximum health, where the game derives it and the GM has not typed one. */
  health?(game: Game, character: Character): Breakdown | null;
  /** False for those whose game has no use for health, which is then not shown unless the GM gives them some. */
  hasHealth?: (game: Game, character: Character) => boolean;
  /** Nobody is down or defeated for being at 0 health. */
  standsAtZero?: boolean;
  /** What their effects add to that maximum, or take from it. */
  healthChanges?: (game: Game, character: Character, base: number) => Part[];
  /** Their roll for initiative. Its modifiers are listed in the form, or else are `switched` as in an earlier one. */
  initiativeCheck: (
    game: Game,
    character: Character,
    dice: string,
    form: Form,
    switched?: readonly string[],
  ) => InitiativeCheck;
  reduction?(game: Game, character: Character): Part[];
  /** A few words under the name: "Level 3 caster". */
  summary(game: Game, character: Character): string;
  /** Derived numbers for the sheet and the card. */
  figures(game: Game, character: Character): Breakdown[];
  /** What they carry, for their seat's sheet. */
  items?(game: Game, character: Character): { name: string; shown: string }[];
  isCaster: (game: Game, character: Character) => boolean;
  /** A few words on a spell in a list: "Level 2 evocation". */
  spellSummary: (spell: JsonObject) => string;
  /** What each `@variable` of a spell's amounts and durations is, in words with no apostrophe. */
  spellVariables?: Record<string, string>;
  /** The part of a turn that it takes, as an action's `takes` is. */
  spellTakes?: (spell: JsonObject) => string;
  /** Why a sheet and its spells break the rules, if they do. The GM may overrule it. */
  objection?(table: Table, character: Character): string | null;
  /** The sheet with what play has added to it, for a character who leaves in an export. */
  sheetToExport?(game: Game, character: Character): JsonObject;
  recovery(game: Game, character: Character, rest: Rest): Recovery[];
  /** Why no wait or rest may begin now, if none may. The GM may overrule it. */
  whyClockStops?(game: Game): string | null;

  /** Beyond casting and trait tests. */
  actions(game: Game, character: Character): Action[];
  /** Those that only their seat has. The `game` is as that seat knows it. */
  seatActions?(game: Game, character: Character): Action[];
  /** The commands whose prompts can reach a seat although they are about an effect that goes by a false name. */
  commandsAtDisguises?: readonly string[];
  /** The game's own commands, named `id/verb`. */
  procedures: Record<string, Procedure>;
  reactions: Reactions;

  spellbook: SpellText[];
  /** See `CreatureText`. */
  bestiary?: EntryText<object>[];
  /** See `EncounterText`. */
  encounters?: EntryText<object>[];
  /** What its `Book` holds besides, for a file that extends it to name. */
  namesInBook?: Record<'creatures' | 'spells', string[]>;
  budget?: BudgetDesign;
  statBlock?: StatBlockDesign;
  sample?: { name: string; setUp(table: SampleTable): void };
}
