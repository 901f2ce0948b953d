import { ANSWER_KEY } from './answer-key';
import { type Row, type Statement, type Topic, TOPICS } from './statement';
import { CONTROL_FLOW } from './statements/control-flow';
import { DICTS } from './statements/dicts';
import { EXCEPTIONS } from './statements/exceptions';
import { FUNCTIONS } from './statements/functions';
import { LISTS } from './statements/lists';
import { OPERATORS } from './statements/operators';
import { SCOPE } from './statements/scope';
import { STRINGS } from './statements/strings';
import { TYPES } from './statements/types';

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
