// What a pupil is told of an assignment before its questions have been read.
import { type Contents, DAMAGED } from '../../../classroom/rules/envelope';
import { type Day, describeDay, isDay } from '../../../core/days';
import type { Problem } from '../../../core/result';
import { listed, plural } from '../../../core/words';

export interface CoverNote {
  title: string;
  due?: Day;
  /** What the work is. */
  about: string;
}

export function describeDue(due: Day, today: Day): string {
  return due === today ? 'Due today' : `${due < today ? 'It was due' : 'Due'} on ${describeDay(due)}`;
}

function counted(counts: Record<string, number>): string {
  return listed(Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [plural(count, noun)] : [])));
}

function describeWork({ isTest, items, more }: Contents): string {
  const question = items.length;
  const tasks = [(isTest ? more.exercises : more.tasks) ?? []].flat().filter(Boolean) as {
    isReading?: unknown;
  }[];
  const example = tasks.filter(({ isReading }) => isReading).length;
  const parts = counted({ question, example, exercise: tasks.length - example });
  if (isTest)
    return `A test of ${parts}. You can change any answer until you finish, and then you get a code to hand in.`;
  return tasks.length > 0
    ? `${parts}. Your work is kept as you go, and at the end you get a code to hand in.`
    : `${plural(question, 'question')} to find on an island. Your first answer to each is the one that counts, and at the end you get a code to hand in.`;
}

export function coverNoteOf(contents: Contents): CoverNote | Problem {
  const {
    title,
    more: { due },
  } = contents;
  if (typeof title !== 'string') return DAMAGED.pupil;
  return {
    title,
    due: typeof due === 'string' && isDay(due) ? due : undefined,
    about: describeWork(contents),
  };
}
