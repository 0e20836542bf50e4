// An evening with no mouse. Nothing here clicks, fills or focuses: every step is a key.
import { expect, test } from './app';

const isFocused = (control) => control.evaluate((element) => element === globalThis.document.activeElement);

/** Presses the key until the control has the focus, and fails if that takes more presses than a GM would put up with. */
async function reach(control, key = 'Tab', most = 12) {
  await control.waitFor();
  for (let presses = 0; presses < most && !(await isFocused(control)); presses++)
    await control.page().keyboard.press(key);
  await expect(control).toBeFocused();
}

test('a campaign is begun, fought, corrected, rested and read back by keyboard alone', async ({ app }) => {
  const page = await app.launch();
  const { keyboard } = page;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const choose = async (name) => {
    await reach(page.getByRole('menuitem', { name }), 'ArrowDown');
    await keyboard.press('Enter');
  };
  const fillIn = async (text) => {
    await expect(dialog.locator('input').first()).toBeFocused();
    await keyboard.type(`${text}\n`);
    await expect(dialog).toBeHidden();
  };

  await test.step('the party', async () => {
    await reach(page.getByLabel('Campaign name'));
    await keyboard.type('Keys\n');
    const newcomer = page.getByLabel('New character’s name');
    await expect(newcomer).toBeFocused();
    await keyboard.type('Ana\n');
    await reach(page.getByLabel('Ana: Health'), 'Shift+Tab');
    await keyboard.type('20\n');
    await keyboard.press('ControlOrMeta+,');
    await expect(page.getByLabel('Campaign name')).toHaveValue('Keys');
    await keyboard.press('ControlOrMeta+1');
    await expect(app.row('Ana')).toContainText('20/20');
  });

  await test.step('a fight', async () => {
    await keyboard.press('ControlOrMeta+K');
    await expect(app.bar).toBeFocused();
    for (const line of ['add Orc hp 30 init 5', 'init 9 Ana']) {
      await keyboard.type(`${line}\n`);
      await expect(app.bar).toHaveValue('');
    }
    await keyboard.press('Escape');
    await keyboard.press('s');
    await expect(app.active).toContainText('Ana');
    await keyboard.press('ArrowDown');
    await keyboard.press('d');
    await fillIn('12');
    await keyboard.press('d');
    await fillIn('3');
    await keyboard.press('m');
    await app.screenshot('keyboard-menu');
    await choose('Hide until their turn');
    await expect(app.row('Orc')).toContainText('Hidden');
  });

  await test.step('a mistake, three turns late', async () => {
    for (let turn = 0; turn < 3; turn++) await keyboard.press('n');
    await expect(page.getByText('Orc to act, in round 2')).toBeAttached();
    await keyboard.press('x');
    await app.screenshot('keyboard-correct');
    await choose('Orc takes 12');
    await fillIn('2');
    await expect(app.row('Orc')).toContainText('25/30');
    await expect(app.log).toContainText('Orc takes 3 damage from Ana → 25/30');
  });

  await test.step('F6 goes round the panels, and back to a waiting prompt', async () => {
    await keyboard.press('a');
    const accept = app.prompt.locator('[type=submit]');
    await expect(accept).toBeFocused();
    await keyboard.press('Shift+F6');
    await expect(app.active.getByRole('button', { name: 'Orc', exact: true })).toBeFocused();
    await reach(app.log, 'F6', 2);
    await reach(app.bar, 'F6', 4);
    await reach(accept, 'F6', 3);
    await keyboard.press('Escape');
    await expect(app.prompt).toBeHidden();
  });

  await test.step('the end of the fight, and a rest', async () => {
    await keyboard.press('F6');
    await reach(button('End'));
    await keyboard.press('Enter');
    await reach(button('Rest'));
    await keyboard.press('Enter');
    await expect(app.prompt).toContainText('For how long');
    await keyboard.press('Enter');
    await expect(app.prompt).toContainText('Foes are still at the table');
    await keyboard.press('Enter');
    await expect(app.log).toContainText('A new day begins');
  });

  await test.step('the arrows scroll the chronicle', async () => {
    await app.zoom(1.5);
    await keyboard.press('ControlOrMeta+3');
    await reach(app.log, 'F6', 3);
    const scrolled = () => app.log.evaluate(({ scrollTop }) => scrollTop);
    await app.screenshot('keyboard-chronicle');
    await expect.poll(scrolled).toBeGreaterThan(0);
    const before = await scrolled();
    await keyboard.press('ArrowUp');
    await expect.poll(scrolled).toBeLessThan(before);
  });
});
