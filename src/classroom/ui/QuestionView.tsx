import type { ReactElement, ReactNode } from 'react';
import type { Asked } from '../../questions/own/posing';
import { describeRight, isRightOption } from '../../questions/rules/attempts';
import { lineOrder, OPTION_LETTERS, optionOrder } from '../../questions/rules/shuffling';
import { CodeBlock, colouredLines, Passage, Prose } from '../../questions/ui/Code';
import { OptionLabel } from '../../questions/ui/OptionLabel';
import { Prompt } from '../../questions/ui/Prompt';

interface Props {
  question: Asked;
  /** Decides the order of options and lines. */
  seed: number;
  /** Beside each option. */
  after?: (index: number) => ReactNode;
  showsRight?: boolean;
}

/** A question as a pupil sees it, with nothing to press. */
export function QuestionView({
  question: { answer, wording },
  seed,
  after,
  showsRight,
}: Props): ReactElement {
  const lines = colouredLines(wording);
  const code =
    answer.form === 'order' ? lineOrder(answer, lines.length, seed).map((line) => lines[line]!) : lines;
  return (
    <>
      <Prompt form={answer.form} wording={wording}>
        <CodeBlock lines={code} marked={answer.form === 'line' || answer.form === 'order' ? 0 : undefined} />
      </Prompt>
      {answer.form === 'several' && (
        <p className="mb-1 text-[0.875em] text-faded italic">Choose all that are right.</p>
      )}
      <div className="grid grid-cols-1 gap-1">
        {optionOrder(wording, seed).map((index, place) => (
          <div
            key={index}
            className={`flex items-baseline gap-2 rounded-lg border px-2 py-1 print:border-0 print:py-0 ${showsRight && isRightOption(answer, index) ? 'border-leaf bg-leaf/25' : 'border-rule'}`}
          >
            <b className="shrink-0">{`${OPTION_LETTERS[place]} `}</b>
            <OptionLabel wording={wording} index={index} /> {after?.(index)}
          </div>
        ))}
      </div>
    </>
  );
}

const STRICTNESS = { loose: 'Typed.', figures: 'Typed.', exact: 'Typed, exactly: case and spacing count.' };

export function RightAnswer({ question: { answer, wording } }: Pick<Props, 'question'>): ReactElement {
  const form = { 'true-false': 'True or false.', text: 'Typed.' }[answer.form as string];
  return (
    <div className="mt-2 border-l-4 border-leaf pl-2 leading-snug">
      <p className="whitespace-pre-wrap wrap-anywhere">
        <b>Right answer:</b> <Prose text={describeRight(answer, wording)} />
      </p>
      <div className="text-[0.875em] text-faded">
        <p className="italic">{answer.form === 'written' ? STRICTNESS[answer.strictness] : form}</p>
        <Passage text={wording.explanation} />
      </div>
    </div>
  );
}
