// What a form's `view.tsx` and `editor.tsx` export.
import type { ComponentType, ReactNode } from 'react';
import type { Attempt } from '../rules/attempt';
import type { Judged } from '../rules/question';
import type { Worded } from '../rules/wording';

interface Posing<Answer> extends Worded<Answer> {
  /** Decides the order of whatever is shuffled. */
  seed: number;
}

/** In a test, an answer is kept as it is made, and can be changed. */
export interface Draft {
  /** As it was left. */
  attempt: Attempt;
  keep: (attempt: Attempt, isWhole: boolean) => void;
}

export interface AskProps<Answer> extends Posing<Answer> {
  /** The misses so far, where a question allows several attempts. */
  answers?: Judged[];
  /** Another way to answer, shown above the box to type in. */
  children?: ReactNode;
  /** With it, `onAnswer` only says that the pupil is ready to go on. */
  draft?: Draft;
  onAnswer: (attempt: Attempt) => void;
}

export interface ShownProps<Answer> extends Posing<Answer> {
  showsRight?: boolean;
  /** What a class answered. */
  attempts?: Attempt[];
}

export interface ExplainedProps<Answer> extends Worded<Answer> {
  /** Null where the player gave no answer. */
  attempt: Attempt;
  isRight: boolean;
}

export interface FormView<Answer> {
  Ask: ComponentType<AskProps<Answer>>;
  /** With nothing to press, for the preview, the projector and paper. Absent where the prompt is all of it. */
  Shown?: ComponentType<ShownProps<Answer>>;
  /** `Shown` says what the class answered, so the projector need not. */
  showsAttempts?: true;
  /** Where a pupil answers on paper, if not on what is shown. */
  blank?: ReactNode;
  /** Above the verdict. Absent where that is the prompt alone. */
  Explained?: ComponentType<ExplainedProps<Answer>>;
  /** The verdict and the answer, where they make one sentence. The ruling is "Correct", "Not right" or nothing. */
  headline?: (answer: Answer, ruling: string) => string;
  /** Below the explanation, to someone whose attempt was wrong. */
  Miss?: ComponentType<ExplainedProps<Answer>>;
}

export interface FieldsProps<Item> {
  item: Item;
  onChange: (item: Item) => void;
}

export interface FormEditor<Item> {
  /** What its text is called, if not a question. */
  textLabel?: string;
  Fields: ComponentType<FieldsProps<Item>>;
  /** Tells a teacher how it is marked. It is given `onAccept` where more answers can be taken. */
  Marked?: ComponentType<{ item: Item; onAccept?: (typed: string) => void }>;
  /** For a draft that lacks only its key. */
  KeyPicker?: ComponentType<FieldsProps<Item>>;
  /** A setting for all of this form in a pack. It is given the first, and changes each. */
  ForAll?: ComponentType<{ item: Item; onChange: (change: (each: Item) => Item) => void }>;
}
