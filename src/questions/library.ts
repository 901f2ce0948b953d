// The bank's words, fetched a topic at a time.
import { listingOf } from './python/catalogue';
import type { Exercise, Topic } from './python/exercise';
import { questionOf, wordExercise, wordUnknown } from './python/wording';
import type { Question } from './rules/question';
import type { Wording } from './rules/wording';

const fetched = new Map<Topic, Exercise[]>();

export async function fetchTopic(topic: Topic): Promise<Exercise[]> {
  const { default: exercises } = (await import(`./python/recorded/topics/${topic}.json`)) as {
    default: Exercise[];
  };
  fetched.set(topic, exercises);
  return exercises;
}

function among(exercises: Exercise[] | undefined, id: string, variant = 0): Exercise | undefined {
  return exercises?.find((each) => each.id === id && (each.variant ?? 0) === variant);
}

/** Undefined if the bank has no such question. */
export async function fetchExercise(id: string, variant?: number): Promise<Exercise | undefined> {
  const listed = listingOf(id);
  return listed && among(await fetchTopic(listed.topic), id, variant);
}

/** So that they open at once. If this fails, each is fetched when it is asked. */
export function fetchAhead(questions: Question[]): void {
  for (const { id } of questions) fetchExercise(id).catch(() => undefined);
}

/** Undefined until its topic has been fetched. */
export function wordingAtHand(question: Question): Wording | undefined {
  if (question.wording) return question.wording;
  const listed = listingOf(question.id);
  if (!listed || (question.variant ?? 0) > (listed.variants ?? 0)) return wordUnknown(question);
  const exercise = among(fetched.get(listed.topic), question.id, question.variant);
  if (!exercise) return undefined;
  return questionOf(exercise).answer.form === question.answer.form
    ? wordExercise(exercise)
    : wordUnknown(question);
}
