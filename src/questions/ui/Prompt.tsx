import type { ReactElement, ReactNode } from 'react';
import type { Answer, Wording } from '../rules/question';
import { CodeBlock, colouredLines, Passage, Prose } from './Code';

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
  if (!wording.code) {
    const isBrief = /^.{0,48}$/.test(wording.prompt);
    const size = isBrief
      ? 'text-center text-(length:--prompt-size,1.625rem) leading-tight'
      : 'text-(length:--prompt-size,1.1875rem) leading-snug';
    return (
      <div className="my-3">
        <Passage text={wording.prompt} className={`font-serif font-bold ${size}`} />
      </div>
    );
  }
  const heading = (
    <p className="font-serif text-(length:--prompt-size,1.1875rem) leading-snug font-bold">
      <Prose text={wording.prompt} />
    </p>
  );
  return (
    <>
      {form !== 'true-false' && heading}
      <Typing typed={wording.typed} />
      {children ?? <CodeBlock lines={colouredLines(wording)} />}
      {form === 'true-false' && heading}
    </>
  );
}
