import { type ReactElement, type ReactNode, useState } from 'react';
import { isProblem, type Problem } from '../../../core/result';
import { straightened } from '../../../python/ui/editing';
import { Words } from '../../../python/ui/Words';
import { Button, IconButton } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { Tick } from '../../../ui/Tick';
import { MOST_TRIALS, type Trial } from '../../rules/task';
import { type Draft, type Input, sortsFor } from '../../rules/written';

const WORDS = {
  typed: { add: 'Add lines to type', label: 'lines to type' },
  call: { add: 'Add a call', label: 'a call' },
};

function focusOnce(box: HTMLElement | null): void {
  box?.focus();
}

function Result({ result }: { result?: Trial | Problem }): ReactNode {
  if (!result) return <p className="basis-36 self-center text-faded">Not run yet</p>;
  return isProblem(result) ? (
    <p className="basis-64 border-l-4 border-accent pl-2 leading-snug">
      <Words text={result.problem} />
    </p>
  ) : (
    <div className="basis-36 border-l-4 border-leaf pl-2">
      <p className="text-faded">{'call' in result ? 'Must give' : 'Must print'}</p>
      <pre translate="no" className="whitespace-pre-wrap">
        {'call' in result ? result.gives : result.prints}
      </pre>
    </div>
  );
}

interface Props {
  draft: Draft;
  results: (Trial | Problem)[];
  onChange: (inputs: Input[]) => void;
}

export function Inputs({ draft: { inputs, solution }, results, onChange }: Props): ReactElement {
  const [added, setAdded] = useState<number>();
  const sorts = sortsFor(solution);
  const shown = inputs.filter(({ isKeptBack }) => !isKeptBack);
  const [, name = 'area'] = /^def (\w+)/m.exec(solution) ?? [];
  const change = (place: number, changed: Partial<Input>): void =>
    onChange(inputs.with(place, { ...inputs[place]!, ...changed }));
  function add(sort: Input['sort']): void {
    setAdded(inputs.length);
    onChange([...inputs, { sort, text: '' }]);
  }

  return (
    <section className="grid grid-cols-1 gap-2 text-sm wrap-anywhere">
      <div>
        <h2 className="text-base">Checks</h2>
        <p className="text-faded">
          {solution.trim() && sorts.length + inputs.length === 0
            ? 'Your solution takes no input, so pupils’ programs must just print the same.'
            : 'Write your solution, and give it some inputs. Pupils must get the same results, and can word their own prompts.'}
        </p>
      </div>
      {inputs.length === 0 && results[0] && <Result result={results[0]} />}
      {inputs.map((input, place) => (
        <div key={place} role="group" aria-label={`Input ${place + 1}`} className="card px-3 pt-2 pb-1">
          <div className="flex flex-wrap gap-x-3 gap-y-2 *:min-w-0 *:grow">
            <label className="basis-36">
              <b>{`Input ${place + 1}: ${WORDS[input.sort].label}`}</b>
              <textarea
                ref={place === added ? focusOnce : undefined}
                translate="no"
                autoCapitalize="off"
                autoCorrect="off"
                spellCheck={false}
                rows={Math.min(8, input.text.split('\n').length)}
                placeholder={input.sort === 'call' ? `${name}(…)` : 'One to a line'}
                className="field mt-1 block resize-none py-2 font-mono text-base"
                value={input.text}
                onChange={({ target: { value } }) =>
                  change(place, { text: input.sort === 'call' ? straightened(value) : value })
                }
              />
            </label>
            <Result result={results[place]} />
          </div>
          <div className="mt-1 flex items-center justify-between gap-2">
            {shown.some((other) => other !== input) || input.isKeptBack ? (
              <Tick
                label="Keep back from pupils"
                checked={Boolean(input.isKeptBack)}
                onChange={(isKeptBack) => change(place, { isKeptBack: isKeptBack || undefined })}
              />
            ) : (
              <p className="text-faded">Pupils see this one.</p>
            )}
            <IconButton
              icon="close"
              className="shrink-0"
              label={`Remove input ${place + 1}`}
              onClick={firstTap(() => onChange(inputs.toSpliced(place, 1)))}
            />
          </div>
        </div>
      ))}
      {inputs.length < MOST_TRIALS ? (
        <div className="flex flex-wrap gap-2 text-base empty:hidden">
          {sorts.map((sort) => (
            <Button key={sort} onClick={firstTap(() => add(sort))}>
              {WORDS[sort].add}
            </Button>
          ))}
        </div>
      ) : (
        <p>{`An exercise can have ${MOST_TRIALS} inputs.`}</p>
      )}
      {inputs.length > 1 && (
        <p className="text-faded">
          An input that is kept back is tried only when you mark, so copying out the answers fails.
        </p>
      )}
    </section>
  );
}
