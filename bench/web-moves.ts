// Times a move in each mode, from the key or tap to the end of the frame that shows it. Rounds are interleaved.
import type { Page } from '@playwright/test';
import { range } from '../src/core/lists';
import { type Random, seededRandom } from '../src/core/random';
import { drawSearch } from '../src/games/expedition/generator/draw-search';
import { applyExpeditionMove, land } from '../src/games/expedition/rules/expedition';
import { quicksandService } from '../src/games/quicksand/generator/service';
import { openEncounter } from '../src/island/rules/game';
import {
  type Direction,
  DIRECTION_NAMES,
  DIRECTIONS,
  isOnMap,
  START,
  stepFrom,
  toCell,
} from '../src/island/rules/grid';
import { GUIDED } from '../tests/e2e/crossing';
import { savedMatch } from '../tests/mug-drop/sample';
import { wayThrough } from '../tests/quicksand/sample';
import { newPhone, seed, slowDown } from './browser';
import { median, percentile } from './report';
import { ADA } from './web-loading';
import { TIME_INPUT, timeInput, timeKey } from './web-timing';

const ROUNDS = 9;
const STAMP = { id: 'a-2', playedAt: 1 };
const KEYS = { N: 'w', W: 'a', S: 's', E: 'd' };

type Note = (what: string, ms: number) => void;
type Mode = (app: string, random: Random, note: Note) => Promise<Page>;

async function open(url: string, saves: Record<string, object>, records: object[] = []): Promise<Page> {
  const context = await newPhone({ hasTouch: true, serviceWorkers: 'block' });
  await seed(context, { ...ADA, ...saves }, records);
  await context.addInitScript(TIME_INPUT);
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForTimeout(1200);
  await slowDown(page);
  return page;
}

function tap(page: Page, name: string | RegExp, role: 'button' | 'gridcell' = 'button'): Promise<number> {
  return timeInput(page, () => page.getByRole(role, { name, exact: true }).tap());
}

/** What the browser itself takes: a page with no framework, which changes one number. */
const floor: Mode = async (_app, _random, note) => {
  const page = await open(
    'data:text/html,<meta name=viewport content="width=device-width"><body onkeydown="n.textContent++" onclick="n.textContent++"><button>Go</button><p id=n>0',
    {},
  );
  for (const _ of range(1, 4)) {
    note('Bare page key', await timeKey(page, 'w'));
    note('Bare page tap', await tap(page, 'Go'));
  }
  return page;
};

/** Everything is on row 1, so a walk below it meets nothing until it turns north. */
const hunt: Mode = async (app, random, note) => {
  const island = '5 20 E1g7*8+3 A1n4 B1a12+5 C1p101t102f103t';
  const page = await open(app, { 'hunt/current': { id: `a-${random.int(1, 999)}`, island, moves: '' } });
  let at = START;
  const staysBelow = (direction: Direction): boolean => {
    const square = stepFrom(at, direction);
    return isOnMap(square, 5) && toCell(square, 5).row > 0;
  };
  for (const turn of range(1, 12)) {
    const direction = random.pick(DIRECTIONS.filter(staysBelow));
    at = stepFrom(at, direction);
    if (turn % 2) note('5×5 tap', await tap(page, DIRECTION_NAMES[direction]));
    else note('5×5 key', await timeKey(page, KEYS[direction]));
  }
  const { row, column } = toCell(at, 5);
  for (const key of 'a'.repeat(Math.max(0, column - 2)) + 'w'.repeat(row - 1)) await timeKey(page, key);
  note('Question opening key', await timeKey(page, 'w'));
  await page.getByRole('dialog').waitFor();
  return page;
};

const bigIsland: Mode = async (app, random, note) => {
  const plan = { ...drawSearch(4, 'calm', random), stage: 0 };
  const page = await open(`${app}#/expedition`, {}, [
    { kind: 'expedition', v: 2, ...STAMP, legs: [{ plan, moves: '' }] },
  ]);
  await page.getByRole('button', { name: 'Go ashore' }).tap();
  let played = land(null, plan);
  for (const _ of range(1, 13)) {
    if ('refusal' in played) throw new Error(played.refusal);
    const { state } = played;
    const steps = DIRECTIONS.map((direction) => ({
      direction,
      next: applyExpeditionMove(state, { kind: 'step', direction }),
    }));
    const { direction, next } = random.pick(
      steps.filter((step) => 'state' in step.next && !openEncounter(step.next.state.leg.game)),
    );
    played = next;
    note('9×9 key', await timeKey(page, KEYS[direction]));
  }
  return page;
};

const quicksand: Mode = async (app, random, note) => {
  const code = quicksandService.generate('plain', 'hard', random.int(1, 1e9));
  const page = await open(`${app}#/quicksand?p=${code}`, {}, [GUIDED]);
  for (const square of wayThrough(code)) {
    await tap(page, new RegExp(`^${square},`), 'gridcell');
    note('Quicksand step tap', await tap(page, `Step to ${square}`));
  }
  return page;
};

const lesson: Mode = async (app, random, note) => {
  const stops = ['C2', 'C1', 'B1', 'A1', 'A2'].map((at) => ({
    at,
    id: `statement:${random.int(1, 30) * 5 + 'C2C1B1A1A2'.indexOf(at) / 2}`,
    answer: { form: 'true-false', value: true },
  }));
  const page = await open(`${app}#/learn`, {}, [
    { kind: 'lesson', v: 1, ...STAMP, size: 5, treasure: 'C4', moves: 'C3', stops },
  ]);
  await tap(page, 'Continue');
  await tap(page, 'First question');
  for (const _ of stops) {
    note('Lesson answer tap', await tap(page, random.pick(['True', 'False'])));
    await tap(page, 'Continue');
  }
  return page;
};

const mugDrop: Mode = async (app, random, note) => {
  const page = await open(`${app}#/mug-drop`, { 'mug-drop/current': savedMatch() });
  for (const turn of range(0, 7)) {
    await tap(page, `${turn % 2 ? 'mug' : 'cup'} ${turn + 1}`);
    const column = turn < 4 ? [1, 2, 4, 5][turn]! : random.int(1, 6);
    note('Mug Drop move tap', await tap(page, new RegExp(`^column ${column}, row 1,`), 'gridcell'));
    if (await page.getByRole('region', { name: 'Result' }).count()) break;
  }
  return page;
};

export async function benchMoves(app: string, baseline?: string): Promise<void> {
  const times = new Map<string, number[]>();
  async function run(mode: Mode, url: string, round: number, suffix = ''): Promise<void> {
    const note: Note = (what, ms) => times.set(what + suffix, [...(times.get(what + suffix) ?? []), ms]);
    await (await mode(url, seededRandom(round), note)).context().close();
  }
  for (const round of range(1, ROUNDS)) {
    if (baseline) await run(hunt, baseline, round, ' (baseline)');
    for (const mode of [hunt, floor, bigIsland, quicksand, lesson, mugDrop]) await run(mode, app, round);
  }

  const figures = (all: number[]): number[] => [median(all), percentile(all, 0.9)];
  for (const [what, all] of times) {
    const plain = what.includes('tap') ? '5×5 tap' : '5×5 key';
    const against = times.has(`${what} (baseline)`) ? `${what} (baseline)` : plain;
    const [middle, slow] = figures(all).map(
      (ms, place) => `${ms.toFixed(1)} ms (${(ms / figures(times.get(against)!)[place]!).toFixed(2)}×)`,
    );
    console.log(
      `${what}, ${all.length} times: median ${middle}, 90th percentile ${slow}, against ${against}`,
    );
  }
}
