import type { ReactNode } from 'react';
import type { Attempt, Judged, Question, Wording } from '../rules/question';

export interface FormProps {
  question: Question;
  wording: Wording;
  /** The misses so far, where a question allows several attempts. */
  answers?: Judged[];
  /** Decides the order of options and of lines. */
  seed: number;
  /** Another way to answer, shown above the box to type in. */
  children?: ReactNode;
  onAnswer: (attempt: Attempt) => void;
}
