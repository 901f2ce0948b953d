import { type Board, COUNT, FIRST, lowestBit, MOST_PLIES, STRIDE } from './board';

export const UNKNOWN = 0;
export const WINS = 1;
const CANNOT_WIN = 2;

const NEVER = 15;

function mix(state: number, word: number, prime: number): number {
  const mixed = Math.imul(state ^ word, prime);
  return mixed ^ (mixed >>> 15);
}

/**
 * Remembers for each position the fewest moves in which the attacker is known to win, and the most in
 * which they are known not to. Positions are told apart by 56 bits beyond their place in the table.
 */
export class Table {
  private readonly entries: Int32Array;
  private readonly codes = new Int32Array(STRIDE);
  /** By ply: the bucket and the two check words. */
  private readonly keys = new Int32Array(MOST_PLIES * 3);

  /** Takes 8 × 2^bits bytes. */
  constructor(bits: number) {
    this.entries = new Int32Array(2 << bits);
  }

  /**
   * A size matters only for which pieces still in hand are larger, so sizes are replaced by that count.
   * With mirror images folded together too, many different games share one entry.
   */
  locate(board: Board, side: number, attacker: number, ply: number): void {
    const { codes, keys } = this;
    const { rows, sizeAt, end } = board;
    const own = board.hands[side]!;
    const other = board.hands[side ^ 1]!;
    const held = own | other;

    let hands = 1;
    for (let left = held; left !== 0; left &= left - 1) {
      const size = lowestBit(left);
      hands = (hands << 2) | (((own >> size) & 1) << 1) | ((other >> size) & 1);
    }
    for (let column = FIRST; column < end; column++) {
      const height = COUNT[rows[column]! | rows[STRIDE + column]!]!;
      let code = rows[side * STRIDE + column]! << 18;
      for (let row = 0; row < height; row++) {
        code |= 1 << (row + COUNT[held >> (sizeAt[column * STRIDE + row]! + 1)]!);
      }
      codes[column] = code;
    }

    let left = FIRST;
    let right = end - 1;
    while (left < right && codes[left] === codes[right]) {
      left++;
      right--;
    }
    const mirrored = codes[left]! < codes[right]!;

    const head = (hands << 5) | (board.size << 1) | (side ^ attacker);
    let place = mix(1, head, 0x2c1b3c6d);
    let first = mix(2, head, 0x297a2d39);
    let second = mix(3, head, 0x7feb352d);
    for (let column = FIRST; column < end; column++) {
      const code = codes[mirrored ? FIRST + end - 1 - column : column]!;
      place = mix(place, code, 0x2c1b3c6d);
      first = mix(first, code, 0x297a2d39);
      second = mix(second, code, 0x7feb352d);
    }
    keys[ply * 3] = (mix(place, first, 0x2c1b3c6d) << 2) & (this.entries.length - 1);
    keys[ply * 3 + 1] = first;
    keys[ply * 3 + 2] = second << 8;
  }

  clear(): void {
    this.entries.fill(0);
  }

  private find(ply: number): number {
    const { entries, keys } = this;
    const bucket = keys[ply * 3]!;
    for (let at = bucket; at < bucket + 4; at += 2) {
      if (entries[at] === keys[ply * 3 + 1] && (entries[at + 1]! & ~0xff) === keys[ply * 3 + 2]) return at;
    }
    return -1;
  }

  recall(ply: number, moves: number): number {
    const at = this.find(ply);
    if (at < 0) return UNKNOWN;
    const bounds = this.entries[at + 1]!;
    if (moves >= ((bounds >> 4) & 15)) return WINS;
    return moves <= (bounds & 15) ? CANNOT_WIN : UNKNOWN;
  }

  remember(ply: number, moves: number, wins: boolean): void {
    const { entries, keys } = this;
    let at = this.find(ply);
    if (at < 0) {
      // A bucket's first entry keeps the deepest result, and its second the latest.
      const bucket = keys[ply * 3]!;
      const kept = entries[bucket + 1]!;
      const keptWin = (kept >> 4) & 15;
      at = moves >= (keptWin === NEVER ? kept & 15 : keptWin) ? bucket : bucket + 2;
      entries[at] = keys[ply * 3 + 1]!;
      entries[at + 1] = keys[ply * 3 + 2]! | (NEVER << 4);
    }
    entries[at + 1] = wins ? (entries[at + 1]! & ~0xf0) | (moves << 4) : (entries[at + 1]! & ~0x0f) | moves;
  }
}
