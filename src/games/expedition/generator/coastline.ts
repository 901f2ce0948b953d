import type { Random } from '../../../core/random';
import {
  allSquares,
  DIRECTIONS,
  edgeOf,
  type Point,
  START,
  stepFrom,
  stepsBetween,
} from '../../../island/rules/grid';
import { type Ground, isWet, type Terrain } from '../../../island/rules/terrain';
import { isLand, walkingFrom } from '../../../island/rules/walking';

const SMALLEST_WITH_LANDMARKS = 7;

export function landOf(ground: Ground): Point[] {
  return allSquares(ground.size).filter((square) => isLand(ground, square));
}

export function isConnected(ground: Ground): boolean {
  const steps = walkingFrom(ground, START);
  return landOf(ground).every((square) => steps(square) < Infinity);
}

/** Landmarks far apart, then bays eaten in from the sea and a few cliffs, never cutting any land off. */
export function drawGround(size: number, blocked: number, random: Random): Ground {
  let ground: Ground = { size, terrain: [] };
  const onRim = ({ x, y }: Point): boolean => Math.max(Math.abs(x), Math.abs(y)) === edgeOf(size);
  const byWater = (square: Point): boolean =>
    ground.terrain.some((terrain) => isWet(terrain) && stepsBetween(terrain.at, square) === 1);
  const isCorner = (square: Point): boolean =>
    DIRECTIONS.filter((way) => !isLand(ground, stepFrom(square, way))).length >= 2;
  const isRemote = (square: Point): boolean =>
    ground.terrain.every(({ at }) => stepsBetween(at, square) >= size - 3);

  function place(kind: Terrain['kind'], suits: (square: Point) => boolean): void {
    const free = random.shuffle(landOf(ground).filter((square) => stepsBetween(square, START) > 1));
    const adding = (at: Point): Ground => ({ size, terrain: [...ground.terrain, { at, kind }] });
    const spot = [...free.filter(suits), ...free].find((at) => isConnected(adding(at)));
    if (spot) ground = adding(spot);
  }

  if (size >= SMALLEST_WITH_LANDMARKS) {
    place('wreck', onRim);
    place('lighthouse', (square) => onRim(square) && isRemote(square));
    place('idol', (square) => !onRim(square) && isRemote(square));
  }
  for (let count = ground.terrain.length; count < blocked; count++) {
    if (count % 4 === 3) place('cliff', (square) => !onRim(square));
    else if (count % 2 === 0) place('water', (square) => onRim(square) && isCorner(square));
    else place('water', byWater);
  }
  return ground;
}
