import { range } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { type Point, toCell } from '../../rules/grid';

/** In the drawing's units. */
export const SQUARE = 100;
export const MARGIN = 40;

export function viewBoxFor(size: number, margin = MARGIN): string {
  const span = size * SQUARE + 2 * margin;
  return `${-margin} ${-margin} ${span} ${span}`;
}

/** Where the squares lie within the drawing, for what is laid over it. */
export function insetFor(size: number): { inset: string } {
  return { inset: `${(100 * MARGIN) / (size * SQUARE + 2 * MARGIN)}%` };
}

export function centreOf(square: Point, size: number): Point {
  const { row, column } = toCell(square, size);
  return { x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE };
}

export function placeAt(square: Point, size: number): string {
  const { x, y } = centreOf(square, size);
  return `translate(${x} ${y})`;
}

/** Points on a rounded square about the centre, each pushed in or out a little. */
function ring(centre: Point, count: number, radius: number, wobble: number, random: Random): Point[] {
  const turn = random.int(0, 99) / 100;
  return range(1, count).map((index) => {
    const angle = ((index + turn) / count) * 2 * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const reach = (radius + random.int(0, wobble)) / (cos ** 6 + sin ** 6) ** (1 / 6);
    return { x: Math.round(centre.x + cos * reach), y: Math.round(centre.y + sin * reach) };
  });
}

/** One square's worth of land. Neighbours overlap, so together they make a single ragged coast. */
export function landPath(centre: Point, random: Random): string {
  const points = ring(centre, 16, 58, 11, random);
  const halfway = (index: number): string => {
    const [a, b] = [points[index]!, points[(index + 1) % points.length]!];
    return `${(a.x + b.x) / 2} ${(a.y + b.y) / 2}`;
  };
  return `M${halfway(points.length - 1)}${points.map(({ x, y }, index) => `Q${x} ${y} ${halfway(index)}`).join('')}Z`;
}

export function cloudPath(centre: Point, random: Random): string {
  const points = ring(centre, 10, 47, 4, random);
  const last = points.at(-1)!;
  return `M${last.x} ${last.y}${points.map(({ x, y }) => `A21 21 0 0 1 ${x} ${y}`).join('')}Z`;
}
