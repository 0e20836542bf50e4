// A system's own components, found by their place: `systems/ID/NAME.svelte`.
import type { Component } from 'svelte';
import type { Json, JsonObject } from '@shared/base/schemas';
import type { Character } from '@shared/model/character';

/** Any other name is a prompt's panel, called `ID/NAME` in `Form.panel`. */
export interface PanelProps {
  value: Json;
  data: Json;
  onchange: (value: Json) => void;
}

/** `Sheet.svelte` is drawn instead of the generic form for the system's sheet. */
export interface SheetProps {
  value: JsonObject;
  knownSpells: readonly string[];
  onchange: (value: JsonObject) => void;
}

/** `Card.svelte` is added to a character's card at the table. */
export interface CardProps {
  character: Character;
}

const components = import.meta.glob<unknown>('./*/*.svelte', { eager: true, import: 'default' });

export const panelNamed = (name: string) => components[`./${name}.svelte`] as Component<PanelProps> | undefined;
export const sheetFor = (system: string) => components[`./${system}/Sheet.svelte`] as Component<SheetProps> | undefined;
export const cardFor = (system: string) => components[`./${system}/Card.svelte`] as Component<CardProps> | undefined;
