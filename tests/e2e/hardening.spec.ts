import { expect, test } from './app';

test('the console is sandboxed, and can reach nothing but the contract', async ({ app }) => {
  const page = await app.launch('Hardened.spellwarden');
  expect(page.url()).toBe('spellwarden://app/console/index.html');
  expect(await page.evaluate(() => [typeof globalThis.require, typeof globalThis.process])).toEqual([
    'undefined',
    'undefined',
  ]);

  const inlineScriptRan = await page.evaluate(() => {
    const script = Object.assign(globalThis.document.createElement('script'), { textContent: 'globalThis.ran = true' });
    globalThis.document.body.append(script);
    return globalThis.ran === true;
  });
  expect(inlineScriptRan).toBe(false);
  expect(await page.evaluate(() => globalThis.open('spellwarden://app/player/index.html'))).toBeNull();
  expect(await page.evaluate(() => globalThis.Notification.requestPermission())).toBe('denied');

  const malformed = await page.evaluate(() => globalThis.spellwarden.call('log', { limit: 'many' }));
  expect(malformed).toMatchObject({ ok: false, reason: expect.stringContaining('limit') });
});
