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
export async function castWith(app, faces, spell = 'Dragon Twine', targets = 'Ogre warden') {
  await app.type(`cast ${spell} at ${targets}`);
  const waiting = async () => {
    const { state } = await callMain(app, 'snapshot');
    return waitingPrompts({ state, system: spellDice }).map(({ id }) => id);
  };
  const values = { extraPower: faces.split(' ').length - 2 };
  await callMain(app, 'run', {
    type: 'answer',
    prompt: (await waiting())[0],
    values,
    faces: { roll: faces },
    anyway: true,
  });
  for (let [prompt] = await waiting(); prompt; [prompt] = await waiting())
    await callMain(app, 'run', { type: 'answer', prompt });
}

/** Every word on the page: those that are cut off, broken or out of their box, and the size of the smallest in pixels. */
export const measureText = (page) =>
  page.evaluate(async () => {
    const { document, getComputedStyle, innerWidth, NodeFilter, requestAnimationFrame } = globalThis;
    await document.fonts.ready;
    // Sizes are fitted in the frame after a change.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    for (const animation of document.getAnimations()) animation.finish();

    /** The boxes that a holder's words must stay within. Down, that is only so until one of them scrolls. */
    function edgesAround(holder) {
      const edges = [];
      let canScroll = false;
      for (let box = holder; box !== document.body; box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        canScroll ||= overflowY === 'auto' || box.matches('.paged');
        const isEdge = box.matches('li, .frame, .centre, main') && !holder.matches('.tag, .heading');
        if (overflowX !== 'visible' || isEdge) edges.push([box.getBoundingClientRect(), canScroll]);
      }
      return edges;
    }

    function isCut(word, [{ left, right, top, bottom }, canScroll]) {
      // A line's box is taller than its letters.
      const slack = word.height / 4;
      if (word.left < left - 1 || word.right > right + 1) return true;
      return !canScroll && (word.top + slack < top || word.bottom - slack > bottom);
    }

    const [spilt, sizes, range] = [new Set(), [], document.createRange()];
    const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      const holder = text.parentElement;
      const queued = holder.closest('li.queued:not([aria-current], .next)');
      const isWaitingOutside = queued && queued.offsetLeft >= queued.parentElement.clientWidth - 2;
      if (!text.data.trim() || holder.closest('.unseen') || isWaitingOutside || !holder.getClientRects()[0]) continue;
      const drawing = holder.ownerSVGElement;
      const scale = drawing ? drawing.clientWidth / drawing.viewBox.baseVal.width : 1;
      sizes.push([parseFloat(getComputedStyle(holder).fontSize) * scale, text.data]);
      const edges = edgesAround(holder);
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (
          pieces.length > 1 ||
          pieces.some((piece) => piece.right > innerWidth || edges.some((edge) => isCut(piece, edge)))
        )
          spilt.add(text.data.trim().slice(0, 60));
      }
    }
    for (const face of document.querySelectorAll('[data-initials]'))
      sizes.push([parseFloat(getComputedStyle(face, '::before').fontSize), face.dataset.initials]);
    const [[smallest, smallestText]] = sizes.sort(([a], [b]) => a - b);
    return { spilt: [...spilt], smallest, smallestText };
  });

export const spillingOut = async (page) => (await measureText(page)).spilt;
