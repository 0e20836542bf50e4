// Edits to sheets that the campaign has not taken yet. They outlive the dialog, and the app.
import { z } from 'zod';
import { jsonObject, type JsonObject } from '@shared/base/schemas';
import { isSame } from '@shared/kernel/changes';
import type { Character } from '@shared/model/character';
import { Kept } from '../../workspace/kept.svelte';
import { session } from '../session.svelte';

const drafts = new Kept<Record<string, JsonObject>>('sheetDrafts', {}, z.record(z.string(), jsonObject));

/** An id alone would not do: every campaign has the same ones. */
export const draftKey = ({ id, name }: Character): string => `${session.snapshot?.fileName}/${id}/${name}`;

const sheetIn = ({ sheet = {} }: JsonObject) => sheet as JsonObject;

function differing(before: JsonObject, after: JsonObject): JsonObject {
  const fields = Object.keys({ ...before, ...after }).filter((field) => !isSame(before[field], after[field]));
  return Object.fromEntries(fields.map((field) => [field, after[field]]));
}

/** Field by field, in the system's sheet too, so that edits which waited do not take back a level gained meanwhile. */
export function editsBetween(before: JsonObject, after: JsonObject): JsonObject {
  const edits = differing(before, after);
  return 'sheet' in edits ? { ...edits, sheet: differing(sheetIn(before), sheetIn(after)) } : edits;
}

/** The edits as `editCharacter` takes them. */
export const changesTo = (original: JsonObject, edits: JsonObject): JsonObject =>
  'sheet' in edits ? { ...edits, sheet: { ...sheetIn(original), ...sheetIn(edits) } } : edits;

export const keptEdits = (key: string): JsonObject => drafts.value[key] ?? {};

export function keepEdits(key: string, edits: JsonObject): void {
  drafts.value = { ...drafts.value, [key]: edits };
}

export function forgetEdits(key: string): void {
  drafts.value = Object.fromEntries(Object.entries(drafts.value).filter(([other]) => other !== key));
}
