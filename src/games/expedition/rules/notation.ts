// The words of a leg's moves; docs/formats.md describes them. Their meaning must never change.
import { makeMove, parseMove } from '../../../island/rules/notation';
import type { ExpeditionMove } from './expedition';
import { ITEMS } from './items';

type WrittenMove = Exclude<ExpeditionMove, { kind: 'land' }>;

export function makeExpeditionMove(move: WrittenMove): string {
  if (move.kind === 'buy') return `buy:${move.item}:${move.price}`;
  if (move.kind === 'use') return `use:${move.item}`;
  if (move.kind === 'settle') return move.passed ? 'pass' : 'fail';
  return move.kind === 'try' ? `try:${move.step}` : makeMove(move);
}

export function parseExpeditionMove(word: string): WrittenMove | undefined {
  if (word.startsWith('try:')) return { kind: 'try', step: word.slice('try:'.length) };
  if (word === 'pass' || word === 'fail') return { kind: 'settle', passed: word === 'pass' };
  const [, used, bought, price] = /^(?:use:(\w+)|buy:(\w+):(\d{1,3}))$/.exec(word) ?? [];
  const item = ITEMS.find((each) => each === (used ?? bought));
  if (item) return used ? { kind: 'use', item } : { kind: 'buy', item, price: Number(price) };
  const move = parseMove(word);
  return move?.kind === 'hint' ? undefined : move;
}
