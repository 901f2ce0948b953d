import { range } from '../../core/lists';
import { seededRandom } from '../../core/random';
import { judge } from './judge';
import type { Answer } from './question';

export function optionOrder(count: number, seed: number): number[] {
  return seededRandom(seed).shuffle(range(0, count - 1));
}

/** Never an order that is right already. */
export function lineOrder(answer: Answer, count: number, seed: number): number[] {
  const orders = range(0, 19).map((attempt) => optionOrder(count, seed + attempt));
  return orders.find((order) => judge(answer, order.join('')) !== 'right') ?? orders[0]!;
}
