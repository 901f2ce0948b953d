// Where a learner stands in the course. It is derived from their exercises and their answers, and never stored.
import { addDays, type Day, MOST_DAYS_AHEAD } from '../../core/days';
import { minBy, sum } from '../../core/lists';
import { streaksOf } from '../../logbook/rules/streaks';
import type { Listed } from '../../questions/python/exercise';
import type { Schedule } from '../../questions/python/schedule';
import { idForExercise, type Program } from '../programs/program';
import type { ChapterOutline, StepOutline } from './outline';
import { placingOf } from './placing';
import { type Return, returnOf } from './returns';

type Solved = Program['solvings'][number];

export interface ChapterStanding extends ChapterOutline {
  /** From 1. */
  number: number;
  /** How many of its steps. */
  done: number;
  /** Their answers show that they need not do it. */
  isKnown: boolean;
}

export interface Progress {
  schedule: Schedule;
  chapters: ChapterStanding[];
  /** By the step's id, how it was solved each time. */
  rounds: Map<string, Solved[]>;
  /** Absent when the course is done. */
  next?: { chapter: ChapterStanding; step: StepOutline };
  /** Those for today, the most pressing first. */
  returns: Return[];
  streak: number;
  /** A rough count of today's, on steps. */
  minutes: number;
}

/** Of steps. A review takes the rest of the ten. */
export const A_DAYS_MINUTES = 7;
export const MINUTES = { predict: 1, order: 1, change: 1, mend: 2, write: 2 };
/** Of those that come back in a day, how many may be ones that needed help, and how many others. */
const MOST_RETURNS = { afterHelp: 2, other: 1 };

function roundsOf(step: string, work: Map<string, Program>, today: Day): Solved[] {
  const rounds: Solved[] = [];
  for (let first; (first = work.get(idForExercise(step, rounds.length))?.solvings[0]);)
    // A date from the future was a wrong clock's.
    rounds.push(
      first.day > addDays(today, MOST_DAYS_AHEAD) ? { ...first, day: addDays(today, -2), at: 0 } : first,
    );
  return rounds;
}

function featsIn(outline: ChapterOutline[], rounds: Progress['rounds']): string[] {
  return outline.flatMap(({ id, steps }) => {
    const begunAt = rounds.get(steps[0]!.id)?.[0]!.at ?? Infinity;
    return steps
      .flatMap((step) => rounds.get(step.id)?.[0] ?? [])
      .filter(({ form, isHelped, at }) => form === 'write' && !isHelped && at < begunAt)
      .map(() => id);
  });
}

function isPassed({ done, steps, isKnown }: ChapterStanding): boolean {
  return isKnown || done === steps.length;
}

/** It carries on from the chapter that was last worked through, and comes round to any that were jumped. */
function nextIn(
  chapters: ChapterStanding[],
  rounds: Progress['rounds'],
  passedAt: Map<string, number>,
): Progress['next'] {
  const workedAt = ({ steps }: ChapterStanding): number =>
    Math.max(...steps.map(({ id }) => rounds.get(id)?.[0]!.at ?? 0));
  const current = minBy(
    chapters.filter(({ steps }) => rounds.has(steps[0]!.id)),
    (chapter) => -workedAt(chapter),
  );
  const isStaying =
    current && current.done < current.steps.length && workedAt(current) > (passedAt.get(current.id) ?? -1);
  const from = current?.number ?? 0;
  const chapter = isStaying
    ? current
    : [...chapters.slice(from), ...chapters.slice(0, from)].find((each) => !isPassed(each));
  return chapter && { chapter, step: chapter.steps.find(({ id }) => !rounds.has(id))! };
}

function returnsFor(chapters: ChapterOutline[], rounds: Progress['rounds'], today: Day): Return[] {
  const due = chapters
    .flatMap(({ steps, grows }) =>
      steps.flatMap((step) => returnOf(step, rounds.get(step.id) ?? [], grows) ?? []),
    )
    .filter((each) => each.due <= today)
    .toSorted((a, b) => a.due.localeCompare(b.due));
  const doneToday = [...rounds.values()].filter(
    (each) => each.length > 1 && each.at(-1)!.day === today,
  ).length;
  const helped = due.filter(({ isAfterHelp }) => isAfterHelp);
  return helped.length > 0
    ? helped.slice(0, Math.max(0, MOST_RETURNS.afterHelp - doneToday))
    : due.slice(0, Math.max(0, MOST_RETURNS.other - doneToday));
}

export function minutesOn(day: Day, exercises: Program[]): number {
  return sum(exercises.map(({ solvings: [first] }) => (first?.day === day ? MINUTES[first.form] : 0)));
}

export function progressOf(outline: ChapterOutline[], exercises: Program[], schedule: Schedule): Progress {
  const { today } = schedule;
  const work = new Map(exercises.map((each) => [each.id, each]));
  const rounds = new Map(
    outline
      .flatMap(({ steps }) => steps.map(({ id }) => [id, roundsOf(id, work, today)] as const))
      .filter(([, solved]) => solved.length > 0),
  );
  const begun = new Set(outline.filter(({ steps }) => rounds.has(steps[0]!.id)).map(({ id }) => id));
  const { known, passedAt } = placingOf(
    outline.map(({ id }) => id),
    begun,
    featsIn(outline, rounds),
    schedule,
  );
  const chapters = outline.map((chapter, place) => ({
    ...chapter,
    number: place + 1,
    done: chapter.steps.filter(({ id }) => rounds.has(id)).length,
    isKnown: known.has(chapter.id),
  }));
  const days = exercises.flatMap(({ solvings }) => solvings.map(({ day }) => day));
  return {
    schedule,
    chapters,
    rounds,
    next: nextIn(chapters, rounds, passedAt),
    returns: returnsFor(outline, rounds, today),
    streak: streaksOf([...days, ...schedule.days], today).current,
    minutes: minutesOn(today, exercises),
  };
}

/** The steps whose matter can be asked about: those solved before `day`, with none left out before them, and all of a known chapter's. */
export function stepsTaught({ chapters, rounds }: Progress, day: Day = '9999'): Set<string> {
  return new Set(
    chapters.flatMap(({ steps, isKnown }) => {
      const gap = isKnown ? -1 : steps.findIndex(({ id }) => (rounds.get(id)?.[0]!.day ?? day) >= day);
      return steps.slice(0, gap < 0 ? undefined : gap).map(({ id }) => id);
    }),
  );
}

/** Whether a review today may ask a question: it was taught on an earlier day, or the learner chose its topic, or has shown that they know it. */
export function askableBy(progress: Progress): (question: Listed) => boolean {
  const { chapters, schedule } = progress;
  const taught = stepsTaught(progress, schedule.today);
  const lastSteps = new Map(chapters.map(({ id, steps }) => [id, steps.at(-1)!.id]));
  return ({ id, form, chapter, after }) =>
    taught.has(after ?? lastSteps.get(chapter)!) ||
    schedule.chosen.has(id) ||
    (form !== 'true-false' && schedule.memories.get(id)?.isMissed === false);
}
