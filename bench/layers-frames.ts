// Times the frame callback, which steps and draws, in the production build.
import { preview } from 'vite';
import { dealRun, recordOf } from '../src/games/layers/rules/record';
import { digShaft } from '../src/games/layers/rules/shaft';
import { browser, heapKilobytes, newPhone, seed, slowDown } from './browser';
import { carefulPlayer, playShaft } from './layers-players';
import { median, percentile } from './report';

const server = await preview({ logLevel: 'silent' });
const shaft = digShaft(1);
const wholeRun = recordOf({ id: 'bench-1', ...dealRun(1, 9) }, playShaft(shaft, 9, carefulPlayer()));

for (const floor of [90, 900]) {
  // A save that holds the rest of the bot's inputs plays itself when resumed.
  const { run } = playShaft(shaft, 9, carefulPlayer(), floor);
  const context = await newPhone();
  await seed(context, { 'layers/run/bench-1': { ...wholeRun, steps: run.step, ending: null } });
  await context.addInitScript(`{
    const request = requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (callback) => request((now) => {
      const began = performance.now();
      callback(now);
      if (callback.length > 0) frameTimes.push(performance.now() - began);
    });
  }`);
  const page = await context.newPage();
  await page.goto(`${server.resolvedUrls!.local[0]}#/layers`);
  const session = await slowDown(page);
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  // Saving is stalled, since it would find that the stored run has other inputs, and stop to catch up.
  await page.evaluate('void (IDBObjectStore.prototype.getAll = () => new Promise(() => {}))');
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.waitForTimeout(3000);
  await page.evaluate('frameTimes.length = 0');
  await page.waitForTimeout(15_000);
  const times = await page.evaluate<number[]>('frameTimes');
  const reached = await page.getByText(/^Floor \d+/).textContent();
  console.log(
    `From floor ${floor} (to ${reached}): ${times.length} frames, median ${median(times).toFixed(1)} ms, ` +
      `99th percentile ${percentile(times, 0.99).toFixed(1)} ms, heap ${await heapKilobytes(session)} kB`,
  );
  await context.close();
}
await browser.close();
await server.close();
