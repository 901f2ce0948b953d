import type { ReactElement } from 'react';
import { hash } from '../../core/hash';
import { colouredLines } from '../../python/ui/CodeBlock';
import { coloursOf } from '../../python/ui/colours';
import { wrongOrder } from '../../questions/rules/shuffling';
import { Ordering } from '../../questions/ui/Ordering';
import { LINE_BUTTON } from '../../questions/ui/Panel';
import { piecesOf, programFrom } from '../course/pieces';

/** A program's lines, to be pressed in order. */
export function Jumble({ code, onOrder }: { code: string; onOrder: (code: string) => void }): ReactElement {
  const pieces = piecesOf(code);
  const whole = pieces.join('\n');
  const lines = colouredLines({ code: whole, colours: coloursOf(whole) });
  return (
    <Ordering
      pieces={pieces.map((piece, place) => (
        <span key={place} className="grid min-w-0 wrap-anywhere *:pl-(--hang) *:-indent-(--hang)">
          {lines.splice(0, piece.split('\n').length)}
        </span>
      ))}
      shuffled={wrongOrder(pieces.length, hash(code), (order) => programFrom(pieces, order) === `${whole}\n`)}
      noun="line"
      className={LINE_BUTTON}
      onOrder={(order) => onOrder(programFrom(pieces, order))}
    />
  );
}
