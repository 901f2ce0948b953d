import type { Random } from '../../../../core/random';
import type { Isle, Region } from '../isle';

/** One piece of the sign that stands for a note on its square. A sign has two to four, and is read in order. */
export type Token =
  | { sort: 'region'; region: Region }
  /** An amount of quicksand in the region before it, or of steps. */
  | { sort: 'number'; n: number }
  | { sort: 'comparison'; is: '>' | '<' | '=' }
  | { sort: 'pattern'; is: 'odd' | 'even' | 'run' | 'split' }
  /** The squares around the treasure, its row or its column; the steps to it; or that it is in the region that follows. */
  | { sort: 'treasure'; about: 'around' | 'row' | 'column' | 'steps' | 'in' }
  | { sort: 'square'; label: string };

/** The values that a note's fields can take on an isle. */
interface Domains {
  regions: number[];
  counts: number[];
  squares: number[];
}

interface Named {
  kind: string;
}

interface NoteKind<N extends Named> {
  /** Puzzle codes depend on the order of these, and of the fields. */
  names: N['kind'][];
  fields(domains: Domains, isle: Isle): Record<Exclude<keyof N, 'kind'>, number[]>;
  /** The sets of squares that it names. */
  regions(note: N, isle: Isle): number[];
  sentence(note: N, isle: Isle): string;
  /** What its terms mean, apart from its regions. */
  meaning?(note: N, isle: Isle): string | undefined;
  sign(note: N, isle: Isle): Token[];
}

/** What a note is drawn from: the quicksand, and two regions that were picked at random. */
export interface Draw {
  isle: Isle;
  sand: number;
  a: number;
  b: number;
  random: Random;
}

/** How much quicksand could be in a note's first region, in its second, and in the first alone. */
export type Amounts = [inA: number[], inB: number[], inAOnly: number[]];

/** An exact count for some squares. */
export interface Quota {
  region: number;
  n: number;
  there: string;
}

export interface SandKind<N extends Named> extends NoteKind<N> {
  /** A layout is the set of squares that are quicksand. */
  truth(note: N): (layout: number) => boolean;
  /** A true note, if the draw suits one. */
  draw(from: Draw): N | undefined;
  /** The most that one puzzle may have under each name. */
  most: number;
  /** Completes "note C3 would fail, with …". Undefined where the amounts do not show why it would. */
  breaks(note: N, amounts: Amounts, isle: Isle): string | undefined;
  /** For some squares that include this one. */
  quota?(note: N, square: number, isle: Isle): Quota;
  /** It matters where in a region the quicksand lies, and not only how much. */
  isAboutOrder?: true;
}

export interface TreasureKind<N extends Named> extends NoteKind<N> {
  /** Gives, for a layout, the squares of which the note would be true if the treasure lay there. */
  spots(note: N, isle: Isle): (layout: number) => number;
  /** Every note that the generator may choose from, true or not. */
  candidates(isle: Isle): N[];
}
