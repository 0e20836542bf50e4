// How each kind of step is offered and drawn. One that is not here is offered last, by its verb.
import Ban from '@lucide/svelte/icons/ban';
import CircleDot from '@lucide/svelte/icons/circle-dot';
import CircleMinus from '@lucide/svelte/icons/circle-minus';
import CirclePlus from '@lucide/svelte/icons/circle-plus';
import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
import Dice5 from '@lucide/svelte/icons/dice-5';
import Dices from '@lucide/svelte/icons/dices';
import Equal from '@lucide/svelte/icons/equal';
import Eraser from '@lucide/svelte/icons/eraser';
import Ghost from '@lucide/svelte/icons/ghost';
import HeartPulse from '@lucide/svelte/icons/heart-pulse';
import Hourglass from '@lucide/svelte/icons/hourglass';
import MessageSquare from '@lucide/svelte/icons/message-square';
import Play from '@lucide/svelte/icons/play';
import Repeat from '@lucide/svelte/icons/repeat';
import Sparkles from '@lucide/svelte/icons/sparkles';
import Split from '@lucide/svelte/icons/split';
import Swords from '@lucide/svelte/icons/swords';
import Table from '@lucide/svelte/icons/table';
import Tag from '@lucide/svelte/icons/tag';
import Users from '@lucide/svelte/icons/users';
import type { Component } from 'svelte';
import { capitalized } from '@shared/base/words';
import { VERBS } from '@shared/definition/layout';
import type { Verb } from '@shared/model/steps';

export interface VerbLook {
  title: string;
  icon: Component;
  /** A colour of the theme's. */
  colour: string;
}

const look = (title: string, icon: Component, colour = 'muted'): VerbLook => ({ title, icon, colour });

const LOOKS: Partial<Record<Verb, VerbLook>> = {
  check: look('Make a check', Dices, 'accent'),
  table: look('Roll on a table', Table, 'accent'),
  damage: look('Deal damage', Swords, 'bad'),
  heal: look('Heal', HeartPulse, 'good'),
  spend: look('Spend from a pool', CircleMinus, 'warn'),
  gain: look('Add to a pool', CirclePlus, 'warn'),
  effect: look('Start a condition', Sparkles, 'magic'),
  remove: look('End a condition', Eraser, 'magic'),
  if: look('If, or else', Split),
  say: look('Write in the log', MessageSquare),
  lose: look('Lose from a pool', CircleMinus, 'warn'),
  set: look('Set a pool', Equal, 'warn'),
  roll: look('Roll some dice', Dice5, 'accent'),
  let: look('Name a value', Tag),
  choose: look('Ask the GM', CircleQuestionMark),
  each: look('For each person', Users),
  among: look('For only some', Users),
  repeat: look('Repeat', Repeat),
  use: look('Use an action', Play),
  summon: look('Summon', Ghost, 'magic'),
  wait: look('Wait on a timer', Hourglass),
  stop: look('Stop here', Ban),
  object: look('Forbid the action', Ban),
  note: look('Remark in the prompt', MessageSquare),
  ask: look('Open a new prompt', CircleDot),
  odds: look('List in the odds', CircleDot),
  try: look('Let it be cancelled', CircleDot),
  step: look('A game’s own step', CircleDot),
};

export const lookOf = (verb: Verb): VerbLook => LOOKS[verb] ?? look(capitalized(verb), CircleDot);

export const OFFERED_VERBS = [...new Set([...(Object.keys(LOOKS) as Verb[]), ...VERBS])];

/** So many of those are offered at first. */
export const COMMON_VERBS = 10;
