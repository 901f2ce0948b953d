// Each glyph is drawn about (0,0), and is at most 40 high. Dark shapes are places, and whatever is bare is said of them.
import type { ReactElement, ReactNode } from 'react';
import type { Region } from '../../rules/isle';
import type { Token } from '../../rules/notes/kind';
import { LANDMARKS, WATER, WHIRL } from '../map/pieces';

export interface Glyph {
  width: number;
  drawing: ReactNode;
  /** How it is read aloud. */
  gloss: string;
}

/** On the largest isle and the smallest phone, this is 12 px. */
const SMALLEST_TYPE = 29;

function lettered(text: string, className = 'fill-outline', size = SMALLEST_TYPE): ReactElement {
  return (
    <text y={size * 0.35} fontSize={size} textAnchor="middle" className={`font-bold ${className}`}>
      {text}
    </text>
  );
}

function penned(d: string, width: number, className = 'stroke-outline'): ReactElement {
  return <path d={d} className={`fill-none ${className}`} strokeWidth={width} />;
}

function solid(d: string): ReactElement {
  return <path d={d} className="fill-outline" />;
}

function layered(under: ReactNode, over: ReactNode): ReactElement {
  return (
    <>
      {under}
      {over}
    </>
  );
}

const SPOT = 'M-8-8L8 8M8-8L-8 8';
const ISLET = 'M-21 2q-3-15 12-18q10-5 19 0q14 3 11 17q2 13-13 16q-9 3-17-1q-13-2-12-14z';
const POOL = <ellipse rx="11" ry="9" className={`${WATER} stroke-outline`} strokeWidth="2" />;

type Shape = Omit<Glyph, 'gloss'>;

/** Each is given its label, or else marks the treasure's own. */
const PLACES: Record<Region['sort'], (label?: string) => Shape> = {
  row: (label) => ({ width: 54, drawing: layered(solid('M-27 0l12-15h30L27 0L15 15h-30z'), onDark(label)) }),
  column: (label) => ({ width: 30, drawing: layered(solid('M0-22l14 9v26L0 22l-14-9v-26z'), onDark(label)) }),
  around: (label) => ({
    width: 50,
    drawing: layered(
      <rect
        x="-23"
        y="-16.5"
        width="46"
        height="33"
        rx="9"
        className="fill-none stroke-outline"
        strokeWidth="4"
      />,
      label ? lettered(label) : penned(SPOT, 5.5),
    ),
  }),
  shore: () => ({ width: 38, drawing: solid('M-17-17h34v34h-34zM-9-9V9H9V-9z') }),
  corners: () => ({
    width: 38,
    drawing: layered(
      penned('M-15-15h30v30h-30z', 1.5),
      solid('M-17-17h11v11h-11zM6-17h11v11H6zM-17 6h11v11h-11zM6 6h11v11H6z'),
    ),
  }),
  palms: () => ({ width: 40, drawing: <g transform="scale(.5)">{LANDMARKS.palms}</g> }),
  wrecks: () => ({ width: 44, drawing: <g transform="scale(.52)">{LANDMARKS.wrecks}</g> }),
  lagoon: () => ({ width: 44, drawing: layered(<ellipse rx="21" ry="18" className="fill-outline" />, POOL) }),
  bank: (label) => ({
    width: 54,
    drawing: layered(
      <rect x="-27" y="-15" width="54" height="30" rx="8" className="fill-outline" />,
      layered(<circle cx="-14" r="9" className={WATER} />, pointing(label!, 11)),
    ),
  }),
  islet: (label) => ({ width: 44, drawing: layered(solid(ISLET), pointing(label!)) }),
  island: () => ({
    width: 54,
    drawing: layered(<g transform="scale(1.25 1)">{solid(ISLET)}</g>, onDark('all')),
  }),
};

function onDark(label?: string): ReactElement {
  return label ? lettered(label, 'fill-bone') : penned(SPOT, 5.5, 'stroke-gold');
}

/** A compass letter would be taken for a column, or S for row 5. */
function pointing(way: string, x = 0): ReactElement {
  return (
    <g transform={`translate(${x}) rotate(${'NESW'.indexOf(way) * 90})`}>
      {penned('M0 10V-9M-8-2l8-8 8 8', 4.5, 'stroke-bone')}
    </g>
  );
}

const COMPARISONS = {
  '>': { path: 'M-7-10L8 0L-7 10', gloss: 'has more than' },
  '<': { path: 'M7-10L-8 0L7 10', gloss: 'has less than' },
  '=': { path: 'M-8-6H8M-8 6H8', gloss: 'has as much as' },
};

const PATTERNS = {
  odd: 'an odd number',
  even: 'an even number',
  run: 'one unbroken run',
  split: 'split by firm ground',
};

const CROSS = penned('M-10-11L10 11M10-11L-10 11', 7);
const STAIRS = penned('M2-11h8V0h8v11h7', 4);

const TREASURES: Record<Extract<Token, { sort: 'treasure' }>['about'], Glyph> = {
  row: { ...PLACES.row(), gloss: 'the treasure’s row' },
  column: { ...PLACES.column(), gloss: 'the treasure’s column' },
  around: { ...PLACES.around(), gloss: 'around the treasure' },
  in: { width: 28, drawing: CROSS, gloss: 'the treasure is' },
  steps: {
    width: 52,
    drawing: layered(<g transform="translate(-13)">{CROSS}</g>, STAIRS),
    gloss: 'steps to the treasure',
  },
};

/** Leads to a part of the place before it. */
export const OF_THOSE: Glyph = { width: 8, drawing: penned('M-3-17V1h5', 3.5), gloss: 'of those' };

/** Follows a number that has a line to itself. */
const SAND: Glyph = {
  width: 34,
  drawing: <g transform="scale(.62 .8)">{penned(WHIRL, 4.5, 'stroke-[#8a4a1c]')}</g>,
  gloss: 'quicksand',
};

export function glyphOf(token: Token): Glyph {
  switch (token.sort) {
    case 'region':
      return { ...PLACES[token.region.sort](token.region.label), gloss: token.region.where };
    case 'number':
      return {
        width: token.n > 9 ? 38 : 20,
        drawing: lettered(String(token.n), undefined, 37),
        gloss: `exactly ${token.n}`,
      };
    case 'comparison':
      return {
        width: 22,
        drawing: penned(COMPARISONS[token.is].path, 5.5),
        gloss: COMPARISONS[token.is].gloss,
      };
    case 'pattern':
      return { width: 72, drawing: lettered(token.is, undefined, 31), gloss: PATTERNS[token.is] };
    case 'treasure':
      return TREASURES[token.about];
    case 'square':
      return { width: 42, drawing: lettered(token.label, undefined, 32), gloss: `from ${token.label}` };
  }
}

/** A sign has two lines. A place and its number stay together, unless they are all that there is. */
export function linesOfSign(tokens: Token[]): [Glyph[], Glyph[]] {
  const turn = Math.max(
    1,
    tokens.findIndex(({ sort }, index) => index > 0 && sort !== 'number'),
  );
  const [upper, lower] = [tokens.slice(0, turn), tokens.slice(turn)];
  const isPart = turn > 1 && lower[0]?.sort === 'region';
  return [
    upper.map(glyphOf),
    [...(isPart ? [OF_THOSE] : []), ...lower.map(glyphOf), ...(lower[0]?.sort === 'number' ? [SAND] : [])],
  ];
}
