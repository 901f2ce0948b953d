import { ANSWER_KEY } from './answer-key';
import { CONTROL_FLOW } from './python/control-flow';
import { DICTS } from './python/dicts';
import { EXCEPTIONS } from './python/exceptions';
import { FUNCTIONS } from './python/functions';
import { LISTS } from './python/lists';
import { OPERATORS } from './python/operators';
import { SCOPE } from './python/scope';
import { STRINGS } from './python/strings';
import { TYPES } from './python/types';
import { type Row, type Statement, type Topic, TOPICS } from './statement';

const ROWS: Record<Topic, Row[]> = {
  types: TYPES,
  operators: OPERATORS,
  strings: STRINGS,
  lists: LISTS,
  dicts: DICTS,
  'control flow': CONTROL_FLOW,
  functions: FUNCTIONS,
  scope: SCOPE,
  exceptions: EXCEPTIONS,
};

export const STATEMENTS: Statement[] = TOPICS.flatMap((topic) =>
  ROWS[topic].map(([id, code, claim, explanation]) => ({
    ...ANSWER_KEY.find((keyed) => keyed.id === id)!,
    topic,
    code,
    claim,
    explanation,
  })),
);

const BY_ID = new Map(STATEMENTS.map((statement) => [statement.id, statement]));

export function statementById(id: number): Statement | undefined {
  return BY_ID.get(id);
}
