// The parts of a game that have a page of their own: any key of the file that holds many things.
import BookOpen from '@lucide/svelte/icons/book-open';
import Dices from '@lucide/svelte/icons/dices';
import Gauge from '@lucide/svelte/icons/gauge';
import Ghost from '@lucide/svelte/icons/ghost';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Hash from '@lucide/svelte/icons/hash';
import List from '@lucide/svelte/icons/list';
import Map from '@lucide/svelte/icons/map';
import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
import Sparkles from '@lucide/svelte/icons/sparkles';
import Swords from '@lucide/svelte/icons/swords';
import Table from '@lucide/svelte/icons/table';
import TrendingUp from '@lucide/svelte/icons/trending-up';
import Zap from '@lucide/svelte/icons/zap';
import type { Component } from 'svelte';
import { capitalized } from '@shared/base/words';
import type { LayoutOf } from '@shared/definition/layout';
import { plainHelp } from '../builder/wording';

export interface Part {
  key: string;
  title: string;
  about: string;
  icon: Component;
  layout: LayoutOf<'named' | 'list'>;
  /** Each thing in it has a page. Otherwise they are all on the part's. */
  hasPages: boolean;
}

const KNOWN: Record<string, [icon: Component, about?: string]> = {
  stats: [Hash, 'The numbers on everyone’s sheet. Any formula can use them, and one click at the table tests one.'],
  pools: [Gauge, 'Whatever goes up and down in play: health, mana, stress, or a clock that the party shares.'],
  checks: [Dices, 'The ways of rolling. A check is some dice, and the outcomes that they can come to.'],
  conditions: [Sparkles, 'What can be on someone for a while, and what it does to them meanwhile.'],
  tables: [Table, 'Lists to roll on. A row can be read out, and can make things happen.'],
  actions: [Swords, 'What characters can do. Each is a button on their card, and a list of steps.'],
  triggers: [Zap, 'Steps that run by themselves, when their moment comes.'],
  settings: [SlidersHorizontal, 'Options that a GM of this game finds under House rules, and that formulas can read.'],
  classes: [GraduationCap, 'Kinds of character. Each sheet picks one, and gets its numbers, actions and modifiers.'],
  spells: [BookOpen, 'Spells that come with the game, for the library.'],
  creatures: [Ghost, 'Creatures that come with the game, for the library.'],
  encounters: [Map, 'Prepared fights that come with the game, for the library.'],
  modifiers: [TrendingUp, 'Standing changes that everyone has.'],
};

const SMALL = ['stats', 'pools', 'settings', 'spell fields'];

export function partsOf({ keys }: LayoutOf<'fields'>): Part[] {
  const order = [...new Set([...Object.keys(KNOWN), ...keys.map(({ key }) => key)])];
  return order.flatMap((key) => {
    const layout = keys.find((one) => one.key === key);
    if ((layout?.kind !== 'named' && layout?.kind !== 'list') || layout.item.kind !== 'fields') return [];
    const [icon = List, about = plainHelp(layout.description)] = KNOWN[key] ?? [];
    return {
      key,
      title: capitalized(key),
      about,
      icon,
      layout,
      hasPages: layout.kind === 'named' && !SMALL.includes(key),
    };
  });
}
