// How well one question is remembered, by FSRS.
import { createEmptyCard, type FSRS, fsrs, type FSRSState, type Grade, Rating, State } from 'ts-fsrs';
import { addDays, type Day, daysBetween, utcDay } from '../../core/days';
import type { Answered } from '../../logbook/rules/kind';

export interface Memory {
  due: Day;
  lastMet: Day;
  isMissed: boolean;
}

/** Ten questions a day cannot keep up with the usual 90%, and still meet anything new. */
const RETENTION = 0.85;

export function newScheduler(): FSRS {
  return fsrs({ request_retention: RETENTION, enable_short_term: false, enable_fuzz: false });
}

/** A guess could have picked the right option, so that earns a shorter wait. */
function gradeOf({ isRight, isTyped }: Answered): Grade {
  return isRight ? (isTyped ? Rating.Good : Rating.Hard) : Rating.Again;
}

/** A day's first answer is the test of memory, unless a later one undoes it. */
function testsIn(answers: Answered[]): { day: Day; grade: Grade }[] {
  const tests: { day: Day; grade: Grade }[] = [];
  for (const answer of answers) {
    const last = tests.at(-1);
    // A traveller's date can go back.
    const day = last && last.day > answer.day ? last.day : answer.day;
    if (last?.day !== day || (last.grade !== Rating.Again && !answer.isRight))
      tests.push({ day, grade: gradeOf(answer) });
  }
  return tests;
}

/** From all of its answers, in order. Only the last test needs a date working out, which is most of what FSRS costs. */
export function memoryOf(answers: Answered[], scheduler: FSRS): Memory {
  const tests = testsIn(answers);
  const { day: lastMet, grade } = tests.pop()!;
  const isMissed = !answers.at(-1)!.isRight;
  if (grade === Rating.Again) return { due: addDays(lastMet, 1), lastMet, isMissed };

  const state = tests.reduce<FSRSState | null>(
    (before, test, index) =>
      scheduler.next_state(before, daysBetween(tests[index - 1]?.day ?? test.day, test.day), test.grade),
    null,
  );
  // FSRS counts UTC days, so it is given the learner's own date as one.
  const moment = new Date(lastMet);
  const reviewed = state && { ...state, state: State.Review, last_review: new Date(tests.at(-1)!.day) };
  const { card } = scheduler.next({ ...createEmptyCard(moment), ...reviewed }, moment, grade);
  return { due: utcDay(card.due.getTime()), lastMet, isMissed };
}
