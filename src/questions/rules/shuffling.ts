import { range } from '../../core/lists';
import { seededRandom } from '../../core/random';
import { judge } from './judge';
import type { Answer, Wording } from './question';

export const OPTION_LETTERS = 'ABCDEFGHIJ';

export function optionOrder({ options = [], keepsOrder }: Wording, seed: number): number[] {
  return keepsOrder ? range(0, options.length - 1) : anyOrder(options.length, seed);
}

function anyOrder(count: number, seed: number): number[] {
  return seededRandom(seed).shuffle(range(0, count - 1));
}

/** Never an order that is right already. */
export function lineOrder(answer: Answer, count: number, seed: number): number[] {
  const orders = range(0, 19).map((attempt) => anyOrder(count, seed + attempt));
  return orders.find((order) => judge(answer, order.join('')) !== 'right') ?? orders[0]!;
}
