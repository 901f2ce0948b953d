import { range } from '../../../core/lists';
import { type Random, seededRandom } from '../../../core/random';
import { FIELD_WIDTH, GAP_WIDTH, LAST_FLOOR, type Shaft, startRun, TOP_LEVEL } from './physics';
import { type Flight, fly } from './pilot';

const PILOT_MARGIN = 200;
const TRIES_PER_PHRASE = 200;
const REACH = (FIELD_WIDTH - GAP_WIDTH) / 2 - 6;

/** A few floors with a character of their own, as sideways shifts that start to the right. */
type Phrase = (random: Random) => number[];

function alternating(count: number, shift: () => number): number[] {
  return range(0, count - 1).map((index) => (index % 2 ? -1 : 1) * shift());
}

/** One press, held, takes the whole flight. */
const stairs: Phrase = (random) => {
  const tread = random.int(48, 72);
  return range(1, random.int(3, 4)).map(() => tread);
};

/** Gaps that overlap: a player who lines up first drops through them all. */
const chimney: Phrase = (random) => alternating(random.int(3, 4), () => 40);

const zigzag: Phrase = (random) => {
  const swing = random.int(60, 96);
  return alternating(random.int(3, 6), () => swing);
};

const switchback: Phrase = (random) => [1, 1, -1, -1].map((way) => way * random.int(56, 100));

const stride: Phrase = (random) => alternating(2, () => random.int(100, 120));

const scramble: Phrase = (random) => alternating(random.int(2, 4), () => random.int(50, 115));

const PHRASES = [stairs, stairs, chimney, zigzag, zigzag, switchback, stride, scramble];

function drawGaps(phrase: Phrase, from: number, random: Random): number[] {
  const way = random.pick([-1, 1]);
  let gap = from;
  return phrase(random).map((shift) => (gap += way * shift));
}

function tryDigging(random: Random): Shaft | null {
  const shaft: number[] = [];
  let flight: Flight = { run: startRun(TOP_LEVEL), lastPress: 0, lastFloor: 0 };
  let lastPhrase: Phrase | undefined;

  for (let tries = 0; shaft.length < LAST_FLOOR; tries++) {
    if (tries === TRIES_PER_PHRASE) return null;
    const phrase = random.pick(PHRASES);
    const gaps = drawGaps(phrase, shaft.at(-1) ?? FIELD_WIDTH / 2, random);
    if (phrase === lastPhrase || gaps.some((gap) => Math.abs(gap - FIELD_WIDTH / 2) > REACH)) continue;

    shaft.push(...gaps);
    const flown = fly(flight, shaft, PILOT_MARGIN);
    if (flown) [flight, lastPhrase, tries] = [flown, phrase, 0];
    else shaft.length -= gaps.length;
  }
  return shaft.slice(0, LAST_FLOOR);
}

/** Every phrase is flown at level 9 before it is kept, so no shaft is served unproven. */
export function digShaft(seed: number): Shaft {
  const random = seededRandom(seed);
  let shaft: Shaft | null = null;
  while (!shaft) shaft = tryDigging(random);
  return shaft;
}
