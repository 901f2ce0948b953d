import { minBy } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { allSquares, hasPoint, type Point, squareName, START } from '../../../island/rules/grid';
import type { Deal } from '../../../logbook/rules/kind';
import type { Question } from '../../../questions/rules/question';
import { inSightOf } from './lesson';
import { type LessonRecord, stopFor } from './record';

const MOST_ON_SMALL_ISLAND = 10;
const PLACES_COMPARED = 3;

/** Each obstacle stands in sight of the landing or of an earlier one, so all can be reached. */
export function dealLesson(
  questions: Question[],
  random: Random,
  mode?: LessonRecord['mode'],
): Deal<LessonRecord> {
  const size = questions.length > MOST_ON_SMALL_ISLAND ? 7 : 5;
  const taken = [START];
  const free = (squares: readonly Point[]): Point[] => squares.filter((square) => !hasPoint(taken, square));
  const stops = questions.map((question) => {
    const places = random.shuffle(free(inSightOf(taken, size))).slice(0, PLACES_COMPARED);
    // The one that lifts the most fog.
    const at = minBy(places, (place) => -inSightOf([...taken, place], size).length)!;
    taken.push(at);
    return stopFor(squareName(at, size), question);
  });
  return { mode, size, treasure: squareName(random.pick(free(allSquares(size))), size), stops, moves: '' };
}
