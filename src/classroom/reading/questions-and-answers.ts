// Text that goes "Q: …" and then "A: …".
import type { Row } from './cells';
import { refuseBeyondLimit } from './limits';
import { type Decisions, emptyReading, type Reading } from './reading';
import { readTable } from './table';

const QUESTION = /^ *(?:q|question) ?\d{0,4} ?[:.)] */i;
const ANSWER = /^ *(?:a|ans|answer) ?\d{0,4} ?[:.)] */i;

export function isQuestionsAndAnswers(lines: string[]): boolean {
  const sample = lines.slice(0, 200);
  return (
    sample.some((line) => QUESTION.test(line)) &&
    sample.some((line) => ANSWER.test(line)) &&
    !sample.some((line) => /^ *b[:.)] /i.test(line))
  );
}

export function readQuestionsAndAnswers(lines: string[], decisions: Decisions): Reading {
  const rows: Row[] = [];
  for (const [place, line] of lines.entries()) {
    const cells = rows.at(-1)?.cells;
    if (QUESTION.test(line))
      refuseBeyondLimit(rows.push({ number: place + 1, cells: [line.replace(QUESTION, '')] }));
    else if (cells?.length === 1 && ANSWER.test(line)) cells.push(line.replace(ANSWER, ''));
    else if (cells) cells[cells.length - 1] += `\n${line}`;
  }
  return readTable(
    { rows: [{ number: 0, cells: ['Question', 'Answer'] }, ...rows] },
    decisions,
    emptyReading('questions and answers'),
  );
}
