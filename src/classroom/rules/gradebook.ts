// A class's pupils by its assignments.
import { type Day, localDay } from '../../core/days';
import { beganAt } from '../../core/fields';
import { sum } from '../../core/lists';
import type { Assignment } from './assignment';
import type { Pupil } from './class';
import { type Entrant, entrantsOf, type Identify, outcomeAt, placesCounted } from './entrants';
import type { Marker } from './marks';

/** One assignment, with what the class made of it. */
export interface Column {
  work: Assignment;
  day: Day;
  /** Of the questions and tasks that count. */
  places: number[];
  entrants: Entrant[];
  /** Each pupil's, by their id. */
  counted: Map<string, Entrant>;
  /** Of the marks of those who handed it in, from 0 to 1. */
  share?: number;
}

/** Work is `awaited` until its due day has passed, and `waiting` while its programs have yet to be run. */
export type Standing = 'in' | 'late' | 'waiting' | 'awaited' | 'missing' | 'excused';

export interface Cell {
  standing: Standing;
  entrant?: Entrant;
}

export interface Row {
  pupil: Pupil;
  /** One for each column. */
  cells: Cell[];
  /** Of the work that has been handed in and marked. */
  right: number;
  outOf: number;
  missing: number;
  late: number;
  isFalling: boolean;
}

/** A pupil is falling whose latest few, against the class's, are this far below their earlier ones. */
export const LATEST_FEW = 3;
export const FALL = 0.2;

function dayOf({ due, id }: Assignment): Day {
  return due ?? localDay(beganAt(id));
}

/** The earliest first. */
export function inOrderDue(assignments: Assignment[]): Assignment[] {
  return assignments.toSorted(
    (a, b) => dayOf(a).localeCompare(dayOf(b)) || beganAt(a.id).getTime() - beganAt(b.id).getTime(),
  );
}

function isWaiting(entrant: Entrant, places: number[]): boolean {
  return entrant.programs.length > 0 && places.some((place) => outcomeAt(entrant, place) === 'waiting');
}

export function shareOf(right: number, outOf: number): number | undefined {
  return outOf > 0 ? right / outOf : undefined;
}

export function percent(share: number): number {
  // Without the rounding of the fraction, 29 of 200 would fall just short of its half.
  return Math.round(Number((100 * share).toFixed(6)));
}

export function columnOf(work: Assignment, markers: (Marker | undefined)[], identify?: Identify): Column {
  const [entrants, places] = [entrantsOf(work, markers, identify), placesCounted(work)];
  const counted = new Map<string, Entrant>();
  for (const entrant of entrants)
    if (entrant.isCounted && entrant.pupil) counted.set(entrant.pupil.id, entrant);
  const marked = [...counted.values()].filter((entrant) => !isWaiting(entrant, places));
  const share = shareOf(sum(marked.map(({ right }) => right)), marked.length * places.length);
  return { work, day: dayOf(work), places, entrants, counted, share };
}

export function cellOf({ work, counted, places }: Column, pupil: Pupil, today: Day): Cell {
  const entrant = counted.get(pupil.id);
  const isExcused = work.excused.includes(pupil.id);
  if (!entrant)
    return { standing: isExcused ? 'excused' : work.due && work.due < today ? 'missing' : 'awaited' };
  if (isWaiting(entrant, places)) return { standing: 'waiting', entrant };
  return { standing: entrant.isLate && !isExcused ? 'late' : 'in', entrant };
}

export function isMarked(cell: Cell): cell is Required<Cell> {
  return cell.standing === 'in' || cell.standing === 'late';
}

function mean(values: number[]): number {
  return sum(values) / values.length;
}

export function rowOf(columns: Column[], pupil: Pupil, today: Day): Row {
  const cells = columns.map((column) => cellOf(column, pupil, today));
  const row = { pupil, cells, right: 0, outOf: 0, missing: 0, late: 0, isFalling: false };
  const leads: number[] = [];
  for (const [at, cell] of cells.entries()) {
    const { places, share } = columns[at]!;
    if (cell.standing === 'missing' || cell.standing === 'late') row[cell.standing]++;
    if (!isMarked(cell) || share === undefined) continue;
    row.right += cell.entrant.right;
    row.outOf += places.length;
    leads.push(cell.entrant.right / places.length - share);
  }
  const [earlier, latest] = [leads.slice(0, -LATEST_FEW), leads.slice(-LATEST_FEW)];
  row.isFalling = earlier.length > 1 && mean(latest) <= mean(earlier) - FALL;
  return row;
}
