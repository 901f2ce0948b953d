import { hash } from '../../../core/hash';
import type { Played, Refusal } from '../../../core/result';
import { allSquares, hasPoint, type Point, samePoint, START } from '../../../island/rules/grid';
import type { Judged, Question } from '../../../questions/rules/question';

export interface Stop {
  at: Point;
  question: Question;
}

export interface LessonIsland {
  size: number;
  treasure: Point;
  stops: Stop[];
  /** It only finds out what is known: it has no guardian, and asks nothing beyond a second miss. */
  isPlacement: boolean;
  /** The learner chose its topics. */
  isChosen: boolean;
  /** A learner is studying a pack, and is their own marker. */
  isStudy: boolean;
}

export interface Reply extends Judged {
  /** Milliseconds since 1970. */
  at: number;
  /** How many minutes ahead of UTC the clock was. */
  zone: number;
  /** Whether it was given to the guardian. */
  isAgain: boolean;
  /** It was marked wrong, and is right by the learner's word. */
  isClaimed?: true;
}

export interface Lesson {
  island: LessonIsland;
  player: Point;
  replies: Reply[];
  /** What is open: a question, or the explanation of the last reply. */
  showing: 'question' | 'explanation' | null;
  outcome: 'won' | 'gave-up' | null;
}

export type LessonMove =
  | { kind: 'go'; to: Point }
  | ({ kind: 'answer' } & Omit<Reply, 'question' | 'isAgain' | 'isClaimed'>)
  /** "I was right", of the reply that is being explained. */
  | { kind: 'claim' }
  /** Closes an explanation, or leaves a question for later. */
  | { kind: 'close' }
  | { kind: 'give-up' };

export type LessonEvent = { kind: 'walked' | 'met' | 'answered' | 'explained' | 'ended' };

export type LessonRefusal = Refusal<'over' | 'fog' | 'busy' | 'no-question'>;

export function startLesson(island: LessonIsland): Lesson {
  return { island, player: START, replies: [], showing: null, outcome: null };
}

export function firstReply({ replies }: Lesson, { id }: Question): Reply | undefined {
  return replies.find(({ question }) => question.id === id);
}

export function stopsLeft(lesson: Lesson): Stop[] {
  const { stops, isPlacement } = lesson.island;
  const [, secondMiss] = stops.filter(
    ({ question }) => isPlacement && firstReply(lesson, question)?.verdict === 'wrong',
  );
  return stops
    .slice(0, secondMiss && stops.indexOf(secondMiss))
    .filter(({ question }) => !firstReply(lesson, question));
}

export function askedIn({ replies }: Lesson): number {
  return replies.filter(({ isAgain }) => !isAgain).length;
}

export function rightFirstTime({ replies }: Lesson): number {
  return replies.filter(({ verdict, isAgain }) => verdict === 'right' && !isAgain).length;
}

/** The guardian's questions: those last answered wrongly, the longest ago first. */
export function owed({ replies, island }: Lesson): Question[] {
  if (island.isPlacement) return [];
  return replies
    .filter(
      ({ question, verdict }, index) =>
        verdict !== 'right' && !replies.slice(index + 1).some((later) => later.question === question),
    )
    .map(({ question }) => question);
}

/** The guardian's are counted only once they are all that is left. */
export function questionsLeft(lesson: Lesson): number {
  return lesson.outcome ? 0 : stopsLeft(lesson).length || owed(lesson).length;
}

export function inSightOf(lookouts: Point[], size: number): Point[] {
  return allSquares(size).filter((square) =>
    lookouts.some(({ x, y }) => Math.abs(x - square.x) <= 1 && Math.abs(y - square.y) <= 1),
  );
}

/** Each answer lifts the fog around its obstacle, and the last lifts it all. */
export function seenIn(lesson: Lesson): readonly Point[] {
  const { size, stops } = lesson.island;
  const done = stops.filter(({ question }) => firstReply(lesson, question));
  return stopsLeft(lesson).length === 0
    ? allSquares(size)
    : inSightOf([START, ...done.map(({ at }) => at)], size);
}

/** Where the treasure can still be. Each answer rules out an equal share, the furthest first and with no pattern besides. */
export function suspectsIn(lesson: Lesson): Point[] {
  const { size, stops, treasure } = lesson.island;
  const distance = ({ x, y }: Point): number =>
    Math.hypot(x - treasure.x, y - treasure.y) *
    (1 + (hash(`${x} ${y} ${stops[0]!.question.id}`) % 100) / 50);
  const empty = allSquares(size).filter((square) => !hasPoint([START, ...stops.map(({ at }) => at)], square));
  const count = 1 + Math.round(((empty.length - 1) * stopsLeft(lesson).length) / stops.length);
  const kept = empty.toSorted((a, b) => distance(a) - distance(b)).slice(0, count);
  return empty.filter((square) => kept.includes(square));
}

export function isAtChest(lesson: Lesson): boolean {
  return stopsLeft(lesson).length === 0 && samePoint(lesson.player, lesson.island.treasure);
}

/** The question that waits where the player stands. */
export function questionHere(lesson: Lesson): Question | undefined {
  return isAtChest(lesson)
    ? owed(lesson)[0]
    : stopsLeft(lesson).find(({ at }) => samePoint(at, lesson.player))?.question;
}

/** The first obstacle in sight, or else the chest. */
export function nextGoal(lesson: Lesson): Point {
  const seen = seenIn(lesson);
  return stopsLeft(lesson).find(({ at }) => hasPoint(seen, at))?.at ?? lesson.island.treasure;
}

export function mayClaim({ island, showing, replies }: Lesson): boolean {
  const last = replies.at(-1);
  return island.isStudy && showing === 'explanation' && last?.verdict === 'wrong' && last.attempt !== null;
}

function arrive(lesson: Lesson): Played<Lesson, LessonEvent> {
  if (questionHere(lesson)) return { state: { ...lesson, showing: 'question' }, events: [{ kind: 'met' }] };
  const outcome = isAtChest(lesson) ? 'won' : null;
  return { state: { ...lesson, showing: null, outcome }, events: [{ kind: outcome ? 'ended' : 'walked' }] };
}

export function applyLessonMove(
  lesson: Lesson,
  move: LessonMove,
): Played<Lesson, LessonEvent> | LessonRefusal {
  if (lesson.outcome) return { refusal: 'over' };
  switch (move.kind) {
    case 'go':
      if (lesson.showing) return { refusal: 'busy' };
      return hasPoint(seenIn(lesson), move.to) ? arrive({ ...lesson, player: move.to }) : { refusal: 'fog' };
    case 'answer': {
      const question = lesson.showing === 'question' && questionHere(lesson);
      if (!question) return { refusal: 'no-question' };
      const { attempt, verdict, at, zone } = move;
      const reply = { question, attempt, verdict, at, zone, isAgain: isAtChest(lesson) };
      return {
        state: { ...lesson, replies: [...lesson.replies, reply], showing: 'explanation' },
        events: [{ kind: 'answered' }],
      };
    }
    case 'claim': {
      if (!mayClaim(lesson)) return { refusal: 'no-question' };
      const claimed: Reply = { ...lesson.replies.at(-1)!, verdict: 'right', isClaimed: true };
      return {
        state: { ...lesson, replies: lesson.replies.with(-1, claimed) },
        events: [{ kind: 'answered' }],
      };
    }
    case 'close':
      if (!lesson.showing) return { refusal: 'no-question' };
      if (lesson.showing === 'explanation' && isAtChest(lesson)) return arrive(lesson);
      return {
        state: { ...lesson, showing: null },
        events: [{ kind: lesson.showing === 'question' ? 'walked' : 'explained' }],
      };
    case 'give-up':
      return { state: { ...lesson, showing: null, outcome: 'gave-up' }, events: [{ kind: 'ended' }] };
  }
}
