import type { ReactElement } from 'react';
import { capitalised } from '../../../core/words';
import { guardianTotal, nameOf, type Question } from '../../../games/hunt/rules/questions';
import { statementById } from '../../../questions/python/bank';
import { describeClaim } from '../../../questions/python/statement';
import { CodeBlock, Prose } from '../../../questions/ui/Code';
import type { Encounter } from '../../rules/game';
import { describeAnswer, describeSolution } from '../../rules/narration';

function working(question: Question): string {
  if (question.kind === 'number') return 'Guessing 3 and then following “higher” or “lower” always finds it.';
  if (question.kind !== 'guardian') return '';
  const { asks, factor, x, offset } = question;
  return asks === 'x'
    ? `${offset < 0 ? 'Add' : 'Subtract'} ${Math.abs(offset)} to turn ${guardianTotal(question)} into ${factor * x}, then divide by ${factor}.`
    : `Multiply first: ${factor} × ${x} is ${factor * x}.`;
}

export function hasMiss({ answers }: Encounter): boolean {
  return answers.some(({ verdict }) => verdict !== 'right');
}

export function MissedQuestion({ encounter }: { encounter: Encounter }): ReactElement {
  const { question, answers } = encounter;
  const misses = answers.flatMap((answer, index) => (answer.verdict === 'right' ? [] : [{ answer, index }]));
  return (
    <section className="border-t border-rule py-2">
      <h3 className="text-lg">{capitalised(nameOf(question))}</h3>
      {question.kind === 'python' ? (
        misses
          .flatMap(({ index }) => statementById(question.statements[index]!.id) ?? [])
          .map((statement) => (
            <div key={statement.id}>
              <CodeBlock code={statement.code} />
              <p>
                <Prose text={describeClaim(statement)} /> <b>{statement.isTrue ? 'True.' : 'False.'}</b>{' '}
                <Prose text={statement.explanation} />
              </p>
            </div>
          ))
      ) : (
        <p>
          {misses.map(({ answer }) => describeAnswer(answer)).join(' ')} <b>{describeSolution(encounter)}</b>{' '}
          {working(question)}
        </p>
      )}
    </section>
  );
}
