// What has been entered into each waiting prompt. It is kept in the workspace, so it outlives a restart.
import type { Prompt } from '@shared/engine/waiting';
import type { Answer } from '@shared/kernel/run';
import { workspace } from '../../workspace/workspace';
import { session } from '../session.svelte';

export const draftKeyOf = ({ id, title }: Prompt): string => `${session.snapshot?.fileName} ${id} ${title}`;

export const draftAt = (key: string): Answer => workspace.promptDrafts.value[key] ?? { values: {}, faces: {} };

/** Also drops the drafts of prompts that wait no more. */
export function keepDraft(key: string, draft: Answer): void {
  const waiting = session.prompts.map(draftKeyOf);
  workspace.promptDrafts.value = { ...draftsWhere((other) => waiting.includes(other)), [key]: draft };
}

export function forgetDraft(key: string): void {
  workspace.promptDrafts.value = draftsWhere((other) => other !== key);
}

const draftsWhere = (isKept: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(workspace.promptDrafts.value).filter(([key]) => isKept(key)));
