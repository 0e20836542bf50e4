import type { Component } from 'svelte';
import type { MenuItem } from '@ui/menu-item';
import { IS_MAC } from './chords';

/** One object behind a button, a key, a menu item and the command bar. */
export interface Action {
  label: string;
  /** As `chordOf` names them. */
  keys?: string;
  icon?: Component;
  run: () => unknown;
}

const KEY_NAMES: Record<string, string> = {
  $mod: IS_MAC ? '⌘' : 'Ctrl',
  Alt: IS_MAC ? '⌥' : 'Alt',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

export const keysInWords = (keys: string): string =>
  keys
    .split('+')
    .map((key) => KEY_NAMES[key] ?? key)
    .join('+');

export const tooltip = ({ label, keys }: Action): string => (keys ? `${label} (${keysInWords(keys)})` : label);

export const asMenuItem = (action: Action): MenuItem => ({ ...action, keys: action.keys && keysInWords(action.keys) });
