// Edits to sheets that the campaign has not taken yet. They outlive the dialog, and the app.
import { z } from 'zod';
import { jsonObject, type JsonObject } from '@shared/schemas';
import type { Character } from '@shared/state/character';
import { Kept } from '../../workspace/kept.svelte';
import { session } from '../session.svelte';

const drafts = new Kept<Record<string, JsonObject>>('sheetDrafts', {}, z.record(z.string(), jsonObject));

/** An id alone would not do: every campaign has the same ones. */
export const draftKey = ({ id, name }: Character): string => `${session.snapshot?.fileName}/${id}/${name}`;

export const keptEdits = (key: string): JsonObject => drafts.value[key] ?? {};

export function keepEdits(key: string, edits: JsonObject): void {
  drafts.value = { ...drafts.value, [key]: edits };
}

export function forgetEdits(key: string): void {
  drafts.value = Object.fromEntries(Object.entries(drafts.value).filter(([other]) => other !== key));
}
