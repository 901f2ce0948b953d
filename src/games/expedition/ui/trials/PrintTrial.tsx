import { type ReactElement, useId } from 'react';
import { snippetById } from '../../../../questions/python/snippets';
import { AnswerForm } from '../../../../questions/ui/AnswerForm';
import { CodeBlock, Prose } from '../../../../questions/ui/Code';
import { matchesOutput } from '../../questions/output';

export function PrintSolution({ id }: { id: number }): ReactElement | null {
  const snippet = snippetById(id);
  if (!snippet) return null;
  return (
    <>
      <CodeBlock code={snippet.code} />
      <p>
        <Prose text={`It prints \`${snippet.output}\`. ${snippet.explanation}`} />
      </p>
    </>
  );
}

interface Props {
  id: number;
  misses: number;
  onAnswer: (passed: boolean) => void;
}

export function PrintTrial({ id, misses, onAnswer }: Props): ReactElement {
  const snippet = snippetById(id);
  const questionId = useId();
  return (
    <>
      <div id={questionId}>
        <p className="font-serif text-xl font-bold">What does this Python print?</p>
        <CodeBlock code={snippet?.code ?? '# From a newer release: any answer will do.'} />
      </div>
      <AnswerForm
        describedBy={questionId}
        inputMode="text"
        onAnswer={(typed) => onAnswer(!snippet || matchesOutput(typed, snippet.output))}
      />
      <p aria-live="assertive" className="mt-2 min-h-6 font-semibold text-accent">
        {misses > 0 && <span key={misses}>That is not what it prints.</span>}
      </p>
    </>
  );
}
