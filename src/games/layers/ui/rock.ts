// How each stratum looks. Its details stay faint, so that the floors and their gaps are what stands out.
import { hash } from '../../../core/hash';
import { range } from '../../../core/lists';
import { seededRandom } from '../../../core/random';
import { FIELD_WIDTH } from '../rules/physics';
import type { Stratum } from '../rules/strata';
import { type Pen, shape } from './pen';

export const WALL_HEIGHT = 480;

type Tints = [rock: string, seam: string, detail: string];

interface Rock {
  day: Tints;
  night: Tints;
  beam: string;
  /** Each drawn about (0,0). One that ends in z is filled. */
  details: string[];
}

export const ROCKS: Record<Stratum, Rock> = {
  Roots: {
    day: ['#dcc394', '#ad8d5c', '#a9b877'],
    night: ['#2f2317', '#5a452b', '#3f4a26'],
    beam: '#a9733f',
    details: [
      'M0-34q9 18-2 32t4 36M2-16q14 4 18 20M-1 4q-14 4-16 20m8-12l-11 1',
      'M-16 2q5-10 10 0t10 0t10-2',
      'M-12 0q12-20 24 0zM-3 0v10h6V0z',
      'M-4-30q-8 20 4 34t-2 26M0 4q10 2 12 14',
    ],
  },
  'The old mine': {
    day: ['#d3c8b6', '#9b8d77', '#bb9c72'],
    night: ['#272421', '#514a41', '#4a3820'],
    beam: '#8b6238',
    details: [
      'M-26 30v-52h52v52h-7v-45h-38v45z',
      'M-20-10h40l-6 22h-28zM-10 12a4 4 0 1 0 .1 0M10 12a4 4 0 1 0 .1 0z',
      'M-8-32v64M8-32v64M-8-20H8M-8-4H8M-8 12H8',
      'M-14 16L10-10M-4-18q16-2 24 16',
    ],
  },
  Crystal: {
    day: ['#d8cde6', '#9d8bbd', '#efe3ff'],
    night: ['#231d36', '#5d4f8c', '#40346e'],
    beam: '#8f7bc0',
    details: [
      'M-7 20l-3-36 10-14 9 14-3 36zM8 20l8-24 11-5v12l-12 17zM-9 20l-16-18 1-11 10 5 7 17z',
      'M0-12l9 12-9 12-9-12z',
      'M0-8V8M-8 0H8',
      'M-12 10l2-18 7-7 5 9-3 16zM2 10l8-13 7 1-1 7-7 5z',
    ],
  },
  Bones: {
    day: ['#e0d2a8', '#a99a6e', '#f7f0d8'],
    night: ['#2b2819', '#655f42', '#4d4932'],
    beam: '#94814f',
    details: [
      'M-14 2a14 14 0 1 1 28 0l-6 6v8H-8V8zM-6-4a3 3 0 1 0 .1 0M6-4a3 3 0 1 0 .1 0z',
      'M-30 0h50m-40-12q6 12 0 24m10-26q7 14 0 28m10-26q6 12 0 24M20-9l14 9-14 9zM-30 0l-7-8v16z',
      'M-14-3a5 5 0 1 0-5 4a5 5 0 1 0 6 3l27-6a5 5 0 1 0 5-4a5 5 0 1 0-6-3z',
      'M0 0a2 2 0 1 1 4 0a5 5 0 1 1-10 0a9 9 0 1 1 18 0a13 13 0 1 1-26 0',
    ],
  },
  Water: {
    day: ['#b9d7d8', '#6fa0a8', '#dcf0ee'],
    night: ['#11272e', '#31606c', '#1d424c'],
    beam: '#5f8f86',
    details: [
      'M-18 0q14-16 28-2l10-8v20l-10-8q-14 14-28-2z',
      'M0 6a5 5 0 1 0 .1 0M8-8a3 3 0 1 0 .1 0M0-20a2 2 0 1 0 .1 0z',
      'M0 30q-10-10 0-20t0-20t0-20M10 30q-7-8 0-16t0-16',
      'M-24 0q6-8 12 0t12 0t12 0t12 0',
    ],
  },
  Fire: {
    day: ['#ecbf9b', '#c5764d', '#f7d873'],
    night: ['#33140e', '#8a3516', '#6e2c0e'],
    beam: '#5e4a45',
    details: [
      'M0 20q-18-2-14-20q4 4 6 3q-4-14 8-26q0 12 9 18q4-3 4-7q12 28-13 32z',
      'M-26-18l16 10-2 12 18 6 6 16M-10-8l16-6M6 10l16-2',
      'M0-4l4 4-4 4-4-4zM12-18l3 3-3 3-3-3z',
      'M-22 6q0-10 12-9t16-3t16 6t-22 11t-22-5z',
    ],
  },
};

/** It tiles, both down and across. */
export function drawWall(pen: Pen, stratum: Stratum, isNight: boolean): void {
  const { day, night, details } = ROCKS[stratum];
  const [rock, seam, detail] = isNight ? night : day;
  const random = seededRandom(hash(stratum));
  pen.fillStyle = rock;
  pen.fillRect(0, 0, FIELD_WIDTH + 1, WALL_HEIGHT + 1);
  pen.strokeStyle = seam;
  for (const band of range(0, 4)) {
    const top = band * 96;
    shape(pen, `M0 ${top + 8}q45 ${random.int(-12, 12)} 90 0t90 0t90 0t90 0`);
    const drawn = random.shuffle(details);
    for (const [place, left] of [40, 150, 260].entries()) {
      pen.save();
      pen.translate(left + random.int(0, 60), top + random.int(46, 60));
      pen.rotate(random.int(-15, 15) / 100);
      shape(pen, drawn[place]!, drawn[place]!.endsWith('z') ? detail : undefined);
      pen.restore();
    }
  }
}
