import { ipcMain, type WebContents } from 'electron';
import type { z } from 'zod';
import { Refusal, type Result } from '@shared/base/refusal';
import { checked } from '@shared/base/schemas';
import { CALLS, type CallName, type Handlers } from '@shared/contract/contract';

/** Answers each call of the contract, after checking its input. A window that may not make the call gets nothing. */
export function serveCalls(handlers: Handlers, windows: { console: WebContents }): void {
  for (const name of Object.keys(CALLS) as CallName[]) {
    const { input, from } = CALLS[name];
    const handler = handlers[name] as (input: unknown) => unknown;
    ipcMain.on(`call:${name}`, ({ sender, senderFrame }, number: number, raw: unknown) => {
      if (sender !== windows[from] || senderFrame !== sender.mainFrame) return;
      void resultOf(() => handler(checked(input as z.ZodType, raw))).then((result) => {
        if (!sender.isDestroyed()) sender.send(`reply:${number}`, result);
      });
    });
  }
}

async function resultOf(action: () => unknown): Promise<Result<unknown>> {
  try {
    return { ok: true, value: await action() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, reason: error.message, overridable: error.overridable };
    console.error(error);
    return { ok: false, reason: `That went wrong, and nothing has changed: ${String(error)}` };
  }
}
