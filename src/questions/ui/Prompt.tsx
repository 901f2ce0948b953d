import type { ReactElement, ReactNode } from 'react';
import type { Answer, Wording } from '../rules/question';
import { CodeBlock, colouredLines, Prose } from './Code';

interface Props {
  form: Answer['form'];
  wording: Wording;
  /** Stands in place of the plain code. */
  children?: ReactNode;
}

export function Typing({ typed }: Pick<Wording, 'typed'>): ReactNode {
  return (
    typed && (
      <p className="my-1">
        <Prose
          text={`The user types ${typed.map((line) => (line ? `\`${line}\`` : 'nothing')).join(', then ')}.`}
        />
      </p>
    )
  );
}

export function Prompt({ form, wording, children }: Props): ReactElement {
  const text = <Prose text={wording.prompt} />;
  if (!wording.code)
    return <p className="my-3 text-center font-serif text-2xl font-bold roomy:text-3xl">{text}</p>;
  const heading = <p className="font-serif text-lg leading-snug font-bold roomy:text-xl">{text}</p>;
  return (
    <>
      {form !== 'true-false' && heading}
      <Typing typed={wording.typed} />
      {children ?? <CodeBlock lines={colouredLines(wording)} />}
      {form === 'true-false' && heading}
    </>
  );
}
