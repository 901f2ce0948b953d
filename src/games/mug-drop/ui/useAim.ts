import { type RefObject, useState } from 'react';
import { digitKeys, useKeys } from '../../../ui/useKeys';
import { type Drop, type Position } from '../rules/position';

export interface Aim {
  held: number | null;
  aimed: number | null;
  pick: (size: number) => void;
  /** Picks the piece and aims it, without dropping it. */
  point: (drop: Drop) => void;
  dropIn: (column: number) => void;
}

interface Options {
  position: Position;
  /** Whether a person may move now. */
  enabled: boolean;
  onDrop: (drop: Drop) => void;
  say: (text: string) => void;
  inside?: RefObject<Element | null>;
}

/** Picking a piece and then a column, by pointer or by digits, arrows and Down. */
export function useAim({ position, enabled, onDrop, say, inside }: Options): Aim {
  const [picked, setPicked] = useState<{ size: number; position: Position } | null>(null);
  const [column, setColumn] = useState<number | null>(null);
  const { board } = position.setup;
  const held = enabled && picked?.position === position ? picked.size : null;
  const middle = Math.ceil(board / 2);
  const aimed = column && Math.min(column, board);

  function pick(size: number): void {
    if (position.hands[position.turn].includes(size)) setPicked({ size, position });
    else say(`Size ${size} is not in hand.`);
  }

  function point(drop: Drop): void {
    pick(drop.size);
    setColumn(drop.column);
  }

  function dropIn(target: number): void {
    if (held !== null) onDrop({ column: target, size: held });
    else if (enabled) say('Pick a piece first, then a column.');
  }

  const shift = (by: number) => (): void =>
    setColumn(Math.max(1, Math.min(board, aimed ? aimed + by : middle)));
  const release = (): void => (aimed ? dropIn(aimed) : setColumn(middle));
  const digits = digitKeys((size) => point({ size, column: aimed ?? middle }));
  const keys = {
    ArrowLeft: shift(-1),
    KeyA: shift(-1),
    ArrowRight: shift(1),
    KeyD: shift(1),
    ArrowDown: release,
    KeyS: release,
    Enter: release,
    Space: release,
  };
  useKeys(enabled ? { ...digits, ...keys } : {}, inside);

  return { held, aimed: held === null ? null : aimed, pick, point, dropIn };
}
