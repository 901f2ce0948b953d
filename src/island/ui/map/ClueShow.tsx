// A clue, played out on the map: what it measures, and then the marks that it rules out falling away.
import type { CSSProperties, ReactElement } from 'react';
import { range } from '../../../core/lists';
import { fitsClue, NEAR } from '../../rules/clues';
import { allSquares, type Point } from '../../rules/grid';
import { possibleSquares, type View } from '../../rules/view';
import { isLand } from '../../rules/walking';
import { placeAt, SQUARE } from './geometry';
import { Marks } from './Marks';

const RING_MS = 110;

function delayed(ms: number): CSSProperties {
  return { '--delay': `calc(var(--wait) + ${ms}ms)` };
}

function Rings({ from, steps, size }: { from: Point; steps: number; size: number }): ReactElement {
  return (
    <g transform={placeAt(from, size)} className="fill-none">
      {range(1, steps).map((step) => {
        const [reach, isLast] = [step * SQUARE, step === steps];
        return (
          <path
            key={step}
            d={`M0 ${-reach}L${reach} 0 0 ${reach} ${-reach} 0z`}
            style={delayed((step - 1) * Math.min(RING_MS, 450 / steps))}
            className={`opacity-0 ${isLast ? 'animate-linger stroke-accent' : 'animate-ripple stroke-gold'}`}
            strokeWidth={isLast ? 9 : 14}
          />
        );
      })}
    </g>
  );
}

/** Between the two nearest points of the compass, or straight along one. */
function Beam({ from, reading, size }: { from: Point; reading: string; size: number }): ReactElement {
  const turn = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'].indexOf(reading) * 45;
  const reach = size * SQUARE * 1.5;
  const spread = reading.length > 1 ? reach * 0.85 : reach * 0.12;
  return (
    <g transform={`${placeAt(from, size)} rotate(${turn})`}>
      <path
        d={`M0-20L${-spread} ${-reach}h${2 * spread}z`}
        style={delayed(0)}
        className="animate-beam fill-gold opacity-0"
      />
    </g>
  );
}

export function ClueShow({ view, marks }: { view: View; marks: boolean }): ReactElement {
  const { size, clues } = view;
  const clue = clues.at(-1)!;
  const before = marks ? possibleSquares({ ...view, clues: clues.slice(0, -1) }) : [];
  const lit = allSquares(size).filter((square) => fitsClue(clue, square) && isLand(view, square));
  return (
    <>
      {lit.map((square) => (
        <rect
          key={`${square.x},${square.y}`}
          transform={placeAt(square, size)}
          x="-44"
          y="-44"
          width="88"
          height="88"
          rx="22"
          fillOpacity=".3"
          style={delayed(400)}
          className="animate-linger fill-gold opacity-0"
        />
      ))}
      {clue.kind === 'bearing' && <Beam from={clue.from} reading={String(clue.reading)} size={size} />}
      {'from' in clue && clue.kind !== 'bearing' && (
        <Rings
          from={clue.from}
          size={size}
          steps={clue.kind === 'distance' ? Number(clue.reading) : clue.kind === 'within' ? NEAR : 0}
        />
      )}
      {before
        .filter((square) => !fitsClue(clue, square))
        .map((square, place, all) => (
          <g
            key={`${square.x},${square.y}`}
            style={delayed(500 + (300 * place) / all.length)}
            className="origin-center animate-fall-away opacity-0 [transform-box:fill-box]"
          >
            <Marks squares={[square]} size={size} among={before.length} />
          </g>
        ))}
    </>
  );
}
