// Times a gradebook, from the press on its class to the frame that shows it.
import { browser } from './browser';
import { median } from './report';
import { CLASS_ID, termBackup } from './term';
import { timeClick } from './web-timing';

const RUNS = 7;

export async function benchGradebook(app: string): Promise<void> {
  for (const [pupils, assignments] of [
    [30, 12],
    [200, 60],
  ] as const) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
    const page = await context.newPage();
    await page.goto(`${app}#/teach`);
    await page.getByLabel('Paste questions').waitFor();
    for (const name of ['Main menu', 'Settings', 'Export, import or erase'])
      await page.getByRole('button', { name }).click();
    const buffer = Buffer.from(termBackup(pupils, assignments));
    await page.getByLabel('Import').setInputFiles({ name: 'term.json', mimeType: '', buffer });
    await page
      .getByRole('dialog')
      .getByText(/Classes/)
      .waitFor();
    const [first, whole]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      await page.goto('about:blank');
      await page.goto(`${app}#/teach`);
      await page.getByRole('link', { name: /^Year 9/ }).waitFor();
      await page.waitForTimeout(1000);
      const began = performance.now();
      first.push(await timeClick(page, `document.querySelector('a[href$="${CLASS_ID}"]')`, 'Export CSV'));
      await page.locator('table[aria-busy=false]').waitFor();
      whole.push(performance.now() - began);
    }
    console.log(
      `A gradebook of ${pupils} by ${assignments}: median ${median(first).toFixed(0)} ms, slowest ${Math.max(...first).toFixed(0)} ms; its last row after ${median(whole).toFixed(0)} ms`,
    );
    await context.close();
  }
}
