// Times the course as it is used: from Run to the verdict, and from step to step.
import { readChapters } from '../scripts/course/chapters';
import { seededRandom } from '../src/core/random';
import { browser } from './browser';
import { median, percentile } from './report';
import { buttonNamed, timeClick } from './web-timing';

const STEPS = 30;

export async function benchCourse(app: string): Promise<void> {
  // Those that neither wait for typing nor play out on an island.
  const steps = readChapters().flatMap(({ step: all, grows }) =>
    all.flatMap((step, place) =>
      step.do === 'write' &&
      !grows &&
      !/input\(|move\(/.test(step.solution + step.wrong[0]!.code) &&
      all[place + 1]
        ? [{ ...step, next: all[place + 1]!.title }]
        : [],
    ),
  );
  const page = await browser.newPage();
  const times = new Map<string, number[]>();
  const note = (what: string, ms: number): unknown => times.set(what, [...(times.get(what) ?? []), ms]);
  async function run(code: string, shows: string): Promise<number> {
    await page.getByLabel('Code', { exact: true }).fill(code);
    await page.waitForTimeout(300);
    return timeClick(page, buttonNamed('Run'), shows);
  }
  await page.goto(`${app}#/code`);
  await run('print(6 * 7)', '42');

  for (const { id, title, solution, next } of seededRandom(1).shuffle(steps).slice(0, STEPS)) {
    await page.goto(`${app}#/learn?step=${id}`);
    await page.getByRole('heading', { name: title }).waitFor();
    note('Run, to a failure that is like no known one', await run('print("x")', 'Not yet.'));
    note('Run, to Solved', await run(solution, 'Solved!'));
    note('Next, to its step', await timeClick(page, `document.querySelector('main a.button-primary')`, next));
    await page.waitForTimeout(200);
    note(
      'Learn, to the chart',
      await timeClick(page, `document.querySelector('a[href="#/learn"]')`, 'Other ways'),
    );
  }
  for (const [what, all] of times)
    console.log(
      `${what}: ${median(all).toFixed(0)} ms, and ${percentile(all, 0.9).toFixed(0)} ms at the 90th percentile`,
    );
  await page.close();
}
