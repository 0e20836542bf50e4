import { ipcMain, type WebContents } from 'electron';
import type { z } from 'zod';
import { CALLS, type CallName, type Handlers } from '@shared/contract';
import { Refusal, refuse, type Result } from '@shared/refusal';
import { checked } from '@shared/schemas';

/** Answers each call of the contract, after checking its sender and its input. */
export function serveCalls(handlers: Handlers, windows: { console: WebContents }): void {
  for (const name of Object.keys(CALLS) as CallName[]) {
    const { input, from } = CALLS[name];
    const handler = handlers[name] as (input: unknown) => unknown;
    ipcMain.handle(`call:${name}`, async ({ senderFrame }, raw: unknown): Promise<Result<unknown>> => {
      try {
        if (senderFrame !== windows[from].mainFrame) refuse('This window may not do that.');
        return { ok: true, value: await handler(checked(input as z.ZodType, raw)) };
      } catch (error) {
        if (error instanceof Refusal) return { ok: false, reason: error.message, overridable: error.overridable };
        console.error(error);
        return { ok: false, reason: `That went wrong, and nothing has changed: ${String(error)}` };
      }
    });
  }
}
