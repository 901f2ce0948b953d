import { LARGEST_SETUP, type Position, SIDES } from '../rules/position';

/** How many bits are set, for any set of sizes or rows. */
export const COUNT = Uint8Array.from(
  { length: 1024 },
  (_, bits) => bits.toString(2).replaceAll('0', '').length,
);

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Two empty columns lie on each side of the board, so that no line needs a bounds check. */
export const FIRST = 2;
export const STRIDE = 16;
export const MOST_PLIES = 40;

/**
 * The position as the search needs it: changed in place, with sets held as bits.
 * Side 0 is Cups, sizes and rows count from 0, and columns from FIRST.
 */
export class Board {
  readonly size: number;
  readonly end: number;
  /** By side: the sizes in hand. */
  readonly hands = new Int32Array(2);
  /** By side × STRIDE + column: the rows held. */
  readonly rows = new Int32Array(2 * STRIDE);
  /** By side × STRIDE + column: the sizes there. */
  readonly sizes = new Int32Array(2 * STRIDE);
  /** By column × STRIDE + row. Rows above a column's top hold leftovers. */
  readonly sizeAt = new Int32Array(STRIDE * STRIDE);
  private readonly trail = new Int32Array(MOST_PLIES * 4);
  private depth = 0;

  constructor({ setup, columns, hands }: Position) {
    this.size = setup.board;
    this.end = FIRST + setup.board;
    for (const [index, stack] of columns.entries()) {
      for (const { side, size } of stack) this.drop(SIDES.indexOf(side), FIRST + index, size - 1);
    }
    this.depth = 0;
    this.hands.set(SIDES.map((side) => hands[side].reduce((bits, size) => bits | (1 << (size - 1)), 0)));
  }

  /** Equal to the board's size when the column cannot take the piece. */
  landingRow(column: number, size: number): number {
    return COUNT[this.sizes[column]! >> size]! + COUNT[this.sizes[STRIDE + column]! >> size]!;
  }

  drop(side: number, column: number, size: number): void {
    const { rows, sizes, trail } = this;
    const own = side * STRIDE + column;
    const other = own ^ STRIDE;
    const row = this.landingRow(column, size);
    const cell = column * STRIDE + row;
    const at = this.depth++ * 4;
    trail[at] = rows[own]! | (sizes[own]! << 16);
    trail[at + 1] = rows[other]! | (sizes[other]! << 16);
    trail[at + 2] = cell;
    trail[at + 3] = this.sizeAt[cell]!;

    const below = (1 << row) - 1;
    rows[own] = (rows[own]! & below) | (1 << row);
    rows[other]! &= below;
    sizes[own] = (sizes[own]! & (-1 << size)) | (1 << size);
    sizes[other]! &= -1 << size;
    this.sizeAt[cell] = size;
    this.hands[side]! ^= 1 << size;
  }

  undo(side: number, column: number, size: number): void {
    const { rows, sizes, trail } = this;
    const own = side * STRIDE + column;
    const at = --this.depth * 4;
    rows[own] = trail[at]! & 0xffff;
    sizes[own] = trail[at]! >> 16;
    rows[own ^ STRIDE] = trail[at + 1]! & 0xffff;
    sizes[own ^ STRIDE] = trail[at + 1]! >> 16;
    this.sizeAt[trail[at + 2]!] = trail[at + 3]!;
    this.hands[side]! ^= 1 << size;
  }

  /** The rows of this column where a piece would make three in a row, within reach or not. */
  winningRows(side: number, column: number): number {
    const { rows } = this;
    const at = side * STRIDE + column;
    const left = rows[at - 1]!;
    const right = rows[at + 1]!;
    let winning = (rows[at]! << 1) & (rows[at]! << 2);
    if ((left | right) !== 0) {
      const farLeft = rows[at - 2]!;
      const farRight = rows[at + 2]!;
      winning |=
        (left & (farLeft | right)) |
        (right & farRight) |
        ((left << 1) & ((farLeft << 2) | (right >> 1))) |
        ((left >> 1) & ((farLeft >> 2) | (right << 1))) |
        ((right << 1) & (farRight << 2)) |
        ((right >> 1) & (farRight >> 2));
    }
    return winning & ((1 << this.size) - 1);
  }

  /** The rows of this column where a piece would make two of some three. */
  pairingRows(side: number, column: number): number {
    const { rows } = this;
    const at = side * STRIDE + column;
    const near = rows[at - 1]! | rows[at + 1]!;
    const far = rows[at - 2]! | rows[at + 2]!;
    return (rows[at]! << 1) | near | (near << 1) | (near >> 1) | far | (far << 2) | (far >> 2);
  }

  /** A column where the side can win at once, or 0. */
  winningColumn(side: number): number {
    for (let column = FIRST; column < this.end; column++) {
      const winning = this.winningRows(side, column);
      if (winning === 0) continue;
      for (let hand = this.hands[side]!; hand !== 0; hand &= hand - 1) {
        if ((winning >> this.landingRow(column, lowestBit(hand))) & 1) return column;
      }
    }
    return 0;
  }

  /** Whether enough pieces are left to fill every square with two still in hand. */
  couldFillUp(): boolean {
    if (this.size * this.size > 2 * LARGEST_SETUP) return false;
    let pieces = COUNT[this.hands[0]!]! + COUNT[this.hands[1]!]!;
    for (let column = FIRST; column < this.end; column++)
      pieces += COUNT[this.rows[column]! | this.rows[STRIDE + column]!]!;
    return pieces >= this.size * this.size + 2;
  }

  canMove(side: number): boolean {
    const hand = this.hands[side]!;
    for (let column = FIRST; hand !== 0 && column < this.end; column++) {
      if (this.landingRow(column, 31 - Math.clz32(hand)) < this.size) return true;
    }
    return false;
  }
}
