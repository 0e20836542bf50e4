import { randomUUID } from 'node:crypto';
import { app, BrowserWindow, session } from 'electron';
import { refuse } from '@shared/base/refusal';

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH'];

/** The pages being printed. They are served from memory, so that no secret is left behind in a temporary file. */
const pages = new Map<string, string>();

/** A session of its own, kept in memory, in which every web address is answered here and none reaches the network. */
function printingSession(): Electron.Session {
  const printing = session.fromPartition('printing', { cache: false });
  if (!printing.protocol.isProtocolHandled('https')) {
    const headers = { 'content-type': 'text/html; charset=utf-8' };
    printing.protocol.handle('https', ({ url }) => new Response(pages.get(url), { headers }));
  }
  return printing;
}

export async function printed(page: string): Promise<Uint8Array> {
  const address = `https://chronicle.invalid/${randomUUID()}`;
  pages.set(address, page);
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printingSession(), sandbox: true, javascript: false, spellcheck: false },
  });
  try {
    await window.loadURL(address);
    return await window.webContents.printToPDF({
      pageSize: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  } catch (error) {
    return refuse(`The pages could not be laid out (${(error as Error).message}). Try one session at a time, or HTML.`);
  } finally {
    pages.delete(address);
    window.destroy();
  }
}
