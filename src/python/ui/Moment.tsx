import type { ReactElement } from 'react';
import { describeSharing, nameOfScope } from '../rules/stepping';
import type { Step, Variable } from '../rules/trace';
import { Words } from './Words';

const LATEST_OUTPUT = 1500;
const TAGS = ['bg-gold', 'bg-[#8fc6f0]', 'bg-[#f2a0cf]', 'bg-[#a9d48a]'];

function Value({ pieces }: { pieces: Variable[number][] }): ReactElement {
  return (
    <>
      {pieces.map((piece, index) =>
        typeof piece === 'string' ? (
          piece
        ) : (
          <span
            key={index}
            className={`mr-0.5 rounded-full px-1.5 font-sans text-xs font-bold whitespace-nowrap text-outline ${TAGS[(piece - 1) % TAGS.length]}`}
          >
            <span className="sr-only">object </span>#{piece}
          </span>
        ),
      )}
    </>
  );
}

interface Props {
  step: Step;
  before?: Step;
  output: string;
}

export function Moment({ step, before, output }: Props): ReactElement {
  const isNew = (depth: number, variable: Variable): boolean =>
    !before?.scopes[depth]?.names.some((each) => each.join() === variable.join());
  return (
    <>
      {step.scopes.map(({ title, names }, depth) => (
        <div key={depth} className={depth > 0 ? 'mt-1 rounded-lg border border-faded px-2 py-1' : ''}>
          <h3 className="text-sm">{title ? <Words text={`Inside ${nameOfScope(title)}`} /> : 'Variables'}</h3>
          {names.length === 0 && <p className="text-sm text-faded italic">None yet</p>}
          <dl translate="no" className="grid grid-cols-[auto_1fr] font-mono text-[0.85rem] roomy:text-base">
            {names.map((variable) => (
              <div key={variable[0]} className={`contents ${isNew(depth, variable) ? '*:bg-gold/25' : ''}`}>
                <dt className="rounded-l pr-3 pl-1 font-bold">{variable[0]}</dt>
                <dd className="rounded-r pr-1 whitespace-pre-wrap wrap-anywhere">
                  <Value pieces={variable.slice(1)} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
      <p className="mt-1 text-sm empty:hidden">
        <Words text={describeSharing(step)} />
      </p>
      <h3 className="mt-1 text-sm">Output</h3>
      {step.printed > 0 ? (
        <pre translate="no" className="px-1 text-[0.85rem] whitespace-pre-wrap wrap-anywhere roomy:text-base">
          {output.slice(Math.max(0, step.printed - LATEST_OUTPUT), step.printed)}
        </pre>
      ) : (
        <p className="text-sm text-faded italic">Nothing {step.line ? 'yet' : 'was printed'}</p>
      )}
    </>
  );
}
