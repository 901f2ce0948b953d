import { memo, type ReactElement } from 'react';
import { sum } from '../../../../core/lists';
import type { Isle } from '../../rules/isle';
import { isAboutTreasure, type Note, signOf } from '../../rules/notes';
import { type Glyph, linesOfSign } from './glyphs';

export const SIGN_EDGE = 'M-42-43q42-3 84 0q4 43 1 86q-43 3-86 0q-3-43 1-86z';

const WIDEST_LINE = 82;
const GAP = 5;

function Line({ glyphs, y }: { glyphs: Glyph[]; y: number }): ReactElement[] {
  const before = (count: number): number => sum(glyphs.slice(0, count).map(({ width }) => width));
  const [width, gaps] = [before(glyphs.length), glyphs.length - 1];
  const gap = gaps && Math.min(GAP, (WIDEST_LINE - width) / gaps);
  return glyphs.map((glyph, index) => (
    <g
      key={index}
      transform={`translate(${before(index) + index * gap + (glyph.width - width - gaps * gap) / 2} ${y})`}
    >
      {glyph.drawing}
    </g>
  ));
}

/** A note as a small sign, which fills a square. */
export const Sign = memo(function Sign({ isle, note }: { isle: Isle; note: Note }): ReactElement {
  const [upper, lower] = linesOfSign(signOf(isle, note));
  return (
    <>
      <path
        d={SIGN_EDGE}
        className={`stroke-outline ${isAboutTreasure(note) ? 'fill-gold' : 'fill-bone'}`}
        strokeWidth="2"
      />
      <Line glyphs={upper} y={-20} />
      <Line glyphs={lower} y={21} />
    </>
  );
});

interface Props {
  isle: Isle;
  note: Note;
  className?: string;
}

/** The same among words. */
export function SignPicture({ isle, note, className = '' }: Props): ReactElement {
  return (
    <svg viewBox="-47 -47 94 94" aria-hidden="true" className={`artwork size-10 shrink-0 ${className}`}>
      <Sign isle={isle} note={note} />
    </svg>
  );
}
