import type { Component } from 'svelte';

export interface MenuItem {
  label: string;
  icon?: Component;
  keys?: string;
  disabled?: boolean;
  run: () => unknown;
}
