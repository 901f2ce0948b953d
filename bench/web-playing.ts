import { range } from '../src/core/lists';
import { heapKilobytes, newPhone, seed } from './browser';
import { median } from './report';
import { ADA } from './web-loading';
import { timeClick } from './web-timing';

export async function benchMemory(app: string): Promise<void> {
  const context = await newPhone();
  await seed(context, ADA);
  const page = await context.newPage();
  await page.goto(app);
  const session = await context.newCDPSession(page);
  const heaps: string[] = [];
  for (const game of range(1, 200)) {
    await page.getByText('Turns left: 20').waitFor();
    // Pacing, and failing whatever is met, ends any game.
    await page.evaluate(`(async () => {
      const press = (code, key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { code, key, bubbles: true }));
      for (let turn = 0; !document.querySelector('[aria-label=Result]'); turn++) {
        const dialog = document.querySelector('dialog');
        if (!dialog) press(turn % 2 ? 'KeyW' : 'KeyS', '');
        else if (dialog.querySelector('input')) document.execCommand('insertText', false, '999'), dialog.querySelector('form').requestSubmit();
        else dialog.querySelector('button').click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    })()`);
    await page.getByRole('button', { name: 'Play Again' }).click();
    if (game % 50 === 0) heaps.push(`${await heapKilobytes(session)} kB after ${game}`);
  }
  console.log(`Heap over 200 games: ${heaps.join(', ')}`);
  await context.close();
}

/** The slowest reply that Master can make: the largest set-up, with its worker not yet started. */
export async function benchReply(app: string): Promise<void> {
  const match = {
    id: 'a-1',
    setup: { board: 9, pieces: 9 },
    computer: { level: 'master', side: 'mugs' },
    moves: '',
    undone: '',
    resigned: null,
    assisted: false,
  };
  const times: number[] = [];
  for (let run = 0; run < 9; run++) {
    const context = await newPhone();
    await seed(context, { 'mug-drop/current': match });
    const page = await context.newPage();
    await page.goto(`${app}#/mug-drop`);
    await page.getByRole('button', { name: 'cup 2' }).click();
    times.push(await timeClick(page, `document.querySelector('[role=gridcell]')`, 'Mugs dropped'));
    await context.close();
  }
  console.log(
    `Master's first reply on 9×9, at full speed: median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
  );
}
