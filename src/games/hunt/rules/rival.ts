// The sender of a shared map. No stars means that they lost.
import { hash } from '../../../core/hash';
import { splitMoves } from '../../../core/move-list';
import { plural } from '../../../core/words';
import {
  type Direction,
  DIRECTIONS,
  isOnMap,
  type Point,
  samePoint,
  START,
  stepFrom,
} from '../../../island/rules/grid';
import type { Deal } from '../../../logbook/rules/kind';
import { parseIsland } from './notation';
import type { HuntRecord } from './record';

export type Rival = NonNullable<HuntRecord['rival']>;

export function pathOf({ trail }: Rival): Point[] {
  const path = [START];
  for (const direction of trail) path.push(stepFrom(path.at(-1)!, direction as Direction));
  return path;
}

export function rivalFrom(name: string, { moves, stars = 0, result }: Deal<HuntRecord>): Rival {
  return {
    name,
    trail: splitMoves(moves)
      .filter((word) => /^[NESW]$/.test(word))
      .join(''),
    stars: result?.outcome === 'won' ? stars : 0,
  };
}

/** One number, so that the way to the treasure cannot be read at a glance. */
export function makeRivalQuery({ name, trail, stars }: Rival): string {
  const number =
    Array.from(trail).reduce((packed, letter) => packed * 4 + DIRECTIONS.indexOf(letter as Direction), 1) *
      4 +
    stars;
  return new URLSearchParams({ by: name, trail: number.toString(36) + checkOf(name, number) }).toString();
}

function checkOf(name: string, number: number): string {
  return hash(`${name.toLowerCase()} ${number}`).toString(36).slice(-2);
}

/** Undefined unless the trail can be walked on this map, and a win ends on its treasure. The map still opens. */
export function parseRival(fields: URLSearchParams, map: string): Rival | undefined {
  const [name, code] = [fields.get('by') ?? '', fields.get('trail')?.toLowerCase() ?? ''];
  const number = parseInt(code.slice(0, -2), 36);
  if (!(number >= 4 && number < 2 * 4 ** 21) || name.length > 100 || code.slice(-2) !== checkOf(name, number))
    return undefined;
  const trail = Array.from(
    Math.floor(number / 4)
      .toString(4)
      .slice(1),
    (digit) => DIRECTIONS[Number(digit)],
  ).join('');
  const rival = { name, trail, stars: number % 4 };
  const { size, treasure } = parseIsland(map)!;
  const path = pathOf(rival);
  return name &&
    path.every((square) => isOnMap(square, size)) &&
    (rival.stars === 0 || samePoint(path.at(-1)!, treasure))
    ? rival
    : undefined;
}

/** Before the end, the turns are left out, since they would say how far away the treasure is. */
export function describeRival({ name, stars }: Rival): string {
  return stars > 0
    ? `${name} found it, for ${'★'.repeat(stars).padEnd(3, '☆')}. Can you?`
    : `${name} was lost in this fog. Can you do better?`;
}

/** Stars decide, and then turns. */
function verdictOn({ name, trail, stars: theirs }: Rival, stars: number, turns: number): string {
  const [inStars, inTurns] = [stars - theirs, trail.length - turns];
  if (inStars === 0 && inTurns === 0) return 'A dead heat.';
  const winner = (inStars || inTurns) > 0 ? 'You win' : `${name} wins`;
  if (inStars === 0) return `${winner} on turns.`;
  return `${winner} on stars${inStars * inTurns < 0 ? ', which count before turns' : ''}.`;
}

export function compareWithRival({ rival, result, stars, practice }: HuntRecord): string {
  const { name, trail, stars: theirs } = rival!;
  const [blue, isWon] = [`${name}’s trail is in blue`, result!.outcome === 'won'];
  if (practice) return `${blue}.`;
  if (theirs === 0)
    return isWon
      ? `${blue}: they did not find it. You win!`
      : `${blue}. Neither of you found it, so it is a draw.`;
  const verdict = isWon ? stars && verdictOn(rival!, stars, result!.turns) : `${name} wins, by finding it.`;
  return `${blue}: ${plural(theirs, 'star')} in ${plural(trail.length, 'turn')}. ${verdict ?? ''}`;
}
