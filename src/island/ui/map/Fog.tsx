import { type ReactElement, useRef } from 'react';
import { seededRandom } from '../../../core/random';
import { remembering } from '../../../core/remembering';
import { derived, type Live, usePainted } from '../../../ui/live';
import { allSquares, type Point, toCell } from '../../rules/grid';
import { Coordinates } from './Coordinates';
import { centreOf, cloudPath } from './geometry';
import { Sheet } from './Sheet';

interface Cloud {
  outline: string;
  curl: string;
  /** Fills the chink where this cloud meets three more to the south-east. */
  patch: string;
}

const cloudsFor = remembering((size: number): Cloud[] => {
  const random = seededRandom(size);
  return allSquares(size).map((square) => {
    const { x, y } = centreOf(square, size);
    const curl = `M${x - random.int(22, 40)} ${y + random.pick([-26, 36])}h24a7 7 0 1 0-7-8m-8 15h26`;
    return { outline: cloudPath({ x, y }, random), curl, patch: `M${x + 32} ${y + 32}h36v36h-36z` };
  });
});

/** A 1 for each square in fog, in the order of `allSquares`. */
function coverOf(seen: readonly Point[], size: number): string {
  const cover = Array<number>(size * size).fill(1);
  for (const square of seen) {
    const { row, column } = toCell(square, size);
    cover[row * size + column] = 0;
  }
  return cover.join('');
}

function drawBank(bank: Element, cover: string): void {
  const size = Math.sqrt(cover.length);
  const isFog = (place: number): boolean => cover[place] === '1';
  let [outlines, curls] = ['', ''];
  cloudsFor(size).forEach(({ outline, curl, patch }, place) => {
    if (!isFog(place)) return;
    const hasChink =
      (place + 1) % size > 0 && isFog(place + 1) && isFog(place + size) && isFog(place + size + 1);
    outlines += hasChink ? outline + patch : outline;
    curls += curl;
  });
  bank.firstElementChild!.setAttribute('d', outlines);
  bank.lastElementChild!.setAttribute('d', curls);
}

/** The fill is painted over the stroke, so only the edge of the whole bank shows. */
const BANK = 'fill-fog stroke-fog-edge [paint-order:stroke]';
const CLOUDS = (
  <>
    <path strokeWidth="4" />
    <path fill="none" strokeWidth="1.6" strokeOpacity=".7" />
  </>
);

interface Props {
  size: number;
  hasAxes?: boolean;
  seen: Live<readonly Point[]>;
}

/** Two sheets take turns. The old bank is the same picture as before, and only fades; the last of it rolls away. */
export function Fog({ size, seen, hasAxes }: Props): ReactElement {
  const turn = useRef(0);
  const banks = usePainted(
    derived(seen, (squares) => coverOf(squares, size)),
    ({ children }: HTMLDivElement, cover) => {
      const [going, coming] = [children[turn.current]!, children[(turn.current ^= 1)]!];
      drawBank(coming, cover);
      coming.removeAttribute('data-going');
      going.setAttribute('data-going', cover.includes('1') ? 'part' : 'all');
    },
  );
  const bank = (
    <Sheet
      size={size}
      className={`${BANK} data-going:animate-part data-going:opacity-0 data-[going=all]:animate-roll-off`}
    >
      {CLOUDS}
    </Sheet>
  );
  return (
    <>
      <div ref={banks}>
        {bank}
        {bank}
      </div>
      <Coordinates size={size} hasAxes={hasAxes} />
    </>
  );
}
