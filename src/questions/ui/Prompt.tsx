import type { ReactElement } from 'react';
import { wordingOf } from '../python/wording';
import type { Question } from '../rules/question';
import { CodeBlock, Prose } from './Code';

export function Prompt({ question }: { question: Question }): ReactElement {
  const { prompt, code } = wordingOf(question);
  const text = <Prose text={prompt} />;
  if (question.answer.form === 'true-false') {
    return (
      <>
        {code && <CodeBlock code={code} />}
        <p className="text-lg">
          <b className="font-serif">True or false?</b> {text}
        </p>
      </>
    );
  }
  return code ? (
    <>
      <p className="font-serif text-xl font-bold">{text}</p>
      <CodeBlock code={code} />
    </>
  ) : (
    <p className="my-3 text-center font-serif text-2xl font-bold roomy:text-3xl">{text}</p>
  );
}
