import { type RefObject, useState } from 'react';
import { digitKeys, useKeys } from '../../../ui/useKeys';
import { type Drop, type Position } from '../rules/position';

export interface Aim {
  held: number | null;
  /** The column that the mouse or the keys chose last, which is where the piece will go. */
  aimed: number | null;
  hover: (column: number | null) => void;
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
  const [target, setTarget] = useState<{ column: number; isHover: boolean } | null>(null);
  const { board } = position.setup;
  const held = enabled && picked?.position === position ? picked.size : null;
  const middle = Math.ceil(board / 2);
  const aimed = target && Math.min(target.column, board);

  function setColumn(column: number): void {
    setTarget({ column, isHover: false });
    // Enter is about to mean "drop", and a button that kept the focus from a click would take it.
    if (document.activeElement?.matches('button, a')) (document.activeElement as HTMLElement).blur();
  }

  function hover(column: number | null): void {
    setTarget((before) => (column === null ? (before?.isHover ? null : before) : { column, isHover: true }));
  }

  function pick(size: number): void {
    if (position.hands[position.turn].includes(size)) setPicked({ size, position });
    else say(`Size ${size} is not in hand.`);
  }

  function point(drop: Drop): void {
    pick(drop.size);
    setColumn(drop.column);
  }

  function dropIn(column: number): void {
    if (held !== null) onDrop({ column, size: held });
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

  return { held, aimed: held === null ? null : aimed, hover, pick, point, dropIn };
}
