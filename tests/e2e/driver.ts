// Plays a main path through Playwright.
import { expect, inCoursePage, records } from './player';

export function driverFor(page, { isFramed, beforePress, whileTyping, activate } = {}) {
  let screen = page;
  const labelled = (label) => screen.getByLabel(label, { exact: true });
  const base = page.url().split('#')[0];
  const frame = () => page.frames().at(-1);
  return {
    async open(address) {
      if (isFramed && screen === page) screen = await inCoursePage(page, `${base}#${address}`);
      else await frame().goto(`${base}#${address}`);
    },
    async reload() {
      await records(frame());
      await (isFramed
        ? Promise.all([page.waitForEvent('framenavigated'), frame().evaluate(() => location.reload())])
        : page.reload());
    },
    async press(name) {
      const inDialog = screen.locator('body:not(:has(dialog[open])), dialog[open]:not(:has(dialog[open]))');
      const named = (role) => inDialog.getByRole(role, { name, exact: true });
      const control = named('button').or(named('link')).or(named('gridcell')).or(named('checkbox'));
      await control.waitFor();
      await beforePress?.();
      await (activate ? activate(control) : control.click());
    },
    async type(label, text) {
      if (label === 'Input') await expect(labelled(label)).toBeFocused();
      await labelled(label).focus();
      await whileTyping?.(labelled(label));
      if (label !== 'Code') return labelled(label).fill(text);
      // While a run plays back, the editor puts back any selection that it did not make itself.
      await labelled(label).press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
    enter: (label) => labelled(label).press('Enter'),
    read: (label) => labelled(label).inputValue(),
    async see(text, inSight) {
      await expect(screen.locator('body')).toContainText(text);
      if (inSight) await expect(screen.getByRole('dialog').getByText(text)).toBeInViewport();
    },
  };
}
