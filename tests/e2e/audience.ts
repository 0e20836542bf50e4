// What the tests of the players' screen share: pictures to give the app, and ways to see what the players are sent.
import fs from 'node:fs';
import path from 'node:path';
import { waitingPrompts } from '@shared/engine/waiting';
import { spellDice } from '@shared/games/spell-dice/system';
import { expect } from './app';

export const orderOn = (page) => page.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
export const activeOn = (page) => orderOn(page).and(page.locator('[aria-current=true]'));

/** Makes one of the console's calls, for a set-up that would be long to type. */
export async function callMain(app, name, input) {
  const result = await app.page.evaluate(([call, given]) => globalThis.spellwarden.call(call, given), [name, input]);
  expect(result.reason).toBeUndefined();
  return result.value;
}

export async function characterCalled(app, name) {
  const { state } = await callMain(app, 'snapshot');
  return Object.values(state.characters).find((character) => character.name === name);
}

/** Writes a PNG of a sun over hills into the test's folder, and gives its path. */
export async function paint(app, name, width, height, hue = 30) {
  const address = await app.page.evaluate(
    ([width, height, hue]) => {
      const canvas = Object.assign(globalThis.document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d');
      const disc = (x, y, radius, lightness) => {
        context.fillStyle = `hsl(${hue} 60% ${lightness}%)`;
        context.beginPath();
        context.arc(x * width, y * height, radius * width, 0, 7);
        context.fill();
      };
      disc(0.5, 0.5, 9, 45);
      disc(0.5, 0.38, 0.17, 85);
      disc(0.2, 1.4, 0.55, 25);
      disc(0.9, 1.6, 0.6, 15);
      return canvas.toDataURL();
    },
    [width, height, hue],
  );
  const file = path.join(app.folder, name);
  fs.writeFileSync(file, Buffer.from(address.split(',')[1], 'base64'));
  return file;
}

/** Gives the picture's hash. */
export async function givePortrait(app, name, file) {
  await app.row(name).getByText(name, { exact: true }).click();
  await app.press('O');
  const sheet = app.page.getByRole('dialog');
  await sheet.getByLabel('Portrait', { exact: true }).setInputFiles(file);
  const shown = sheet.getByLabel('Show it to the players');
  await expect(shown).not.toBeChecked();
  await shown.check();
  await closeDialog(app);
  return (await characterCalled(app, name)).portrait;
}

export async function openSetUp(app, tab = 'What they see') {
  await app.press('Shift+P');
  const dialog = app.page.getByRole('dialog', { name: 'The players’ screen' });
  await dialog.getByRole('radio', { name: tab }).check();
  return dialog;
}

export async function closeDialog(app) {
  const dialog = app.page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Close', exact: true }).click();
  await dialog.waitFor({ state: 'detached' });
}

/** In the Spell Dice sample, Mira casts with these faces, and every later prompt takes its default. */
export async function castWith(app, faces, spell = 'Dragon Twine') {
  await app.type(`cast ${spell} at Ogre warden`);
  const waiting = async () => {
    const { state } = await callMain(app, 'snapshot');
    return waitingPrompts({ state, system: spellDice }).map(({ id }) => id);
  };
  const values = { extraPower: faces.split(' ').length - 2 };
  await callMain(app, 'run', { type: 'answer', prompt: (await waiting())[0], values, faces: { roll: faces } });
  for (let [prompt] = await waiting(); prompt; [prompt] = await waiting())
    await callMain(app, 'run', { type: 'answer', prompt });
}

/** Text that has left the window, or the box that is meant to hold it. The rows of a long order may scroll. */
export const spillingOut = (page) =>
  page.evaluate(async () => {
    const { document, requestAnimationFrame } = globalThis;
    await document.fonts.ready;
    // Sizes are fitted in the frame after a change.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    for (const animation of document.getAnimations()) animation.finish();

    const fits = (inner, outer) => {
      const [a, b] = [inner, outer].map((element) => element.getBoundingClientRect());
      return a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    };
    const spills = (element) => {
      const box = element.parentElement.closest('li, .frame, main');
      const isRow = element.matches('.rows > li');
      return isRow ? element.ariaCurrent && !fits(element, element.parentElement) : !fits(element, box);
    };
    return [...document.querySelectorAll('h1, h2, h3, p, li, b, .name, .reading, .frame')]
      .filter((element) => element.textContent.trim() && spills(element))
      .map((element) => element.textContent.trim().slice(0, 60));
  });
