import { rewriteMoves } from '../../../core/move-list';
import { makeJudgedWord, parseAttemptWord } from '../../../questions/rules/notation';
import { verdictThen } from '../../../questions/upgrades/marking';
import { islandOf, type IslandRecord } from './island';
import { applyLessonMove, type Lesson, questionHere, startLesson } from './lesson';
import { parseLessonMove } from './notation';

/** Nothing says where an old answer was given, so every device takes it to be Greenwich. */
function wordOfVersion2(word: string, lesson: Lesson): string {
  const [, time, given = ''] = /^([0-9a-z]{1,7})=(.*)$/s.exec(word) ?? [];
  const [attempt, question] = [parseAttemptWord(given), time && questionHere(lesson)];
  return question && attempt !== undefined
    ? `${time}+0=${makeJudgedWord(attempt, verdictThen(question, attempt))}`
    : word;
}

/** Version 1 wrote neither an answer's verdict nor its time zone, and named one copy of a pack as `<id>.<copy>`. */
export function withVerdicts(
  record: IslandRecord & { moves: string; pack?: { name: string; title: string } },
): object {
  const { size, pack } = record;
  const island = islandOf(record);
  const { moves } = island
    ? rewriteMoves(
        startLesson(island),
        record.moves,
        wordOfVersion2,
        (word) => parseLessonMove(word, size),
        applyLessonMove,
      )
    : record;
  return { ...record, moves, pack: pack && { id: pack.name.split('.')[0], title: pack.title } };
}
