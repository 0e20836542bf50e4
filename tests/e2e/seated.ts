// Phones with seats, and a GM who touches only the foes and Accept.
import { expect } from './app';
import { callMain } from './audience';
import { seriousFindings } from './axe';

export const requestsOn = (app) => app.page.getByRole('list', { name: 'Requests' }).getByRole('listitem');

export async function switchPhonesOn(app) {
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await callMain(app, 'setPhones', { address: '127.0.0.1', isOn: true });
  return (await callMain(app, 'screenStatus')).phones.link;
}

export class Phone {
  /** It starts with reduced motion, since to draw every animation of four phones takes most of a core. */
  static async at(link, browser, app) {
    const phone = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };
    const page = await browser.newPage({ ...phone, reducedMotion: 'reduce' });
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => app.errors.push(error.stack));
    await page.addInitScript(() => {
      globalThis.buzzes = [];
      globalThis.navigator.vibrate = (pattern) => globalThis.buzzes.push(pattern);
      // As on plain http, which loopback is not.
      delete globalThis.Crypto.prototype.randomUUID;
      delete globalThis.Crypto.prototype.subtle;
    });
    await page.goto(link);
    return Object.assign(new Phone(), { page, app, prompt: page.getByRole('form', { name: 'Prompt' }) });
  }

  /** Puts its clock forward. */
  skip(seconds) {
    return this.page.evaluate((by) => {
      const { now } = Date;
      Date.now = () => now() + by;
    }, seconds * 1000);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  tap(name) {
    return this.button(name).dispatchEvent('click');
  }

  tab(name) {
    return this.page.getByRole('navigation').getByRole('button', { name }).dispatchEvent('click');
  }

  async askFor(name) {
    await this.tap('Take a seat');
    await this.tap((this.name = name));
  }

  /** Sends the prompt that is open, and waits for it to go. */
  async submit() {
    const form = await this.prompt.elementHandle();
    await this.prompt.locator('[type=submit]:enabled').dispatchEvent('click');
    await form.waitForElementState('hidden');
  }

  /** Its `landing` comes once the next dice have, with each opacity that their total and any prompt had on the way. */
  watchDice() {
    return this.page.evaluateHandle(() => {
      const { document, getComputedStyle, MutationObserver } = globalThis;
      const [seen, { promise: landing, resolve }] = [new Set(), Promise.withResolvers()];
      const watch = new MutationObserver(() => {
        const telling = document.querySelectorAll('[aria-busy=true] .total, [aria-busy=true] ~ form');
        for (const one of telling) seen.add(getComputedStyle(one).opacity);
        if (seen.size === 0 || telling.length > 0) return;
        watch.disconnect();
        resolve([...seen]);
      });
      watch.observe(document.body, { subtree: true, childList: true, attributes: true });
      return { landing };
    });
  }

  async typeDice(...faces) {
    await this.tap('Type real dice');
    for (const [at, face] of faces.entries()) await this.prompt.getByLabel(`Die ${at + 1}`).fill(`${face}`);
  }

  /** Fails if the page is wider than the phone, or has a button or a word that is too small. With `isThorough`, axe looks too. */
  async audit(name, isThorough = false) {
    await this.app.screenshot(`seat-${name}`, this.page);
    const faults = await this.page.evaluate(() => {
      const { document, getComputedStyle } = globalThis;
      for (const one of document.getAnimations()) if (one.effect.getTiming().iterations !== Infinity) one.finish();
      const shown = [...document.querySelectorAll('.seat *:not(svg *)')].filter((one) => one.checkVisibility());
      const hasWords = (one) => [...one.childNodes].some(({ data }) => data?.trim());
      const isFaulty = (one) => {
        const { right } = one.getBoundingClientRect();
        if (right > 361 && !one.closest('.strip, .handful')) return true;
        if (one.matches('button, input, summary') && one.offsetHeight < 44) return true;
        return hasWords(one) && parseFloat(getComputedStyle(one).fontSize) < 14;
      };
      return shown.filter(isFaulty).map((one) => one.outerHTML.slice(0, 120));
    });
    expect(faults, name).toEqual([]);
    if (!isThorough) return;
    expect(await seriousFindings(this.page), name).toEqual([]);
  }
}

export async function acceptAll(app, count) {
  await expect(requestsOn(app)).toHaveCount(count);
  for (let left = count - 1; left >= 0; left--) {
    await app.press('y');
    await expect(requestsOn(app)).toHaveCount(left);
  }
}

/** Plays on until no foe stands, each phone with its own action on its own turn. Gives the prompts that the GM answered. */
export async function fightToTheEnd(app, phones, actions) {
  const [answered, acted] = [[], new Set()];
  let hasBegun = false;
  const look = () =>
    app.page.evaluate(async () => {
      const [{ value: snapshot }, { value: seats }] = await Promise.all(
        ['snapshot', 'seats'].map((name) => globalThis.spellwarden.call(name)),
      );
      return { ...snapshot.state, ...seats, seats: undefined };
    });
  const settled = async (step, before) => {
    await step();
    await expect.poll(look, { intervals: [10, 30, 100] }).not.toEqual(before);
  };

  for (;;) {
    const now = await look();
    const { characters, world, requests, prompts } = now;
    const [awaited] = Object.values(prompts).flatMap(({ awaited }) => awaited);
    const stands = ({ id, side, shownAs }) => side === 'foe' && shownAs && world.bodies[id]?.defeated === false;
    const { round, active } = world.encounter ?? {};
    const up = characters[active?.[0]];
    const phone = phones.find(({ name }) => name === up?.name);

    // Whoever is up at first has acted already.
    if (!hasBegun) hasBegun = !!acted.add(`${round} ${up.id}`);

    if (requests.length > 0) await acceptAll(app, requests.length);
    else if (awaited) await phones.find(({ name, player }) => awaited === (player ?? `${name}’s player`)).submit();
    else if (Object.keys(world.procedures).length > 0) {
      answered.push(await app.prompt.getByRole('heading').textContent());
      await settled(() => app.press('Enter'), now);
    } else if (!Object.values(characters).some(stands)) return answered;
    else if (acted.has(`${round} ${up.id}`)) await settled(() => (phone ? phone.tap('End turn') : app.press('n')), now);
    else {
      acted.add(`${round} ${up.id}`);
      if (!phone && up.shownAs) await app.type('attack');
      else if (phone) {
        await phone.button('End turn').waitFor();
        await phone.tap(actions[phone.name]);
        await phone.submit();
      }
    }
  }
}
