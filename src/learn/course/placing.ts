// Which chapters someone's answers show that they know already.
import { groupBy } from '../../core/lists';
import { CATALOGUE, listingOf } from '../../questions/python/catalogue';
import type { Listed } from '../../questions/python/exercise';
import type { Schedule } from '../../questions/python/schedule';

export interface Placing {
  known: Set<string>;
  /** When a placement last passed each. */
  passedAt: Map<string, number>;
}

const FEWEST_RIGHT = 3;
const SHARE_RIGHT = 0.75;
/** A chapter with no evidence is known if so many of those just after it are. */
const VOUCHING = { needed: 2, among: 4 };

/** Undefined where there is too little to go on. A coin could have answered the true or false. */
function isShownKnown(questions: Listed[], { memories }: Schedule): boolean | undefined {
  const met = questions.flatMap(({ id, form }) => (form === 'true-false' ? [] : (memories.get(id) ?? [])));
  const right = met.filter(({ isMissed }) => !isMissed).length;
  return met.length < FEWEST_RIGHT ? undefined : right >= Math.max(FEWEST_RIGHT, SHARE_RIGHT * met.length);
}

/**
 * The reviews of a chapter that has been `begun` say nothing of its remaining steps, so only a placement skips those.
 * `feats` has the chapter of each program that was written alone before its chapter was begun, in course order.
 */
export function placingOf(
  chapters: string[],
  begun: Set<string>,
  feats: string[],
  schedule: Schedule,
): Placing {
  // The right ones last, so that no later slip undoes a pass.
  const answers = schedule.placing.toSorted((a, b) => Number(a.isRight) - Number(b.isRight));
  const placed = new Map(answers.map((answer) => [listingOf(answer.question)?.chapter, answer]));
  const questions = groupBy(CATALOGUE, ({ chapter }) => chapter);
  const evidence = chapters.map(
    (id) =>
      placed.get(id)?.isRight ||
      (!begun.has(id) && (isShownKnown(questions.get(id) ?? [], schedule) ?? placed.get(id)?.isRight)),
  );
  const isVouchedFor = (place: number): boolean =>
    place < chapters.indexOf(feats.at(-FEWEST_RIGHT) ?? '') ||
    evidence.slice(place + 1, place + 1 + VOUCHING.among).filter(Boolean).length >= VOUCHING.needed;
  return {
    known: new Set(chapters.filter((_, place) => evidence[place] ?? isVouchedFor(place))),
    passedAt: new Map(chapters.flatMap((id) => (placed.get(id)?.isRight ? [[id, placed.get(id)!.at]] : []))),
  };
}
