import { useAnswer } from '../../ui/useAnswer';
import { fetchExercise, wordingAtHand } from '../library';
import type { Question, Wording } from '../rules/question';

/** Undefined while it is being fetched. */
export function useWording(question: Question): Wording | undefined {
  const wording = wordingAtHand(question);
  useAnswer(wording ? null : question.id, () => fetchExercise(question.id));
  return wording;
}
